//! Parses values and constants.

use super::opcodes::keyword_op;
use super::{Parser, Result, Token};
use crate::ir::{Asm, Brackets, GlobalId, Inst, Local, Modifier, Op, Operand, Type, Value};

const LITERALS: [&str; 5] = ["null", "true", "false", "zeroinitializer", "none"];
const CONSTANT_FORMS: [&str; 4] = ["splat", "ptrauth", "no_cfi", "dso_local_equivalent"];

impl Parser<'_> {
    pub(super) fn at_value_keyword(&self) -> bool {
        let word = self.cursor.text;
        matches!(word, "undef" | "poison" | "blockaddress" | "asm")
            || LITERALS.contains(&word)
            || CONSTANT_FORMS.contains(&word)
            || keyword_op(word).is_some()
    }

    /// A type, then a value.
    pub(super) fn operand(&mut self) -> Result<Operand> {
        let ty = self.ty()?;
        self.operand_of(ty)
    }

    /// A value whose type is known.
    pub(super) fn operand_of(&mut self, ty: Type) -> Result<Operand> {
        let token = self.cursor.token;
        let value = match token {
            _ if ty == Type::Metadata => Value::Metadata(Box::new(self.metadata()?)),
            Token::Local => Value::Local(Local(self.locals.id(&self.cursor.advance()[1..]))),
            Token::Global => Value::Global(self.global_id()?),
            Token::Number => Value::Literal(self.cursor.advance().into()),
            Token::String => Value::Literal(self.string()?),
            _ if LITERALS.contains(&self.cursor.text) => Value::Literal(self.cursor.advance().into()),
            _ if self.cursor.eat("undef") => Value::Undef,
            _ if self.cursor.eat("poison") => Value::Poison,
            _ => self.nested(|parser| parser.compound_value(&ty))?,
        };
        Ok(Operand { ty, value })
    }

    pub(super) fn global_id(&mut self) -> Result<GlobalId> {
        Ok(GlobalId(self.globals.id(&self.cursor.take(Token::Global)?[1..])))
    }

    fn compound_value(&mut self, ty: &Type) -> Result<Value> {
        Ok(match self.cursor.text {
            "[" => Value::Aggregate(Brackets::Array, self.list("[", "]", Self::operand)?),
            "{" => Value::Aggregate(Brackets::Struct, self.list("{", "}", Self::operand)?),
            "<" if matches!(ty, Type::Vector { .. }) => {
                Value::Aggregate(Brackets::Vector, self.list("<", ">", Self::operand)?)
            }
            "<" => {
                self.cursor.advance();
                let fields = self.list("{", "}", Self::operand)?;
                self.cursor.expect(">")?;
                Value::Aggregate(Brackets::PackedStruct, fields)
            }
            "blockaddress" => self.block_address()?,
            "asm" => self.asm()?,
            _ => Value::Expr(Box::new(self.expression(ty)?)),
        })
    }

    fn block_address(&mut self) -> Result<Value> {
        self.cursor.advance();
        self.cursor.expect("(")?;
        let function = self.global_id()?;
        self.cursor.expect(",")?;
        let label = &self.cursor.take(Token::Local)?[1..];
        self.cursor.expect(")")?;
        let locals = if self.function == Some(function) {
            &mut self.locals
        } else {
            self.other_locals.entry(function).or_default()
        };
        Ok(Value::BlockAddress(function, Local(locals.id(label))))
    }

    fn asm(&mut self) -> Result<Value> {
        self.cursor.advance();
        let mut flags = Vec::new();
        while self.cursor.token == Token::Word {
            flags.push(self.cursor.advance().into());
        }
        let template = self.string()?;
        self.cursor.expect(",")?;
        Ok(Value::Asm(Box::new(Asm { flags, template, constraints: self.string()? })))
    }

    /// A constant expression of type `ty`, which may be unknown.
    pub(super) fn expression(&mut self, ty: &Type) -> Result<Inst> {
        let form = CONSTANT_FORMS.iter().find(|form| **form == self.cursor.text).map(|form| Op::ConstantForm(form));
        let Some(op) = form.or_else(|| keyword_op(self.cursor.text)) else { return self.cursor.expected("a value") };
        self.cursor.advance();
        let mut expr = Inst::new(op, ty.clone(), Vec::new());
        if self.cursor.token == Token::Global {
            expr.operands.push(self.operand_of(ty.clone())?);
            return Ok(expr);
        }
        while self.cursor.token == Token::Word {
            match (&mut expr.op, self.cursor.text) {
                (Op::Compare(_, predicate), _) => *predicate = self.cursor.advance().into(),
                (_, "inrange") => expr.prefix.push(self.modifier()?),
                _ => expr.prefix.push(Modifier::word(self.cursor.advance())),
            }
        }
        self.cursor.expect("(")?;
        self.operand_list(&mut expr, false)?;
        self.cursor.expect(")")?;
        if *ty == Type::Unknown {
            expr.ty = self.result_type(&expr).unwrap_or(Type::Unknown);
        }
        Ok(expr)
    }
}

//! Parses instructions.

use std::sync::Arc;

use super::opcodes::{has_its_operands, is_opcode, keyword_op};
use super::{Parser, Result, Token, push_tightly};
use crate::ir::{Call, CallKind, Clause, FunctionType, Inst, Modifier, Op, Operand, Type, Value};

impl Parser<'_> {
    /// An instruction, after any `%name =`.
    pub(super) fn inst(&mut self) -> Result<Inst> {
        if self.cursor.token == Token::Record {
            let op = Op::DebugRecord(self.cursor.advance().into());
            return Ok(Inst::new(op, Type::Void, self.list("(", ")", |parser| parser.operand_of(Type::Metadata))?));
        }
        let tail = self.modifiers_while(|parser| matches!(parser.cursor.text, "tail" | "musttail" | "notail"))?;
        let Some(op) = keyword_op(self.cursor.text) else { return self.cursor.expected("an instruction") };
        self.cursor.advance();
        let usual_operands = match op {
            Op::Load | Op::Cast(_) | Op::Ret | Op::Br | Op::Unary(_) | Op::ExtractValue(_) => 1,
            Op::Binary(_) | Op::Compare(..) | Op::Store | Op::Gep { .. } => 2,
            _ => 0,
        };
        let mut inst = Inst { prefix: tail, ..Inst::new(op, Type::Void, Vec::with_capacity(usual_operands)) };
        match inst.op {
            Op::Unreachable | Op::Fence => {}
            Op::CatchSwitch { .. } | Op::FuncletPad(_) | Op::CatchRet | Op::CleanupRet => self.funclet(&mut inst)?,
            _ => {
                self.prefix()?.into_iter().for_each(|word| push_tightly(&mut inst.prefix, word));
                self.inst_operands(&mut inst)?;
            }
        }
        self.inst_suffix(&mut inst)?;
        let ends_here = matches!(self.cursor.token, Token::Label | Token::Local | Token::Record)
            || self.cursor.starts_line()
            || self.cursor.text == "}"
            || is_opcode(self.cursor.text);
        let (true, Some(ty)) = (ends_here, self.result_type(&inst)) else {
            return self.cursor.expected("the end of the instruction");
        };
        inst.operands.shrink_to_fit();
        Ok(Inst { ty, ..inst })
    }

    fn inst_operands(&mut self, inst: &mut Inst) -> Result<()> {
        match &mut inst.op {
            Op::Compare(_, word) | Op::AtomicRmw(word) => {
                let Some(Modifier::Word(last)) = inst.prefix.pop() else { return self.cursor.expected("a keyword") };
                *word = last;
                self.operand_list(inst, matches!(inst.op, Op::Compare(..)))?;
            }
            Op::Binary(_) => self.operand_list(inst, true)?,
            Op::Call(_) => self.call(inst)?,
            Op::Phi => self.phi(inst)?,
            Op::Ret => match self.ty()? {
                Type::Void => {}
                ty => inst.operands.push(self.operand_of(ty)?),
            },
            Op::Alloca(ty) => {
                *ty = self.ty()?;
                if self.eat_comma_before_type() {
                    inst.operands.push(self.operand()?);
                }
            }
            Op::VaArg => {
                inst.operands.push(self.operand()?);
                self.cursor.expect(",")?;
                inst.ty = self.ty()?;
            }
            Op::Switch => {
                self.operand_list(inst, false)?;
                self.cursor.expect("[")?;
                while !self.cursor.eat("]") {
                    inst.operands.push(self.operand()?);
                    self.cursor.expect(",")?;
                    inst.operands.push(self.operand()?);
                }
                if inst.operands.len() % 2 == 1 {
                    return self.cursor.expected("a default label");
                }
            }
            Op::IndirectBr => {
                inst.operands.push(self.operand()?);
                self.cursor.expect(",")?;
                inst.operands.extend(self.list("[", "]", Self::operand)?);
            }
            Op::LandingPad(clauses) => {
                inst.ty = self.ty()?;
                inst.prefix = self.modifiers_while(|parser| parser.cursor.text == "cleanup")?;
                while matches!(self.cursor.text, "catch" | "filter") {
                    clauses.push(if self.cursor.advance() == "catch" { Clause::Catch } else { Clause::Filter });
                    inst.operands.push(self.operand()?);
                }
            }
            Op::UseListOrder(order) => {
                inst.operands.push(self.operand()?);
                self.cursor.expect(",")?;
                *order = self.list("{", "}", |parser| parser.cursor.number())?;
            }
            _ => self.operand_list(inst, false)?,
        }
        Ok(())
    }

    /// The common form, which constant expressions share. With `one_type`, only the first operand spells its type.
    pub(super) fn operand_list(&mut self, inst: &mut Inst, one_type: bool) -> Result<()> {
        if let (Op::Gep { source: ty, .. }, _) | (Op::Load, ty) = (&mut inst.op, &mut inst.ty) {
            *ty = self.ty()?;
            self.cursor.expect(",")?;
        }
        inst.operands.push(self.operand()?);
        if one_type {
            self.cursor.expect(",")?;
            inst.operands.push(self.operand_of(inst.operands[0].ty.clone())?);
        }
        while self.cursor.text == "," {
            let next = self.cursor.peek();
            match &mut inst.op {
                Op::ExtractValue(indices) | Op::InsertValue(indices) if next.token == Token::Number => {
                    self.cursor = next;
                    indices.push(self.cursor.number()?);
                }
                Op::Gep { inrange, .. } if next.text == "inrange" => {
                    self.cursor = next.peek();
                    *inrange = u8::try_from(inst.operands.len()).ok();
                    inst.operands.push(self.operand()?);
                }
                _ if self.eat_comma_before_type() => inst.operands.push(self.operand()?),
                _ => break,
            }
        }
        if let Op::Cast(_) = inst.op {
            self.cursor.expect("to")?;
            inst.ty = self.ty()?;
        }
        if has_its_operands(inst) { Ok(()) } else { self.cursor.expected("another number of operands") }
    }

    fn eat_comma_before_type(&mut self) -> bool {
        let start = self.cursor.clone();
        let found = self.cursor.eat(",") && self.at_type();
        if !found {
            self.cursor = start;
        }
        found
    }

    fn phi(&mut self, inst: &mut Inst) -> Result<()> {
        inst.ty = self.ty()?;
        while self.cursor.text == "[" || self.cursor.text == "," && self.cursor.peek().text == "[" {
            self.cursor.eat(",");
            self.cursor.advance();
            inst.operands.push(self.operand_of(inst.ty.clone())?);
            self.cursor.expect(",")?;
            inst.operands.push(self.operand_of(Type::Label)?);
            self.cursor.expect("]")?;
        }
        Ok(())
    }

    fn call(&mut self, inst: &mut Inst) -> Result<()> {
        let written = self.ty()?;
        inst.operands.push(self.operand_of(Type::Unknown)?);
        let (arguments, _) = self.variadic_list(|parser| {
            let ty = parser.ty()?;
            let attributes = parser.modifiers_while(|parser| ty != Type::Metadata && !parser.at_value_keyword())?;
            inst.operands.push(parser.operand_of(ty)?);
            Ok(attributes)
        })?;
        let signature = match written {
            Type::Function(signature) => Arc::unwrap_or_clone(signature),
            ret => {
                let params = inst.operands[1..].iter().map(|argument| argument.ty.clone()).collect();
                FunctionType { ret, params, variadic: false }
            }
        };
        let space = inst.prefix.iter().find_map(Modifier::address_space);
        let pointee = Type::Function(Arc::new(signature.clone()));
        inst.operands[0].ty = self.module.pointer_to(&pointee, space.unwrap_or(self.code_space));
        if let Operand { ty, value: Value::Expr(expr) } = &mut inst.operands[0] {
            expr.ty = ty.clone();
        }

        inst.suffix = self.modifiers_while(|Parser { cursor, .. }| {
            cursor.token != Token::Word || !(cursor.starts_line() || cursor.text == "to" || is_opcode(cursor.text))
        })?;
        let mut bundles = Vec::new();
        if self.cursor.text == "[" {
            bundles = self.list("[", "]", |parser| {
                let (tag, operands) = (parser.string()?, parser.list("(", ")", Self::operand)?);
                let count = operands.len();
                inst.operands.extend(operands);
                Ok((tag, count))
            })?;
        }
        let kind = inst.call().map_or(CallKind::Call, |call| call.kind);
        if kind != CallKind::Call {
            self.cursor.expect("to")?;
            inst.operands.push(self.operand()?);
            if kind == CallKind::Invoke {
                self.cursor.expect("unwind")?;
                inst.operands.push(self.operand()?);
            } else {
                inst.operands.extend(self.list("[", "]", Self::operand)?);
            }
        }
        inst.op = Op::Call(Box::new(Call { kind, signature, arguments, bundles }));
        Ok(())
    }

    fn funclet(&mut self, inst: &mut Inst) -> Result<()> {
        self.cursor.expect(if inst.is_pad() { "within" } else { "from" })?;
        inst.operands.push(self.operand_of(Type::Token)?);
        if inst.is_pad() {
            inst.operands.extend(self.list("[", "]", Self::operand)?);
        }
        if !matches!(inst.op, Op::FuncletPad(_)) {
            self.cursor.expect(if inst.op == Op::CatchRet { "to" } else { "unwind" })?;
            if self.cursor.eat("to") {
                return self.cursor.expect("caller");
            }
            inst.operands.push(self.operand()?);
            if let Op::CatchSwitch { unwinds } = &mut inst.op {
                *unwinds = true;
            }
        }
        Ok(())
    }

    fn inst_suffix(&mut self, inst: &mut Inst) -> Result<()> {
        if matches!(inst.op, Op::Load | Op::Store | Op::Fence | Op::CmpXchg | Op::AtomicRmw(_)) {
            inst.suffix = self.modifiers_while(|Parser { cursor, .. }| {
                cursor.text == "syncscope" || cursor.token == Token::Word && Modifier::word(cursor.text).is_ordering()
            })?;
        }
        while self.cursor.eat(",") {
            push_tightly(&mut inst.suffix, self.modifier()?);
        }
        Ok(())
    }
}

//! Parses types.

use std::sync::Arc;

use super::symbols::canonical;
use super::{MAX_NESTING, Parser, Result, Token};
use crate::ir::{FunctionType, Type, TypeId};

const FLOATS: [(&str, u32); 7] =
    [("float", 32), ("double", 64), ("half", 16), ("bfloat", 16), ("x86_fp80", 80), ("fp128", 128), ("ppc_fp128", 128)];

fn one_word_type(word: &str) -> Option<Type> {
    let width = |letter: char| word.strip_prefix(letter)?.parse().ok();
    Some(match word {
        "void" => Type::Void,
        "label" => Type::Label,
        "token" => Type::Token,
        "metadata" => Type::Metadata,
        _ if word == "x86_mmx" || word == "x86_amx" || width('b').is_some() => Type::Word(word.into()),
        _ => match width('i') {
            Some(bits) => Type::Int(bits),
            None => {
                FLOATS.iter().find(|float| float.0 == word).map(|&(keyword, bits)| Type::Float { keyword, bits })?
            }
        },
    })
}

impl Parser<'_> {
    pub(super) fn at_type(&self) -> bool {
        match self.cursor.token {
            Token::Word => matches!(self.cursor.text, "ptr" | "target") || one_word_type(self.cursor.text).is_some(),
            Token::Local => true,
            _ => matches!(self.cursor.text, "{" | "[" | "<"),
        }
    }

    pub(super) fn ty(&mut self) -> Result<Type> {
        let mut ty = self.nested(Self::base_type)?;
        for _ in 0..MAX_NESTING {
            ty = match self.cursor.text {
                "*" | "addrspace" => {
                    let space = self.address_space()?;
                    self.cursor.expect("*")?;
                    self.module.pointer_to(&ty, space)
                }
                "(" => self.nested(|parser| parser.function_type(ty))?,
                _ => return Ok(ty),
            };
        }
        self.cursor.expected("less nesting")
    }

    fn base_type(&mut self) -> Result<Type> {
        if self.cursor.token == Token::Local {
            let spelling = &self.cursor.advance()[1..];
            return Ok(self.named_type(spelling));
        }
        if self.cursor.eat("ptr") {
            return Ok(Type::Pointer { pointee: None, space: self.address_space()? });
        }
        match self.cursor.text {
            "{" => self.struct_type(false),
            "<" | "[" => self.sequence_type(),
            "target" => self.target_type(),
            word => {
                let Some(ty) = one_word_type(word) else { return self.cursor.expected("a type") };
                self.cursor.advance();
                Ok(ty)
            }
        }
    }

    pub(super) fn named_type(&mut self, spelling: &str) -> Type {
        let alias = (!self.type_aliases.is_empty()).then(|| self.type_aliases.get(&canonical(spelling))).flatten();
        alias.cloned().unwrap_or_else(|| Type::Named(TypeId(self.types.id(spelling))))
    }

    fn struct_type(&mut self, packed: bool) -> Result<Type> {
        Ok(Type::Struct { packed, fields: self.list("{", "}", Self::ty)?.into() })
    }

    fn sequence_type(&mut self) -> Result<Type> {
        let close = if self.cursor.advance() == "[" { "]" } else { ">" };
        let ty = if self.cursor.text == "{" {
            self.struct_type(true)?
        } else {
            let scalable = self.cursor.eat("vscale") && self.cursor.eat("x");
            let len = self.cursor.number()?;
            self.cursor.expect("x")?;
            let element = Arc::new(self.ty()?);
            if close == "]" { Type::Array { len, element } } else { Type::Vector { len, scalable, element } }
        };
        self.cursor.expect(close)?;
        Ok(ty)
    }

    fn target_type(&mut self) -> Result<Type> {
        self.cursor.advance();
        self.cursor.expect("(")?;
        let (name, mut types, mut integers) = (self.string()?, Vec::new(), Vec::new());
        while self.cursor.eat(",") {
            match self.cursor.token {
                Token::Number => integers.push(self.cursor.advance().into()),
                _ => types.push(self.ty()?),
            }
        }
        self.cursor.expect(")")?;
        Ok(Type::Target(Arc::new((name, types, integers))))
    }

    fn function_type(&mut self, ret: Type) -> Result<Type> {
        let (params, variadic) = self.variadic_list(Self::ty)?;
        Ok(Type::Function(Arc::new(FunctionType { ret, params, variadic })))
    }

    /// A list in parentheses, and whether it has a `...`.
    pub(super) fn variadic_list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<(Vec<T>, bool)> {
        let items = self.list("(", ")", |parser| (!parser.cursor.eat("...")).then(|| item(parser)).transpose())?;
        let variadic = items.last().is_some_and(Option::is_none);
        Ok((items.into_iter().flatten().collect(), variadic))
    }

    /// An optional `addrspace(N)`.
    pub(super) fn address_space(&mut self) -> Result<u32> {
        if !self.cursor.eat("addrspace") {
            return Ok(0);
        }
        self.cursor.expect("(")?;
        let space = match self.cursor.token {
            Token::String => self.module.default_space(self.cursor.advance().chars().nth(1).unwrap_or('"')),
            _ => self.cursor.number()?,
        };
        self.cursor.expect(")")?;
        Ok(space)
    }
}

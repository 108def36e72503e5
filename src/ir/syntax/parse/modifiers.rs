//! Parses flags, attributes and the other optional words.

use super::{Parser, Result, Token, push_tightly};
use crate::ir::{ComdatId, GroupId, Modifier, Modifiers, Text};

impl Parser<'_> {
    /// Modifiers, for as long as `more` holds.
    pub(super) fn modifiers_while(&mut self, more: impl Fn(&Self) -> bool) -> Result<Modifiers> {
        let mut modifiers = Modifiers::new();
        while self.at_modifier() && more(self) {
            push_tightly(&mut modifiers, self.modifier()?);
        }
        Ok(modifiers)
    }

    /// The modifiers that come before a type.
    pub(super) fn prefix(&mut self) -> Result<Modifiers> {
        self.modifiers_while(|parser| !parser.at_type())
    }

    fn at_modifier(&self) -> bool {
        match self.cursor.token {
            Token::Word | Token::Group => true,
            Token::String => self.cursor.text.starts_with('"'),
            Token::MetadataName => self.cursor.peek().text != "=",
            _ => false,
        }
    }

    pub(super) fn modifier(&mut self) -> Result<Modifier> {
        let mut text = match self.cursor.token {
            Token::Group => return Ok(Modifier::Group(GroupId(self.groups.id(&self.cursor.advance()[1..])))),
            Token::MetadataName => return Ok(Modifier::Attachment(self.cursor.advance().into(), self.metadata()?)),
            Token::String => self.string()?,
            _ => self.cursor.take(Token::Word)?.into(),
        };
        match (text.as_str(), self.cursor.text) {
            ("personality" | "prefix" | "prologue", _) => return Ok(Modifier::Constant(text, self.operand()?.into())),
            ("byval" | "byref" | "sret" | "inalloca" | "preallocated" | "elementtype", "(") => {
                self.cursor.advance();
                let ty = self.ty()?;
                self.cursor.expect(")")?;
                return Ok(Modifier::Typed(text, ty));
            }
            ("comdat", "(") => {
                self.cursor.advance();
                let id = self.comdats.id(&self.cursor.take(Token::Comdat)?[1..]);
                self.cursor.expect(")")?;
                return Ok(Modifier::Comdat(ComdatId(id)));
            }
            (_, "(") => text = self.with_parenthesised(text.into())?.into(),
            (_, "=") => text = Text::from_iter([&text, self.cursor.advance(), self.cursor.advance()]),
            ("align" | "prefalign" | "cc" | "section" | "partition" | "gc" | "code_model", _) => {
                text = Text::from_iter([&text, " ", self.cursor.advance()]);
            }
            _ => {}
        }
        Ok(Modifier::Word(text))
    }

    /// Appends a bracketed group with LLVM's spacing, whatever the input's.
    pub(super) fn with_parenthesised(&mut self, mut text: String) -> Result<String> {
        let mut depth = 0;
        loop {
            if self.cursor.token == Token::End {
                return self.cursor.expected("`)`");
            }
            if depth > 0 && !text.ends_with('(') && !matches!(self.cursor.text, ")" | ",") {
                text.push(' ');
            }
            depth += self.cursor.depth_change();
            text.push_str(self.cursor.advance());
            if depth == 0 {
                return Ok(text);
            }
        }
    }
}

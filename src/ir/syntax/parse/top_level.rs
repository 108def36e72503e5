//! Parses the top level of a module: header lines, types, globals and metadata definitions.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::symbols::canonical;
use super::{Parser, Result, Token};
use crate::ir::{
    Comdat, ComdatId, Directive, Global, GlobalId, GlobalKind, GroupId, Modifier, Modifiers, Module, Name, NodeId,
    Operand, Type, TypeDef, TypeId, Value,
};

pub(super) fn starts_entity(word: &str) -> bool {
    matches!(word, "define" | "declare" | "attributes" | "target" | "module" | "source_filename")
}

impl Parser<'_> {
    pub(super) fn module(mut self) -> Result<(Module, FxHashMap<u64, NodeId>)> {
        while self.cursor.token != Token::End {
            // Other entities name the locals of a function, so a definition cannot be kept verbatim.
            if self.cursor.text == "define" {
                self.entity()?;
            } else if let Err(failure) = self.attempt(Self::entity) {
                self.function = None;
                let entity = self.verbatim().map_err(|_| failure)?;
                self.module.unknown.push(entity);
            }
        }
        for (id, name) in self.globals.mentioned() {
            let undeclared = || Arc::new(Global { name, ..Global::new(GlobalKind::Undeclared) });
            self.module.globals.entry(GlobalId(id)).or_insert_with(undeclared);
        }
        self.module.id_limit = self.globals.id_limit;
        Ok((self.module, self.nodes.numbered.into_iter().map(|(number, id)| (number, NodeId(id))).collect()))
    }

    fn entity(&mut self) -> Result<()> {
        match (self.cursor.token, self.cursor.text) {
            (_, "define" | "declare") => {
                let (id, global) = self.function()?;
                self.add_global(id, global);
            }
            (_, "source_filename" | "target" | "module") => self.directive()?,
            (_, "attributes") => {
                self.cursor.advance();
                let id = GroupId(self.groups.id(&self.cursor.take(Token::Group)?[1..]));
                self.cursor.expect("=")?;
                self.cursor.expect("{")?;
                let attributes = self.modifiers_while(|_| true)?;
                self.cursor.expect("}")?;
                self.module.groups.entry(id).or_default().extend(attributes);
            }
            (Token::Global, _) => self.named_global()?,
            (Token::Local, _) => self.type_definition()?,
            (Token::Comdat, _) => {
                let (id, name) = self.comdats.define(Some(&self.cursor.advance()[1..]));
                self.cursor.expect("=")?;
                self.cursor.expect("comdat")?;
                let selection = self.cursor.take(Token::Word)?.into();
                self.module.comdats.insert(ComdatId(id), Comdat { name, selection });
            }
            (Token::MetadataId, _) => {
                let id = self.node_id();
                self.cursor.expect("=")?;
                let node = self.node()?;
                self.module.nodes.insert(id, Arc::new(node));
            }
            (Token::MetadataName, _) => {
                let name = self.cursor.advance().into();
                self.cursor.expect("=")?;
                let fields = self.node()?.fields;
                Arc::make_mut(self.module.named_metadata.entry(name).or_default()).fields.extend(fields);
            }
            _ => return self.cursor.expected("a top-level entity"),
        }
        Ok(())
    }

    fn directive(&mut self) -> Result<()> {
        let first = self.cursor.advance();
        let make = match if first == "source_filename" { first } else { self.cursor.advance() } {
            "source_filename" => Directive::SourceFilename,
            "datalayout" => Directive::DataLayout,
            "triple" => Directive::Triple,
            "asm" => return self.module_asm(),
            _ => return self.cursor.expected("a directive"),
        };
        self.cursor.eat("=");
        let directive = make(self.string()?);
        self.module.header.push(directive);
        self.code_space = self.module.default_space('P');
        Ok(())
    }

    fn module_asm(&mut self) -> Result<()> {
        let keywords = "module asm".to_owned();
        let head = match self.cursor.text {
            "(" => Some(self.with_parenthesised(keywords)?.into()),
            _ => (self.cursor.peek().token == Token::String).then(|| keywords.into()),
        };
        loop {
            let line = self.string()?;
            self.module.header.push(Directive::Asm { head: head.clone(), line });
            if self.cursor.token != Token::String {
                return Ok(());
            }
        }
    }

    fn type_definition(&mut self) -> Result<()> {
        let spelling = &self.cursor.advance()[1..];
        self.cursor.expect("=")?;
        self.cursor.expect("type")?;
        let (id, name) = self.types.define(Some(spelling));
        match (!self.cursor.eat("opaque")).then(|| self.ty()).transpose()? {
            body @ (None | Some(Type::Struct { .. })) => {
                drop(self.module.types.insert(TypeId(id), TypeDef { name, body }))
            }
            Some(other) => drop(self.type_aliases.insert(canonical(spelling), other)),
        }
        Ok(())
    }

    fn named_global(&mut self) -> Result<()> {
        let (id, name) = self.globals.define(Some(&self.cursor.advance()[1..]));
        self.cursor.expect("=")?;
        let global = match self.attempt(Self::variable_or_alias) {
            Ok(global) => global,
            Err(failure) => Global::new(GlobalKind::Verbatim(Box::new(self.verbatim().map_err(|_| failure)?))),
        };
        self.add_global(GlobalId(id), Global { name, ..global });
        Ok(())
    }

    fn variable_or_alias(&mut self) -> Result<Global> {
        let mut prefix = self.prefix()?;
        let (keyword, ty) = (prefix.pop(), self.ty()?);
        let kind = match keyword.as_ref().map_or("", Modifier::key) {
            keyword @ ("global" | "constant") => {
                let external = prefix.iter().any(|word| matches!(word.key(), "external" | "extern_weak"));
                prefix.extend((keyword == "constant").then(|| Modifier::word(keyword)));
                let initializer = (!external).then(|| self.operand_of(ty.clone())).transpose()?;
                GlobalKind::Variable { ty, initializer }
            }
            keyword @ ("alias" | "ifunc") => {
                self.cursor.expect(",")?;
                let target = if self.at_type() {
                    self.operand()?
                } else {
                    let expr = self.expression(&Type::Unknown)?;
                    Operand::new(expr.ty.clone(), Value::Expr(Box::new(expr)))
                };
                GlobalKind::Alias { keyword: keyword.into(), ty, target }
            }
            _ => return self.cursor.expected("a kind of global"),
        };
        let mut suffix = Modifiers::new();
        while self.cursor.eat(",") || matches!(self.cursor.token, Token::Group | Token::String) {
            suffix.push(self.modifier()?);
        }
        if self.cursor.token == Token::Word && !self.cursor.starts_line() && !starts_entity(self.cursor.text) {
            return self.cursor.expected("the end of the global");
        }
        Ok(Global { name: Name::Tidy, prefix, kind, suffix })
    }

    /// Adds `global` in the form that edits expect: no default linkage, and a comdat by id even if it is implied.
    fn add_global(&mut self, id: GlobalId, mut global: Global) {
        global.prefix.retain(|word| word.key() != "external");
        for modifier in global.suffix.iter_mut().filter(|modifier| **modifier == Modifier::word("comdat")) {
            *modifier = Modifier::Comdat(ComdatId(self.comdats.id(global.name.given().unwrap_or_default())));
        }
        self.module.globals.insert(id, Arc::new(global));
    }
}

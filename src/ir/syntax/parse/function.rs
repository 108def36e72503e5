//! Parses the declarations and definitions of functions.

use std::mem::take;

use rustc_hash::FxHashMap;

use super::top_level::starts_entity;
use super::{Parser, Result, Token};
use crate::ir::{Block, Function, Global, GlobalId, GlobalKind, Local, Modifiers, Name, Op, Param, Type};

impl Parser<'_> {
    pub(super) fn function(&mut self) -> Result<(GlobalId, Global)> {
        let defines = self.cursor.advance() == "define";
        // A declaration has its attachments first.
        let (attachments, prefix): (Modifiers, _) = self.prefix()?.into_iter().partition(|word| word.is_attachment());
        let ret = self.ty()?;
        let (id, name) = self.globals.define(Some(&self.cursor.take(Token::Global)?[1..]));
        let id = GlobalId(id);
        self.locals = self.other_locals.remove(&id).unwrap_or_default();
        self.function = Some(id);

        let (params, variadic) = self.variadic_list(Self::param)?;
        let mut suffix = self.modifiers_while(|Parser { cursor, .. }| {
            defines || !(starts_entity(cursor.text) || cursor.token == Token::Word && cursor.gap().ends_with('\n'))
        })?;
        suffix.extend(attachments);
        let mut function =
            Function { ret, params, variadic, blocks: Vec::new(), use_list_orders: Vec::new(), id_limit: 0 };
        if defines {
            self.body(&mut function)?;
        }
        function.id_limit = self.locals.id_limit;
        let locals = take(&mut self.locals);
        if self.has_block_addresses {
            self.other_locals.insert(id, locals);
        }
        self.function = None;
        Ok((id, Global { name, prefix, kind: GlobalKind::Function(function), suffix }))
    }

    fn param(&mut self) -> Result<Param> {
        let (ty, attributes) = (self.ty()?, self.modifiers_while(|_| true)?);
        let spelling = (self.cursor.token == Token::Local).then(|| &self.cursor.advance()[1..]);
        let (id, name) = self.locals.define(spelling);
        Ok(Param { id: Local(id), name, ty, attributes })
    }

    fn body(&mut self, function: &mut Function) -> Result<()> {
        self.cursor.expect("{")?;
        while function.blocks.is_empty() || !self.cursor.eat("}") {
            if self.cursor.text == "uselistorder" && !function.blocks.is_empty() {
                function.use_list_orders.push(self.inst()?);
            } else {
                function.blocks.push(self.block()?);
            }
        }
        infer_unknown_types(function);
        Ok(())
    }

    fn block(&mut self) -> Result<Block> {
        let label = (self.cursor.token == Token::Label).then(|| self.cursor.advance().trim_end_matches(':'));
        let (id, name) = self.locals.define(label);
        let mut block = Block { id: Local(id), name, insts: Vec::new() };
        loop {
            let result = (self.cursor.token == Token::Local).then(|| &self.cursor.advance()[1..]);
            if result.is_some() {
                self.cursor.expect("=")?;
            }
            let mut inst = self.attempt(Self::inst).or_else(|_| self.verbatim())?;
            let verbatim = matches!(inst.op, Op::Verbatim(_));
            if verbatim && result.is_some() {
                inst.ty = Type::Unknown;
            }
            let (id, name) =
                if inst.ty == Type::Void { (self.locals.fresh(), Name::Tidy) } else { self.locals.define(result) };
            (inst.id, inst.name) = (Local(id), name);
            let terminates = inst.is_terminator();
            block.insts.push(inst);
            let at_end = self.cursor.token == Token::Label || self.cursor.text == "}";
            if terminates || at_end && verbatim {
                block.insts.shrink_to_fit();
                return Ok(block);
            } else if at_end {
                return self.cursor.expected("a terminator");
            }
        }
    }
}

/// A verbatim instruction learns its operands' types from their definitions, and its own from its users.
fn infer_unknown_types(function: &mut Function) {
    if !function.insts().any(|inst| matches!(inst.op, Op::Verbatim(_))) {
        return;
    }
    let mentions = function.insts().flat_map(|inst| inst.operands.iter().cloned().chain([inst.result()]));
    let known: FxHashMap<Local, Type> = (function.params.iter().map(Param::operand).chain(mentions))
        .filter(|mention| mention.ty != Type::Unknown)
        .filter_map(|mention| Some((mention.value.local()?, mention.ty)))
        .collect();
    for inst in function.insts_mut() {
        let operands = inst.operands.iter_mut().map(|operand| (operand.value.local(), &mut operand.ty));
        for (local, ty) in operands.chain([(Some(inst.id), &mut inst.ty)]).filter(|(_, ty)| **ty == Type::Unknown) {
            *ty = local.and_then(|local| known.get(&local)).cloned().unwrap_or(Type::Unknown);
        }
    }
}

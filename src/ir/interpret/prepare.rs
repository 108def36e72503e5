//! Makes a function ready to run, when it is first called.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::attributes::{Claims, size_in};
use super::code::{Code, Source, Step};
use super::fault::{Result, malformed};
use super::integers::Flags;
use super::machine::Machine;
use crate::ir::analysis::Index;
use crate::ir::{Function, GlobalId, Inst, Local, Module, Op, Operand, Type, Value};

impl<'m> Machine<'m> {
    pub(super) fn code(&mut self, id: GlobalId) -> Result<Rc<Code<'m>>> {
        if let Some(code) = self.codes.get(&id) {
            return Ok(Rc::clone(code));
        }
        let (module, global) = (self.module, &*self.module.globals[&id]);
        let Some(function) = global.function() else { return malformed() };
        let index = Index::of(function);
        let blocks = function.blocks.iter().map(|block| {
            let insts = block.insts.iter().filter(|inst| !module.is_debug(inst));
            insts.map(|inst| self.prepare(inst, Some(&index))).collect()
        });
        let code = Rc::new(Code {
            blocks: blocks.collect(),
            params: function.params.iter().map(|param| Claims::of(module, &param.attributes)).collect(),
            result: Claims::of(module, &global.prefix),
            marked_slots: marked_slots(module, function, &index),
            first_record: self.trace.as_mut().map_or(0, |trace| trace.add_function(id, function)),
            id,
            global,
            function,
        });
        self.codes.insert(id, Rc::clone(&code));
        Ok(code)
    }

    /// `index` is that of the function which `inst` is in. A constant expression has none.
    pub(super) fn prepare(&mut self, inst: &'m Inst, index: Option<&Index>) -> Result<Step<'m>> {
        let module = self.module;
        let mut source = |operand: &'m Operand| match (&operand.value, index) {
            (Value::Local(local), Some(index)) if operand.ty == Type::Label => {
                index.block(*local).map_or_else(malformed, |block| Ok(Source::Block(block)))
            }
            (Value::Local(local), Some(_)) => Ok(Source::Local(*local)),
            _ => self.constant(operand).map(Source::Constant),
        };
        let sources = inst.operands.iter().map(&mut source).collect::<Result<_>>()?;
        let first = inst.operands.get(usize::from(inst.call().is_some()));
        let attachments = inst.suffix.iter().filter(|word| word.is_attachment());
        Ok(Step {
            inst,
            sources,
            result: self.shapes.of(&inst.ty)?,
            operand: self.shapes.of(first.map_or(&Type::Void, |operand| &operand.ty))?,
            pointee: match &inst.op {
                Op::Alloca(ty) | Op::Gep { source: ty, .. } => Some(self.shapes.of(ty)?),
                _ => None,
            },
            flags: Flags::of(inst),
            tag: self.tags.number_of(module, inst),
            alignment: inst.suffix.iter().find(|word| word.key() == "align").and_then(|word| size_in(module, word)),
            claims: Claims::of(module, inst.prefix.iter().chain(attachments)),
            argument_claims: inst
                .call()
                .into_iter()
                .flat_map(|call| &call.arguments)
                .map(|words| Claims::of(module, words))
                .collect(),
        })
    }
}

fn marked_slots(module: &Module, function: &Function, index: &Index) -> FxHashSet<Local> {
    let starts =
        function.insts().filter(|inst| module.intrinsic(inst).is_some_and(|name| name.starts_with("lifetime.start")));
    let definition = |operand: Option<&Operand>| index.inst(function, operand?.value.local()?);
    let slot = |start: &Inst| {
        let casts = std::iter::successors(definition(start.operands.last()), |inst| definition(inst.operands.first()));
        casts
            .take(4)
            .take_while(|inst| inst.op != Op::Load)
            .find(|inst| matches!(inst.op, Op::Alloca(_)))
            .map(|slot| slot.id)
    };
    starts.filter_map(slot).collect()
}

//! A function made ready to run: its constants evaluated, its types measured and its flags read, each once.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::attributes::{Claims, size_in};
use super::fault::{Result, malformed};
use super::integers::Flags;
use super::machine::Machine;
use super::shape::Shape;
use super::value::Val;
use crate::ir::analysis::Index;
use crate::ir::{Function, Global, GlobalId, Inst, Local, Modifier, Module, Op, Operand, Type, Value};

pub(super) struct Code<'m> {
    pub id: GlobalId,
    pub global: &'m Global,
    pub function: &'m Function,
    /// An instruction that cannot be run is a fault only once it is reached.
    pub blocks: Vec<Vec<Result<Step<'m>>>>,
    pub params: Vec<Claims>,
    pub result: Claims,
    /// The allocas whose lifetime starts only with a marker.
    pub marked_slots: FxHashSet<Local>,
    /// The trace's number for its first local.
    pub first_record: u32,
}

pub(super) struct Step<'m> {
    pub inst: &'m Inst,
    pub sources: Vec<Source>,
    /// The shapes of the result, of the first operand or argument, and of what an `alloca` or a `getelementptr` names.
    pub result: Rc<Shape>,
    pub operand: Rc<Shape>,
    pub pointee: Option<Rc<Shape>>,
    pub flags: Flags,
    pub alignment: Option<u64>,
    pub tag: u16,
    pub claims: Claims,
    pub argument_claims: Vec<Claims>,
}

pub(super) enum Source {
    Local(Local),
    Constant(Val),
    /// A position among the function's blocks.
    Block(usize),
}

impl<'m> Code<'m> {
    pub fn step(&self, block: usize, position: usize) -> Result<&Step<'m>> {
        self.blocks[block].get(position).map_or_else(malformed, |step| step.as_ref().map_err(Clone::clone))
    }
}

/// Whether `modifiers`, or a group among them, has an attribute with this key.
pub(super) fn has_attribute(module: &Module, modifiers: &[Modifier], key: &str) -> bool {
    modifiers.iter().any(|modifier| match modifier {
        Modifier::Group(id) => module.groups.get(id).is_some_and(|group| group.iter().any(|word| word.key() == key)),
        word => word.key() == key,
    })
}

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

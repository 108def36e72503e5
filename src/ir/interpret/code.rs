//! A function made ready to run: its constants evaluated, its types measured and its flags read, each once.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::attributes::Claims;
use super::fault::{Result, malformed};
use super::integers::Flags;
use super::shape::Shape;
use super::value::Val;
use crate::ir::{Function, Global, GlobalId, Inst, Local};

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

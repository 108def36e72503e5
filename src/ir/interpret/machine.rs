//! The state of a running program, and its access to memory.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::chance::Chance;
use super::code::{Code, Source};
use super::encoding::Encoding;
use super::fault::{Result, malformed};
use super::memory::{Byte, Home, Memory};
use super::shape::{Shape, Shapes};
use super::tbaa::Tags;
use super::trace::Trace;
use super::value::{ObjectId, Pointer, Val};
use crate::ir::{GlobalId, Module};

pub(super) struct Machine<'m> {
    pub module: &'m Module,
    pub shapes: Shapes<'m>,
    pub encoding: Encoding,
    pub codes: FxHashMap<GlobalId, Rc<Code<'m>>>,
    pub globals: FxHashMap<GlobalId, Pointer>,
    pub uninitialised: Vec<GlobalId>,
    pub memory: Memory,
    pub tags: Tags,
    /// The frames below the one that runs.
    pub callers: Vec<Frame<'m>>,
    pub chance: Chance,
    pub output: Vec<u8>,
    pub steps: u64,
    pub trace: Option<Trace>,
    /// The trace's number for the instruction that runs.
    pub record: u32,
}

/// One call of a function.
pub(super) struct Frame<'m> {
    pub code: Rc<Code<'m>>,
    /// By the ids of the function's locals.
    pub values: Vec<Val>,
    pub block: usize,
    pub position: usize,
    /// Its stack slots, and the top of the stack before the first.
    pub slots: Vec<ObjectId>,
    pub stack_top: u64,
}

impl Frame<'_> {
    pub fn value<'f>(&'f self, source: &'f Source) -> Result<&'f Val> {
        match source {
            Source::Local(local) => self.values.get(local.index()).map_or_else(malformed, Ok),
            Source::Constant(value) => Ok(value),
            Source::Block(_) => malformed(),
        }
    }
}

/// The definition of `main`.
pub fn entry_point(module: &Module) -> Option<GlobalId> {
    module.definitions().map(|(id, _)| id).find(|id| module.globals[id].name.given() == Some("main"))
}

impl<'m> Machine<'m> {
    pub fn new(module: &'m Module, chance: Chance, trace: Option<Trace>) -> Machine<'m> {
        Machine {
            module,
            shapes: Shapes::new(module),
            encoding: Encoding { is_big_endian: module.layout_components().any(|component| component == "E") },
            codes: FxHashMap::default(),
            globals: FxHashMap::default(),
            uninitialised: Vec::new(),
            memory: Memory::new(chance.variant()),
            tags: Tags::default(),
            callers: Vec::new(),
            chance,
            output: Vec::new(),
            steps: 0,
            trace,
            record: 0,
        }
    }

    pub fn has_consulted_chance(&self) -> bool {
        self.chance.is_consulted || self.memory.has_shown_an_address
    }

    pub fn into_trace(mut self) -> Option<Trace> {
        self.trace.as_mut()?.addresses = self.globals.iter().map(|(id, pointer)| (pointer.address, *id)).collect();
        self.trace
    }

    /// The global that `pointer` is the start of.
    pub fn global_at(&mut self, pointer: Pointer) -> Result<Option<GlobalId>> {
        let (_, object) = self.memory.object(pointer)?;
        Ok(if let (Home::Global(id), true) = (object.home, object.address == pointer.address) {
            Some(id)
        } else {
            None
        })
    }

    pub fn new_slot(&mut self, frame: &mut Frame, size: u64, alignment: u64) -> Result<Pointer> {
        let pointer = self.memory.allocate(Home::Stack, size, alignment)?;
        frame.slots.extend(pointer.object);
        Ok(pointer)
    }

    pub fn read(&mut self, pointer: Pointer, size: u64, alignment: u64) -> Result<Vec<Byte>> {
        // To move a byte is a step too, or a loop around a large copy would outlast every limit.
        self.steps += size / 16;
        let bytes = if size == 0 { &mut [] } else { self.memory.read(pointer, size, alignment)? };
        self.trace.iter_mut().for_each(|trace| trace.note_read(bytes));
        Ok(bytes.to_vec())
    }

    pub fn write(&mut self, pointer: Pointer, size: u64, bytes: impl IntoIterator<Item = Byte>) -> Result<()> {
        self.steps += size / 16;
        let places = if size == 0 { &mut [] } else { self.memory.write(pointer, size, 1)? };
        places.iter_mut().zip(bytes).for_each(|(place, byte)| *place = Byte { writer: self.record, tag: 0, ..byte });
        Ok(())
    }

    /// Checks the `!tbaa` tag of an access that is about to be made.
    pub fn touch(&mut self, pointer: Pointer, size: u64, tag: u16) -> Result<()> {
        if tag == 0 { Ok(()) } else { self.tags.touch(self.module, tag, self.memory.read(pointer, size, 1)?) }
    }

    pub fn load(&mut self, pointer: Pointer, shape: &Shape, alignment: u64) -> Result<Val> {
        let (bytes, mut exposed) = (self.memory.read(pointer, shape.size, alignment)?, Vec::new());
        self.trace.iter_mut().for_each(|trace| trace.note_read(bytes));
        let value = self.encoding.decode(bytes, shape, &mut |byte| exposed.extend(byte.object));
        exposed.into_iter().for_each(|object| self.memory.expose(object));
        value
    }

    pub fn store(&mut self, pointer: Pointer, value: &Val, shape: &Shape, alignment: u64) -> Result<()> {
        let bytes = self.memory.write(pointer, shape.size, alignment)?;
        let tag = bytes.first().map_or(0, |first| first.tag);
        let tag = if bytes.iter().all(|byte| byte.tag == tag) { tag } else { 0 };
        self.encoding.encode(value, shape, bytes)?;
        bytes.iter_mut().for_each(|byte| (byte.writer, byte.tag) = (self.record, tag));
        Ok(())
    }
}

//! What one run shows of each instruction: whether it ran, whether its value ever changed, and whether that was read.

use rustc_hash::FxHashMap;

use super::floats;
use super::memory::Byte;
use super::value::{Pointer, Val};
use crate::ir::analysis::At;
use crate::ir::{Function, GlobalId, Local, Module, Type, Value};

#[derive(Default)]
pub struct Trace {
    /// The number of each function's first record. 0 is that of no instruction.
    starts: FxHashMap<GlobalId, u32>,
    records: Vec<Record>,
    pub(super) addresses: FxHashMap<u64, GlobalId>,
}

/// That of one instruction or parameter.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub runs: u64,
    /// Whether any byte that it wrote was read.
    pub is_read: bool,
    /// The blocks that a terminator went to.
    pub successors: Vec<Local>,
    /// Its result, or what it stored or returned, if that never changed.
    value: Option<Val>,
}

static NEVER_RUN: Record = Record { runs: 0, is_read: false, successors: Vec::new(), value: None };

impl Trace {
    pub fn has_run(&self, function: GlobalId) -> bool {
        self.starts.contains_key(&function)
    }

    pub fn record(&self, at: At) -> &Record {
        self.starts.get(&at.function).map_or(&NEVER_RUN, |start| &self.records[(start + at.local.0) as usize])
    }

    /// The constant of type `ty` that `at` always gave, if it can be written as one.
    pub fn constant(&self, module: &Module, at: At, ty: &Type) -> Option<Value> {
        match self.record(at).value.as_ref()? {
            Val::Pointer(Pointer::NULL) => Some(Value::zero(ty)),
            Val::Pointer(pointer) => {
                let id = self.addresses.get(&pointer.address)?;
                (module.type_of(&module.globals[id]) == *ty).then_some(Value::Global(*id))
            }
            number => literal(number, ty),
        }
    }

    /// Returns the number of its first record.
    pub(super) fn add_function(&mut self, id: GlobalId, function: &Function) -> u32 {
        let start = self.records.len().max(1) as u32;
        self.records.resize((start + function.id_limit) as usize, Record::default());
        self.starts.insert(id, start);
        start
    }

    pub(super) fn note(&mut self, number: u32, value: &Val) {
        let record = &mut self.records[number as usize];
        if record.runs == 0 {
            record.value = Some(value.clone());
        }
        record.value.take_if(|first| first != value);
        record.runs += 1;
    }

    pub(super) fn note_jump(&mut self, number: u32, target: Local) {
        let record = &mut self.records[number as usize];
        record.runs += 1;
        if !record.successors.contains(&target) {
            record.successors.push(target);
        }
    }

    pub(super) fn note_read(&mut self, bytes: &[Byte]) {
        bytes.iter().for_each(|byte| self.records[byte.writer as usize].is_read = true);
    }
}

/// The constant of type `ty` that `value` is, if it is a number.
pub(super) fn literal(value: &Val, ty: &Type) -> Option<Value> {
    match (value.definite().ok()?, ty) {
        (bits, _) if bits.value.is_zero() => Some(Value::zero(ty)),
        (_, Type::Int(1)) => Value::one(ty),
        (bits, Type::Int(_)) => Some(Value::Literal(bits.signed().to_string().into())),
        (bits, Type::Float { keyword, bits: ..=64 }) => {
            Some(Value::Literal(format!("0x{:016X}", floats::to_f64(keyword, bits).ok()?.to_bits()).into()))
        }
        _ => None,
    }
}

//! What the input shows of its target: how it jumps and returns, and which registers and operands it has to have.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::unsupplied_reads;
use crate::ir::{Table, Text};
use crate::mir::{Access, File, Flag, Function, Inst, Operand, Register};

/// A file under reduction, with what was learnt from it while it was whole.
#[derive(Clone)]
pub struct Mir {
    pub file: File,
    pub lore: Arc<Lore>,
}

#[derive(Clone, Default)]
pub struct Lore {
    /// Models to copy, with nothing in them that belongs to one place.
    pub jump: Option<Inst>,
    pub ret: Option<Inst>,
    /// The physical registers that can be read with nothing to supply them, as the stack pointer can.
    pub reserved: FxHashSet<Text>,
    /// Those that may be so, or may only be parts of others.
    pub doubtful: FxHashSet<Text>,
    /// For each class and type, the physical registers that values of it are copied from.
    pub sources: FxHashMap<(Text, Text), Table<Text, ()>>,
    /// For each opcode, the implicit operands that it never goes without: a register, and whether it is written.
    required: FxHashMap<Text, Vec<(Register, bool)>>,
}

impl From<File> for Mir {
    fn from(file: File) -> Mir {
        let mut lore = Lore::default();
        file.functions.values().for_each(|function| lore.learn(function));
        Mir { file, lore: Arc::new(lore) }
    }
}

fn role(access: &Access) -> (Register, bool) {
    (access.register.clone(), access.has(Flag::Def))
}

/// `inst` without its annotations, and the operands that are `needless`.
fn model(inst: &Inst, needless: impl Fn(&Access) -> bool) -> Inst {
    let mut model = Inst { flags: Vec::new(), ..inst.clone() };
    model.operands.retain(|operand| match operand {
        Operand::Register(access) => !needless(access),
        Operand::Other(phrase) => !phrase.is_annotation(),
    });
    model
}

impl Lore {
    fn learn(&mut self, function: &Function) {
        for block in &function.blocks {
            let reads = unsupplied_reads(block).0;
            for (inst, register, count) in &reads {
                let is_sure = *count == 0 || inst.is_frame_marker();
                if is_sure { &mut self.reserved } else { &mut self.doubtful }.insert(Text::clone(register));
            }
            let Some(last) = block.insts.last().filter(|last| last.members.is_empty()) else { continue };
            if last.is_branch && last.is_jump() {
                self.jump.get_or_insert_with(|| model(last, |_| false));
            } else if self.ret.is_none() && last.is_return() && !last.has_register_mask() && !last.is_branch {
                let is_result = |access: &Access| {
                    let is_supplied =
                        reads.iter().all(|(_, register, _)| Some(*register) != access.physical_register());
                    access.has(Flag::Implicit) && access.reads() && is_supplied
                };
                self.ret = Some(model(last, is_result)).filter(|ret| ret.references().next().is_none());
            }
        }
        function.insts().flat_map(Inst::bundle).for_each(|inst| self.learn_operands(function, inst));
    }

    fn learn_operands(&mut self, function: &Function, inst: &Inst) {
        if let ("COPY", [result], [Operand::Register(source), ..]) =
            (&*inst.opcode, &inst.results[..], &inst.operands[..])
            && let Some((number, source)) = result.virtual_register().zip(source.physical_register())
            && result.part.is_empty()
        {
            let (class, ty) = function.registers[number as usize].shape();
            self.sources.entry((class.clone(), ty.clone())).or_default().insert(source.clone(), ());
        }
        // llc checks the implicit operands of no call. A return or a copy has those that the function gives it.
        let is_free = inst.has_register_mask() || matches!(&*inst.opcode, "COPY" | "KILL" | "IMPLICIT_DEF" | "BUNDLE");
        let is_fixed = |access: &&Access| match access.physical_register() {
            Some(register) if inst.is_return() => self.reserved.contains(register) || self.doubtful.contains(register),
            register => register.is_some(),
        };
        let implicit = inst.operands.iter().filter_map(Operand::access).filter(|access| access.has(Flag::Implicit));
        let roles: Vec<(Register, bool)> = implicit.filter(|_| !is_free).filter(is_fixed).map(role).collect();
        let required = self.required.entry(inst.opcode.clone()).or_insert_with(|| roles.clone());
        required.retain(|role| roles.contains(role));
    }

    /// Whether `inst` is valid without its operand `access`.
    pub fn is_optional(&self, inst: &Inst, access: &Access) -> bool {
        let is_required = |required: &Vec<(Register, bool)>| required.contains(&role(access));
        access.has(Flag::Implicit) && access.tie.is_empty() && !self.required.get(&inst.opcode).is_some_and(is_required)
    }
}

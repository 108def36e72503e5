//! A function while it is edited and repaired, and the steps that many edits share.

use rustc_hash::FxHashSet;

use crate::mir::analysis::Lore;
use crate::mir::{Access, Field, Function, Inst, InstId, Operand, Phrase, Piece, Register};

pub(super) struct Draft<'a> {
    pub original: &'a Function,
    pub function: Function,
    pub lore: &'a Lore,
    /// The placeholders that stand where definitions were. Repair keeps those that turn out to be needed.
    pub spares: FxHashSet<InstId>,
}

impl<'a> Draft<'a> {
    pub fn new(original: &'a Function, lore: &'a Lore) -> Draft<'a> {
        Draft { original, function: original.clone(), lore, spares: FxHashSet::default() }
    }

    /// A new instruction that gives `register` some value.
    pub fn placeholder(&mut self, register: Register) -> Inst {
        let is_generic =
            matches!(register, Register::Virtual(number) if !self.function.registers[number as usize].ty.is_empty());
        let opcode = if is_generic && !self.function.is("selected") { "G_IMPLICIT_DEF" } else { "IMPLICIT_DEF" };
        Inst { id: self.function.new_id(), ..Inst::new(register, opcode, Vec::new()) }
    }

    /// Removes the instructions of the block at `position` that are `doomed`, and leaves spares for what they defined.
    pub fn remove_insts(&mut self, position: usize, doomed: impl Fn(&Inst) -> bool) {
        if !self.function.blocks[position].insts.iter().any(&doomed) {
            return;
        }
        let mut kept = Vec::new();
        for inst in std::mem::take(&mut self.function.blocks[position].insts) {
            if !doomed(&inst) {
                kept.push(inst);
                continue;
            }
            // A register that it changed had a value before.
            let is_new = |access: &&Access| inst.reads().all(|read| read.register != access.register) || inst.is_phi();
            let mut written: Vec<u32> = inst.writes().filter(is_new).filter_map(Access::virtual_register).collect();
            written.dedup();
            for number in written {
                let spare = self.placeholder(Register::Virtual(number));
                self.spares.insert(spare.id);
                kept.push(spare);
            }
        }
        kept.sort_by_key(|inst| (!inst.is_phi(), inst.is_branch));
        self.function.blocks[position].insts = kept;
    }

    pub fn remove_everywhere(&mut self, doomed: impl Fn(&Inst) -> bool) {
        (0..self.function.blocks.len()).for_each(|position| self.remove_insts(position, &doomed));
    }

    /// Removes the least that mentions what `is_gone`: a field, an attribute, an annotation, or else the instruction.
    pub fn drop_mentions(&mut self, is_gone: &impl Fn(&Piece) -> bool) {
        let dangles = |phrase: &Phrase| phrase.0.iter().any(is_gone);
        Field::remove(&mut self.function.fields, &|field| field.scalar().is_some_and(dangles));
        self.function.blocks.iter_mut().for_each(|block| block.attributes.retain(|attribute| !dangles(attribute)));
        self.function.insts_mut().for_each(|inst| drop_details(inst, &dangles));
        self.remove_everywhere(|inst| inst.phrases().any(dangles));
    }
}

/// Removes the phrases that are `doomed`, of those that an instruction is valid without.
pub(super) fn drop_details(inst: &mut Inst, doomed: &impl Fn(&Phrase) -> bool) {
    // An instruction that describes a variable has to say where.
    let is_debug = inst.is_debug();
    inst.operands
        .retain(|operand| !matches!(operand, Operand::Other(it) if !is_debug && it.is_annotation() && doomed(it)));
    for memory in &mut inst.memory {
        memory.extras.retain(|extra| !doomed(extra));
        if doomed(&memory.place) {
            memory.place = Phrase::default();
        }
    }
    inst.members.iter_mut().for_each(|member| drop_details(member, doomed));
}

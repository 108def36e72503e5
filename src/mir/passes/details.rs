//! Removes the parts of an instruction that it is valid without.

use super::Pass;
use super::support::for_insts;
use crate::mir::edit::{Edit, InstEdit};
use crate::mir::{Flag, Mir, Operand, Phrase, Piece, Symbol};

pub const MEMORY: Pass = Pass { name: "memory", summary: "remove memory operands, or parts of them", propose: memory };
pub const FLAGS: Pass = Pass { name: "flags", summary: "remove flags such as nsw and killed", propose: flags };
pub const OPERANDS: Pass =
    Pass { name: "implicit", summary: "remove implicit operands, register masks and annotations", propose: operands };
pub const UNDEF: Pass = Pass { name: "ub", summary: "define a register that is read as undef", propose: undef };
pub const BUNDLES: Pass = Pass {
    name: "bundles",
    summary: "put the members of a bundle in its place",
    propose: |mir| for_insts(mir, |inst| (!inst.members.is_empty() && !inst.is_branch).then_some(InstEdit::Unbundle)),
};

fn memory(mir: &Mir) -> Vec<Edit> {
    for_insts(mir, |inst| {
        let details = inst.memory.iter().flat_map(|memory| memory.extras.iter().chain([&memory.place]));
        let details = details.filter(|detail| !detail.0.is_empty()).cloned().map(InstEdit::RemoveDetail);
        // A generic instruction has its size and ordering nowhere else.
        let is_optional = !inst.memory.is_empty() && !inst.opcode.starts_with("G_");
        is_optional.then_some(InstEdit::RemoveMemory).into_iter().chain(details)
    })
}

fn flags(mir: &Mir) -> Vec<Edit> {
    for_insts(mir, |inst| {
        let has_hint = inst.accesses().any(|access| {
            access.has(Flag::Killed)
                || access.has(Flag::Renamable)
                || access.has(Flag::Dead) && !access.has(Flag::Implicit)
        });
        (has_hint || !inst.flags.is_empty()).then_some(InstEdit::RemoveFlags)
    })
}

fn operands(mir: &Mir) -> Vec<Edit> {
    for_insts(mir, |inst| {
        let is_optional = move |operand: &&Operand| match operand {
            Operand::Register(access) => mir.lore.is_optional(inst, access) && inst.members.is_empty(),
            // That is where in the source it was written.
            Operand::Other(Phrase(pieces)) if matches!(pieces[..], [Piece::Ir(Symbol::Node(_))]) => {
                inst.opcode.starts_with("INLINEASM")
            }
            Operand::Other(phrase) => phrase.is_register_mask() || phrase.is_annotation() && !inst.is_debug(),
        };
        inst.operands.iter().filter(is_optional).cloned().map(InstEdit::RemoveOperand)
    })
}

fn undef(mir: &Mir) -> Vec<Edit> {
    for_insts(mir, |inst| {
        let undefined = inst.accesses().filter(|access| access.has(Flag::Undef) && !access.has(Flag::Def));
        undefined.map(|access| InstEdit::Define(access.register.clone()))
    })
}

//! The edits of single instructions.

use rustc_hash::FxHashMap;

use super::draft::{Draft, drop_details};
use crate::ir::Text;
use crate::mir::{Access, Flag, Inst, InstId, Operand, Phrase, Register};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum InstEdit {
    Remove,
    /// Has its result come into the function in this physical register instead.
    ToLiveIn(Text),
    /// Removes from its memory operands and annotations all that names the IR.
    Loosen,
    RemoveMemory,
    /// Removes a part of a memory operand, or an annotation.
    RemoveDetail(Phrase),
    RemoveOperand(Operand),
    /// Removes flags such as `nsw`, and those of its registers that are only hints.
    RemoveFlags,
    /// Has a register that it takes as `undef` read, which repair then defines.
    Define(Register),
    /// Puts the members of a bundle in its place.
    Unbundle,
}

pub(super) fn apply(draft: &mut Draft, edits: &[(InstId, &InstEdit)]) {
    let mut by_inst: FxHashMap<InstId, Vec<&InstEdit>> = FxHashMap::default();
    edits.iter().for_each(|(id, edit)| by_inst.entry(*id).or_default().push(edit));
    let edits_of = |inst: &Inst| by_inst.get(&inst.id).map_or(&[][..], Vec::as_slice);
    let mut copies = Vec::new();
    for block in draft.function.blocks.iter_mut().filter(|_| !edits.is_empty()) {
        for mut inst in std::mem::take(&mut block.insts) {
            for edit in edits_of(&inst) {
                change(&mut inst, edit);
                if let (InstEdit::ToLiveIn(source), [result]) = (edit, &inst.results[..]) {
                    let source = Operand::Register(Access::new(Register::Physical(source.clone()), &[]));
                    copies.push(Inst::new(result.register.clone(), "COPY", vec![source]));
                }
            }
            match edits_of(&inst).contains(&&InstEdit::Unbundle) {
                true => block.insts.extend(unbundled(inst)),
                false => block.insts.push(inst),
            }
        }
    }
    draft.remove_everywhere(|inst| {
        edits_of(inst).iter().any(|edit| matches!(edit, InstEdit::Remove | InstEdit::ToLiveIn(_)))
    });
    for copy in copies {
        let id = draft.function.new_id();
        draft.function.blocks[0].insts.insert(0, Inst { id, ..copy });
    }
}

fn change(inst: &mut Inst, edit: &InstEdit) {
    match edit {
        InstEdit::Loosen => drop_details(inst, &Phrase::names_ir),
        InstEdit::RemoveMemory => inst.memory.clear(),
        InstEdit::RemoveDetail(detail) => drop_details(inst, &|phrase| phrase == detail),
        InstEdit::RemoveOperand(operand) => inst.operands.retain(|other| other != operand),
        InstEdit::RemoveFlags => {
            inst.flags.clear();
            inst.change_accesses(&mut |access| {
                // It is usual to leave `dead` on what an opcode writes on the side.
                access.set(Flag::Dead, access.has(Flag::Dead) && access.has(Flag::Implicit));
                [Flag::Killed, Flag::Renamable].into_iter().for_each(|hint| access.set(hint, false));
            });
        }
        InstEdit::Define(register) => inst.change_accesses(&mut |access| {
            access.set(Flag::Undef, access.has(Flag::Undef) && (access.has(Flag::Def) || access.register != *register));
        }),
        InstEdit::Remove | InstEdit::ToLiveIn(_) | InstEdit::Unbundle => {}
    }
}

fn unbundled(mut head: Inst) -> Vec<Inst> {
    head.change_accesses(&mut |access| {
        [Flag::Internal, Flag::Killed].into_iter().for_each(|flag| access.set(flag, false))
    });
    let members = std::mem::take(&mut head.members);
    Some(head).filter(|head| head.opcode != "BUNDLE").into_iter().chain(members).collect()
}

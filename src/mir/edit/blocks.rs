//! The edits of single blocks.

use rustc_hash::FxHashSet;

use super::draft::Draft;
use super::flow;
use crate::ir::Text;
use crate::mir::{Access, BlockId, Flag, Inst, InstId, Operand, Phrase, Register};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum BlockEdit {
    /// What went through it goes straight to the next block that stays.
    Remove,
    /// Has it go to only this successor, or to none.
    Fold(Option<BlockId>),
    /// Sends the edges into it to another block, which reads no register.
    Redirect(BlockId),
    /// Makes it the end of its only predecessor.
    Merge,
    /// Has it return after an instruction, with the virtual registers which that writes.
    ReturnAfter(InstId),
    /// For an edge that no branch takes.
    RemoveEdge(BlockId),
    RemoveLiveIn(Text),
    RemoveAttribute(Phrase),
    RemoveWeights,
    /// Leaves it to llc to infer the successors.
    ImplySuccessors,
}

pub(super) fn apply(draft: &mut Draft, edits: &[(BlockId, &BlockEdit)]) {
    let those = |kind: BlockEdit| edits.iter().filter(move |(_, edit)| **edit == kind).map(|(id, _)| *id);
    for (id, edit) in edits.iter().filter(|(_, edit)| !matches!(edit, BlockEdit::Remove | BlockEdit::Merge)) {
        let Some(position) = draft.function.blocks.iter().position(|block| block.id == *id) else { continue };
        let block = &mut draft.function.blocks[position];
        match edit {
            BlockEdit::Fold(to) if to.is_none_or(|to| block.targets().any(|target| target == to)) => {
                flow::fold(draft, position, *to)
            }
            BlockEdit::Redirect(to) => flow::redirect(&mut draft.function, *id, *to),
            BlockEdit::ReturnAfter(inst) => _ = return_after(draft, position, *inst),
            BlockEdit::RemoveEdge(to) => block.successors.retain(|edge| edge.to != *to),
            BlockEdit::RemoveLiveIn(live_in) => block.live_ins.retain(|other| other != live_in),
            BlockEdit::RemoveAttribute(attribute) => block.attributes.retain(|other| other != attribute),
            BlockEdit::RemoveWeights => block.successors.iter_mut().for_each(|edge| edge.weight = Text::default()),
            BlockEdit::ImplySuccessors => block.states_successors = false,
            BlockEdit::Remove | BlockEdit::Merge | BlockEdit::Fold(_) => {}
        }
    }
    let doomed: FxHashSet<BlockId> = those(BlockEdit::Remove).collect();
    if !doomed.is_empty() {
        flow::remove(draft, &doomed);
    }
    those(BlockEdit::Merge).for_each(|id| _ = flow::merge(draft, id));
}

fn return_after(draft: &mut Draft, position: usize, last: InstId) -> Option<()> {
    let mut ret = Inst { id: draft.function.new_id(), ..draft.lore.ret.clone()? };
    let block = &mut draft.function.blocks[position];
    let at = block.insts.iter().position(|inst| inst.id == last)?;
    let results = block.insts[at].writes().filter_map(Access::virtual_register).map(Register::Virtual);
    ret.operands.extend(results.map(|result| Operand::Register(Access::new(result, &[Flag::Implicit]))));
    block.insts.truncate(at + 1);
    block.insts.push(ret);
    (block.successors, block.fallthrough) = (Vec::new(), None);
    Some(())
}

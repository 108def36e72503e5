//! Makes branches, successors, the layout and PHIs agree, and drops the blocks that can no longer be reached.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::mir::analysis::Flow;
use crate::mir::edit::draft::Draft;
use crate::mir::edit::flow::fold;
use crate::mir::{Block, BlockId, Function, Inst, Operand, Phrase, Piece};

pub(super) fn mend(draft: &mut Draft) -> Option<()> {
    let roots = Flow::of(draft.original).roots();
    // To lose a branch may cut a block off, and to lose a block may take a branch that names it.
    loop {
        fold_lame_branches(draft);
        let reached = Flow::of(&draft.function).reached_from(roots.iter().copied());
        draft.function.blocks.retain(|block| reached.contains_key(&block.id));
        trim_phis(&mut draft.function);
        let is_gone = |piece: &Piece| matches!(piece, Piece::Reference(id) if BlockId::of(*id).is_some_and(|id| !reached.contains_key(&id)));
        let mut dangles = false;
        draft.function.walk_phrases(&mut |phrase| dangles |= phrase.0.iter().any(is_gone));
        if !dangles {
            break;
        }
        draft.drop_mentions(&is_gone);
    }
    add_jumps(draft)?;
    state_changed_successors(draft);
    Some(())
}

/// A block that has lost a branch, or the block that it fell into, goes to its first successor.
fn fold_lame_branches(draft: &mut Draft) {
    let branches: FxHashSet<_> = draft.function.insts().filter(|inst| inst.is_branch).map(|inst| inst.id).collect();
    let (old, new) = (Flow::of(draft.original), Flow::of(&draft.function));
    let mut folds = Vec::new();
    for (position, block) in draft.function.blocks.iter().enumerate() {
        let targets = new.branch_targets(block);
        let old_insts = old.block(block.id).into_iter().flat_map(|old| &old.insts);
        let has_lost_branch = old_insts.filter(|inst| inst.is_branch).any(|inst| !branches.contains(&inst.id));
        let mut named =
            block.insts[block.body_end()..].iter().flat_map(Inst::blocks).chain(block.fallthrough).collect::<Vec<_>>();
        named.retain(|named| targets.contains(named));
        if has_lost_branch
            && !targets.iter().all(|target| named.contains(target))
            && block.body_end() == block.insts.len()
        {
            folds.push((position, targets.first().copied()));
        }
    }
    folds.into_iter().for_each(|(position, to)| fold(draft, position, to));
    for block in &mut draft.function.blocks {
        let mut seen = FxHashSet::default();
        block.successors.retain(|edge| seen.insert(edge.to));
    }
}

/// Removes the entries for blocks that are no longer predecessors.
fn trim_phis(function: &mut Function) {
    let edges: FxHashSet<(BlockId, BlockId)> =
        function.blocks.iter().flat_map(|block| block.targets().map(|target| (block.id, target))).collect();
    for Block { id, insts, .. } in &mut function.blocks {
        for phi in insts.iter_mut().filter(|inst| inst.is_phi()) {
            let (entries, mut seen) = (phi.incoming().count(), FxHashSet::default());
            let kept = phi.incoming().filter(|(_, from)| edges.contains(&(*from, *id)) && seen.insert(*from));
            let kept: Vec<Operand> =
                kept.flat_map(|(value, from)| [Operand::Register(value.clone()), Operand::block(from)]).collect();
            phi.operands.splice(..2 * entries, kept);
        }
    }
}

fn add_jumps(draft: &mut Draft) -> Option<()> {
    for position in 0..draft.function.blocks.len() {
        let next = draft.function.blocks.get(position + 1).map(|next| next.id);
        let Some(to) = draft.function.blocks[position].fallthrough.take_if(|to| Some(*to) != next) else { continue };
        let mut jump = Inst { id: draft.function.new_id(), ..draft.lore.jump.clone()? };
        jump.change_phrases(&mut |phrase| {
            if phrase.references().next().is_some() {
                *phrase = Phrase(vec![Piece::Reference(to.into())]);
            }
        });
        draft.function.blocks[position].insts.push(jump);
    }
    Some(())
}

/// What llc inferred for a block need not hold once that ends otherwise, or stands before another.
fn state_changed_successors(draft: &mut Draft) {
    let setting = |function: &Function| -> FxHashMap<BlockId, _> {
        let nexts = function.blocks.iter().skip(1).map(|next| Some(next.id)).chain([None]);
        let ending = |block: &Block| (block.targets().collect::<Vec<_>>(), block.insts.last().map(|last| last.id));
        function.blocks.iter().zip(nexts).map(|(block, next)| (block.id, (next, ending(block)))).collect()
    };
    let (old, new) = (setting(draft.original), setting(&draft.function));
    for block in draft.function.blocks.iter_mut().filter(|block| old.get(&block.id) != new.get(&block.id)) {
        block.states_successors |= !block.can_imply_successors(new[&block.id].0);
    }
}

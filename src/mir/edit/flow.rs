//! Changes control flow: folds branches, merges blocks, and leads edges around the blocks that go.
//!
//! Each way through the new function is a way through the old one, less some blocks. So a definition that stays still
//! comes before all its uses.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::draft::Draft;
use crate::mir::analysis::Flow;
use crate::mir::{Block, BlockId, Field, Function, Inst, Operand, Phrase, Piece};

/// Removes the branches of the block at `position`, so that it falls to `to`. Its edges to pads stay.
pub(super) fn fold(draft: &mut Draft, position: usize, to: Option<BlockId>) {
    draft.remove_insts(position, |inst| inst.is_branch);
    let is_pad = |id: BlockId| draft.original.blocks.iter().any(|block| block.id == id && block.is_pad());
    let block = &mut draft.function.blocks[position];
    block.successors.retain(|edge| Some(edge.to) == to || is_pad(edge.to));
    block.fallthrough = to;
}

/// Appends the block `id` to the one that leads to it, if that is the only way in and the only way on.
pub(super) fn merge(draft: &mut Draft, id: BlockId) -> Option<()> {
    let flow = Flow::of(&draft.function);
    let (position, &[before]) = (flow.position(id)?, flow.predecessors(id)) else { return None };
    (position > 0 && before != id && flow.branch_targets(flow.block(before)?) == [id]).then_some(())?;
    let first = flow.position(before)?;
    fold(draft, first, None);

    let blocks = &mut draft.function.blocks;
    let Block { mut insts, successors, fallthrough, .. } = blocks.remove(position);
    for phi in insts.iter_mut().filter(|inst| inst.is_phi()) {
        phi.opcode = "COPY".into();
        phi.operands.truncate(1);
    }
    let phis = blocks.iter_mut().flat_map(|block| block.insts.iter_mut().take_while(|inst| inst.is_phi()));
    phis.for_each(|phi| phi.change_phrases(&mut |phrase| rename(phrase, id, before)));
    let block = &mut blocks[first - usize::from(first > position)];
    block.insts.extend(insts);
    block.successors.extend(successors);
    block.fallthrough = fallthrough;
    Some(())
}

pub(super) fn redirect(function: &mut Function, old: BlockId, new: BlockId) {
    function.change_phrases(&mut |phrase| rename(phrase, old, new));
    for block in &mut function.blocks {
        let targets = block.successors.iter_mut().map(|edge| &mut edge.to).chain(&mut block.fallthrough);
        targets.filter(|target| **target == old).for_each(|target| *target = new);
    }
}

fn rename(phrase: &mut Phrase, old: BlockId, new: BlockId) {
    let pieces = phrase.0.iter_mut().filter(|piece| **piece == Piece::Reference(old.into()));
    pieces.for_each(|piece| *piece = Piece::Reference(new.into()));
}

/// Where the edges go once some blocks are gone.
struct Detours {
    /// The blocks that are not doomed, and the doomed ones without which those could not be reached.
    staying: FxHashSet<BlockId>,
    /// For each other block, the next on a way to one that stays, if there is a way.
    hops: FxHashMap<BlockId, BlockId>,
}

impl Detours {
    fn new(draft: &Draft, doomed: &FxHashSet<BlockId>) -> Detours {
        let (flow, blocks) = (Flow::of(&draft.function), &draft.function.blocks);
        let ids = || blocks.iter().map(|block| block.id);
        let parents = flow.reached_from(flow.roots());
        // The edges of a shortest way to each block that is not doomed.
        let (mut needed, mut seen): (FxHashMap<BlockId, Vec<BlockId>>, FxHashSet<BlockId>) = Default::default();
        for mut id in ids().filter(|id| !doomed.contains(id)) {
            while let Some(parent) = parents[&id].filter(|_| seen.insert(id)) {
                needed.entry(parent).or_default().push(std::mem::replace(&mut id, parent));
            }
        }
        let can_be_skipped = |id: &BlockId| match needed.get(id).map(Vec::as_slice) {
            None => true,
            Some(&[next]) => !flow.is_pad(*id) && !flow.is_pad(next),
            Some(_) => false,
        };
        let stays = |id: &BlockId| *id == blocks[0].id || !doomed.contains(id) || !can_be_skipped(id);
        let staying: FxHashSet<BlockId> = ids().filter(stays).collect();

        let mut hops: FxHashMap<BlockId, BlockId> = needed.iter().map(|(id, next)| (*id, next[0])).collect();
        let (mut queue, mut seen) = (ids().filter(stays).collect::<VecDeque<BlockId>>(), staying.clone());
        while let Some(id) = queue.pop_front() {
            for &before in flow.predecessors(id).iter().filter(|before| !flow.is_pad(id) && seen.insert(**before)) {
                hops.entry(before).or_insert(id);
                queue.push_back(before);
            }
        }
        hops.retain(|id, _| !flow.is_pad(*id));
        Detours { staying, hops }
    }

    /// Where the edge from `from` to `to` leads now, with the block from which it came there.
    fn follow(&self, mut from: BlockId, mut to: BlockId) -> Option<(BlockId, BlockId)> {
        while !self.staying.contains(&to) {
            (from, to) = (to, *self.hops.get(&to)?);
        }
        Some((from, to))
    }

    fn redirect(&self, phrase: &mut Phrase) {
        for old in phrase.references().filter_map(BlockId::of).collect::<Vec<BlockId>>() {
            self.follow(old, old).into_iter().for_each(|(_, new)| rename(phrase, old, new));
        }
    }
}

/// Removes the `doomed` blocks, so that all others can still be reached. Where ways part, a doomed block is only emptied.
pub(super) fn remove(draft: &mut Draft, doomed: &FxHashSet<BlockId>) {
    let detours = Detours::new(draft, doomed);
    let pads: FxHashSet<BlockId> =
        draft.function.blocks.iter().filter(|block| block.is_pad()).map(|it| it.id).collect();
    draft.function.blocks.retain(|block| detours.staying.contains(&block.id));
    Field::change_scalars(&mut draft.function.fields, &mut |phrase| detours.redirect(phrase));

    // For each block, its new predecessors, each with the one that it stands for.
    let mut arrivals: FxHashMap<BlockId, Vec<(BlockId, BlockId)>> = FxHashMap::default();
    for position in 0..draft.function.blocks.len() {
        let block = &mut draft.function.blocks[position];
        let (id, mut has_lost_a_way) = (block.id, false);
        for mut edge in std::mem::take(&mut block.successors) {
            let Some((last, to)) = detours.follow(id, edge.to) else {
                has_lost_a_way |= !pads.contains(&edge.to);
                continue;
            };
            arrivals.entry(to).or_default().push((id, last));
            edge.to = to;
            block.successors.push(edge);
        }
        block.fallthrough = block.fallthrough.and_then(|to| Some(detours.follow(id, to)?.1));
        let others = block.insts.iter_mut().filter(|inst| !inst.is_phi());
        others.for_each(|inst| inst.change_phrases(&mut |phrase| detours.redirect(phrase)));

        let targets: FxHashSet<BlockId> = block.targets().filter(|target| !pads.contains(target)).collect();
        if targets.len() <= 1 && (has_lost_a_way || doomed.contains(&id) && !targets.is_empty()) {
            fold(draft, position, targets.into_iter().next());
        }
        if doomed.contains(&id) {
            draft.remove_insts(position, |inst| !inst.is_branch);
        }
    }
    for block in &mut draft.function.blocks {
        let arrivals = arrivals.get(&block.id).map_or(&[][..], Vec::as_slice);
        block.insts.iter_mut().filter(|inst| inst.is_phi()).for_each(|phi| reenter(phi, arrivals));
    }
}

/// Gives each new predecessor the value that `phi` had for the old one.
fn reenter(phi: &mut Inst, arrivals: &[(BlockId, BlockId)]) {
    let old: FxHashMap<BlockId, Operand> =
        phi.incoming().map(|(value, from)| (from, Operand::Register(value.clone()))).collect();
    let mut seen: FxHashSet<BlockId> = old.keys().copied().collect();
    for (new, value) in arrivals.iter().filter_map(|(new, last)| Some((*new, old.get(last)?))) {
        if seen.insert(new) {
            // Annotations come last.
            phi.operands.splice(0..0, [value.clone(), Operand::block(new)]);
        }
    }
}

//! Removes blocks and edges, and what a block says of itself before its first instruction.

use super::Pass;
use super::support::{for_blocks, functions};
use crate::mir::analysis::Flow;
use crate::mir::edit::{BlockEdit, Edit};
use crate::mir::{Block, BlockId, Inst, Mir};

pub const PASS: Pass = Pass { name: "blocks", summary: "remove blocks", propose: removals };
/// The same for a way out of the function, where another will do.
pub const EXITS: Pass = Pass { propose: redirections, ..PASS };
pub const CHAINS: Pass = Pass { name: "chains", summary: "merge a block with its only predecessor", propose: merges };
pub const BRANCHES: Pass =
    Pass { name: "branches", summary: "have a block go to one successor, or none", propose: folds };
pub const HEADINGS: Pass =
    Pass { name: "headings", summary: "remove the attributes and successor lists of blocks", propose: headings };
pub const LIVE_INS: Pass = Pass { name: "live-ins", summary: "remove the live-ins of blocks", propose: live_ins };

fn with_flow(mir: &Mir, propose: impl Fn(&Flow, &Block) -> Vec<BlockEdit>) -> Vec<Edit> {
    let edits = functions(mir).flat_map(|function| {
        let flow = Flow::of(function.1);
        for_blocks(function, |block| propose(&flow, block))
    });
    edits.collect()
}

fn removals(mir: &Mir) -> Vec<Edit> {
    with_flow(mir, |_, _| vec![BlockEdit::Remove])
}

fn merges(mir: &Mir) -> Vec<Edit> {
    with_flow(mir, |flow, block| {
        let is_only_way = |before: &Block| flow.branch_targets(before) == [block.id];
        let follows = matches!(*flow.predecessors(block.id), [before] if flow.block(before).is_some_and(is_only_way));
        Vec::from_iter(follows.then_some(BlockEdit::Merge))
    })
}

fn folds(mir: &Mir) -> Vec<Edit> {
    with_flow(mir, |flow, block| {
        let targets = flow.branch_targets(block);
        let has_branch = block.body_end() < block.insts.len();
        let folds = targets.iter().filter(|_| has_branch).map(|target| BlockEdit::Fold(Some(*target)));
        let named: Vec<BlockId> = block.insts.iter().flat_map(Inst::blocks).chain(block.fallthrough).collect();
        let unnamed = block.targets().filter(|target| !named.contains(target)).map(BlockEdit::RemoveEdge);
        folds.chain((!targets.is_empty()).then_some(BlockEdit::Fold(None))).chain(unnamed).collect()
    })
}

fn redirections(mir: &Mir) -> Vec<Edit> {
    let is_exit = |block: &&Block| block.successors.is_empty() && !block.is_pad();
    let edits = functions(mir).flat_map(|function| {
        let needs_nothing =
            |block: &&Block| block.live_ins.is_empty() && block.insts.iter().all(|inst| inst.reads().count() == 0);
        let plain = function.1.blocks.iter().skip(1).filter(is_exit).find(needs_nothing);
        for_blocks(function, |block| {
            plain.filter(|plain| plain.id != block.id && is_exit(&block)).map(|plain| BlockEdit::Redirect(plain.id))
        })
    });
    edits.collect()
}

fn headings(mir: &Mir) -> Vec<Edit> {
    with_flow(mir, |flow, block| {
        // Without these, an edge or a call frame would make no sense.
        let is_needed = |word: &str| {
            ["landing-pad", "inlineasm-br"].iter().any(|start| word.starts_with(start))
                && !flow.predecessors(block.id).is_empty()
                || word.starts_with("call-frame-size")
        };
        let attributes = block.attributes.iter().filter(|attribute| !is_needed(attribute.start()));
        let mut edits: Vec<BlockEdit> = attributes.cloned().map(BlockEdit::RemoveAttribute).collect();
        edits.extend(block.successors.iter().any(|edge| !edge.weight.is_empty()).then_some(BlockEdit::RemoveWeights));
        let can_imply = block.states_successors && block.can_imply_successors(flow.next(block.id));
        edits.extend(can_imply.then_some(BlockEdit::ImplySuccessors));
        edits
    })
}

fn live_ins(mir: &Mir) -> Vec<Edit> {
    with_flow(mir, |_, block| block.live_ins.iter().cloned().map(BlockEdit::RemoveLiveIn).collect())
}

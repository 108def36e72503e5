//! Drops the blocks that an edit cut off, and makes phis agree with the edges.

use rustc_hash::FxHashMap;

use crate::ir::analysis::{Cfg, Index};
use crate::ir::{Function, Inst, Local, Op, Operand};

pub(super) fn mend(function: &mut Function, before: &Function) {
    drop_unreachable(function, before);
    let cfg = Cfg::of(function);
    let ids: Vec<Local> = function.blocks.iter().map(|block| block.id).collect();
    for (block, predecessors) in function.blocks.iter_mut().zip(&cfg.predecessors) {
        if predecessors.is_empty() {
            block.insts.retain(|inst| inst.op != Op::Phi);
        }
        for phi in block.phis_mut() {
            let mut edges: FxHashMap<Local, usize> = FxHashMap::default();
            predecessors.iter().for_each(|&from| *edges.entry(ids[from]).or_default() += 1);
            // Entries keep their order, and new ones come last.
            let sources = phi.blocks().chain(predecessors.iter().map(|&from| ids[from]));
            let sources =
                sources.filter(|from| edges.get_mut(from).filter(|left| **left > 0).map(|left| *left -= 1).is_some());
            let values: FxHashMap<Local, &Operand> = phi
                .operands
                .as_chunks::<2>()
                .0
                .iter()
                .rev()
                .filter_map(|entry| Some((entry[1].block()?, &entry[0])))
                .collect();
            let value =
                |from: Local| values.get(&from).copied().cloned().unwrap_or_else(|| Operand::zero(phi.ty.clone()));
            phi.operands = sources.flat_map(|from| [value(from), Operand::label(from)]).collect();
        }
    }
}

/// A block that was unreachable `before` stays, since it may be what triggers the bug.
fn drop_unreachable(function: &mut Function, before: &Function) {
    let index = Index::of(function);
    for block in &mut function.blocks {
        // Only a dead block can lead to one that an edit removed.
        if block.successors().any(|target| index.block(target).is_none()) {
            *block.terminator_mut() = Inst { id: block.terminator().id, ..Inst::ret(&function.ret) };
        }
    }
    let cfg = Cfg::of(function);
    let was_reachable = Cfg::of(before).reachable([0]);
    let dead = before.blocks.iter().zip(was_reachable).filter(|(_, reachable)| !reachable);
    let mut keep = cfg.reachable(dead.filter_map(|(block, _)| cfg.index.block(block.id)).chain([0])).into_iter();
    function.blocks.retain(|_| keep.next() == Some(true));
}

//! Removes instructions, terminators among them, so that all the others can still be reached.

use std::collections::VecDeque;
use std::mem::take;

use super::draft::Pending;
use crate::ir::analysis::Cfg;
use crate::ir::{Function, Inst, Local, Op, Operand, Type};

/// Removes the instructions that are `doomed`, and returns them. A pad stays for as long as its block does.
pub(super) fn remove(function: &mut Function, doomed: &dyn Fn(Local) -> bool, pending: &mut Pending) -> Vec<Inst> {
    let cfg = Cfg::of(function);
    let edges = needed_edges(function, &cfg, doomed);
    let reachable = cfg.reachable([0]);
    let ids: Vec<Local> = function.blocks.iter().map(|block| block.id).collect();
    let mut removed = Vec::new();
    for (position, mut block) in take(&mut function.blocks).into_iter().enumerate() {
        if !reachable[position] && block.insts.iter().all(|inst| doomed(inst.id)) {
            removed.extend(block.insts);
            continue;
        }
        let last = block.insts.len() - 1;
        removed.extend(block.insts.extract_if(..last, |inst| doomed(inst.id) && !inst.is_pad()));
        if doomed(block.terminator().id) {
            let targets: Vec<Local> = edges[position].iter().map(|&target| ids[target]).collect();
            if let Some(smaller) = shrink(block.terminator(), &targets, &function.ret) {
                removed.push(std::mem::replace(block.terminator_mut(), function.adopt(smaller)));
            }
            pending.needless_jumps.insert(block.terminator().id);
        }
        function.blocks.push(block);
    }
    removed
}

/// For each block whose terminator is doomed, the successors that it has to keep.
fn needed_edges(function: &Function, cfg: &Cfg, doomed: &dyn Fn(Local) -> bool) -> Vec<Vec<usize>> {
    let blocks = &function.blocks;
    let mut edges = vec![Vec::new(); blocks.len()];
    let postorder = cfg.postorder();
    let mut kept = vec![false; blocks.len()];
    let mut seen = vec![false; blocks.len()];
    for &block in &postorder {
        // A way out or onward is not worth a visit for its own sake, but the jump that closes a loop is.
        let goes_onward = cfg.successors[block].iter().all(|&next| seen[next]);
        let is_filler = |inst: &Inst| {
            matches!(inst.op, Op::Br | Op::Ret)
                && inst.operands.len() < 2
                && goes_onward
                && inst.operands.iter().all(|operand| operand.block().is_some() || operand.value.is_zero())
        };
        kept[block] = blocks[block].insts.iter().any(|inst| !doomed(inst.id) && !is_filler(inst));
        seen[block] = true;
    }
    let mut keep_edge = |from: usize, to: usize| {
        if !edges[from].contains(&to) {
            edges[from].push(to);
        }
    };

    // A phi needs two ways in to stay a phi.
    for (position, block) in blocks.iter().enumerate() {
        if let Some(phi) = block.phis().find(|phi| !doomed(phi.id)) {
            for from in phi.blocks().filter_map(|id| cfg.index.block(id)).take(2) {
                kept[from] = true;
                keep_edge(from, position);
            }
        }
    }

    // Each kept block needs a way from the entry.
    let mut parents = cheapest_paths(cfg, |block| doomed(blocks[block].terminator().id));
    for mut block in (0..blocks.len()).filter(|&block| kept[block]) {
        while let Some(parent) = parents[block].take() {
            keep_edge(parent, block);
            block = parent;
        }
    }

    // Any other block goes on to the nearest kept one. Only forward edges count, so that no endless loop is made.
    let mut distances: Vec<Option<usize>> = vec![None; blocks.len()];
    for block in postorder {
        let normal = cfg.successors[block].iter().filter(|&&next| !blocks[next].is_pad());
        let nearest = normal.filter_map(|&next| Some((distances[next]?, next))).min();
        if edges[block].iter().all(|&next| blocks[next].is_pad()) {
            edges[block].extend(nearest.map(|(_, next)| next));
        }
        distances[block] = if kept[block] { Some(0) } else { nearest.map(|(distance, _)| distance + 1) };
    }
    edges
}

/// The parent of each block on a path from the entry that leaves the fewest `costly` blocks.
fn cheapest_paths(cfg: &Cfg, costly: impl Fn(usize) -> bool) -> Vec<Option<usize>> {
    let mut parents = vec![None; cfg.successors.len()];
    let mut settled = vec![false; cfg.successors.len()];
    let mut queue = VecDeque::from([(0, None)]);
    while let Some((block, parent)) = queue.pop_front() {
        if std::mem::replace(&mut settled[block], true) {
            continue;
        }
        parents[block] = parent;
        for &next in &cfg.successors[block] {
            if costly(block) { queue.push_back((next, Some(block))) } else { queue.push_front((next, Some(block))) }
        }
    }
    parents
}

/// A smaller terminator that still leads to `targets`.
fn shrink(terminator: &Inst, targets: &[Local], ret: &Type) -> Option<Inst> {
    let is_target = |operand: &Operand| operand.block().is_some_and(|block| targets.contains(&block));
    let operands = &terminator.operands;
    match (&terminator.op, targets) {
        (Op::Ret | Op::CatchSwitch { .. }, _) => None,
        (Op::CatchRet | Op::CleanupRet, []) => Some(Inst::new(Op::Unreachable, Type::Void, Vec::new())),
        (_, []) => Some(Inst::ret(ret)),
        (Op::Br | Op::Switch | Op::IndirectBr, [only]) => Some(Inst::jump(*only)),
        (Op::Call(_), [only]) if terminator.blocks().next() == Some(*only) => Some(Inst::jump(*only)),
        (Op::IndirectBr, _) => {
            let labels = targets.iter().map(|&target| Operand::label(target));
            Some(Inst::new(Op::IndirectBr, Type::Void, operands[..1].iter().cloned().chain(labels).collect()))
        }
        (Op::Switch, _) => {
            let default = if is_target(&operands[1]) { operands[1].clone() } else { Operand::label(targets[0]) };
            let case_for =
                |target: &Local| operands[2..].as_chunks::<2>().0.iter().find(|case| case[1].block() == Some(*target));
            let cases = targets.iter().filter(|target| default.block() != Some(**target)).filter_map(case_for);
            let operands = [operands[0].clone(), default.clone()].into_iter().chain(cases.flatten().cloned());
            Some(Inst::new(Op::Switch, Type::Void, operands.collect()))
        }
        _ => None,
    }
}

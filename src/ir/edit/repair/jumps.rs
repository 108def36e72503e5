//! Gets rid of needless jumps, where the blocks around them allow it.

use rustc_hash::FxHashMap;

use crate::ir::analysis::Cfg;
use crate::ir::edit::StandIn;
use crate::ir::edit::draft::Pending;
use crate::ir::{Block, CallKind, Function, Inst, Local, Op, Operand, Value};

fn needless_jump(block: &Block, pending: &Pending, cfg: &Cfg) -> Option<usize> {
    let jump = block.insts.last().filter(|last| pending.needless_jumps.contains(&last.id))?;
    cfg.index.block(jump.jump_target()?)
}

/// Sends the predecessors of each block that only jumps straight to its target.
pub(super) fn bypass(function: &mut Function, pending: &Pending) {
    let mut cfg = Cfg::of(function);
    let (blocks, reachable) = (&mut function.blocks, cfg.reachable([0]));
    // With targets first, a chain of empty blocks moves each edge once.
    let order: Vec<usize> =
        cfg.postorder().into_iter().chain((0..blocks.len()).filter(|&block| !reachable[block])).collect();
    for empty in order.into_iter().filter(|&block| block > 0) {
        let target = needless_jump(&blocks[empty], pending, &cfg);
        let Some(target) = target.filter(|&target| target != empty && blocks[empty].insts.len() == 1) else { continue };
        let (empty_id, target_id) = (blocks[empty].id, blocks[target].id);
        for from in std::mem::take(&mut cfg.predecessors[empty]) {
            let from_id = blocks[from].id;
            let agrees = |phi: &Inst| phi.incoming(from_id).is_none_or(|value| Some(value) == phi.incoming(empty_id));
            let is_callbr = blocks[from].terminator().call().is_some_and(|call| call.kind == CallKind::CallBr);
            if is_callbr || !blocks[target].phis().all(agrees) {
                continue;
            }
            blocks[from].terminator_mut().retarget(empty_id, target_id);
            cfg.predecessors[target].push(from);
            for phi in blocks[target].phis_mut() {
                let entry = phi.incoming(empty_id).map(|value| [value.clone(), Operand::label(from_id)]);
                phi.operands.extend(entry.into_iter().flatten());
            }
        }
    }
}

/// Joins each block that has one way in to the block that jumps to it.
pub(super) fn merge(function: &mut Function, pending: &mut Pending) {
    let cfg = Cfg::of(function);
    let blocks = &mut function.blocks;
    let mut absorbed_by: FxHashMap<Local, Local> = FxHashMap::default();
    // In this order a block is absorbed before it can absorb, so nothing is moved twice.
    for head in cfg.postorder().into_iter().rev() {
        while let Some(next) =
            needless_jump(&blocks[head], pending, &cfg).filter(|&next| cfg.predecessors[next].len() == 1)
        {
            let mut insts = std::mem::take(&mut blocks[next].insts);
            for mut phi in insts.extract_if(.., |inst| inst.op == Op::Phi) {
                pending.stand_ins.entry(phi.id).or_insert(StandIn::Value(phi.operands.swap_remove(0).value));
            }
            blocks[head].insts.pop();
            blocks[head].insts.extend(insts);
            absorbed_by.insert(blocks[next].id, blocks[head].id);
        }
    }
    blocks.retain(|block| !block.insts.is_empty());
    for operand in blocks.iter_mut().flat_map(Block::phis_mut).flat_map(|phi| &mut phi.operands) {
        if let Some(head) = operand.block().and_then(|block| absorbed_by.get(&block)) {
            operand.value = Value::Local(*head);
        }
    }
}

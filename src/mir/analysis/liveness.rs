//! Which virtual registers are still to be read, at the start and the end of each block.

use fixedbitset::FixedBitSet;

use super::Flow;
use crate::mir::{Access, Function, Inst};

/// Both go by the positions of the blocks.
pub struct Liveness {
    pub at_start: Vec<FixedBitSet>,
    pub at_end: Vec<FixedBitSet>,
}

impl Liveness {
    /// That of the instructions which `count`.
    pub fn of(function: &Function, counts: impl Fn(&Inst) -> bool) -> Liveness {
        let (flow, blocks) = (Flow::of(function), &function.blocks);
        let empty = vec![FixedBitSet::with_capacity(function.registers.len()); blocks.len()];
        let (mut at_start, mut at_end, mut written) = (empty.clone(), empty.clone(), empty);
        for (position, block) in blocks.iter().enumerate() {
            for inst in block.insts.iter().rev().filter(|inst| counts(inst)) {
                written[position].extend(inst.writes().filter_map(index));
                Liveness::step_back(&mut at_start[position], inst);
                for (value, from) in inst.incoming().filter(|(value, _)| value.reads()) {
                    flow.position(from).into_iter().for_each(|from| at_end[from].extend(index(value)));
                }
            }
        }
        // The last block comes first, which suits a flow that runs backwards.
        let mut pending: Vec<usize> = (0..blocks.len()).collect();
        let mut is_pending = vec![true; blocks.len()];
        while let Some(position) = pending.pop() {
            is_pending[position] = false;
            let mut through = at_end[position].clone();
            through.difference_with(&written[position]);
            at_start[position].union_with(&through);
            for before in flow.predecessors(blocks[position].id).iter().filter_map(|id| flow.position(*id)) {
                if !at_start[position].is_subset(&at_end[before]) {
                    at_end[before].union_with(&at_start[position]);
                    pending.extend((!std::mem::replace(&mut is_pending[before], true)).then_some(before));
                }
            }
        }
        Liveness { at_start, at_end }
    }

    /// Turns the registers that are `live` after `inst` into those before it. A PHI reads in other blocks.
    pub fn step_back(live: &mut FixedBitSet, inst: &Inst) {
        inst.writes().filter_map(index).for_each(|register| live.remove(register));
        live.extend(inst.reads().filter(|_| !inst.is_phi()).filter_map(index));
    }
}

fn index(access: &Access) -> Option<usize> {
    access.virtual_register().map(|number| number as usize)
}

//! Sees to it that each physical register which is read has a value: as a live-in, or from a placeholder.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::Text;
use crate::mir::analysis::{Flow, Supply, unsupplied_reads};
use crate::mir::edit::draft::Draft;
use crate::mir::{Access, BlockId, Function, Inst, InstId, Register};

/// What the function was valid without, though nothing of the same name supplied it.
#[derive(Default)]
struct Precedents<'f> {
    /// With the count of the supply at that place.
    reads: FxHashMap<(InstId, &'f str), usize>,
    /// The live-ins of the successors of a block.
    live_outs: FxHashSet<(BlockId, &'f str)>,
}

impl<'f> Precedents<'f> {
    fn of(function: &'f Function) -> Precedents<'f> {
        let (flow, mut precedents) = (Flow::of(function), Precedents::default());
        for block in &function.blocks {
            let (reads, supply) = unsupplied_reads(block);
            precedents
                .reads
                .extend(reads.into_iter().map(|(inst, register, count)| ((inst.id, register.as_str()), count)));
            let wanted = block.targets().filter_map(|target| flow.block(target)).flat_map(|next| next.live_registers());
            precedents
                .live_outs
                .extend(wanted.filter(|register| !supply.has(register)).map(|register| (block.id, register)));
        }
        precedents
    }
}

pub(super) fn mend(draft: &mut Draft) {
    let precedents = Precedents::of(draft.original);
    while drop_unsupplied_live_ins(draft, &precedents) {}
    (0..draft.function.blocks.len()).for_each(|position| supply_reads(draft, position, &precedents));
    drop_unread_placeholders(draft);
}

/// Tells whether there were any. The successors of their blocks may then have more.
fn drop_unsupplied_live_ins(draft: &mut Draft, precedents: &Precedents) -> bool {
    let flow = Flow::of(&draft.function);
    let takers = |position: usize| {
        let targets = flow.branch_targets(&draft.function.blocks[position]).into_iter();
        targets.filter_map(|target| flow.position(target)).collect::<Vec<usize>>()
    };
    let (takers, mut has_dropped) = ((0..draft.function.blocks.len()).map(takers).collect::<Vec<_>>(), false);
    let blocks = &mut draft.function.blocks;
    for (position, takers) in takers.into_iter().enumerate() {
        if takers.iter().all(|taker| blocks[*taker].live_ins.is_empty()) {
            continue;
        }
        let (id, supply) = (blocks[position].id, unsupplied_reads(&blocks[position]).1);
        for taker in takers {
            blocks[taker].live_ins.retain(|live_in| {
                let register = live_in.split(':').next().unwrap_or(live_in);
                let stays = supply.has(register) || precedents.live_outs.contains(&(id, register));
                has_dropped |= !stays;
                stays
            });
        }
    }
    has_dropped
}

fn supply_reads(draft: &mut Draft, position: usize, precedents: &Precedents) {
    let (lore, block) = (draft.lore, &mut draft.function.blocks[position]);
    let (mut supply, mut done) = (Supply::at_start(block), Vec::<Inst>::new());
    for mut inst in std::mem::take(&mut block.insts) {
        for register in supply.lacks(&inst).into_iter().cloned().collect::<Vec<Text>>() {
            let precedent = precedents.reads.get(&(inst.id, register.as_str()));
            if supply.has(&register)
                || lore.reserved.contains(&register)
                || precedent.is_some_and(|count| supply.count >= *count)
            {
                continue;
            }
            let is_it = |access: &Access| access.physical_register() == Some(&register);
            if inst.members.is_empty()
                && inst.reads().filter(|read| is_it(read)).all(|read| lore.is_optional(&inst, read))
            {
                inst.operands.retain(|operand| !operand.access().is_some_and(|access| is_it(access) && access.reads()));
                continue;
            }
            // Before allocation, llc allows live-ins only at the entry.
            if position == 0 && !done.iter().any(|earlier| earlier.has_register_mask() || earlier.accesses().any(is_it))
            {
                draft.function.blocks[0].live_ins.push(register.clone());
            } else {
                let at = done.iter().position(|earlier| earlier.is_branch).unwrap_or(done.len());
                done.insert(at, draft.placeholder(Register::Physical(register.clone())));
            }
            supply.add(&register);
        }
        supply.step(&inst);
        done.push(inst);
    }
    draft.function.blocks[position].insts = done;
}

/// Removes the placeholders for registers that an edit has left unread.
fn drop_unread_placeholders(draft: &mut Draft) {
    let (before, now) = (unread_placeholders(draft.original), unread_placeholders(&draft.function));
    draft.remove_everywhere(|inst| now.contains(&inst.id) && !before.contains(&inst.id));
}

fn unread_placeholders(function: &Function) -> FxHashSet<InstId> {
    let (flow, mut unread) = (Flow::of(function), FxHashSet::default());
    for block in function.blocks.iter().filter(|block| block.insts.iter().any(Inst::is_placeholder)) {
        let nexts = block.targets().filter_map(|target| flow.block(target));
        let mut live: FxHashSet<&str> = nexts.flat_map(|next| next.live_registers()).collect();
        for inst in block.insts.iter().rev() {
            for register in inst.writes().filter_map(Access::physical_register) {
                let is_read = live.remove(register.as_str());
                unread.extend((inst.is_placeholder() && !is_read).then_some(inst.id));
            }
            live.extend(inst.reads().filter_map(Access::physical_register).map(Text::as_str));
        }
    }
    unread
}

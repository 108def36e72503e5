//! Sees to it that each virtual register is defined on every way to its uses, and is not marked as ending too soon.

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashSet;

use crate::mir::analysis::Liveness;
use crate::mir::edit::draft::Draft;
use crate::mir::{Access, Flag, Function, Inst, Register};

pub(super) fn mend(draft: &mut Draft) {
    if draft.function.registers.is_empty() || draft.function.blocks.is_empty() {
        return;
    }
    drop_needless_spares(draft);
    let liveness = Liveness::of(&draft.function, |_| true);
    let was_read = read_registers(draft.original);
    for (block, mut live) in draft.function.blocks.iter_mut().zip(liveness.at_end) {
        let mut kept = Vec::with_capacity(block.insts.len());
        while let Some(mut inst) = block.insts.pop() {
            let result = inst.results.first().and_then(Access::virtual_register).filter(|_| inst.is_placeholder());
            if result.is_none_or(|result| {
                live[result as usize] || !was_read.contains(&result) && !draft.spares.contains(&inst.id)
            }) {
                mend_flags(&mut inst, &live);
                Liveness::step_back(&mut live, &inst);
                kept.push(inst);
            }
        }
        block.insts.extend(kept.into_iter().rev());
    }
    // What is live at the entry has no definition on some way.
    let placeholders: Vec<Inst> =
        liveness.at_start[0].ones().map(|number| draft.placeholder(Register::Virtual(number as u32))).collect();
    draft.function.blocks[0].insts.splice(0..0, placeholders);

    let written: FxHashSet<u32> =
        draft.function.insts().flat_map(Inst::writes).filter_map(Access::virtual_register).collect();
    let is_unwritten = |access: &Access| access.virtual_register().is_some_and(|number| !written.contains(&number));
    draft.remove_everywhere(|inst| inst.is_debug() && inst.accesses().any(is_unwritten));
}

fn read_registers(function: &Function) -> FxHashSet<u32> {
    function.insts().flat_map(Inst::reads).filter_map(Access::virtual_register).collect()
}

/// Once SSA form is left, other definitions of a register may be enough.
fn drop_needless_spares(draft: &mut Draft) {
    let spares = &draft.spares;
    if !spares.is_empty() {
        let lacking = Liveness::of(&draft.function, |inst| !spares.contains(&inst.id)).at_start.swap_remove(0);
        let is_needed =
            |spare: &Inst| spare.writes().filter_map(Access::virtual_register).any(|it| lacking[it as usize]);
        for block in &mut draft.function.blocks {
            block.insts.retain(|inst| !spares.contains(&inst.id) || is_needed(inst));
        }
    }
}

/// `live` are the registers that are read after `inst`.
fn mend_flags(inst: &mut Inst, live: &FixedBitSet) {
    let written: Vec<u32> =
        inst.writes().filter(|access| !access.reads()).filter_map(Access::virtual_register).collect();
    inst.change_accesses(&mut |access| {
        if let Some(number) = access.virtual_register().filter(|number| live[*number as usize]) {
            access.set(Flag::Dead, false);
            access.set(Flag::Killed, access.has(Flag::Killed) && written.contains(&number));
        }
    });
}

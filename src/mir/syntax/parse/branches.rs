//! Works out what only the target knows for sure: which instructions are branches, and which blocks fall through.

use rustc_hash::FxHashSet;

use crate::mir::{Block, BlockId, Function, Id, Inst, Kind};

pub(super) fn infer(function: &mut Function) -> Result<(), String> {
    let ids: Vec<BlockId> = function.blocks.iter().map(|block| block.id).collect();
    let pads: FxHashSet<BlockId> =
        function.blocks.iter().filter(|block| block.is_pad()).map(|block| block.id).collect();
    for (position, block) in function.blocks.iter_mut().enumerate() {
        let next = ids.get(position + 1).copied().filter(|next| !pads.contains(next));
        infer_for(block, next, &pads);
    }
    let mut known = FxHashSet::default();
    if let Some(BlockId(number)) = ids.iter().find(|id| !known.insert(**id)) {
        return Err(format!("this function has bb.{number} twice"));
    }
    let missing = function.blocks.iter().flat_map(Block::targets).find(|target| !known.contains(target));
    missing.map_or(Ok(()), |BlockId(number)| Err(format!("this function has no bb.{number}")))
}

fn infer_for(block: &mut Block, next: Option<BlockId>, pads: &FxHashSet<BlockId>) {
    let last = block.insts.iter().rfind(|inst| !inst.is_debug());
    let stops = last.is_some_and(|last| last.is_jump() || last.is_return());
    if !block.states_successors {
        block.fallthrough = next.filter(|_| !stops);
        block.successors = block.implied_successors();
    }
    let targets: Vec<BlockId> = block.targets().filter(|target| !pads.contains(target)).collect();
    if targets.is_empty() {
        return;
    }
    let decides = |inst: &Inst| {
        let names_table = inst.references().any(|Id(kind, _)| kind == Kind::JumpTable);
        // AMDGPU has copies of some opcodes for use among the terminators.
        !inst.is_phi() && inst.blocks().any(|named| targets.contains(&named))
            || names_table && targets.len() > 1
            || inst.opcode.ends_with("_term")
    };
    let end = block.insts.iter().rposition(|inst| !decides(inst) && !inst.is_debug()).map_or(0, |last| last + 1);
    let mut first = (end..block.insts.len()).find(|&at| decides(&block.insts[at]));

    let named: Vec<BlockId> = block.insts[end..].iter().flat_map(Inst::blocks).collect();
    let unnamed: Vec<BlockId> = targets.iter().copied().filter(|target| !named.contains(target)).collect();
    // A conditional branch may name the very block that it falls into.
    let rest = if unnamed.is_empty() { &targets } else { &unnamed };
    block.fallthrough =
        next.filter(|next| !stops && *rest == [*next] && named.len() < 2 || !stops && unnamed == [*next]);
    if block.fallthrough.is_none() && first.is_none() {
        // It goes where no operand says, so it ends in an indirect branch.
        first = end.checked_sub(1);
    }
    block.insts.iter_mut().skip(first.unwrap_or(usize::MAX)).for_each(|inst| inst.is_branch = true);
}

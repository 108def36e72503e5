//! Applies the edits inside one function.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::draft::Pending;
use super::removal::Removals;
use super::{BodyEdit, Draft, inline, signature};
use crate::ir::analysis::{Index, Place};
use crate::ir::{Block, Function, GlobalId, Inst, Local, Op, Operand, Table, Value};

pub(super) fn apply<'e>(draft: &mut Draft, edits: impl Iterator<Item = (GlobalId, &'e BodyEdit)>) {
    let mut by_function: Table<GlobalId, Vec<&BodyEdit>> = Table::default();
    edits.for_each(|(id, edit)| by_function.entry(id).or_default().push(edit));
    for (id, edits) in by_function {
        let pending = draft.pending.entry(id).or_default();
        let Some(global) = draft.module.globals.get_mut(&id) else { continue };
        let removals = Removals::begin(global, &edits, pending);
        let global = Arc::make_mut(global);
        for edit in &edits {
            signature::apply(global, edit, pending);
        }
        let Some(function) = global.function_mut().filter(|function| function.is_definition()) else { continue };
        rewrite(function, &edits);
        set_operands(function, &edits, pending);
        remove_cases(function, &edits);
        for edit in &edits {
            match edit {
                BodyEdit::Move { inst, before } => drop(move_before(function, *inst, *before)),
                BodyEdit::Inline { call } => drop(inline::inline(draft.original, function, *call, pending)),
                BodyEdit::RemoveUseListOrders => function.use_list_orders.clear(),
                _ => {}
            }
        }
        removals.inspect(|removals| removals.finish(function, pending));
    }
}

fn rewrite(function: &mut Function, edits: &[&BodyEdit]) {
    let mut rewrites: FxHashMap<Local, &[Inst]> = FxHashMap::default();
    for edit in edits {
        if let BodyEdit::Rewrite { inst, with } = edit {
            rewrites.entry(*inst).or_insert(with);
        }
    }
    let numbered = rewrites.values().copied().flatten().filter(|new| new.id != Local::NEW);
    function.id_limit = numbered.fold(function.id_limit, |limit, new| limit.max(new.id.0 + 1));
    for block in 0..function.blocks.len() {
        if !function.blocks[block].insts.iter().any(|inst| rewrites.contains_key(&inst.id)) {
            continue;
        }
        let mut insts = Vec::new();
        for old in std::mem::take(&mut function.blocks[block].insts) {
            match rewrites.get(&old.id) {
                Some(with) => insts.extend(
                    with.iter().cloned().map(|new| if new.id == Local::NEW { function.adopt(new) } else { new }),
                ),
                None => insts.push(old),
            }
            if insts.last().is_some_and(Inst::is_terminator) {
                break;
            }
        }
        function.blocks[block].insts = insts;
    }
}

/// An operand that is to change names a local that does not exist, and repair finds its stand-in like any other.
fn set_operands(function: &mut Function, edits: &[&BodyEdit], pending: &mut Pending) {
    let index = Index::of(function);
    let mut done = FxHashSet::default();
    for edit in edits {
        match edit {
            BodyEdit::SetOperand { inst, position, stand_in } if done.insert((inst, position)) => {
                let hole = function.fresh_id();
                pending.stand_ins.insert(hole, stand_in.clone());
                let Some(inst) = index.inst_mut(function, *inst).filter(|inst| *position < inst.operands.len()) else {
                    continue;
                };
                // A phi has to take the same value along every edge from one block.
                let source = inst.operands.get(position + 1).and_then(Operand::block).filter(|_| inst.op == Op::Phi);
                for at in 0..inst.operands.len() {
                    if at == *position
                        || source.is_some() && inst.operands.get(at + 1).and_then(Operand::block) == source
                    {
                        inst.operands[at].value = Value::Local(hole);
                    }
                }
            }
            _ => {}
        }
    }
}

fn remove_cases(function: &mut Function, edits: &[&BodyEdit]) {
    let mut removed: FxHashMap<Local, FxHashSet<&Operand>> = FxHashMap::default();
    for edit in edits {
        if let BodyEdit::RemoveCase { inst, case } = edit {
            removed.entry(*inst).or_default().insert(case);
        }
    }
    for terminator in function.blocks.iter_mut().map(Block::terminator_mut) {
        if let Some(removed) = removed.get(&terminator.id) {
            terminator.suffix.retain(|word| word.key() != "!prof");
            let kept: Vec<Operand> =
                terminator.cases().filter(|case| !removed.contains(&case[0])).flatten().cloned().collect();
            terminator.operands.splice(terminator.case_width().unwrap_or(terminator.operands.len()).., kept);
        }
    }
}

fn move_before(function: &mut Function, inst: Local, before: Local) -> Option<()> {
    let index = Index::of(function);
    let (Place::Inst { block, position }, target) = (index.place(inst)?, index.block(before)?) else { return None };
    let moved = function.blocks[block].insts.remove(position);
    let insts = &mut function.blocks[target].insts;
    insts.insert(insts.iter().position(|other| other.id == before).unwrap_or(0), moved);
    Some(())
}

//! What the passes for a whole program share. These run only where an interpreter judges the candidates.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::analysis::{At, DependencyGraph, Entity, users};
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::interpret::{self, Trace, entry_point};
use crate::ir::{GlobalId, Inst, Local, Module, Op, Table, Type, Value};

/// The edits that `propose` makes of one run of `module`.
pub fn from_trace(module: &Module, propose: impl FnOnce(&Trace) -> Vec<Edit>) -> Vec<Edit> {
    interpret::trace(module).map_or_else(Vec::new, propose)
}

/// One edit for all those of each function. A bug is in one, and the others can lose all that they are offered.
pub fn by_function(edits: Vec<Edit>) -> Vec<Edit> {
    let mut groups: Table<GlobalId, Vec<Edit>> = Table::default();
    for edit in edits {
        if let Edit::Body(id, _) = edit {
            groups.entry(id).or_default().push(edit);
        }
    }
    groups.sort_by_key(|_, group| std::cmp::Reverse(group.len()));
    groups.into_values().map(Edit::All).collect()
}

/// The globals that `main` cannot reach.
pub fn unreachable_globals(module: &Module) -> FxHashSet<GlobalId> {
    let Some(main) = entry_point(module) else { return FxHashSet::default() };
    let live = DependencyGraph::from_roots(module, [Entity::Global(main)]);
    module.globals.keys().copied().filter(|id| !live.contains(Entity::Global(*id))).collect()
}

/// Removes `inst`, with the value that it always had in its place, or else zero.
pub fn remove_as_seen(module: &Module, trace: &Trace, function: GlobalId, inst: &Inst) -> Edit {
    let seen = trace.constant(module, At { function, local: inst.id }, &inst.ty).filter(|_| inst.ty != Type::Void);
    Edit::Body(function, BodyEdit::remove(inst.id, seen.map_or(StandIn::Zero, StandIn::Value)))
}

/// The instructions of a function that nothing which matters depends on. What `matters` is up to the caller, but that
/// a terminator does.
pub fn needless(module: &Module, id: GlobalId, matters: impl Fn(&Inst) -> bool) -> Vec<&Inst> {
    let Some(function) = module.function(id) else { return Vec::new() };
    let by_id: FxHashMap<Local, &Inst> = function.insts().map(|inst| (inst.id, inst)).collect();
    let mut pending: Vec<Local> =
        function.insts().filter(|inst| inst.is_terminator() || matters(inst)).map(|inst| inst.id).collect();
    let mut needed: FxHashSet<Local> = pending.iter().copied().collect();
    while let Some(local) = pending.pop() {
        pending
            .extend(by_id.get(&local).into_iter().flat_map(|inst| inst.inputs()).filter(|input| needed.insert(*input)));
    }
    function.insts().filter(|inst| !needed.contains(&inst.id)).collect()
}

/// Whether `inst` only computes its result.
pub fn is_pure(inst: &Inst) -> bool {
    !matches!(inst.op, Op::Store | Op::Call(_) | Op::CmpXchg | Op::AtomicRmw(_) | Op::Verbatim(_))
        && !inst.is_terminator()
        && !inst.is_pad()
}

/// The instructions whose results are used, each with the constant that it always gave.
pub fn constants<'m>(module: &'m Module, trace: &Trace) -> Vec<(At, &'m Inst, Value)> {
    let mut found = Vec::new();
    for (id, function) in module.definitions().filter(|(id, _)| trace.has_run(*id)) {
        let users = users(function);
        for inst in function.insts().rev().filter(|inst| users.contains_key(&inst.id)) {
            let at = At { function: id, local: inst.id };
            found.extend(trace.constant(module, at, &inst.ty).map(|value| (at, inst, value)));
        }
    }
    found
}

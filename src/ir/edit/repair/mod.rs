//! The one routine that makes an edited module valid again.

mod blocks;
mod calls;
mod jumps;
mod references;
mod stand_ins;
mod sweep;
mod values;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::draft::Pending;
use super::{Additions, Draft};
use crate::ir::analysis::users;
use crate::ir::{Function, GlobalId, GlobalKind, Local, Module, Op, Type, Value};
use calls::{Passed, Shapes};
use stand_ins::Supplier;

/// `None` if a token has lost its definition, since nothing can stand in for one.
pub(super) fn repair(mut draft: Draft) -> Option<Module> {
    let shapes = Shapes::of(draft.original, changed(&draft));
    let mut passed = Passed::default();
    shapes.mend_calls(&mut draft.module, &passed);

    // Stand-ins add parameters, so the calls have to follow once more.
    let changed = changed(&draft);
    let shapes = Shapes::of(&draft.module, changed.iter().copied());
    for id in changed {
        let pending = draft.pending.swap_remove(&id).unwrap_or_default();
        let before = draft.original.function(id);
        let wished = before.and_then(|before| repair_body(&mut draft.module, id, before, pending, draft.additions));
        passed.extend(wished.map(|wished| (id, wished)));
        let tokens = |module: &Module| {
            module.function(id).map(|function| function.params.iter().filter(|param| param.ty == Type::Token).count())
        };
        if tokens(&draft.module) > tokens(draft.original).or(Some(0)) {
            return None;
        }
    }
    shapes.mend_calls(&mut draft.module, &passed);

    references::mend(&mut draft.module, draft.original);
    sweep::sweep(&mut draft);
    Some(draft.module)
}

/// The globals that are no longer shared with the original.
fn changed(draft: &Draft) -> Vec<GlobalId> {
    let shared =
        |id: &GlobalId| draft.original.globals.get(id).is_some_and(|old| Arc::ptr_eq(old, &draft.module.globals[id]));
    draft.module.globals.keys().filter(|id| !shared(id)).copied().collect()
}

fn repair_body(
    module: &mut Module,
    id: GlobalId,
    before: &Function,
    mut pending: Pending,
    additions: Additions,
) -> Option<FxHashMap<Local, Value>> {
    let supplier = Supplier::new(module, id, additions).filter(|_| before.is_definition())?;
    let slot = module.function_mut(id).filter(|function| function.is_definition())?;
    let mut function = std::mem::replace(slot, Function::declaration(&slot.signature()));

    values::remove_orphans(module, &mut function, &pending);
    blocks::mend(&mut function, before);
    if !pending.needless_jumps.is_empty() {
        jumps::bypass(&mut function, &pending);
        blocks::mend(&mut function, before);
        jumps::merge(&mut function, &mut pending);
    }
    let wished = values::mend(module, &mut function, before, &pending, supplier);
    drop_stale_use_list_orders(&mut function);

    module.global_mut(id)?.kind = GlobalKind::Function(function);
    Some(wished)
}

/// An order can stay for as long as its value has as many uses.
fn drop_stale_use_list_orders(function: &mut Function) {
    let mut orders = std::mem::take(&mut function.use_list_orders);
    if !orders.is_empty() {
        let users = users(function);
        orders.retain(|directive| {
            let uses = directive.inputs().next().and_then(|value| users.get(&value)).map_or(0, Vec::len);
            matches!(&directive.op, Op::UseListOrder(order) if order.len() == uses)
        });
    }
    function.use_list_orders = orders;
}

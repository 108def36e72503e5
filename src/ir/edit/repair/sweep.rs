//! Removes what nothing refers to any more.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::ir::analysis::{DependencyGraph, Entity};
use crate::ir::edit::Draft;
use crate::ir::{Global, GlobalId, Metadata, Modifier, Part, PartMut};

pub(super) fn sweep(draft: &mut Draft) {
    let loosened = loosened(draft);
    let is_swept = |id: &GlobalId| draft.module.globals[id].is_declaration() && !draft.keeps_declarations;
    let expendable: FxHashSet<GlobalId> =
        loosened.iter().copied().filter(is_swept).chain(draft.doomed.iter().copied()).collect();
    let module = &mut draft.module;
    let roots = module.globals.keys().filter(|id| !expendable.contains(id)).map(|id| Entity::Global(*id));
    let live = DependencyGraph::from_roots(module, roots.chain([Entity::Loose]));
    let count = module.globals.len();
    module.globals.retain(|id, _| live.contains(Entity::Global(*id)));
    module.types.retain(|id, _| live.contains(Entity::Type(*id)));
    module.comdats.retain(|id, _| live.contains(Entity::Comdat(*id)));
    module.groups.retain(|id, _| live.contains(Entity::Group(*id)));
    module.nodes.retain(|id, _| live.contains(Entity::Node(*id)));
    // The compiler would discard a local definition that has lost its last user.
    for id in loosened.into_iter().filter(|id| !live.is_needed(*id)) {
        module.global_mut(id).into_iter().for_each(|global| global.prefix.retain(|word| !word.is_linkage()));
    }
    if module.globals.len() == count {
        return;
    }

    // Metadata forgets a global that is gone, as it does in LLVM.
    let dangles = |metadata: &Metadata| {
        let mut dangles = false;
        if let Metadata::Value(operand) = metadata {
            operand.walk(&mut |part| Entity::named_by(part, &mut |entity| dangles |= !live.contains(entity)));
        }
        dangles
    };
    module.update(
        |part| matches!(part, Part::Metadata(metadata) if dangles(metadata)),
        |part| match part {
            PartMut::Metadata(metadata) if dangles(metadata) => *metadata = Metadata::Null,
            _ => {}
        },
    );
}

/// The globals that may have lost their last user, and for which that matters.
fn loosened(draft: &Draft) -> FxHashSet<GlobalId> {
    let globals = &draft.module.globals;
    let is_local = |global: &Global| global.prefix.iter().any(Modifier::is_linkage) && global.reserved_name().is_none();
    let at_stake = globals
        .iter()
        .filter(|(id, global)| !draft.doomed.contains(id) && (global.is_declaration() || is_local(global)));
    let at_stake: FxHashSet<GlobalId> = at_stake.map(|(id, _)| *id).collect();
    let mut loosened = FxHashSet::default();
    for (_, old) in
        draft.original.globals.iter().filter(|(id, old)| !at_stake.is_empty() && !Arc::ptr_eq(old, &globals[*id]))
    {
        old.walk(&mut |part| {
            if let Part::Operand(operand) = part {
                loosened.extend(operand.value.global().filter(|id| at_stake.contains(id)));
            }
        });
    }
    loosened
}

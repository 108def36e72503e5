//! Removes the fields that describe what an edit has removed: registers, stack objects, constants and jump tables.

use rustc_hash::FxHashSet;

use crate::mir::edit::draft::Draft;
use crate::mir::{Field, Function, Id, Inst, Kind, Piece};

/// These go by the positions of instructions.
const POSITIONAL: [&str; 2] = ["callSites", "calledGlobals"];

fn named(function: &Function) -> FxHashSet<Id> {
    function.insts().flat_map(Inst::references).collect()
}

fn defined(function: &Function) -> FxHashSet<Id> {
    let mut ids = FxHashSet::default();
    Field::walk(&function.fields, &mut |field| ids.extend(field.defines()));
    ids
}

pub(super) fn sweep(draft: &mut Draft) {
    let (before, now) = (named(draft.original), named(&draft.function));
    let layout = |function: &Function| {
        function.blocks.iter().map(|block| block.insts.iter().map(|inst| inst.id).collect()).collect::<Vec<Vec<_>>>()
    };
    let has_moved = layout(draft.original) != layout(&draft.function);
    Field::remove(&mut draft.function.fields, &|field| {
        field.defines().is_some_and(|id| before.contains(&id) && !now.contains(&id))
            || has_moved && POSITIONAL.contains(&&*field.key)
    });

    let defined = defined(&draft.function);
    let is_gone = |piece: &Piece| match piece {
        Piece::Reference(Id(Kind::Block, _)) => false,
        Piece::Reference(id) => !defined.contains(id) && !now.contains(id),
        _ => false,
    };
    Field::remove(&mut draft.function.fields, &|field| field.scalar().is_some_and(|it| it.0.iter().any(is_gone)));
}

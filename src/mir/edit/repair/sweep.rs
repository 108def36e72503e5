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
    let halves = halves_of_debug_info(&draft.function);
    Field::remove(&mut draft.function.fields, &|field| {
        halves.contains(&field.id) || field.scalar().is_some_and(|phrase| phrase.0.iter().any(is_gone))
    });
}

/// A stack object has a variable, an expression and a location, or none of them.
fn halves_of_debug_info(function: &Function) -> FxHashSet<u32> {
    let mut halves = FxHashSet::default();
    Field::walk(&function.fields, &mut |item| {
        let is_part = |it: &&Field| it.key.starts_with("debug-info-") && it.scalar().is_some_and(|it| !it.0.is_empty());
        let parts: Vec<u32> = item.children().iter().filter(is_part).map(|part| part.id).collect();
        halves.extend(parts.iter().filter(|_| parts.len() < 3));
    });
    halves
}

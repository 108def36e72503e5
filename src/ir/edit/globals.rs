//! Edits of whole globals and of initializers.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Draft;
use crate::ir::{Global, GlobalId, GlobalKind, Operand, Part, PartMut, Value};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum GlobalEdit {
    /// Removes it, or leaves a declaration if it is still in use.
    Remove,
    /// Leaves a declaration, and keeps the declarations that the definition used.
    Declare,
    /// Makes its users use another global, and removes it.
    ReplaceWith(GlobalId),
    /// Gives a variable another initializer, and the type of that.
    Initialize(Operand),
    /// Replaces the part of the initializer that a path of element positions leads to.
    SetElement(Vec<usize>, Value),
}

pub(super) fn apply<'e>(draft: &mut Draft, edits: impl Iterator<Item = (GlobalId, &'e GlobalEdit)>) {
    let (mut replacements, mut initialized) = (FxHashMap::default(), FxHashSet::default());
    for (id, edit) in edits {
        match edit {
            GlobalEdit::Remove => draft.doomed.extend([id]),
            GlobalEdit::Declare => draft.keeps_declarations = true,
            GlobalEdit::ReplaceWith(other) => {
                replacements.entry(id).or_insert(*other);
                draft.doomed.insert(id);
            }
            GlobalEdit::Initialize(_) if !initialized.insert(id) => continue,
            GlobalEdit::Initialize(_) | GlobalEdit::SetElement(..) => {
                draft.module.global_mut(id).and_then(|global| edit_initializer(global, edit));
                continue;
            }
        }
        if let Some(global) = draft.module.globals.get_mut(&id) {
            *global = declaration_of(global).into();
        }
    }
    if !replacements.is_empty() {
        draft.module.update(
            |part| matches!(part, Part::Operand(Operand { value: Value::Global(id), .. }) if replacements.contains_key(id)),
            |part| {
                if let PartMut::Operand(Operand { value: Value::Global(id), .. }) = part {
                    *id = *replacements.get(id).unwrap_or(id);
                }
            },
        );
    }
}

fn edit_initializer(global: &mut Global, edit: &GlobalEdit) -> Option<()> {
    let GlobalKind::Variable { ty, initializer: Some(initializer) } = &mut global.kind else { return None };
    match edit {
        GlobalEdit::Initialize(new) => (*ty, *initializer) = (new.ty.clone(), new.clone()),
        GlobalEdit::SetElement(path, value) => {
            let element = path.iter().try_fold(initializer, |outer, &position| match &mut outer.value {
                Value::Aggregate(_, elements) => elements.get_mut(position),
                _ => None,
            })?;
            element.value = value.clone();
        }
        _ => {}
    }
    Some(())
}

/// `global` without its definition, and without all that only a definition may have.
pub(super) fn declaration_of(global: &Global) -> Global {
    let (mut prefix, mut suffix) = (global.prefix.clone(), global.suffix.clone());
    let kind = match &global.kind {
        _ if global.is_declaration() => return global.clone(),
        GlobalKind::Function(function) => GlobalKind::Function(function.header()),
        GlobalKind::Variable { ty, .. } => GlobalKind::Variable { ty: ty.clone(), initializer: None },
        GlobalKind::Alias { ty, target, .. } => {
            let space = target.ty.address_space().unwrap_or(0);
            return Global { name: global.name.clone(), ..Global::declaration(ty, space) };
        }
        GlobalKind::Verbatim(_) | GlobalKind::Undeclared => GlobalKind::Undeclared,
    };
    prefix.retain(|word| !word.is_linkage() && word.key() != "dllexport");
    suffix.retain(|word| {
        !word.is_attachment() && !matches!(word.key(), "comdat" | "personality" | "prefix" | "prologue")
    });
    Global { name: global.name.clone(), prefix, kind, suffix }
}

//! Edits of the lines that belong to the module as a whole.

use crate::ir::{Directive, Inst, Module, Text};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum HeaderEdit {
    Remove(Directive),
    Replace {
        old: Directive,
        new: Directive,
    },
    RemoveLayoutComponent(Text),
    /// Removes a top-level entity that the parser does not understand.
    RemoveUnknown(Box<Inst>),
}

pub(super) fn apply(module: &mut Module, edit: &HeaderEdit) {
    match edit {
        HeaderEdit::Remove(old) => module.header.retain(|directive| directive != old),
        HeaderEdit::Replace { old, new } => {
            module
                .header
                .iter_mut()
                .filter(|directive| *directive == old)
                .for_each(|directive| *directive = new.clone());
        }
        HeaderEdit::RemoveLayoutComponent(component) => {
            let kept = module.layout_components().filter(|other| other != component).collect::<Vec<_>>().join("-");
            module.header.retain_mut(|directive| {
                let Directive::DataLayout(layout) = directive else { return true };
                *layout = format!("\"{kept}\"").into();
                !kept.is_empty()
            });
        }
        HeaderEdit::RemoveUnknown(old) => module.unknown.retain(|entity| *entity != **old),
    }
}

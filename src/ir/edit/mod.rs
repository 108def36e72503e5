//! Edits, and how a set of them makes a new module.
//!
//! An edit names things by id, so it means the same after other edits. It does only what it says, and may leave the
//! module broken: one repair routine then restores validity for all of them.

mod body;
mod body_edit;
mod draft;
mod globals;
mod header;
mod inline;
mod metadata;
mod modifiers;
mod names;
mod prune;
mod removal;
mod repair;
mod retype;
mod signature;

pub use body_edit::{BodyEdit, StandIn};
pub use draft::Additions;
pub use globals::GlobalEdit;
pub use header::HeaderEdit;
pub use metadata::{MetadataEdit, Owner};
pub use modifiers::{ModifierEdit, Site};
pub use names::Named;
pub use retype::Retype;

use rustc_hash::FxHashSet;

use crate::ir::analysis::{At, Entity};
use crate::ir::prose::Prose;
use crate::ir::{Global, GlobalId, Module, Name, Table, Text, Type};
use draft::Draft;

/// One change to a module. A pass may list one for each instruction, so what is large in it is boxed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Edit {
    /// Several that make sense only together.
    All(Vec<Edit>),
    /// Adds a declaration, which the edits that go with it name by the module's `id_limit`.
    Declare {
        name: Name,
        ty: Type,
        space: u32,
    },
    /// Replaces a piece of text wherever it stands.
    Reword {
        prose: Prose,
        old: Text,
        new: Text,
    },
    Modifier(Site, ModifierEdit),
    /// Gives up a name for a tidy one.
    Rename(Named),
    Header(HeaderEdit),
    Metadata(MetadataEdit),
    Body(GlobalId, BodyEdit),
    Global(GlobalId, GlobalEdit),
    Retype(Retype),
}

impl Edit {
    /// Several changes to one function that make sense only together.
    pub fn in_body(function: GlobalId, changes: impl IntoIterator<Item = BodyEdit>) -> Edit {
        Edit::All(changes.into_iter().map(|change| Edit::Body(function, change)).collect())
    }

    /// The global or instruction that this edit removes.
    pub fn removes(&self) -> Option<Entity> {
        match *self {
            Edit::Global(id, GlobalEdit::Remove) => Some(Entity::Global(id)),
            Edit::Body(function, BodyEdit::Remove { inst, .. }) => Some(Entity::Local(At { function, local: inst })),
            _ => None,
        }
    }

    fn flatten<'e>(&'e self, into: &mut Vec<&'e Edit>) {
        match self {
            Edit::All(edits) => edits.iter().for_each(|edit| edit.flatten(into)),
            edit => into.push(edit),
        }
    }
}

/// `module` with `edits` made and then repaired, or `None` if they cannot make valid IR.
///
/// The kinds of edit apply in the order of [`Edit`]'s variants. An edit whose subject is gone, or was already changed
/// in the same way, is skipped.
pub fn apply<'e>(module: &Module, edits: impl IntoIterator<Item = &'e Edit>) -> Option<Module> {
    apply_with(module, edits, Additions::Allowed)
}

/// The same, with a say in what repair may add.
pub fn apply_with<'e>(
    module: &Module,
    edits: impl IntoIterator<Item = &'e Edit>,
    additions: Additions,
) -> Option<Module> {
    let mut flat = Vec::new();
    edits.into_iter().for_each(|edit| edit.flatten(&mut flat));
    /// The edits of one kind, as what they hold.
    macro_rules! each {
        ($pattern:pat => $held:expr) => {
            flat.iter().filter_map(|edit| if let $pattern = edit { Some($held) } else { None })
        };
    }
    let mut draft = Draft {
        original: module,
        module: module.clone(),
        pending: Table::default(),
        doomed: FxHashSet::default(),
        additions,
        keeps_declarations: false,
    };
    for (name, ty, space) in each!(Edit::Declare { name, ty, space } => (name.clone(), ty, *space)).take(1) {
        draft.module.add_global(Global { name, ..Global::declaration(ty, space) });
    }
    names::reword(&mut draft.module, each!(Edit::Reword { prose, old, new } => ((*prose, old), new)).rev().collect())?;
    modifiers::apply(&mut draft.module, each!(Edit::Modifier(site, edit) => (*site, edit)));
    names::apply(&mut draft.module, each!(Edit::Rename(named) => *named).collect());
    each!(Edit::Header(edit) => edit).for_each(|edit| header::apply(&mut draft.module, edit));
    metadata::apply(&mut draft.module, each!(Edit::Metadata(edit) => edit));
    body::apply(&mut draft, each!(Edit::Body(id, edit) => (*id, edit)));
    globals::apply(&mut draft, each!(Edit::Global(id, edit) => (*id, edit)));
    for retype in each!(Edit::Retype(retype) => retype) {
        retype.apply(&mut draft)?;
    }
    repair::repair(draft)
}

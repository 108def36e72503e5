//! Replaces the names of the input with short ones that the printer chooses, and its text with other text.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::analysis::At;
use crate::ir::prose::Prose;
use crate::ir::{ComdatId, GlobalId, Module, Name, Text, TypeId};

/// Something that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Named {
    Global(GlobalId),
    Type(TypeId),
    Comdat(ComdatId),
    Local(At),
}

pub(super) fn apply(module: &mut Module, renamed: FxHashSet<Named>) {
    let mut functions = FxHashSet::default();
    for named in &renamed {
        let name = match *named {
            Named::Global(id) => module.global_mut(id).map(|global| &mut global.name),
            Named::Type(id) => module.types.get_mut(&id).map(|def| &mut def.name),
            Named::Comdat(id) => module.comdats.get_mut(&id).map(|comdat| &mut comdat.name),
            Named::Local(at) => {
                functions.insert(at.function);
                None
            }
        };
        name.into_iter().for_each(|name| *name = Name::Tidy);
    }
    for id in functions {
        let Some(function) = module.function_mut(id) else { continue };
        let params = function.params.iter_mut().map(|param| (param.id, &mut param.name));
        let body = function.blocks.iter_mut().flat_map(|block| {
            block.insts.iter_mut().map(|inst| (inst.id, &mut inst.name)).chain([(block.id, &mut block.name)])
        });
        for (local, name) in params.chain(body) {
            if renamed.contains(&Named::Local(At { function: id, local })) {
                *name = Name::Tidy;
            }
        }
    }
}

/// `None` if a new name is one that something else has.
pub(super) fn reword(module: &mut Module, changes: FxHashMap<(Prose, &Text), &Text>) -> Option<()> {
    let (new_names, mut is_taken) = (FxHashSet::from_iter(changes.values().copied()), false);
    if !changes.is_empty() {
        module.visit_prose(&mut |prose, text| {
            is_taken |= prose == Prose::Name && new_names.contains(text);
            let new = changes.get(&(prose, &text.clone())).map(|&new| new.clone());
            new.into_iter().for_each(|new| *text = new);
        });
    }
    (!is_taken).then_some(())
}

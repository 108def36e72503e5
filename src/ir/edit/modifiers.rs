//! Edits of flags, attributes and attachments.

use rustc_hash::FxHashMap;

use crate::ir::analysis::{At, Index, Place};
use crate::ir::{GlobalId, GroupId, Modifier, Modifiers, Module, Text};

/// Where modifiers are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Site {
    Global(GlobalId),
    Param(At),
    Inst(At),
    /// One argument of a call.
    Argument(At, usize),
    Group(GroupId),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ModifierEdit {
    /// Adds one to the end of what is written before the type.
    Add(Box<Modifier>),
    Remove(Box<Modifier>),
    Replace {
        old: Box<Modifier>,
        new: Box<Modifier>,
    },
    /// Removes one item from the list in `"key"="a,b,c"`.
    RemoveItem {
        key: Text,
        item: Text,
    },
}

impl Site {
    /// Every modifier in `module`, with where it is.
    pub fn all(module: &Module) -> Vec<(Site, &Modifier)> {
        let mut lists: Vec<(Site, &[Modifier])> = Vec::new();
        for (&id, global) in &module.globals {
            lists.extend([(Site::Global(id), &*global.prefix), (Site::Global(id), &*global.suffix)]);
            let Some(function) = global.function() else { continue };
            let at = |local| At { function: id, local };
            lists.extend(function.params.iter().map(|param| (Site::Param(at(param.id)), &*param.attributes)));
            for inst in function.insts() {
                lists.extend([(Site::Inst(at(inst.id)), &*inst.prefix), (Site::Inst(at(inst.id)), &*inst.suffix)]);
                let arguments = inst.call().into_iter().flat_map(|call| &call.arguments).enumerate();
                lists.extend(arguments.map(|(position, list)| (Site::Argument(at(inst.id), position), &**list)));
            }
        }
        lists.extend(module.groups.iter().map(|(id, list)| (Site::Group(*id), &**list)));
        lists.into_iter().flat_map(|(site, list)| list.iter().map(move |modifier| (site, modifier))).collect()
    }

    fn lists<'m>(
        self,
        module: &'m mut Module,
        indexes: &mut FxHashMap<GlobalId, Index>,
    ) -> Option<Vec<&'m mut Modifiers>> {
        let at = match self {
            Site::Group(id) => return Some(vec![module.groups.get_mut(&id)?]),
            Site::Global(id) => {
                return module.global_mut(id).map(|global| vec![&mut global.prefix, &mut global.suffix]);
            }
            Site::Param(at) | Site::Inst(at) | Site::Argument(at, _) => at,
        };
        let function = module.function_mut(at.function)?;
        let index = indexes.entry(at.function).or_insert_with(|| Index::of(function));
        if let Place::Param(position) = index.place(at.local)? {
            return Some(vec![&mut function.params[position].attributes]);
        }
        let inst = index.inst_mut(function, at.local)?;
        Some(match self {
            Site::Argument(_, position) => vec![inst.call_mut()?.arguments.get_mut(position)?],
            _ => vec![&mut inst.prefix, &mut inst.suffix],
        })
    }
}

impl ModifierEdit {
    /// The items of `"key"="a,b,c"`.
    pub fn items(modifier: &Modifier) -> impl Iterator<Item = &str> {
        let value = match modifier {
            Modifier::Word(text) => text[modifier.key().len()..].trim_matches(['=', '"']),
            _ => "",
        };
        value.split_terminator(',')
    }
}

pub(super) fn apply<'e>(module: &mut Module, edits: impl Iterator<Item = (Site, &'e ModifierEdit)>) {
    let mut indexes = FxHashMap::default();
    for (site, edit) in edits {
        for (position, list) in site.lists(module, &mut indexes).unwrap_or_default().into_iter().enumerate() {
            match edit {
                ModifierEdit::Add(new) => list.extend((position == 0).then(|| Modifier::clone(new))),
                ModifierEdit::Remove(old) => list.retain(|modifier| *modifier != **old),
                ModifierEdit::Replace { old, new } => {
                    let (old, new) = (&**old, &**new);
                    list.iter_mut().filter(|modifier| *modifier == old).for_each(|modifier| *modifier = new.clone());
                }
                ModifierEdit::RemoveItem { key, item } => {
                    for modifier in list.iter_mut().filter(|modifier| modifier.key() == key) {
                        let kept: Vec<&str> = ModifierEdit::items(modifier).filter(|other| other != item).collect();
                        *modifier = Modifier::word(&format!("{key}=\"{}\"", kept.join(",")));
                    }
                }
            }
        }
    }
}

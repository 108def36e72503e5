//! Edits of metadata, and the stripping of debug info.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Field, GlobalId, Metadata, Modifier, Module, Node, NodeId, Part, PartMut, Text};

/// A node, numbered or named.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    Node(NodeId),
    Named(Text),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum MetadataEdit {
    /// Removes all debug info, or that of one function.
    StripDebugInfo(Option<GlobalId>),
    RemoveNamed(Text),
    /// Replaces the first field that equals `old`, or with `None` removes it.
    Field {
        owner: Owner,
        old: Box<Field>,
        new: Option<Metadata>,
    },
    /// Replaces all the fields.
    Fields(NodeId, Vec<Field>),
    /// Drops `distinct`.
    Unique(NodeId),
    /// Makes every reference to `old` name `new`.
    Redirect {
        old: NodeId,
        new: NodeId,
    },
}

/// The module flags that only debug info needs.
const DEBUG_FLAGS: [&str; 4] =
    ["!\"Debug Info Version\"", "!\"Dwarf Version\"", "!\"CodeView\"", "!\"debug-info-assignment-tracking\""];

pub(super) fn apply<'e>(module: &mut Module, edits: impl Iterator<Item = &'e MetadataEdit>) {
    let mut redirects = FxHashMap::default();
    for edit in edits {
        match edit {
            MetadataEdit::StripDebugInfo(None) => strip_module(module),
            MetadataEdit::StripDebugInfo(Some(id)) => strip_global(module, *id, &["!llvm.loop"]),
            MetadataEdit::RemoveNamed(name) => drop(module.named_metadata.shift_remove(name)),
            MetadataEdit::Unique(id) => {
                module.nodes.get_mut(id).into_iter().for_each(|node| Arc::make_mut(node).distinct = false)
            }
            MetadataEdit::Fields(id, fields) => {
                module.nodes.get_mut(id).into_iter().for_each(|node| Arc::make_mut(node).fields.clone_from(fields))
            }
            MetadataEdit::Redirect { old, new } => drop(redirects.entry(*old).or_insert(*new)),
            MetadataEdit::Field { owner, old, new } => {
                let node = match owner {
                    Owner::Node(id) => module.nodes.get_mut(id),
                    Owner::Named(name) => module.named_metadata.get_mut(name),
                };
                if let Some(Node { fields, .. }) = node.map(Arc::make_mut)
                    && let Some(position) = fields.iter().position(|field| field == &**old)
                {
                    match new {
                        Some(value) => fields[position].value = value.clone(),
                        None => drop(fields.remove(position)),
                    }
                }
            }
        }
    }
    if !redirects.is_empty() {
        module.update(
            |part| matches!(part, Part::Metadata(Metadata::Ref(id)) if redirects.contains_key(id)),
            |part| {
                if let PartMut::Metadata(Metadata::Ref(id)) = part {
                    let chain = std::iter::successors(Some(*id), |id| redirects.get(id).copied());
                    *id = chain.take(redirects.len() + 1).last().unwrap_or(*id);
                }
            },
        );
    }
}

fn strip_module(module: &mut Module) {
    for id in module.globals.keys().copied().collect::<Vec<_>>() {
        strip_global(module, id, &[]);
    }
    module.named_metadata.retain(|name, _| !name.starts_with("!llvm.dbg."));
    let is_flag = |field: &Field| matches!(&field.value, Metadata::String(key) if DEBUG_FLAGS.contains(&key.as_str()));
    let debug_nodes = module.nodes.iter().filter(|(_, node)| !node.is_tuple() || node.fields.iter().any(is_flag));
    let debug_nodes: FxHashSet<NodeId> = debug_nodes.map(|(id, _)| *id).collect();
    // Loop metadata holds locations.
    for node in module.nodes.values_mut().chain(module.named_metadata.values_mut()) {
        if node.is_tuple() && node.children().any(|child| debug_nodes.contains(&child)) {
            Arc::make_mut(node).fields.retain(|field| !field.value.node().is_some_and(|id| debug_nodes.contains(&id)));
        }
    }
    module.named_metadata.retain(|_, node| !node.fields.is_empty());
}

fn strip_global(module: &mut Module, id: GlobalId, other_attachments: &[&str]) {
    let debug_insts: FxHashSet<_> = (module.function(id).into_iter().flat_map(|function| function.insts()))
        .filter_map(|inst| module.is_debug(inst).then_some(inst.id))
        .collect();
    let Some(global) = module.global_mut(id) else { return };
    for block in global.function_mut().into_iter().flat_map(|function| &mut function.blocks) {
        block.insts.retain(|inst| !debug_insts.contains(&inst.id));
    }
    global.walk_mut(&mut |part| {
        if let PartMut::Modifiers(modifiers) = part {
            modifiers.retain(|modifier| !is_debug_attachment(modifier) && !other_attachments.contains(&modifier.key()));
        }
    });
}

pub(super) fn is_debug_attachment(modifier: &Modifier) -> bool {
    matches!(modifier.key(), "!dbg" | "!DIAssignID" | "!heapallocsite")
}

//! Removes named metadata and module flags, as whole lists or entry by entry.

use rustc_hash::FxHashSet;

use super::Pass;
use crate::ir::edit::{Edit, MetadataEdit, Owner};
use crate::ir::{Field, Metadata, Module, NodeId};

pub const PASS: Pass = Pass { name: "named-metadata", summary: "remove named metadata and module flags", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let has_debug_info = module.nodes.values().any(|node| !node.is_tuple());
    let is_version = |entry: &Field| {
        let flag = entry.value.node().and_then(|id| module.nodes.get(&id)?.fields.get(1));
        has_debug_info && flag.is_some_and(|key| key.value == Metadata::String("!\"Debug Info Version\"".into()))
    };
    let in_use: FxHashSet<NodeId> = module.nodes.values().flat_map(|node| node.children()).collect();
    let mut edits = Vec::new();
    for (name, list) in &module.named_metadata {
        let is_needed = |(position, entry): &(usize, &Field)| {
            let is_first = list.fields.iter().position(|other| other == *entry) == Some(*position);
            is_version(entry)
                || name == "!llvm.dbg.cu" && is_first && entry.value.node().is_some_and(|unit| in_use.contains(&unit))
        };
        let (needed, optional): (Vec<_>, Vec<_>) = list.fields.iter().enumerate().partition(is_needed);
        if needed.is_empty() {
            edits.push(MetadataEdit::RemoveNamed(name.clone()));
        }
        let remove = |(_, old): (usize, &Field)| MetadataEdit::Field {
            owner: Owner::Named(name.clone()),
            old: old.clone().into(),
            new: None,
        };
        edits.extend(optional.into_iter().filter(|_| list.fields.len() > 1).map(remove));
    }
    edits.into_iter().map(Edit::Metadata).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn drops_one_flag() {
        check(
            &PASS,
            r#"
            !llvm.module.flags = !{!0, !1}
            !0 = !{i32 1, !"wchar_size", i32 4}
            !1 = !{i32 8, !"PIC Level", i32 2}"#,
            r#"
            !llvm.module.flags = !{!0}
            !0 = !{i32 8, !"PIC Level", i32 2}"#,
        );
    }
}

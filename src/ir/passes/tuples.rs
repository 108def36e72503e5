//! Shortens metadata tuples, blanks their strings, drops `distinct` and merges equal nodes. Only lists lose entries: the
//! rest have a format.

use rustc_hash::FxHashMap;

use super::Pass;
use crate::ir::analysis::{DependencyGraph, Entity};
use crate::ir::edit::{Edit, MetadataEdit, Owner, Site};
use crate::ir::{Metadata, Modifier, Module, Node, NodeId, Value};

pub const PASS: Pass = Pass {
    name: "tuples",
    summary: "shorten metadata tuples, blank their strings, drop distinct, and merge equal nodes",
    propose,
};

/// Attachments whose nodes have a fixed format.
const FORMATTED: [&str; 9] = [
    "!tbaa",
    "!tbaa.struct",
    "!range",
    "!prof",
    "!type",
    "!alias.scope",
    "!noalias",
    "!callback",
    "!llvm.access.group",
];

fn propose(module: &Module) -> Vec<Edit> {
    let attached = Site::all(module).into_iter().filter_map(|(_, modifier)| match modifier {
        Modifier::Attachment(kind, node) if FORMATTED.contains(&kind.as_str()) => node.node(),
        _ => None,
    });
    let operands = module.insts().filter(|(_, inst)| !module.is_debug(inst)).flat_map(|(_, inst)| &inst.operands);
    let attached = attached.chain(operands.filter_map(|operand| match &operand.value {
        Value::Metadata(metadata) => metadata.node(),
        _ => None,
    }));
    let flags = module.named_metadata.get("!llvm.module.flags").into_iter().flat_map(|flags| flags.children());
    let tuples = |ids: Vec<NodeId>| DependencyGraph::from_roots(module, ids.into_iter().map(Entity::Node));
    let (formatted, flags) = (tuples(attached.collect()), tuples(flags.collect()));

    let mut edits = Vec::new();
    // To LLVM, equal nodes are one.
    let mut firsts: FxHashMap<&Node, NodeId> = FxHashMap::default();
    for (&old, node) in module.nodes.iter().filter(|(_, node)| !node.distinct) {
        let new = *firsts.entry(node).or_insert(old);
        edits.extend((new != old).then_some(MetadataEdit::Redirect { old, new }));
    }
    for (&id, node) in module.nodes.iter().filter(|(id, _)| !flags.contains(Entity::Node(**id))) {
        let has_format = formatted.contains(Entity::Node(id));
        let may_be_shared = !matches!(node.kind.as_str(), "DICompileUnit" | "DISubprogram" | "DIAssignID");
        if node.distinct && may_be_shared && !has_format && node.children().all(|child| child != id) {
            edits.push(MetadataEdit::Unique(id));
        }
        for old in node.fields.iter().filter(|field| node.is_tuple() && field.value != Metadata::Ref(id)) {
            let change = |new| MetadataEdit::Field { owner: Owner::Node(id), old: old.clone().into(), new };
            match &old.value {
                // The first string of a profile says what kind it is.
                Metadata::String(text) if text.len() > 3 && !text.contains("weights") && !text.contains("_count") => {
                    edits.push(change(Some(Metadata::String("!\"\"".into()))));
                }
                Metadata::Value(_) => {}
                _ => edits.extend((!has_format).then(|| change(None))),
            }
        }
    }
    edits.into_iter().map(Edit::Metadata).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn merges_equal_nodes() {
        check(&PASS, "!list = !{!0, !1}\n!0 = !{i8 1}\n!1 = !{i8 1}", "!list = !{!0, !0}\n!0 = !{i8 1}");
    }

    #[test]
    fn leaves_an_empty_list() {
        check(
            &PASS,
            r#"
            !list = !{!0}
            !0 = distinct !{!"secret", !1}
            !1 = !{}"#,
            r#"
            !list = !{!0}
            !0 = !{!""}"#,
        );
    }
}

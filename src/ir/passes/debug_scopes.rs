//! Moves locations and variables out of inlined and nested scopes, a function at a time, since they have to agree.

use rustc_hash::FxHashMap;

use super::Pass;
use crate::ir::edit::{Edit, MetadataEdit, Owner};
use crate::ir::{Field, GlobalId, Metadata, Modifier, Module, Node, NodeId, Part, Table};

pub const PASS: Pass =
    Pass { name: "debug-scopes", summary: "move locations and variables out of inlined and nested scopes", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let named: Vec<_> = module.definitions().map(|(id, _)| (id, scoped_nodes(module, id))).collect();
    let mut users: FxHashMap<NodeId, usize> = FxHashMap::default();
    named.iter().flat_map(|(_, nodes)| nodes.keys()).for_each(|id| *users.entry(*id).or_default() += 1);
    // A subprogram may list variables, and they have to be its own.
    let mut retainers: FxHashMap<NodeId, (NodeId, &Field)> = FxHashMap::default();
    for (id, field) in module.nodes.iter().flat_map(|(id, node)| node.fields.iter().map(|field| (*id, field))) {
        let list = field.value.node().filter(|_| field.key == "retainedNodes").and_then(|list| module.nodes.get(&list));
        retainers.extend(list.into_iter().flat_map(|list| list.children()).map(|retained| (retained, (id, field))));
    }

    let change = |id: NodeId, old: &Field, new| {
        Edit::Metadata(MetadataEdit::Field { owner: Owner::Node(id), old: old.clone().into(), new })
    };
    let mut edits = Vec::new();
    // What is inlined in two functions cannot move into one of them.
    for (id, nodes) in named.iter().filter(|(_, nodes)| nodes.keys().all(|id| users[id] == 1)) {
        let Some(Modifier::Attachment(_, subprogram)) = module.globals[id].modifier("!dbg") else { continue };
        let mut changes = Vec::new();
        for (id, old) in nodes.iter().flat_map(|(id, node)| node.fields.iter().map(|field| (*id, field))) {
            match old.key.as_str() {
                "scope" if old.value != *subprogram => {
                    changes.push(change(id, old, Some(subprogram.clone())));
                    changes.extend(retainers.get(&id).map(|(retainer, list)| change(*retainer, list, None)));
                }
                "inlinedAt" | "arg" | "atomGroup" | "atomRank" => changes.push(change(id, old, None)),
                _ => {}
            }
        }
        edits.extend((!changes.is_empty()).then_some(Edit::All(changes)));
    }
    edits
}

/// The locations, variables and labels that a function names.
fn scoped_nodes(module: &Module, function: GlobalId) -> Table<NodeId, &Node> {
    let mut named: Table<NodeId, &Node> = Table::default();
    module.globals[&function].walk(&mut |part| {
        if let Part::Metadata(Metadata::Ref(id)) = part {
            named.extend(module.nodes.get(id).map(|node| (*id, &**node)));
        }
    });
    // A loop holds the locations of its ends.
    let in_loops: Vec<NodeId> =
        named.values().filter(|node| node.is_tuple()).flat_map(|node| node.children()).collect();
    named.extend(in_loops.into_iter().filter_map(|id| Some((id, &**module.nodes.get(&id)?))));
    named.retain(|_, node| matches!(node.kind.as_str(), "DILocation" | "DILocalVariable" | "DILabel"));
    named
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn undoes_inlining() {
        check(
            &PASS,
            r#"
            define void @f() !dbg !3 {
              ret void, !dbg !4
            }
            !llvm.dbg.cu = !{!0}
            !llvm.module.flags = !{!1}
            !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !2)
            !1 = !{i32 2, !"Debug Info Version", i32 3}
            !2 = !DIFile(filename: "x", directory: "")
            !3 = distinct !DISubprogram(unit: !0, spFlags: DISPFlagDefinition)
            !4 = !DILocation(scope: !5, inlinedAt: !6)
            !5 = distinct !DISubprogram(unit: !0, spFlags: DISPFlagDefinition)
            !6 = !DILocation(scope: !3)"#,
            r#"
            define void @f() !dbg !3 {
              ret void, !dbg !4
            }
            !llvm.dbg.cu = !{!0}
            !llvm.module.flags = !{!1}
            !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !2)
            !1 = !{i32 2, !"Debug Info Version", i32 3}
            !2 = !DIFile(filename: "x", directory: "")
            !3 = distinct !DISubprogram(unit: !0, spFlags: DISPFlagDefinition)
            !4 = !DILocation(scope: !3)"#,
        );
    }
}

//! Uses one debug-info node in place of another: one file, type and location for all, and a scope for its children.

use rustc_hash::FxHashMap;

use super::Pass;
use crate::ir::edit::{Edit, MetadataEdit};
use crate::ir::{Metadata, Module, NodeId};

pub const PASS: Pass = Pass { name: "debug-nodes", summary: "use one debug-info node in place of another", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut firsts: FxHashMap<_, NodeId> = FxHashMap::default();
    let mut edits = Vec::new();
    for (&old, node) in &module.nodes {
        let new = match node.kind.as_str() {
            "DILexicalBlock" | "DILexicalBlockFile" | "DINamespace" => node.field("scope").and_then(Metadata::node),
            "DIDerivedType" if !matches!(node.field("tag"), Some(Metadata::Word(tag)) if tag == "DW_TAG_member") => {
                node.field("baseType").and_then(Metadata::node)
            }
            "DIFile" | "DIBasicType" | "DISubroutineType" | "DILocation" | "DILocalVariable" | "DICompileUnit" => {
                Some(*firsts.entry((&node.kind, node.field("scope"), node.field("inlinedAt"))).or_insert(old))
            }
            _ => None,
        };
        edits.extend(new.filter(|new| *new != old).map(|new| Edit::Metadata(MetadataEdit::Redirect { old, new })));
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn skips_a_lexical_block() {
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
            !4 = !DILocation(scope: !5)
            !5 = distinct !DILexicalBlock(scope: !3)"#,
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

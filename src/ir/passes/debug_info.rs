//! Strips debug info from the whole module, or else from one function at a time.

use super::Pass;
use crate::ir::Module;
use crate::ir::edit::{Edit, MetadataEdit};

pub const PASS: Pass = Pass { name: "debug-info", summary: "strip debug info", propose };

fn propose(module: &Module) -> Vec<Edit> {
    if module.nodes.values().all(|node| node.is_tuple()) {
        return Vec::new();
    }
    let described =
        module.globals.iter().filter(|(_, global)| global.modifier("!dbg").is_some()).map(|(id, _)| Some(*id));
    [None].into_iter().chain(described).map(|scope| Edit::Metadata(MetadataEdit::StripDebugInfo(scope))).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn leaves_nothing() {
        check(
            &PASS,
            r#"
            define void @f(i32 %a) !dbg !3 {
              call void @llvm.dbg.value(metadata i32 %a, metadata !4, metadata !DIExpression()), !dbg !5
              ret void, !dbg !5
            }
            declare void @llvm.dbg.value(metadata, metadata, metadata)
            !llvm.dbg.cu = !{!0}
            !llvm.module.flags = !{!1}
            !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !2)
            !1 = !{i32 2, !"Debug Info Version", i32 3}
            !2 = !DIFile(filename: "x", directory: "")
            !3 = distinct !DISubprogram(unit: !0, spFlags: DISPFlagDefinition)
            !4 = !DILocalVariable(scope: !3)
            !5 = !DILocation(scope: !3)"#,
            "
            define void @f(i32 %a) {
              ret void
            }",
        );
    }
}

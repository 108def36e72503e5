//! Removes the fields of debug-info nodes. One that LLVM insists on is blanked, so that no name or path is left.

use super::Pass;
use super::support::each_inst;
use crate::ir::analysis::rules;
use crate::ir::analysis::rules::Need;
use crate::ir::edit::{BodyEdit, Edit, MetadataEdit, Owner, StandIn};
use crate::ir::{Field, Metadata, Module, Node, Operand, Value};

pub const PASS: Pass = Pass { name: "debug-fields", summary: "remove the fields of debug-info nodes", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    let has_atoms = module.nodes.values().any(|node| node.field("atomGroup").is_some());
    for (&id, node) in module.nodes.iter().filter(|(_, node)| !node.is_tuple()) {
        let change = |old: &Field, new| {
            Edit::Metadata(MetadataEdit::Field { owner: Owner::Node(id), old: old.clone().into(), new })
        };
        for field in
            node.fields.iter().filter(|field| !(field.key.is_empty() || field.key == "keyInstructions" && has_atoms))
        {
            match rules::field_need(node, &field.key) {
                Need::Value => edits.extend(essential_flag(field).map(|new| change(field, Some(new)))),
                Need::Presence => {
                    edits.extend(blank(field).filter(|new| *new != field.value).map(|new| change(field, Some(new))))
                }
                Need::Nothing => {
                    let dependents = rules::dependent_fields(node, &field.key);
                    let going = node
                        .fields
                        .iter()
                        .filter(|other| other.key == field.key || dependents.contains(&other.key.as_str()));
                    edits.push(Edit::All(going.map(|old| change(old, None)).collect()));
                }
            }
        }
    }
    edits.extend(each_inst(module, |_, inst| {
        let position = inst.operands.iter().position(is_complex_expression)?;
        let empty = Metadata::Inline(Box::new(Node { kind: "DIExpression".into(), ..Node::default() }));
        Some(BodyEdit::SetOperand {
            inst: inst.id,
            position,
            stand_in: StandIn::Value(Value::Metadata(Box::new(empty))),
        })
    }));
    edits
}

/// The one flag that a subprogram's definition needs.
fn essential_flag(field: &Field) -> Option<Metadata> {
    const FLAG: &str = "DISPFlagDefinition";
    matches!(&field.value, Metadata::Word(flags) if flags.contains(FLAG) && flags != FLAG)
        .then(|| Metadata::Word(FLAG.into()))
}

fn blank(field: &Field) -> Option<Metadata> {
    match &field.value {
        Metadata::String(_) if field.key == "directory" => Some(Metadata::String("\"\"".into())),
        Metadata::String(_) => Some(Metadata::String("\"x\"".into())),
        Metadata::Word(_) => Some(Metadata::Word("0".into())),
        Metadata::Ref(_) => Some(Metadata::Null),
        _ => None,
    }
}

fn is_complex_expression(operand: &Operand) -> bool {
    let Value::Metadata(metadata) = &operand.value else { return false };
    matches!(&**metadata, Metadata::Inline(node) if node.kind == "DIExpression" && !node.fields.is_empty())
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn leaves_what_llvm_needs() {
        check(
            &PASS,
            r#"
            define void @f() !dbg !3 {
              ret void
            }
            !llvm.dbg.cu = !{!0}
            !llvm.module.flags = !{!1}
            !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, producer: "cc")
            !1 = !{i32 2, !"Debug Info Version", i32 3}
            !2 = !DIFile(filename: "secret.c", directory: "/home")
            !3 = distinct !DISubprogram(name: "key", file: !2, line: 4, type: !4, unit: !0, spFlags: DISPFlagDefinition)
            !4 = !DISubroutineType(types: null)"#,
            r#"
            define void @f() !dbg !3 {
              ret void
            }
            !llvm.dbg.cu = !{!0}
            !llvm.module.flags = !{!1}
            !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !2)
            !1 = !{i32 2, !"Debug Info Version", i32 3}
            !2 = !DIFile(filename: "x", directory: "")
            !3 = distinct !DISubprogram(unit: !0, spFlags: DISPFlagDefinition)"#,
        );
    }
}

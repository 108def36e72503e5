//! Simplifies `!tbaa` that the bug needs: an access no longer says which struct it is in, or else the struct loses the
//! members that nothing accesses.

use std::collections::BTreeSet;

use super::Pass;
use crate::ir::edit::{Edit, MetadataEdit, Site};
use crate::ir::{Field, Metadata, Modifier, Module, NodeId, Operand, Table, Value};

pub const PASS: Pass = Pass { name: "tbaa", summary: "take structs, or their other members, out of !tbaa", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let tags = Site::all(module).into_iter().filter_map(|(_, modifier)| match modifier {
        Modifier::Attachment(kind, tag) if kind == "!tbaa" => module.nodes.get_key_value(&tag.node()?),
        _ => None,
    });
    let mut edits = Vec::new();
    let mut accessed: Table<NodeId, BTreeSet<usize>> = Table::default();
    for (&id, tag) in tags.collect::<Table<_, _>>() {
        let [base, access, offset, rest @ ..] = &tag.fields[..] else { continue };
        let Metadata::Value(number) = &offset.value else { continue };
        if base != access {
            let zero = Field {
                value: Metadata::Value(Operand::new(number.ty.clone(), Value::int(0)).into()),
                ..offset.clone()
            };
            edits.push(MetadataEdit::Fields(id, [&[access.clone(), access.clone(), zero], rest].concat()));
        }
        let start = base.value.node().zip(number.value.as_int());
        let first = start.and_then(|(ty, offset)| member_at(module, ty, offset));
        let path = std::iter::successors(first, |member| member_at(module, member.ty, member.rest));
        // A path that is longer than this goes in a circle.
        for member in path.take(module.nodes.len()) {
            accessed.entry(member.owner).or_default().insert(member.position);
        }
    }
    for (id, positions) in accessed {
        let fields = &module.nodes[&id].fields;
        let members = positions.iter().flat_map(|position| &fields[1 + 2 * position..][..2]);
        let kept: Vec<Field> = fields[..1].iter().chain(members).cloned().collect();
        edits.extend((kept.len() < fields.len()).then_some(MetadataEdit::Fields(id, kept)));
    }
    edits.into_iter().map(Edit::Metadata).collect()
}

/// One step on the way from a struct to what is accessed in it.
struct Member {
    owner: NodeId,
    position: usize,
    ty: NodeId,
    /// The offset within the member.
    rest: i128,
}

/// A type is a name, and then a type and an offset for each member.
fn member_at(module: &Module, owner: NodeId, offset: i128) -> Option<Member> {
    let [Field { value: Metadata::String(_), .. }, members @ ..] = &module.nodes.get(&owner)?.fields[..] else {
        return None;
    };
    members.as_chunks().0.iter().enumerate().rev().find_map(|(position, [ty, start])| {
        let Metadata::Value(start) = &start.value else { return None };
        let rest = offset.checked_sub(start.value.as_int()?).filter(|rest| *rest >= 0)?;
        Some(Member { owner, position, ty: ty.value.node()?, rest })
    })
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    fn load_with(nodes: &str) -> String {
        format!(
            r#"
            define i8 @f(ptr %p) {{
              %a = load i8, ptr %p, !tbaa !2
              ret i8 %a
            }}
            !0 = !{{!"root"}}
            !1 = !{{!"char", !0, i64 0}}
            {nodes}"#
        )
    }

    const IN_STRUCT: &str = "!2 = !{!3, !1, i64 1}\n!3 = !{!\"S\", !1, i64 0, !1, i64 1, !1, i64 2}";

    #[test]
    fn an_access_forgets_its_struct() {
        check(&PASS, &load_with(IN_STRUCT), &load_with("!2 = !{!1, !1, i64 0}"));
    }

    #[test]
    fn a_struct_keeps_the_members_that_are_accessed() {
        check(&PASS, &load_with(IN_STRUCT), &load_with("!2 = !{!3, !1, i64 1}\n!3 = !{!\"S\", !1, i64 1}"));
    }
}

//! Weakens atomic orderings. Loads and stores can stop being atomic; other operations go as far as `monotonic`.

use super::Pass;
use crate::ir::analysis::At;
use crate::ir::edit::{Edit, ModifierEdit, Site};
use crate::ir::{Modifier, Module, Op};

pub const PASS: Pass = Pass { name: "atomics", summary: "weaken atomic orderings, and remove sync scopes", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (function, inst) in module.insts() {
        let edit = |edit: ModifierEdit| Edit::Modifier(Site::Inst(At { function, local: inst.id }), edit);
        let remove = |modifier: &Modifier| edit(ModifierEdit::Remove(modifier.clone().into()));
        let orderings = || inst.suffix.iter().filter(|modifier| modifier.is_ordering());
        if let Some(atomic) = inst.modifier("atomic") {
            edits.push(Edit::All(orderings().chain([atomic]).chain(inst.modifier("syncscope")).map(remove).collect()));
        }
        edits.extend(inst.modifier("syncscope").map(remove));
        for old in orderings().filter(|old| !matches!(old.key(), "monotonic" | "unordered") && inst.op != Op::Fence) {
            edits
                .push(edit(ModifierEdit::Replace { old: old.clone().into(), new: Modifier::word("monotonic").into() }));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn weakens_as_far_as_each_allows() {
        check(
            &PASS,
            r#"
            define void @f(ptr %p) {
              %a = atomicrmw add ptr %p, i32 1 syncscope("agent") seq_cst
              store atomic i32 %a, ptr %p release, align 4
              fence acquire
              ret void
            }"#,
            "
            define void @f(ptr %p) {
              %a = atomicrmw add ptr %p, i32 1 monotonic
              store i32 %a, ptr %p, align 4
              fence acquire
              ret void
            }",
        );
    }
}

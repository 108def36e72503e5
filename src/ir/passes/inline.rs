//! Inlines a function into its callers and removes it in the same step, since only then is the module smaller.

use super::Pass;
use crate::ir::analysis::rules;
use crate::ir::edit::{BodyEdit, Edit, GlobalEdit};
use crate::ir::{CallKind, GlobalId, Module, Table};

pub const PASS: Pass = Pass { name: "inline", summary: "inline a function into its callers", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut by_callee: Table<GlobalId, Vec<Edit>> = Table::default();
    for (caller, inst) in module.insts() {
        let Some((call, id)) = inst.call().zip(inst.callee()) else { continue };
        let Some(callee) = module.function(id).filter(|callee| callee.is_definition() && !callee.variadic) else {
            continue;
        };
        let handles = |id: GlobalId| module.globals[&id].modifier("personality");
        let fits = call.kind == CallKind::Call && call.signature == callee.signature() && !inst.has("musttail");
        if fits
            && id != caller
            && !rules::has_pinned_signature(module, id)
            && (handles(id).is_none() || handles(id) == handles(caller))
        {
            let edits = by_callee.entry(id).or_insert_with(|| vec![Edit::Global(id, GlobalEdit::Remove)]);
            edits.push(Edit::Body(caller, BodyEdit::Inline { call: inst.id }));
        }
    }
    by_callee.into_values().map(Edit::All).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn leaves_one_block() {
        check(
            &PASS,
            "
            define i32 @f(i32 %a) {
              %b = call i32 @g(i32 %a)
              ret i32 %b
            }
            define i32 @g(i32 %a) {
              %b = mul i32 %a, 3
              ret i32 %b
            }",
            "
            define i32 @f(i32 %a) {
              %v = mul i32 %a, 3
              ret i32 %v
            }",
        );
    }
}

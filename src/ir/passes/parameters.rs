//! Removes unused parameters and `...` from functions, and the arguments from their calls.

use super::Pass;
use crate::ir::analysis::{rules, users};
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Inst, Module};

pub const PASS: Pass = Pass { name: "parameters", summary: "remove unused parameters and varargs", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.functions().filter(|(id, _)| !rules::has_pinned_signature(module, *id)) {
        // This attribute names parameters by position.
        if rules::has_attribute(module, &module.globals[&id].suffix, "allocsize") {
            continue;
        }
        let users = users(function);
        let unused = function.params.iter().filter(|param| !users.contains_key(&param.id));
        edits.extend(
            unused.map(|param| Edit::Body(id, BodyEdit::RemoveParam { param: param.id, stand_in: StandIn::Zero })),
        );
        let starts_va_list = |inst: &Inst| module.intrinsic(inst).is_some_and(|name| name.starts_with("va_start"));
        if function.variadic && !function.insts().any(starts_va_list) {
            edits.push(Edit::Body(id, BodyEdit::RemoveVarargs));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn calls_follow() {
        check(
            &PASS,
            "
            define i32 @f(i32 %a, i64 %b) {
              call void (i8, ...) @g(i8 signext 1, i32 2)
              %c = call i32 @f(i32 5, i64 6)
              ret i32 %a
            }
            declare void @g(i8, ...)",
            "
            define i32 @f(i32 %a) {
              call void @g()
              %c = call i32 @f(i32 5)
              ret i32 %a
            }
            declare void @g()",
        );
    }
}

//! Replaces many results and parameters with zero at once, which is the constant that most often works.

use super::Pass;
use super::support::accept;
use crate::ir::analysis::{rules, users};
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Module, Operand, Value};

pub const PASS: Pass = Pass { name: "zeros", summary: "replace results and parameters with zero", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.definitions() {
        let users = users(function);
        let accepts_zero = |value: &Operand| accept(module, &users, value, &Value::zero(&value.ty));
        let results =
            function.insts().filter(|inst| !inst.is_terminator() && !inst.is_pad() && accepts_zero(&inst.result()));
        edits.extend(results.map(|inst| Edit::Body(id, BodyEdit::remove(inst.id, StandIn::Zero))));
        if !rules::has_pinned_signature(module, id) {
            let params = function.params.iter().filter(|param| accepts_zero(&param.operand()));
            edits.extend(
                params.map(|param| Edit::Body(id, BodyEdit::RemoveParam { param: param.id, stand_in: StandIn::Zero })),
            );
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn makes_no_null_access() {
        check(
            &PASS,
            "
            define void @f(i32 %a, ptr %p) {
              %b = add i32 %a, 1
              store i32 %b, ptr %p
              ret void
            }",
            "
            define void @f(ptr %p) {
              store i32 0, ptr %p
              ret void
            }",
        );
    }
}

//! Removes the stores that a program never reads, and all that only they needed. That keeps its meaning.

use super::Pass;
use super::program::{by_function, from_trace, is_pure, needless};
use crate::ir::analysis::At;
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Inst, Module, Op};

pub const PASS: Pass =
    Pass { name: "unread", summary: "in a program, remove the stores and values that are never read", propose };

/// The same, a function at a time.
pub const BY_FUNCTION: Pass = Pass { propose: |module| by_function(propose(module)), ..PASS };

fn propose(module: &Module) -> Vec<Edit> {
    from_trace(module, |trace| {
        let mut edits = Vec::new();
        for (id, _) in module.definitions() {
            let matters = |inst: &Inst| match module.intrinsic(inst) {
                Some(name) if name.starts_with("lifetime.") => false,
                name if inst.op == Op::Store || name.is_some_and(|name| name.starts_with("mem")) => {
                    trace.record(At { function: id, local: inst.id }).is_read
                }
                _ => !is_pure(inst),
            };
            // Users come first, so that any start of the list can go alone.
            let needless = needless(module, id, matters).into_iter().rev();
            edits.extend(needless.map(|inst| Edit::Body(id, BodyEdit::remove(inst.id, StandIn::Zero))));
        }
        edits
    })
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn a_store_that_is_overwritten_goes_with_its_value() {
        check(
            &PASS,
            "
            define i32 @main() {
              %p = alloca i32
              %a = add i32 1, 2
              store i32 %a, ptr %p
              store i32 4, ptr %p
              %v = load i32, ptr %p
              ret i32 %v
            }",
            "
            define i32 @main() {
              %p = alloca i32
              store i32 4, ptr %p
              %v = load i32, ptr %p
              ret i32 %v
            }",
        );
    }
}

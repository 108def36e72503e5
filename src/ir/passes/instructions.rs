//! Removes instructions, with parameters standing in. To remove a terminator is to merge, bypass or drop its blocks.

use super::Pass;
use super::support::each_inst;
use crate::ir::Module;
use crate::ir::edit::{BodyEdit, Edit, StandIn};

pub const PASS: Pass = Pass { name: "instructions", summary: "remove instructions, branches and blocks", propose };

fn propose(module: &Module) -> Vec<Edit> {
    each_inst(module, |_, inst| [BodyEdit::remove(inst.id, StandIn::Argument)]).into_iter().rev().collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn a_lifetime_marker_goes_with_its_alloca() {
        check(
            &PASS,
            "
            define void @f() {
              %a = alloca i32
              call void @llvm.lifetime.start.p0(ptr %a)
              store i32 0, ptr %a
              ret void
            }
            declare void @llvm.lifetime.start.p0(ptr)",
            "
            define void @f(ptr %p) {
              store i32 0, ptr %p
              ret void
            }",
        );
    }

    #[test]
    fn bypasses_an_empty_block() {
        check(
            &PASS,
            "
            define i32 @f(i1 %c) {
            top:
              br i1 %c, label %left, label %right
            left:
              br label %join
            right:
              br label %join
            join:
              %v = phi i32 [ 1, %left ], [ 2, %right ]
              ret i32 %v
            }",
            "
            define i32 @f(i1 %c) {
            top:
              br i1 %c, label %join, label %right
            right:
              br label %join
            join:
              %v = phi i32 [ 2, %right ], [ 1, %top ]
              ret i32 %v
            }",
        );
    }

    #[test]
    fn drops_a_dead_block() {
        check(
            &PASS,
            "
            define void @f() {
              ret void
            dead:
              br label %dead
            }",
            "
            define void @f() {
              ret void
            }",
        );
    }
}

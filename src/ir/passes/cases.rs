//! Removes the cases of a `switch` or an `indirectbr`. An interpreter has hundreds, and a bug needs a few.

use super::Pass;
use super::support::each_inst;
use crate::ir::Module;
use crate::ir::edit::{BodyEdit, Edit};

pub const PASS: Pass = Pass { name: "cases", summary: "remove the cases of a switch or an indirectbr", propose };

fn propose(module: &Module) -> Vec<Edit> {
    each_inst(module, |_, inst| {
        inst.cases().map(|case| BodyEdit::RemoveCase { inst: inst.id, case: case[0].clone() }).collect::<Vec<_>>()
    })
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn the_block_goes_with_its_case() {
        check(
            &PASS,
            "
            define void @f(i32 %a) {
              switch i32 %a, label %one [ i32 1, label %one
                                          i32 2, label %two ]
            one:
              ret void
            two:
              ret void
            }",
            "
            define void @f(i32 %a) {
              switch i32 %a, label %one [
                i32 1, label %one
              ]
            one:
              ret void
            }",
        );
    }
}

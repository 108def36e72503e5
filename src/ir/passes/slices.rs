//! Cuts out a stretch of code and keeps the rest alive: values that came from it become parameters, and values that
//! went into it are stored. Most bugs survive this cut.

use super::Pass;
use super::support::each_inst;
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Inst, Module};

pub const PASS: Pass = Pass { name: "slices", summary: "cut out code, and keep what is left alive", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let remove = |inst: &Inst| BodyEdit::Remove { inst: inst.id, stand_in: StandIn::Argument, anchor: true };
    each_inst(module, |_, inst| [remove(inst)])
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn mends_both_sides_of_the_cut() {
        check(
            &PASS,
            "
            define i32 @f(i32 %a) {
              %b = mul i32 %a, %a
              %c = add i32 %b, 1
              ret i32 %c
            }",
            "
            define i32 @f(i32 %a, i32 %x, ptr %p) {
              %b = mul i32 %a, %a
              store volatile i32 %b, ptr %p
              ret i32 %x
            }",
        );
    }
}

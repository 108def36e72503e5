//! Sets single operands to zero. A value with one use is left to the passes that remove it.

use super::Pass;
use super::support::{each_operand, replace_operand};
use crate::ir::edit::Edit;
use crate::ir::{Module, Value};

pub const PASS: Pass = Pass { name: "zero-operands", summary: "set single operands to zero", propose };

fn propose(module: &Module) -> Vec<Edit> {
    each_operand(module, |inst, position, operand| {
        let simpler = !operand.value.is_zero() || matches!(operand.value, Value::Aggregate(..));
        replace_operand(module, inst, position, Value::zero(&operand.ty)).filter(|_| simpler)
    })
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn leaves_indices_and_divisors() {
        check(
            &PASS,
            "
            define i32 @f(ptr %p) {
              %a = getelementptr { i8, i32 }, ptr %p, i64 3, i32 1
              %b = load i32, ptr %a
              %c = udiv i32 %b, 9
              ret i32 %c
            }",
            "
            define i32 @f(ptr %p) {
              %a = getelementptr { i8, i32 }, ptr %p, i64 0, i32 1
              %b = load i32, ptr %a
              %c = udiv i32 %b, 9
              ret i32 %c
            }",
        );
    }
}

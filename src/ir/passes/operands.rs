//! Sets single operands to one, NaN, poison, a parameter or a part of themselves, where zero loses the bug.

use super::Pass;
use super::support::{constants_for, each_operand, replace_operand};
use crate::ir::analysis::rules;
use crate::ir::analysis::rules::Freedom;
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Module, Value};

pub const PASS: Pass = Pass {
    name: "operands",
    summary: "set single operands to one, NaN, poison, a parameter, or a part of themselves",
    propose,
};

fn propose(module: &Module) -> Vec<Edit> {
    each_operand(module, |inst, position, operand| {
        let mut values = match &operand.value {
            value if value.is_zero() => return Vec::new(),
            _ if rules::freedom(module, inst, position) != Freedom::Free => return Vec::new(),
            Value::Expr(expr) => {
                expr.operands.iter().filter(|inner| inner.ty == operand.ty).map(|inner| inner.value.clone()).collect()
            }
            Value::Aggregate(brackets, elements) => {
                let zeroed = |at: usize| {
                    let mut elements = elements.clone();
                    elements[at].value = Value::zero(&elements[at].ty);
                    Value::Aggregate(*brackets, elements)
                };
                (0..elements.len()).filter(|&at| !elements[at].value.is_zero()).take(8).map(zeroed).collect()
            }
            _ => Vec::new(),
        };
        values.extend(constants_for(&operand.ty));
        let mut edits: Vec<_> =
            values.into_iter().filter_map(|value| replace_operand(module, inst, position, value)).collect();
        if !matches!(operand.value, Value::Literal(_)) {
            edits.insert(0, BodyEdit::SetOperand { inst: inst.id, position, stand_in: StandIn::Argument });
        }
        edits
    })
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn a_constant_expression_becomes_a_parameter() {
        check(
            &PASS,
            "
            @g = external global i8
            define i64 @f() {
              ret i64 ptrtoint (ptr @g to i64)
            }",
            "
            define i64 @f(i64 %x) {
              ret i64 %x
            }",
        );
    }
}

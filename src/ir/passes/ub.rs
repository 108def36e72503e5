//! Removes undefined behaviour, even if the module grows. The choices for an operand come in the order a reviewer
//! likes.

use super::Pass;
use super::support::each_inst;
use crate::ir::analysis::rules::Freedom;
use crate::ir::analysis::{rules, ub};
use crate::ir::edit::{BodyEdit, Edit, GlobalEdit, StandIn};
use crate::ir::{Module, Operand, Part, PartMut, Type, Value};

pub const PASS: Pass = Pass { name: "ub", summary: "remove undefined behaviour", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for ub::Culprit { pattern, inst, position } in ub::culprits(module) {
        let stand_ins: &[StandIn] = match pattern {
            ub::Pattern::NullAccess | ub::Pattern::BrokenPromise => {
                &[StandIn::Argument, StandIn::Global, StandIn::Load]
            }
            ub::Pattern::NullCall | ub::Pattern::MismatchedCall => &[StandIn::Global, StandIn::Argument],
            ub::Pattern::DivisionByZero | ub::Pattern::FalseAssumption => &[StandIn::Argument, StandIn::One],
            ub::Pattern::PoisonBranch | ub::Pattern::Undef => {
                &[StandIn::Argument, StandIn::Zero, StandIn::One, StandIn::Frozen]
            }
        };
        let set = |stand_in: &StandIn| BodyEdit::SetOperand { inst: inst.local, position, stand_in: stand_in.clone() };
        edits.extend(stand_ins.iter().map(|stand_in| Edit::Body(inst.function, set(stand_in))));
    }
    edits.extend(each_inst(module, |_, inst| {
        let mut edits = Vec::new();
        for (position, operand) in inst.operands.iter().enumerate() {
            let mut stand_ins: Vec<StandIn> = without_undef(operand).into_iter().map(StandIn::Value).collect();
            if operand.value == Value::Undef && rules::freedom(module, inst, position) == Freedom::Free {
                stand_ins.extend([StandIn::Argument, StandIn::Frozen]);
            }
            edits.extend(stand_ins.into_iter().map(|stand_in| BodyEdit::SetOperand {
                inst: inst.id,
                position,
                stand_in,
            }));
        }
        edits
    }));
    for (&id, global) in &module.globals {
        let defined = global.initializer().into_iter().flat_map(without_undef);
        edits.extend(defined.map(|value| Edit::Global(id, GlobalEdit::SetElement(Vec::new(), value))));
    }
    edits
}

/// `operand` with zero for each `undef` in it, and with `poison`. Nothing if it has none.
fn without_undef(operand: &Operand) -> Vec<Value> {
    let mut found = false;
    operand.walk(&mut |part| found |= matches!(part, Part::Operand(inner) if inner.value == Value::Undef));
    let replace = |with: fn(&Type) -> Value| {
        let mut operand = operand.clone();
        operand.walk_mut(&mut |part| {
            if let PartMut::Operand(Operand { ty, value: value @ Value::Undef }) = part {
                *value = with(ty);
            }
        });
        operand.value
    };
    if found { vec![replace(Value::zero), replace(|_| Value::Poison)] } else { Vec::new() }
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn mends_every_pattern() {
        check(
            &PASS,
            "
            define i32 @f() {
              store i32 undef, ptr null
              call void null()
              %a = udiv i32 7, 0
              br i1 poison, label %next, label %next
            next:
              ret i32 %a
            }",
            "
            define i32 @f(ptr %p, i32 %x, i1 %c) {
              store i32 0, ptr %p
              call void @g()
              %a = udiv i32 7, %x
              br i1 %c, label %next, label %next
            next:
              ret i32 %a
            }
            declare void @g()",
        );
    }
}

//! Swaps operations for cheaper ones. If the bug survives, the result says that the operation does not matter.

use super::Pass;
use super::support::each_inst;
use crate::ir::edit::{BodyEdit, Edit};
use crate::ir::{Inst, Module, Op, Operand, Type};

pub const PASS: Pass =
    Pass { name: "opcodes", summary: "use cheaper opcodes, and loads and stores in place of calls", propose };

fn propose(module: &Module) -> Vec<Edit> {
    each_inst(module, |_, inst| cheaper(module, inst).map(|new| BodyEdit::rewrite(inst, new)))
}

fn cheaper(module: &Module, inst: &Inst) -> Option<Inst> {
    let new = |op: Op, operands: &[&Operand]| {
        Some(Inst::new(op, inst.ty.clone(), operands.iter().copied().cloned().collect()))
    };
    let add = match inst.ty.scalar() {
        Type::Int(_) => Some(Op::Binary("add")),
        Type::Float { .. } => Some(Op::Binary("fadd")),
        _ => None,
    };
    let points_to = |address: &Operand, ty: &Type| {
        ty.is_ordinary() && address.ty.address_space().is_some_and(|space| address.ty == module.pointer_to(ty, space))
    };
    match (&inst.op, inst.operands.as_slice()) {
        (Op::Binary(_), [left, right]) => new(add.filter(|add| *add != inst.op)?, &[left, right]),
        (Op::Compare(keyword, _), [left, right]) => {
            new(Op::Compare(keyword, if *keyword == "icmp" { "eq" } else { "oeq" }.into()), &[left, right])
        }
        (Op::AtomicRmw(_), [address, _]) => new(Op::Load, &[address]),
        (Op::Call(_), _) if !inst.is_terminator() => match &inst.operands[inst.argument_positions()] {
            [left, right, ..] if left.ty == inst.ty && right.ty == inst.ty && add.is_some() => {
                new(add?, &[left, right])
            }
            [only] if only.ty == inst.ty && add.is_some() => new(add?, &[only, only]),
            [address, ..] if points_to(address, &inst.ty) => new(Op::Load, &[address]),
            [address, .., value] | [value, .., address] if inst.ty == Type::Void && points_to(address, &value.ty) => {
                new(Op::Store, &[value, address])
            }
            _ => None,
        },
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn a_division_and_a_call_become_additions() {
        check(
            &PASS,
            "
            define i32 @f(i32 %a) {
              %b = sdiv exact i32 %a, 3
              %c = call i32 @llvm.smax.i32(i32 %a, i32 %b)
              ret i32 %c
            }
            declare i32 @llvm.smax.i32(i32, i32)",
            "
            define i32 @f(i32 %a) {
              %b = add i32 %a, 3
              %c = add i32 %a, %b
              ret i32 %c
            }",
        );
    }
}

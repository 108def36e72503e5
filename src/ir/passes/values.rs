//! Replaces a result or a parameter with a neighbour or a constant, where a parameter and zero lose the bug.

use rustc_hash::FxHashMap;

use super::Pass;
use super::support::{accept, constants_for};
use crate::ir::analysis::{layout, rules, users};
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Inst, Modifier, Module, Op, Operand, Type, Value};

pub const PASS: Pass =
    Pass { name: "values", summary: "replace a result or a parameter with a neighbour or another constant", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.definitions() {
        let users = users(function);
        let choices = |value: &Operand, neighbours: Vec<Operand>| {
            let same_type =
                neighbours.into_iter().filter(|other| other.ty == value.ty && other != value && !other.value.is_zero());
            let mut choices: Vec<Value> =
                same_type.map(|other| other.value).take(2).chain(constants_for(&value.ty)).collect();
            choices.retain(|choice| accept(module, &users, value, choice));
            choices.into_iter().map(StandIn::Value)
        };
        let params = || function.params.iter().map(|param| param.operand());
        let mut previous: FxHashMap<Type, Operand> = FxHashMap::default();
        for inst in function.insts().filter(|inst| users.contains_key(&inst.id) && inst.ty.is_ordinary()) {
            let earlier = previous.insert(inst.ty.clone(), inst.result());
            if inst.is_terminator() || inst.is_pad() {
                continue;
            }
            let neighbours = inst
                .operands
                .iter()
                .skip(usize::from(inst.call().is_some()))
                .cloned()
                .chain(folded(inst))
                .chain(earlier)
                .chain(params())
                .collect();
            let global = inst.ty.address_space().map(|_| StandIn::Global);
            let stand_ins = slot_for(module, inst).into_iter().chain(choices(&inst.result(), neighbours)).chain(global);
            edits.extend(stand_ins.map(|stand_in| Edit::Body(id, BodyEdit::remove(inst.id, stand_in))));
        }
        for (position, param) in function.params.iter().enumerate().filter(|_| !rules::has_pinned_signature(module, id))
        {
            let stand_ins = choices(&param.operand(), params().take(position).collect());
            edits.extend(stand_ins.map(|stand_in| Edit::Body(id, BodyEdit::RemoveParam { param: param.id, stand_in })));
        }
    }
    edits
}

/// The constant expression that `inst` is, if every LLVM has one for it.
fn folded(inst: &Inst) -> Option<Operand> {
    let can_fold =
        matches!(inst.op, Op::Cast("addrspacecast" | "ptrtoint" | "inttoptr")) && inst.inputs().next().is_none();
    let expression = || Box::new(Inst::new(inst.op.clone(), inst.ty.clone(), inst.operands.clone()));
    can_fold.then(|| Operand::new(inst.ty.clone(), Value::Expr(expression())))
}

fn slot_for(module: &Module, inst: &Inst) -> Option<StandIn> {
    let Op::Alloca(ty) = &inst.op else { return None };
    let stated = inst.suffix.iter().find_map(|modifier| match modifier {
        Modifier::Word(text) => text.strip_prefix("align ")?.parse().ok(),
        _ => None,
    });
    Some(StandIn::Slot { alignment: stated.or_else(|| layout::alignment_of(module, ty))? })
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn a_cast_of_a_constant_becomes_an_expression() {
        check(
            &PASS,
            "
            define ptr @f() {
              %v = addrspacecast ptr addrspace(5) null to ptr
              ret ptr %v
            }",
            "
            define ptr @f() {
              ret ptr addrspacecast (ptr addrspace(5) null to ptr)
            }",
        );
    }

    #[test]
    fn merges_two_parameters() {
        check(
            &PASS,
            "
            define void @f(ptr %p, ptr %q) {
              store ptr %p, ptr %q
              ret void
            }",
            "
            define void @f(ptr %p) {
              store ptr %p, ptr %p
              ret void
            }",
        );
    }

    #[test]
    fn a_parameter_keeps_the_alignment_of_an_alloca() {
        check(
            &PASS,
            "
            define ptr @f() {
              %a = alloca i64
              ret ptr %a
            }",
            "
            define ptr @f(ptr noalias align 8 %p) {
              ret ptr %p
            }",
        );
    }

    #[test]
    fn collapses_a_loop_phi() {
        check(
            &PASS,
            "
            define void @f(i32 %a, ptr %p) {
            top:
              br label %loop
            loop:
              %i = phi i32 [ %a, %top ], [ 7, %loop ]
              store i32 %i, ptr %p
              br label %loop
            }",
            "
            define void @f(i32 %a, ptr %p) {
            top:
              br label %loop
            loop:
              store i32 %a, ptr %p
              br label %loop
            }",
        );
    }
}

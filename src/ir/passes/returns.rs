//! Returns a value in place of storing or using it: a `ret` keeps it alive with no instruction and no pointer.

use super::Pass;
use crate::ir::analysis::{rules, users};
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Inst, Module, Op, Operand, Type};

pub const PASS: Pass = Pass { name: "returns", summary: "return a value in place of using it", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.definitions() {
        if rules::has_pinned_signature(module, id) || rules::is_kernel(&module.globals[&id]) {
            continue;
        }
        let users = users(function);
        let mut propose = |value: Operand, change: BodyEdit| {
            edits.push(Edit::All(vec![Edit::Body(id, BodyEdit::Return(Some(value))), Edit::Body(id, change)]));
        };
        let end_at = |next: &Inst, value: &Operand| BodyEdit::Rewrite {
            inst: next.id,
            with: vec![Inst::new(Op::Ret, Type::Void, vec![value.clone()])],
        };
        let is_live = |value: &Operand| {
            value.ty.is_ordinary() && value.value.local().is_some_and(|local| users.contains_key(&local))
        };
        for block in &function.blocks {
            for (position, inst) in block.insts.iter().enumerate() {
                if inst.op == Op::Store && inst.operands[0].ty.is_ordinary() {
                    propose(inst.operands[0].clone(), BodyEdit::remove(inst.id, StandIn::Argument));
                }
                let next = block.insts.get(block.insertion_point().max(position + 1));
                if let Some(next) = next.filter(|next| is_live(&inst.result()) && next.op != Op::Ret) {
                    propose(inst.result(), end_at(next, &inst.result()));
                }
            }
        }
        // A bug in the passing of arguments needs no more than one of them returned.
        let first = &function.blocks[0].insts[0];
        let odd = |param: &Operand| is_live(param) && param.ty.address_space().is_none() && first.op != Op::Ret;
        for param in function.params.iter().map(|param| param.operand()).filter(odd) {
            propose(param.clone(), end_at(first, &param));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn returns_what_was_stored() {
        check(
            &PASS,
            "
            define void @f(i32 %a, ptr %p) {
              %b = add i32 %a, 1
              store i32 %b, ptr %p
              ret void
            }",
            "
            define i32 @f(i32 %a, ptr %p) {
              %b = add i32 %a, 1
              ret i32 %b
            }",
        );
    }
}

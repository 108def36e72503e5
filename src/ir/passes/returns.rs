//! Returns a value in place of storing or using it: a `ret` keeps it alive with no instruction and no pointer.

use super::Pass;
use crate::ir::analysis::{rules, users};
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Function, Inst, Local, Module, Op, Operand, Type};

pub const PASS: Pass = Pass { name: "returns", summary: "return a value in place of using it", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.definitions() {
        if rules::has_pinned_signature(module, id) || rules::is_kernel(&module.globals[&id]) {
            continue;
        }
        let users = users(function);
        let mut propose = |value: Operand, change: BodyEdit| {
            edits.push(Edit::in_body(id, [BodyEdit::Return(Some(value)), change]));
        };
        let end_at = |next: &Inst, value: &Operand| BodyEdit::Rewrite {
            inst: next.id,
            with: vec![Inst::new(Op::Ret, Type::Void, vec![value.clone()])],
        };
        let is_live = |value: &Operand| {
            value.ty.is_ordinary() && value.value.local().is_some_and(|local| users.contains_key(&local))
        };
        let mut sums = Vec::new();
        for block in &function.blocks {
            for (position, inst) in block.insts.iter().enumerate() {
                if inst.op == Op::Store && inst.operands[0].ty.is_ordinary() {
                    propose(inst.operands[0].clone(), BodyEdit::remove(inst.id, StandIn::Argument));
                    sums.extend(returned_too(function, inst, block.terminator()));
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
        edits.extend(sums.into_iter().map(|changes| Edit::in_body(id, changes)));
    }
    edits
}

/// Where the result is taken already, adds the value of `store` to it. That gains only if its address is a parameter
/// which can go too.
fn returned_too(function: &Function, store: &Inst, end: &Inst) -> Option<[BodyEdit; 3]> {
    let param = function.params.iter().find(|param| param.operand() == store.operands[1])?.id;
    let (stored, returned) = (&store.operands[0], end.operands.first().filter(|_| end.op == Op::Ret)?);
    let opcode = match stored.ty {
        _ if stored.ty != returned.ty || returned.value.local().is_none() => return None,
        Type::Int(_) => "add",
        Type::Float { .. } => "fadd",
        _ => return None,
    };
    let sum = Inst::new(Op::Binary(opcode), stored.ty.clone(), vec![returned.clone(), stored.clone()]);
    let sum = Inst { id: Local(function.id_limit), ..sum };
    let with = vec![sum.clone(), Inst { operands: vec![sum.result()], ..end.clone() }];
    Some([
        BodyEdit::remove(store.id, StandIn::Argument),
        BodyEdit::Rewrite { inst: end.id, with },
        BodyEdit::RemoveParam { param, stand_in: StandIn::Argument },
    ])
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn a_stored_value_joins_the_result() {
        check(
            &PASS,
            "
            define i8 @f(i8 %a, i8 %b, ptr %p) {
              store i8 %a, ptr %p
              ret i8 %b
            }",
            "
            define i8 @f(i8 %a, i8 %b) {
              %v = add i8 %b, %a
              ret i8 %v
            }",
        );
    }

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

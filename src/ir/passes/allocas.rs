//! Merges the stack slots of a function into one, for bugs that need a large frame and not what is in it.

use std::sync::Arc;

use super::Pass;
use crate::ir::analysis::layout;
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Inst, Module, Op, Operand, Table, Type, Value};

pub const PASS: Pass = Pass { name: "allocas", summary: "merge stack slots into one of the same total size", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.definitions() {
        let mut by_pointer: Table<&Type, Vec<(&Inst, u64)>> = Table::default();
        for inst in function.blocks[0].insts.iter().filter(|inst| inst.operands.is_empty() && inst.prefix.is_empty()) {
            if let Op::Alloca(ty) = &inst.op {
                by_pointer.entry(&inst.ty).or_default().extend(layout::size_of(module, ty).map(|size| (inst, size)));
            }
        }
        for slots in by_pointer.values() {
            let halves = slots.chunks(slots.len().div_ceil(2).max(2));
            let groups =
                [slots.as_slice()].into_iter().chain(halves).chain(slots.chunks(2)).filter(|group| group.len() > 1);
            edits.extend(groups.map(|group| Edit::in_body(id, merge(group))));
        }
    }
    edits
}

fn merge<'a>(slots: &'a [(&Inst, u64)]) -> impl Iterator<Item = BodyEdit> + 'a {
    let first = slots[0].0;
    let merged = match first.ty {
        Type::Pointer { pointee: None, .. } => {
            let len = slots.iter().fold(0, |sum: u64, (_, size)| sum.saturating_add(*size));
            Inst { op: Op::Alloca(Type::Array { len, element: Arc::new(Type::Int(8)) }), ..first.clone() }
        }
        // A typed pointer has to keep its type.
        _ => Inst { operands: vec![Operand::new(Type::Int(32), Value::int(slots.len() as i128))], ..first.clone() },
    };
    let others = slots[1..].iter().map(|(slot, _)| BodyEdit::remove(slot.id, StandIn::Value(Value::Local(first.id))));
    [BodyEdit::rewrite(first, merged)].into_iter().chain(others)
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn adds_the_sizes() {
        check(
            &PASS,
            "
            define void @f() {
              %a = alloca i32
              %b = alloca [3 x i16]
              store ptr %a, ptr %b
              ret void
            }",
            "
            define void @f() {
              %a = alloca [10 x i8]
              store ptr %a, ptr %a
              ret void
            }",
        );
    }
}

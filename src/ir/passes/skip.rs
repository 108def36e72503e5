//! Stores or returns what a value was made from, which skips an instruction even if its operand has another type.

use super::Pass;
use crate::ir::analysis::{Index, rules};
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Inst, Local, Module, Op, Operand, Value};

pub const PASS: Pass = Pass { name: "skip", summary: "store or return what a value was made from", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.definitions() {
        let index = Index::of(function);
        for user in function.insts().filter(|inst| matches!(inst.op, Op::Store | Op::Ret) && !inst.has("atomic")) {
            let skipped = user.operands.first().and_then(|value| index.inst(function, value.value.local()?));
            let Some(skipped) = skipped.filter(|inst| !inst.is_terminator() && !inst.is_pad()) else { continue };
            for source in
                skipped.operands.iter().filter(|source| source.ty.is_ordinary() && source.value.local().is_some())
            {
                let change = if user.op == Op::Store {
                    BodyEdit::rewrite(user, store_of(module, user, source))
                } else if !rules::has_pinned_signature(module, id) {
                    BodyEdit::Return(Some(source.clone()))
                } else {
                    continue;
                };
                let removal = BodyEdit::remove(skipped.id, StandIn::Argument);
                edits.push(Edit::in_body(id, [change, removal]));
            }
        }
    }
    edits
}

/// If a typed pointer no longer fits, repair supplies one that does.
fn store_of(module: &Module, store: &Inst, value: &Operand) -> Inst {
    let address = &store.operands[1];
    let ty = module.pointer_to(&value.ty, address.ty.address_space().unwrap_or(0));
    let fits = ty == address.ty || address.value.local().is_some();
    let address = Operand::new(ty, if fits { address.value.clone() } else { Value::Local(Local::NEW) });
    Inst { operands: vec![value.clone(), address], ..store.clone() }
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn stores_the_vector() {
        check(
            &PASS,
            "
            define void @f(<2 x i32> %a, ptr %p) {
              %b = extractelement <2 x i32> %a, i64 0
              store i32 %b, ptr %p
              ret void
            }",
            "
            define void @f(<2 x i32> %a, ptr %p) {
              store <2 x i32> %a, ptr %p
              ret void
            }",
        );
    }
}

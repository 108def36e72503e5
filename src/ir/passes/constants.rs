//! Replaces the user of a constant expression with a store of it, since such an expression fails wherever it is used.

use rustc_hash::FxHashSet;

use super::Pass;
use crate::ir::analysis::rules;
use crate::ir::edit::{BodyEdit, Edit};
use crate::ir::{Inst, Local, Module, Op, Operand, Type, Value};

pub const PASS: Pass = Pass { name: "constants", summary: "store a constant expression, and drop the rest", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.definitions() {
        let space = u32::from(rules::is_kernel(&module.globals[&id]));
        let is_expression = |operand: &&Operand| matches!(operand.value, Value::Expr(_)) && operand.ty.is_ordinary();
        let mut seen = FxHashSet::default();
        for constant in function
            .insts()
            .flat_map(|inst| &inst.operands)
            .filter(is_expression)
            .filter(|constant| seen.insert(*constant))
        {
            // Repair supplies an address.
            let address = Operand::new(module.pointer_to(&constant.ty, space), Value::Local(Local::NEW));
            let with =
                vec![Inst::new(Op::Store, Type::Void, vec![constant.clone(), address]), Inst::ret(&function.ret)];
            edits.push(Edit::Body(id, BodyEdit::Rewrite { inst: function.blocks[0].insts[0].id, with }));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn leaves_two_instructions() {
        check(
            &PASS,
            "
            @g = external global i8
            define void @f() {
              %c = icmp eq i64 ptrtoint (ptr @g to i64), 0
              br i1 %c, label %next, label %next
            next:
              ret void
            }",
            "
            @g = external global i8
            define void @f(ptr %p) {
              store i64 ptrtoint (ptr @g to i64), ptr %p
              ret void
            }",
        );
    }
}

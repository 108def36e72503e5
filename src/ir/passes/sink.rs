//! Moves a definition to the block that uses it, which empties blocks so that they can go.

use super::Pass;
use crate::ir::analysis::{Index, users};
use crate::ir::edit::{BodyEdit, Edit};
use crate::ir::{Module, Op};

pub const PASS: Pass = Pass { name: "sink", summary: "move a definition to the block that uses it", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.definitions() {
        let (index, users) = (Index::of(function), users(function));
        for inst in function.insts().filter(|inst| inst.op != Op::Phi && !inst.is_terminator() && !inst.is_pad()) {
            let Some(users @ [first, ..]) = users.get(&inst.id).map(Vec::as_slice) else { continue };
            let target = index.block(first.id);
            let together =
                users.iter().all(|user| index.block(user.id) == target && user.op != Op::Phi && !user.is_pad());
            if together && target != index.block(inst.id) && !matches!(inst.op, Op::Alloca(_)) && inst.ty.is_ordinary()
            {
                edits.push(Edit::Body(id, BodyEdit::Move { inst: inst.id, before: first.id }));
            }
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn moves_to_the_first_user() {
        check(
            &PASS,
            "
            define i32 @f(i32 %a) {
              %b = add i32 %a, 1
              br label %next
            next:
              ret i32 %b
            }",
            "
            define i32 @f(i32 %a) {
              br label %next
            next:
              %b = add i32 %a, 1
              ret i32 %b
            }",
        );
    }
}

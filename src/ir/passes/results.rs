//! Makes a function return `void` if no caller uses its result.

use rustc_hash::FxHashSet;

use super::Pass;
use crate::ir::analysis::{rules, users};
use crate::ir::edit::{BodyEdit, Edit};
use crate::ir::{Inst, Module, Type};

pub const PASS: Pass = Pass { name: "results", summary: "make functions return void", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut used = FxHashSet::default();
    for (_, function) in module.definitions() {
        let users = users(function);
        used.extend(function.insts().filter(|inst| users.contains_key(&inst.id)).filter_map(Inst::callee));
    }
    let returning = module.functions().filter(|(id, function)| function.ret != Type::Void && !used.contains(id));
    let free = returning.filter(|(id, _)| !rules::has_pinned_signature(module, *id));
    free.map(|(id, _)| Edit::Body(id, BodyEdit::Return(None))).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn drops_the_attributes_of_the_result() {
        check(
            &PASS,
            "
            define noundef i32 @f() {
              %a = call zeroext i8 @g(), !range !0
              ret i32 1
            }
            declare zeroext i8 @g()
            !0 = !{i8 0, i8 2}",
            "
            define void @f() {
              call void @g()
              ret void
            }
            declare void @g()",
        );
    }
}

//! Skips links in a chain of values, for bugs that need a value to come from somewhere and not the steps on the way.

use rustc_hash::FxHashMap;

use super::Pass;
use super::support::each_inst;
use crate::ir::Module;
use crate::ir::analysis::{instruction_count, users};
use crate::ir::edit::{BodyEdit, Edit, StandIn};

pub const PASS: Pass = Pass { name: "chains", summary: "skip links in a chain of values", propose };

/// In a small module, to skip links early takes the shape out of chains that other passes would have kept alike.
pub const WHILE_LARGE: Pass =
    Pass { propose: |module| if instruction_count(module) > LARGE { propose(module) } else { Vec::new() }, ..PASS };
const LARGE: usize = 60;

fn propose(module: &Module) -> Vec<Edit> {
    let users = module.definitions().map(|(id, function)| (id, users(function))).collect::<FxHashMap<_, _>>();
    each_inst(module, |id, inst| {
        let is_link =
            users[&id].contains_key(&inst.id) && inst.ty.is_ordinary() && !inst.is_terminator() && !inst.is_pad();
        is_link.then(|| BodyEdit::remove(inst.id, StandIn::Ancestor))
    })
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn joins_the_ends() {
        check(
            &PASS,
            "
            define i32 @f(i32 %a) {
              %b = zext i32 %a to i64
              %c = trunc i64 %b to i32
              ret i32 %c
            }",
            "
            define i32 @f(i32 %a) {
              ret i32 %a
            }",
        );
    }
}

//! Turns definitions into declarations, for bugs that a declaration triggers by being there, used or not.

use super::Pass;
use crate::ir::Module;
use crate::ir::edit::{Edit, GlobalEdit};

pub const PASS: Pass = Pass { name: "bodies", summary: "turn definitions into declarations", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let definitions =
        module.globals.iter().filter(|(_, global)| !global.is_declaration() && global.reserved_name().is_none());
    definitions.map(|(id, _)| Edit::Global(*id, GlobalEdit::Declare)).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn keeps_every_declaration() {
        check(
            &PASS,
            "
            @v = private constant i32 7
            define weak void @f() {
              call void @g()
              ret void
            }
            declare void @g()",
            "
            @v = external constant i32
            declare void @f()
            declare void @g()",
        );
    }
}

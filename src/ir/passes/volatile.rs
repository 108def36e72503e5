//! Removes `volatile` from loads and stores.

use super::Pass;
use super::support::remove_modifiers;
use crate::ir::Module;
use crate::ir::edit::{Edit, Site};

pub const PASS: Pass = Pass { name: "volatile", summary: "remove volatile", propose };

fn propose(module: &Module) -> Vec<Edit> {
    remove_modifiers(module, |site, modifier| matches!(site, Site::Inst(_)) && modifier.key() == "volatile")
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn makes_a_plain_load() {
        check(
            &PASS,
            "
            define i8 @f(ptr %p) {
              %a = load volatile i8, ptr %p
              ret i8 %a
            }",
            "
            define i8 @f(ptr %p) {
              %a = load i8, ptr %p
              ret i8 %a
            }",
        );
    }
}

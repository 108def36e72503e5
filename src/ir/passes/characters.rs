//! Shrinks a string that the bug needs some of by lines, words and characters, and makes the rest of it neutral.

use super::{Pass, wording};
use crate::ir::Module;
use crate::ir::edit::Edit;
use crate::ir::prose::Prose;

pub const PASS: Pass =
    Pass { name: "characters", summary: "shrink strings and assembly by line and by character", propose };

fn propose(module: &Module) -> Vec<Edit> {
    wording::trims(&wording::passages(module, |prose| prose != Prose::Name))
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn drops_a_line_or_blanks_a_word() {
        check(&PASS, r#"module asm "one\0Atwo\0Athree""#, r#"module asm "one\0Athree""#);
        check(&PASS, r#"@gv = global [5 x i8] c"a \C3\A9!""#, r#"@gv = global [5 x i8] c"a xx!""#);
    }
}

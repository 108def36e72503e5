//! Removes the target triple. The driver leaves this pass out unless the command has one, or the host would decide.

use super::Pass;
use crate::ir::edit::{Edit, HeaderEdit};
use crate::ir::{Directive, Module};

pub const PASS: Pass = Pass { name: "triple", summary: "remove the target triple, if the command has one", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let triples = module.header.iter().filter(|line| matches!(line, Directive::Triple(_)));
    triples.map(|triple| Edit::Header(HeaderEdit::Remove(triple.clone()))).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn drops_it() {
        check(
            &PASS,
            r#"
            target triple = "x86_64"
            declare void @f()"#,
            "
            declare void @f()",
        );
    }
}

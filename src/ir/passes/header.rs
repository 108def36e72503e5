//! Removes the source file name, the data layout, use-list orders, and entities that the parser does not know.

use super::Pass;
use crate::ir::edit::{BodyEdit, Edit, HeaderEdit};
use crate::ir::{Directive, Module};

pub const PASS: Pass =
    Pass { name: "header", summary: "remove the source file name, the data layout and unknown entities", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let lines =
        module.header.iter().filter(|line| matches!(line, Directive::SourceFilename(_) | Directive::DataLayout(_)));
    let lines = lines.map(|line| HeaderEdit::Remove(line.clone()));
    let unknown = module.unknown.iter().map(|entity| HeaderEdit::RemoveUnknown(Box::new(entity.clone())));
    let ordered = module.definitions().filter(|(_, function)| !function.use_list_orders.is_empty());
    lines
        .chain(unknown)
        .map(Edit::Header)
        .chain(ordered.map(|(id, _)| Edit::Body(id, BodyEdit::RemoveUseListOrders)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn keeps_the_triple() {
        check(
            &PASS,
            r#"
            source_filename = "secret.c"
            target datalayout = "e-i64:64"
            target triple = "x86_64"
            ^0 = module: (path: "secret.o", hash: (0, 0, 0, 0, 0))"#,
            r#"
            target triple = "x86_64""#,
        );
    }
}

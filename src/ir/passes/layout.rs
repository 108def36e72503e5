//! Removes the components of the data layout one by one, for bugs that need some of it.

use super::Pass;
use crate::ir::Module;
use crate::ir::edit::{Edit, HeaderEdit};

pub const PASS: Pass = Pass { name: "layout", summary: "remove components of the data layout", propose };

fn propose(module: &Module) -> Vec<Edit> {
    module
        .layout_components()
        .map(|component| Edit::Header(HeaderEdit::RemoveLayoutComponent(component.into())))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn drops_one() {
        check(
            &PASS,
            r#"
            target datalayout = "E-p:32:32-i64:64""#,
            r#"
            target datalayout = "E-i64:64""#,
        );
    }
}

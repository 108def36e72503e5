//! Removes target features one at a time, for bugs that need some of a `target-features` attribute.

use super::Pass;
use crate::ir::Module;
use crate::ir::edit::{Edit, ModifierEdit, Site};

pub const PASS: Pass = Pass { name: "features", summary: "remove target features, one at a time", propose };

const KEY: &str = "\"target-features\"";

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (site, features) in Site::all(module).into_iter().filter(|(_, modifier)| modifier.key() == KEY) {
        let remove = |item: &str| Edit::Modifier(site, ModifierEdit::RemoveItem { key: KEY.into(), item: item.into() });
        edits.extend(ModifierEdit::items(features).map(remove));
    }
    edits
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
            declare void @f() #0
            attributes #0 = { "target-features"="+avx,+bmi,-sse4a" }"#,
            r#"
            declare void @f() #0
            attributes #0 = { "target-features"="+avx,-sse4a" }"#,
        );
    }
}

//! Removes entries of `llvm.used`, `llvm.global_ctors` and their kin, whose fixed format lets only whole entries go.

use super::Pass;
use super::support::shorter_arrays;
use crate::ir::Module;
use crate::ir::edit::{Edit, GlobalEdit};

pub const PASS: Pass =
    Pass { name: "special-globals", summary: "remove entries of llvm.used, llvm.global_ctors and their kin", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (&id, global) in module.globals.iter().filter(|(_, global)| global.reserved_name().is_some()) {
        let shorter = global.initializer().into_iter().flat_map(shorter_arrays);
        edits.extend(shorter.map(|array| Edit::Global(id, GlobalEdit::Initialize(array))));
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn drops_an_entry() {
        check(
            &PASS,
            "
            @a = external global i8
            @b = external global i8
            @llvm.used = appending global [2 x ptr] [ptr @a, ptr @b]",
            "
            @b = external global i8
            @llvm.used = appending global [1 x ptr] [ptr @b]",
        );
    }
}

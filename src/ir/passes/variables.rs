//! Replaces a variable with a part of its initializer, which also flattens constant expressions.

use super::Pass;
use super::support::shorter_arrays;
use crate::ir::edit::{Edit, GlobalEdit};
use crate::ir::{Module, Operand, Part};

pub const PASS: Pass =
    Pass { name: "variables", summary: "replace a variable with a part of its initializer", propose };

/// A large table is halved first, so its parts need not all be tried.
const MOST_PARTS: usize = 6;

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (&id, global) in module.globals.iter().filter(|(_, global)| global.reserved_name().is_none()) {
        let Some(whole) = global.initializer() else { continue };
        let mut parts: Vec<Operand> = Vec::new();
        whole.walk(&mut |part| match part {
            Part::Operand(part)
                if !part.value.is_zero() && part != whole && parts.len() < 64 && !parts.contains(part) =>
            {
                parts.push(part.clone());
            }
            _ => {}
        });
        // Addresses trigger the most bugs, and inner parts are the smallest.
        parts.reverse();
        parts.sort_by_key(|part| part.value.global().is_none());
        parts.truncate(MOST_PARTS);
        parts.extend(shorter_arrays(whole));
        edits.extend(parts.into_iter().map(|part| Edit::Global(id, GlobalEdit::Initialize(part))));
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn of_several_edits_of_one_variable_the_first_is_made() {
        let module = crate::ir::parse(b"@v = global [3 x i8] [i8 1, i8 2, i8 3]").unwrap();
        let edited = crate::ir::edit::apply(&module, &(PASS.propose)(&module)).unwrap();
        assert_eq!(edited.text().trim(), "@v = global i8 3");
    }

    #[test]
    fn hoists_an_address() {
        check(
            &PASS,
            "
            @a = global { i32, ptr } { i32 0, ptr getelementptr (i8, ptr @a, i64 4) }",
            "
            @a = global ptr @a",
        );
    }

    #[test]
    fn users_of_a_typed_pointer_get_a_cast() {
        check(
            &PASS,
            "
            @a = global [2 x i16] [i16 1, i16 2]
            @b = global [2 x i16]* @a",
            "
            @a = global i16 2
            @b = global [2 x i16]* bitcast (i16* @a to [2 x i16]*)",
        );
    }
}

//! Zeroes the initializers of variables, element by element, so that the type passes can drop those elements.

use super::Pass;
use crate::ir::edit::{Edit, GlobalEdit};
use crate::ir::{Module, Operand, Value};

pub const PASS: Pass = Pass { name: "initializers", summary: "zero initializers, element by element", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (&id, global) in module.globals.iter().filter(|(_, global)| global.reserved_name().is_none()) {
        if let Some(initializer) = global.initializer() {
            zero_leaves(initializer, &mut Vec::new(), &mut |edit| edits.push(Edit::Global(id, edit)));
        }
    }
    edits
}

fn zero_leaves(constant: &Operand, path: &mut Vec<usize>, propose: &mut impl FnMut(GlobalEdit)) {
    match &constant.value {
        Value::Literal(_) if constant.value.is_zero() => {}
        Value::Aggregate(_, elements) if !constant.value.is_zero() => {
            for (position, element) in elements.iter().enumerate() {
                path.push(position);
                zero_leaves(element, path, propose);
                path.pop();
            }
        }
        _ => propose(GlobalEdit::SetElement(path.clone(), Value::zero(&constant.ty))),
    }
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn zeroes_one_element() {
        check(
            &PASS,
            r#"
            @a = global { i32, [2 x i8] } { i32 5, [2 x i8] c"hi" }"#,
            "
            @a = global { i32, [2 x i8] } { i32 5, [2 x i8] zeroinitializer }",
        );
    }
}

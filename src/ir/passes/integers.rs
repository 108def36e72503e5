//! Narrows integer types. A cast between two types that become one goes away.

use super::Pass;
use super::support::types_in;
use crate::ir::edit::{Edit, Retype};
use crate::ir::{Module, Type};

pub const PASS: Pass = Pass { name: "integers", summary: "narrow integer types", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for ty in types_in(module) {
        if let Type::Int(bits) = ty {
            let narrower = [8, 32, 64].into_iter().filter(|&width| width < bits);
            edits
                .extend(narrower.map(|width| Edit::Retype(Retype::Replace { from: ty.clone(), to: Type::Int(width) })));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn a_wide_index_narrows() {
        let function = |index: &str| {
            format!("define i1 @f(<2 x i1> %v) {{\n  %e = extractelement <2 x i1> %v, {index} 1\n  ret i1 %e\n}}")
        };
        check(&PASS, &function("i256"), &function("i8"));
    }

    #[test]
    fn casts_and_constants_follow() {
        check(
            &PASS,
            "
            define i64 @f(i32 %a, i16 %b) {
              %c = zext i32 %a to i64
              %d = add i64 %c, 4294967297
              ret i64 %d
            }",
            "
            define i32 @f(i32 %a, i16 %b) {
              %d = add i32 %a, 1
              ret i32 %d
            }",
        );
    }
}

//! Turns a `getelementptr` into one plain offset, which frees the module of types that were only there to be indexed.

use super::Pass;
use super::support::each_inst;
use crate::ir::analysis::layout;
use crate::ir::edit::{BodyEdit, Edit};
use crate::ir::{Inst, Module, Op, Operand, Type, Value};

pub const PASS: Pass = Pass { name: "offsets", summary: "turn a getelementptr into one plain offset", propose };

fn propose(module: &Module) -> Vec<Edit> {
    each_inst(module, |_, inst| {
        let (Op::Gep { source, .. }, [base, indices @ ..], Type::Pointer { pointee: None, .. }) =
            (&inst.op, inst.operands.as_slice(), &inst.ty)
        else {
            return Vec::new();
        };
        let gep = |source: &Type, index: Operand| {
            let op = Op::Gep { source: source.clone(), inrange: None };
            BodyEdit::rewrite(inst, Inst { op, operands: vec![base.clone(), index], ..inst.clone() })
        };
        let byte = Type::Int(8);
        let constants: Option<Vec<i128>> = indices.iter().map(|index| index.value.as_int()).collect();
        if let Some(offset) = constants.and_then(|indices| layout::offset_of(module, source, &indices)) {
            let width = if i32::try_from(offset).is_ok() { 32 } else { 64 };
            return Vec::from_iter(
                (*source != byte).then(|| gep(&byte, Operand::new(Type::Int(width), Value::int(offset)))),
            );
        }
        let strides = indices.iter().enumerate().scan(source, |ty, (position, index)| {
            *ty = if position == 0 { ty } else { module.member(ty, index.value.as_int())? };
            Some((*ty, index))
        });
        let variable = strides.filter(|(_, index)| index.value.as_int().is_none());
        variable.flat_map(|(stride, index)| [gep(&byte, index.clone()), gep(stride, index.clone())]).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn gives_up_on_a_type_with_trillions_of_members() {
        let types: String = (1..14)
            .map(|level| format!("%t{level} = type {{ {} i8 }}\n", format!("%t{}, ", level - 1).repeat(8)))
            .collect();
        let text = format!(
            "%t0 = type {{ i8 }}\n{types}define ptr @f(ptr %p) {{\n%v = getelementptr %t13, ptr %p, i32 1\nret ptr %v\n}}"
        );
        assert_eq!((PASS.propose)(&crate::ir::parse(text.as_bytes()).unwrap()), []);
    }

    #[test]
    fn keeps_the_byte_offset() {
        check(
            &PASS,
            "
            %S = type { i8, [3 x i32] }
            define ptr @f(ptr %p) {
              %a = getelementptr %S, ptr %p, i64 1, i32 1, i64 2
              ret ptr %a
            }",
            "
            define ptr @f(ptr %p) {
              %a = getelementptr i8, ptr %p, i32 28
              ret ptr %a
            }",
        );
    }
}

//! Turns a `getelementptr` into one plain offset, which frees the module of types that were only there to be indexed.

use super::Pass;
use super::support::each_inst;
use crate::ir::analysis::layout;
use crate::ir::edit::{BodyEdit, Edit};
use crate::ir::{Inst, Module, Op, Operand, Type, Value};

pub const PASS: Pass = Pass { name: "offsets", summary: "turn a getelementptr into one plain offset", propose };

const BYTE: Type = Type::Int(8);

/// The source type and the indices, if `inst` is a `getelementptr` of one opaque pointer.
fn parts(inst: &Inst) -> Option<(&Type, &[Operand])> {
    match (&inst.op, &inst.ty) {
        (Op::Gep { source, .. }, Type::Pointer { pointee: None, .. }) => Some((source, inst.operands.get(1..)?)),
        _ => None,
    }
}

/// How many bytes such an instruction adds to its base.
pub(super) fn constant_offset(module: &Module, inst: &Inst) -> Option<i128> {
    let (source, indices) = parts(inst)?;
    let constants: Vec<i128> = indices.iter().map(|index| index.value.as_int()).collect::<Option<_>>()?;
    layout::offset_of(module, source, &constants)
}

/// Makes `inst` add `offset` bytes to `base`.
pub(super) fn with_offset(inst: &Inst, base: Operand, offset: i128) -> BodyEdit {
    let width = if i32::try_from(offset).is_ok() { 32 } else { 64 };
    with_index(inst, base, &BYTE, Operand::new(Type::Int(width), Value::int(offset)))
}

fn with_index(inst: &Inst, base: Operand, source: &Type, index: Operand) -> BodyEdit {
    let op = Op::Gep { source: source.clone(), inrange: None };
    BodyEdit::rewrite(inst, Inst { op, operands: vec![base, index], ..inst.clone() })
}

fn propose(module: &Module) -> Vec<Edit> {
    each_inst(module, |_, inst| {
        let Some((source, indices)) = parts(inst) else { return Vec::new() };
        let base = || inst.operands[0].clone();
        if let Some(offset) = constant_offset(module, inst) {
            return Vec::from_iter((*source != BYTE).then(|| with_offset(inst, base(), offset)));
        }
        let strides = indices.iter().enumerate().scan(source, |ty, (position, index)| {
            *ty = if position == 0 { ty } else { module.member(ty, index.value.as_int())? };
            Some((*ty, index))
        });
        let variable = strides.filter(|(_, index)| index.value.as_int().is_none());
        variable
            .flat_map(|(stride, index)| [&BYTE, stride].map(|step| with_index(inst, base(), step, index.clone())))
            .collect()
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

//! Drops the fields of structs, shortens arrays, and replaces either with one of its members.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Pass;
use super::support::{shorter_lengths, shorter_lists, types_in};
use crate::ir::analysis::layout;
use crate::ir::edit::{Edit, Retype};
use crate::ir::{Inst, Module, Op, Operand, Part, Type, Value};

pub const PASS: Pass =
    Pass { name: "aggregates", summary: "drop struct fields, shorten arrays, and unwrap both", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let indexed = indexed_fields(module);
    let mut retypes = Vec::new();
    for ty in types_in(module) {
        let replace = |to: Type| Retype::Replace { from: ty.clone(), to };
        let unwrap = |index: u64| Retype::Unwrap { of: ty.clone(), index };
        match module.resolve(&ty) {
            Type::Array { len, element } => {
                retypes.extend([replace(Type::Int(8)), unwrap(0)]);
                let lens = shorter_lengths(*len);
                retypes.extend(lens.map(|len| replace(Type::Array { len, element: element.clone() })));
            }
            body @ Type::Struct { fields, .. } => {
                retypes.push(replace(Type::Int(8)));
                let all: Vec<u64> = (0..fields.len() as u64).collect();
                let used: Vec<u64> =
                    all.iter().copied().filter(|&field| indexed.contains(&(ty.clone(), field))).collect();
                let mut seen = FxHashSet::default();
                let singles = if used.is_empty() { &all } else { &used };
                retypes.extend(
                    singles
                        .iter()
                        .filter(|&&field| seen.insert(&fields[field as usize]))
                        .take(4)
                        .map(|&field| unwrap(field)),
                );
                let subsets = [used].into_iter().filter(|used| !used.is_empty()).chain(shorter_lists(&all));
                retypes.extend(subsets.map(|fields| Retype::KeepFields { of: ty.clone(), fields }));
                // For a bug that needs only the size.
                let bytes = layout::size_of(module, &ty)
                    .filter(|_| !all.iter().any(|&field| indexed.contains(&(ty.clone(), field))));
                retypes.extend(bytes.map(|len| replace(Type::Array { len, element: Arc::new(Type::Int(8)) })));
                retypes.extend((*body != ty).then(|| replace(body.clone())));
            }
            Type::Named(_) => retypes.push(replace(Type::Int(8))),
            _ => {}
        }
    }
    retypes.into_iter().map(Edit::Retype).collect()
}

/// The struct fields that an index selects, or that a constant sets.
fn indexed_fields(module: &Module) -> FxHashSet<(Type, u64)> {
    let mut fields = FxHashSet::default();
    let mut follow = |ty: &Type, indices: Vec<Option<i128>>| {
        indices.into_iter().try_fold(ty, |ty, index| {
            fields.extend(index.map(|index| (ty.clone(), index as u64)));
            module.member(ty, index)
        });
    };
    module.walk(&mut |part| match part {
        Part::Inst(Inst { op: Op::Gep { source, .. }, operands, .. }) => {
            follow(source, operands.iter().skip(2).map(|index| index.value.as_int()).collect());
        }
        Part::Inst(Inst { op: Op::ExtractValue(indices) | Op::InsertValue(indices), operands, .. }) => {
            follow(&operands[0].ty, indices.iter().map(|&index| Some(index.into())).collect());
        }
        Part::Operand(Operand { ty, value: Value::Aggregate(_, elements) }) => {
            let set = (0..elements.len()).filter(|&index| !elements[index].value.is_zero());
            set.for_each(|index| follow(ty, vec![Some(index as i128)]));
        }
        _ => {}
    });
    fields
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn indices_and_constants_follow() {
        check(
            &PASS,
            "
            %S = type { i8, i16, i32, i64 }
            @g = global %S { i8 0, i16 5, i32 0, i64 0 }
            define i64 @f(%S %s) {
              %a = getelementptr %S, ptr @g, i64 0, i32 1
              %b = extractvalue %S %s, 3
              ret i64 %b
            }",
            "
            %S = type { i16, i64 }
            @g = global %S { i16 5, i64 0 }
            define i64 @f(%S %s) {
              %a = getelementptr %S, ptr @g, i64 0, i32 0
              %b = extractvalue %S %s, 1
              ret i64 %b
            }",
        );
    }

    #[test]
    fn unwraps_behind_a_typed_pointer() {
        check(
            &PASS,
            "
            %S = type { [2 x i128] }
            define [2 x i128] @f(%S* %p) {
              %a = load %S, %S* %p
              %b = extractvalue %S %a, 0
              ret [2 x i128] %b
            }",
            "
            define [2 x i128] @f([2 x i128]* %p) {
              %a = load [2 x i128], [2 x i128]* %p
              ret [2 x i128] %a
            }",
        );
    }
}

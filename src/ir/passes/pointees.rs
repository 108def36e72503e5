//! Gives a typed pointer the type that it is cast to, so that the cast goes. Its pointee must only be moved around.

use rustc_hash::FxHashSet;

use super::Pass;
use super::support::types_in;
use crate::ir::edit::{Edit, Retype};
use crate::ir::{Module, Op, Operand, Type};

pub const PASS: Pass = Pass { name: "pointees", summary: "give a typed pointer the type that it is cast to", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut computed_with: FxHashSet<&Type> = FxHashSet::default();
    let mut casts = Vec::new();
    for (_, inst) in module.insts() {
        match (&inst.op, inst.operands.first().map(|first| &first.ty), &inst.ty) {
            (
                Op::Cast("bitcast"),
                Some(Type::Pointer { pointee: Some(from), .. }),
                Type::Pointer { pointee: Some(to), .. },
            ) => {
                casts.extend([(&**from, &**to), (&**to, &**from)]);
            }
            (Op::Gep { source, .. }, ..) if inst.operands.len() > 2 => {
                source.walk(&mut |ty| computed_with.extend([ty]))
            }
            (Op::Load | Op::Store, ..) if !inst.has("atomic") => {}
            (Op::Alloca(_) | Op::Phi | Op::Ret | Op::Call(_), ..)
                if inst.operands.is_empty() || !matches!(inst.op, Op::Alloca(_)) => {}
            (op, ..) => {
                let is_index = |operand: &&Operand| matches!(op, Op::Gep { .. }) && operand.value.as_int().is_some();
                let types = inst.operands.iter().filter(|operand| !is_index(operand)).map(|operand| &operand.ty);
                computed_with.extend(types.chain([&inst.ty]));
            }
        }
    }
    // The type may also be the element of a vector, which not every type can be.
    let lanes: FxHashSet<Type> =
        types_in(module).iter().filter(|ty| ty.scalar() != *ty).map(|ty| ty.scalar().clone()).collect();
    casts.retain(|(from, to)| {
        !computed_with.contains(from) && !lanes.contains(from) && from.is_ordinary() && to.bits().is_some()
    });
    casts.into_iter().map(|(from, to)| Edit::Retype(Retype::Replace { from: from.clone(), to: to.clone() })).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn retypes_an_alloca() {
        check(
            &PASS,
            "
            define void @f() {
              %a = alloca i64
              %b = bitcast i64* %a to <4 x i8>*
              store <4 x i8> zeroinitializer, <4 x i8>* %b
              ret void
            }",
            "
            define void @f() {
              %a = alloca <4 x i8>
              store <4 x i8> zeroinitializer, <4 x i8>* %a
              ret void
            }",
        );
    }
}

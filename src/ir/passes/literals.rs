//! Simplifies the constants that have to stay: long numbers, constant expressions and the lanes of vectors.

use super::Pass;
use super::support::each_inst;
use crate::ir::analysis::rules::{self, Freedom};
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Brackets, Inst, Module, Op, Operand, Pointers, Table, Type, Value};

pub const PASS: Pass =
    Pass { name: "literals", summary: "shorten numbers, and simplify constant expressions and shuffle masks", propose };

/// An `immarg` below this is likely to choose a mode, and one above it to be a mere number.
const LEAST_LONG: i128 = 1000;
const MOST_SPLATS: usize = 4;

fn propose(module: &Module) -> Vec<Edit> {
    each_inst(module, |_, inst| {
        let mut edits = Vec::new();
        for (position, operand) in inst.operands.iter().enumerate() {
            let values = match rules::freedom(module, inst, position) {
                Freedom::Free | Freedom::Constant => simpler(module, operand),
                Freedom::Fixed if module.intrinsic(inst).is_some() && is_long(operand) => vec![Value::int(0)],
                Freedom::Fixed | Freedom::Bound => Vec::new(),
            };
            let set = |value: Value| BodyEdit::SetOperand { inst: inst.id, position, stand_in: StandIn::Value(value) };
            edits.extend(values.into_iter().map(set));
        }
        edits
    })
}

fn is_long(operand: &Operand) -> bool {
    matches!(operand.ty, Type::Int(_))
        && operand.value.as_int().is_some_and(|number| number.saturating_abs() >= LEAST_LONG)
}

fn simpler(module: &Module, operand: &Operand) -> Vec<Value> {
    match &operand.value {
        Value::Literal(_) if is_long(operand) => {
            // A power of two with half the bits.
            let number = operand.value.as_int().unwrap_or(0);
            vec![Value::int(number.signum() << (number.unsigned_abs().ilog2() / 2))]
        }
        Value::Expr(expr) => simpler_expressions(module, expr).into_iter().map(|new| Value::Expr(new.into())).collect(),
        // An LLVM with typed pointers has no short way to write a splat.
        Value::Aggregate(Brackets::Vector, lanes) if lanes.len() > 2 && module.pointers != Some(Pointers::Typed) => {
            let distinct: Table<&Operand, ()> =
                lanes.iter().filter(|lane| matches!(lane.value, Value::Literal(_))).map(|lane| (lane, ())).collect();
            let splat = |lane: &Operand| Inst::new(Op::ConstantForm("splat"), operand.ty.clone(), vec![lane.clone()]);
            let others = distinct.into_keys().filter(|lane| !lane.value.is_zero());
            others.take(MOST_SPLATS).map(|lane| Value::Expr(splat(lane).into())).collect()
        }
        _ => Vec::new(),
    }
}

/// `expr` without its flags, or with one operand simpler.
fn simpler_expressions(module: &Module, expr: &Inst) -> Vec<Inst> {
    let mut all =
        Vec::from_iter((!expr.prefix.is_empty()).then(|| Inst { prefix: Default::default(), ..expr.clone() }));
    for (position, operand) in expr.operands.iter().enumerate() {
        let one = Value::one(&operand.ty).filter(|_| operand.value.as_int().is_some_and(|number| number > 1));
        let values = one.into_iter().chain(simpler(module, operand));
        for value in values.filter(|_| rules::freedom(module, expr, position) == Freedom::Free) {
            all.push(expr.clone());
            all.last_mut().into_iter().for_each(|new| new.operands[position].value = value.clone());
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    fn returning(ty: &str, value: &str) -> String {
        format!("@g = global i8 0\ndefine {ty} @f() {{\nret {ty} {value}\n}}")
    }

    #[test]
    fn constants_get_shorter() {
        check(&PASS, &returning("i32", "-987654321"), &returning("i32", "-16384"));
        check(&PASS, &returning("<3 x i8>", "<i8 0, i8 3, i8 2>"), &returning("<3 x i8>", "splat (i8 3)"));
        let address =
            |flags: &str, offset: u8| returning("ptr", &format!("getelementptr {flags}(i8, ptr @g, i64 {offset})"));
        check(&PASS, &address("inbounds nuw ", 48), &address("", 48));
        check(&PASS, &address("", 48), &address("", 1));
    }
}

//! Makes one instruction of two, or a constant of one, with the meaning kept. That keeps a bug which needs the value.

use super::Pass;
use crate::ir::analysis::{Index, users};
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Inst, Module, Op, Operand, Type, Value, interpret};

pub const PASS: Pass =
    Pass { name: "folds", summary: "fold a negation into its user or source, and compute constants", propose };

const OPPOSITES: [(&str, &str); 5] = [("eq", "ne"), ("slt", "sge"), ("sgt", "sle"), ("ult", "uge"), ("ugt", "ule")];
const FLOAT_OPPOSITES: [(&str, &str); 7] =
    [("oeq", "une"), ("one", "ueq"), ("olt", "uge"), ("ole", "ugt"), ("ogt", "ule"), ("oge", "ult"), ("ord", "uno")];

/// The condition that `inst` negates.
fn negated(inst: &Inst) -> Option<&Operand> {
    match (&inst.op, &inst.operands[..]) {
        (Op::Binary("xor"), [condition, one])
            if inst.ty == Type::Int(1) && one.value.as_int().is_some_and(|it| it != 0) =>
        {
            Some(condition)
        }
        _ => None,
    }
}

fn opposite(compare: &Inst) -> Option<Inst> {
    let Op::Compare(keyword, predicate) = &compare.op else { return None };
    let pairs = if *keyword == "icmp" { &OPPOSITES[..] } else { &FLOAT_OPPOSITES };
    let both_ways = pairs.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    let (_, opposite) = both_ways.into_iter().find(|(own, _)| own == predicate)?;
    Some(Inst { op: Op::Compare(keyword, opposite.into()), ..compare.clone() })
}

/// `user`, which chooses by the negation of `condition`, choosing the other way by `condition`.
fn swapped(user: &Inst, negation: &Inst, condition: &Operand) -> Option<Inst> {
    match (&user.op, &user.operands[..]) {
        (Op::Select | Op::Br, [own, yes, no]) if *own == negation.result() => {
            Some(Inst { operands: vec![condition.clone(), no.clone(), yes.clone()], ..user.clone() })
        }
        _ => None,
    }
}

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.definitions() {
        let (index, users) = (Index::of(function), users(function));
        let all = |changes: Vec<BodyEdit>| Edit::in_body(id, changes);
        let replace = |inst: &Inst, value: Value| BodyEdit::remove(inst.id, StandIn::Value(value));
        for (inst, own_users) in function.insts().filter_map(|inst| Some((inst, users.get(&inst.id)?))) {
            edits.extend(interpret::evaluate(module, inst).map(|value| Edit::Body(id, replace(inst, value))));
            let Some(condition) = negated(inst) else { continue };
            let removal = replace(inst, condition.value.clone());
            let source = condition
                .value
                .local()
                .filter(|source| users[source].len() == 1)
                .and_then(|it| index.inst(function, it));
            let inverted = source.and_then(|source| Some(BodyEdit::rewrite(source, opposite(source)?)));
            edits.extend(inverted.map(|inverted| all(vec![inverted, removal.clone()])));
            let swaps = own_users.iter().map(|user| Some(BodyEdit::rewrite(user, swapped(user, inst, condition)?)));
            edits.extend(swaps.chain([Some(removal.clone())]).collect::<Option<Vec<BodyEdit>>>().map(all));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    fn function(body: &str) -> String {
        format!("define i8 @f(i8 %a, i1 %c) {{\n{body}\nret i8 %v\n}}")
    }

    #[test]
    fn a_negation_goes_into_a_compare_or_a_select() {
        check(
            &PASS,
            &function("%d = icmp slt i8 %a, 3\n%n = xor i1 %d, true\n%v = zext i1 %n to i8"),
            &function("%d = icmp sge i8 %a, 3\n%v = zext i1 %d to i8"),
        );
        check(
            &PASS,
            &function("%n = xor i1 %c, true\n%v = select i1 %n, i8 %a, i8 7"),
            &function("%v = select i1 %c, i8 7, i8 %a"),
        );
    }

    #[test]
    fn a_constant_is_computed() {
        check(&PASS, &function("%k = mul i8 100, 3\n%v = udiv i8 %a, %k"), &function("%v = udiv i8 %a, 44"));
    }
}

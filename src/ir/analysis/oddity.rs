//! Finds what is valid and well defined, but that no front end emits and no reviewer expects in a test.

use crate::ir::prose::PERSONALITIES;
use crate::ir::{Function, Global, GlobalId, Inst, Modifier, Module, Op, Part, Type, Value};

use super::At;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    /// `poison`, or a constant for a condition, at this position.
    Operand(At, usize),
    SwitchWithoutCases(At),
    /// Its type is not the pair of an exception and a selector.
    LandingPad(At),
    /// The function's personality is not that of any language, or is not declared as that.
    Personality(GlobalId),
    /// The function can only run as a kernel, and is not marked as one.
    UnmarkedKernel(GlobalId),
}

pub fn oddities(module: &Module) -> Vec<Oddity> {
    let mut oddities = Vec::new();
    for (id, function) in module.definitions() {
        let global = &module.globals[&id];
        oddities.extend(has_odd_personality(module, global).then_some(Oddity::Personality(id)));
        oddities.extend(is_unmarked_kernel(module, global, function).then_some(Oddity::UnmarkedKernel(id)));
        for inst in function.insts() {
            let at = At { function: id, local: inst.id };
            match &inst.op {
                Op::Switch if inst.cases().next().is_none() => oddities.push(Oddity::SwitchWithoutCases(at)),
                Op::LandingPad(_) if !is_exception_pair(module, &inst.ty) => oddities.push(Oddity::LandingPad(at)),
                _ => {}
            }
            let odd = (0..inst.operands.len()).filter(|&position| is_odd_operand(inst, position));
            oddities.extend(odd.map(|position| Oddity::Operand(at, position)));
        }
    }
    oddities
}

fn is_odd_operand(inst: &Inst, position: usize) -> bool {
    match (&inst.op, position, &inst.operands[position].value) {
        (Op::Br | Op::Switch | Op::Select, 0, Value::Literal(_)) => true,
        // This is how a vector or an aggregate is built from nothing.
        (Op::InsertElement | Op::InsertValue(_) | Op::Unary("freeze"), 0, _) | (Op::ShuffleVector, 1.., _) => false,
        (.., value) => *value == Value::Poison,
    }
}

fn is_exception_pair(module: &Module, ty: &Type) -> bool {
    match module.resolve(ty) {
        Type::Struct { fields, .. } => matches!(**fields, [Type::Pointer { .. }, Type::Int(16 | 32)]),
        // That is what a statepoint lands on.
        other => *other == Type::Token,
    }
}

/// Whether `global` is one of the routines that the languages handle exceptions with.
pub fn is_personality(global: &Global) -> bool {
    global.name.given().is_some_and(|name| PERSONALITIES.contains(&name))
}

fn has_odd_personality(module: &Module, global: &Global) -> bool {
    let Some(Modifier::Constant(_, personality)) = global.modifier("personality") else { return false };
    let routine = personality.value.base().global().and_then(|id| module.globals.get(&id));
    !routine.is_some_and(|routine| {
        is_personality(routine) && routine.function().is_some_and(|body| body.ret == Type::Int(32))
    })
}

/// R600 has no calls at all. On later GPUs, only a kernel has arguments in memory, and memory that its threads share.
fn is_unmarked_kernel(module: &Module, global: &Global, function: &Function) -> bool {
    let Some(triple) = module.target().filter(|_| global.calling_convention().is_none()) else { return false };
    let needs_kernel = |inst: &Inst| {
        let mut found = module.intrinsic(inst).is_some_and(|name| name.starts_with("amdgcn.kernarg"));
        inst.walk(&mut |part| found |= matches!(part, Part::Operand(operand) if operand.value.global().is_some() && operand.ty.address_space() == Some(3)));
        found
    };
    triple.starts_with("r600") || triple.starts_with("amdg") && function.insts().any(needs_kernel)
}

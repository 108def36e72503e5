//! Finds the patterns of undefined behaviour that LLVM's reviewers send back.

use std::collections::BTreeMap;
use std::fmt;

use rustc_hash::FxHashSet;

use super::rules::has_attribute;
use super::{At, Index};
use crate::ir::{Function, Inst, Modifier, Module, Op, Operand, Part, Type, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    Undef,
    NullAccess,
    NullCall,
    PoisonBranch,
    DivisionByZero,
    MismatchedCall,
    FalseAssumption,
    BrokenPromise,
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Pattern::Undef => "undef",
            Pattern::NullAccess => "a memory access through null or poison",
            Pattern::NullCall => "a call through null or poison",
            Pattern::PoisonBranch => "a branch on poison",
            Pattern::DivisionByZero => "a division by zero",
            Pattern::MismatchedCall => "a call that disagrees with its callee",
            Pattern::FalseAssumption => "an assumption that is false",
            Pattern::BrokenPromise => "an argument that is not what its attributes promise",
        })
    }
}

/// An operand that makes its instruction, or a user of it, undefined.
#[derive(Clone, Copy, Debug)]
pub struct Culprit {
    pub pattern: Pattern,
    pub inst: At,
    pub position: usize,
}

/// What it would be to give `inst` the operand `value` at `position`.
pub fn pattern_at(module: &Module, inst: &Inst, position: usize, value: &Value) -> Option<Pattern> {
    let base = value.base();
    let undefined = matches!(base, Value::Undef | Value::Poison);
    let nothing = undefined || base.is_zero();
    match &inst.op {
        _ if nothing && is_address(module, inst, position) => Some(Pattern::NullAccess),
        Op::Call(_) if position == 0 && nothing => Some(Pattern::NullCall),
        Op::Call(call) if position == 0 => {
            let callee = module.globals.get(&base.global()?)?;
            let convention = inst.prefix.iter().find(|word| word.is_calling_convention());
            let spelled = |convention: Option<&Modifier>| convention.filter(|word| word.key() != "ccc").cloned();
            let agrees = callee.function()?.signature() == call.signature
                && spelled(callee.calling_convention()) == spelled(convention);
            (!agrees).then_some(Pattern::MismatchedCall)
        }
        Op::Call(_) if position == 1 && nothing && module.intrinsic(inst) == Some("assume") => {
            Some(Pattern::FalseAssumption)
        }
        Op::Call(call) if undefined || value.is_zero() && inst.operands[position].ty.address_space().is_some() => {
            let param = inst.callee().and_then(|callee| module.function(callee)?.params.get(position - 1));
            let words =
                call.arguments.get(position - 1)?.iter().chain(param.into_iter().flat_map(|param| &param.attributes));
            let has = |key: &str| words.clone().any(|word| word.key() == key);
            (has("dereferenceable") || has("noundef") && (undefined || has("nonnull")))
                .then_some(Pattern::BrokenPromise)
        }
        Op::Br | Op::Switch if position == 0 && undefined => Some(Pattern::PoisonBranch),
        Op::IndirectBr if position == 0 && nothing => Some(Pattern::PoisonBranch),
        Op::Binary("udiv" | "sdiv" | "urem" | "srem") if position == 1 => {
            let bad = |lane: &Operand| lane.value.is_zero() || lane.value == Value::Poison;
            let bad_lane = matches!(value, Value::Aggregate(_, lanes) if lanes.iter().any(bad));
            (nothing || bad_lane).then_some(Pattern::DivisionByZero)
        }
        _ => None,
    }
}

fn is_address(module: &Module, inst: &Inst, position: usize) -> bool {
    inst.address_position() == Some(position)
        || position > 0
            && inst.operands[position].ty.address_space().is_some()
            && module.intrinsic(inst).is_some_and(|name| name.starts_with("mem") || name.starts_with("masked."))
}

/// Every pattern but [`Pattern::Undef`].
pub fn culprits(module: &Module) -> Vec<Culprit> {
    let mut culprits = Vec::new();
    for (id, function) in module.definitions() {
        let (index, is_null_valid) =
            (Index::of(function), has_attribute(module, &module.globals[&id].suffix, "null_pointer_is_valid"));
        for inst in function.insts() {
            for position in 0..inst.operands.len() {
                let (source, at) = if is_address(module, inst, position) {
                    origin(function, &index, inst, position)
                } else {
                    (inst, position)
                };
                let value = &source.operands[at].value;
                if value.local().is_none()
                    && let Some(pattern) = pattern_at(module, inst, position, value)
                    && !(pattern == Pattern::NullAccess && is_null_valid && value.base().is_zero())
                {
                    culprits.push(Culprit { pattern, inst: At { function: id, local: source.id }, position: at });
                }
            }
        }
    }
    culprits
}

/// Follows an address back through a few offsets and casts.
fn origin<'f>(function: &'f Function, index: &Index, inst: &'f Inst, position: usize) -> (&'f Inst, usize) {
    let step = |&(inst, position): &(&'f Inst, usize)| {
        let definition = index.inst(function, inst.operands[position].value.local()?)?;
        matches!(definition.op, Op::Gep { .. } | Op::Cast("bitcast" | "addrspacecast" | "inttoptr"))
            .then_some((definition, 0))
    };
    std::iter::successors(Some((inst, position)), step).take(8).last().unwrap_or((inst, position))
}

/// One entry for each occurrence of a pattern.
pub fn patterns(module: &Module) -> Vec<Pattern> {
    let mut patterns: Vec<Pattern> = culprits(module).iter().map(|culprit| culprit.pattern).collect();
    // Before LLVM 17, `undef` is how a shuffle mask spells an unused lane.
    let (mut undefs, mut in_masks) = (0, 0);
    let is_undef = |part: &Part| matches!(part, Part::Operand(operand) if operand.value == Value::Undef);
    module.walk(&mut |part| match part {
        Part::Inst(inst) if inst.op == Op::ShuffleVector => {
            inst.operands[2].walk(&mut |lane| in_masks += usize::from(is_undef(&lane)));
        }
        part => undefs += usize::from(is_undef(&part)),
    });
    patterns.extend(std::iter::repeat_n(Pattern::Undef, undefs - in_masks));
    patterns
}

/// Whether `after` has more of some pattern than `before`, or more `poison`, which can turn into any of them.
pub fn grows(before: &Module, after: &Module) -> bool {
    let census = |module: &Module| {
        let mut counts: BTreeMap<Option<Pattern>, usize> = BTreeMap::new();
        patterns(module).into_iter().for_each(|pattern| *counts.entry(Some(pattern)).or_default() += 1);
        module.walk(&mut |part| {
            if let Part::Operand(Operand { value: Value::Poison, .. }) = part {
                *counts.entry(None).or_default() += 1;
            }
        });
        counts
    };
    let (old, lists) = (census(before), variadic_lists(before));
    census(after).iter().any(|(pattern, count)| old.get(pattern).is_none_or(|old| count > old))
        || !variadic_lists(after).is_subset(&lists)
}

/// The types that calls pass for `...`. A callee takes what it expects, whether that is there or not.
fn variadic_lists(module: &Module) -> FxHashSet<Vec<&Type>> {
    let list = |inst: &'_ Inst| {
        let call = inst.call().filter(|call| call.signature.variadic)?;
        Some(1 + call.signature.params.len().min(call.arguments.len())..inst.argument_positions().end)
    };
    let lists = module.insts().filter_map(|(_, inst)| Some(&inst.operands[list(inst)?]));
    lists.map(|arguments| arguments.iter().map(|argument| &argument.ty).collect()).collect()
}

//! Helpers that several passes use to list their edits.

use rustc_hash::{FxHashMap, FxHashSet};

use super::wording;
use crate::ir::analysis::rules::{self, Freedom};
use crate::ir::analysis::{ub, users};
use crate::ir::edit::{BodyEdit, Edit, ModifierEdit, Site, StandIn};
use crate::ir::{Brackets, GlobalId, Inst, Local, Modifier, Module, Operand, Part, Type, Value};

/// The edits that `propose` has for each instruction.
pub fn each_inst<I: IntoIterator<Item = BodyEdit>>(
    module: &Module,
    propose: impl Fn(GlobalId, &Inst) -> I,
) -> Vec<Edit> {
    // Room that is never written costs nothing, whereas to grow a list of millions copies it.
    let mut edits = Vec::with_capacity(module.insts().count());
    edits.extend(
        module.insts().flat_map(|(id, inst)| propose(id, inst).into_iter().map(move |edit| Edit::Body(id, edit))),
    );
    edits
}

/// The edits that `propose` has for each operand that may change. A value with one use is better removed.
pub fn each_operand<I: IntoIterator<Item = BodyEdit>>(
    module: &Module,
    propose: impl Fn(&Inst, usize, &Operand) -> I,
) -> Vec<Edit> {
    let users: FxHashMap<_, _> = module.definitions().map(|(id, function)| (id, users(function))).collect();
    // A pad or an invoke stays even when nothing uses it.
    let irremovable = module.insts().filter(|(_, inst)| inst.is_pad() || inst.call().is_some() && inst.is_terminator());
    let irremovable: FxHashSet<(GlobalId, Local)> = irremovable.map(|(id, inst)| (id, inst.id)).collect();
    each_inst(module, |id, inst| {
        let is_open = |&(position, operand): &(usize, &Operand)| {
            matches!(rules::freedom(module, inst, position), Freedom::Free | Freedom::Constant)
                && operand.ty.is_ordinary()
                && (position > 0 || inst.call().is_none())
                && operand
                    .value
                    .local()
                    .is_none_or(|value| users[&id][&value].len() > 1 || irremovable.contains(&(id, value)))
        };
        let open = inst.operands.iter().enumerate().filter(is_open);
        open.flat_map(|(position, operand)| propose(inst, position, operand)).collect::<Vec<_>>()
    })
}

/// The edit that sets one operand, unless it would change nothing or be undefined behaviour.
pub fn replace_operand(module: &Module, inst: &Inst, position: usize, value: Value) -> Option<BodyEdit> {
    let is_useful = value != inst.operands[position].value && ub::pattern_at(module, inst, position, &value).is_none();
    is_useful.then_some(BodyEdit::SetOperand { inst: inst.id, position, stand_in: StandIn::Value(value) })
}

/// Whether `old` has users, and each of them can take `new` without undefined behaviour.
pub fn accept(module: &Module, users: &FxHashMap<Local, Vec<&Inst>>, old: &Operand, new: &Value) -> bool {
    let accepts = |user: &&Inst| {
        (0..user.operands.len()).all(|at| user.operands[at] != *old || ub::pattern_at(module, user, at, new).is_none())
    };
    old.ty.is_ordinary()
        && old.value.local().and_then(|old| users.get(&old)).is_some_and(|users| users.iter().all(accepts))
}

/// The constants to try where zero fails.
pub fn constants_for(ty: &Type) -> impl Iterator<Item = Value> + use<> {
    let last = match ty {
        Type::Float { bits: ..=64, .. } => Some(Value::Literal("0x7FF8000000000000".into())),
        Type::Vector { .. } | Type::Array { .. } | Type::Struct { .. } | Type::Named(_) => Some(Value::Poison),
        _ => None,
    };
    Value::one(ty).into_iter().chain(last)
}

/// The edits that remove each `chosen` modifier that can go on its own.
pub fn remove_modifiers(module: &Module, chosen: impl Fn(Site, &Modifier) -> bool) -> Vec<Edit> {
    let all = Site::all(module)
        .into_iter()
        .filter(|(site, modifier)| !rules::is_structural(modifier) && chosen(*site, modifier));
    all.map(|(site, modifier)| Edit::Modifier(site, ModifierEdit::Remove(modifier.clone().into()))).collect()
}

/// Whether `modifier`, on a global, is about the symbol rather than an attribute.
pub fn is_global_property(modifier: &Modifier) -> bool {
    const KEYS: [&str; 20] = [
        "dso_local",
        "dso_preemptable",
        "default",
        "hidden",
        "protected",
        "dllimport",
        "dllexport",
        "thread_local",
        "unnamed_addr",
        "local_unnamed_addr",
        "externally_initialized",
        "constant",
        "section",
        "partition",
        "comdat",
        "align",
        "code_model",
        "gc",
        "prefix",
        "prologue",
    ];
    modifier.is_linkage() || KEYS.contains(&modifier.key())
}

pub fn is_convergence_token(module: &Module, inst: &Inst) -> bool {
    module.intrinsic(inst).is_some_and(|name| name.starts_with("experimental.convergence."))
}

/// The types that the module's globals use, each once, outer ones first.
pub fn types_in(module: &Module) -> Vec<Type> {
    let mut work: Vec<Type> = Vec::new();
    let mut seen = FxHashSet::default();
    for global in module.globals.values() {
        global.walk(&mut |part| match part {
            Part::Type(ty) if seen.insert(ty.clone()) => work.push(ty.clone()),
            _ => {}
        });
    }
    let mut next = 0;
    while let Some(ty) = work.get(next).cloned() {
        work.extend(module.resolve(&ty).children().filter(|child| seen.insert(Type::clone(child))).cloned());
        next += 1;
    }
    work
}

/// The lengths to try for an array or a vector.
pub fn shorter_lengths(len: u64) -> impl Iterator<Item = u64> {
    let mut lengths = vec![1, 2, len / 2];
    lengths.retain(|shorter| (1..len).contains(shorter));
    lengths.dedup();
    lengths.into_iter()
}

/// Parts of `items`: all but one if there are few, else halves and all but an eighth.
pub fn shorter_lists<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let without = |size: usize| {
        (0..items.len())
            .step_by(size)
            .map(move |start| [&items[..start], &items[items.len().min(start + size)..]].concat())
    };
    match items.len() {
        0 | 1 => Vec::new(),
        2..=4 => without(1).collect(),
        len => without(len.div_ceil(2)).chain(without(len.div_ceil(8))).collect(),
    }
}

/// `constant` with fewer elements, if it is an array.
pub fn shorter_arrays(constant: &Operand) -> Vec<Operand> {
    let Type::Array { element, .. } = &constant.ty else { return Vec::new() };
    let array =
        |len: usize, value: Value| Operand::new(Type::Array { len: len as u64, element: element.clone() }, value);
    match &constant.value {
        Value::Aggregate(_, elements) => shorter_lists(elements)
            .into_iter()
            .map(|part| array(part.len(), Value::Aggregate(Brackets::Array, part)))
            .collect(),
        Value::Literal(text) => {
            let characters = wording::characters(text.strip_circumfix("c\"", '"').unwrap_or_default());
            let string = |part: Vec<&str>| array(part.len(), Value::Literal(format!("c\"{}\"", part.concat()).into()));
            shorter_lists(&characters).into_iter().map(string).collect()
        }
        _ => Vec::new(),
    }
}

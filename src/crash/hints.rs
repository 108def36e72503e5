//! Turns what the crash says into places to look first. A wrong hint costs one run.

use petgraph::Direction::{Incoming, Outgoing};
use rustc_hash::FxHashSet;

use super::Crash;
use crate::ir::analysis::{At, DependencyGraph, Entity};
use crate::ir::edit::Edit;
use crate::ir::{GlobalId, Inst, Module, Name, Op, Part, Table, Type};
use crate::search::Guess;
use crate::text::{Cut, Document};

/// Below this many instructions, halving is as quick as guessing.
const LEAST_WORTH_GUESSING: usize = 40;

pub fn for_ir(module: &Module, crash: &Crash) -> Vec<Guess<Edit>> {
    let spares = |suspects: FxHashSet<Entity>| -> Guess<Edit> {
        Box::new(move |edit| edit.removes().is_some_and(|gone| !suspects.contains(&gone)))
    };
    suspects(module, crash).into_iter().map(spares).collect()
}

pub fn for_text(document: &Document, crash: &Crash) -> Vec<Guess<Cut>> {
    let spares = crash.functions.iter().find_map(|name| document.sparing(name));
    spares.into_iter().map(|spares| -> Guess<Cut> { Box::new(spares) }).collect()
}

/// Sets of globals, then sets of instructions, that may hold the bug by themselves.
fn suspects(module: &Module, crash: &Crash) -> Vec<FxHashSet<Entity>> {
    let is_named = |id: &GlobalId, name: &str| {
        [Name::from_bytes(name.as_bytes()), Name::from_spelling(&format!("\"{name}\""))]
            .contains(&module.globals[id].name)
    };
    let blamed =
        crash.functions.iter().find_map(|name| module.definitions().map(|(id, _)| id).find(|id| is_named(id, name)));
    let mut suspects = Vec::new();
    if let Some(id) = blamed {
        let function = Entity::Global(id);
        let needs = DependencyGraph::from_roots(module, [function]);
        // An error about the module names its first function, which then has nothing to do with it.
        let variables =
            module.globals.keys().filter(|id| module.function(**id).is_none()).map(|id| Entity::Global(*id));
        suspects.extend([
            FxHashSet::from_iter([function]),
            variables.chain([function]).collect(),
            needs.spread(&[function], Outgoing, usize::MAX),
        ]);
    }

    let insts = || module.insts().filter(|(function, _)| blamed.is_none_or(|id| id == *function));
    let Some(message) = crash.messages.first().map(|message| message.line.to_lowercase()) else { return suspects };
    let total = insts().count();
    let mut by_word: Table<&str, Vec<At>> = Table::default();
    for (function, inst) in insts().filter(|_| total >= LEAST_WORTH_GUESSING) {
        for word in words_for(module, inst) {
            by_word.entry(word).or_default().push(At { function, local: inst.id });
        }
    }
    by_word.retain(|word, insts| message.contains(*word) && insts.len() <= total / 4);
    by_word.sort_by_key(|_, insts| insts.len());
    suspects.extend(by_word.values().take(2).map(|insts| slice_around(module, insts)));
    suspects
}

/// What a message might call `inst`.
fn words_for<'m>(module: &'m Module, inst: &'m Inst) -> Vec<&'m str> {
    let mut words = vec![match &inst.op {
        Op::AtomicRmw(_) | Op::CmpXchg => "atomic",
        Op::ExtractElement => "extract_vector_elt",
        Op::InsertElement => "insert_vector_elt",
        Op::ShuffleVector => "shuffle",
        // These are parts of too many other words.
        Op::Binary("or" | "and" | "add" | "sub") | Op::Br | Op::Ret | Op::Select => return Vec::new(),
        _ => module.intrinsic(inst).map_or(inst.mnemonic(), |name| name.split('.').next().unwrap_or(name)),
    }];
    inst.walk(&mut |part| match part {
        Part::Type(Type::Vector { scalable: true, .. }) => words.push("scalable"),
        Part::Inst(Inst { op: Op::Cast(cast), .. }) => words.push(cast),
        _ => {}
    });
    words.dedup();
    words
}

/// `seeds`, the instructions that feed them, and the ones that use them.
fn slice_around(module: &Module, seeds: &[At]) -> FxHashSet<Entity> {
    let mut slice = FxHashSet::default();
    for seeds in seeds.chunk_by(|one, other| one.function == other.function) {
        let graph = DependencyGraph::of_body(module, seeds[0].function);
        let seeds: Vec<Entity> = seeds.iter().copied().map(Entity::Local).collect();
        slice.extend(graph.spread(&seeds, Outgoing, 2).into_iter().chain(graph.spread(&seeds, Incoming, 1)));
    }
    slice
}

//! Turns what the crash says into places to look first. A wrong hint costs one run.

use rustc_hash::FxHashSet;

use super::Crash;
use crate::ir::analysis::{At, DependencyGraph, Entity};
use crate::ir::edit::Edit;
use crate::ir::{GlobalId, Inst, Local, Module, Name, Op, Part, Table, Type};
use crate::mir::edit::FunctionEdit;
use crate::mir::{self, File};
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

/// The function that the crash names, and then the instructions whose opcode its message has.
pub fn for_mir(file: &File, crash: &Crash) -> Vec<Guess<mir::edit::Edit>> {
    use mir::edit::Edit::{Function, RemoveFunction};
    let named = |name: &String| file.functions.iter().find(|(_, function)| file.name_of(function) == name);
    let Some((&blamed, function)) = crash.functions.iter().find_map(named) else { return Vec::new() };
    let mut guesses: Vec<Guess<mir::edit::Edit>> =
        vec![Box::new(move |edit| !matches!(edit, Function(..)) && *edit != RemoveFunction(blamed))];

    let lines = crash.messages.iter().take(1).map(|message| &message.line);
    let words: FxHashSet<&str> =
        lines.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_')).collect();
    let is_suspect = |inst: &mir::Inst| words.contains(&*inst.opcode);
    let blocks = function.blocks.iter().filter(|block| block.insts.iter().any(is_suspect)).map(|block| block.id);
    let (blocks, insts): (FxHashSet<_>, FxHashSet<_>) =
        (blocks.collect(), function.insts().filter(|inst| is_suspect(inst)).map(|inst| inst.id).collect());
    if !insts.is_empty() {
        guesses.push(Box::new(move |edit| match edit {
            Function(_, FunctionEdit::Block(id, _)) => !blocks.contains(id),
            Function(_, FunctionEdit::Inst(id, _)) => !insts.contains(id),
            _ => false,
        }));
    }
    guesses
}

pub fn for_text(document: &Document, crash: &Crash) -> Vec<Guess<Cut>> {
    let spares = crash.functions.iter().find_map(|name| document.sparing(name));
    spares.into_iter().map(|spares| -> Guess<Cut> { Box::new(spares) }).collect()
}

/// The function that the crash names.
pub fn blamed_function(module: &Module, crash: &Crash) -> Option<GlobalId> {
    let is_named = |id: &GlobalId, name: &str| {
        [Name::from_bytes(name.as_bytes()), Name::from_spelling(&format!("\"{name}\""))]
            .contains(&module.globals[id].name)
    };
    crash.functions.iter().find_map(|name| module.definitions().map(|(id, _)| id).find(|id| is_named(id, name)))
}

/// Sets of globals, then sets of instructions, that may hold the bug by themselves.
fn suspects(module: &Module, crash: &Crash) -> Vec<FxHashSet<Entity>> {
    let blamed = blamed_function(module, crash);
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
            needs.entities().collect(),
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

/// `seeds`, the instructions that feed them from up to two steps away, and the ones that use them.
fn slice_around(module: &Module, seeds: &[At]) -> FxHashSet<Entity> {
    let mut slice = FxHashSet::default();
    for seeds in seeds.chunk_by(|one, other| one.function == other.function) {
        let function = seeds[0].function;
        let insts = || module.function(function).into_iter().flat_map(|body| body.insts());
        let with_inputs = |locals: &FxHashSet<Local>| -> FxHashSet<Local> {
            let inputs = insts().filter(|inst| locals.contains(&inst.id)).flat_map(Inst::inputs);
            inputs.chain(locals.iter().copied()).collect()
        };
        let seeds: FxHashSet<Local> = seeds.iter().map(|seed| seed.local).collect();
        let users = insts().filter(|inst| inst.inputs().any(|input| seeds.contains(&input))).map(|inst| inst.id);
        let locals = users.chain(with_inputs(&with_inputs(&seeds)));
        slice.extend(locals.map(|local| Entity::Local(At { function, local })));
    }
    slice
}

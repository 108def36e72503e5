//! Chooses the spelling of every name: slot numbers, and tidy names that clash with no given one.

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::{ToSmolStr, format_smolstr};

use crate::ir::{ComdatId, Function, GlobalId, Local, Modifier, Module, Name, Text, Type, TypeId};

/// The spellings of a module's top-level names.
pub struct Spellings {
    pub globals: FxHashMap<GlobalId, Text>,
    pub types: FxHashMap<TypeId, Text>,
    pub comdats: FxHashMap<ComdatId, Text>,
    /// The [`local_spellings`] of the functions that a `blockaddress` has named so far.
    pub addressed: FxHashMap<GlobalId, Vec<Text>>,
}

/// Tidy names of one kind: these words, then the last with a number.
type Family = &'static [&'static str];

const FUNCTIONS: Family = &["f", "g", "h"];
const VARIABLES: Family = &["gv"];
const TYPES: Family = &["T"];
const POINTERS: Family = &["p", "q", "r"];
const CONDITIONS: Family = &["c"];
const ARGUMENTS: Family = &["x", "y", "z"];
const ENTRY: Family = &["entry"];
const BLOCKS: Family = &["bb"];
const VALUES: Family = &["v"];

impl Spellings {
    pub fn of(module: &Module) -> Spellings {
        let mut scope = Scope::new(module.globals.values().map(|global| &global.name));
        let mut globals = FxHashMap::default();
        // Numbers go in the order of the text, but `@f` goes to a definition.
        let (late, early): (Vec<_>, Vec<_>) =
            module.globals.iter().partition(|(_, global)| global.name == Name::Tidy && global.is_declaration());
        for (id, global) in early.into_iter().chain(late) {
            globals.insert(
                *id,
                scope.spell(&global.name, if global.function().is_some() { FUNCTIONS } else { VARIABLES }),
            );
        }

        let mut scope = Scope::new(module.types.values().map(|def| &def.name));
        let types = module.types.iter().map(|(id, def)| (*id, scope.spell(&def.name, TYPES))).collect();

        // Object formats want a comdat named after one of its members.
        let mut comdats: FxHashMap<ComdatId, Text> =
            module.comdats.iter().filter_map(|(id, comdat)| Some((*id, comdat.name.given()?.into()))).collect();
        for (id, global) in &module.globals {
            if let Some(Modifier::Comdat(comdat)) = global.modifier("comdat") {
                // A comdat cannot be numbered.
                let spelling = || {
                    if global.name == Name::Numbered {
                        format_smolstr!("\"{}\"", globals[id])
                    } else {
                        globals[id].clone()
                    }
                };
                comdats.entry(*comdat).or_insert_with(spelling);
            }
        }
        Spellings { globals, types, comdats, addressed: FxHashMap::default() }
    }
}

/// The spellings of a function's locals, by id. It is empty for what has no result.
pub fn local_spellings(function: &Function) -> Vec<Text> {
    let params = function.params.iter().map(|param| {
        let family = match param.ty {
            Type::Pointer { .. } => POINTERS,
            Type::Int(1) => CONDITIONS,
            _ => ARGUMENTS,
        };
        (param.id, &param.name, family)
    });
    let body = function.blocks.iter().enumerate().flat_map(|(position, block)| {
        let results = block.insts.iter().filter(|inst| inst.ty != Type::Void).map(|inst| (inst.id, &inst.name, VALUES));
        [(block.id, &block.name, if position == 0 { ENTRY } else { BLOCKS })].into_iter().chain(results)
    });
    let all: Vec<(Local, &Name, Family)> = params.chain(body).collect();
    let mut scope = Scope::new(all.iter().map(|(_, name, _)| *name));
    let mut spellings = vec![Text::default(); function.id_limit as usize];
    for (id, name, family) in all {
        // An entry block with no label takes a number, seen or not.
        let is_unlabelled = family == ENTRY && *name == Name::Tidy && !shows_entry_label(function);
        spellings[id.index()] = scope.spell(if is_unlabelled { &Name::Numbered } else { name }, family);
    }
    spellings
}

/// A tidy entry block has a label only if a phi refers to it.
pub(super) fn shows_entry_label(function: &Function) -> bool {
    let Some(entry) = function.blocks.first() else { return false };
    match entry.name {
        Name::Given(_) => true,
        Name::Numbered => false,
        Name::Tidy => function.blocks.iter().flat_map(|block| block.phis()).any(|phi| phi.incoming(entry.id).is_some()),
    }
}

struct Scope<'a> {
    given: FxHashSet<&'a str>,
    next_number: usize,
    used: FxHashMap<&'static str, usize>,
}

impl<'a> Scope<'a> {
    fn new(names: impl Iterator<Item = &'a Name>) -> Scope<'a> {
        Scope { given: names.filter_map(Name::given).collect(), next_number: 0, used: FxHashMap::default() }
    }

    fn spell(&mut self, name: &Name, family: Family) -> Text {
        match name {
            Name::Given(text) => text.clone(),
            Name::Numbered => {
                self.next_number += 1;
                (self.next_number - 1).to_smolstr()
            }
            Name::Tidy => loop {
                let used = self.used.entry(family[0]).or_default();
                let spelling = match family.get(*used) {
                    Some(word) => Text::new_static(word),
                    None => format_smolstr!("{}{}", family[family.len() - 1], *used + 1 - family.len()),
                };
                *used += 1;
                if !self.given.contains(spelling.as_str()) {
                    return spelling;
                }
            },
        }
    }
}

//! Turns the names in a function's text into references: to its registers, blocks and objects, and to the IR.

use std::sync::{Arc, LazyLock};

use regex::Regex;
use rustc_hash::FxHashMap;

use crate::ir::{GlobalId, Local, Module, Name, NodeId, Text, TypeId, local_spellings};
use crate::mir::{Function, Id, InstId, Kind, Phrase, Piece, Symbol, VirtualRegister};

/// A name with its sigil, or something that may have such a one in it which is none: a comment, or a string.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(%ir\.|%ir-block\.|[%@&!]|<mcsymbol )("[^"]*"|[-\w.$]+)|/\*.*?\*/|"[^"]*""#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// What the embedded IR calls its parts.
pub(super) struct Glossary<'m> {
    module: &'m Module,
    nodes: &'m FxHashMap<u64, NodeId>,
    globals: FxHashMap<Text, GlobalId>,
    types: FxHashMap<Text, TypeId>,
}

impl<'m> Glossary<'m> {
    pub fn of(module: &'m Module, nodes: &'m FxHashMap<u64, NodeId>) -> Glossary<'m> {
        let spellings = module.spellings();
        let globals = spellings.globals.into_iter().map(|(id, spelling)| (spelling, id)).collect();
        Glossary { module, nodes, globals, types: spellings.types.into_iter().map(|(id, name)| (name, id)).collect() }
    }
}

/// The spelling that the printer of IR has for the name which is written so.
fn canonical(spelling: &str) -> Text {
    Name::from_spelling(spelling).given().unwrap_or(spelling).into()
}

/// The names of the function that is being read.
pub(super) struct Scope<'g> {
    glossary: Option<&'g Glossary<'g>>,
    own_name: Text,
    global: Option<GlobalId>,
    locals: FxHashMap<Text, Local>,
    numbers: FxHashMap<Text, u32>,
    pub registers: Vec<VirtualRegister>,
    id_limit: u32,
}

impl<'g> Scope<'g> {
    /// `None` if there is IR, and it does not define the function.
    pub fn new(name: &str, glossary: Option<&'g Glossary<'g>>) -> Option<Scope<'g>> {
        let own_name: Text = Name::from_bytes(name.as_bytes()).given()?.into();
        let (mut global, mut locals) = (None, FxHashMap::default());
        if let Some(glossary) = glossary {
            let id = *global.insert(*glossary.globals.get(&own_name)?);
            let spellings = local_spellings(glossary.module.function(id).filter(|function| function.is_definition())?);
            locals.extend(spellings.into_iter().zip((0..).map(Local)).filter(|(spelling, _)| !spelling.is_empty()));
        }
        Some(Scope {
            glossary,
            own_name,
            global,
            locals,
            numbers: Default::default(),
            registers: Vec::new(),
            id_limit: 0,
        })
    }

    /// A function with all that the scope has learnt of it.
    pub fn finish(self) -> Function {
        Function {
            global: self.global,
            registers: Arc::new(self.registers),
            id_limit: self.id_limit,
            ..Function::default()
        }
    }

    pub fn new_id(&mut self) -> InstId {
        self.id_limit += 1;
        InstId(self.id_limit - 1)
    }

    /// The virtual register with this number or name.
    pub fn register(&mut self, spelling: &str) -> u32 {
        *self.numbers.entry(spelling.into()).or_insert_with(|| {
            let name = if spelling.parse::<u32>().is_ok() { "" } else { spelling };
            self.registers.push(VirtualRegister { name: name.into(), ..VirtualRegister::default() });
            self.registers.len() as u32 - 1
        })
    }

    /// The IR's local of this name, given without quotes.
    pub fn local(&self, name: &str) -> Option<Local> {
        self.locals.get(Name::from_bytes(name.as_bytes()).given()?).copied()
    }

    /// `is_constant` says that `text` is a constant of the IR, where `%name` is a type.
    pub fn phrase(&mut self, text: &str, is_constant: bool) -> Phrase {
        let (mut pieces, mut done) = (Vec::new(), 0);
        let has_sigil = text.contains(['%', '@', '&', '!', '<']);
        for found in has_sigil.then(|| NAME.captures_iter(text)).into_iter().flatten() {
            let Some((sigil, name)) = found.get(1).zip(found.get(2)) else { continue };
            let is_constant = is_constant || text[..sigil.start()].matches('`').count() % 2 == 1;
            if let Some(piece) = self.reference(sigil.as_str(), name.as_str(), is_constant) {
                let end = if let Piece::Prose(_) = piece { sigil.end() } else { sigil.start() };
                pieces.extend((end > done).then(|| Piece::Text(text[done..end].into())).into_iter().chain([piece]));
                done = name.end();
            }
        }
        pieces.extend((done < text.len()).then(|| Piece::Text(text[done..].into())));
        Phrase(pieces)
    }

    fn reference(&mut self, sigil: &str, name: &str, is_constant: bool) -> Option<Piece> {
        let symbol = match sigil {
            "&" | "<mcsymbol " => return Some(Piece::Prose(name.into())),
            "@" if self.glossary.is_none() => return (canonical(name) == self.own_name).then_some(Piece::OwnName),
            "%" if !is_constant => return self.numbered(name).map(Piece::Reference),
            "%" => Symbol::Type(*self.glossary?.types.get(&canonical(name))?),
            "@" => Symbol::Global(*self.glossary?.globals.get(&canonical(name))?),
            "!" => Symbol::Node(*self.glossary?.nodes.get(&name.parse().ok()?)?),
            "%ir." => Symbol::Value(*self.locals.get(&canonical(name))?),
            _ => Symbol::Block(*self.locals.get(&canonical(name))?),
        };
        Some(Piece::Ir(symbol))
    }

    /// What `%name` stands for. The IR's name after the number, as in `%bb.3.loop`, adds nothing.
    fn numbered(&mut self, name: &str) -> Option<Id> {
        let Some((word, rest)) = name.split_once('.') else { return Some(Id(Kind::Register, self.register(name))) };
        let kind = Kind::ALL.into_iter().find(|kind| kind.prefix().trim_matches(['%', '.']) == word)?;
        Some(Id(kind, rest.split('.').next()?.parse().ok()?))
    }
}

//! Takes the user's words out of the machine code: the names of functions and registers, symbols and assembly.

use super::Pass;
use super::support::functions;
use crate::ir::passes::wording::{self, Passage};
use crate::ir::prose::Prose;
use crate::ir::{self, Text};
use crate::mir::edit::{Edit, FunctionEdit};
use crate::mir::{Mir, Piece};

pub const PASS: Pass = Pass { name: "names", summary: "give functions short names, and registers numbers", propose };
pub const STRINGS: Pass = Pass {
    name: "strings",
    summary: "replace symbols and assembly with neutral text",
    propose: |mir| rewordings(mir, |passages| passages.iter().filter_map(Passage::blank).collect()),
};
pub const CHARACTERS: Pass = Pass {
    name: "characters",
    summary: "trim the symbols and assembly that have to stay",
    propose: |mir| rewordings(mir, wording::trims),
};

fn propose(mir: &Mir) -> Vec<Edit> {
    let is_free = |name: &Text| functions(mir).all(|(_, function)| function.name != *name);
    let mut names = ["f", "g", "h"]
        .map(Text::from)
        .into_iter()
        .chain((1..).map(|number| format!("h{number}").into()))
        .filter(is_free);
    let mut edits = Vec::new();
    for (&id, function) in &mir.file.functions {
        let name = names.next().filter(|name| function.global.is_none() && name.len() < function.name.len());
        let has_named_registers = function.registers.iter().any(|register| !register.name.is_empty());
        let own = name
            .map(FunctionEdit::Rename)
            .into_iter()
            .chain(has_named_registers.then_some(FunctionEdit::NumberRegisters));
        edits.extend(own.map(|edit| Edit::Function(id, edit)));
    }
    edits
}

fn rewordings(mir: &Mir, reword: impl Fn(&[Passage]) -> Vec<ir::edit::Edit>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in functions(mir) {
        let mut texts = Vec::new();
        function.walk_phrases(&mut |phrase| {
            texts.extend(phrase.0.iter().filter_map(|piece| match piece {
                Piece::Prose(text) => Some((Prose::Name, text.clone())),
                _ => None,
            }));
        });
        for edit in reword(&wording::passages_in(texts)) {
            if let ir::edit::Edit::Reword { old, new, .. } = edit {
                edits.push(Edit::Function(id, FunctionEdit::Reword { old, new }));
            }
        }
    }
    edits
}

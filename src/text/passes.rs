//! The table of the passes that cut text, in the order of a round.

use super::{Cut, Document, ir_lines, names, syntax, wording};
use crate::search::{Batching, Pass, Stage};

macro_rules! stage {
    ($batching:ident, $name:literal, $summary:literal, $propose:expr) => {
        Stage { batching: Batching::$batching, passes: &[Pass { name: $name, summary: $summary, propose: $propose }] }
    };
}

/// The start of a round: the largest units first.
pub const STAGES: &[Stage<Document, Cut>] = &[
    stage!(Guided, "stubs", "put unreachable in place of the body of an IR function", names::stubs),
    stage!(Together, "comments", "remove comments and blank lines", syntax::comments),
    stage!(Together, "defines", "remove the IR functions that nothing calls", names::defines),
    stage!(Together, "numbers", "give names to the numbered values of an IR function", ir_lines::numbers),
    stage!(Together, "jumps", "put unreachable in place of a branch of IR", ir_lines::jumps),
    stage!(Together, "else", "keep the second target of a branch of IR", |text| ir_lines::side(text, 1)),
    stage!(Together, "then", "keep the first target of a branch of IR", |text| ir_lines::side(text, 0)),
    stage!(Together, "unused", "remove the lines that define a name which nothing needs", names::unused),
    stage!(Together, "sections", "remove the statements of the top level", |text| syntax::statements(text, 0..1)),
    stage!(Together, "labels", "remove labelled blocks, and the lines that need them", names::labels),
    stage!(Together, "definitions", "remove a line that defines a name, and those that need it", names::definitions),
    stage!(Together, "statements", "remove the statements one level in", |text| syntax::statements(text, 1..2)),
    stage!(Together, "lines", "remove deeper statements", |text| syntax::statements(text, 2..usize::MAX)),
    stage!(Together, "contents", "empty pairs of brackets", syntax::contents),
    stage!(Together, "items", "remove items between commas", syntax::items),
];

/// The rest of a round. A run gains little here, so these wait until the larger units stay.
pub const FINE_STAGES: &[Stage<Document, Cut>] = &[
    stage!(Together, "tokens", "remove tokens, pairs of tokens, and brackets", syntax::tokens),
    stage!(Alone, "strings", "empty strings, or halve them", wording::strings),
    stage!(Together, "names", "give identifiers, and the words of strings, short names", wording::names),
];

/// Every pass, in order.
pub fn passes() -> impl Iterator<Item = &'static Pass<Document, Cut>> {
    STAGES.iter().chain(FINE_STAGES).flat_map(|stage| stage.passes)
}

/// What each cut of a pass leaves of `text`.
#[cfg(test)]
pub(super) fn results(propose: fn(&Document) -> Vec<Cut>, text: &str) -> Vec<String> {
    let document = Document::new(text.as_bytes());
    propose(&document)
        .iter()
        .map(|cut| String::from_utf8(document.without([cut].into_iter()).bytes()).unwrap())
        .collect()
}

//! Cuts that follow names with a sigil, as IR has them.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::outline::Line;
use super::tokens::Kind;
use super::{Cut, Document};

/// A cut follows the users of a name for this many lines at most.
const MOST_USERS: usize = 200;

/// A name as all its mentions spell it: a label has no sigil.
fn key(name: &[u8]) -> &[u8] {
    name.trim_prefix(b"%")
}

/// The name that a line defines, as in `%x = ...`, `declare void @f()` or `attributes #0 = ...`.
fn defined<'t>(text: &'t Document, line: &Line) -> Option<&'t [u8]> {
    let mut head = (line.first..line.span.end).take_while(|&position| !matches!(text.spelling(position), b"=" | b"("));
    let is_declaration = text.spelling(line.first) == b"declare";
    let name =
        head.find(|&at| text.kind(at) == Kind::Name && (!is_declaration || text.spelling(at).starts_with(b"@")))?;
    let assigns = || text.spelling(head.last().unwrap_or(name) + 1) == b"=";
    (is_declaration || assigns()).then(|| key(text.spelling(name)))
}

fn mentions<'t>(text: &'t Document, line: &Line) -> impl Iterator<Item = &'t [u8]> + use<'t> {
    line.span.clone().filter(|&at| text.kind(at) == Kind::Name).map(|at| key(text.spelling(at)))
}

pub(super) fn unused(text: &Document) -> Vec<Cut> {
    let mut definitions: FxHashMap<&[u8], Vec<&Line>> = FxHashMap::default();
    let mut needed = Vec::new();
    for line in &text.outline().lines {
        match defined(text, line) {
            Some(name) => definitions.entry(name).or_default().push(line),
            None => needed.push(line),
        }
    }
    while let Some(line) = needed.pop() {
        needed.extend(mentions(text, line).filter_map(|name| definitions.remove(name)).flatten());
    }
    let mut spans: Vec<Range<usize>> = definitions.into_values().flatten().map(|line| line.statement.clone()).collect();
    spans.sort_by_key(|span| span.start);
    text.cuts(spans.into_iter())
}

pub(super) fn stubs(text: &Document) -> Vec<Cut> {
    let body = |line: &Line| {
        let close = line.statement.clone().rfind(|&position| text.spelling(position) == b"}")?;
        let start =
            (line.span.end..close).find(|&position| !matches!(text.kind(position), Kind::Indent | Kind::Newline))?;
        let end = (start..close).rfind(|&position| text.kind(position) == Kind::Newline)?;
        (end > start + 1).then(|| text.replace(start..end, b"unreachable"))
    };
    text.definitions_of_ir().rev().filter_map(body).collect()
}

pub(super) fn defines(text: &Document) -> Vec<Cut> {
    let mut counts: FxHashMap<&[u8], usize> = FxHashMap::default();
    text.outline()
        .lines
        .iter()
        .flat_map(|line| mentions(text, line))
        .for_each(|name| *counts.entry(name).or_default() += 1);
    let is_unused =
        |line: &&Line| mentions(text, line).find(|name| name.starts_with(b"@")).is_none_or(|name| counts[name] == 1);
    text.cuts(text.definitions_of_ir().filter(is_unused).map(|line| line.statement.clone()))
}

/// The lines within which a local name means one thing, and the lines that mention each name.
struct Scope<'t> {
    lines: &'t [Line],
    users: FxHashMap<&'t [u8], Vec<&'t Line>>,
}

impl<'t> Scope<'t> {
    /// Each top-level statement. The last comes first.
    fn all(text: &'t Document) -> impl Iterator<Item = Scope<'t>> {
        let scopes = text.outline().lines.chunk_by(|_, next| next.depth > 0);
        scopes.rev().filter(|lines| lines.len() > 1).map(|lines| {
            let mut users: FxHashMap<&[u8], Vec<&Line>> = FxHashMap::default();
            for line in &lines[1..] {
                mentions(text, line).for_each(|name| users.entry(name).or_default().push(line));
            }
            Scope { lines: &lines[1..], users }
        })
    }

    /// The lines that mention `names`, and those that need them in turn. `None` if that is much of the scope.
    fn dependents(&self, text: &'t Document, mut names: Vec<&'t [u8]>) -> Option<Vec<Range<usize>>> {
        let (mut seen, mut spans) = (FxHashSet::default(), Vec::new());
        while let Some(name) = names.pop() {
            for line in self.users.get(name).into_iter().flatten().filter(|line| seen.insert(line.first)) {
                spans.push(line.span.clone());
                names.extend(defined(text, line));
                if spans.len() > MOST_USERS {
                    return None;
                }
            }
        }
        Some(spans)
    }
}

pub(super) fn is_label(text: &Document, line: &Line) -> bool {
    text.kind(line.first) == Kind::Word && text.spelling(line.first + 1) == b":"
}

pub(super) fn labels(text: &Document) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for scope in Scope::all(text) {
        for (position, label) in scope.lines.iter().enumerate().rev().filter(|(_, line)| is_label(text, line)) {
            let block = scope.lines[position..].iter().take_while(|line| line.span.end <= label.statement.end);
            let names = block.filter_map(|line| defined(text, line)).chain([key(text.spelling(label.first))]);
            let spans = scope.dependents(text, names.collect());
            cuts.extend(spans.map(|spans| text.cut(spans.into_iter().chain([label.statement.clone()]))));
        }
    }
    cuts
}

pub(super) fn definitions(text: &Document) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for scope in Scope::all(text) {
        let names = scope.lines.iter().rev().filter_map(|line| defined(text, line));
        cuts.extend(names.filter_map(|name| scope.dependents(text, vec![name])).map(|spans| text.cut(spans)));
    }
    cuts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::passes::results;

    #[test]
    fn a_block_takes_its_branches_with_it() {
        let text = "f {\na:\n  jump %b\nb:\n  ret\n}\n";
        assert_eq!(results(labels, text)[0], "f {\na:\n}\n");
    }

    #[test]
    fn a_definition_takes_its_users_with_it() {
        let text = "body:\n  %1:r = A\n  %2:r = B %1\n  C %2\n  D\n";
        assert_eq!(results(definitions, text), ["body:\n  %1:r = A\n  D\n", "body:\n  D\n"]);
    }

    #[test]
    fn a_cycle_that_nothing_needs_is_unused() {
        assert_eq!(results(unused, "use !0\n!0 = !{}\n!1 = !{!1}\n"), ["use !0\n!0 = !{}\n"]);
    }

    #[test]
    fn a_body_becomes_unreachable() {
        let text = "define i8 @f() {\n  %v = new.thing\n  ret i8 %v\n}\n";
        assert_eq!(results(stubs, text), ["define i8 @f() {\n  unreachable\n}\n"]);
    }
}

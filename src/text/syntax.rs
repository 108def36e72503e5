//! Cuts that go by layout, brackets and commas alone.

use std::ops::Range;

use super::outline::Line;
use super::tokens::Kind;
use super::{Cut, Document};

pub(super) fn comments(text: &Document) -> Vec<Cut> {
    let is_comment = |line: &&Line| {
        text.kind(line.first) == Kind::Newline
            || [&b";"[..], b"//", b"# ", b"! "].iter().any(|mark| text.starts_with(line, mark))
    };
    text.cuts(text.outline().lines.iter().filter(is_comment).map(|line| line.span.clone()))
}

pub(super) fn statements(text: &Document, depths: Range<usize>) -> Vec<Cut> {
    // A line that only closes its parent's bracket cannot go by itself.
    let lines =
        text.outline().lines.iter().filter(|line| depths.contains(&line.depth) && text.kind(line.first) != Kind::Close);
    text.cuts(lines.map(|line| line.statement.clone()))
}

pub(super) fn contents(text: &Document) -> Vec<Cut> {
    text.cuts(text.outline().groups.iter().map(|group| group.open + 1..group.close))
}

pub(super) fn items(text: &Document) -> Vec<Cut> {
    // Where the item under way began, with its comma, for each open bracket and for the line.
    let (mut starts, mut spans) = (vec![None], Vec::new());
    for position in text.positions() {
        let (kind, is_comma) = (text.kind(position), text.spelling(position) == b",");
        let ends_line = kind == Kind::Newline;
        if let Some(start) = starts.last_mut().filter(|_| is_comma || ends_line || kind == Kind::Close) {
            match std::mem::replace(start, is_comma.then_some(position)) {
                Some(start) if text.spelling(start) == b"," => spans.push(start..position),
                Some(start) if is_comma => spans.push(start..position + 1),
                _ => {}
            }
        }
        match kind {
            Kind::Open => starts.push(Some(position + 1)),
            Kind::Close if starts.len() > 1 => drop(starts.pop()),
            _ => {}
        }
    }
    text.cuts(spans.into_iter())
}

pub(super) fn tokens(text: &Document) -> Vec<Cut> {
    let is_plain = |position: usize| matches!(text.kind(position), Kind::Name | Kind::Word | Kind::Other);
    let runs = |len: usize| text.positions().map(move |at| at..at + len).filter(move |run| run.clone().all(is_plain));
    let groups = || text.outline().groups.iter().rev();
    let whole = groups().map(|group| group.open..group.close + 1);
    // A group with the word before it is a call, an attribute or a condition.
    let named =
        whole.clone().filter(|span| span.start > 0 && is_plain(span.start - 1)).map(|span| span.start - 1..span.end);
    let unwrapped = groups().map(|group| text.cut([group.open..group.open + 1, group.close..group.close + 1]));
    let spans = named.chain(whole).chain(runs(1).rev()).chain(runs(2).rev());
    spans.map(|span| text.cut([span])).chain(unwrapped).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::passes::results;

    #[test]
    fn a_statement_spans_its_brackets_and_what_is_indented_below() {
        let text = "f() {\na:\n  b\n}\ng()\n{\n}\nh:\n  i\n";
        assert_eq!(
            results(|text| statements(text, 0..1), text),
            ["f() {\na:\n  b\n}\ng()\n{\n}\n", "f() {\na:\n  b\n}\nh:\n  i\n", "g()\n{\n}\nh:\n  i\n"]
        );
    }

    #[test]
    fn an_item_goes_with_one_comma() {
        assert_eq!(results(items, "f(a, g(b), c)"), ["f(a, g(b))", "f(a, c)", "f(g(b), c)"]);
    }
}

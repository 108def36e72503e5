//! Cuts of MIR: a YAML document with the IR, then one for each function.

use std::ops::Range;

use super::outline::Line;
use super::tokens::Kind;
use super::{Cut, Document};

pub(super) fn starts_document(text: &Document, line: &Line) -> bool {
    line.indent == 0 && text.starts_with(line, b"---")
}

pub(super) fn is_mir(text: &Document) -> bool {
    text.outline().lines.iter().any(|line| starts_document(text, line))
}

/// Whether `line` is one that no function can do without.
pub(super) fn is_frame(text: &Document, line: &Line) -> bool {
    line.indent == 0 && [&b"---"[..], b"name:", b"body:"].iter().any(|start| text.starts_with(line, start))
}

fn spans_of_documents(text: &Document) -> Vec<Range<usize>> {
    let lines = text.outline().lines.iter().filter(|line| starts_document(text, line));
    let starts: Vec<usize> = lines.map(|line| line.span.start).chain([text.positions().end]).collect();
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn holds_ir(text: &Document, document: &Range<usize>) -> bool {
    text.spelling(document.start + 3) == b"|"
}

pub(super) fn functions(text: &Document) -> Vec<Cut> {
    text.cuts(spans_of_documents(text).into_iter().filter(|document| !holds_ir(text, document)))
}

pub(super) fn module(text: &Document) -> Vec<Cut> {
    text.cuts(spans_of_documents(text).into_iter().filter(|document| holds_ir(text, document)))
}

/// All that ties the machine code to the inside of the IR's functions.
pub(super) fn references(text: &Document) -> Vec<Cut> {
    let mut spans = Vec::new();
    let documents = spans_of_documents(text).into_iter().filter(|document| !holds_ir(text, document));
    for position in documents.flatten() {
        let until =
            |ends: &[u8]| (position + 1..).find(|&at| text.kind(at) == Kind::Newline || text.spelling(at) == ends);
        let end = match (text.spelling(position), text.spelling(position + 1)) {
            _ if text.kind(position) == Kind::Suffix => Some(position + 1),
            // Memory operands
            (b":", b":") => until(b"\n"),
            (b"(", block) if block.starts_with(b"%ir-block.") && text.spelling(position + 2) == b")" => {
                Some(position + 3)
            }
            (b"(" | b",", block) if block.starts_with(b"%ir-block.") => {
                spans.push(position + 1..position + 2 + usize::from(text.spelling(position + 2) == b","));
                None
            }
            // The alloca of a stack object
            (b",", b"name") => until(b","),
            (b",", b"debug") if text.spelling(position + 3) == b"location" => Some(position + 5),
            _ => None,
        };
        spans.extend(end.map(|end| position..end));
    }
    text.cuts(spans.into_iter())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_may_end_anywhere() {
        let text =
            "---\nname: f\nbody: |\n  bb.0.a (%ir-block.1, align 4):\n    A %0, debug-location !1 :: (load), name: x\n";
        for end in 0..text.len() {
            let document = Document::new(&text.as_bytes()[..end]);
            for pass in crate::text::passes() {
                assert!(document.without((pass.propose)(&document).iter()).bytes().len() <= end, "{}", pass.name);
            }
        }
    }

    #[test]
    fn machine_code_comes_loose_from_the_ir() {
        let text = "---\nstack:\n  - { id: 0, name: a, size: 1 }\nbody: |\n  bb.0.top (%ir-block.1):\n    LD %stack.0.a :: (load from %ir.a)\n";
        let document = Document::new(text.as_bytes());
        let loose = document.without(references(&document).iter()).bytes();
        assert_eq!(
            str::from_utf8(&loose),
            Ok("---\nstack:\n  - { id: 0, size: 1 }\nbody: |\n  bb.0:\n    LD %stack.0\n")
        );
    }
}

//! Changes to the lines of IR functions that let the cuts take hold.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::names::is_label;
use super::outline::Line;
use super::tokens::Kind;
use super::{Cut, Document};

/// LLVM counts unnamed values, so no line that defines one can go until they have names.
pub(super) fn numbers(text: &Document) -> Vec<Cut> {
    let labels: FxHashSet<usize> =
        text.outline().lines.iter().filter(|line| is_label(text, line)).map(|line| line.first).collect();
    let number = |at: usize| {
        let digits = if labels.contains(&at) { text.spelling(at) } else { text.spelling(at).strip_prefix(b"%")? };
        (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((at, digits))
    };
    let named = |header: &Line| {
        let numbers: Vec<(usize, &[u8])> = header.statement.clone().filter_map(number).collect();
        let defines = |at: usize| at < header.span.end || labels.contains(&at) || text.spelling(at + 1) == b"=";
        let defined: FxHashSet<&[u8]> = numbers.iter().filter(|(at, _)| defines(*at)).map(|(_, new)| *new).collect();
        let changes = numbers.iter().map(|&(at, digits)| match (defined.contains(digits), labels.contains(&at)) {
            (true, true) => (at, [b"v", digits].concat()),
            (true, false) => (at, [b"%v", digits].concat()),
            // The entry block has no label, and is now the first to be counted.
            (false, _) => (at, b"%0".to_vec()),
        });
        (!defined.is_empty()).then(|| text.respell(changes))
    };
    text.definitions_of_ir().filter_map(named).collect()
}

/// The tokens of each `br`, less its line break. The last comes first.
fn branches(text: &Document) -> impl Iterator<Item = Range<usize>> {
    let lines = text.outline().lines.iter().rev().filter(|line| text.spelling(line.first) == b"br");
    lines.map(|line| line.first..line.span.end - usize::from(text.kind(line.span.end - 1) == Kind::Newline))
}

/// A `br` becomes `unreachable`, which frees its condition and the blocks that it led to.
pub(super) fn jumps(text: &Document) -> Vec<Cut> {
    branches(text).map(|branch| text.replace(branch, b"unreachable")).collect()
}

/// A conditional `br` keeps only the target with this index.
pub(super) fn side(text: &Document, index: usize) -> Vec<Cut> {
    let one_sided = |branch: Range<usize>| {
        let targets: Vec<usize> = branch.clone().filter(|&at| text.spelling(at) == b"label").collect();
        (targets.len() == 2).then(|| text.cut([branch.start + 1..targets[index], targets[index] + 2..branch.end]))
    };
    branches(text).filter_map(one_sided).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::passes::results;

    #[test]
    fn numbered_values_get_names_once() {
        let text = "define i8 @f(i8 %0) {\n  br label %2\n2:\n  %3 = phi i8 [ %0, %1 ]\n  ret i8 3\n}\n";
        let named = "define i8 @f(i8 %v0) {\n  br label %v2\nv2:\n  %v3 = phi i8 [ %v0, %0 ]\n  ret i8 3\n}\n";
        assert_eq!(results(numbers, text), [named]);
        assert!(results(numbers, named).is_empty());
    }

    #[test]
    fn a_branch_keeps_one_side() {
        let text = "  br i1 %c, label %a, label %b, !prof !0\n";
        assert_eq!(results(|text| side(text, 0), text), ["  br label %a\n"]);
        assert_eq!(results(|text| side(text, 1), text), ["  br label %b\n"]);
    }

    #[test]
    fn a_branch_becomes_unreachable() {
        assert_eq!(results(jumps, "a:\n  br label %b\nb:\n"), ["a:\n  unreachable\nb:\n"]);
    }
}

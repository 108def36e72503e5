//! The structure that brackets and indentation give to any text.

use std::ops::Range;

use super::tokens::{Kind, Tokens};

/// Stacks of brackets and of lines stop at this depth, so that no pass takes more than this many sweeps of the text.
const DEEPEST: usize = 32;

pub(super) struct Line {
    /// With its indentation and its line break.
    pub span: Range<usize>,
    /// The position after the indentation.
    pub first: usize,
    pub indent: usize,
    /// With the lines that belong to it: those up to the close of its brackets, and those indented below it.
    pub statement: Range<usize>,
    /// How many statements it is inside of.
    pub depth: usize,
}

/// A pair of brackets.
pub(super) struct Group {
    pub open: usize,
    pub close: usize,
    pub depth: usize,
}

pub(super) struct Outline {
    pub lines: Vec<Line>,
    /// In the order in which they open.
    pub groups: Vec<Group>,
}

impl Outline {
    pub fn of(tokens: &Tokens) -> Outline {
        let (mut lines, mut groups, mut open) = (Vec::<Line>::new(), Vec::new(), Vec::new());
        for position in tokens.positions() {
            if position == 0 || tokens.kind(position - 1) == Kind::Newline {
                let indent = if tokens.kind(position) == Kind::Indent { tokens.raw(position).len() } else { 0 };
                let (span, first) = (position..position, position + usize::from(indent > 0));
                lines.push(Line { statement: span.clone(), span, first, indent, depth: 0 });
            }
            let line = lines.len() - 1;
            (lines[line].span.end, lines[line].statement.end) = (position + 1, position + 1);
            match tokens.kind(position) {
                Kind::Open => open.push(position),
                Kind::Close => {
                    groups.extend(open.pop().map(|start| Group { open: start, close: position, depth: open.len() }))
                }
                _ => {}
            }
        }
        groups.retain(|group: &Group| group.depth < DEEPEST);
        groups.sort_by_key(|group| group.open);
        nest(tokens, &mut lines, &groups);
        Outline { lines, groups }
    }
}

/// Fills in the statement and the depth of each line.
fn nest(tokens: &Tokens, lines: &mut [Line], groups: &[Group]) {
    // The lines that may yet grow, each with the position that its brackets reach to.
    let mut parents: Vec<(usize, usize)> = Vec::new();
    let mut groups = groups.iter().peekable();
    for number in 0..lines.len() {
        let Line { ref span, first, indent, .. } = lines[number];
        let (start, end) = (span.start, span.end);
        let mut reach = 0;
        while let Some(group) = groups.next_if(|group| group.open < end) {
            reach = reach.max(group.close + 1);
        }
        // A brace on a line of its own belongs to the line before it.
        let continues = tokens.kind(first) == Kind::Newline || tokens.spelling(first) == b"{";
        let closes =
            |&(_, reach): &(usize, usize)| tokens.kind(first) == Kind::Close && (start + 1..=end).contains(&reach);
        let holds = |&(parent, reach): &(usize, usize)| reach > start || indent > lines[parent].indent || continues;
        let inside = parents.iter().rposition(closes).or(parents.iter().rposition(holds)).map_or(0, |at| at + 1);
        parents.truncate(inside);
        lines[number].depth = parents.len();
        for (parent, parent_reach) in &mut parents {
            lines[*parent].statement.end = end;
            *parent_reach = if reach > end { reach.max(*parent_reach) } else { *parent_reach };
        }
        if parents.len() < DEEPEST && !continues {
            parents.push((number, if reach > end { reach } else { 0 }));
        }
    }
}

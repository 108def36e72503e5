//! A text under reduction, and the cuts that can be made in it.

use std::ops::{Deref, Range, RangeInclusive};
use std::sync::{Arc, OnceLock};

use super::identifiers;
use super::outline::{Line, Outline};
use super::tokens::Tokens;

/// Tokens, with their outline once it is needed.
pub struct Document {
    tokens: Tokens,
    outline: OnceLock<Outline>,
}

/// An edit of a text. Tokens go by their numbers in the first text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cut {
    /// The tokens to remove.
    stretches: Vec<RangeInclusive<u32>>,
    /// Tokens, and what each is to read.
    changes: Vec<(u32, Arc<[u8]>)>,
    /// The spellings of an identifier that is to get a short name.
    renamed: Vec<Vec<u8>>,
}

impl Cut {
    pub(super) fn renaming(spellings: Vec<Vec<u8>>) -> Cut {
        Cut { renamed: spellings, ..Cut::default() }
    }

    /// How many tokens it spans.
    pub fn weight(&self) -> usize {
        self.stretches.iter().map(|stretch| stretch.clone().count()).sum::<usize>() + self.renamed.len()
    }
}

impl Deref for Document {
    type Target = Tokens;

    fn deref(&self) -> &Tokens {
        &self.tokens
    }
}

impl Document {
    pub fn new(text: &[u8]) -> Document {
        Document { tokens: Tokens::new(text), outline: OnceLock::new() }
    }

    pub fn without<'c>(&self, cuts: impl Iterator<Item = &'c Cut>) -> Document {
        let cuts: Vec<&Cut> = cuts.collect();
        let groups: Vec<&[Vec<u8>]> =
            cuts.iter().map(|cut| cut.renamed.as_slice()).filter(|group| !group.is_empty()).collect();
        let (mut stays, mut changed) = (vec![true; self.kept.len()], self.changed.clone());
        changed.extend(
            identifiers::renamed(self, &groups).into_iter().map(|(position, new)| (self.kept[position], new.into())),
        );
        changed.extend(cuts.iter().flat_map(|cut| cut.changes.iter().cloned()));
        for stretch in cuts.iter().flat_map(|cut| &cut.stretches) {
            let position = |number: u32| self.kept.partition_point(|&kept| kept < number);
            stays[position(*stretch.start())..position(stretch.end() + 1)].fill(false);
        }
        let kept = self.kept.iter().zip(stays).filter_map(|(&number, stays)| stays.then_some(number)).collect();
        Document { tokens: Tokens { source: Arc::clone(&self.source), kept, changed }, outline: OnceLock::new() }
    }

    fn pieces(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.kept.len()).map(|position| self.raw(position))
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.pieces().collect::<Vec<_>>().concat()
    }

    /// In bytes.
    pub(crate) fn len(&self) -> usize {
        self.pieces().map(<[u8]>::len).sum()
    }

    /// A test for the cuts that leave alone each definition of the function `name`, if there is one.
    pub fn sparing(&self, name: &str) -> Option<impl Fn(&Cut) -> bool + use<>> {
        let is_name = |position: usize| {
            self.spelling(position).strip_prefix(b"@").unwrap_or(self.spelling(position)) == name.as_bytes()
        };
        let spared = self.definitions_of_ir().filter(|line| line.span.clone().any(is_name));
        let spared: Vec<(u32, u32)> =
            spared.map(|line| (self.kept[line.first], self.kept[line.statement.end - 1])).collect();
        let is_found = !spared.is_empty();
        let overlaps = move |stretch: &RangeInclusive<u32>| {
            spared.iter().any(|(first, last)| first <= stretch.end() && stretch.start() <= last)
        };
        is_found.then_some(move |cut: &Cut| !cut.stretches.iter().any(&overlaps))
    }

    /// The first line of each IR function that has a body.
    pub(super) fn definitions_of_ir(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.outline().lines.iter().filter(|line| self.spelling(line.first) == b"define")
    }

    pub(super) fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::of(self))
    }

    /// The cut of these spans of positions. A pattern that the text ends in the middle of may reach past the end.
    pub(super) fn cut(&self, spans: impl IntoIterator<Item = Range<usize>>) -> Cut {
        let spans =
            spans.into_iter().map(|span| span.start..span.end.min(self.kept.len())).filter(|span| !span.is_empty());
        Cut { stretches: spans.map(|span| self.kept[span.start]..=self.kept[span.end - 1]).collect(), ..Cut::default() }
    }

    /// The cut that leaves `new` in place of `span`.
    pub(super) fn replace(&self, span: Range<usize>, new: &[u8]) -> Cut {
        Cut {
            changes: vec![(self.kept[span.start], new.into())],
            ..self.cut([Range { start: span.start + 1, ..span }])
        }
    }

    /// The cut that gives the tokens at these positions new spellings, and keeps the space around them.
    pub(super) fn respell(&self, spellings: impl Iterator<Item = (usize, Vec<u8>)>) -> Cut {
        let space = |at: usize| &self.raw(at)[self.spelling(at).len()..];
        let changes = spellings.map(|(at, new)| (self.kept[at], [&new, space(at)].concat().into()));
        Cut { changes: changes.collect(), ..Cut::default() }
    }

    pub(super) fn starts_with(&self, line: &Line, prefix: &[u8]) -> bool {
        (line.first..line.span.end).flat_map(|position| self.raw(position)).take(prefix.len()).eq(prefix)
    }

    /// One cut for each span, from the end, since uses follow definitions.
    pub(super) fn cuts(&self, spans: impl DoubleEndedIterator<Item = Range<usize>>) -> Vec<Cut> {
        spans.rev().filter(|span| !span.is_empty()).map(|span| self.cut([span])).collect()
    }
}

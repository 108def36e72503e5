//! Lists the shorter and more neutral forms of the text in a module, for the passes that take private text out of it.

use std::ops::Range;

use crate::ir::edit::Edit;
use crate::ir::prose::{NEUTRAL, Prose, is_vocabulary};
use crate::ir::{Module, Name, Table, Text};

/// Up to this many characters are tried one by one. A longer text first has to lose larger parts.
const MOST_CHARACTERS: usize = 32;
/// With more pieces of text than this, the module is too large yet for any to be worth such care.
const MOST_PASSAGES: usize = 64;

/// A stretch of a module's text that may change: the inside of one pair of quotes, or a name.
pub struct Passage {
    prose: Prose,
    whole: Text,
    span: Range<usize>,
}

/// Each passage of the `wanted` kinds that is not one of LLVM's own words, once.
pub fn passages(module: &Module, wanted: impl Fn(Prose) -> bool) -> Vec<Passage> {
    let mut texts = Vec::new();
    module.clone().visit_prose(&mut |prose, text| texts.extend(wanted(prose).then(|| (prose, text.clone()))));
    passages_in(texts)
}

/// The same for any `texts`.
pub fn passages_in(texts: Vec<(Prose, Text)>) -> Vec<Passage> {
    let mut passages = Vec::new();
    for (prose, whole) in texts.into_iter().map(|text| (text, ())).collect::<Table<_, _>>().into_keys() {
        let quotes: Vec<usize> = whole.match_indices('"').map(|(at, _)| at).collect();
        let mut spans: Vec<Range<usize>> = quotes.as_chunks::<2>().0.iter().map(|pair| pair[0] + 1..pair[1]).collect();
        if quotes.is_empty() && !is_vocabulary(&whole) {
            spans.push(usize::from(prose == Prose::MetadataName)..whole.len());
        }
        // Other passes see to the target, whose names are of no use in part.
        let is_target = whole.starts_with("\"target-") || whole.starts_with("\"tune-");
        spans.retain(|span| {
            !is_target && !is_vocabulary(&whole[span.clone()]) && whole[span.clone()].contains(|other| other != NEUTRAL)
        });
        passages.extend(spans.into_iter().map(|span| Passage { prose, whole: whole.clone(), span }));
    }
    passages
}

/// The characters of `text`, of which an escape such as `\0A` is one.
pub fn characters(mut text: &str) -> Vec<&str> {
    let mut characters = Vec::new();
    while !text.is_empty() {
        let len = if text.starts_with(r"\\") {
            2
        } else if text.starts_with('\\') {
            3
        } else {
            1
        };
        let (first, rest) = text.split_at(len.min(text.len()));
        characters.push(first);
        text = rest;
    }
    characters
}

/// A letter, a digit, or a byte outside ASCII.
fn is_in_word(character: &str) -> bool {
    matches!(character.as_bytes(), [b'\\', b'8'..=b'9' | b'A'..=b'F' | b'a'..=b'f', _])
        || character.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

impl Passage {
    fn characters(&self) -> Vec<&str> {
        characters(&self.whole[self.span.clone()])
    }

    /// The edit that puts `neutrals` neutral characters in place of the characters in `part`.
    fn replace(&self, characters: &[&str], part: Range<usize>, neutrals: usize) -> Option<Edit> {
        let filler = NEUTRAL.to_string().repeat(neutrals);
        let inner = [characters[..part.start].concat(), filler, characters[part.end..].concat()].concat();
        let new = [&self.whole[..self.span.start], &inner, &self.whole[self.span.end..]].concat();
        let new = match self.prose {
            Prose::Array if neutrals != part.len() => return None,
            Prose::Quoted | Prose::Array => new.into(),
            Prose::MetadataName => inner.starts_with(|first: char| first.is_ascii_alphabetic()).then(|| new.into())?,
            Prose::Name => Name::from_spelling(&new).given().filter(|_| !inner.is_empty())?.into(),
        };
        (new != self.whole).then(|| Edit::Reword { prose: self.prose, old: self.whole.clone(), new })
    }

    /// The edit that leaves nothing to read.
    pub fn blank(&self) -> Option<Edit> {
        let characters = self.characters();
        // A C string keeps its end.
        let len = characters.len() - usize::from(characters.last() == Some(&r"\00"));
        self.replace(&characters, 0..len, if self.prose == Prose::Array { len } else { 1 })
    }

    /// The edits that take a part away or make it neutral, the largest parts first: lines, then words and characters.
    fn trims(&self) -> Vec<Edit> {
        let characters = self.characters();
        let len = characters.len();
        let runs = |same_run: fn(&&str, &&str) -> bool| -> Vec<Range<usize>> {
            let ends =
                characters.chunk_by(same_run).scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end));
            ends.collect()
        };
        let lines = runs(|last, _| *last != r"\0A");
        let mut words = runs(|last, next| is_in_word(last) && is_in_word(next));
        words.retain(|word| is_in_word(characters[word.start]));
        let singles: Vec<Range<usize>> = (0..len).map(|at| at..at + 1).collect();

        let mut parts = [groups_of(&lines), groups_of(&words), groups_of(&singles)].concat();
        parts.sort_by_key(|part| (std::cmp::Reverse(part.len()), part.start));
        parts.dedup();
        let removals = parts.iter().filter_map(|part| self.replace(&characters, part.clone(), 0));
        let has_text =
            |part: &&Range<usize>| characters[Range::clone(part)].iter().any(|character| is_in_word(character));
        let blanks =
            parts.iter().filter(has_text).filter_map(|part| self.replace(&characters, part.clone(), part.len()));
        removals.chain(blanks).collect()
    }
}

/// Stretches of `parts`: halves, quarters and so on, and then each alone if there are few.
fn groups_of(parts: &[Range<usize>]) -> Vec<Range<usize>> {
    let finest = parts.len().div_ceil(MOST_CHARACTERS).max(1);
    let sizes =
        std::iter::successors(Some(parts.len().div_ceil(2).max(1)), |&size| (size > finest).then(|| size.div_ceil(2)));
    sizes.flat_map(|size| parts.chunks(size)).map(|group| group[0].start..group[group.len() - 1].end).collect()
}

/// The edits that trim each of `passages`.
pub fn trims(passages: &[Passage]) -> Vec<Edit> {
    passages.iter().filter(|_| passages.len() <= MOST_PASSAGES).flat_map(Passage::trims).collect()
}

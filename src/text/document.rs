//! A text as a list of tokens, some of which have been cut.

use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, OnceLock};

use logos::Logos;
use rustc_hash::FxHashSet;

use super::outline::{Line, Outline};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(utf8 = false)]
pub(super) enum Kind {
    #[regex(b"\r?\n")]
    Newline,
    #[regex(b"[ \t]+")]
    Indent,
    /// A name with a sigil.
    #[regex(br#"[%@!#$][-a-zA-Z0-9_.$]+|[%@$]"[^"\n]*""#)]
    Name,
    #[regex(b"[a-zA-Z0-9_\x80-\xFF][a-zA-Z0-9_.\x80-\xFF]*")]
    #[regex(br#""([^"\\\n]|\\[^\n])*"|'([^'\\\n]|\\[^\n])'"#)]
    Word,
    #[regex(br"[(\[{]")]
    Open,
    #[regex(br"[)\]}]")]
    Close,
    /// The `.loop` of MIR's `%bb.3.loop`, which ties it to the IR.
    Suffix,
    Other,
}

/// The length of the `%bb.3` in `%bb.3.loop`.
fn numbered_part(token: &[u8]) -> Option<usize> {
    let start = [&b"bb."[..], b"%bb.", b"%stack."].iter().find(|prefix| token.starts_with(prefix))?.len();
    let len = start + token[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    (len > start && token.get(len) == Some(&b'.')).then_some(len)
}

/// It owns the blanks after it, so that what is left of a line is still spaced.
struct Token {
    kind: Kind,
    span: Range<usize>,
}

/// A clone shares the text.
pub struct Document {
    source: Arc<(Vec<u8>, Vec<Token>)>,
    /// The numbers of the tokens that are left. Everything else goes by positions in this list.
    kept: Vec<u32>,
    /// The numbers of the tokens that now read `unreachable`.
    stubs: FxHashSet<u32>,
    outline: OnceLock<Outline>,
}

/// Stretches of tokens to remove, by their numbers in the first text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cut {
    stretches: Vec<RangeInclusive<u32>>,
    /// A token that is to read `unreachable`, since a function of IR cannot be empty.
    stub: Option<u32>,
}

impl Cut {
    /// How many tokens it spans.
    pub fn weight(&self) -> usize {
        self.stretches.iter().map(|stretch| stretch.clone().count()).sum()
    }
}

impl Document {
    pub fn new(text: &[u8]) -> Document {
        let mut tokens: Vec<Token> = Vec::new();
        for (kind, span) in Kind::lexer(text).spanned() {
            if let (Ok(kind), Some(len)) = (kind, numbered_part(&text[span.clone()])) {
                tokens.push(Token { kind, span: span.start..span.start + len });
                tokens.push(Token { kind: Kind::Suffix, span: span.start + len..span.end });
                continue;
            }
            match (kind.unwrap_or(Kind::Other), tokens.last_mut()) {
                (Kind::Indent, Some(last)) if last.kind != Kind::Newline => last.span.end = span.end,
                (kind, _) => tokens.push(Token { kind, span }),
            }
        }
        Document {
            kept: (0..tokens.len() as u32).collect(),
            source: Arc::new((text.to_vec(), tokens)),
            stubs: FxHashSet::default(),
            outline: OnceLock::new(),
        }
    }

    pub fn without<'c>(&self, cuts: impl Iterator<Item = &'c Cut>) -> Document {
        let (mut stays, mut stubs) = (vec![true; self.kept.len()], self.stubs.clone());
        for stretch in cuts.inspect(|cut| stubs.extend(cut.stub)).flat_map(|cut| &cut.stretches) {
            let position = |number: u32| self.kept.partition_point(|&kept| kept < number);
            stays[position(*stretch.start())..position(stretch.end() + 1)].fill(false);
        }
        let kept = self.kept.iter().zip(stays).filter_map(|(&number, stays)| stays.then_some(number)).collect();
        Document { source: Arc::clone(&self.source), kept, stubs, outline: OnceLock::new() }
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
        let lines = self.outline().lines.iter().filter(|line| matches!(self.spelling(line.first), b"name" | b"define"));
        let spared = lines.filter(|line| line.span.clone().any(is_name));
        let spared: Vec<(u32, u32)> =
            spared.map(|line| (self.kept[line.first], self.kept[line.statement.end - 1])).collect();
        let is_found = !spared.is_empty();
        let overlaps = move |stretch: &RangeInclusive<u32>| {
            spared.iter().any(|(first, last)| first <= stretch.end() && stretch.start() <= last)
        };
        is_found.then_some(move |cut: &Cut| !cut.stretches.iter().any(&overlaps))
    }

    pub(super) fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::of(self))
    }

    pub(super) fn positions(&self) -> Range<usize> {
        0..self.kept.len()
    }

    /// Past the end, every token is a line break.
    pub(super) fn kind(&self, position: usize) -> Kind {
        self.kept.get(position).map_or(Kind::Newline, |&number| self.source.1[number as usize].kind)
    }

    pub(super) fn raw(&self, position: usize) -> &[u8] {
        match self.kept.get(position) {
            Some(number) if self.stubs.contains(number) => b"unreachable",
            Some(&number) => &self.source.0[self.source.1[number as usize].span.clone()],
            None => &[],
        }
    }

    pub(super) fn spelling(&self, position: usize) -> &[u8] {
        self.raw(position).trim_ascii_end()
    }

    /// The cut of these spans of positions. A pattern that the text ends in the middle of may reach past the end.
    pub(super) fn cut(&self, spans: impl IntoIterator<Item = Range<usize>>) -> Cut {
        let spans =
            spans.into_iter().map(|span| span.start..span.end.min(self.kept.len())).filter(|span| !span.is_empty());
        Cut { stretches: spans.map(|span| self.kept[span.start]..=self.kept[span.end - 1]).collect(), stub: None }
    }

    /// The cut that leaves `unreachable` in place of `span`.
    pub(super) fn stub(&self, span: Range<usize>) -> Cut {
        Cut { stub: Some(self.kept[span.start]), ..self.cut([Range { start: span.start + 1, ..span }]) }
    }

    pub(super) fn starts_with(&self, line: &Line, prefix: &[u8]) -> bool {
        (line.first..line.span.end).flat_map(|position| self.raw(position)).take(prefix.len()).eq(prefix)
    }

    /// One cut for each span, from the end, since uses follow definitions.
    pub(super) fn cuts(&self, spans: impl DoubleEndedIterator<Item = Range<usize>>) -> Vec<Cut> {
        spans.rev().filter(|span| !span.is_empty()).map(|span| self.cut([span])).collect()
    }
}

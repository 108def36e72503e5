//! Splits any text into tokens, and keeps track of those that are left.

use std::ops::Range;
use std::sync::Arc;

use logos::Logos;
use rustc_hash::FxHashMap;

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
    Other,
}

/// It owns the blanks after it, so that what is left of a line is still spaced.
pub(super) struct Token {
    kind: Kind,
    span: Range<usize>,
}

/// A clone shares the text.
#[derive(Clone)]
pub struct Tokens {
    pub(super) source: Arc<(Vec<u8>, Vec<Token>)>,
    /// The numbers of the tokens that are left. Everything else goes by positions in this list.
    pub(super) kept: Vec<u32>,
    /// What the tokens that have been changed now read, by their numbers.
    pub(super) changed: FxHashMap<u32, Arc<[u8]>>,
}

impl Tokens {
    pub fn new(text: &[u8]) -> Tokens {
        let mut tokens: Vec<Token> = Vec::new();
        for (kind, span) in Kind::lexer(text).spanned() {
            match (kind.unwrap_or(Kind::Other), tokens.last_mut()) {
                (Kind::Indent, Some(last)) if last.kind != Kind::Newline => last.span.end = span.end,
                (kind, _) => tokens.push(Token { kind, span }),
            }
        }
        Tokens {
            kept: (0..tokens.len() as u32).collect(),
            source: Arc::new((text.to_vec(), tokens)),
            changed: FxHashMap::default(),
        }
    }

    pub(super) fn positions(&self) -> Range<usize> {
        0..self.kept.len()
    }

    /// Past the end, every token is a line break.
    pub(super) fn kind(&self, position: usize) -> Kind {
        self.kept.get(position).map_or(Kind::Newline, |&number| self.source.1[number as usize].kind)
    }

    pub(super) fn raw(&self, position: usize) -> &[u8] {
        let Some(number) = self.kept.get(position) else { return &[] };
        match self.changed.get(number) {
            Some(new) => new,
            None => &self.source.0[self.source.1[*number as usize].span.clone()],
        }
    }

    pub(super) fn spelling(&self, position: usize) -> &[u8] {
        self.raw(position).trim_ascii_end()
    }
}

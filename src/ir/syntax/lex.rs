//! Splits the text of a module into tokens.

use std::borrow::Cow;

use logos::Logos;

use super::name::push_escape;

/// The kind of a token. Keywords are all [`Token::Word`], so that new ones need no change here.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\x0B\x0C]+")]
#[logos(skip(r";[^\r\n]*", allow_greedy = true))]
#[logos(skip r"/\*([^*]|\*+[^*/])*\*+/")]
#[logos(subpattern name = r#"([-a-zA-Z$._0-9]+|"[^"]*")"#)]
pub enum Token {
    #[regex("%(?&name)")]
    Local,
    #[regex("@(?&name)")]
    Global,
    #[regex(r"\$(?&name)", priority = 9)]
    Comdat,
    /// A block's label or a field's key, with its colon.
    #[regex("(?&name):")]
    Label,
    #[regex(r"![-a-zA-Z$._\\][-a-zA-Z$._0-9\\]*")]
    MetadataName,
    #[regex("![0-9]+")]
    MetadataId,
    #[regex("#[0-9]+")]
    Group,
    #[regex("#[a-z_]+")]
    Record,
    #[regex(r#"[c!]?"[^"]*""#)]
    String,
    #[regex(r"[-+]?[0-9]+(\.[0-9]*([eE][-+]?[0-9]+)?)?")]
    #[regex(r"[usf]?0x[KLMHR]?[0-9a-fA-F]+", priority = 20)]
    // From LLVM 23 on.
    #[regex(r"[-+](inf|qnan|s?nan\(0x[0-9a-fA-F]+\))")]
    #[regex(r"[-+]?0x[0-9a-fA-F]+(\.[0-9a-fA-F]*)?[pP][-+]?[0-9]+")]
    Number,
    #[regex("[a-zA-Z_][a-zA-Z_0-9.]*")]
    Word,
    #[token("...")]
    #[regex(r"[=,*\[\]{}<>()!|^:+-]")]
    Punctuation,
    /// A character that starts no token.
    Unknown,
    End,
}

/// `bytes` as ASCII that means the same to LLVM. Other bytes occur only in comments and between quotes, where an
/// escape stands for them, so no encoding is assumed.
pub fn to_ascii(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| text.is_ascii()) {
        return Cow::Borrowed(text);
    }
    let mut text = String::with_capacity(bytes.len());
    for &byte in bytes {
        if byte.is_ascii() { text.push(char::from(byte)) } else { push_escape(&mut text, byte) }
    }
    Cow::Owned(text)
}

/// The tokens of `text`, with their spellings.
pub fn tokens(text: &str) -> impl Iterator<Item = (Token, &str)> {
    Token::lexer(text).spanned().map(move |(token, span)| (token.unwrap_or(Token::Unknown), &text[span]))
}

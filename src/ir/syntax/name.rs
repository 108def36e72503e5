//! The names of values, blocks, types and comdats, and the one spelling that each has.

use std::fmt::Write;

/// A piece of IR text. Always ASCII: other bytes are held as `\XX` escapes.
pub type Text = smol_str::SmolStr;

/// What a value, block, type or comdat is called. References go by id, so a name is only for printing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Name {
    /// The input's name, without its sigil, quoted if it has to be.
    Given(Text),
    /// A slot number, assigned anew at each printing.
    Numbered,
    /// A short name that the printer chooses.
    #[default]
    Tidy,
}

impl Name {
    /// The name made of exactly these bytes.
    pub fn from_bytes(bytes: &[u8]) -> Name {
        let plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-$._".contains(byte);
        if bytes.iter().all(plain) && bytes.first().is_some_and(|first| !first.is_ascii_digit()) {
            return Name::Given(bytes.iter().map(|&byte| char::from(byte)).collect());
        }
        let mut quoted = String::from('"');
        for &byte in bytes {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => quoted.push(char::from(byte)),
                _ => push_escape(&mut quoted, byte),
            }
        }
        quoted.push('"');
        Name::Given(quoted.into())
    }

    /// The name that `spelling`, as written after a sigil, stands for.
    pub fn from_spelling(spelling: &str) -> Name {
        match spelling.as_bytes() {
            [b'"', inner @ .., b'"'] => Name::from_bytes(&unescape(inner)),
            digits if digits.iter().all(u8::is_ascii_digit) => Name::Numbered,
            plain => Name::from_bytes(plain),
        }
    }

    /// The spelling, if the input gave one.
    pub fn given(&self) -> Option<&str> {
        match self {
            Name::Given(text) => Some(text),
            Name::Numbered | Name::Tidy => None,
        }
    }
}

pub(super) fn push_escape(text: &mut String, byte: u8) {
    let _ = write!(text, "\\{byte:02X}");
}

/// The bytes that the inside of a quoted string stands for.
pub fn unescape(mut text: &[u8]) -> Vec<u8> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let mut bytes = Vec::with_capacity(text.len());
    while let Some(&first) = text.first() {
        let (byte, length) = match *text {
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', high, low, ..] => digit(high).zip(digit(low)).map_or((first, 1), |(h, l)| ((h * 16 + l) as u8, 3)),
            _ => (first, 1),
        };
        bytes.push(byte);
        text = &text[length..];
    }
    bytes
}

//! A message with holes where a candidate has to be free to differ: its own names, numbers, a list of parameters.

use std::fmt;
use std::ops::Range;

use super::{Kind, Message};
use crate::llvm::bitcode;
use crate::llvm::output::pattern;

/// The words that messages are made of. A program may well have a function of such a name, which is then not meant.
const COMMON_WORDS: &str = "a an the to of in on for is not no and or be by with call function global variable symbol \
    error type value size address space register section instruction operand select load store return";

/// After one of these, a quoted word is a name in LLVM's vocabulary, even if the file spells it too.
const VOCABULARY: [&str; 6] = ["constraint", "modifier", "register", "feature", "type", "opcode"];

/// The file that a message is about.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub text: &'a [u8],
    /// In IR and MIR, a name has a sigil or quotes. In other text, any word may be one.
    pub has_sigils: bool,
}

impl<'a> Origin<'a> {
    pub fn of(text: &'a [u8], extension: &str) -> Origin<'a> {
        Origin { text, has_sigils: matches!(extension, "ll" | "mir") && !bitcode::is_bitcode(text) }
    }

    /// Whether `word` is one of the file's own names. One that a message quotes may also be part of a string.
    fn has_name(self, word: &str, is_quoted: bool) -> bool {
        let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.".contains(byte);
        let is_in_string = |before: &[u8]| {
            let line = before.iter().rev().take(4096).take_while(|&&byte| byte != b'\n');
            line.filter(|&&byte| byte == b'"').count() % 2 == 1
        };
        memchr::memmem::find_iter(self.text, word.as_bytes()).any(|at| {
            let (before, after) = (&self.text[..at], self.text.get(at + word.len()));
            let is_whole = !after.is_some_and(is_in_name);
            match before.last() {
                Some(b'@' | b'$') => is_whole,
                Some(b'"') if after == Some(&b'"') => true,
                Some(b'%') => is_whole && is_quoted,
                _ if self.has_sigils => is_quoted && is_in_string(before),
                _ => is_quoted || is_whole && word.contains('_'),
            }
        })
    }
}

/// The pieces between the holes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Template(Vec<String>);

impl Template {
    pub fn of(message: &Message, origin: Origin) -> Template {
        let text = &message.text;
        // The text of an assertion is source code, and that of a node has been boiled down already.
        let is_fixed = message.kind == Kind::Assertion || pattern!(r"^Cannot select: |\bG_[A-Z]").is_match(text);
        let mut holes: Vec<Range<usize>> = match is_fixed {
            true => Vec::new(),
            false => numbers(text)
                .chain(function_type(text))
                .chain(quotations(text, origin))
                .chain(names(text, origin))
                .chain(demangled_names(text, origin))
                .chain(strings(text, origin))
                .collect(),
        };
        holes.sort_by_key(|hole| hole.start);
        let (mut pieces, mut start) = (Vec::new(), 0);
        for hole in holes {
            if hole.start > start || pieces.is_empty() {
                pieces.push(text[start..hole.start].to_owned());
            }
            start = start.max(hole.end);
        }
        pieces.push(text[start..].to_owned());
        Template(pieces)
    }

    pub fn pieces(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Whether `text` is this, with anything in the holes.
    pub fn fits(&self, text: &str) -> bool {
        let [first, middle @ .., last] = &self.0[..] else { return self.0.concat() == text };
        let inner = text.strip_circumfix(first, last);
        inner.and_then(|inner| middle.iter().try_fold(inner, |rest, piece| Some(rest.split_once(piece)?.1))).is_some()
    }
}

impl fmt::Display for Template {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.join("_"))
    }
}

/// Numbers, addresses, registers, labels and names with a sigil. A number that is part of a type stays.
fn numbers(text: &str) -> impl Iterator<Item = Range<usize>> {
    let forms = pattern!(
        r#"([<\[](?:vscale x )?[0-9]+ x |addrspace[ (][0-9]+|[%@]?llvm\.[\w.]+)|[%@$](?:"[ !#-~]*"|[-\w.$]+)|\.L[\w.]+|\bbb[.0-9]*[0-9]\b|\b[0-9]+(?:bytes?|bits?|th|[Bdr])\b|-?\b(?:0x[0-9a-fA-F]+|t?[0-9]+(?:\.[0-9]+)?)\b"#
    );
    forms.captures_iter(text).filter(|found| found.get(1).is_none()).filter_map(|found| Some(found.get(0)?.range()))
}

/// As in `unable to lower arguments: void (ptr, i32)`.
fn function_type(text: &str) -> Option<Range<usize>> {
    let form = pattern!(
        r"(?:: |type )((?:void|ptr|half|bfloat|float|double|fp128|x86_fp80|i[0-9]+|[%<\[{])[^:]* \([^:]*\)\*?)"
    );
    let found = form.captures(text)?.get(1)?;
    // Not a remark in brackets, as in `i128 (not supported)`.
    let result_type = found.as_str().split(" (").next()?;
    (!pattern!(r" [a-z]{2,}$|^[a-z0-9]+ [a-z]{2,} ").is_match(result_type)).then(|| found.range())
}

/// What stands in quotes, if it comes from the file. A quotation may run on into the next line.
fn quotations<'t>(text: &'t str, origin: Origin<'t>) -> impl Iterator<Item = Range<usize>> + 't {
    let forms = pattern!(r#"(?:^|[ (:])(?:'([^']*)'?|"([^"]*)"?|`([^'`]*)['`]?)"#);
    forms.captures_iter(text).flat_map(move |found| {
        let (whole, inner) = (found.get_match(), found.iter().skip(1).flatten().next());
        let is_vocabulary = VOCABULARY.iter().any(|word| text[..whole.start()].ends_with(word));
        let words = pattern!(r"[\w.]+").find_iter(inner.map_or("", |inner| inner.as_str()));
        let is_own =
            words.take(8).any(|word| !word.as_str().starts_with("llvm.") && is_name(word.as_str(), true, origin));
        let is_ir = inner.is_some_and(|inner| inner.as_str().starts_with("  "));
        // The intrinsic that quoted IR calls is what the message is about.
        let hole = whole.start() + usize::from(whole.as_str().starts_with([' ', '(', ':']))..whole.end();
        match pattern!(r"@llvm\.[a-z_.]*[a-z_]\b").find(&text[hole.clone()]) {
            _ if !is_ir && (is_vocabulary || !is_own) => Vec::new(),
            Some(name) => vec![hole.start..hole.start + name.start(), hole.start + name.end()..hole.end],
            None => vec![hole],
        }
    })
}

/// The words that are names of the file's globals or sections.
fn names<'t>(text: &'t str, origin: Origin<'t>) -> impl Iterator<Item = Range<usize>> + 't {
    let words = pattern!(r#"[^ '"`(),:;]*[^ '"`(),:;.!]"#).find_iter(text).take(100);
    let is_free =
        move |word: &str| COMMON_WORDS.split_whitespace().all(|common| common != word) && !word.starts_with("llvm.");
    words.filter(move |word| is_free(word.as_str()) && is_name(word.as_str(), false, origin)).map(|word| word.range())
}

/// As in `a::b(int)`, where the file has `_ZN1a1bEi`.
fn demangled_names<'t>(text: &'t str, origin: Origin<'t>) -> impl Iterator<Item = Range<usize>> + 't {
    let calls = pattern!(r"(?:[\w<>]+::)*~?([A-Za-z_]\w*)(?:<[^()]*>)?\([^()]*\)(?: const)?").captures_iter(text);
    let is_mangled =
        move |name: &str| memchr::memmem::find(origin.text, format!("{}{name}", name.len()).as_bytes()).is_some();
    calls.filter(move |found| is_mangled(&found[1])).map(|found| found.get_match().range())
}

/// The end of the message, if that is a string of the file's.
fn strings(text: &str, origin: Origin) -> Option<Range<usize>> {
    let start = text.rfind(": ")? + 2;
    memchr::memmem::find(origin.text, format!("\"{}\"", &text[start..]).as_bytes()).map(|_| start..text.len())
}

fn is_name(word: &str, is_quoted: bool, origin: Origin) -> bool {
    // Mach-O and 32-bit Windows put an underscore before each symbol.
    [Some(word), word.strip_prefix('_')]
        .into_iter()
        .flatten()
        .any(|name| !name.is_empty() && origin.has_name(name, is_quoted))
}

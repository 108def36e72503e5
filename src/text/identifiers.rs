//! Renames the identifiers of any text, in its strings too, so that it loses the names that its author chose.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::tokens::Tokens;

/// The words of the languages that compilers on LLVM read. To rename one would only make the text nonsense.
const KEYWORDS: &str = "alignas alignof asm auto bool break case catch char class concept const consteval constexpr \
    continue decltype default define delete double else endif enum explicit extern false float for friend goto include \
    inline int long namespace new noexcept nullptr operator pragma private protected public register requires restrict \
    return short signed sizeof static struct switch template this throw true try typedef typename union unsigned using \
    virtual void volatile while __attribute__ __asm__ __int128 __kernel __global __debug _Static_assert static_assert clang crash \
    kernel global local main \
    allocatable call character complex contains dimension end function implicit integer intent interface logical \
    module none parameter pointer program real subroutine then type use declare ptr ret unreachable name body func";

/// A shorter word gives nothing away, and no rename would shrink it.
const SHORTEST: usize = 3;

/// Where the identifiers of `text` are.
pub fn spans_in(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let is_inside = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    let runs = text.chunk_by(move |one, other| is_inside(one) == is_inside(other));
    let spans = runs.scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end));
    // After a backslash comes an escape, as in `\nword` and `\0Aword`.
    let escape = |start: usize| {
        if start > 0 && text[start - 1] == b'\\' { 1 + usize::from(text[start].is_ascii_digit()) } else { 0 }
    };
    let spans = spans
        .filter(move |span| is_inside(&text[span.start]))
        .map(move |span| span.start + escape(span.start)..span.end);
    spans.filter(|span| !span.is_empty() && !text[span.start].is_ascii_digit())
}

/// Whether `word` may be a name that somebody chose.
pub fn is_chosen(word: &[u8]) -> bool {
    word.len() >= SHORTEST && KEYWORDS.split_whitespace().all(|keyword| !keyword.as_bytes().eq_ignore_ascii_case(word))
}

/// The identifiers of `tokens`, each once, in the order of the text.
pub(super) fn all_in(tokens: &Tokens) -> Vec<&[u8]> {
    let mut seen = FxHashSet::default();
    let all = tokens
        .positions()
        .map(|position| tokens.raw(position))
        .flat_map(|token| spans_in(token).map(|span| &token[span]));
    all.filter(|word| seen.insert(*word)).collect()
}

/// What each token reads once each of `groups`, the spellings of one identifier, has a short name that is free.
pub(super) fn renamed(tokens: &Tokens, groups: &[&[Vec<u8>]]) -> Vec<(usize, Vec<u8>)> {
    if groups.is_empty() {
        return Vec::new();
    }
    let taken: FxHashSet<Vec<u8>> = all_in(tokens).into_iter().map(<[u8]>::to_ascii_lowercase).collect();
    let letters = (b'a'..=b'z').map(|letter| vec![letter]);
    let free =
        letters.chain((1..).map(|number| format!("n{number}").into_bytes())).filter(|name| !taken.contains(name));
    let mut names: FxHashMap<&[u8], Vec<u8>> = FxHashMap::default();
    for (group, name) in groups.iter().zip(free) {
        names.extend(group.iter().map(|spelling| (spelling.as_slice(), name.clone())));
    }
    let rewrite = |position: usize| {
        let (old, mut new, mut end) = (tokens.raw(position), Vec::new(), 0);
        for (span, name) in spans_in(old).filter_map(|span| Some((span.clone(), names.get(&old[span])?))) {
            new.extend([&old[std::mem::replace(&mut end, span.end)..span.start], name].concat());
        }
        (end > 0).then(|| (position, [&new, &old[end..]].concat()))
    };
    tokens.positions().filter_map(rewrite).collect()
}

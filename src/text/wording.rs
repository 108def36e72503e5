//! Cuts that take the author's own words out of a text: its strings and its identifiers.

use indexmap::IndexMap;

use super::{Cut, Document, identifiers};

/// With more strings than this, the text is too large yet for each to be worth its runs.
const MOST_STRINGS: usize = 200;

pub(super) fn strings(text: &Document) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for position in text.positions().filter(|&position| text.spelling(position).starts_with(b"\"")).take(MOST_STRINGS) {
        let [b'"', inner @ .., b'"'] = text.spelling(position) else { continue };
        let (first, second) = inner.split_at(inner.len() / 2);
        let ends = [inner.split_last().map(|(_, rest)| rest), inner.split_first().map(|(_, rest)| rest)];
        let parts = [&[][..], first, second].into_iter().chain(ends.into_iter().flatten());
        let end = &text.raw(position)[inner.len() + 1..];
        cuts.extend(parts.map(|part| text.replace(position..position + 1, &[b"\"", part, end].concat())));
    }
    cuts
}

pub(super) fn names(text: &Document) -> Vec<Cut> {
    // In Fortran, spellings that differ in case are one name.
    let mut groups: IndexMap<Vec<u8>, Vec<Vec<u8>>> = IndexMap::new();
    for word in identifiers::all_in(text).into_iter().filter(|word| identifiers::is_chosen(word)) {
        groups.entry(word.to_ascii_lowercase()).or_default().push(word.to_vec());
    }
    let alone = groups.values().filter(|group| group.len() > 1).flatten().map(|spelling| vec![spelling.clone()]);
    alone.chain(groups.values().cloned()).map(Cut::renaming).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::passes::results;

    #[test]
    fn a_name_changes_wherever_it_stands() {
        let text = "int a, total; f(s.total, \"x\\ntotal\", @total, totals)";
        assert_eq!(results(names, text)[0], "int a, b; f(s.b, \"x\\nb\", @b, totals)");
        assert_eq!(results(names, "Heat = HEAT"), ["a = HEAT", "Heat = a", "a = a"]);
    }

    #[test]
    fn a_string_loses_halves_and_ends() {
        assert_eq!(results(strings, "\"abcd\" ;"), ["\"\" ;", "\"ab\" ;", "\"cd\" ;", "\"abc\" ;", "\"bcd\" ;"]);
    }
}

//! Numbers the edits that the passes of one stage propose.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Pass, Reducible};

/// Edits, numbered across their passes. There may be millions, so they stay in the lists that the passes made.
#[derive_where::derive_where(Default)]
pub struct Proposals<E> {
    /// The number of its first edit, the name of the pass, and its edits.
    lists: Vec<(usize, &'static str, Vec<E>)>,
    /// For each edit, what tells it from others, also in a later round.
    pub keys: Vec<u64>,
}

impl<E: std::hash::Hash + 'static> Proposals<E> {
    pub fn of<P: Reducible<Edit = E>>(
        program: &P,
        passes: impl Iterator<Item = &'static Pass<P, E>>,
        rules: &P::Rules,
    ) -> Proposals<E> {
        let mut proposals = Proposals::default();
        for pass in passes {
            let (first, mut edits) = (proposals.keys.len(), (pass.propose)(program));
            edits.retain(|edit| program.allows(edit, rules));
            proposals.keys.extend(edits.iter().map(|edit| FxBuildHasher.hash_one(edit)));
            proposals.lists.push((first, pass.name, edits));
        }
        proposals
    }

    fn list_of(&self, number: usize) -> &(usize, &'static str, Vec<E>) {
        &self.lists[self.lists.partition_point(|(first, ..)| *first <= number) - 1]
    }

    pub fn edit(&self, number: usize) -> &E {
        let (first, _, edits) = self.list_of(number);
        &edits[number - first]
    }

    pub fn pass(&self, number: usize) -> &'static str {
        self.list_of(number).1
    }
}

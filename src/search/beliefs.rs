//! Foresees verdicts from those of all runs so far, also of runs that the plan never came to need: edits that worked
//! side by side are likely to work together. This steers speculation alone, so it may depend on the number of jobs.

use rustc_hash::{FxHashMap, FxHashSet};

/// The chance of a trial whose edits have each worked before, and of one with edits that have failed.
const CHANCE_IF_CLEARED: f64 = 0.85;
const CHANCE_IF_BLAMED: f64 = 0.03;
/// More edits than this seldom come again.
const MOST_EDITS: usize = 512;

/// Tells whether the candidate with a hash works, if that is known.
pub type Known<'k> = &'k dyn Fn(u128) -> Option<bool>;

/// What a trial puts to the test.
#[derive(Clone)]
pub struct Bet {
    /// The keys of its edits, sorted.
    edits: Vec<u64>,
    /// Its chance of working, if nothing is known of them.
    prior: f64,
}

impl Bet {
    pub fn new(edits: impl ExactSizeIterator<Item = u64>, prior: f64) -> Bet {
        let mut edits: Vec<u64> = if edits.len() <= MOST_EDITS { edits.collect() } else { Vec::new() };
        edits.sort_unstable();
        Bet { edits, prior }
    }
}

/// A bet whose run has started.
pub struct Placed {
    pub bet: Bet,
    /// The hash of the candidate, and of the one that it was made of, unless that is known to work.
    pub candidate: u128,
    pub base: Option<u128>,
}

#[derive(Default)]
pub struct Beliefs {
    open: Vec<Placed>,
    /// The edits that have worked.
    cleared: FxHashSet<u64>,
    /// The sets of edits that have failed, each under its first.
    blamed: FxHashMap<u64, Vec<Vec<u64>>>,
}

impl Beliefs {
    pub fn chance(&self, bet: &Bet) -> f64 {
        let mut failures = bet.edits.iter().filter_map(|edit| self.blamed.get(edit)).flatten();
        if failures.any(|failure| failure.iter().all(|edit| bet.edits.binary_search(edit).is_ok())) {
            CHANCE_IF_BLAMED
        } else if !bet.edits.is_empty() && bet.edits.iter().all(|edit| self.cleared.contains(edit)) {
            CHANCE_IF_CLEARED
        } else {
            bet.prior
        }
    }

    pub fn place(&mut self, placed: Placed) {
        self.open.push(placed);
    }

    /// Learns from the bets whose verdicts are in, and forgets those for which no more is `running`.
    pub fn settle(&mut self, known: Known, running: &dyn Fn(u128) -> bool) {
        for placed in std::mem::take(&mut self.open) {
            match (known(placed.candidate), placed.base.map_or(Some(true), known)) {
                (Some(true), _) => self.clear(placed.bet.edits),
                (Some(false), Some(true)) => self.blame(placed.bet.edits),
                // The bug was lost before these edits.
                (_, Some(false)) => {}
                _ if running(placed.candidate) || placed.base.is_some_and(running) => self.open.push(placed),
                _ => {}
            }
        }
    }

    fn clear(&mut self, edits: Vec<u64>) {
        for edit in edits {
            self.cleared.insert(edit);
            self.blamed.remove(&edit);
        }
    }

    fn blame(&mut self, mut edits: Vec<u64>) {
        if !edits.iter().all(|edit| self.cleared.contains(edit)) {
            edits.retain(|edit| !self.cleared.contains(edit));
        }
        if let Some(&first) = edits.first() {
            self.blamed.entry(first).or_default().push(edits);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_that_worked_apart_are_expected_to_work_together() {
        let bet = |edits: &[u64]| Bet::new(edits.iter().copied(), 0.5);
        let mut beliefs = Beliefs::default();
        // Even candidates work.
        for (edits, candidate, base) in
            [(&[1][..], 2, None), (&[2], 4, None), (&[3, 1], 5, Some(4)), (&[4], 7, Some(5))]
        {
            beliefs.place(Placed { bet: bet(edits), candidate, base });
        }
        beliefs.settle(&|hash| Some(hash % 2 == 0), &|_| false);
        let chances = [&[2, 1][..], &[9, 3], &[4]].map(|edits| beliefs.chance(&bet(edits)));
        assert_eq!(chances, [CHANCE_IF_CLEARED, CHANCE_IF_BLAMED, 0.5]);
    }
}

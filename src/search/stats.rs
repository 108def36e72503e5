//! Counts of what a search did. They leave out speculation, so they do not depend on the number of jobs.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::Verdict;

#[derive(Clone, Debug, Default)]
pub struct Stats {
    pub invalid_candidates: usize,
    /// Runs that hit the time or the memory limit.
    pub timeouts: usize,
    /// By the name of the pass, in the order of first use.
    pub passes: IndexMap<&'static str, PassStats, FxBuildHasher>,
}

#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct PassStats {
    /// Candidates with an edit of this pass in them.
    pub tried: usize,
    /// Those of them that were kept.
    pub kept: usize,
    /// Those of them that were invalid.
    pub invalid: usize,
    /// The edits of this pass in the kept ones.
    pub edits: usize,
}

impl Stats {
    /// Counts one candidate. `passes` are those of its edits, each with how many it gave.
    pub(super) fn record(&mut self, passes: &[(&'static str, usize)], verdict: Verdict) {
        let (kept, invalid) = (usize::from(verdict.works()), usize::from(verdict == Verdict::Invalid));
        self.invalid_candidates += invalid;
        self.timeouts += usize::from(verdict == Verdict::Undecided);
        for &(name, edits) in passes {
            let stats = self.passes.entry(name).or_default();
            stats.tried += 1;
            stats.kept += kept;
            stats.invalid += invalid;
            stats.edits += kept * edits;
        }
    }
}

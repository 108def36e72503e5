//! What the search asks about a candidate, and the answers that it can get.

use std::io;
use std::time::Duration;

/// What a judge says of a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It shows the bug, and took this much CPU time.
    Interesting(Duration),
    /// It does not.
    Boring,
    /// It is not well formed, though the input is.
    Invalid,
    /// The run hit a limit, so it says nothing.
    Undecided,
    Cancelled,
}

impl Verdict {
    pub fn works(self) -> bool {
        matches!(self, Verdict::Interesting(_))
    }
}

/// Tells whether a candidate still has the bug.
pub trait Judge: Sync {
    /// Gives up soon after `cancelled` turns true.
    fn judge(&self, candidate: &[u8], cancelled: &(dyn Fn() -> bool + Sync)) -> io::Result<Verdict>;

    /// Hears that the search has moved on to `candidate`, which took `cpu` to judge.
    fn commit(&self, _candidate: &[u8], _cpu: Duration) {}

    /// How many candidates it can judge at once before each takes longer.
    fn capacity(&self) -> usize {
        usize::MAX
    }

    /// Relaxes the limits, and tells whether there was anything to relax.
    fn loosen(&self) -> bool {
        false
    }
}

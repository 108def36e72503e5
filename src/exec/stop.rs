//! The request to end a reduction early, by a signal or at a deadline.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

/// Is asked again and again during a run, and ends it by turning true.
pub type Cancelled<'a> = &'a dyn Fn() -> bool;

/// For a run that only the runner's [`Stop`] may end.
pub const NEVER: Cancelled = &|| false;

/// Tells a reduction to stop with the best result so far.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    /// Store a signal's number here, from any thread or from a signal handler.
    pub signal: Arc<AtomicUsize>,
    pub deadline: Option<Instant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    Signal(u8),
    TimeLimit,
}

impl Stop {
    pub fn reason(&self) -> Option<StopReason> {
        match self.signal.load(Ordering::Relaxed) {
            0 => self.deadline.filter(|deadline| Instant::now() >= *deadline).map(|_| StopReason::TimeLimit),
            signal => Some(StopReason::Signal(signal as u8)),
        }
    }

    pub fn is_requested(&self) -> bool {
        self.reason().is_some()
    }

    pub fn is_signalled(&self) -> bool {
        matches!(self.reason(), Some(StopReason::Signal(_)))
    }
}

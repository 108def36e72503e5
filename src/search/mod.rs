//! Decides which edits to try, and tries them in parallel. It knows no format and runs no program.
//!
//! A `Plan` is a deterministic state machine: it names a candidate, hears the verdict, and names the next.
//! To use more cores, the search runs the candidates that are likeliest to follow. Such runs only fill the
//! cache, so the number of jobs never changes the result.

mod beliefs;
mod candidate;
mod chunks;
mod forecast;
mod judge;
mod panic;
mod pass;
mod plan;
mod proposals;
mod reducible;
mod speculate;
mod stats;
#[cfg(test)]
mod tests;

pub use candidate::Candidate;
pub use judge::{Judge, Verdict};
pub use panic::catch_panic;
pub use pass::{Batching, Pass, Stage};
pub use plan::{Agenda, Guess};
pub use reducible::Reducible;
pub use speculate::{Found, Search};
pub use stats::{PassStats, Stats};

//! What a reduction reports, as it goes and at its end.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::{Evidence, Form, Rate};
use crate::ir::Module;
use crate::ir::analysis::{instruction_count, ub};
use crate::oracle::StopReason;
use crate::search::Stats;

/// How large a module is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Measure {
    pub bytes: usize,
    pub lines: usize,
    pub instructions: usize,
}

impl Measure {
    pub(super) fn of(module: &Module, text: &[u8]) -> Measure {
        Measure { instructions: instruction_count(module), ..Measure::of_text(text) }
    }

    /// Text that is not read as IR has no instructions.
    pub(super) fn of_text(text: &[u8]) -> Measure {
        let lines =
            memchr::memchr_iter(b'\n', text).count() + usize::from(text.last().is_some_and(|&last| last != b'\n'));
        Measure { bytes: text.len(), lines, instructions: 0 }
    }
}

/// News from a reduction.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// The input shows the bug.
    Confirmed { signature: &'a str, size: Measure },
    /// A sentence on something that irreduce found or chose.
    Note(&'a str),
    /// A candidate was judged. `size` is that of the best so far.
    Step { pass: &'static str, improved: bool, size: Measure, runs: usize },
}

/// The result of a reduction.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    /// The result as text.
    pub text: Vec<u8>,
    /// The result as it was written, which may be bitcode.
    pub contents: Vec<u8>,
    pub form: Form,
    pub output: Option<PathBuf>,
    /// The mode bits that a file with any of the input in it may have.
    pub permissions: u32,
    /// Where a file that was in the way went.
    pub backup: Option<PathBuf>,
    /// The words of a command that shows the bug on the output.
    pub command: Vec<OsString>,
    pub signature: String,
    /// Why it ended early, if it did.
    pub stopped: Option<StopReason>,
    pub before: Measure,
    pub after: Measure,
    /// Whether LLVM's verifier is known to accept the result.
    pub verified: bool,
    /// How often the result shows the bug, if that is flaky.
    pub rate: Option<Rate>,
    /// The smallest candidate for each other crash that turned up, by signature.
    pub other_crashes: BTreeMap<String, Vec<u8>>,
    /// Each [`Event::Note`].
    pub notes: Vec<String>,
    pub evidence: Option<Evidence>,
    /// The kinds of undefined behaviour that are left.
    pub undefined_behaviour: Vec<ub::Pattern>,
    /// Runs of the command, speculative ones included.
    pub oracle_runs: usize,
    pub stats: Stats,
    pub elapsed: Duration,
}

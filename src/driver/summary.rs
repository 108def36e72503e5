//! What a reduction has to say at its end.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::os::fd::AsFd;
use std::path::PathBuf;
use std::time::Duration;

use super::{Evidence, Files, Form, Measure};
use crate::exec::StopReason;
use crate::ir::analysis::ub;
use crate::oracle::Rate;
use crate::search::Stats;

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
    pub(crate) files: Files,
    /// Where a file that was in the way went.
    pub backup: Option<PathBuf>,
    /// The words of a command that shows the bug on the output.
    pub command: Vec<OsString>,
    /// Those of the command with the [control](crate::Options::control), which succeeds on it.
    pub control: Option<Vec<OsString>>,
    pub signature: String,
    /// The pass that a miscompile comes from, as `-passes=` or `-stop-after=` spells it.
    pub guilty_pass: Option<String>,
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
    /// Each [`Event::Note`](crate::Event::Note).
    pub notes: Vec<String>,
    pub evidence: Option<Evidence>,
    /// For a report, the same bug reduced from the machine code just before the pass that fails.
    pub(crate) as_mir: Option<Box<Summary>>,
    /// The kinds of undefined behaviour that are left.
    pub undefined_behaviour: Vec<ub::Pattern>,
    /// Runs of the command, speculative ones included.
    pub oracle_runs: usize,
    pub stats: Stats,
    pub elapsed: Duration,
}

impl Summary {
    /// Writes the result to standard output.
    pub fn print(&self) -> io::Result<()> {
        self.files.write_to_stream(&io::stdout().as_fd().try_clone_to_owned()?.into(), &self.contents)
    }
}

//! The machine-readable account of a reduction.

use std::ffi::OsString;
use std::path::Path;

use serde::Serialize;

use crate::driver::{Error, Form, Measure, Outcome, Summary};
use crate::exec::StopReason;
use crate::ir::Table;
use crate::oracle::Rate;
use crate::search::PassStats;

/// How a reduction ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Reduced,
    TimeLimit,
    NotInteresting,
    Interrupted,
    #[default]
    Error,
}

/// What `--json` prints. A field that a failure leaves unknown is null or zero.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Report {
    pub schema: u32,
    pub status: Status,
    pub mode: Form,
    pub output: Option<String>,
    pub backup: Option<String>,
    pub command: Option<Vec<String>>,
    pub control: Option<Vec<String>>,
    pub signature: Option<String>,
    pub guilty_pass: Option<String>,
    pub before: Option<Measure>,
    pub after: Option<Measure>,
    pub verified: bool,
    pub undefined_behaviour: Vec<String>,
    pub flaky: Option<Rate>,
    pub other_crashes: Vec<String>,
    pub other_versions: Table<u32, Outcome>,
    pub notes: Vec<String>,
    pub oracle_runs: usize,
    pub invalid_candidates: usize,
    pub timeouts: usize,
    pub seconds: f64,
    pub passes: Table<&'static str, PassStats>,
    pub error: Option<String>,
    /// The exit status of the command line.
    #[serde(skip)]
    pub exit_status: u8,
}

fn ending(stopped: Option<StopReason>) -> (Status, u8) {
    match stopped {
        None => (Status::Reduced, 0),
        Some(StopReason::TimeLimit) => (Status::TimeLimit, 0),
        Some(StopReason::Signal(signal)) => (Status::Interrupted, 128u8.saturating_add(signal)),
    }
}

impl Report {
    /// The report of a usage or I/O error.
    pub fn failure(message: String) -> Report {
        Report { schema: 1, error: Some(message), exit_status: 1, ..Report::default() }
    }

    /// That of a triage, whose output is its `index`. It has a result if any bug has its report.
    pub fn of_triage(index: &Path, has_result: bool, stopped: Option<StopReason>, oracle_runs: usize) -> Report {
        let (status, exit_status) = match ending(stopped) {
            (Status::Reduced, _) if !has_result => (Status::NotInteresting, 2),
            (Status::TimeLimit, _) if !has_result => (Status::TimeLimit, 2),
            ending => ending,
        };
        let output = Some(index.display().to_string());
        Report { status, exit_status, output, oracle_runs, error: None, ..Report::failure(String::new()) }
    }
}

impl From<&Error> for Report {
    fn from(error: &Error) -> Report {
        let ((status, exit_status), signature) = match error {
            Error::NotInteresting { other_bug, .. } => ((Status::NotInteresting, 2), other_bug.clone()),
            // Status 0 means that there is a result.
            Error::Stopped(StopReason::TimeLimit) => ((Status::TimeLimit, 2), None),
            Error::Stopped(reason) => (ending(Some(*reason)), None),
            _ => ((Status::Error, 1), None),
        };
        Report { status, exit_status, signature, ..Report::failure(error.to_string()) }
    }
}

impl From<&Summary> for Report {
    fn from(summary: &Summary) -> Report {
        let (status, exit_status) = ending(summary.stopped);
        let words = |words: &[OsString]| words.iter().map(|word| word.display().to_string()).collect();
        Report {
            status,
            exit_status,
            output: summary.output.as_ref().map(|path| path.display().to_string()),
            backup: summary.backup.as_ref().map(|path| path.display().to_string()),
            command: Some(words(&summary.command)),
            control: summary.control.as_deref().map(words),
            signature: Some(summary.signature.clone()),
            guilty_pass: summary.guilty_pass.clone(),
            before: Some(summary.before),
            after: Some(summary.after),
            verified: summary.verified,
            mode: summary.form,
            flaky: summary.rate,
            other_crashes: summary.other_crashes.keys().cloned().collect(),
            other_versions: summary.evidence.iter().flat_map(|evidence| evidence.other_versions.clone()).collect(),
            notes: summary.notes.clone(),
            undefined_behaviour: summary.undefined_behaviour.iter().map(ToString::to_string).collect(),
            oracle_runs: summary.oracle_runs,
            invalid_candidates: summary.stats.invalid_candidates,
            timeouts: summary.stats.timeouts,
            seconds: summary.elapsed.as_secs_f64(),
            passes: summary.stats.passes.clone(),
            error: None,
            ..Report::failure(String::new())
        }
    }
}

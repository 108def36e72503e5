//! The verdict on a candidate.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::search::{Judge, Verdict};

use super::{Bar, Bug, Command, Ending, Goal, Limits, Mode, Pace, Run, Runner, Signature, Subject, Validity, crash};

/// No more than this many other crashes are remembered.
const MOST_STRAYS: usize = 16;

/// How much it takes for a candidate to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rigour {
    pub mode: Mode,
    pub bar: Bar,
    /// How many runs in a row have to show the bug.
    pub repeats: usize,
    /// How many runs a flaky bug gets to show itself.
    pub attempts: usize,
}

/// Judges candidates by running a real command. Clones share what they learn from runs.
#[derive(Clone)]
pub struct Oracle<'a> {
    pub runner: &'a Runner,
    pub command: Command,
    /// That of the files which the command is given.
    pub extension: String,
    /// Turns each candidate into the bitcode that the command is given in its place.
    pub assembler: Option<Command>,
    pub bug: Bug,
    pub validity: Validity,
    pub rigour: Rigour,
    pub pace: Pace,
    /// The other crashes that candidates have had: the smallest candidate for each signature.
    pub strays: Arc<Mutex<BTreeMap<String, Vec<u8>>>>,
}

impl Oracle<'_> {
    pub fn subject<'s>(&'s self, contents: &'s [u8]) -> Subject<'s> {
        Subject { contents, extension: &self.extension }
    }

    /// One run on `contents` as they are, with time to spare.
    pub fn check(&self, contents: &[u8], mode: Mode, bar: Bar, cancelled: &dyn Fn() -> bool) -> io::Result<Run> {
        self.runner.run(
            &self.command,
            self.subject(contents),
            mode,
            self.pace.for_check(contents.len(), bar),
            cancelled,
        )
    }

    /// Whether `command`, in place of the oracle's own, has the bug on `contents`.
    pub fn judge_with(
        &self,
        command: &Command,
        contents: &[u8],
        mut mode: Mode,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Verdict> {
        let Rigour { bar, mut repeats, mut attempts, .. } = self.rigour;
        loop {
            let limits = self.pace.for_search(contents.len(), bar, mode == Mode::Plain && self.rigour.mode != mode);
            let run = self.runner.run(command, self.subject(contents), mode, limits, cancelled)?;
            let shows = self.bug.is_shown_by(&run);
            match run.ending {
                Ending::Cancelled => return Ok(Verdict::Cancelled),
                Ending::Limit(_) if !shows => return Ok(Verdict::Undecided),
                _ if self.validity.is_refuted_by(&run) => return Ok(Verdict::Invalid),
                _ if !shows && attempts > 1 => attempts -= 1,
                _ if !shows => {
                    if *command == self.command {
                        self.note_stray(contents, &run);
                    }
                    return Ok(Verdict::Boring);
                }
                _ if repeats > 1 => repeats -= 1,
                // What `--reject` names may be a frame that only the symbolizer shows.
                _ if mode != Mode::Plain && self.bug.rejects_something() && crash::has_stack_trace(&run.output) => {
                    mode = Mode::Plain
                }
                _ => {
                    let valid = self.validity.is_proven_by(&run)
                        || self.validity.verify(self.runner, contents, self.rigour.mode, cancelled)?;
                    let verdict = if valid { Verdict::Interesting(run.cpu) } else { Verdict::Invalid };
                    return Ok(if cancelled() { Verdict::Cancelled } else { verdict });
                }
            }
        }
    }

    fn note_stray(&self, contents: &[u8], run: &Run) {
        if self.bug.goal == Goal::Success || !crash::has_crashed(run) || !self.validity.is_proven_by(run) {
            return;
        }
        let signature = Signature::of(run).to_string();
        let mut strays = self.strays.lock().unwrap_or_else(PoisonError::into_inner);
        let is_wanted = strays.get(&signature).map_or(strays.len() < MOST_STRAYS, |known| contents.len() < known.len());
        if is_wanted && signature != self.bug.signature.to_string() {
            strays.insert(signature, contents.to_vec());
        }
    }
}

impl Judge for Oracle<'_> {
    fn judge(&self, candidate: &[u8], cancelled: &(dyn Fn() -> bool + Sync)) -> io::Result<Verdict> {
        let mode = self.rigour.mode;
        let Some(assembler) = &self.assembler else {
            return self.judge_with(&self.command, candidate, mode, cancelled);
        };
        match self.runner.run_tool(assembler, Subject::ir(candidate), mode, Limits::default(), cancelled)? {
            Run { product: Some(bitcode), .. } => self.judge_with(&self.command, &bitcode, mode, cancelled),
            Run { ending: Ending::Cancelled, .. } => Ok(Verdict::Cancelled),
            _ => Ok(Verdict::Invalid),
        }
    }

    fn commit(&self, cpu: Duration) {
        self.pace.commit(cpu);
    }

    fn loosen(&self) -> bool {
        self.pace.loosen()
    }
}

//! Checks a result without the shortcuts that found it, and finds out why it fails if it does.

use std::io;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::Error;
use super::job::Job;
use super::sighting::{ATTEMPTS, PATIENCE};
use crate::crash::{Grip, with_bare_frames};
use crate::exec::{Ending, Mode, NEVER, Run};
use crate::llvm::{Command, bitcode};
use crate::oracle::{Cutoff, Doubt, Oracle, Policy, Rate};

/// A result is run this often more, or for this long, to see whether the bug is flaky.
const RECHECKS: usize = 4;
const RECHECK_TIME: Duration = Duration::from_secs(2);

/// What is wrong with a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    /// A run does not show the bug.
    Bug,
    Validity,
}

/// The checks of one oracle.
#[derive(Clone, Copy)]
pub(super) struct Confirmer<'a> {
    pub job: Job<'a>,
    pub oracle: &'a Oracle<'a>,
}

/// Whether the last run of `command` can be a quick one. A report needs symbols, and so does a pattern to reject.
pub(super) fn may_do_without_symbols(job: Job, command: &Command, rejects_something: bool) -> bool {
    command.tool().is_some() && !rejects_something && !job.options.gather_evidence
}

impl Confirmer<'_> {
    fn run(self, contents: &[u8], mode: Mode) -> Result<Run, Error> {
        // Whoever set --max-time does not want to wait for the far cut-off.
        let cutoff = if self.job.stop.is_requested() { Cutoff::Stated } else { self.oracle.policy.final_cutoff };
        let run = self.oracle.check(contents, mode, cutoff)?;
        if !self.oracle.shows_bug(&run) {
            log::debug!("a check in mode {mode:?} ended with {}, and printed:\n{}", run.ending, run.stderr);
        }
        if run.ending == Ending::Cancelled { self.job.unless_stopped(run) } else { Ok(run) }
    }

    /// The first run that shows the bug, of as many as it takes to be sure.
    pub fn sighting(self, contents: &[u8], mode: Mode) -> Result<Option<Run>, Error> {
        let policy = self.oracle.policy;
        let mut runs = (0..if policy.is_flaky() { 3 * policy.attempts } else { 1 }).map(|_| self.run(contents, mode));
        runs.find(|run| run.as_ref().map_or(true, |run| self.oracle.shows_bug(run))).transpose()
    }

    /// The grip under which each of `most` runs shows the bug, or of as many as fit in `time`, `jobs` at once.
    fn sample(
        self,
        contents: &[u8],
        mode: Mode,
        (most, time): (usize, Duration),
        jobs: usize,
    ) -> Result<Vec<Option<Grip>>, Error> {
        let start = Instant::now();
        let is_due = |number: &usize| *number < 2 || start.elapsed() < time;
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(jobs.clamp(1, most.max(1)))
            .build()
            .map_err(io::Error::other)?;
        let runs =
            (0..most).par_bridge().filter(is_due).map(|_| Ok(self.oracle.bug.grip_of(&self.run(contents, mode)?)));
        pool.install(|| runs.collect())
    }

    fn large_sample(self, contents: &[u8]) -> Result<Vec<Option<Grip>>, Error> {
        self.sample(
            contents,
            self.oracle.policy.mode.max(Mode::Quick),
            (2 * ATTEMPTS, PATIENCE),
            self.job.options.jobs.get(),
        )
    }

    fn rate_in(self, sample: &[Option<Grip>]) -> Rate {
        Rate {
            shown: sample.iter().flatten().filter(|grip| **grip <= self.oracle.policy.grip).count(),
            runs: sample.len(),
        }
    }

    /// How often a flaky bug shows on `contents`.
    pub fn rate(self, contents: &[u8]) -> Result<Rate, Error> {
        Ok(self.rate_in(&self.large_sample(contents)?))
    }

    /// Whether `contents` show the bug in each of a few runs. It means nothing for a bug that is known to be flaky.
    pub fn is_steady(self, contents: &[u8], mode: Mode, runs: usize) -> Result<bool, Error> {
        let runs = if self.oracle.policy.is_flaky() || self.oracle.bug.goal.limit().is_some() { 0 } else { runs };
        let rate = self.rate_in(&self.sample(contents, mode, (runs, RECHECK_TIME), self.job.options.jobs.get() - 1)?);
        Ok(rate.shown == rate.runs)
    }

    /// A run in which `contents` show the bug, or else what is wrong with them.
    pub fn check(self, contents: &[u8]) -> Result<Result<Run, Flaw>, Error> {
        let (Oracle { command, validity, .. }, policy) = (self.oracle, self.oracle.policy);
        // Each fork server has an address layout of its own, and all have to agree.
        let servers = self.job.runner().servers_of(command);
        // A server has also settled whatever a wrapper leaves to chance.
        let unforked = if command.tool().is_none() && servers > 0 { 2 } else { 0 };
        let recheck = || -> Result<bool, Error> {
            Ok(self.is_steady(contents, policy.mode, RECHECKS.max(servers))?
                && self.is_steady(contents, policy.mode.max(Mode::Quick), unforked)?
                && self.oracle.witnesses_agree(command, contents, Mode::Quick, NEVER)?)
        };
        // That run takes as long as all the others. With one job, it is the last.
        let (is_steady, run) = self.job.both(recheck, || self.last_sighting(contents));
        let is_steady = is_steady?;
        let outcome = match run?.filter(|_| is_steady) {
            Some(run) if validity.accepts(self.job.llvm, policy, contents, Some(&run), NEVER)? => Ok(run),
            Some(_) => Err(Flaw::Validity),
            None => Err(Flaw::Bug),
        };
        self.job.unless_stopped(outcome)
    }

    /// A run with no fork server. The symbolizer takes as long as many runs, so it is on only where it could matter.
    fn last_sighting(self, contents: &[u8]) -> Result<Option<Run>, Error> {
        let Oracle { command, bug, policy, comparison, .. } = self.oracle;
        let is_quick = comparison.is_none() && policy.mode != Mode::Plain;
        if is_quick && may_do_without_symbols(self.job, command, bug.matcher.rejects_something()) {
            // With symbols, all that a stack is sure to keep is the names of its functions.
            let needs_symbols =
                |run: &Run| !bug.matcher.accepts(&Run { stderr: with_bare_frames(&run.stderr), ..run.clone() });
            let run = self.sighting(contents, Mode::Quick)?;
            if !run.as_ref().is_some_and(needs_symbols) {
                return Ok(run);
            }
        }
        self.sighting(contents, policy.final_mode)
    }

    /// Finds the cause of `flaw` by asking the same of `input`.
    pub fn diagnose(self, flaw: Flaw, input: &[u8]) -> Result<Doubt, Error> {
        let policy = self.oracle.policy;
        if flaw == Flaw::Validity {
            let is_valid = self.oracle.validity.accepts(self.job.llvm, policy, input, None, NEVER)?;
            return self.job.unless_stopped(if is_valid { Doubt::Invalid } else { Doubt::InputInvalid });
        }
        if self.oracle.comparison.is_some() {
            return Ok(Doubt::NotNative);
        }
        if self.oracle.bug.goal.limit().is_some() {
            let is_endless = policy.final_cutoff != Cutoff::Far || self.sighting(input, Mode::Quick)?.is_some();
            return Ok(if is_endless { Doubt::CutOffTooSoon } else { Doubt::Bounded });
        }
        if let Some(doubt) = self.unsteadiness(input)? {
            return Ok(doubt);
        }
        let Policy { final_mode, assembles, .. } = policy;
        let hides = || -> Result<bool, Error> {
            Ok((0..3).map(|_| self.sighting(input, Mode::Plain)).find_map(Result::transpose).transpose()?.is_none())
        };
        Ok(match () {
            () if final_mode == Mode::Plain && hides()? => Doubt::SymbolsHideIt,
            // The candidates were text, and bitcode is what has to show the bug.
            () if bitcode::is_bitcode(input) && !assembles => Doubt::NeedsBitcode,
            () => Doubt::Shortcut,
        })
    }

    /// How the runs of `input` differ from each other in more than the policy allows for.
    pub fn unsteadiness(self, input: &[u8]) -> Result<Option<Doubt>, Error> {
        let (sample, policy) = (self.large_sample(input)?, self.oracle.policy);
        let rate = self.rate_in(&sample);
        match sample.iter().flatten().max() {
            None if rate.runs >= ATTEMPTS => Err(Error::Vanished(self.oracle.command.program().to_owned())),
            Some(&loosest) if loosest > policy.grip => Ok(Some(Doubt::StackVaries(loosest))),
            _ => Ok((rate.shown < rate.runs && rate.attempts() > policy.attempts).then_some(Doubt::Flaky(rate))),
        }
    }
}

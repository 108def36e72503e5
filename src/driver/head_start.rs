//! Searches while the first run is still under way, on the guess that any failure which fits the patterns is the bug.
//!
//! What it finds is thrown away, and only its runs are kept. The real search judges each of them anew if it comes to the
//! same candidate, so a wrong guess costs nothing but time that was idle.

use std::io;
use std::ops::ControlFlow;
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::agenda;
use super::case::Case;
use super::job::Job;
use super::sighting::bug_in;
use crate::crash::{Crash, Grip, Origin, hints};
use crate::exec::{Ending, Subject};
use crate::ir::Module;
use crate::ir::edit::Edit;
use crate::oracle::Allowance;
use crate::search::{Agenda, Candidate, Guess, Judge, Search, Stats, Step, Verdict};

/// A first run that ends sooner than this leaves too little time to be of use, and would only be slowed.
const DELAY: Duration = Duration::from_millis(60);

/// Tells other threads that the first run is over.
#[derive(Default)]
pub(super) struct FirstRun {
    is_over: Mutex<bool>,
    changed: Condvar,
}

impl FirstRun {
    pub fn end(&self) {
        *self.is_over.lock().unwrap_or_else(PoisonError::into_inner) = true;
        self.changed.notify_all();
    }

    fn ends_within(&self, time: Duration) -> bool {
        let is_over = self.is_over.lock().unwrap_or_else(PoisonError::into_inner);
        self.changed.wait_timeout_while(is_over, time, |is_over| !*is_over).map_or(true, |(is_over, _)| *is_over)
    }
}

struct Guesser<'a> {
    job: Job<'a>,
    case: &'a Case,
    /// What the first candidate to fail has said.
    crash: OnceLock<Crash>,
}

/// Goes on for as long as `first_run` does, with all the other jobs.
pub(super) fn search(job: Job, case: &Case, module: &Module, first_run: &FirstRun) {
    if first_run.ends_within(DELAY) {
        return;
    }
    log::debug!("a head start begins");
    let (guesser, start) = (Guesser { job, case, crash: OnceLock::new() }, Arc::new(Candidate::new(module.clone())));
    let stopped = &|| first_run.ends_within(Duration::ZERO) || job.stop.is_requested();
    let search = |guesses: Vec<Guess<Edit>>, observe: &mut dyn FnMut(Step<Module>) -> ControlFlow<()>| {
        let agenda = &Agenda { guesses, ..agenda::for_ir(job.options, &case.command, false) };
        let (jobs, stats) = (job.options.jobs.get() - 1, &mut Stats::default());
        // Whatever goes wrong here will do so again in the real search, which reports it.
        let _ = Search { judge: &guesser, agenda, jobs, stopped, stats }.run(Arc::clone(&start), observe);
    };
    // The real search will follow the hints of the input's crash, which may well be those of the first crash here.
    let mut hints = None;
    search(Vec::new(), &mut |_| match guesser.crash.get() {
        Some(crash) if !hints.get_or_insert_with(|| hints::for_ir(module, crash)).is_empty() => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    });
    if let Some(hints) = hints.filter(|hints| !hints.is_empty()) {
        search(hints, &mut |_| ControlFlow::Continue(()));
    }
    log::debug!("the head start ends");
}

impl Judge for Guesser<'_> {
    fn judge(&self, candidate: &[u8], cancelled: &(dyn Fn() -> bool + Sync)) -> io::Result<Verdict> {
        let Guesser { job, case, .. } = *self;
        let limits = Allowance::for_head_start(job.options.given_limits());
        let subject = Subject { contents: candidate, extension: &case.extension };
        let run = job.runner().run_early(&case.command, subject, job.fastest_mode(), limits, cancelled)?;
        let bug = || bug_in(job, case, &run, Origin::of(candidate, &case.extension));
        Ok(match run.ending {
            Ending::Cancelled => Verdict::Cancelled,
            _ if bug().is_ok_and(|bug| bug.is_shown_by(&run, Grip::Frames)) => {
                self.crash.get_or_init(|| Crash::read(&run));
                Verdict::Interesting(run.cpu)
            }
            _ => Verdict::Boring,
        })
    }

    fn capacity(&self) -> usize {
        (self.job.runner().capacity() - 1).max(1)
    }
}

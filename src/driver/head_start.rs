//! Searches while the first run is still under way, and takes any failure that fits the patterns for the bug.
//!
//! What it finds is thrown away, and only its runs are kept. The real search judges each of them anew if it comes to the
//! same candidate, so to follow the wrong failure costs nothing but time that was idle.

use std::io;
use std::ops::ControlFlow;
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::agenda;
use super::case::Case;
use super::job::Job;
use super::sighting::shows_a_bug;
use crate::crash::{Crash, Origin, hints};
use crate::exec::Ending;
use crate::ir::Module;
use crate::ir::edit::Edit;
use crate::llvm::bitcode;
use crate::oracle::Allowance;
use crate::search::{Agenda, Candidate, Guess, Judge, Search, Stats, Verdict};

/// A first run that ends sooner than this leaves too little time to be of use, and would only be slowed.
const DELAY: Duration = Duration::from_millis(60);

/// Tells other threads that the first run is over.
#[derive(Default)]
pub(super) struct FirstRun {
    is_over: Mutex<bool>,
    changed: Condvar,
}

impl FirstRun {
    /// It is over once `run` returns or panics.
    pub fn make<T>(&self, run: impl FnOnce() -> T) -> T {
        let _end = End(self);
        run()
    }

    fn ends_within(&self, time: Duration) -> bool {
        let is_over = self.is_over.lock().unwrap_or_else(PoisonError::into_inner);
        self.changed.wait_timeout_while(is_over, time, |is_over| !*is_over).map_or(true, |(is_over, _)| *is_over)
    }
}

struct End<'a>(&'a FirstRun);

impl Drop for End<'_> {
    fn drop(&mut self) {
        *self.0.is_over.lock().unwrap_or_else(PoisonError::into_inner) = true;
        self.0.changed.notify_all();
    }
}

struct HeadStart<'a> {
    job: Job<'a>,
    case: &'a Case,
    first_run: &'a FirstRun,
    input: Arc<Candidate<Module>>,
    /// Where the first candidate to fail says to look.
    hints: OnceLock<Vec<Guess<Edit>>>,
}

/// Goes on for as long as `first_run` does, with all the other jobs.
pub(super) fn search(job: Job, case: &Case, module: &Module, first_run: &FirstRun) {
    if job.options.jobs.get() == 1 || first_run.ends_within(DELAY) {
        return;
    }
    log::debug!("a head start begins");
    let input = Arc::new(Candidate::new(module.clone()));
    let mut head_start = HeadStart { job, case, first_run, input, hints: OnceLock::new() };
    // The real search will follow the hints of the input's crash, which may well be those of the first crash here.
    head_start.follow(Vec::new(), &|| head_start.hints.get().is_some_and(|hints| !hints.is_empty()));
    if let Some(hints) = head_start.hints.get_mut().map(std::mem::take).filter(|hints| !hints.is_empty()) {
        head_start.follow(hints, &|| false);
    }
    log::debug!("the head start ends");
}

impl HeadStart<'_> {
    /// Searches from the input, until it `has_enough` or the first run ends.
    fn follow(&self, guesses: Vec<Guess<Edit>>, has_enough: &(dyn Fn() -> bool + Sync)) {
        let options = self.job.options;
        let mut search = Search {
            judge: self,
            agenda: &Agenda { guesses, ..agenda::for_ir(options, &self.case.command, false) },
            jobs: options.jobs.get() - 1,
            stopped: &|| has_enough() || self.first_run.ends_within(Duration::ZERO) || self.job.stop.is_requested(),
            stats: &mut Stats::default(),
        };
        // Whatever goes wrong here will do so again in the real search, which reports it.
        let _ = search.run(Arc::clone(&self.input), &mut |_| ControlFlow::Continue(()));
    }
}

impl Judge for HeadStart<'_> {
    fn judge(&self, candidate: &[u8], cancelled: &(dyn Fn() -> bool + Sync)) -> io::Result<Verdict> {
        let HeadStart { job, case, .. } = *self;
        let limits = Allowance::for_head_start(job.options.given_limits());
        let subject = bitcode::subject(candidate, &case.extension);
        let run = job.runner().run_early(&case.command, subject, job.fastest_mode(), limits, cancelled)?;
        Ok(match run.ending {
            Ending::Cancelled => Verdict::Cancelled,
            _ if shows_a_bug(job, case, &run, Origin::of(candidate, &case.extension)) => {
                self.hints.get_or_init(|| hints::for_ir(&self.input.program, &Crash::read(&run)));
                Verdict::Interesting(run.cpu)
            }
            _ => Verdict::Boring,
        })
    }

    fn capacity(&self) -> usize {
        (self.job.runner().capacity() - 1).max(1)
    }
}

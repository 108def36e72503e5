//! Runs a case until it shows the bug, and learns which shortcuts it bears.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::case::Case;
use super::job::Job;
use super::journal::Journal;
use super::{Error, Event, diagnose};
use crate::crash::{Crash, Grip, Origin, Signature};
use crate::exec::{Ending, Mode, NEVER, Run};
use crate::llvm::output;
use crate::oracle::{Bug, Goal};

/// A crash may be flaky, so an input gets this many runs to show it, or this much time.
pub(super) const ATTEMPTS: usize = 15;
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
/// After this long, a first run may be one that never ends.
const SUSPENSE: Duration = Duration::from_secs(5);

/// The run in which a case showed the bug.
pub(super) struct Sighting {
    pub run: Run,
    /// The fastest mode that may show it.
    pub mode: Mode,
    /// Whether a run like it did not.
    pub is_flaky: bool,
    /// The run of the control, which succeeded.
    pub control: Option<Run>,
}

/// A run that did not settle it.
#[derive(Clone, Copy)]
enum Miss {
    NoBug(Mode, Ending),
    /// It showed the bug, but only a run with symbols can tell whether `--reject` rules it out.
    Unsymbolized(Mode),
}

/// The bug that the user means, as `run` of `case` on the text `origin` would show it.
pub(super) fn bug_in(job: Job, case: &Case, run: &Run, origin: Origin) -> Result<Bug, Error> {
    Ok(Bug::read(job.options.goal, &case.patterns, job.options.match_only, run, origin)?)
}

/// Whether `run` shows any bug that the user could mean.
pub(super) fn shows_a_bug(job: Job, case: &Case, run: &Run, origin: Origin) -> bool {
    bug_in(job, case, run, origin).is_ok_and(|bug| bug.is_shown_by(run, Grip::Frames))
}

/// A first run, of which the user hears if it may never end.
pub(super) fn watched_run(job: Job, journal: &Journal, case: &Case, mode: Mode) -> Result<Run, Error> {
    let (start, is_told) = (Instant::now(), Cell::new(job.options.goal.limit().is_some()));
    job.first_run(&case.command, case.subject(), mode, &|| {
        if start.elapsed() > SUSPENSE && !is_told.replace(true) {
            journal.tell(Event::StillRunning(SUSPENSE));
        }
        false
    })
}

/// Runs the input until it shows the bug, or says why it does not.
pub(super) fn sight(job: Job, journal: &Journal, case: &Case) -> Result<Sighting, Error> {
    let start = Instant::now();
    let mut misses: Vec<Miss> = Vec::new();
    loop {
        // A pattern may name a frame that only the symbolizer shows, so some runs are plain.
        let mode = match misses.len() {
            0 => job.fastest_mode(),
            count if count % 4 == 1 => Mode::Plain,
            _ => Mode::Quick,
        };
        let run = match misses.is_empty() {
            true => watched_run(job, journal, case, mode)?,
            false => job.first_run(&case.command, case.subject(), mode, NEVER)?,
        };
        let bug = bug_in(job, case, &run, case.origin());
        let symbols_may_matter = mode != Mode::Plain && output::has_stack_trace(&run) && misses.is_empty();
        misses.push(match bug.as_ref().ok().filter(|bug| bug.is_shown_by(&run, Grip::Frames)) {
            Some(bug) if symbols_may_matter && bug.matcher.rejects_something() => Miss::Unsymbolized(mode),
            Some(bug) => {
                let (mode, is_flaky) = settle(job, case, bug, (mode, run.ending), &misses)?;
                let control = run_control(job, case)?;
                return match control.as_ref().filter(|control| control.ending != Ending::Success) {
                    Some(failed) => Err(diagnose::failed_control(job, case, failed)),
                    None => Ok(Sighting { run, mode, is_flaky, control }),
                };
            }
            None => Miss::NoBug(mode, run.ending),
        });
        let is_final = output::refusal(&run).is_some() || matches!(run.ending, Ending::Limit(_));
        let is_spent = bug.is_err() || misses.len() >= ATTEMPTS || start.elapsed() >= PATIENCE;
        // A fork server is never the last word.
        if (is_final || is_spent && !symbols_may_matter) && !was_forked(job, case, mode) {
            return Err(diagnose::no_bug(job, case, &run, &bug?));
        }
    }
}

fn was_forked(job: Job, case: &Case, mode: Mode) -> bool {
    mode == Mode::Forked && (job.runner().has_attached(&case.command) || job.runner().servers_of(&case.command) > 0)
}

/// The fastest mode for a bug that showed after `misses`, and whether it is flaky. To try the shortcuts once more tells
/// one that hid the bug from chance.
fn settle(
    job: Job,
    case: &Case,
    bug: &Bug,
    (mode, ending): (Mode, Ending),
    misses: &[Miss],
) -> Result<(Mode, bool), Error> {
    Ok(match *misses {
        [] => (mode, false),
        [Miss::Unsymbolized(first)] => (first, false),
        [Miss::NoBug(first, first_ending)] => {
            let works =
                bug.is_shown_by(&job.first_run(&case.command, case.subject(), Mode::Quick, NEVER)?, Grip::Message);
            // The symbolizer changes what is printed, and so how a test ends, but not how a compiler does.
            let by_chance = first_ending != ending && job.options.goal != Goal::Success;
            let mode = if works || by_chance { Mode::Quick } else { Mode::Plain };
            (mode, if works { !was_forked(job, case, first) } else { by_chance })
        }
        _ => (mode, misses.len() > 2 || !was_forked(job, case, Mode::Forked)),
    })
}

pub(super) fn run_control(job: Job, case: &Case) -> Result<Option<Run>, Error> {
    let run =
        |program: &str| job.first_run(&case.command.with_program(program), case.subject(), job.fastest_mode(), NEVER);
    case.control.as_deref().map(run).transpose()
}

/// The run in which `case` shows the bug that the case `from` showed `earlier`, if it does. It may do so in other
/// words, and then gives up its patterns.
pub(super) fn transfer(job: Job, case: &mut Case, from: &Case, earlier: &Sighting) -> Result<Option<Sighting>, Error> {
    let mode = if earlier.mode == Mode::Plain { Mode::Plain } else { job.fastest_mode() };
    let mode = if earlier.is_flaky { mode.max(Mode::Quick) } else { mode };
    let run = job.first_run(&case.command, case.subject(), mode, NEVER)?;
    if output::refusal(&run).is_some() || (run.ending == Ending::Success) != (earlier.run.ending == Ending::Success) {
        return Ok(None);
    }
    let held = bug_in(job, from, &earlier.run, from.origin())?.signature().cloned();
    let signature = held.clone().unwrap_or_else(|| Signature::of(&Crash::read(&earlier.run), from.origin()));
    let is_same_crash = run.ending != Ending::Success && signature.carries_over_to(&Crash::read(&run));
    let shows = |case: &Case| shows_a_bug(job, case, &run, case.origin());
    if is_same_crash && !shows(case) {
        case.patterns.matches.clear();
    }
    if !shows(case) || held.is_some() && !is_same_crash {
        return Ok(None);
    }
    let control = run_control(job, case)?;
    let has_control = control.as_ref().is_none_or(|control| control.ending == Ending::Success);
    Ok(has_control.then_some(Sighting { run, mode, is_flaky: earlier.is_flaky, control }))
}

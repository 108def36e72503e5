//! Takes one reduction through its phases: read the input, see the bug, reduce, write. No phase goes back to an earlier.

mod arguments;
mod baseline;
mod case;
mod clean_ups;
mod confirm;
mod control;
mod descent;
mod diagnose;
mod error;
mod evidence;
mod files;
mod guilty_pass;
mod input;
mod job;
mod journal;
mod load;
mod machine_pass;
mod opt_pipeline;
mod options;
mod output;
mod reduction;
mod results;
mod sighting;
mod snapshot;
mod source;
mod summary;
mod wrong_code;

pub use error::Error;
pub(crate) use evidence::WrongCode;
pub use evidence::{Evidence, Outcome};
pub(crate) use files::{Files, name_unless_taken};
pub use journal::Event;
pub use options::{Form, Options, Output};
pub use snapshot::Measure;
pub use summary::Summary;

use std::time::Instant;

use crate::exec::{Runner, Stop};
use crate::llvm::{Installation, bitcode, opt};
use crate::oracle::Goal;
use crate::search::catch_panic;
use baseline::Baseline;
use case::Case;
use job::Job;
use journal::Journal;
use load::Parsed;
use output::Destination;
use reduction::Reduction;
use sighting::Sighting;

/// Reduces a file. `observe` hears of progress, and `stop` can end the reduction early with the best result so far.
///
/// No file is touched until the input is seen to show the bug. From then on, the output is always a whole file that
/// shows it.
pub fn reduce(options: &Options, stop: &Stop, observe: &mut dyn FnMut(Event)) -> Result<Summary, Error> {
    catch_panic(|| go_through_phases(options, stop, &Journal::new(observe)))
        .unwrap_or_else(|message| Err(Error::Internal(message)))
}

fn go_through_phases(options: &Options, stop: &Stop, journal: &Journal) -> Result<Summary, Error> {
    let start = Instant::now();
    options.check()?;
    let (case, files) = input::read(options)?;
    let is_bitcode = bitcode::is_bitcode(&case.contents);
    let writes_bitcode = Destination::check(options, &files, if is_bitcode { "bc" } else { "ll" })?.is_bitcode;
    let runner = Runner::new(stop).map_err(Error::Scratch)?;
    let job = Job { options, stop, llvm: &Installation::new(&runner, options.given_limits()) };

    let (baseline, case) = if options.goal == Goal::Miscompile {
        (wrong_code::establish(job, journal, &case, writes_bitcode)?, case)
    } else {
        let (case, seen) = restate(job, journal, case)?;
        (Baseline::establish(job, journal, &case, seen, writes_bitcode)?, case)
    };
    let extension = match baseline.parsed {
        _ if is_bitcode => "bc",
        Some(Parsed::Ir(_)) => "ll",
        _ => &case.extension,
    };
    let mut summary = shrink(job, journal, baseline, Destination::check(options, &files, extension)?, start)?;
    if let Some(evidence) = summary.evidence.as_ref().filter(|_| summary.stopped.is_none()) {
        // A report does without it, whatever goes wrong.
        summary.as_mir = shrink_as_mir(job, &case, evidence, &files).ok().flatten().map(Box::new);
        (summary.oracle_runs, summary.elapsed) = (runner.runs(), start.elapsed());
    }
    Ok(summary)
}

fn shrink(
    job: Job,
    journal: &Journal,
    baseline: Baseline,
    destination: Destination,
    start: Instant,
) -> Result<Summary, Error> {
    let mut reduction = Reduction::begin(job, journal, baseline, destination)?;
    let stopped = reduction.run()?;
    reduction.finish(stopped, start)
}

/// A second reduction, in silence and to no file, if the first has ended in a failure of a machine pass.
fn shrink_as_mir(job: Job, case: &Case, evidence: &Evidence, files: &Files) -> Result<Option<Summary>, Error> {
    let Some((case, sighting)) = machine_pass::restate(job, case, evidence)? else { return Ok(None) };
    let (form, output) = (Some(Form::Mir), Output::Nowhere);
    let options = &Options { form, output, bitcode_candidates: false, bitcode_output: false, ..job.options.clone() };
    let (job, silence) = (Job { options, ..job }, &mut |_: Event| {});
    let journal = &Journal::new(silence);
    let baseline = Baseline::establish(job, journal, &case, Some(sighting), false)?;
    shrink(job, journal, baseline, Destination::check(options, files, "mir")?, Instant::now()).map(Some)
}

/// The case that is best reduced in place of the user's, with its run if that has been made.
fn restate(job: Job, journal: &Journal, mut case: Case) -> Result<(Case, Option<Sighting>), Error> {
    let mut seen = None;
    if case.is_source() {
        let (lowered, sighting) = source::lower(job, journal, case)?;
        (case, seen) = (lowered, Some(sighting));
    } else if job.options.bitcode_candidates && !bitcode::is_bitcode(&case.contents) {
        case.contents = load::convert(job, &case, job.toolchain_of(&case.command))?.1.into();
    }
    if job.options.reduce_command && opt::pipeline_of(&case.command).is_some() {
        let sighting = seen.map_or_else(|| sighting::sight(job, journal, &case), Ok)?;
        let (advanced, sighting) = opt_pipeline::to_failing_pass(job, journal, case, sighting)?;
        (case, seen) = (advanced, Some(sighting));
    }
    Ok((case, seen))
}

//! Takes one reduction through its phases: read the input, see the bug, reduce, write. No phase goes back to an earlier.

mod agenda;
mod arguments;
mod aside;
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
mod glance;
mod guilty_pass;
mod head_start;
mod input;
mod job;
mod journal;
mod link;
mod lit;
mod load;
mod machine_pass;
mod objects;
mod opt_pipeline;
mod options;
mod output;
mod preparation;
mod reduction;
mod results;
mod rust;
mod sighting;
mod snapshot;
mod source;
mod summary;
mod ways;
mod wrong_code;

pub use error::Error;
pub(crate) use evidence::WrongCode;
pub use evidence::{Evidence, Outcome};
pub(crate) use files::{Files, name_unless_taken};
pub(crate) use glance::{Glance, glance};
pub(crate) use input::LARGEST_FILE;
pub use journal::Event;
pub use options::{Form, Options, Output};
pub use snapshot::Measure;
pub use summary::Summary;

use std::time::Instant;

use crate::exec::{Runner, Stop};
use crate::llvm::{Installation, Tool, bitcode, opt};
use crate::oracle::Goal;
use crate::search::catch_panic;
use baseline::Baseline;
use case::Case;
use job::Job;
use journal::Journal;
use lit::RunLines;
use load::Parsed;
use output::Destination;
use reduction::Reduction;
use sighting::Sighting;

/// Reduces a file. `observe` hears of progress, and `stop` can end the reduction early with the best result so far.
///
/// No file is touched until the input is seen to show the bug. From then on, the output is always a whole file that
/// shows it.
pub fn reduce(options: &Options, stop: &Stop, observe: &mut dyn FnMut(Event)) -> Result<Summary, Error> {
    reduce_with(options, stop, &Runner::new(stop).map_err(Error::Scratch)?, observe)
}

/// The same with a runner, and so fork servers, that may outlast the reduction.
pub(crate) fn reduce_with(
    options: &Options,
    stop: &Stop,
    runner: &Runner,
    observe: &mut dyn FnMut(Event),
) -> Result<Summary, Error> {
    let llvm = &Installation::new(runner, options.given_limits());
    catch_panic(|| go_through_phases(Job { options, stop, llvm }, &Journal::new(observe)))
        .unwrap_or_else(|message| Err(Error::Internal(message)))
}

fn go_through_phases(job: Job, journal: &Journal) -> Result<Summary, Error> {
    let (start, options) = (Instant::now(), job.options);
    options.check()?;
    let (case, mut files) = input::read(options)?;
    let of_run_line = RunLines::of(job, journal, &case).map(|lines| lines.exceeded_limit()).transpose()?.flatten();
    let options = &Options { goal: of_run_line.unwrap_or(options.goal), ..options.clone() };
    let job = Job { options, ..job };
    let mut is_bitcode = bitcode::is_bitcode(&case.contents);
    let check_output = |files: &Files, is_bitcode: bool| {
        Destination::check(options, files, if is_bitcode { "bc" } else { "ll" }).map(|output| output.is_bitcode)
    };
    let mut writes_bitcode = check_output(&files, is_bitcode)?;

    let (baseline, case) = if options.goal == Goal::Miscompile {
        (wrong_code::establish(job, journal, &case, writes_bitcode)?, case)
    } else {
        let is_link = case.is_link();
        let (case, seen) = restate(job, journal, case, &mut files)?;
        // Only now is it known what a link reads, and whether its result is an object.
        if is_link {
            is_bitcode = case.command.tool() == Some(Tool::Lld);
            writes_bitcode = check_output(&files, is_bitcode)?;
        }
        (Baseline::establish(job, journal, &case, seen, writes_bitcode)?, case)
    };
    let extension = match baseline.parsed {
        _ if is_bitcode => "bc",
        Some(Parsed::Ir(_)) => "ll",
        _ => &case.extension,
    };
    let mut summary = Reduction::go(job, journal, baseline, Destination::check(options, &files, extension)?, start)?;
    if let Some(evidence) = summary.evidence.as_ref().filter(|_| summary.stopped.is_none() && options.with_machine_test)
    {
        // A report does without it, whatever goes wrong.
        summary.as_mir = shrink_as_mir(job, &case, evidence, &files).ok().flatten().map(Box::new);
        (summary.oracle_runs, summary.elapsed) = (job.runner().runs(), start.elapsed());
    }
    Ok(summary)
}

/// A second reduction, if the first has ended in a failure of a machine pass.
fn shrink_as_mir(job: Job, case: &Case, evidence: &Evidence, files: &Files) -> Result<Option<Summary>, Error> {
    let Some((case, sighting)) = machine_pass::restate(job, case, evidence)? else { return Ok(None) };
    let options =
        &Options { form: Some(Form::Mir), bitcode_candidates: false, bitcode_output: false, ..job.options.clone() };
    aside::reduce(Job { options, ..job }, &case, Some(sighting), files).map(Some)
}

/// The case that is best reduced in place of the user's, with its run if that has been made.
fn restate(job: Job, journal: &Journal, given: Case, files: &mut Files) -> Result<(Case, Option<Sighting>), Error> {
    let with_run = |(case, sighting): (Case, Sighting)| (case, Some(sighting));
    let (mut case, mut seen) = match RunLines::of(job, journal, &given) {
        _ if given.is_link() => with_run(link::lower(job, journal, &given, files)?),
        _ if given.is_source() => with_run(source::lower(job, journal, given.clone())?),
        Some(run_lines) => with_run(run_lines.choose()?),
        None => (given.clone(), None),
    };
    if seen.is_none() && job.options.bitcode_candidates && !bitcode::is_bitcode(&case.contents) {
        case.contents = load::convert(job, &case, job.toolchain_of(&case.command))?.1.into();
    }
    if job.options.reduce_command && opt::pipeline_of(&case.command).is_some() {
        let sighting = seen.map_or_else(|| sighting::sight(job, journal, &case), Ok)?;
        let (advanced, sighting) = opt_pipeline::to_failing_pass(job, journal, case, sighting)?;
        (case, seen) = (advanced, Some(sighting));
    }
    Ok((case, seen))
}

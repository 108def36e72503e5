//! Runs an input once, and says which bug it has. That is all that triage needs of most inputs.

use super::case::Case;
use super::job::Job;
use super::journal::Journal;
use super::lit::RunLines;
use super::{Error, Event, Options, diagnose, input, load, sighting, source};
use crate::crash::{Crash, Grip, family_name};
use crate::exec::{Ending, NEVER, Run, Stop};
use crate::llvm::{Installation, Tool, back_end, bitcode, output};
use crate::oracle::Goal;

/// What one run shows.
pub(crate) enum Glance {
    /// The bug that the options ask for, with words that other inputs with that bug have too.
    Bug(String),
    Passes,
    /// It hit the time or the memory limit.
    Hangs,
    /// Why the run says nothing, or shows another failure than the options ask for.
    Other(Error),
}

pub(crate) fn glance(options: &Options, stop: &Stop, llvm: &Installation) -> Result<Glance, Error> {
    let (job, silence) = (Job { options, stop, llvm }, &mut |_: Event| {});
    let case = match input::read(options) {
        Ok((case, _)) if case.is_link() => return Ok(other("a link is reduced on its own".to_owned())),
        Ok((case, _)) if case.is_source() => source::with_its_files(job, &case),
        Ok((case, _)) => case,
        Err(error) => return Ok(Glance::Other(error)),
    };
    let plainly = || read_run(job, &case, &job.first_run(&case.command, case.subject(), job.fastest_mode(), NEVER)?);
    let journal = Journal::new(silence);
    let Some(run_lines) = RunLines::of(job, &journal, &case) else { return plainly() };

    // In the order in which a reduction chooses its command.
    if let Some((case, run)) = run_lines.failing()? {
        return read_run(job, &case, &run);
    }
    let plain = plainly()?;
    if let Glance::Bug(_) | Glance::Hangs = plain {
        return Ok(plain);
    }
    match run_lines.crashing_elsewhere()? {
        Some((case, run)) => read_run(job, &case, &run),
        None => Ok(run_lines.advice().map_or(plain, other)),
    }
}

fn other(explanation: String) -> Glance {
    Glance::Other(Error::NotInteresting { explanation, other_bug: None })
}

fn read_run(job: Job, case: &Case, run: &Run) -> Result<Glance, Error> {
    let bug = sighting::bug_in(job, case, run, case.origin())?;
    Ok(match run.ending {
        _ if bug.is_shown_by(run, Grip::Frames) => match sighting::run_control(job, case)? {
            Some(control) if control.ending != Ending::Success => other("the control fails on it too".to_owned()),
            _ if job.options.goal == Goal::Failure && output::has_failed(run) => Glance::Bug(name_of(job, case, run)),
            _ => Glance::Bug(bug.to_string()),
        },
        Ending::Success => Glance::Passes,
        Ending::Limit(_) => Glance::Hangs,
        _ => Glance::Other(diagnose::briefly(job, case, run, &bug)),
    })
}

fn name_of(job: Job, case: &Case, run: &Run) -> String {
    let name = family_name(&Crash::read(run), case.origin());
    // The optimiser is the same for every target.
    if case.command.tool() == Some(Tool::Opt) {
        return name;
    }
    let in_bitcode = || {
        let converted =
            bitcode::is_bitcode(&case.contents).then(|| load::convert(job, case, job.toolchain_of(&case.command)));
        back_end(&case.command, &converted?.ok()?.1)
    };
    back_end(&case.command, &case.contents)
        .or_else(in_bitcode)
        .map_or(name.clone(), |target| format!("{target} {name}"))
}

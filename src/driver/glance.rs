//! Runs an input once, and says which bug it has. That is all that triage needs of most inputs.

use super::case::Case;
use super::job::Job;
use super::lit::RunLines;
use super::{Error, Options, diagnose, input, sighting, source};
use crate::crash::{Crash, Grip, family_name};
use crate::exec::{Ending, NEVER, Run, Stop};
use crate::llvm::{Installation, Tool, back_end, output};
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
    let job = Job { options, stop, llvm };
    let case = match input::read(options) {
        Ok((case, _)) if case.is_link() => {
            return Ok(Glance::Other(Error::Usage("a link is reduced on its own".to_owned())));
        }
        Ok((case, _)) => case,
        Err(error) => return Ok(Glance::Other(error)),
    };
    let case = if case.is_source() { source::with_its_files(job, &case) } else { case };
    let of_run_line = RunLines::of(job, &case).map(|lines| lines.failing(job, &case, None)).transpose()?.flatten();
    let (case, run) = match of_run_line {
        Some(found) => found,
        None => (job.first_run(&case.command, case.subject(), job.fastest_mode(), NEVER).map(|run| (case, run)))?,
    };
    let bug = sighting::bug_in(job, &case, &run, case.origin())?;
    Ok(match run.ending {
        _ if bug.is_shown_by(&run, Grip::Frames) => {
            let is_failure = options.goal == Goal::Failure && output::has_failed(&run);
            Glance::Bug(if is_failure { name_of(&case, &run) } else { bug.to_string() })
        }
        Ending::Success => Glance::Passes,
        Ending::Limit(_) => Glance::Hangs,
        _ => Glance::Other(diagnose::briefly(job, &case, &run, &bug)),
    })
}

fn name_of(case: &Case, run: &Run) -> String {
    // The optimiser is the same for every target.
    let target = back_end(&case.command, &case.contents).filter(|_| case.command.tool() != Some(Tool::Opt));
    let name = family_name(&Crash::read(run), case.origin());
    target.map_or(name.clone(), |target| format!("{target} {name}"))
}

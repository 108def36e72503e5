//! A reduction that serves another one: in silence, and to no file.

use std::time::Instant;

use super::baseline::Baseline;
use super::case::Case;
use super::job::Job;
use super::journal::Journal;
use super::output::Destination;
use super::reduction::Reduction;
use super::sighting::Sighting;
use super::{Error, Event, Files, Options, Output, Summary};

/// `seen` is the run of `case`, if that has been made.
pub(super) fn reduce(job: Job, case: &Case, seen: Option<Sighting>, files: &Files) -> Result<Summary, Error> {
    let options = &Options { output: Output::Nowhere, ..job.options.clone() };
    let (job, silence) = (Job { options, ..job }, &mut |_: Event| {});
    let journal = &Journal::new(silence);
    let baseline = Baseline::establish(job, journal, case, seen, options.bitcode_output)?;
    Reduction::go(job, journal, baseline, Destination::check(options, files, &case.extension)?, Instant::now())
}

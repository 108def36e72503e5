//! Sorts many inputs by their bugs, and writes one report for each bug.
//!
//! Each input is run once, and joins the group of its family. The smallest of a group is reduced. A folder keeps all
//! that has been learnt, so that a later triage pays only for what is new.

mod context;
mod folder;
mod index;
mod inputs;
mod ledger;
mod name;
mod overview;
mod reports;
mod scan;

pub use context::Event;
pub use overview::{Group, Overview, Skipped};

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::driver::{Error, Options};
use crate::exec::{Runner, Stop, StopReason};
use crate::llvm::Installation;
use crate::oracle::Goal;
use context::Context;
use folder::Folder;

/// What a triage ends with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Triaged {
    /// All that the folder knows, also from earlier runs.
    pub overview: Overview,
    /// The path of `index.md`.
    pub index: PathBuf,
    /// Why it ended early, if it did.
    pub stopped: Option<StopReason>,
    /// Runs of the command, speculative ones included.
    pub oracle_runs: usize,
}

/// Triages `inputs` into `folder`. Each is a file, a folder of files, or the folder of another triage, which is merged.
///
/// Every reduction has `options`, but for their input and output.
pub fn triage(
    inputs: &[PathBuf],
    folder: &Path,
    options: &Options,
    stop: &Stop,
    observe: &mut (dyn FnMut(Event) + Send),
) -> Result<Triaged, Error> {
    options.check()?;
    if matches!(options.goal, Goal::Success | Goal::Miscompile) {
        return Err(Error::Usage(
            "triage groups inputs by how a command fails, so it takes no test and no miscompile".to_owned(),
        ));
    }
    let listed = inputs::list(inputs, folder)?;
    let runner = Runner::new(stop).map_err(Error::Scratch)?;
    let llvm = &Installation::new(&runner, options.given_limits());
    let context = Context { options, stop, llvm, folder: Folder::open(folder)?.into(), observe: Mutex::new(observe) };

    let merged = listed.triages.iter().try_for_each(|other| context.folder().merge(other));
    let outcome = merged.and_then(|()| reports::write_all(&context, scan::scan(&context, &listed)?));
    let mut folder = context.folder();
    let stopped = stop.reason().filter(|_| outcome.is_err());
    match outcome {
        Ok(()) | Err(Error::Stopped(_)) => folder.save()?,
        Err(error) => return Err(folder.abandon(error)),
    }
    Ok(Triaged { overview: folder.overview(), index: folder.index(), stopped, oracle_runs: runner.all_runs() })
}

//! What every step of a triage has at hand, and what it tells the caller.

use std::path::Path;

use super::folder::Folder;
use crate::driver::{Error, Measure, Options};
use crate::exec::Stop;
use crate::llvm::Installation;

/// News from a triage.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// So many of the inputs have been run, or were known.
    Scanned { done: usize, total: usize, crashes: usize },
    /// An input is being reduced, and has come down to `size`. So many groups wait after its own.
    Reducing { input: &'a Path, size: Measure, waiting: usize },
    /// A report has been written.
    Reported { title: &'a str, size: Measure },
}

pub(super) struct Session<'a> {
    pub options: &'a Options,
    pub stop: &'a Stop,
    /// One for all runs, so that they share its fork servers.
    pub llvm: &'a Installation<'a>,
    pub folder: Folder,
    pub observe: &'a mut dyn FnMut(Event),
}

impl Session<'_> {
    pub fn check_stop(&self) -> Result<(), Error> {
        self.stop.reason().map_or(Ok(()), |reason| Err(Error::Stopped(reason)))
    }
}

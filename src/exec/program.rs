//! What the runner has to be told of a program, and of the file to run it on.

use std::path::Path;
use std::process;

use super::Run;

/// The shortcuts that a run takes, the most first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mode {
    /// Quick, and forked from a copy of the program that is already loaded, where a fork server can attach.
    Forked,
    /// With the symbolizer off, which is most of the cost of a small crash.
    Quick,
    /// As the user would run it.
    Plain,
}

/// The file that a program is given.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub contents: &'a [u8],
    pub extension: &'a str,
}

impl Subject<'_> {
    pub(super) fn file_name(self) -> String {
        format!("candidate.{}", self.extension)
    }
}

pub trait Program {
    /// The program and its arguments, which tell it from others.
    fn words(&self) -> &[String];

    /// How to run it on `file`, whose folder is the run's scratch space.
    fn prepare(&self, file: &Path, mode: Mode) -> process::Command;

    /// Whether a fork server is worth a try.
    fn may_fork(&self) -> bool;

    /// Takes out of its output what says nothing about the file.
    fn tidy(&self, run: Run) -> Run;
}

//! Runs what a report is about to say, on copies of its files, from an empty folder.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use tempfile::TempDir;

use super::folder::File;
use crate::driver::{Error, Evidence};
use crate::exec::{Ending, Mode, NEVER, Run, Runner, Stop, Subject};
use crate::llvm::{Command, quote};
use crate::oracle::Expected;

/// What `timeout` exits with when it has ended its command.
pub(super) const TIMED_OUT: i32 = 124;

pub(super) struct Proof<'a> {
    evidence: &'a Evidence,
    pub stop: &'a Stop,
    runner: Runner,
}

/// A private folder with the files of a report, and a folder in it with the tool.
pub(super) struct Stand(TempDir);

impl Stand {
    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl<'a> Proof<'a> {
    pub fn new(evidence: &'a Evidence, stop: &'a Stop) -> Result<Proof<'a>, Error> {
        Ok(Proof { evidence, stop, runner: Runner::new(stop).map_err(Error::Scratch)? })
    }

    /// Lays out `files`, with `program` on `PATH` under the name that the report has for the tool.
    pub fn stand<'f>(&self, files: impl IntoIterator<Item = &'f File>, program: &str) -> Result<Stand, Error> {
        let lay_out = || -> io::Result<Stand> {
            let stand = self.runner.folder()?;
            for file in files {
                let path = stand.path().join(&file.name);
                fs::write(&path, &file.contents)?;
                fs::set_permissions(path, Permissions::from_mode(0o700))?;
            }
            fs::create_dir(stand.path().join(".bin"))?;
            Ok(Stand(stand))
        };
        let stand = lay_out().map_err(Error::Scratch)?;
        self.add_tool(&stand, self.evidence.command.name(), program).map(|()| stand)
    }

    /// Puts `program` on the stand's `PATH` as `name`, unless that is taken.
    pub fn add_tool(&self, stand: &Stand, name: &str, program: &str) -> Result<(), Error> {
        let (link, real) = (stand.path().join(".bin").join(name), which::which(program).ok());
        let real = real.and_then(|path| std::path::absolute(path).ok()).filter(|_| !link.exists());
        real.map_or(Ok(()), |real| symlink(real, link)).map_err(Error::Scratch)
    }

    /// Runs a line of shell in an empty folder. What it prints is all in the run's `stderr`.
    pub fn run(&self, stand: &Stand, line: &str, mode: Mode) -> Result<Run, Error> {
        let tools = quote(&stand.path().join(".bin").to_string_lossy());
        let line = format!("unset LLVM_BIN; PATH={tools}:$PATH; cd \"$(mktemp -d)\" && {line}");
        let (command, nothing) = (Command::script("/bin/sh", ["-c", &line]), Subject { contents: b"", extension: "" });
        let run = self.runner.run_helper(&command, nothing, mode, self.evidence.trial.limits, NEVER)?;
        self.stop.reason().map_or(Ok(run), |reason| Err(Error::Stopped(reason)))
    }

    /// Whether a line of shell, which has the recipe's limit on it, fails for the bug's reason.
    pub fn shows_bug(&self, stand: &Stand, line: &str) -> Result<bool, Error> {
        let trial = &self.evidence.trial;
        for _ in 0..trial.attempts {
            let run = self.run(stand, line, trial.mode)?;
            let shows = match self.evidence.recipe.ending {
                Expected::Timeout(_) => run.ending == Ending::Error(TIMED_OUT),
                Expected::OutOfMemory(_) => {
                    matches!(run.ending.behind_shell(), Ending::Signal(_) | Ending::Error(..TIMED_OUT))
                }
                _ => trial.bug.is_shown_by(&run, trial.grip),
            };
            if shows {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

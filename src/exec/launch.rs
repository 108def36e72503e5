//! A run with no fork server, from its start to its end, with the file and the folder that it was given.

use std::io;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::process::Process;
use super::{Cancelled, Ending, Limits, Run, tree};

pub(super) struct Launch {
    process: Process,
    pub file: PathBuf,
    folder: TempDir,
}

impl Launch {
    pub fn start(command: Command, file: PathBuf, folder: TempDir) -> io::Result<Launch> {
        Ok(Launch { process: Process::start(command, folder.path())?, file, folder })
    }

    pub fn finish(self, limits: Limits, cancelled: Cancelled) -> io::Result<Run> {
        let run = self.process.finish(limits, cancelled)?;
        if let Ending::Limit(_) = run.ending {
            tree::kill_escaped(self.folder.path());
        }
        Ok(run.on(&self.file))
    }
}

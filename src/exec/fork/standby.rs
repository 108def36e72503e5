//! A run with no shim and no fork, which is started early so that the compiler is loaded by the time that it is needed.
//!
//! The compiler waits where it opens its file, which until then is a named pipe.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use rustix::fs::{CWD, Mode as Permissions, OFlags, mkfifoat, open};
use tempfile::TempDir;

use crate::exec::process::Process;
use crate::exec::{Cancelled, Limits, Mode, Program, Run, Subject};

/// Any pipe takes this much without a wait.
const MOST_BYTES: usize = 4096;

pub struct Standby {
    words: Vec<String>,
    file: PathBuf,
    process: Process,
    _folder: TempDir,
}

impl Standby {
    pub fn start(program: &dyn Program, folder: TempDir, extension: &str) -> io::Result<Standby> {
        let file = folder.path().join(Subject { contents: b"", extension }.file_name());
        mkfifoat(CWD, &file, Permissions::RUSR | Permissions::WUSR)?;
        let process = Process::start(program.prepare(&file, Mode::Quick), folder.path())?;
        Ok(Standby { words: program.words().to_vec(), file, process, _folder: folder })
    }

    pub fn suits(&self, program: &dyn Program, subject: Subject, mode: Mode) -> bool {
        mode == Mode::Quick
            && self.words == program.words()
            && self.file.ends_with(subject.file_name())
            && subject.contents.len() <= MOST_BYTES
    }

    /// An error means that the program was not waiting.
    pub fn run(self, contents: &[u8], limits: Limits, cancelled: Cancelled) -> io::Result<Run> {
        let mut pipe =
            File::from(open(&self.file, OFlags::WRONLY | OFlags::NONBLOCK | OFlags::CLOEXEC, Permissions::empty())?);
        // Should it open the file again, it finds an ordinary one.
        fs::remove_file(&self.file)?;
        fs::write(&self.file, contents)?;
        pipe.write_all(contents)?;
        drop(pipe);
        Ok(self.process.finish(limits, cancelled)?.on(&self.file))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exec::{Ending, NEVER};
    use crate::llvm::Command;

    fn start(line: &str) -> Standby {
        Standby::start(&Command::new("sh", ["-c", line, "@@"]), tempfile::tempdir().unwrap(), "ll").unwrap()
    }

    #[test]
    fn a_program_that_waits_reads_its_file_as_often_as_it_likes() {
        let standby = start("exec 3<>$0; touch $0.open; head -c 3 <&3; cat $0");
        while !standby.file.with_added_extension("open").exists() {
            std::thread::yield_now();
        }
        let run = standby.run(b"ret", Limits::default(), NEVER).unwrap();
        assert_eq!((run.ending, run.stdout.as_str()), (Ending::Success, "retret"));
    }

    #[test]
    fn a_program_that_does_not_wait_gives_no_run() {
        assert!(start("sleep 60").run(b"ret", Limits::default(), NEVER).is_err());
    }
}

//! A run with no shim and no fork, which is started early so that the compiler is loaded by the time that it is needed.
//!
//! The compiler waits where it opens its file, which until then is a named pipe.

use std::fs::{self, File};
use std::io::{self, Write};

use rustix::fs::{CWD, Mode as Permissions, OFlags, mkfifoat, open};
use tempfile::TempDir;

use crate::exec::launch::Launch;
use crate::exec::{Mode, Program, Subject};

/// Any pipe takes this much without a wait.
const MOST_BYTES: usize = 4096;

pub(in crate::exec) struct Standby {
    words: Vec<String>,
    launch: Launch,
}

impl Standby {
    pub fn start(program: &dyn Program, folder: TempDir, extension: &str) -> io::Result<Standby> {
        let file = folder.path().join(Subject { contents: b"", extension }.file_name());
        mkfifoat(CWD, &file, Permissions::RUSR | Permissions::WUSR)?;
        let launch = Launch::start(program.prepare(&file, Mode::Quick), file, folder)?;
        Ok(Standby { words: program.words().to_vec(), launch })
    }

    pub fn suits(&self, program: &dyn Program, subject: Subject, mode: Mode) -> bool {
        mode == Mode::Quick
            && self.words == program.words()
            && self.launch.file.ends_with(subject.file_name())
            && subject.contents.len() <= MOST_BYTES
    }

    /// An error means that the program was not waiting.
    pub fn feed(self, contents: &[u8]) -> io::Result<Launch> {
        let file = &self.launch.file;
        let mut pipe =
            File::from(open(file, OFlags::WRONLY | OFlags::NONBLOCK | OFlags::CLOEXEC, Permissions::empty())?);
        // Should it open the file again, it finds an ordinary one.
        fs::remove_file(file)?;
        fs::write(file, contents)?;
        pipe.write_all(contents)?;
        Ok(self.launch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exec::{Ending, Limits, NEVER};
    use crate::llvm::Command;

    fn start(line: &str) -> Standby {
        Standby::start(&Command::new("sh", ["-c", line, "@@"]), tempfile::tempdir().unwrap(), "ll").unwrap()
    }

    #[test]
    fn a_program_that_waits_reads_its_file_as_often_as_it_likes() {
        let standby = start("exec 3<>$0; touch $0.open; head -c 3 <&3; cat $0");
        while !standby.launch.file.with_added_extension("open").exists() {
            std::thread::yield_now();
        }
        let run = standby.feed(b"ret").unwrap().finish(Limits::default(), NEVER).unwrap();
        assert_eq!((run.ending, run.stdout.as_str()), (Ending::Success, "retret"));
    }

    #[test]
    fn a_program_that_does_not_wait_gives_no_run() {
        assert!(start("sleep 60").feed(b"ret").is_err());
    }
}

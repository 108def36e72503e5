//! Our side of one fork server: starts it, gives it files, and watches the runs that it forks.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::{UnixListener, UnixStream};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use rustix::process::Pid;
use tempfile::TempDir;

use crate::exec::pipes::Streams;
use crate::exec::process::Process;
use crate::exec::watch::{self, Watch};
use crate::exec::{Cancelled, Limits, Mode, Program, Run, tree};

/// A command that has not opened the candidate by then is taken to be one that never will.
const PATIENCE: Duration = Duration::from_secs(3);

pub(super) enum Attachment {
    Ready,
    /// The wait was cancelled, and can go on later.
    Pending,
    Failed,
}

pub(super) struct Server {
    pub words: Vec<String>,
    pub file: PathBuf,
    pub last_used: Instant,
    pub process: Process,
    started: Instant,
    listener: UnixListener,
    control: Option<UnixStream>,
    /// What the command printed before it stopped, which is the start of every run's output.
    preamble: Streams<Vec<u8>>,
    folder: TempDir,
}

impl Server {
    pub fn start(program: &dyn Program, scratch: &Path, name: &str, preloads: &OsStr) -> io::Result<Server> {
        let folder = tempfile::tempdir_in(scratch)?;
        let (file, socket) = (folder.path().join(name), folder.path().join("socket"));
        let listener = UnixListener::bind(&socket)?;
        // Were it to read the file by some way that the shim does not see, it would find no bug there to remember.
        fs::write(&file, b"")?;
        let mut prepared = program.prepare(&file, Mode::Forked);
        prepared.env("LD_PRELOAD", preloads).env("IRREDUCE_CANDIDATE", &file).env("IRREDUCE_SOCKET", socket);
        prepared.env("IRREDUCE_PARENT", std::process::id().to_string());
        Ok(Server {
            words: program.words().to_vec(),
            file,
            process: Process::start(prepared, folder.path())?,
            started: Instant::now(),
            last_used: Instant::now(),
            listener,
            control: None,
            preamble: Default::default(),
            folder,
        })
    }

    /// Waits for the command to reach the candidate.
    pub fn attach(&mut self, cancelled: Cancelled) -> io::Result<Attachment> {
        while self.control.is_none() {
            if watch::is_readable(self.listener.as_fd())? {
                self.control = Some(self.listener.accept()?.0);
            } else if self.process.has_exited()? || self.started.elapsed() > PATIENCE {
                return Ok(Attachment::Failed);
            } else if cancelled() {
                return Ok(Attachment::Pending);
            }
            self.process.pipes.drain(&mut self.preamble)?;
        }
        Ok(Attachment::Ready)
    }

    /// Leaves the candidate alone in the folder, whatever the last run did there.
    pub fn stage(&self, contents: &[u8]) -> io::Result<()> {
        for entry in fs::read_dir(self.folder.path())? {
            let path = entry?.path();
            fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path))?;
        }
        fs::write(&self.file, contents)
    }

    /// An error means that the server is dead.
    pub fn run(&mut self, limits: Limits, cancelled: Cancelled) -> io::Result<Run> {
        let mut control = self.control.as_ref().ok_or(io::ErrorKind::NotConnected)?;
        // What a killed run still had to say belongs to no other.
        self.process.pipes.drain(&mut Default::default())?;
        control.write_all(&[0])?;
        let pid = Pid::from_raw(read_number(control)?).ok_or(io::ErrorKind::InvalidData)?;
        let mut watch = Watch::new(pid, &self.process.pipes, self.preamble.clone());
        let cut_short = watch.until(&|| watch::is_readable(control.as_fd()), limits, cancelled);
        if !matches!(cut_short, Ok(None)) {
            tree::kill(pid);
        }
        let status = read_number(control).inspect_err(|_| tree::kill(pid))?;
        let run = watch.finish(cut_short?.unwrap_or(ExitStatus::from_raw(status).into()));
        self.last_used = Instant::now();
        Ok(run.on(&self.file))
    }
}

fn read_number(mut control: &UnixStream) -> io::Result<i32> {
    let mut bytes = [0; 4];
    control.read_exact(&mut bytes)?;
    Ok(i32::from_ne_bytes(bytes))
}

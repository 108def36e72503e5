//! Starts a process in a group of its own, and sees to it that nothing of that group outlives it.

use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

use super::pipes::Pipes;
use super::watch::{self, Watch};
use super::{Cancelled, Limits, Run, tree};

/// It leads a process group of its own. Dropping it leaves nothing of that group.
pub(super) struct Process {
    /// `None` once it is reaped.
    child: Option<Child>,
    pid: Pid,
    pub pipes: Pipes,
}

impl Process {
    /// By its `TMPDIR`, which is `folder`, a descendant that leaves the group is found again.
    pub fn start(mut command: Command, folder: &Path) -> io::Result<Process> {
        command.env("TMPDIR", folder);
        let (pipes, [stdout, stderr]) = Pipes::new()?;
        let child = command.stdin(Stdio::null()).stdout(stdout).stderr(stderr).process_group(0).spawn()?;
        Ok(Process { pid: Pid::from_child(&child), child: Some(child), pipes })
    }

    /// This does not reap it, so that its number cannot go to another process.
    pub fn has_exited(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(self.pid), options)?.is_some())
    }

    pub fn kill(&self) {
        tree::kill(self.pid);
    }

    /// Lets it run until it ends or has to be ended.
    pub fn finish(mut self, limits: Limits, cancelled: Cancelled) -> io::Result<Run> {
        let mut watch = Watch::new(self.pid, &self.pipes, Default::default());
        // A descendant may hold the pipe open, so its closing is only the cue to look.
        let has_exited = || watch::await_hang_up(self.pipes.0[1].as_fd()).and_then(|()| self.has_exited());
        let cut_short = watch.until(&has_exited, limits, cancelled)?;
        self.kill();
        let status = self.child.take().ok_or(io::ErrorKind::NotFound)?.wait()?;
        Ok(watch.finish(cut_short.unwrap_or(status.into())))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            tree::kill(self.pid);
            let _ = child.wait();
        }
    }
}

//! What every phase of a reduction has at hand: the options, the request to stop, and the means to run programs.

use super::{Error, Options};
use crate::exec::{Cancelled, Mode, NEVER, Run, Runner, Stop, Subject};
use crate::llvm::{Command, Installation, Toolchain};
use crate::oracle::Allowance;

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub options: &'a Options,
    pub stop: &'a Stop,
    pub llvm: &'a Installation<'a>,
}

impl<'a> Job<'a> {
    pub fn runner(self) -> &'a Runner {
        self.llvm.runner
    }

    /// Does two things: at once if there is more than one job, and else in this order.
    pub fn both<A, B: Send>(self, here: impl FnOnce() -> A, beside: impl FnOnce() -> B + Send) -> (A, B) {
        if self.options.jobs.get() == 1 {
            return (here(), beside());
        }
        // The global pool would start a thread for each core, and has only one on a single core.
        std::thread::scope(|scope| {
            let beside = scope.spawn(beside);
            (here(), beside.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }

    /// The mode with all the shortcuts that the options allow.
    pub fn fastest_mode(self) -> Mode {
        if self.options.fork_server { Mode::Forked } else { Mode::Quick }
    }

    /// The LLVM that the user named.
    pub fn named_toolchain(self) -> Option<Toolchain> {
        Toolchain::in_folder(self.options.llvm_bin.as_deref()?)
    }

    /// The LLVM that the user named, or else the one that `command` names.
    pub fn toolchain_of(self, command: &Command) -> Option<Toolchain> {
        self.named_toolchain().or_else(|| self.llvm.toolchain_of(command))
    }

    /// Runs a command under test, with no earlier run to go by.
    pub fn first_run(
        self,
        command: &Command,
        subject: Subject,
        mode: Mode,
        cancelled: Cancelled,
    ) -> Result<Run, Error> {
        let limits = Allowance::for_first_run(self.options.goal, self.options.given_limits());
        let run = self.runner().run(command, subject, mode, limits, cancelled)?;
        self.unless_stopped(run)
    }

    /// Runs a command that prepares something, under the limits of the command under test since it may have its bug.
    pub fn side_run(self, command: &Command, subject: Subject) -> Result<Run, Error> {
        let limits = Allowance::for_first_run(self.options.goal, self.options.given_limits());
        let run = self.runner().run_helper(command, subject, Mode::Quick, limits, NEVER)?;
        self.unless_stopped(run)
    }

    /// `value`, unless the runs that it rests on may have been cancelled.
    pub fn unless_stopped<T>(self, value: T) -> Result<T, Error> {
        self.stop
            .reason()
            .filter(|_| self.runner().is_stopped())
            .map_or(Ok(value), |reason| Err(Error::Stopped(reason)))
    }
}

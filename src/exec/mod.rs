//! Runs a program on a file, under limits. Every child process goes through here, so every one can be cancelled, and
//! none is left behind. Nothing here knows LLVM.

#[path = "fork/shim/agreed.rs"]
#[cfg_attr(not(fork_server), expect(dead_code))]
mod agreed;
mod early_runs;
#[cfg(fork_server)]
mod fork;
mod launch;
mod pipes;
mod process;
mod program;
mod run;
mod runner;
mod scratch;
mod stop;
mod tree;
mod watch;

pub use program::{Mode, Program, Subject};
pub use run::{Ending, FILE_MARK, Limit, Limits, Naps, Run, machine_memory};
pub use runner::Runner;
pub use stop::{Cancelled, NEVER, Stop, StopReason};

//! Runs the compiler on a candidate and says whether the bug is still there. It knows bytes, not IR.

mod bug;
mod command;
mod confine;
pub mod crash;
#[cfg(fork_server)]
mod fork;
pub mod frames;
mod judge;
mod pace;
mod process;
mod run;
mod runner;
mod scratch;
pub mod signature;
mod stop;
mod toolchain;
mod tree;
mod validity;
mod watch;

pub use bug::{BadPattern, Bug, Goal, Patterns};
pub use command::{Command, Llc};
pub(crate) use command::{PLACEHOLDER, split_option};
pub use judge::{Oracle, Rigour};
pub use pace::{Bar, Pace};
pub use run::{Ending, Limit, Limits, Mode, Run};
pub use runner::{Runner, Subject};
pub use signature::Signature;
pub use stop::{Stop, StopReason};
pub use toolchain::{Toolchain, installed, version_in};
pub use validity::{INVALID_MODULE, Validity};

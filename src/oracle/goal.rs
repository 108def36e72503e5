//! The kinds of bug that a user can ask to have reduced.

use std::time::Duration;

use crate::exec::Limit;

/// The kind of bug to preserve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The command fails as it does on the input, or prints what the patterns ask for.
    #[default]
    Failure,
    /// The command is a test that exits with 0, as llvm-reduce's are.
    Success,
    /// The command is still running after this long.
    Hang(Duration),
    /// The command takes more than this many bytes of resident memory.
    Memory(u64),
    /// The input is a well-defined program, which behaves differently after the command.
    Miscompile,
}

impl Goal {
    /// The limit that a run has to hit, if to hit one is the bug.
    pub(crate) fn limit(self) -> Option<Limit> {
        match self {
            Goal::Hang(_) => Some(Limit::Time),
            Goal::Memory(_) => Some(Limit::Memory),
            Goal::Failure | Goal::Success | Goal::Miscompile => None,
        }
    }
}

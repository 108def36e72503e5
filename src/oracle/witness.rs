//! A second command that has to agree before a candidate counts. It runs only on those that show the bug.

use crate::exec::{Ending, Limits, Run};
use crate::llvm::{Command, opt};

/// What the second command has to bear out.
#[derive(Clone, Debug)]
pub enum Claim {
    /// The same command succeeds with this program in place of its tool.
    Control(String),
    /// This is the pass that breaks the IR. opt's own verifier comes last, and does not tell.
    BrokenBy(String),
}

impl Claim {
    /// The second command, given the one under test.
    pub fn command(&self, tested: &Command) -> Command {
        match self {
            Claim::Control(program) => tested.with_program(program),
            Claim::BrokenBy(_) => opt::verifying_each(tested),
        }
    }

    pub fn is_borne_out_by(&self, run: &Run) -> bool {
        match self {
            Claim::Control(_) => run.ending == Ending::Success,
            Claim::BrokenBy(pass) => run.stderr.contains("Broken ") && opt::last_pass_logged(run) == Some(pass),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Witness {
    pub claim: Claim,
    pub limits: Limits,
}

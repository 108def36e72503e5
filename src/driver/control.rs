//! Finds an installed LLVM without the bug, to serve as the control of a report.

use super::Error;
use super::job::Job;
use crate::exec::{Ending, Mode, NEVER};
use crate::llvm::{Command, installed};
use crate::oracle::{Claim, Oracle, Witness};

/// The other installed versions of the command's tool, oldest first.
pub(super) fn other_versions(job: Job, command: &Command) -> Vec<(u32, String)> {
    let Some(own) = command.is_llvm_tool().then(|| job.llvm.major_version(command.program())) else {
        return Vec::new();
    };
    installed(command.name()).into_iter().filter(|(version, _)| Some(*version) != own).collect()
}

/// The newest of them that compiles `input`.
pub(super) fn find(job: Job, oracle: &Oracle, input: &[u8]) -> Result<Option<Witness>, Error> {
    for (_, program) in other_versions(job, &oracle.command).into_iter().rev() {
        let claim = Claim::Control(program);
        let run = oracle.run(
            &claim.command(&oracle.command),
            input,
            Mode::Quick,
            oracle.allowance.for_other_version(),
            NEVER,
        )?;
        if run.ending == Ending::Success && !oracle.shows_bug(&run) {
            return Ok(Some(Witness { claim, limits: oracle.allowance.beside(&run) }));
        }
    }
    job.unless_stopped(None)
}

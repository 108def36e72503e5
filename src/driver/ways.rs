//! Moves a failure from the compiler or linker that has it to the llc or opt of the same LLVM.

use super::Error;
use super::case::Case;
use super::job::Job;
use super::sighting::{self, Sighting};
use crate::llvm::{Command, Settings, Toolchain};

/// A command on IR, and its control.
pub(super) type Way = (Command, Option<String>);

/// The LLVM of a case's command, and that of its control if it has one. Either may not be installed.
pub(super) struct Toolchains {
    pub own: Option<Toolchain>,
    pub control: Option<Option<Toolchain>>,
}

impl Toolchains {
    pub fn of(job: Job, case: &Case) -> Toolchains {
        let control = case.control.as_ref().map(|program| job.llvm.toolchain_of(&case.command.with_program(program)));
        Toolchains { own: job.toolchain_of(&case.command), control }
    }

    /// The commands that do the work of the back end of `case`, and those that do its optimiser's.
    pub fn ways(&self, case: &Case, settings: &Settings) -> [Vec<Way>; 2] {
        let ways = |name: &str, commands: fn(&Settings, &str) -> Vec<Command>| -> Option<Vec<Way>> {
            let control = match &self.control {
                Some(toolchain) => Some(toolchain.as_ref()?.shortest_name(name)?),
                None => None,
            };
            let commands = commands(settings, &self.own.as_ref()?.shortest_name(name)?);
            let way = |command: &Command| (command.with_wrapper(case.command.wrapper().to_vec()), control.clone());
            Some(commands.iter().map(way).collect())
        };
        [ways("llc", Settings::llc_commands), ways("opt", Settings::opt_commands)].map(Option::unwrap_or_default)
    }
}

/// The first of `ways` that fails on `ir` as `from` did in `seen`.
pub(super) fn first_alike(
    job: Job,
    ir: &[u8],
    ways: &[Way],
    from: &Case,
    seen: &Sighting,
) -> Result<Option<(Case, Sighting)>, Error> {
    for (command, control) in ways.iter().cloned() {
        let mut case = Case { control, ..from.with_ir(ir.to_vec(), command) };
        if let Some(sighting) = sighting::transfer(job, &mut case, from, seen)? {
            return Ok(Some((case, sighting)));
        }
    }
    Ok(None)
}

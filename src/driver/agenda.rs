//! What the options and the command allow a search of IR to do, whatever the bug turns out to be.

use super::Options;
use crate::ir::{Module, Rules, passes};
use crate::llvm::Command;
use crate::search::Agenda;

/// `is_program` says that each candidate has to run.
pub(super) fn for_ir(options: &Options, command: &Command, is_program: bool) -> Agenda<Module> {
    let mut skipped = options.skipped_passes();
    let others = if is_program { &passes::NOT_FOR_PROGRAMS[..] } else { &passes::FOR_PROGRAMS };
    skipped.extend(others.iter().map(|pass| pass.name));
    // A triple has to stay somewhere.
    skipped.extend(command.triple().is_none().then_some("triple"));
    let rules = Rules { no_new_ub: options.no_new_ub, is_program, spared: options.spared.clone(), ..Rules::default() };
    Agenda { skipped, rules, ..Agenda::default() }
}

//! Reads the pass pipeline out of an opt command, and builds the same command around another.

use super::{Argument, Command, Tool, pipeline};
use crate::exec::Run;

/// The arguments that throw opt's result away.
pub const DISCARD: [&str; 2] = ["-o", "/dev/null"];
/// Those that make its result the run's product.
pub const KEEP: [&str; 4] = ["-S", "-preserve-ll-uselistorder", "-o", "@@.out"];

fn pipeline_in(argument: &Argument) -> Option<String> {
    match argument.name() {
        "passes" | "p" => argument.value().map(str::to_owned),
        level @ ("O0" | "O1" | "O2" | "O3" | "Os" | "Oz") => Some(format!("default<{level}>")),
        _ => None,
    }
}

/// The pipeline that `command` asks for, with `-passes` or a level such as `-O2`, if it runs opt.
pub fn pipeline_of(command: &Command) -> Option<String> {
    command.arguments().iter().rev().find_map(pipeline_in).filter(|_| command.tool() == Some(Tool::Opt))
}

/// Whether `command` runs several of opt's passes. It may do so through a script that hands its arguments on.
pub fn has_many_passes(command: &Command) -> bool {
    let is_opt = command.tool().map_or(!command.is_script() && command.has_option("passes"), |tool| tool == Tool::Opt);
    let pipeline = command.arguments().iter().rev().find_map(pipeline_in).filter(|_| is_opt);
    pipeline.is_some_and(|pipeline| pipeline::parse(&pipeline).len() > 1 || pipeline.contains("<O"))
}

/// `command` with another pipeline, and with `last` in place of the arguments for its output.
pub fn with_pipeline(command: &Command, pipeline: &str, last: &[&str]) -> Command {
    let others = command.args_where(|argument| {
        pipeline_in(argument).is_none() && !matches!(argument.name(), "o" | "S" | "disable-output")
    });
    command.with_args(others).with_more(&[&format!("-passes={pipeline}")], last)
}

/// opt verifies only at the end. This is `command` set to stop at the pass that breaks the IR, and to name it.
pub fn verifying_each(command: &Command) -> Command {
    command.with_more(&[], &["-verify-each", "-debug-pass-manager"])
}

/// The class of the last pass that a run of [`verifying_each`] began.
pub fn last_pass_logged(run: &Run) -> Option<&str> {
    let mut passes = run.stderr.lines().rev().filter_map(|line| line.trim_start().strip_prefix("Running pass: "));
    passes.find(|pass| !pass.starts_with("VerifierPass"))?.split(" on ").next()
}

//! Restates a failure of llc in a machine pass as MIR and `-run-pass`, which is how a back end's tests are written.

use super::case::Case;
use super::job::Job;
use super::sighting::{self, Sighting};
use super::{Error, Evidence};
use crate::llvm::output::pattern;
use crate::llvm::{Command, Tool};
use crate::mir;
use crate::oracle::Goal;

/// `command` with `flags`, and with none of its own that say where to start, where to stop or what to write.
fn with_flags(command: &Command, flags: &[&str]) -> Command {
    let is_replaced =
        |name: &str| matches!(name, "o" | "filetype" | "x") || name.starts_with("start-") || name.starts_with("stop-");
    command.with_args(command.args_where(|argument| !is_replaced(argument.name()))).with_more(&[], flags)
}

/// The last machine pass that `dumps` announce, and how often it has run on its function before.
fn last_pass(dumps: &str) -> Option<(&str, usize)> {
    let headings =
        pattern!(r"(?m)^# \*\*\* IR Dump Before .* \(([-\w]+)\) \*\*\*:\n# Machine code for function (.*): ");
    let mut runs: Vec<[&str; 2]> = headings.captures_iter(dumps).map(|found| found.extract().1).collect();
    // The verifier only finds what the pass before it has broken.
    runs.retain(|[pass, _]| *pass != "machineverifier");
    let (last, earlier) = runs.split_last()?;
    Some((last[0], earlier.iter().filter(|run| *run == last).count()))
}

/// The machine code just before the pass in which `evidence` has llc fail, if that pass fails alike on it.
pub(super) fn restate(job: Job, original: &Case, evidence: &Evidence) -> Result<Option<(Case, Sighting)>, Error> {
    let command = &evidence.command;
    if command.tool() != Some(Tool::Llc) || original.is_mir() || evidence.goal != Goal::Failure {
        return Ok(None);
    }
    let from = Case { control: None, ..original.with_ir(evidence.contents.to_vec(), command.clone()) };
    let dumps = job.side_run(&with_flags(command, &["-print-before-all", "-o", "/dev/null"]), from.subject())?.stderr;
    let Some((pass, earlier)) = last_pass(&dumps) else { return Ok(None) };
    let stop = format!("-stop-before={pass},{earlier}");
    let machine_code = job.side_run(&with_flags(command, &[&stop, "-o", "@@.out"]), from.subject())?.product;
    // Before instruction selection there is none, and the failure would come from the embedded IR.
    let has_code = |text: &Vec<u8>| mir::parse(text).is_ok_and(|file| mir::analysis::instruction_count(&file) > 0);
    let Some(machine_code) = machine_code.filter(has_code) else { return Ok(None) };

    let command = with_flags(command, &[&format!("-run-pass={pass}"), "-o", "/dev/null"]);
    let mut case = Case { contents: machine_code.into(), extension: "mir".to_owned(), command, ..from.clone() };
    let trial = &evidence.trial;
    let seen = Sighting { run: evidence.run.clone(), mode: trial.mode, is_flaky: trial.attempts > 1, control: None };
    Ok(sighting::transfer(job, &mut case, &from, &seen)?.map(|sighting| (case, sighting)))
}

//! Finds the first pass after which a program means something else, by bisecting with `-opt-bisect-limit`.

use super::Error;
use super::job::Job;
use super::opt_pipeline::{expand, likeliest};
use crate::exec::{Mode, NEVER};
use crate::llvm::native::{self, Yield};
use crate::llvm::opt::{self, DISCARD, with_pipeline};
use crate::llvm::output::pattern;
use crate::llvm::pipeline::{self, Leaf};
use crate::llvm::{Command, Tool, bitcode};
use crate::oracle::{Cutoff, Finding, Oracle, Rigour};

/// IR, and commands that may miscompile it.
type Restatements = (Vec<u8>, Vec<Command>);

/// One run of one pass.
struct Culprit {
    /// How many came before it.
    earlier: usize,
    /// As the log has it: a class for opt, and a description for llc.
    logged: String,
}

fn limited(command: &Command, limit: isize) -> Command {
    let flag = format!("-opt-bisect-limit={limit}");
    let is_front_end = command.tool().is_some_and(Tool::is_front_end);
    command.with_more(&[], &["-mllvm", &flag][usize::from(!is_front_end)..])
}

/// What `command` makes of `text`, and what it says meanwhile.
fn compile(job: Job, command: &Command, text: &[u8]) -> Result<(Option<Vec<u8>>, String), Error> {
    let compiler = native::compiling(command, "@@.out").map_or(command.clone(), |(compiler, _)| compiler);
    job.side_run(&compiler, bitcode::subject(text, "ll")).map(|run| (run.product, run.stderr))
}

fn bisect(job: Job, oracle: &Oracle, text: &[u8]) -> Result<Option<Culprit>, Error> {
    let (_, log) = compile(job, &limited(&oracle.command, -1), text)?;
    let runs: Vec<&str> = pattern!(r"(?m)^BISECT: running pass \([0-9]+\) (.*?) on ")
        .captures_iter(&log)
        .map(|found| found.extract::<1>().1[0])
        .collect();
    let is_wrong = |limit: usize| -> Result<bool, Error> {
        let limits = oracle.allowance.for_check(text.len(), Cutoff::Stated);
        let finding = oracle.compare(
            &limited(&oracle.command, limit as isize),
            text,
            Rigour::Meaning,
            Mode::Quick,
            limits,
            NEVER,
        )?;
        job.unless_stopped(matches!(finding, Some((Finding::Wrong { .. }, _))))
    };
    // With so many passes it is right, and with so many wrong. Two jobs can cut that in three.
    let (mut right, mut wrong) = (0, runs.len());
    while right + 1 < wrong {
        let (low, high) = (right + (wrong - right).div_ceil(3), wrong - (wrong - right).div_ceil(3));
        let (at_low, at_high) = job.both(|| is_wrong(low), || if low < high { is_wrong(high) } else { Ok(false) });
        (right, wrong) = if at_low? {
            (right, low)
        } else if at_high? {
            (low, high)
        } else {
            (high, wrong)
        };
    }
    let is_required_pass = right == 0 && is_wrong(0)?;
    Ok(runs
        .get(right)
        .filter(|_| !is_required_pass)
        .map(|logged| Culprit { earlier: right, logged: (*logged).to_owned() }))
}

/// The passes of the command's pipeline. An opt that cannot spell it out lists all that it has instead.
fn known_passes(job: Job, command: &Command) -> Result<Vec<Leaf>, Error> {
    let leaves = expand(job, command)?;
    if !leaves.iter().any(|leaf| leaf.text.contains("<O")) && !leaves.is_empty() {
        return Ok(leaves);
    }
    let list = job.side_run(&command.with_args(["-print-passes"]), bitcode::subject(b"", "ll"))?.stdout;
    let names = list.lines().filter_map(|line| line.strip_prefix("  ")?.split('<').next());
    Ok(pipeline::parse(&names.collect::<Vec<_>>().join(",")))
}

/// The IR just before the guilty pass of opt, with commands that may miscompile that, the shortest first.
pub(super) fn restatements(job: Job, oracle: &Oracle, text: &[u8]) -> Result<Option<Restatements>, Error> {
    let command = &oracle.command;
    let Some(culprit) = opt::has_many_passes(command).then(|| bisect(job, oracle, text)).transpose()?.flatten() else {
        return Ok(None);
    };
    let ((before, _), leaves) =
        (compile(job, &limited(command, culprit.earlier as isize), text)?, known_passes(job, command)?);
    let guesses = likeliest(&leaves, &culprit.logged);
    let alone = guesses.iter().map(|leaf| std::slice::from_ref(*leaf));
    // The damage may show only after later passes.
    let is_pipeline = leaves.iter().any(|leaf| !leaf.adaptors.is_empty());
    let onwards =
        leaves.iter().filter(|leaf| is_pipeline && guesses.first().is_some_and(|first| first.name() == leaf.name()));
    let pipelines = alone.chain(onwards.rev().map(|leaf| &leaves[leaf.id..])).map(pipeline::print);
    let followed =
        guesses.first().zip(opt::pipeline_of(command)).map(|(first, whole)| format!("{},{whole}", first.name()));
    let commands = pipelines.chain(followed).map(|pipeline| with_pipeline(command, &pipeline, &DISCARD));
    Ok(before.map(|before| (before, commands.collect())))
}

/// The command with its pipeline spelled out, so that its passes can be removed one by one.
pub(super) fn spelled_out(job: Job, command: &Command) -> Result<Option<Command>, Error> {
    let leaves = expand(job, command)?;
    Ok((leaves.len() > 1).then(|| with_pipeline(command, &pipeline::print(&leaves), &DISCARD)))
}

/// The IR that opt has made of `text` once the guilty pass is through.
pub(super) fn ir_after(job: Job, oracle: &Oracle, text: &[u8]) -> Result<Option<String>, Error> {
    if oracle.command.tool() != Some(Tool::Opt) {
        return Ok(None);
    }
    let culprit = opt::has_many_passes(&oracle.command).then(|| bisect(job, oracle, text)).transpose()?.flatten();
    let limit = culprit.map_or(-1, |culprit| culprit.earlier as isize + 1);
    let (ir, _) = compile(job, &limited(&oracle.command, limit), text)?;
    // The first lines name the temporary file.
    let is_shown = |line: &&str| !line.starts_with("; ModuleID") && !line.starts_with("source_filename");
    Ok(ir.map(|ir| String::from_utf8_lossy(&ir).split_inclusive('\n').filter(is_shown).collect()))
}

/// The guilty pass, as `-passes=` or `-stop-after=` spells it.
pub(super) fn name(job: Job, oracle: &Oracle, text: &[u8]) -> Result<Option<String>, Error> {
    let command = &oracle.command;
    if let [only] = &opt::pipeline_of(command).map(|passes| pipeline::parse(&passes)).unwrap_or_default()[..]
        && !opt::has_many_passes(command)
    {
        return Ok(Some(only.name().to_owned()));
    }
    let Some(Culprit { logged, .. }) = bisect(job, oracle, text)? else { return Ok(None) };
    if native::compiling(command, "").is_some_and(|(_, made)| made == Yield::Ir) {
        return Ok(likeliest(&known_passes(job, command)?, &logged).first().map(|leaf| leaf.name().to_owned()));
    }
    // Only the heading of a dump has both the description of a pass and its name.
    let flags = ["-mllvm", "-print-after-all"];
    let (_, dumps) =
        compile(job, &command.with_more(&[], &flags[usize::from(command.tool() == Some(Tool::Llc))..]), text)?;
    let name = dumps.split_once(&format!("IR Dump After {logged} (")).and_then(|(_, rest)| rest.split(')').next());
    Ok(Some(name.unwrap_or(&logged).to_owned()))
}

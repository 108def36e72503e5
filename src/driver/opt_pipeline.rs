//! Moves the input of an opt pipeline up to the pass that fails.

use super::Error;
use super::case::Case;
use super::job::Job;
use super::journal::Journal;
use super::sighting::{self, Sighting};
use crate::exec::Mode;
use crate::llvm::opt::{self, DISCARD, KEEP, with_pipeline};
use crate::llvm::pipeline::{self, Leaf};
use crate::llvm::{Command, bitcode, output};
use crate::oracle::Oracle;

/// How many passes are tried for the one that the log names.
const MOST_GUESSES: usize = 4;

/// The passes that the command's pipeline stands for.
pub(super) fn expand(job: Job, command: &Command) -> Result<Vec<Leaf>, Error> {
    let Some(pipeline) = opt::pipeline_of(command) else { return Ok(Vec::new()) };
    let run = job.side_run(
        &with_pipeline(command, &pipeline, &["-print-pipeline-passes", "-disable-output"]),
        bitcode::subject(b"", "ll"),
    )?;
    let printed = run.stdout.lines().next().filter(|_| output::refusal(&run).is_none());
    let mut leaves = pipeline::parse(printed.unwrap_or(&pipeline));
    // opt adds these by itself, and would again.
    while leaves
        .last()
        .is_some_and(|last| last.adaptors.is_empty() && matches!(last.name(), "verify" | "print" | "BitcodeWriterPass"))
    {
        leaves.pop();
    }
    Ok(leaves)
}

/// The case with one pass, on the IR as it is just before that pass. Failing that, with its pipeline spelled out.
pub(super) fn to_failing_pass(
    job: Job,
    journal: &Journal,
    case: Case,
    sighting: Sighting,
) -> Result<(Case, Sighting), Error> {
    let leaves = expand(job, &case.command)?;
    if leaves.len() < 2 {
        return Ok((case, sighting));
    }
    let whole = pipeline::print(&leaves);
    // With the verifier after each, a pass that breaks the IR is the last to run as well.
    let log = job.side_run(
        &with_pipeline(&case.command, &whole, &["-opt-bisect-limit=-1", "-verify-each", "-disable-output"]),
        case.subject(),
    )?;
    let last = log.stderr.lines().rev().find_map(|line| {
        let (number, rest) = line.strip_prefix("BISECT: running pass (")?.split_once(") ")?;
        Some((number.parse::<usize>().ok()?.checked_sub(1)?, rest.split(" on ").next()?))
    });
    if let Some((before, class)) = last {
        let limit = format!("-opt-bisect-limit={before}");
        let ir = job
            .side_run(&with_pipeline(&case.command, &whole, &[&[limit.as_str()][..], &KEEP].concat()), case.subject())?
            .product;
        for (ir, leaf) in ir.iter().flat_map(|ir| likeliest(&leaves, class).into_iter().map(move |leaf| (ir, leaf))) {
            let command = with_pipeline(&case.command, &pipeline::print(std::slice::from_ref(leaf)), &DISCARD);
            let mut moved = case.with_ir(ir.clone(), command);
            if let Some(sighting) = sighting::transfer(job, &mut moved, &case, &sighting)? {
                journal.note(format!("The pass that fails is {}, so the IR just before it is reduced.", leaf.name()));
                return Ok((moved, sighting));
            }
        }
    }
    let mut spelled = Case { command: with_pipeline(&case.command, &whole, &DISCARD), ..case.clone() };
    Ok(sighting::transfer(job, &mut spelled, &case, &sighting)?
        .map_or((case, sighting), |sighting| (spelled, sighting)))
}

/// The passes whose names are most like `class`, as `loop-unroll` is like `LoopUnrollPass`.
pub(super) fn likeliest<'l>(leaves: &'l [Leaf], class: &str) -> Vec<&'l Leaf> {
    let letters = |name: &str| name.to_lowercase().replace("pass", "").replace(['-', '_'], "");
    let likeness = |leaf: &&Leaf| (strsim::sorensen_dice(&letters(leaf.name()), &letters(class)) * 1000.0) as u32;
    let mut distinct: Vec<&Leaf> = Vec::new();
    for leaf in leaves {
        distinct.extend(distinct.iter().all(|other| other.text != leaf.text).then_some(leaf));
    }
    distinct.sort_by_key(|leaf| std::cmp::Reverse(likeness(leaf)));
    distinct.into_iter().take(MOST_GUESSES).collect()
}

/// The IR after as many of the first passes as can be done beforehand, with the command for the rest.
pub(super) fn past_first_passes(
    job: Job,
    oracle: &Oracle,
    command: &Command,
    contents: &[u8],
) -> Result<Option<(Vec<u8>, Command)>, Error> {
    let leaves = opt::pipeline_of(command).map(|pipeline| pipeline::parse(&pipeline)).unwrap_or_default();
    for (first, rest) in (1..leaves.len()).rev().map(|count| leaves.split_at(count)) {
        let run =
            job.side_run(&with_pipeline(command, &pipeline::print(first), &KEEP), bitcode::subject(contents, "ll"))?;
        let (Some(ir), shorter) = (run.product, with_pipeline(command, &pipeline::print(rest), &DISCARD)) else {
            continue;
        };
        let mode = oracle.policy.mode.max(Mode::Quick);
        if oracle.judge_with(&shorter, &ir, mode, &|| job.stop.is_requested())?.works() {
            return Ok(Some((ir, shorter)));
        }
    }
    Ok(None)
}

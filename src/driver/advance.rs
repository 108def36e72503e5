//! Moves the input of an opt pipeline up to the pass that fails.

use super::establish::{self, Sighting};
use super::input::Case;
use super::pipeline::{self, Leaf};
use super::{Error, Job};
use crate::oracle::{Command, Mode, Oracle, Subject, crash, split_option};
use crate::search::Verdict;

/// How many passes are tried for the one that the log names.
const MOST_GUESSES: usize = 4;

/// The pipeline that `word` asks for, if it is `-passes=...` or a level such as `-O2`.
fn pipeline_in(word: &str) -> Option<String> {
    match split_option(word)? {
        ("passes" | "p", Some(pipeline)) => Some(pipeline.to_owned()),
        (level @ ("O0" | "O1" | "O2" | "O3" | "Os" | "Oz"), None) => Some(format!("default<{level}>")),
        _ => None,
    }
}

/// The pipeline of an opt command, and its other arguments less those for the output.
fn take_apart(command: &Command) -> Option<(String, Vec<String>)> {
    let (mut pipeline, mut others, mut words) = (None, Vec::new(), command.tool_args().iter());
    while let Some(word) = words.next() {
        match (split_option(word), pipeline_in(word)) {
            (Some(("passes" | "p", None)), _) => pipeline = words.next().cloned(),
            (Some(("o", None)), _) => drop(words.next()),
            (Some(("o" | "S" | "disable-output", _)), _) => {}
            (_, None) => others.push(word.clone()),
            (_, found) => pipeline = found,
        }
    }
    Some((pipeline?, others)).filter(|_| command.tool_family() == Some("opt") && !command.is_script())
}

pub(super) fn has_pipeline(command: &Command) -> bool {
    take_apart(command).is_some()
}

/// `command` with another pipeline, and with `last` for its output.
fn rebuilt(command: &Command, pipeline: &str, last: &[&str]) -> Command {
    let others = take_apart(command).map(|(_, others)| others).unwrap_or_default();
    let last = last.iter().map(|word| (*word).to_owned());
    command.with_args([format!("-passes={pipeline}")].into_iter().chain(others).chain(last))
}

const DISCARD: [&str; 2] = ["-o", "/dev/null"];
const KEEP: [&str; 4] = ["-S", "-preserve-ll-uselistorder", "-o", "@@.out"];

/// The passes that the command's pipeline stands for.
fn expand(job: Job, command: &Command) -> Result<Vec<Leaf>, Error> {
    let Some((pipeline, _)) = take_apart(command) else { return Ok(Vec::new()) };
    let run =
        job.side_run(&rebuilt(command, &pipeline, &["-print-pipeline-passes", "-disable-output"]), Subject::ir(b""))?;
    let printed = run.output.lines().next().filter(|_| crash::refusal(&run).is_none());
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
    case: Case,
    sighting: Sighting,
    notes: &mut Vec<String>,
) -> Result<(Case, Sighting), Error> {
    let leaves = expand(job, &case.command)?;
    if leaves.len() < 2 {
        return Ok((case, sighting));
    }
    let whole = pipeline::print(&leaves);
    // With the verifier after each, a pass that breaks the IR is the last to run as well.
    let log = job.side_run(
        &rebuilt(&case.command, &whole, &["-opt-bisect-limit=-1", "-verify-each", "-disable-output"]),
        case.subject(),
    )?;
    let last = log.output.lines().rev().find_map(|line| {
        let (number, rest) = line.strip_prefix("BISECT: running pass (")?.split_once(") ")?;
        Some((number.parse::<usize>().ok()?.checked_sub(1)?, rest.split(" on ").next()?))
    });
    if let Some((before, class)) = last {
        let limit = format!("-opt-bisect-limit={before}");
        let ir = job
            .side_run(&rebuilt(&case.command, &whole, &[&[limit.as_str()][..], &KEEP].concat()), case.subject())?
            .product;
        for (ir, leaf) in ir.iter().flat_map(|ir| likeliest(&leaves, class).into_iter().map(move |leaf| (ir, leaf))) {
            let command = rebuilt(&case.command, &pipeline::print(std::slice::from_ref(leaf)), &DISCARD);
            let mut moved = case.with_ir(ir.clone(), command);
            if let Some(sighting) = establish::transfer(job, &mut moved, &sighting)? {
                notes.push(format!("The pass that fails is {}, so the IR just before it is reduced.", leaf.name()));
                return Ok((moved, sighting));
            }
        }
    }
    let mut spelled = Case { command: rebuilt(&case.command, &whole, &DISCARD), ..case.clone() };
    Ok(establish::transfer(job, &mut spelled, &sighting)?.map_or((case, sighting), |sighting| (spelled, sighting)))
}

/// The passes whose names are most like `class`, as `loop-unroll` is like `LoopUnrollPass`.
fn likeliest<'l>(leaves: &'l [Leaf], class: &str) -> Vec<&'l Leaf> {
    let letters = |name: &str| name.to_lowercase().replace("pass", "").replace(['-', '_'], "");
    let likeness = |leaf: &&Leaf| (strsim::sorensen_dice(&letters(leaf.name()), &letters(class)) * 1000.0) as u32;
    let mut distinct: Vec<&Leaf> = Vec::new();
    for leaf in leaves {
        distinct.extend(Some(leaf).filter(|_| distinct.iter().all(|other| other.text != leaf.text)));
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
    let leaves = take_apart(command).map(|(pipeline, _)| pipeline::parse(&pipeline)).unwrap_or_default();
    for (first, rest) in (1..leaves.len()).rev().map(|count| leaves.split_at(count)) {
        let run = job.side_run(&rebuilt(command, &pipeline::print(first), &KEEP), Subject::ir(contents))?;
        let (Some(ir), shorter) = (run.product, rebuilt(command, &pipeline::print(rest), &DISCARD)) else { continue };
        let mode = oracle.rigour.mode.max(Mode::Quick);
        if let Verdict::Interesting(_) = oracle.judge_with(&shorter, &ir, mode, &|| job.stop.is_requested())? {
            return Ok(Some((ir, shorter)));
        }
    }
    Ok(None)
}

//! Gathers what a bug report needs besides the file: a run with symbols, the version, and how other versions do.

use std::sync::Arc;
use std::time::Duration;

use super::confirm::Confirmer;
use super::job::Job;
use super::snapshot::Snapshot;
use super::{Error, control, guilty_pass};
use crate::crash::{Crash, Family, Grip, Origin, Signature};
use crate::exec::{Ending, Limits, Mode, NEVER, Run};
use crate::llvm::native::Native;
use crate::llvm::{Command, bitcode, output};
use crate::oracle::{Bug, Conduct, Cutoff, Finding, Goal, Oracle, Recipe, Rigour};

/// The result's failure, seen in full.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Evidence {
    pub command: Command,
    /// The file as the command takes it, and its extension.
    pub contents: Arc<Vec<u8>>,
    pub extension: String,
    pub goal: Goal,
    /// A plain run, with its stack trace symbolized.
    pub run: Run,
    pub signature: Signature,
    /// How to tell from such a run that the bug is there.
    pub recipe: Recipe,
    /// What the first `--match` matched in that run.
    pub matched: Option<String>,
    /// As in `22.1.0`.
    pub version: Option<String>,
    /// `None` if the tool does not say.
    pub has_assertions: Option<bool>,
    /// How the other installed versions of the tool do, oldest first.
    pub other_versions: Vec<(u32, Outcome)>,
    /// The text that the reduction began with.
    pub(crate) input: Arc<Vec<u8>>,
    pub(crate) trial: Trial,
    pub(crate) wrong_code: Option<WrongCode>,
}

/// A miscompile, seen in full.
#[derive(Clone, Debug)]
pub(crate) struct WrongCode {
    pub expected: Conduct,
    /// `None` for undefined behaviour in a program that cannot be run here.
    pub actual: Option<Conduct>,
    pub native: Option<Native>,
    /// What opt makes of the result, up to and with the guilty pass.
    pub ir_after: Option<String>,
}

fn wrong_code(job: Job, oracle: &Oracle, text: &[u8], limits: Limits) -> Result<Option<WrongCode>, Error> {
    let finding = oracle.compare(&oracle.command, text, Rigour::Native, Mode::Quick, limits, NEVER)?;
    let Some((Finding::Wrong { expected, actual }, _)) = finding else { return Ok(None) };
    let native = oracle.comparison.as_ref().and_then(|comparison| comparison.native.clone());
    Ok(Some(WrongCode { expected, actual, native, ir_after: guilty_pass::ir_after(job, oracle, text)? }))
}

/// What it takes to run the files of a report, and to judge them as a candidate is judged.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub bug: Bug,
    pub grip: Grip,
    pub mode: Mode,
    pub attempts: usize,
    pub limits: Limits,
    pub control: Option<String>,
    pub assembler: Option<String>,
    /// The `-mcpu` that the user gave.
    pub cpu: Option<String>,
    pub others: Vec<OtherVersion>,
}

#[derive(Clone, Debug)]
pub(crate) struct OtherVersion {
    pub version: u32,
    pub program: String,
    pub outcome: Outcome,
    /// Its own signature on the result.
    pub failure: String,
    pub lacks_assertions: bool,
}

/// What the reduction began with.
pub(super) struct Start {
    pub text: Arc<Vec<u8>>,
    pub command: Command,
}

/// What another version makes of the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    FailsAlike,
    FailsOtherwise,
    Passes,
    /// It lacks the target, an option, or some of the syntax.
    CannotRun,
}

/// `contents` are `result` as the command takes it.
pub(super) fn gather(
    confirmer: Confirmer,
    start: &Start,
    result: &Snapshot,
    contents: Arc<Vec<u8>>,
) -> Result<Evidence, Error> {
    let Confirmer { job, oracle } = confirmer;
    let (command, goal, mode) = (&oracle.command, oracle.bug.goal, oracle.policy.final_mode);
    let limits = Limits { asks_where: true, ..oracle.allowance.for_check(contents.len(), Cutoff::Stated) };
    let sighted = if goal.limit().is_some() { None } else { confirmer.sighting(&contents, mode)? };
    let run = sighted.map_or_else(|| oracle.run(command, &contents, mode, limits, NEVER), Ok)?;
    let (crash, origin) = (Crash::read(&run), Origin::of(&result.text, &oracle.extension));
    let message = oracle.bug.signature().and_then(|signature| signature.message_in(&crash)).or(crash.messages.first());
    let signature = Signature::by_message(&crash, message, origin);

    let program = (!command.is_script()).then(|| command.program());
    let mut others = Vec::new();
    for (version, program) in control::other_versions(job, command) {
        // Another version may hang where this one crashes.
        let patience = Limits { wall: Some(Duration::from_secs(2) + run.cpu * 3), ..limits };
        let other = oracle.run(
            &command.with_program(&program),
            &contents,
            Mode::Quick,
            if goal.limit().is_some() { limits } else { patience },
            NEVER,
        )?;
        let other_crash = Crash::read(&other);
        let failure = match other.ending {
            Ending::Limit(_) => other.ending.to_string(),
            _ => Signature::of(&other_crash, origin).summary(),
        };
        // A library without symbols hides the function that a family goes by.
        let is_alike = Family::of(&other_crash, origin) == Family::of(&crash, origin) || failure == signature.summary();
        let outcome = match other.ending {
            _ if oracle.shows_bug(&other) => Outcome::FailsAlike,
            Ending::Error(_) if goal == Goal::Miscompile => Outcome::CannotRun,
            _ if output::refusal(&other).is_some() => Outcome::CannotRun,
            Ending::Success => Outcome::Passes,
            Ending::Error(_) | Ending::Signal(_) if is_alike => Outcome::FailsAlike,
            _ => Outcome::FailsOtherwise,
        };
        let lacks_assertions = outcome == Outcome::Passes && job.llvm.has_assertions(&program) == Some(false);
        others.push(OtherVersion { version, program, outcome, failure, lacks_assertions });
    }
    let policy = oracle.policy;
    let attempts = if policy.is_flaky() { 3 * policy.attempts } else { 1 };
    // A report's commands bring their own limit, if to exceed one is the bug.
    let ample = oracle.allowance.for_check(contents.len(), Cutoff::Far);
    let prefix = ["LLVM_DISABLE_SYMBOLIZATION=1".to_owned()].into_iter().filter(|_| mode != Mode::Plain);
    let wrapper = prefix.flat_map(|variable| ["env".to_owned(), variable]).chain(command.wrapper().iter().cloned());
    job.unless_stopped(Evidence {
        command: command.with_wrapper(wrapper.collect()),
        extension: bitcode::subject(&contents, &oracle.extension).extension.to_owned(),
        goal,
        signature,
        recipe: oracle.bug.recipe(&run, policy.grip),
        matched: oracle.bug.matcher.matched(&run).next().map(str::to_owned),
        version: program.and_then(|program| job.llvm.version(program)),
        has_assertions: program.and_then(|program| job.llvm.has_assertions(program)),
        contents: Arc::clone(&contents),
        other_versions: others.iter().map(|other| (other.version, other.outcome)).collect(),
        input: Arc::clone(&start.text),
        wrong_code: wrong_code(job, oracle, &result.text, limits)?,
        trial: Trial {
            bug: oracle.bug.clone(),
            grip: policy.grip,
            mode: policy.mode.max(Mode::Quick),
            attempts,
            limits: ample,
            control: oracle.control().map(str::to_owned),
            assembler: oracle.converter.as_ref().map(|converter| converter.toolchain.program("llvm-as")),
            cpu: start.command.option("mcpu").filter(|_| matches!(command.name(), "llc" | "opt")).map(str::to_owned),
            others,
        },
        run: run.clone(),
    })
}

//! Gathers what a bug report needs besides the file: a run with symbols, the version, and how other versions do.

use std::sync::Arc;
use std::time::Duration;

use super::Error;
use super::confirm::Confirmer;
use super::snapshot::Snapshot;
use crate::crash::{Crash, Family, Origin, Signature};
use crate::exec::{Ending, Limits, Mode, NEVER, Run};
use crate::llvm::{Command, bitcode, installed, output};
use crate::oracle::{Cutoff, Goal, Recipe};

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
pub(super) fn gather(confirmer: Confirmer, result: &Snapshot, contents: Arc<Vec<u8>>) -> Result<Evidence, Error> {
    let Confirmer { job, oracle } = confirmer;
    let (command, goal, mode) = (&oracle.command, oracle.bug.goal, oracle.policy.final_mode);
    let limits = Limits { asks_where: true, ..oracle.allowance.for_check(contents.len(), Cutoff::Stated) };
    let sighted = if goal.limit().is_some() { None } else { confirmer.sighting(&contents, mode)? };
    let run = sighted.map_or_else(|| oracle.run(command, &contents, mode, limits, NEVER), Ok)?;
    let (crash, origin) = (Crash::read(&run), Origin::of(&result.text, &oracle.extension));
    let message = oracle.bug.signature().and_then(|signature| signature.message_in(&crash)).or(crash.messages.first());

    let program = Some(command.program()).filter(|_| !command.is_script());
    let own = command.tool().and(program).and_then(|program| job.llvm.major_version(program));
    let others = program.map(|_| installed(command.name())).unwrap_or_default();
    let mut other_versions = Vec::new();
    for (version, program) in others.into_iter().filter(|(version, _)| Some(*version) != own) {
        // Another version may hang where this one crashes.
        let patience = Limits { wall: Some(Duration::from_secs(2) + run.cpu * 3), ..limits };
        let other = oracle.run(
            &command.with_program(&program),
            &contents,
            Mode::Quick,
            if goal.limit().is_some() { limits } else { patience },
            NEVER,
        )?;
        let outcome = match other.ending {
            _ if oracle.shows_bug(&other) => Outcome::FailsAlike,
            _ if output::refusal(&other).is_some() => Outcome::CannotRun,
            Ending::Success => Outcome::Passes,
            Ending::Error(_) | Ending::Signal(_)
                if Family::of(&Crash::read(&other), origin) == Family::of(&crash, origin) =>
            {
                Outcome::FailsAlike
            }
            _ => Outcome::FailsOtherwise,
        };
        other_versions.push((version, outcome));
    }
    job.unless_stopped(Evidence {
        command: command.clone(),
        extension: bitcode::subject(&contents, &oracle.extension).extension.to_owned(),
        goal,
        signature: Signature::by_message(&crash, message, origin),
        recipe: oracle.bug.recipe(&run),
        matched: oracle.bug.matcher.matched(&run).next().map(str::to_owned),
        version: program.and_then(|program| job.llvm.version(program)),
        has_assertions: program.and_then(|program| job.llvm.has_assertions(program)),
        contents: Arc::clone(&contents),
        other_versions,
        run: run.clone(),
    })
}

//! Reduces the arguments of the command, by the same search as the file.

use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Error;
use super::job::Job;
use crate::exec::{Cancelled, Mode};
use crate::ir::triple;
use crate::llvm::pipeline::{self, Leaf};
use crate::llvm::{Argument, Command, opt};
use crate::oracle::Oracle;
use crate::search::{Agenda, Batching, Candidate, Judge, Pass, Reducible, Search, Stage, Stats, Verdict};

/// These say what the command is, where its output goes, or which machine it is for.
const KEPT: [&str; 14] = [
    "o",
    "thinlto-jobs",
    "disable-output",
    "S",
    "c",
    "x",
    "cc1",
    "fc1",
    "emit-obj",
    "march",
    "run-pass",
    "fno-crash-diagnostics",
    "fsyntax-only",
    "E",
];

#[derive(Clone)]
enum Part {
    Kept(Vec<String>),
    /// A flag, with its value if that is a word of its own.
    Flag(Vec<String>),
    /// The option that names the target.
    Triple(Argument),
    /// `-passes=` or `-mattr=`, and what follows.
    List(String, Vec<Leaf>),
}

/// Edits go by position, so what is removed leaves an empty place.
#[derive(Clone)]
struct Arguments(Vec<Part>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Trim {
    /// Removes a flag, or makes a triple anonymous.
    Flag(usize),
    /// Each of these has the position of a list and the id of a leaf.
    Leaf(usize, usize),
    Parameters(usize, usize),
    Adaptor(usize, usize),
}

impl Arguments {
    fn of(command: &Command) -> Arguments {
        let part = |argument: &Argument| match (argument.name(), argument.value()) {
            (name @ ("passes" | "p" | "mattr"), Some(list)) if argument.forwarder().is_none() => {
                Part::List(format!("-{name}="), pipeline::parse(list))
            }
            ("mtriple" | "target" | "triple", Some(_)) => Part::Triple(argument.clone()),
            (name, _)
                if name.is_empty() && argument.read_path().is_none()
                    || KEPT.contains(&name)
                    || argument.has_candidate() =>
            {
                Part::Kept(argument.words())
            }
            _ => Part::Flag(argument.words()),
        };
        Arguments(command.arguments().iter().map(part).collect())
    }

    fn words(&self) -> Vec<String> {
        let words = self.0.iter().flat_map(|argument| match argument {
            Part::Kept(words) | Part::Flag(words) => words.clone(),
            Part::Triple(argument) => argument.words(),
            Part::List(_, leaves) if leaves.is_empty() => Vec::new(),
            Part::List(option, leaves) => vec![format!("{option}{}", pipeline::print(leaves))],
        });
        words.collect()
    }

    fn trims(&self, of_leaf: &[fn(usize, usize) -> Trim]) -> Vec<Trim> {
        let trims = self.0.iter().enumerate().flat_map(|(at, argument)| match argument {
            Part::Kept(_) => Vec::new(),
            Part::Flag(_) | Part::Triple(_) => vec![Trim::Flag(at)],
            Part::List(_, leaves) => {
                leaves.iter().flat_map(|leaf| of_leaf.iter().map(|trim| trim(at, leaf.id))).collect()
            }
        });
        trims.rev().collect()
    }
}

impl Reducible for Arguments {
    type Edit = Trim;
    type Size = ();
    type Rules = ();
    const STAGES: &'static [Stage<Arguments, Trim>] = &[
        Stage {
            batching: Batching::Together,
            passes: &[Pass {
                name: "remove",
                summary: "remove flags, features and passes",
                propose: |all| all.trims(&[Trim::Leaf]),
            }],
        },
        Stage {
            batching: Batching::Alone,
            passes: &[Pass {
                name: "simplify",
                summary: "remove the parameters and adaptors of passes",
                propose: |all| all.trims(&[Trim::Parameters, Trim::Adaptor]),
            }],
        },
    ];

    fn apply<'e>(&self, edits: impl Iterator<Item = &'e Trim>, (): &()) -> Option<Arguments> {
        let (trims, mut trimmed): (FxHashSet<Trim>, _) = (edits.copied().collect(), self.clone());
        for (at, argument) in trimmed.0.iter_mut().enumerate() {
            match argument {
                Part::Flag(words) if trims.contains(&Trim::Flag(at)) => words.clear(),
                Part::Triple(argument) if trims.contains(&Trim::Flag(at)) => {
                    *argument = argument.with_value(triple::anonymous(argument.value().unwrap_or_default()));
                }
                Part::List(_, leaves) => leaves.retain_mut(|leaf| {
                    if trims.contains(&Trim::Parameters(at, leaf.id)) {
                        leaf.text = leaf.name().to_owned();
                    }
                    if trims.contains(&Trim::Adaptor(at, leaf.id)) && !leaf.adaptors.is_empty() {
                        leaf.adaptors.remove(0);
                    }
                    !trims.contains(&Trim::Leaf(at, leaf.id))
                }),
                _ => {}
            }
        }
        Some(trimmed)
    }

    fn print(&self) -> Vec<u8> {
        self.words().join("\0").into_bytes()
    }

    fn cost(&self) -> usize {
        // A vendor of the user's own costs more than the word that replaces it.
        let is_named = |part: &&Part| matches!(part, Part::Triple(argument) if argument.value().is_some_and(|own| own != triple::anonymous(own)));
        self.print().len() + 100 * self.0.iter().filter(is_named).count()
    }

    fn size(&self, _: &[u8]) {}
}

/// Gives the verdict on a command.
type Trial<'a> = &'a (dyn Fn(&Command, Cancelled) -> io::Result<Verdict> + Sync);

/// Judges the words of arguments by a trial of the command with them.
struct WithArguments<'a> {
    job: Job<'a>,
    command: &'a Command,
    trial: Trial<'a>,
}

impl Judge for WithArguments<'_> {
    fn judge(&self, words: &[u8], cancelled: &(dyn Fn() -> bool + Sync)) -> io::Result<Verdict> {
        (self.trial)(&self.command.with_args(String::from_utf8_lossy(words).split('\0')), cancelled)
    }

    fn capacity(&self) -> usize {
        self.job.runner().capacity()
    }
}

/// The oracle's command, with only the arguments that the bug needs on `contents`.
pub(super) fn reduce(job: Job, oracle: &Oracle, contents: &[u8]) -> Result<Command, Error> {
    // Of any other program, there is no telling what it does without an argument.
    if oracle.command.tool().is_none() {
        return Ok(oracle.command.clone());
    }
    reduce_by(job, &oracle.command, &|command: &Command, cancelled: Cancelled| {
        // With no pass, opt prints whatever its input has.
        let has_lost_passes = opt::pipeline_of(&oracle.command).is_some() && opt::pipeline_of(command).is_none();
        if oracle.bug.signature().is_none() && has_lost_passes {
            return Ok(Verdict::Boring);
        }
        // A fork server has read its arguments for good.
        oracle.judge_with(command, contents, oracle.policy.mode.max(Mode::Quick), cancelled)
    })
}

/// `command`, with only the arguments that it needs to pass `trial`.
pub(super) fn reduce_by(job: Job, command: &Command, trial: Trial) -> Result<Command, Error> {
    let start = Arc::new(Candidate::new(Arguments::of(command)));
    let (judge, agenda, stats) = (&WithArguments { job, command, trial }, &Agenda::default(), &mut Stats::default());
    let mut search =
        Search { judge, agenda, jobs: job.options.jobs.get(), stopped: &|| job.stop.is_requested(), stats };
    let best = search.run(Arc::clone(&start), &mut |_| ControlFlow::Continue(()))?.best;
    Ok(if Arc::ptr_eq(&best, &start) { command.clone() } else { command.with_args(best.program.words()) })
}

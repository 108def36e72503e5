//! Takes the command from the input's `RUN:` lines, if the user gave none. The file may be a stranger's, so only llc
//! and opt are run, and only with harmless options.

use super::case::Case;
use super::job::Job;
use super::journal::Journal;
use super::sighting::{self, Sighting};
use super::{Error, Options};
use crate::crash::Grip;
use crate::exec::{Ending, Mode, NEVER, Run};
use crate::llvm::run_lines::{self, Kind, Step};
use crate::llvm::{Command, PLACEHOLDER, Toolchain, bitcode, default_program, front_end, output, typed};
use crate::oracle::Goal;

/// So many of the commands that are not run are shown.
const MOST_SHOWN: usize = 3;

/// The commands of a test, each with the steps that make its input.
#[derive(Clone)]
pub(super) struct RunLines<'a, 'j> {
    job: Job<'a>,
    journal: &'a Journal<'j>,
    given: &'a Case,
    harmless: Vec<Vec<Step>>,
    withheld: Vec<Vec<Step>>,
}

/// How likely it is that a failure is the one that the user means, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// The test is of this error message.
    ExpectedError,
    Error,
    ExpectedCrash,
    Crash,
}

impl Rank {
    fn of(step: &Step, run: &Run) -> Rank {
        match (output::has_crashed(run) || matches!(run.ending, Ending::Limit(_)), step.is_negated) {
            (false, true) => Rank::ExpectedError,
            (false, false) => Rank::Error,
            (true, true) => Rank::ExpectedCrash,
            (true, false) => Rank::Crash,
        }
    }
}

impl<'a, 'j> RunLines<'a, 'j> {
    /// `None` if the user gave a command, or the file has none.
    pub fn of(job: Job<'a>, journal: &'a Journal<'j>, given: &'a Case) -> Option<Self> {
        let may_choose = job.options.may_choose_command && !given.is_source() && !bitcode::is_bitcode(&given.contents);
        let chains = may_choose.then(|| run_lines::chains(&given.contents)).filter(|chains| !chains.is_empty())?;
        let is_harmless = |chain: &Vec<Step>| chain.iter().all(|step| step.kind != Kind::Other);
        let (harmless, withheld) = chains.into_iter().partition(is_harmless);
        Some(RunLines { job, journal, given, harmless, withheld })
    }

    /// The hang or the runaway memory that a line has, if it sets itself a limit and exceeds it.
    pub fn exceeded_limit(&self) -> Result<Option<Goal>, Error> {
        let goal_of = |step: &Step| step.time_limit.map(Goal::Hang).or(step.memory_limit.map(Goal::Memory));
        let goal = self.harmless.iter().flatten().find_map(goal_of);
        let Some(goal) = goal.filter(|_| self.job.options.goal == Goal::Failure) else { return Ok(None) };
        let options = &Options { goal, ..self.job.options.clone() };
        let limited = RunLines { job: Job { options, ..self.job }, ..self.clone() };
        Ok((limited.failing()?.is_some() || limited.crashing_elsewhere()?.is_some()).then_some(goal))
    }

    /// The case of the command that fails, with its run.
    pub fn failing(&self) -> Result<Option<(Case, Run)>, Error> {
        let least = if self.given.patterns.matches.is_empty() { Rank::Error } else { Rank::ExpectedError };
        self.failing_with(self.job.named_toolchain().as_ref(), least)
    }

    /// The same for a crash with any installed LLVM, the newest first, since a test does not say which it is for.
    pub fn crashing_elsewhere(&self) -> Result<Option<(Case, Run)>, Error> {
        let toolchains = self.job.llvm.toolchains().into_iter().rev().filter(|_| self.job.options.llvm_bin.is_none());
        let mut found = toolchains.map(|(_, toolchain)| self.failing_with(Some(&toolchain), Rank::ExpectedCrash));
        found.find_map(Result::transpose).transpose()
    }

    fn failing_with(&self, toolchain: Option<&Toolchain>, least: Rank) -> Result<Option<(Case, Run)>, Error> {
        let mut best: Option<(Rank, Case, Run)> = None;
        for chain in &self.harmless {
            let Some((case, last)) = self.case_of(chain, toolchain)?.zip(chain.last()) else { continue };
            let run = sighting::watched_run(self.job, self.journal, &case, Mode::Quick)?;
            let shows = sighting::bug_in(self.job, &case, &run, case.origin())?.is_shown_by(&run, Grip::Frames);
            let rank = Rank::of(last, &run);
            if shows && rank >= least && best.as_ref().is_none_or(|(best, ..)| rank > *best) {
                best = Some((rank, case, run));
                if rank == Rank::Crash {
                    break;
                }
            }
        }
        Ok(best.map(|(_, case, run)| (case, run)))
    }

    /// The last step of `chain`, on what the others make of the file. `None` if one of those fails, or a tool is missing.
    fn case_of(&self, chain: &[Step], toolchain: Option<&Toolchain>) -> Result<Option<Case>, Error> {
        let mut case = self.given.clone();
        for (position, step) in chain.iter().enumerate() {
            if let Kind::Replaces(pairs) = &step.kind {
                let text = String::from_utf8_lossy(&case.contents).into_owned();
                case.contents = pairs.iter().fold(text, |text, (old, new)| text.replace(old, new)).into_bytes().into();
                continue;
            }
            let program =
                toolchain.map_or_else(|| default_program(&step.program), |it| it.shortest_name(&step.program));
            let Some(program) = program else { return Ok(None) };
            let command = Command::new(program, &step.args);
            if position > 0 {
                case.extension = front_end::stated_extension(&command).unwrap_or("ll").to_owned();
            }
            if position + 1 == chain.len() {
                case.command = command.with_more(&[], &[PLACEHOLDER, "-o", "/dev/null"]);
                break;
            }
            let feeder = command.with_more(&[], &[PLACEHOLDER, "-o", "@@.out"]);
            let Some(product) = self.job.first_run(&feeder, case.subject(), Mode::Quick, NEVER)?.product else {
                return Ok(None);
            };
            case.contents = product.into();
        }
        Ok(Some(case))
    }

    /// That some commands were not run, and how to give them.
    pub fn advice(&self) -> Option<String> {
        let input = typed([self.job.options.input.to_string_lossy()]);
        let words = |step: &Step| typed(step.program.split(' ').chain(step.args.iter().map(String::as_str)));
        let line = |chain: &Vec<Step>| {
            let (last, feeders) = chain.split_last().filter(|_| chain.iter().all(Step::can_be_typed))?;
            let fed: String = feeders.iter().map(|step| words(step) + " | ").collect();
            let start =
                if feeders.is_empty() { format!("irreduce {input}") } else { format!("cat {input} | {fed}irreduce -") };
            Some(format!("\n    {start} -- {} {PLACEHOLDER}", words(last)))
        };
        let lines: String = self.withheld.iter().filter_map(line).take(MOST_SHOWN).collect();
        (!self.withheld.is_empty()).then(|| {
            let rule = "Of RUN lines, only llc and opt are run, with options that are known to be harmless.";
            let end = if lines.is_empty() { "." } else { ":" };
            format!("{rule} If you trust the file, give another command yourself{end}{lines}")
        })
    }

    /// The case of the command that fails: a RUN line's, else plain llc, else a RUN line's with another version of LLVM.
    pub fn choose(&self) -> Result<(Case, Sighting), Error> {
        let RunLines { job, journal, given, .. } = *self;
        let adopt = |case: Case| {
            journal.note(format!("The command is that of a RUN line: {}", typed(case.command.words())));
            let sighting = sighting::sight(job, journal, &case)?;
            Ok((case, sighting))
        };
        if let Some((case, _)) = self.failing()? {
            return adopt(case);
        }
        let (explanation, other_bug) = match sighting::sight(job, journal, given) {
            Ok(sighting) => {
                self.advice().into_iter().for_each(|advice| journal.note(advice));
                return Ok((given.clone(), sighting));
            }
            Err(Error::NotInteresting { explanation, other_bug }) => (explanation, other_bug),
            Err(error) => return Err(error),
        };
        if let Some((case, _)) = self.crashing_elsewhere()? {
            return adopt(case);
        }
        let advice = self.advice().map_or_default(|advice| format!("\n{advice}"));
        Err(Error::NotInteresting {
            explanation: format!("no RUN line was seen to fail, and {explanation}{advice}"),
            other_bug,
        })
    }
}

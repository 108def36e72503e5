//! Takes the command from the input's `RUN:` lines, if the user gave none. The file may be a stranger's, so only llc
//! and opt are run, and only with harmless options.

use super::Error;
use super::case::Case;
use super::job::Job;
use super::journal::Journal;
use super::sighting::{self, Sighting};
use crate::crash::Grip;
use crate::exec::{Ending, Mode, NEVER, Run};
use crate::llvm::run_lines::{self, Step};
use crate::llvm::{Command, PLACEHOLDER, Toolchain, bitcode, default_program, front_end, output, typed};

/// So many of the commands that are not run are shown.
const MOST_SHOWN: usize = 3;

/// The commands of a test, each with the steps that make its input.
pub(super) struct RunLines {
    harmless: Vec<Vec<Step>>,
    withheld: Vec<Vec<Step>>,
}

impl RunLines {
    /// `None` if the user gave a command, or the file has none.
    pub fn of(job: Job, case: &Case) -> Option<RunLines> {
        let may_choose = job.options.may_choose_command && !case.is_source() && !bitcode::is_bitcode(&case.contents);
        let chains = may_choose.then(|| run_lines::chains(&case.contents)).filter(|chains| !chains.is_empty())?;
        let (harmless, withheld) = chains.into_iter().partition(|chain| chain.iter().all(|step| step.is_harmless));
        Some(RunLines { harmless, withheld })
    }

    /// The case of the command that fails, with its run. A crash goes before an error, and the unexpected first.
    /// The tools are those of `toolchain`, or else the default ones.
    pub fn failing(&self, job: Job, given: &Case, toolchain: Option<&Toolchain>) -> Result<Option<(Case, Run)>, Error> {
        let mut best: Option<((bool, bool), Case, Run)> = None;
        for chain in &self.harmless {
            let Some((case, last)) = case_of(job, given, chain, toolchain)?.zip(chain.last()) else { continue };
            let run = job.first_run(&case.command, case.subject(), Mode::Quick, NEVER)?;
            let shows = sighting::bug_in(job, &case, &run, case.origin())?.is_shown_by(&run, Grip::Frames);
            let rank = (output::has_crashed(&run), !last.is_negated);
            // A test of an error message does what it should.
            let is_meant = rank != (false, false) || !given.patterns.matches.is_empty();
            if shows && is_meant && best.as_ref().is_none_or(|(best, ..)| rank > *best) {
                best = Some((rank, case, run));
                if rank == (true, true) {
                    break;
                }
            }
        }
        Ok(best.map(|(_, case, run)| (case, run)))
    }

    /// How to give the commands that were not run.
    fn advice(&self, job: Job) -> Option<String> {
        let input = job.options.input.to_string_lossy();
        let line = |step: &Step| {
            let words = ["irreduce", &input, "--"].into_iter().chain(step.program.split(' '));
            format!("\n    {}", typed(words.chain(step.args.iter().map(String::as_str)).chain([PLACEHOLDER])))
        };
        let on_the_file = self.withheld.iter().filter(|chain| chain.len() == 1);
        let lines: String = on_the_file.take(MOST_SHOWN).flatten().map(line).collect();
        (!self.withheld.is_empty()).then(|| {
            let rule = "Of RUN lines, only llc and opt are run, with options that are known to be harmless.";
            format!(
                "{rule} If you trust the file, give another command yourself{}{lines}",
                if lines.is_empty() { "." } else { ":" }
            )
        })
    }

    /// The case of the command that fails: a RUN line's, else plain llc, else a RUN line's with another version of LLVM.
    pub fn choose(&self, job: Job, journal: &Journal, given: Case) -> Result<(Case, Sighting), Error> {
        let adopt = |case: Case| {
            journal.note(format!("The command is that of a RUN line: {}", typed(case.command.words())));
            Ok((sighting::sight(job, journal, &case)?, case)).map(|(sighting, case)| (case, sighting))
        };
        let named = job.options.llvm_bin.as_deref().and_then(Toolchain::in_folder);
        if let Some((case, _)) = self.failing(job, &given, named.as_ref())? {
            return adopt(case);
        }
        let (mut explanation, other_bug) = match sighting::sight(job, journal, &given) {
            Ok(sighting) => {
                self.advice(job).into_iter().for_each(|advice| journal.note(advice));
                return Ok((given, sighting));
            }
            Err(Error::NotInteresting { explanation, other_bug }) => (explanation, other_bug),
            Err(error) => return Err(error),
        };
        // A test does not say which LLVM it is for.
        for (_, toolchain) in job.llvm.toolchains().iter().rev().filter(|_| named.is_none()) {
            if let Some((case, _)) =
                self.failing(job, &given, Some(toolchain))?.filter(|(_, run)| output::has_crashed(run))
            {
                return adopt(case);
            }
        }
        explanation.extend((!self.harmless.is_empty()).then_some("\nNo command of its RUN lines fails either."));
        explanation.extend(self.advice(job).map(|advice| format!("\n{advice}")));
        Err(Error::NotInteresting { explanation, other_bug })
    }
}

/// The last step of `chain`, on what the others make of `given`. `None` if one of those fails, or a tool is missing.
fn case_of(job: Job, given: &Case, chain: &[Step], toolchain: Option<&Toolchain>) -> Result<Option<Case>, Error> {
    let mut case = given.clone();
    for (position, step) in chain.iter().enumerate() {
        let program = toolchain.map_or_else(|| default_program(&step.program), |it| it.shortest_name(&step.program));
        let Some(program) = program else { return Ok(None) };
        let command = Command::new(program, &step.args);
        if position > 0 {
            case.extension = front_end::stated_extension(&command).unwrap_or("ll").to_owned();
        }
        if position + 1 == chain.len() {
            case.command = command.with_more(&[], &[PLACEHOLDER, "-o", "/dev/null"]);
            break;
        }
        let run = job.side_run(&command.with_more(&[], &[PLACEHOLDER, "-o", "@@.out"]), case.subject())?;
        let Some(product) = run.product.filter(|_| run.ending == Ending::Success) else { return Ok(None) };
        case.contents = product.into();
    }
    Ok(Some(case))
}

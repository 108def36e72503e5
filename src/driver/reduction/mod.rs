//! Alternates searching and confirming, and steps back under a stricter policy when a result does not hold up.

mod miscompile;

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use super::baseline::Baseline;
use super::confirm::{Confirmer, Flaw};
use super::descent::{Descended, Descent, Scope};
use super::evidence::Start;
use super::job::Job;
use super::journal::Journal;
use super::load::Parsed;
use super::output::Destination;
use super::results::Results;
use super::snapshot::Snapshot;
use super::{Error, Event, Form, Measure, Summary, arguments, control, evidence, guilty_pass, load, opt_pipeline};
use crate::crash::{Crash, Grip};
use crate::exec::{Ending, Mode, NEVER, StopReason};
use crate::ir::analysis::ub;
use crate::ir::{self, Module};
use crate::llvm::{Command, Toolchain, front_end};
use crate::mir;
use crate::oracle::{Doubt, Goal, Oracle, Rate};
use crate::search::{Stats, catch_panic};

/// How often the input is run to tell a bug that printing loses from one that comes and goes.
const STEADINESS_RUNS: usize = 5;

/// A reduction whose input is known to show the bug.
pub(super) struct Reduction<'a, 'j> {
    job: Job<'a>,
    journal: &'a Journal<'j>,
    oracle: Oracle<'a>,
    results: Results<'a>,
    form: Form,
    /// The input, until the first search takes it.
    parsed: Option<Parsed>,
    toolchain: Option<Toolchain>,
    crash: Crash,
    stats: Stats,
    before: Measure,
    start: Start,
    rate: Option<Rate>,
    /// The kinds of promise that a miscompile needs, and the interpreter does not check.
    promises: Vec<String>,
}

impl<'a, 'j> Reduction<'a, 'j> {
    /// Reduces from `baseline` to the end. The clock has run since `start`.
    pub fn go(
        job: Job<'a>,
        journal: &'a Journal<'j>,
        baseline: Baseline<'a>,
        destination: Destination<'a>,
        start: Instant,
    ) -> Result<Summary, Error> {
        let mut reduction = Reduction::begin(job, journal, baseline, destination)?;
        let stopped = reduction.run()?;
        reduction.finish(stopped, start)
    }

    /// Writes the input as the first result.
    fn begin(
        job: Job<'a>,
        journal: &'a Journal<'j>,
        baseline: Baseline<'a>,
        destination: Destination<'a>,
    ) -> Result<Self, Error> {
        let Baseline { oracle, snapshot, parsed, toolchain, crash } = baseline;
        let (before, form) = (snapshot.measure, parsed.as_ref().map_or(Form::Lines, Parsed::form));
        let start = Start { text: Arc::clone(&snapshot.text), command: oracle.command.clone() };
        let results = Results::new(job, oracle.converter.clone(), destination, snapshot)?;
        job.runner().grant_grace();
        journal.tell(Event::Confirmed { signature: &oracle.bug.to_string(), size: before });
        Ok(Reduction {
            job,
            journal,
            oracle,
            results,
            form,
            parsed,
            toolchain,
            crash,
            stats: Stats::default(),
            before,
            start,
            rate: None,
            promises: Vec::new(),
        })
    }

    /// Returns the reason if it had to end early.
    fn run(&mut self) -> Result<Option<StopReason>, Error> {
        match catch_panic(|| self.shrink_all()) {
            Ok(Err(Error::Stopped(reason))) => Ok(Some(reason)),
            Ok(outcome) => outcome,
            Err(message) => {
                self.journal
                    .note(format!("{}. The result is the best that was found before.", Error::Internal(message)));
                Ok(None)
            }
        }
    }

    fn shrink_all(&mut self) -> Result<Option<StopReason>, Error> {
        let options = self.job.options;
        if options.goal == Goal::Miscompile {
            self.close_in_on_pass()?;
        }
        let mut stopped = self.shrink_file()?;
        if stopped.is_none() && options.gather_evidence && self.adopt_control()? {
            stopped = self.shrink_file()?;
        }
        while stopped.is_none()
            && (options.reduce_command || options.goal == Goal::Miscompile)
            && self.shrink_command()?
        {
            stopped = self.shrink_file()?;
        }
        Ok(stopped.or(self.job.stop.reason().filter(|_| self.job.runner().is_stopped())))
    }

    /// A report's test has to pass once the bug is fixed, so an LLVM that compiles the input has to compile the result.
    /// Tells whether that took a step back.
    fn adopt_control(&mut self) -> Result<bool, Error> {
        if self.oracle.control().is_some() || self.crash.ending == Ending::Success {
            return Ok(false);
        }
        let input = self.results.tested(self.results.base(), &self.oracle)?;
        let Some(control) = control::find(self.job, &self.oracle, &input)? else { return Ok(false) };
        self.oracle.witnesses.push(control);
        let (oracle, mut has_stepped_back) = (&self.oracle, false);
        while self.results.has_improved() {
            let contents = self.results.tested(self.results.best(), oracle)?;
            if self.job.unless_stopped(oracle.witnesses_agree(&oracle.command, &contents, Mode::Quick, NEVER)?)? {
                break;
            }
            self.results.step_back()?;
            has_stepped_back = true;
        }
        if let Some(control) = oracle.control().filter(|_| has_stepped_back) {
            self.journal.note(format!("{control} compiles the input and not the result, so the last steps are made again with it as the control."));
        }
        Ok(has_stepped_back)
    }

    fn confirmer(&self) -> Confirmer<'_> {
        Confirmer { job: self.job, oracle: &self.oracle }
    }

    fn descent(&mut self) -> Descent<'_, 'a, 'j> {
        let Reduction { job, journal, oracle, results, stats, crash, .. } = self;
        Descent { job: *job, journal, oracle, results, stats, crash }
    }

    /// Leaves a confirmed result as the best.
    fn shrink_file(&mut self) -> Result<Option<StopReason>, Error> {
        loop {
            self.search()?;
            let stopped = self.job.stop.reason();
            if stopped.is_some() && !self.results.has_improved() {
                return Ok(stopped);
            }
            let may_get_further = match self.flaw()? {
                Some(flaw) => self.reconsider(flaw)?,
                None => false,
            };
            if stopped.is_some() || !may_get_further && !self.is_flakier_than_assumed()? {
                return Ok(stopped);
            }
        }
    }

    /// Searches in the form that suits the best result.
    fn search(&mut self) -> Result<(), Error> {
        let is_form_given = self.job.options.form.is_some();
        while let Some(parsed) = self.parsed.take().or_else(|| self.reread()) {
            let descended = match parsed {
                Parsed::Ir(module) if self.oracle.comparison.is_some() => return self.search_program(*module),
                Parsed::Ir(module) => self.descent().of_ir(*module, Scope::All)?,
                Parsed::Mir(file) => self.descent().of_mir(file)?,
            };
            match descended {
                Descended::ToVerbatimParts if !is_form_given => break,
                Descended::Nowhere if self.allow_for_chance()? => {}
                Descended::Nowhere if self.results.base().is_from_bitcode && !self.oracle.policy.assembles => {
                    self.journal.note("The bug shows only in bitcode, so each candidate is assembled.");
                    self.oracle.policy = self.oracle.policy.after(Doubt::NeedsBitcode);
                }
                Descended::Nowhere if !is_form_given => {
                    self.journal.note("The input is reduced by lines, since the bug depends on how it is written.");
                    self.form = Form::Lines;
                }
                _ => return Ok(()),
            }
        }
        self.descent().of_text()
    }

    /// The best result, unless it is to be reduced by lines.
    fn reread(&self) -> Option<Parsed> {
        let text = &self.results.best().text;
        match self.form {
            Form::Ir => {
                let module = load::parse(self.job, &self.oracle.command, self.toolchain.as_ref(), text);
                module.ok().map(|module| Parsed::Ir(module.into()))
            }
            Form::Mir => mir::parse(text).ok().map(Parsed::Mir),
            Form::Lines => None,
        }
    }

    /// Changes the policy if even the input does not show the bug steadily, and tells whether it did.
    fn allow_for_chance(&mut self) -> Result<bool, Error> {
        let (confirmer, input) = (self.confirmer(), self.results.input());
        if confirmer.is_steady(&input, self.oracle.policy.mode.max(Mode::Quick), STEADINESS_RUNS)? {
            return Ok(false);
        }
        Ok(confirmer.unsteadiness(&input)?.is_some_and(|doubt| self.answer(doubt)))
    }

    /// Takes the policy that answers `doubt`, and tells whether that is a new one.
    fn answer(&mut self, doubt: Doubt) -> bool {
        log::info!("the policy changes for {doubt:?}");
        match (doubt, self.oracle.bug.goal) {
            (Doubt::StackVaries(grip), _) => self.journal.note(match grip {
                Grip::Frames | Grip::TopFunction => {
                    "The input's stack varies from run to run, so only its top function is held."
                }
                Grip::Pass => "The input's stack varies from run to run, so only its pass is held.",
                Grip::Message => {
                    "The input crashes in another pass from run to run, so the crash is not held to a place."
                }
            }),
            (Doubt::Bounded, Goal::Hang(_)) => {
                self.journal.note("The input is slow rather than stuck: it ends within ten times --hang.")
            }
            (Doubt::Bounded, _) => self
                .journal
                .note("The input's memory is large but bounded: it stays below four times --runaway-memory."),
            _ => {}
        }
        let next = self.oracle.policy.after(doubt);
        std::mem::replace(&mut self.oracle.policy, next) != next
    }

    fn flaw(&self) -> Result<Option<Flaw>, Error> {
        Ok(self.confirmer().check(&self.results.tested(self.results.best(), &self.oracle)?)?.err())
    }

    /// Steps back to a result that holds up, and tells whether another search could get further.
    fn reconsider(&mut self, flaw: Flaw) -> Result<bool, Error> {
        let doubt = self.confirmer().diagnose(flaw, &self.results.tested(self.results.base(), &self.oracle)?)?;
        let (is_new_policy, given_up) = (self.answer(doubt), self.results.best().measure);
        let mut has_stepped_back = false;
        while self.results.has_improved() && (doubt.condemns_result() && !has_stepped_back || self.flaw()?.is_some()) {
            self.results.step_back()?;
            has_stepped_back = true;
        }
        if has_stepped_back {
            let (small, large) = (given_up.bytes, self.results.best().measure.bytes);
            self.journal.note(format!(
                "A result of {small} bytes did not hold up: {doubt}. Stepping back to one of {large} bytes."
            ));
        }
        Ok(is_new_policy && (has_stepped_back || doubt.condemns_result() || doubt.has_hindered_search()))
    }

    /// Measures a flaky bug on the result, and gives candidates more runs if they had far too few.
    fn is_flakier_than_assumed(&mut self) -> Result<bool, Error> {
        if !self.oracle.policy.is_flaky() {
            return Ok(false);
        }
        let rate = self.confirmer().rate(&self.results.tested(self.results.best(), &self.oracle)?)?;
        self.rate = Some(rate);
        Ok(rate.attempts() > self.oracle.policy.attempts * 3 / 2 && self.answer(Doubt::Flaky(rate)))
    }

    /// Makes the command shorter, and tells whether it could. The file may have to change with it.
    fn shrink_command(&mut self) -> Result<bool, Error> {
        let contents = self.results.tested(self.results.best(), &self.oracle)?;
        let mut command = arguments::reduce(self.job, &self.oracle, &contents)?;
        let mut snapshot = self.results.best().clone();
        if let Some((text, shorter)) = opt_pipeline::past_first_passes(self.job, &self.oracle, &command, &contents)? {
            let module = ir::parse(&text).ok();
            (snapshot, command) = (Snapshot::new(text.into(), module.as_ref()), shorter);
        }
        if command == self.oracle.command {
            return Ok(false);
        }
        // Earlier results need not fail under the new command, so this one has to be certain.
        let mut oracle = Oracle { command, ..self.oracle.clone() };
        let contents = self.results.tested(&snapshot, &oracle)?;
        let holds_for = |oracle: &Oracle| Confirmer { job: self.job, oracle }.check(&contents).map(|run| run.is_ok());
        let mut holds = holds_for(&oracle)?;
        // A new fork server has one address layout for all its runs, which may happen to hide the bug.
        if !holds && oracle.policy.mode == Mode::Forked {
            oracle.policy.mode = Mode::Quick;
            holds = holds_for(&oracle)?;
        }
        if holds {
            self.results.start_over(snapshot)?;
            self.oracle = oracle;
        }
        Ok(holds)
    }

    /// The words that run `command` on the output.
    fn on_output(&self, command: &Command) -> Vec<OsString> {
        let default = format!("reduced.{}", self.oracle.extension);
        let file = self.results.destination.path.as_deref().unwrap_or(Path::new(&default));
        let file =
            if file.as_os_str().as_encoded_bytes().starts_with(b"-") { &Path::new(".").join(file) } else { file };
        let prefix = ["env", "LLVM_DISABLE_SYMBOLIZATION=1"]
            .into_iter()
            .filter(|_| self.oracle.policy.final_mode != Mode::Plain);
        // The command may have been given only the form that the output is not in.
        let (is_written_as_bitcode, policy) = (self.results.destination.is_bitcode, self.oracle.policy);
        let conversion = match (is_written_as_bitcode, policy.assembles) {
            (false, true) => Some(("llvm-as", "bc")),
            (true, false) if command.is_script() => Some(("llvm-dis", "ll")),
            _ => None,
        };
        let (mut words, mut given): (Vec<OsString>, _) = (Vec::new(), file.as_os_str().to_owned());
        if let Some(((tool, extension), converter)) = conversion.zip(self.oracle.converter.as_ref()) {
            let tool = converter.toolchain.shortest_name(tool).unwrap_or(tool.to_owned());
            let line = format!("{} \"$0\" -o \"$0.{extension}\" && exec \"$@\"", shell_words::quote(&tool));
            words.extend(["sh".into(), "-c".into(), line.into(), given.clone()]);
            given.push(format!(".{extension}"));
        }
        words.extend(prefix.map(OsString::from));
        words.extend(
            front_end::with_language(command, &self.oracle.extension, Path::new(&given)).argv(Path::new(&given)),
        );
        words
    }

    /// Writes the result for the last time, and sums up.
    fn finish(mut self, stopped: Option<StopReason>, start: Instant) -> Result<Summary, Error> {
        let best = self.results.best().clone();
        let contents = self.results.written(&best)?;
        self.results.destination.finish(&contents)?;
        let Reduction { job, journal, ref oracle, ref results, .. } = self;
        if oracle.extension == "mir" && oracle.validity.is_required && !oracle.validity.is_assured(oracle.policy) {
            journal
                .note("The result is unverified: no llc was found that accepts the input. -mtriple names its target.");
        }
        let module = (self.form == Form::Ir && stopped.is_none()).then(|| ir::parse(&best.text).ok()).flatten();
        if best.text.trim_ascii().is_empty() || module.as_ref().is_some_and(Module::is_empty) {
            journal.note("The crash needs no input: the command has it on an empty file too.");
        }
        let mut undefined_behaviour =
            module.as_ref().filter(|_| oracle.definedness.is_none()).map(ub::patterns).unwrap_or_default();
        undefined_behaviour.sort();
        undefined_behaviour.dedup();
        if !self.promises.is_empty() {
            let promises = self.promises.join(", ");
            journal.note(format!("The bug needs {promises}, which irreduce does not check. It has made no edit that could make that false, but the input has to be right about it."));
        }
        let name_pass = || guilty_pass::name(job, oracle, &best.text);
        let guilty_pass =
            (oracle.comparison.is_some() && stopped.is_none()).then(name_pass).and_then(Result::ok).flatten();
        let gather = || evidence::gather(self.confirmer(), &self.start, &best, results.tested(&best, oracle)?);
        let evidence = match job.options.gather_evidence.then(gather).transpose() {
            Err(Error::Stopped(_)) => None,
            evidence => evidence?,
        };
        Ok(Summary {
            evidence,
            as_mir: None,
            guilty_pass,
            command: self.on_output(&oracle.command),
            control: oracle.control().map(|program| self.on_output(&oracle.command.with_program(program))),
            signature: oracle.bug.to_string(),
            text: best.text.to_vec(),
            contents: contents.to_vec(),
            form: self.form,
            stopped,
            before: self.before,
            after: best.measure,
            verified: oracle.validity.is_assured(oracle.policy),
            rate: self.rate,
            undefined_behaviour,
            oracle_runs: job.runner().runs(),
            other_crashes: oracle.other_crashes.all().clone(),
            notes: journal.notes(),
            stats: self.stats.clone(),
            permissions: results.destination.files.permissions(),
            files: results.destination.files.clone(),
            output: results.destination.path.clone(),
            backup: results.destination.backup.clone(),
            elapsed: start.elapsed(),
        })
    }
}

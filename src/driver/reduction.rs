//! Searches, confirms what was found, and steps back if that fails.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, PoisonError};
use std::time::Instant;

use super::confirm::{Cause, Confirmer, Doubt};
use super::load::{Loaded, Version};
use super::output::Destination;
use super::tools::Tools;
use super::{Error, Event, Form, Job, Measure, Rate, Summary, advance, arguments, evidence, source};
use crate::ir::analysis::ub;
use crate::ir::{self, Module};
use crate::oracle::{Bar, Goal, Mode, Oracle, StopReason, crash};
use crate::search::Stats;

/// How many earlier results are kept to fall back on.
const HISTORY: usize = 24;

/// A reduction whose input is known to show the bug.
pub(super) struct Reduction<'a> {
    pub job: Job<'a>,
    pub tools: &'a Tools<'a>,
    pub oracle: Oracle<'a>,
    pub observe: &'a mut dyn FnMut(Event),
    confirmer: Confirmer<'a>,
    destination: Destination<'a>,
    pub form: Form,
    /// The input's module, until the first search takes it.
    pub parsed: Option<Module>,
    /// What the command printed for the input.
    pub first_output: String,
    /// What the search started from, and falls back on last.
    pub base: Version,
    /// Some of the results since, the best last.
    pub history: Vec<Version>,
    pub stats: Stats,
    before: Measure,
    rate: Option<Rate>,
    notes: Vec<String>,
}

impl<'a> Reduction<'a> {
    /// Writes the input as the first result.
    pub fn begin(
        job: Job<'a>,
        tools: &'a Tools<'a>,
        oracle: Oracle<'a>,
        destination: Destination<'a>,
        Loaded { version, module, .. }: Loaded,
        first_output: String,
        observe: &'a mut dyn FnMut(Event),
    ) -> Result<Reduction<'a>, Error> {
        let mut reduction = Reduction {
            job,
            tools,
            oracle,
            observe,
            confirmer: Confirmer::new(job),
            destination,
            form: if module.is_some() { Form::Ir } else { Form::Lines },
            parsed: module,
            first_output,
            before: version.measure,
            base: version,
            history: Vec::new(),
            stats: Stats::default(),
            rate: None,
            notes: Vec::new(),
        };
        let contents = reduction.written()?;
        reduction.destination.claim(&contents)?;
        let signature = reduction.oracle.bug.signature.to_string();
        (reduction.observe)(Event::Confirmed { signature: &signature, size: reduction.before });
        Ok(reduction)
    }

    pub fn note(&mut self, note: String) {
        (self.observe)(Event::Note(&note));
        self.notes.push(note);
    }

    pub fn best(&self) -> &Version {
        self.history.last().unwrap_or(&self.base)
    }

    fn encode(&self, version: &Version, as_bitcode: bool) -> Result<Arc<Vec<u8>>, Error> {
        Ok(match &version.bitcode {
            _ if !as_bitcode => Arc::clone(&version.text),
            Some(bitcode) => Arc::clone(bitcode),
            None => self.tools.assemble(&version.text)?.into(),
        })
    }

    /// The best version, as it is to be written.
    fn written(&self) -> Result<Arc<Vec<u8>>, Error> {
        self.encode(self.best(), self.destination.is_bitcode)
    }

    /// A version as it has to show the bug: as written, unless the command takes only one form.
    fn tested(&self, version: &Version) -> Result<Arc<Vec<u8>>, Error> {
        let as_written = self.destination.is_bitcode && !self.oracle.command.is_script();
        self.encode(version, as_written || self.oracle.assembler.is_some())
    }

    fn save(&mut self) -> Result<(), Error> {
        let contents = self.written()?;
        self.destination.update(&contents)
    }

    /// Makes `version` the best, and writes it.
    pub fn accept(&mut self, version: Version) -> Result<(), Error> {
        if self.history.len() == HISTORY {
            let mut keep = [false, true].into_iter().cycle();
            self.history.retain(|_| keep.next() == Some(true));
        }
        self.history.push(version);
        self.save()
    }

    /// Returns the reason if it had to end early.
    pub fn run(&mut self) -> Result<Option<StopReason>, Error> {
        loop {
            let stopped = self.shrink()?;
            if stopped.is_some() || !self.job.options.reduce_command || !self.shrink_command()? {
                return Ok(stopped);
            }
        }
    }

    /// Leaves a confirmed result as the best.
    fn shrink(&mut self) -> Result<Option<StopReason>, Error> {
        loop {
            self.search()?;
            let stopped = self.job.stop.reason();
            if stopped.is_some() && self.history.is_empty() {
                return Ok(stopped);
            }
            let goes_on = match self.doubt()? {
                Some(doubt) => self.reconsider(doubt)?,
                None => false,
            };
            if stopped.is_some() || !goes_on && !self.is_flakier_than_assumed()? {
                return Ok(self.job.stop.reason().filter(|_| stopped.is_some() || self.job.stop.is_signalled()));
            }
        }
    }

    fn doubt(&self) -> Result<Option<Doubt>, Error> {
        self.confirmer.doubt(&self.oracle, &self.tested(self.best())?)
    }

    /// Steps back to a result that holds up, and tells whether another search could get further.
    fn reconsider(&mut self, doubt: Doubt) -> Result<bool, Error> {
        let input = self.tested(&self.base)?;
        let cause = self.confirmer.blame(&mut self.oracle, doubt, &input)?;
        log::info!("the result does not hold up ({doubt:?}, {cause:?})");
        if cause == Cause::Shortcut {
            self.history.pop();
        }
        let depth = self.history.len();
        while !self.history.is_empty() && self.doubt()?.is_some() {
            self.history.pop();
        }
        self.save()?;
        Ok(match cause {
            Cause::Chance => true,
            Cause::Standard if self.history.len() == depth => false,
            // The candidates were text, and bitcode is what has to show the bug.
            _ if crash::is_bitcode(&input) && self.oracle.assembler.is_none() && doubt == Doubt::Bug => {
                self.oracle.assembler = self.tools.assembler();
                self.oracle.assembler.is_some()
            }
            _ => self.confirmer.tighten(&mut self.oracle, doubt),
        })
    }

    /// Measures a flaky bug on the result, and gives candidates more runs if they had far too few.
    fn is_flakier_than_assumed(&mut self) -> Result<bool, Error> {
        let attempts = self.oracle.rigour.attempts;
        if attempts == 1 {
            return Ok(false);
        }
        let rate = self.confirmer.rate(&self.oracle, &self.tested(self.best())?)?;
        self.rate = Some(rate);
        let is_flakier = rate.attempts() > attempts * 3 / 2;
        if is_flakier {
            self.oracle.rigour.attempts = rate.attempts();
        }
        Ok(is_flakier)
    }

    /// Makes the command shorter, and tells whether it could. The file may have to change with it.
    fn shrink_command(&mut self) -> Result<bool, Error> {
        let contents = self.tested(self.best())?;
        let mut command = arguments::reduce(self.job, &self.oracle, &contents)?;
        let mut version = self.best().clone();
        if let Some((text, shorter)) = advance::past_first_passes(self.job, &self.oracle, &command, &contents)? {
            let measure = ir::parse(&text).map_or(Measure::of_text(&text), |module| Measure::of(&module, &text));
            (version, command) = (Version { text: text.into(), bitcode: None, measure }, shorter);
        }
        if command == self.oracle.command {
            return Ok(false);
        }
        // Earlier versions need not fail under the new command, so this one has to be certain.
        let old = std::mem::replace(&mut self.oracle.command, command);
        if self.confirmer.doubt(&self.oracle, &self.tested(&version)?)?.is_some() || self.job.stop.is_signalled() {
            self.oracle.command = old;
            return Ok(false);
        }
        (self.base, self.history) = (version, Vec::new());
        self.save().map(|()| true)
    }

    /// The words that reproduce the bug on the output.
    fn command(&self) -> Vec<OsString> {
        let default = format!("reduced.{}", self.oracle.extension);
        let file = self.destination.path.as_deref().unwrap_or(Path::new(&default));
        let file =
            if file.as_os_str().as_encoded_bytes().starts_with(b"-") { &Path::new(".").join(file) } else { file };
        let prefix = ["env", "LLVM_DISABLE_SYMBOLIZATION=1"].into_iter().filter(|_| self.confirmer.mode != Mode::Plain);
        let command = source::with_language(&self.oracle.command, &self.oracle.extension, file);
        prefix.map(OsString::from).chain(command.argv(file)).collect()
    }

    /// Writes the result for the last time, and sums up.
    pub fn finish(mut self, stopped: Option<StopReason>, start: Instant) -> Result<Summary, Error> {
        let contents = self.written()?;
        self.destination.finish(&contents)?;
        match (self.confirmer.bar, self.oracle.bug.goal) {
            (Bar::Stated, Goal::Hang(_)) => {
                self.note("The input is slow rather than stuck: it ends within ten times --hang.".to_owned())
            }
            (Bar::Stated, Goal::Memory(_)) => self.note(
                "The input's memory is large but bounded: it stays below four times --runaway-memory.".to_owned(),
            ),
            _ => {}
        }
        if self.oracle.assembler.is_some() && !self.destination.is_bitcode && !self.oracle.command.is_script() {
            self.note("The result has to go through llvm-as in order to show the bug.".to_owned());
        }
        let best = self.best().clone();
        let module = (self.form == Form::Ir && stopped.is_none()).then(|| ir::parse(&best.text).ok()).flatten();
        let mut undefined_behaviour = module.as_ref().map(ub::patterns).unwrap_or_default();
        undefined_behaviour.sort();
        undefined_behaviour.dedup();
        let wants_evidence = self.job.options.gather_evidence && !self.job.stop.is_signalled();
        let gather = || evidence::gather(self.job, &self.oracle, self.confirmer.mode, self.tested(&best)?);
        let validity = &self.oracle.validity;
        Ok(Summary {
            evidence: wants_evidence.then(gather).transpose()?,
            command: self.command(),
            signature: self.oracle.bug.signature.to_string(),
            text: best.text.to_vec(),
            contents: contents.to_vec(),
            form: self.form,
            stopped,
            before: self.before,
            after: best.measure,
            verified: validity.required && (validity.verifier.is_some() || validity.rejection.is_some()),
            rate: self.rate,
            undefined_behaviour,
            oracle_runs: self.job.runner.runs(),
            other_crashes: self.oracle.strays.lock().unwrap_or_else(PoisonError::into_inner).clone(),
            notes: self.notes,
            stats: self.stats,
            permissions: self.destination.permissions,
            output: self.destination.path,
            backup: self.destination.backup,
            elapsed: start.elapsed(),
        })
    }
}

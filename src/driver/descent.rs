//! One search from the best version, in the form that suits it.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::load::{self, Version};
use super::reduction::Reduction;
use super::{Error, Event, Form, Measure, hints};
use crate::ir::{Module, Op, Part};
use crate::search::{Agenda, Candidate, Judge, Reducible, Search, Verdict};
use crate::text::Document;

/// If this many candidates fail before any works, it may be that printing alone loses the bug.
const FAILURES_BEFORE_DOUBT: usize = 10;

impl Reduction<'_> {
    pub fn search(&mut self) -> Result<(), Error> {
        while self.form == Form::Ir {
            let module = self.parsed.take().or_else(|| load::parse(self.job, self.tools, &self.best().text).ok());
            let Some(module) = module else { break };
            match self.search_ir(module)? {
                Some(best) if !has_verbatim_parts(&best.program) || self.job.options.form.is_some() => return Ok(()),
                // What the parser does not understand can still be cut as text.
                Some(_) => break,
                None if self.base.bitcode.is_some() && self.oracle.assembler.is_none() => {
                    self.note("The bug shows only in bitcode, so each candidate is assembled.".to_owned());
                    self.oracle.assembler = self.tools.assembler();
                }
                None if self.job.options.form.is_some() => return Ok(()),
                None => {
                    self.note("The input is reduced by lines, since the bug depends on how it is written.".to_owned());
                    self.form = Form::Lines;
                }
            }
        }
        let document = Document::new(&self.best().text);
        let guesses = hints::for_text(&document, &self.first_output);
        let agenda = Agenda { skipped: self.job.options.skipped_passes(), guesses, ..Agenda::default() };
        self.descend(document, &agenda, |_, text| Measure::of_text(text)).map(drop)
    }

    fn search_ir(&mut self, module: Module) -> Result<Option<Arc<Candidate<Module>>>, Error> {
        let mut agenda: Agenda<Module> = Agenda { skipped: self.job.options.skipped_passes(), ..Agenda::default() };
        agenda.guesses = hints::for_ir(&module, &self.first_output);
        // A triple has to stay somewhere.
        agenda.skipped.extend(self.oracle.command.triple().is_none().then_some("triple"));
        agenda.rules.no_new_ub = self.job.options.no_new_ub;
        self.descend(module, &agenda, Measure::of)
    }

    /// The smallest that the search finds, or `None` if `start` does not show the bug as it is printed.
    fn descend<P: Reducible>(
        &mut self,
        start: P,
        agenda: &Agenda<P>,
        measure: fn(&P, &[u8]) -> Measure,
    ) -> Result<Option<Arc<Candidate<P>>>, Error> {
        let version = |best: &Candidate<P>| Version {
            text: Arc::clone(best.text()),
            bitcode: None,
            measure: measure(&best.program, best.text()),
        };
        let (oracle, job, mut stats) = (self.oracle.clone(), self.job, std::mem::take(&mut self.stats));
        let mut is_proven = self.form == Form::Lines;
        let mut failures = 0;
        let mut outcome = Ok(true);
        let mut search = Search {
            judge: &oracle,
            agenda,
            jobs: job.options.jobs.get(),
            stopped: &|| job.stop.is_requested(),
            stats: &mut stats,
        };
        let best = search.run(Arc::new(Candidate::new(start)), &mut |step| {
            failures += 1;
            if step.improved {
                outcome = self.accept(version(step.best)).map(|()| true);
            } else if !is_proven && failures == FAILURES_BEFORE_DOUBT {
                outcome = self.try_reprint(version(step.best));
            }
            is_proven |= step.improved || failures == FAILURES_BEFORE_DOUBT;
            let size = self.best().measure;
            (self.observe)(Event::Step { pass: step.pass, improved: step.improved, size, runs: job.runner.runs() });
            if matches!(outcome, Ok(true)) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        self.stats = stats;
        let best = best?.best;
        let survives = outcome? && (is_proven || job.stop.is_requested() || self.try_reprint(version(&best))?);
        Ok(survives.then_some(best))
    }

    /// Takes the best version as we print it, which has no comments, if that still shows the bug.
    fn try_reprint(&mut self, reprint: Version) -> Result<bool, Error> {
        let stop = self.job.stop;
        if reprint.text == self.best().text && self.best().bitcode.is_none() {
            return Ok(true);
        }
        match self.oracle.judge(&reprint.text, &|| stop.is_requested())? {
            Verdict::Interesting(_) => self.accept(reprint).map(|()| true),
            verdict => Ok(verdict == Verdict::Cancelled),
        }
    }
}

fn has_verbatim_parts(module: &Module) -> bool {
    let mut found = module.unknown.iter().any(|entity| !entity.mnemonic().starts_with("uselistorder"));
    module.globals.values().for_each(|global| {
        global.walk(&mut |part| found |= matches!(part, Part::Inst(inst) if matches!(inst.op, Op::Verbatim(_))));
    });
    found
}

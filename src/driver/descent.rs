//! One search from the best result, as IR, MIR or text, which writes each improvement.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::job::Job;
use super::journal::Journal;
use super::results::Results;
use super::snapshot::Snapshot;
use super::{Error, Event, agenda, clean_ups};
use crate::crash::{Crash, hints};
use crate::ir::edit::Additions;
use crate::ir::{self, Module, Op, Part, passes};
use crate::mir::{self, Mir};
use crate::oracle::Oracle;
use crate::search::{Agenda, Candidate, Found, Judge, Reducible, Search, Stats, Verdict};
use crate::text::Document;

/// If this many candidates fail before any works, it may be that printing alone loses the bug.
const FAILURES_BEFORE_DOUBT: usize = 10;

/// How a search of IR or MIR went.
pub(super) enum Descended {
    Fully,
    /// What the parser does not understand is left, and can still be cut as text.
    ToVerbatimParts,
    /// The module does not show the bug as we print it.
    Nowhere,
}

/// Which passes a search of IR runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    All,
    /// For one round, those that take most of a program away in a few runs.
    Coarse,
    /// Those that cannot make a promise false which a program kept.
    Careful,
}

impl Scope {
    fn has(self, name: &str) -> bool {
        match self {
            Scope::All => true,
            Scope::Coarse => passes::COARSE.iter().any(|pass| pass.name == name),
            Scope::Careful => passes::CAREFUL.iter().any(|pass| pass.name == name),
        }
    }
}

pub(super) struct Descent<'d, 'a, 'j> {
    pub job: Job<'a>,
    pub journal: &'d Journal<'j>,
    pub oracle: &'d Oracle<'a>,
    pub results: &'d mut Results<'a>,
    pub stats: &'d mut Stats,
    /// What the input's run says of where to look.
    pub crash: &'d Crash,
}

impl Descent<'_, '_, '_> {
    pub fn of_ir(mut self, mut module: Module, scope: Scope) -> Result<Descended, Error> {
        let options = self.job.options;
        let mut agenda = Agenda {
            guesses: hints::for_ir(&module, self.crash),
            is_hasty: scope == Scope::Coarse,
            ..agenda::for_ir(options, &self.oracle.command, self.oracle.definedness.is_some())
        };
        agenda.skipped.extend(passes::all().map(|pass| pass.name).filter(|name| !scope.has(name)));
        if let Some(definedness) = &self.oracle.definedness {
            definedness.commit(&self.results.best().text, &|| self.job.stop.is_requested());
            module.most_steps = Some(definedness.most_steps());
        }
        if self.may_only_take_away() {
            agenda.rules.additions = Additions::Forbidden;
            agenda.skipped.extend(passes::BUILDERS.map(|pass| pass.name));
        }
        let (count, mut is_proven) = (ir::analysis::instruction_count, false);
        while let Some(best) = self.descend(module, &agenda, count, is_proven)? {
            let may_clean = !agenda.skipped.contains(passes::CLEAN_UPS.name) && options.spared.is_empty();
            let cleaned = may_clean.then(|| clean_ups::best_of(self.job, self.oracle, &best.program)).transpose()?;
            let Some(cleaned) = cleaned.flatten() else {
                return Ok(if has_verbatim_parts(&best.program) {
                    Descended::ToVerbatimParts
                } else {
                    Descended::Fully
                });
            };
            self.results.accept(Snapshot::new(cleaned.text().into_bytes().into(), Some(&cleaned)))?;
            is_proven = true;
            let Module { pointers, most_steps, .. } = best.program;
            module = Module { pointers, most_steps, ..cleaned };
        }
        Ok(Descended::Nowhere)
    }

    pub fn of_mir(mut self, mut file: mir::File) -> Result<Descended, Error> {
        let mut skipped = self.job.options.skipped_passes();
        if self.may_only_take_away() {
            skipped.extend(mir::passes::BUILDERS.map(|pass| pass.name));
        }
        // A triple has to stay somewhere. Whether a script has one shows only by trying.
        let command = &self.oracle.command;
        let is_only_triple = command.tool().is_some() && command.triple().is_none() && !command.has_option("march");
        skipped
            .extend((is_only_triple && file.ir.as_ref().is_some_and(|ir| ir.triple().is_some())).then_some("module"));
        file.ir = file.ir.take().map(|module| mir::edit::held_by(&file.functions, module));
        let agenda = Agenda { skipped, guesses: hints::for_mir(&file, self.crash), ..Agenda::default() };
        let best = self.descend(Mir::from(file), &agenda, |mir| mir::analysis::instruction_count(&mir.file), false)?;
        Ok(if best.is_some() { Descended::Fully } else { Descended::Nowhere })
    }

    fn may_only_take_away(&self) -> bool {
        let is_blind = self.oracle.is_blind_to_siblings();
        if is_blind {
            self.journal.note("The crash has no steady stack to know it by, so only edits that take away are made.");
        }
        is_blind
    }

    pub fn of_text(self) -> Result<(), Error> {
        let document = Document::new(&self.results.best().text);
        let agenda = Agenda {
            skipped: self.job.options.skipped_passes(),
            guesses: hints::for_text(&document, self.crash),
            ..Agenda::default()
        };
        // Text passes know nothing of IR, so each candidate is read back and compared.
        let start = ir::parse(&self.results.best().text).ok().filter(|_| self.job.options.no_new_ub);
        let oracle = &Oracle { ub_ceiling: start.map(Arc::new), ..self.oracle.clone() };
        Descent { oracle, ..self }.descend(document, &agenda, |_| 0, true).map(drop)
    }

    /// The smallest that the search finds, or `None` if `start` does not show the bug as it is printed.
    /// `is_proven` says that it is known to.
    fn descend<P: Reducible>(
        &mut self,
        start: P,
        agenda: &Agenda<P>,
        count_instructions: fn(&P) -> usize,
        mut is_proven: bool,
    ) -> Result<Option<Arc<Candidate<P>>>, Error> {
        let Descent { job, journal, oracle, ref mut results, ref mut stats, .. } = *self;
        let snapshot =
            |best: &Candidate<P>| Snapshot::counted(Arc::clone(best.text()), count_instructions(&best.program));
        let stopped = &|| job.stop.is_requested();
        // Takes the best as we print it, which has no comments, if that still shows the bug.
        let try_reprint = |results: &mut Results, reprint: Snapshot| match oracle.judge(&reprint.text, stopped)? {
            Verdict::Interesting(_) => results.accept(reprint).map(|()| true),
            verdict => Ok(verdict == Verdict::Cancelled),
        };
        let (mut failures, mut goes_on) = (0, Ok(true));
        let mut search = Search { judge: oracle, agenda, jobs: job.options.jobs.get(), stopped, stats };
        let Found { best, panic } = search.run(Arc::new(Candidate::new(start)), &mut |step| {
            failures += 1;
            if step.improved {
                goes_on = results.accept(snapshot(step.best)).map(|()| true);
            } else if !is_proven && failures == FAILURES_BEFORE_DOUBT {
                goes_on = try_reprint(results, snapshot(step.best));
            }
            is_proven |= step.improved || failures == FAILURES_BEFORE_DOUBT;
            let size = results.best().measure;
            journal.tell(Event::Step { pass: step.pass, improved: step.improved, size, runs: job.runner().runs() });
            if matches!(goes_on, Ok(true)) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        if let Some(message) = panic {
            journal.note(format!("{}. The result may be larger than it need be.", Error::Internal(message)));
        }
        let survives = goes_on? && (is_proven || stopped() || try_reprint(results, snapshot(&best))?);
        Ok(survives.then_some(best))
    }
}

fn has_verbatim_parts(module: &Module) -> bool {
    let mut found = module.unknown.iter().any(|entity| !entity.mnemonic().starts_with("uselistorder"));
    module.globals.values().for_each(|global| {
        global.walk(&mut |part| found |= matches!(part, Part::Inst(inst) if matches!(inst.op, Op::Verbatim(_))));
    });
    found
}

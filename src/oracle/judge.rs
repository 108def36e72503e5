//! Gives the verdict on a candidate by running the real command on it.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::{
    Allowance, Bench, Bug, Claim, Comparison, Cutoff, Definedness, Finding, Goal, OtherCrashes, Policy, Rigour,
    Validity, Witness,
};
use crate::crash::{Crash, Origin, Signature};
use crate::exec::{Cancelled, Ending, Limits, Mode, NEVER, Run};
use crate::ir::analysis::ub;
use crate::ir::interpret::Halt;
use crate::ir::{self, Module};
use crate::llvm::bitcode::{self, Converter, Failure};
use crate::llvm::{Command, Installation, output};
use crate::search::{Judge, Verdict};

/// Clones share what they learn from runs.
#[derive(Clone)]
pub struct Oracle<'a> {
    pub llvm: &'a Installation<'a>,
    pub command: Command,
    /// That of the files which the command is given, unless they are bitcode.
    pub extension: String,
    /// There is one if bitcode is read or written.
    pub converter: Option<Converter>,
    pub bug: Bug,
    pub validity: Validity,
    pub witnesses: Vec<Witness>,
    pub policy: Policy,
    pub allowance: Allowance,
    pub other_crashes: OtherCrashes,
    /// There is one if candidates have to be well-defined programs.
    pub definedness: Option<Definedness>,
    /// If there is one, a candidate has to be IR with no more undefined behaviour than this.
    pub ub_ceiling: Option<Arc<Module>>,
    /// If there is one, its report takes the place of each run of the command.
    pub comparison: Option<Comparison>,
}

impl Oracle<'_> {
    /// One run of `command`, which is the oracle's own or a variant of it.
    pub fn run(
        &self,
        command: &Command,
        contents: &[u8],
        mode: Mode,
        limits: Limits,
        cancelled: Cancelled,
    ) -> io::Result<Run> {
        let rigour = if mode == Mode::Plain { Rigour::Last } else { self.policy.rigour };
        match self.compare(command, contents, rigour, mode, limits, cancelled)? {
            Some((finding, run)) => Ok(finding.report(run)),
            None => self.llvm.runner.run(command, bitcode::subject(contents, &self.extension), mode, limits, cancelled),
        }
    }

    /// What the comparison finds, if the bug is a miscompile.
    pub fn compare(
        &self,
        command: &Command,
        contents: &[u8],
        rigour: Rigour,
        mode: Mode,
        limits: Limits,
        cancelled: Cancelled,
    ) -> io::Result<Option<(Finding, Option<Run>)>> {
        let bench = Bench { llvm: self.llvm, converter: self.converter.as_ref(), rigour, mode, limits, cancelled };
        self.comparison.as_ref().map(|comparison| comparison.of(bench, command, contents)).transpose()
    }

    /// One run on `contents` as they are, with time to spare.
    pub fn check(&self, contents: &[u8], mode: Mode, cutoff: Cutoff) -> io::Result<Run> {
        self.run(&self.command, contents, mode, self.allowance.for_check(contents.len(), cutoff), NEVER)
    }

    pub fn shows_bug(&self, run: &Run) -> bool {
        self.bug.is_shown_by(run, self.policy.grip)
    }

    /// Whether only edits that take away are safe: one that builds something new could build a sibling of the bug.
    pub fn is_blind_to_siblings(&self) -> bool {
        self.bug.signature().is_some_and(|signature| !signature.tells_siblings_apart(self.policy.grip))
    }

    /// The program with which the command has to succeed.
    pub fn control(&self) -> Option<&str> {
        self.witnesses.iter().find_map(|witness| {
            if let Claim::Control(program) = &witness.claim { Some(program.as_str()) } else { None }
        })
    }

    /// Whether every witness bears out its claim about `command` on `contents`.
    pub fn witnesses_agree(
        &self,
        command: &Command,
        contents: &[u8],
        mode: Mode,
        cancelled: Cancelled,
    ) -> io::Result<bool> {
        for Witness { claim, limits } in &self.witnesses {
            if !claim.is_borne_out_by(&self.run(
                &claim.command(command),
                contents,
                mode.min(Mode::Quick),
                *limits,
                cancelled,
            )?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The verdict on `contents` as they are, with `command` in place of the oracle's own.
    pub fn judge_with(
        &self,
        command: &Command,
        contents: &[u8],
        mode: Mode,
        cancelled: Cancelled,
    ) -> io::Result<Verdict> {
        let run = match self.run_until_sure(command, contents, mode, cancelled)? {
            Ok(run) => run,
            Err(verdict) => return Ok(verdict),
        };
        let verdict = if !self.validity.accepts(self.llvm, self.policy, contents, Some(&run), cancelled)? {
            Verdict::Invalid
        } else if self.witnesses_agree(command, contents, mode, cancelled)? {
            Verdict::Interesting(run.cpu)
        } else {
            Verdict::Boring
        };
        Ok(if cancelled() || self.llvm.runner.is_stopped() { Verdict::Cancelled } else { verdict })
    }

    /// A run that shows the bug, after as many as the policy asks for. Else the verdict.
    fn run_until_sure(
        &self,
        command: &Command,
        contents: &[u8],
        mut mode: Mode,
        cancelled: Cancelled,
    ) -> io::Result<Result<Run, Verdict>> {
        let Policy { cutoff, mut repeats, mut attempts, .. } = self.policy;
        loop {
            let limits =
                self.allowance.for_search(contents.len(), cutoff, mode == Mode::Plain && self.policy.mode != mode);
            let run = self.run(command, contents, mode, limits, cancelled)?;
            let shows = self.shows_bug(&run);
            match run.ending {
                Ending::Cancelled => return Ok(Err(Verdict::Cancelled)),
                Ending::Limit(_) if !shows => return Ok(Err(Verdict::Undecided)),
                _ if self.validity.is_refuted_by(&run) => return Ok(Err(Verdict::Invalid)),
                _ if !shows && attempts > 1 => attempts -= 1,
                _ if !shows => {
                    if *command == self.command {
                        self.note_other_crash(contents, &run);
                    }
                    return Ok(Err(Verdict::Boring));
                }
                _ if repeats > 1 => repeats -= 1,
                // What `--reject` names may be a frame that only the symbolizer shows.
                _ if mode != Mode::Plain && self.bug.matcher.rejects_something() && output::has_stack_trace(&run) => {
                    mode = Mode::Plain
                }
                _ => return Ok(Ok(run)),
            }
        }
    }

    fn note_other_crash(&self, contents: &[u8], run: &Run) {
        if self.bug.goal != Goal::Success && output::has_crashed(run) && self.validity.is_proven_by(run) {
            let signature = Signature::of(&Crash::read(run), Origin::of(contents, &self.extension)).to_string();
            if signature != self.bug.to_string() {
                self.other_crashes.add(signature, contents);
            }
        }
    }
}

impl Judge for Oracle<'_> {
    fn judge(&self, candidate: &[u8], cancelled: &(dyn Fn() -> bool + Sync)) -> io::Result<Verdict> {
        let mode = self.policy.mode;
        let adds_ub = |ceiling: &Arc<Module>| ir::parse(candidate).map_or(true, |module| ub::grows(ceiling, &module));
        if self.ub_ceiling.as_ref().is_some_and(adds_ub) {
            return Ok(Verdict::Boring);
        }
        if let Some(Err(halt)) = self.definedness.as_ref().map(|definedness| definedness.admit(candidate, cancelled)) {
            return Ok(if halt == Halt::Cancelled { Verdict::Cancelled } else { Verdict::Boring });
        }
        let Some(converter) = self.converter.as_ref().filter(|_| self.policy.assembles) else {
            return self.judge_with(&self.command, candidate, mode, cancelled);
        };
        match converter.assemble(self.llvm, candidate, mode, cancelled) {
            Ok(bitcode) => self.judge_with(&self.command, &bitcode, mode, cancelled),
            Err(Failure::Io(error)) => Err(error),
            Err(Failure::Cancelled) => Ok(Verdict::Cancelled),
            Err(Failure::Refused(_) | Failure::NoTools) => Ok(Verdict::Invalid),
        }
    }

    fn commit(&self, candidate: &[u8], cpu: Duration) {
        self.definedness
            .iter()
            .for_each(|definedness| definedness.commit(candidate, &|| self.llvm.runner.is_stopped()));
        self.allowance.commit(cpu);
    }

    fn capacity(&self) -> usize {
        self.llvm.runner.capacity()
    }

    fn loosen(&self) -> bool {
        self.allowance.loosen()
    }
}

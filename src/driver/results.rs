//! The best result so far, which is always on disk, and earlier ones to step back to.

use std::sync::Arc;

use super::Error;
use super::job::Job;
use super::output::Destination;
use super::snapshot::Snapshot;
use crate::exec::NEVER;
use crate::llvm::bitcode::{Converter, Failure};
use crate::oracle::Oracle;

/// How many earlier results are kept.
const HISTORY: usize = 24;

pub(super) struct Results<'a> {
    job: Job<'a>,
    converter: Option<Converter>,
    pub destination: Destination<'a>,
    /// What the search started from, and falls back on last.
    base: Snapshot,
    /// Some of the results since, the best last.
    history: Vec<Snapshot>,
}

impl<'a> Results<'a> {
    /// Writes `base` as the first result.
    pub fn new(
        job: Job<'a>,
        converter: Option<Converter>,
        destination: Destination<'a>,
        base: Snapshot,
    ) -> Result<Results<'a>, Error> {
        let mut results = Results { job, converter, destination, base, history: Vec::new() };
        let contents = results.written(&results.base)?;
        results.destination.claim(&contents)?;
        Ok(results)
    }

    pub fn base(&self) -> &Snapshot {
        &self.base
    }

    /// The file that is known to show the bug, in the form in which it did.
    pub fn input(&self) -> Arc<Vec<u8>> {
        Arc::clone(self.base.bitcode.get().filter(|_| self.base.is_from_bitcode).unwrap_or(&self.base.text))
    }

    pub fn best(&self) -> &Snapshot {
        self.history.last().unwrap_or(&self.base)
    }

    pub fn has_improved(&self) -> bool {
        !self.history.is_empty()
    }

    fn encode(&self, snapshot: &Snapshot, as_bitcode: bool) -> Result<Arc<Vec<u8>>, Error> {
        match snapshot.bitcode.get() {
            _ if !as_bitcode => Ok(Arc::clone(&snapshot.text)),
            Some(bitcode) => Ok(Arc::clone(bitcode)),
            None => {
                let converter = self.converter.as_ref().ok_or(Failure::NoTools)?;
                let assembled = converter.assemble(self.job.llvm, &snapshot.text, self.job.fastest_mode(), NEVER);
                let bitcode = self.job.unless_stopped(assembled)??;
                Ok(Arc::clone(snapshot.bitcode.get_or_init(|| bitcode.into())))
            }
        }
    }

    /// `snapshot` as it is written.
    pub fn written(&self, snapshot: &Snapshot) -> Result<Arc<Vec<u8>>, Error> {
        self.encode(snapshot, self.destination.is_bitcode)
    }

    /// `snapshot` as it has to show the bug: as written, unless the command takes only one form.
    pub fn tested(&self, snapshot: &Snapshot, oracle: &Oracle) -> Result<Arc<Vec<u8>>, Error> {
        self.encode(snapshot, oracle.policy.assembles || self.destination.is_bitcode && !oracle.command.is_script())
    }

    fn write(&mut self, snapshot: &Snapshot) -> Result<(), Error> {
        let contents = self.written(snapshot)?;
        self.destination.update(&contents)
    }

    /// Writes `snapshot`, and makes it the best.
    pub fn accept(&mut self, snapshot: Snapshot) -> Result<(), Error> {
        self.write(&snapshot)?;
        if self.history.len() == HISTORY {
            // The one to forget is the one whose neighbours are most alike, so that no step back is a long one.
            let bytes = |at: usize| self.history[at].measure.bytes.max(1) as f64;
            let span = |at: &usize| bytes(at - 1) / bytes(at + 1);
            let closest = (1..HISTORY - 1).min_by(|one, other| span(one).total_cmp(&span(other)));
            self.history.remove(closest.unwrap_or(0));
        }
        self.history.push(snapshot);
        Ok(())
    }

    /// Writes `snapshot`, and forgets all that came before it.
    pub fn start_over(&mut self, snapshot: Snapshot) -> Result<(), Error> {
        self.write(&snapshot)?;
        (self.base, self.history) = (snapshot, Vec::new());
        Ok(())
    }

    /// Drops the best, and writes the one before it.
    pub fn step_back(&mut self) -> Result<(), Error> {
        self.history.pop();
        self.write(&self.best().clone())
    }
}

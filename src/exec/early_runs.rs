//! Runs that were made before anyone asked for them. Each stands in for one later run.

use std::hash::{Hash, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::Xxh3;

use super::{Ending, Limits, Mode, Program, Run, Subject};

#[derive(Default)]
pub(super) struct EarlyRuns(Mutex<FxHashMap<u128, Run>>);

fn key(program: &dyn Program, subject: Subject, mode: Mode) -> u128 {
    let mut hasher = Xxh3::new();
    (program.words(), subject.extension, mode).hash(&mut hasher);
    hasher.write(subject.contents);
    hasher.digest128()
}

impl EarlyRuns {
    fn runs(&self) -> MutexGuard<'_, FxHashMap<u128, Run>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn keep(&self, program: &dyn Program, subject: Subject, mode: Mode, run: &Run) {
        if !matches!(run.ending, Ending::Limit(_) | Ending::Cancelled) {
            let key = key(program, subject, mode);
            self.runs().insert(key, run.clone());
        }
    }

    /// The run, unless `limits` might have cut it short.
    pub fn take(&self, program: &dyn Program, subject: Subject, mode: Mode, limits: Limits) -> Option<Run> {
        if self.runs().is_empty() {
            return None;
        }
        let key = key(program, subject, mode);
        let run = self.runs().remove(&key)?;
        let is_in_time = limits.cpu.is_none_or(|limit| run.cpu <= limit);
        (is_in_time && limits.memory.is_none_or(|limit| run.peak_memory <= limit)).then_some(run)
    }
}

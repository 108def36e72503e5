//! Lets through only the candidates that the interpreter runs to their end, with no undefined behaviour.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::exec::Cancelled;
use crate::ir::interpret::{self, Execution, Exit, Halt};
use crate::ir::parse;

/// A candidate may take twice the steps of the best so far, and this many more.
const SPARE_STEPS: u64 = 20_000;
/// `timeout` ends with this status, so a script could not tell a program that does from one that hangs.
const TIMED_OUT: Exit = Exit::Status(124);

/// Clones share what they learn.
#[derive(Clone)]
pub struct Definedness {
    input: Arc<Execution>,
    memory: Arc<Mutex<Memory>>,
}

struct Memory {
    steps_of_best: u64,
    /// The runs since the best was found, by the hash of their text.
    runs: FxHashMap<u64, Arc<Execution>>,
}

impl Definedness {
    /// `input` is the run of `text`.
    pub fn new(text: &[u8], input: Execution) -> Definedness {
        let input = Arc::new(input);
        let memory =
            Memory { steps_of_best: input.steps, runs: [(xxh3_64(text), Arc::clone(&input))].into_iter().collect() };
        Definedness { input, memory: Arc::new(Mutex::new(memory)) }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The run of a candidate, which may not take much longer than the best so far.
    pub fn admit(&self, text: &[u8], cancelled: Cancelled) -> Result<Arc<Execution>, Halt> {
        self.run_within(text, self.most_steps(), cancelled)
    }

    pub fn most_steps(&self) -> u64 {
        2 * self.memory().steps_of_best + SPARE_STEPS
    }

    /// The run of any program.
    pub fn run(&self, text: &[u8], cancelled: Cancelled) -> Result<Arc<Execution>, Halt> {
        self.run_within(text, interpret::MOST_STEPS, cancelled)
    }

    fn run_within(&self, text: &[u8], most_steps: u64, cancelled: Cancelled) -> Result<Arc<Execution>, Halt> {
        let hash = xxh3_64(text);
        if let Some(known) = self.memory().runs.get(&hash) {
            return Ok(Arc::clone(known));
        }
        let execution = Arc::new(interpret_text(text, most_steps, cancelled)?);
        let exit = execution.behaviour.exit;
        if exit != self.input.behaviour.exit && [Exit::Abort, TIMED_OUT].contains(&exit) {
            return Err(Halt::Exit(exit));
        }
        self.memory().runs.insert(hash, Arc::clone(&execution));
        Ok(execution)
    }

    /// Hears that `text` is the best so far.
    pub fn commit(&self, text: &[u8], cancelled: Cancelled) {
        let steps = self.run(text, cancelled).map_or(self.input.steps, |execution| execution.steps);
        let (mut memory, hash) = (self.memory(), xxh3_64(text));
        memory.steps_of_best = steps;
        memory.runs.retain(|other, _| *other == hash);
    }
}

pub(super) fn interpret_text(text: &[u8], most_steps: u64, cancelled: Cancelled) -> Result<Execution, Halt> {
    let module = parse(text).map_err(|error| Halt::Unsupported(error.to_string().into()))?;
    interpret::run(&module, most_steps, cancelled).map_err(|fault| fault.halt)
}

//! How much time and memory a run gets: what the user gave, or else a multiple of what earlier runs took.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Cutoff, Goal};
use crate::exec::{Limits, Run, machine_memory};

/// A candidate may take this many times as long as the slowest of the recent ones.
const TIME_FACTOR: u32 = 3;
const LEAST_TIME: Duration = Duration::from_millis(50);
/// The same for a run that has to end, where to cut it off would be to misjudge it.
const SHORT_TIME: Duration = Duration::from_millis(250);
/// A run that sleeps or waits for a core has this long at least.
const LEAST_WAIT: Duration = Duration::from_millis(2500);
/// What [`Allowance::loosen`] multiplies the limit by.
const LOOSE_FACTOR: u32 = 4;
/// To symbolize a build with debug info takes many seconds, whatever the size of the candidate.
const SYMBOLIZER_TIME: Duration = Duration::from_secs(120);
const OTHER_VERSION_TIME: Duration = Duration::from_secs(10);

/// The default limit leaves a candidate this many times the memory of the input, and at least the floor.
const MEMORY_FACTOR: u64 = 4;
const MEMORY_FLOOR: u64 = 2 << 30;

/// How far past the user's figure a hang or runaway memory has to go in order to be believed.
const HANG_MARGIN: u32 = 10;
const MEMORY_MARGIN: u64 = 4;

/// Clones share the times of the recent runs.
#[derive(Clone)]
pub struct Allowance {
    goal: Goal,
    /// A time limit here is the user's. Without one, the limit follows the recent runs.
    limits: Limits,
    first_cpu: Duration,
    input_len: usize,
    /// The time of a run with nothing to do.
    pub idle: Duration,
    recent: Arc<Mutex<Recent>>,
}

struct Recent {
    times: [Duration; 3],
    loose: bool,
}

impl Allowance {
    /// The limits of a run with no earlier one to go by. `given` are the user's.
    pub fn for_first_run(goal: Goal, given: Limits) -> Limits {
        let limits = Limits { memory: given.memory.or(machine_memory()), ..given };
        match goal {
            Goal::Hang(time) => Limits { wall: Some(time), asks_where: true, ..limits },
            Goal::Memory(bytes) => Limits { memory: Some(bytes), asks_where: true, ..limits },
            Goal::Failure | Goal::Success | Goal::Miscompile => limits,
        }
    }

    /// The limits of a candidate that runs beside the first run, and ends with that at the latest.
    pub fn for_head_start(given: Limits) -> Limits {
        Limits { memory: given.memory.or(Some(MEMORY_FLOOR)), ..given }
    }

    /// `first` is the run of an input of `input_len` bytes.
    pub fn new(goal: Goal, given: Limits, first: &Run, input_len: usize) -> Allowance {
        let wanted = (first.peak_memory * MEMORY_FACTOR).max(MEMORY_FLOOR).min(machine_memory().unwrap_or(u64::MAX));
        let limits = Limits { memory: given.memory.or(Some(wanted)), ..given };
        let recent = Arc::new(Mutex::new(Recent { times: [first.cpu; 3], loose: false }));
        Allowance { goal, limits, first_cpu: first.cpu, input_len, idle: Duration::ZERO, recent }
    }

    fn recent(&self) -> MutexGuard<'_, Recent> {
        self.recent.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The limits of a candidate of `len` bytes. `symbolizes` says that the recent runs did not, and this one will.
    pub fn for_search(&self, len: usize, cutoff: Cutoff, symbolizes: bool) -> Limits {
        let recent = self.recent();
        let cpu = (recent.times.into_iter().max().unwrap_or_default() * TIME_FACTOR).max(LEAST_TIME);
        let cpu = if recent.loose { cpu.max(SHORT_TIME / 2) * LOOSE_FACTOR } else { cpu }
            + SYMBOLIZER_TIME * u32::from(symbolizes);
        // CPU time is fair on a busy machine. The clock is for a run that sleeps.
        let adaptive = Limits { cpu: Some(cpu), wall: Some(LEAST_WAIT.max(cpu * 10)), ..self.limits };
        self.with_cutoff(if self.limits.wall.is_some() { self.limits } else { adaptive }, len, cutoff)
    }

    /// The limits of a run that is expected to show the bug.
    pub fn for_check(&self, len: usize, cutoff: Cutoff) -> Limits {
        let wall = self.limits.wall.unwrap_or(SYMBOLIZER_TIME + self.first_cpu * 10);
        self.with_cutoff(Limits { wall: Some(wall), ..self.limits }, len, cutoff)
    }

    /// The limits of another version of the tool on the input. It may go on where this one crashed, or hang.
    pub fn for_other_version(&self) -> Limits {
        let wall = self.limits.wall.unwrap_or(OTHER_VERSION_TIME + self.first_cpu * 20);
        self.with_cutoff(Limits { wall: Some(wall), ..self.limits }, self.input_len, Cutoff::Stated)
    }

    /// The limits of any run of another command, which is not to be the bug, and took as long as `first` on the input.
    pub fn beside(&self, first: &Run) -> Limits {
        let cpu = (first.cpu * TIME_FACTOR).max(SHORT_TIME * LOOSE_FACTOR);
        if self.limits.wall.is_some() {
            self.limits
        } else {
            Limits { cpu: Some(cpu), wall: Some(cpu * 10), ..self.limits }
        }
    }

    fn with_cutoff(&self, limits: Limits, len: usize, cutoff: Cutoff) -> Limits {
        match (self.goal, cutoff) {
            (Goal::Hang(time), _) => {
                let share = time.mul_f64((len as f64 / self.input_len.max(1) as f64).min(1.0));
                let wall = match cutoff {
                    Cutoff::Scaled => time.min(share + SHORT_TIME.max(self.idle * 5)),
                    Cutoff::Stated => time,
                    Cutoff::Far => time * HANG_MARGIN,
                };
                Limits { cpu: None, wall: Some(wall), ..limits }
            }
            (Goal::Memory(bytes), Cutoff::Far) => {
                let far = bytes.saturating_mul(MEMORY_MARGIN).min(machine_memory().unwrap_or(u64::MAX)).max(bytes);
                Limits { memory: Some(far), ..limits }
            }
            (Goal::Memory(bytes), _) => Limits { memory: Some(bytes), ..limits },
            (Goal::Failure | Goal::Success | Goal::Miscompile, _) => limits,
        }
    }

    /// Hears that the search has moved on to a candidate which took `cpu`.
    pub fn commit(&self, cpu: Duration) {
        let times = &mut self.recent().times;
        times.rotate_left(1);
        times[0] = cpu;
    }

    /// Relaxes the time limit, and tells whether there was anything to relax.
    pub fn loosen(&self) -> bool {
        self.limits.wall.is_none() && !std::mem::replace(&mut self.recent().loose, true)
    }
}

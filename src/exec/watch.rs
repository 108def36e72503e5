//! Gathers the output of a running program, and holds it to its limits.

use std::io;
use std::os::fd::BorrowedFd;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process_group};

use super::pipes::{Pipes, Streams};
use super::tree::{self, Usage};
use super::{Cancelled, Ending, Limit, Limits, Naps, Run};

/// How soon a cancelled run is killed. Output is read only this often: LLVM writes it a few bytes at a time.
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 1_000_000 };
const SAMPLE_INTERVAL: Duration = Duration::from_millis(20);
/// A longer gap between two ticks means that we were suspended, which is not the run's fault.
const LONGEST_TICK: Duration = Duration::from_millis(500);
const LAST_WORDS: Duration = Duration::from_millis(300);

pub(super) struct Watch<'a> {
    pid: Pid,
    pipes: &'a Pipes,
    printed: Streams<Vec<u8>>,
    elapsed: Duration,
    peak: Usage,
    naps: Naps,
}

impl<'a> Watch<'a> {
    pub fn new(pid: Pid, pipes: &'a Pipes, printed: Streams<Vec<u8>>) -> Watch<'a> {
        Watch { pid, pipes, printed, elapsed: Duration::ZERO, peak: Usage::default(), naps: Naps::default() }
    }

    /// Waits until the process `has_exited`, which may take a tick to tell, or has to be killed for the returned reason.
    pub fn until(
        &mut self,
        has_exited: &dyn Fn() -> io::Result<bool>,
        limits: Limits,
        cancelled: Cancelled,
    ) -> io::Result<Option<Ending>> {
        let cut_short = self.within(has_exited, limits, cancelled)?;
        if limits.asks_where && matches!(cut_short, Some(Ending::Limit(_))) {
            let _ = kill_process_group(self.pid, Signal::ABORT);
            self.within(has_exited, Limits { wall: Some(self.elapsed + LAST_WORDS), ..Limits::default() }, cancelled)?;
        }
        Ok(cut_short)
    }

    fn within(
        &mut self,
        has_exited: &dyn Fn() -> io::Result<bool>,
        limits: Limits,
        cancelled: Cancelled,
    ) -> io::Result<Option<Ending>> {
        let (mut last_tick, mut next_sample) = (Instant::now(), SAMPLE_INTERVAL);
        loop {
            let exited = has_exited()?;
            self.pipes.drain(&mut self.printed)?;
            self.elapsed += std::mem::replace(&mut last_tick, Instant::now()).elapsed().min(LONGEST_TICK);
            if exited {
                return Ok(None);
            }
            if cancelled() {
                return Ok(Some(Ending::Cancelled));
            }
            if self.elapsed >= next_sample {
                next_sample = self.elapsed + SAMPLE_INTERVAL;
                self.peak = self.peak.max(tree::usage(self.pid));
                self.naps.looks += 1.0;
                self.naps.asleep += f64::from(!self.peak.is_awake);
            }
            let Usage { cpu, memory, .. } = self.peak;
            if limits.memory.is_some_and(|limit| memory > limit) {
                return Ok(Some(Ending::Limit(Limit::Memory)));
            }
            if limits.wall.is_some_and(|limit| self.elapsed > limit) || limits.cpu.is_some_and(|limit| cpu > limit) {
                return Ok(Some(Ending::Limit(Limit::Time)));
            }
        }
    }

    pub fn finish(self, ending: Ending) -> Run {
        let peak = self.peak;
        // What came after the last sample is taken to be all work.
        let cpu = (peak.cpu + SAMPLE_INTERVAL).clamp(self.elapsed / 4, self.elapsed);
        let [stdout, stderr] = self.printed.map(String::from_utf8_lossy_owned);
        Run { ending, stdout, stderr, cpu, peak_memory: peak.memory, naps: self.naps, product: None }
    }
}

fn await_event(file: BorrowedFd, events: PollFlags) -> io::Result<bool> {
    match poll(&mut [PollFd::from_borrowed_fd(file, events)], Some(&TICK)) {
        Err(rustix::io::Errno::INTR) => Ok(false),
        ready => Ok(ready? > 0),
    }
}

/// Waits up to a tick for something to read.
#[cfg(fork_server)]
pub(super) fn is_readable(file: BorrowedFd) -> io::Result<bool> {
    await_event(file, PollFlags::IN)
}

/// Waits up to a tick for the last writer to close `pipe`.
pub(super) fn await_hang_up(pipe: BorrowedFd) -> io::Result<()> {
    if await_event(pipe, PollFlags::empty())? {
        // Files close a moment before their process is seen to have exited.
        std::thread::sleep(Duration::from_micros(100));
    }
    Ok(())
}

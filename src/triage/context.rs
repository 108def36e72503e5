//! What every step of a triage has at hand, and what it tells the caller.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::folder::Folder;
use crate::driver::{Error, Measure, Options};
use crate::exec::Stop;
use crate::llvm::Installation;

/// News from a triage.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// So many of the inputs have been run, or were known.
    Scanned { done: usize, total: usize, crashes: usize },
    /// An input is being reduced, and has come down to `size`. So many groups wait after its own.
    Reducing { input: &'a Path, size: Measure, waiting: usize },
    /// A report has been written.
    Reported { title: &'a str, size: Measure },
}

pub(super) struct Context<'a> {
    pub options: &'a Options,
    pub stop: &'a Stop,
    /// All runs go through it or its branches, and so share its fork servers.
    pub llvm: &'a Installation<'a>,
    pub folder: Mutex<Folder>,
    pub observe: Mutex<Observer<'a>>,
}

type Observer<'a> = &'a mut (dyn FnMut(Event) + Send);

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Context<'_> {
    pub fn folder(&self) -> MutexGuard<'_, Folder> {
        lock(&self.folder)
    }

    pub fn tell(&self, event: Event) {
        lock(&self.observe)(event);
    }

    pub fn check_stop(&self) -> Result<(), Error> {
        self.stop.reason().map_or(Ok(()), |reason| Err(Error::Stopped(reason)))
    }

    /// Does `work` for each item and its position, in order and with every job, until it fails or it is time to stop.
    pub fn for_each<T: Sync>(
        &self,
        items: &[T],
        work: impl Fn(usize, &T) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let next = AtomicUsize::new(0);
        let lane = || {
            let positions = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let mut own = positions.map_while(|at| Some((at, items.get(at)?)));
            own.try_for_each(|(at, item)| self.check_stop().and_then(|()| work(at, item)))
                .inspect_err(|_| next.store(items.len(), Ordering::Relaxed))
        };
        // A pool's thread would take up a second reduction while it waits within the first.
        std::thread::scope(|scope| {
            let lanes: Vec<_> = (0..self.options.jobs.get().min(items.len())).map(|_| scope.spawn(lane)).collect();
            lanes.into_iter().try_for_each(|lane| lane.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }
}

//! Tells the caller how a reduction is going, and keeps the notes for the summary.

use std::cell::RefCell;
use std::time::Duration;

use super::Measure;

/// News from a reduction.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// The input's first run has taken this long, and goes on. It may never end.
    StillRunning(Duration),
    /// The input shows the bug.
    Confirmed { signature: &'a str, size: Measure },
    /// A sentence on something that irreduce found or chose.
    Note(&'a str),
    /// A candidate was judged. `size` is that of the best so far.
    Step { pass: &'static str, improved: bool, size: Measure, runs: usize },
}

pub(super) struct Journal<'a> {
    observe: RefCell<&'a mut dyn FnMut(Event)>,
    notes: RefCell<Vec<String>>,
}

impl<'a> Journal<'a> {
    pub fn new(observe: &'a mut dyn FnMut(Event)) -> Journal<'a> {
        Journal { observe: observe.into(), notes: RefCell::default() }
    }

    pub fn tell(&self, event: Event) {
        self.observe.borrow_mut()(event);
    }

    /// Tells `note`, unless it has been told.
    pub fn note(&self, note: impl Into<String>) {
        let note = note.into();
        if !self.notes.borrow().contains(&note) {
            self.tell(Event::Note(&note));
            self.notes.borrow_mut().push(note);
        }
    }

    pub fn notes(&self) -> Vec<String> {
        self.notes.borrow().clone()
    }
}

//! A program that is up for judgement, with its text and size worked out only when they are needed.

use std::sync::{Arc, OnceLock};

use super::Reducible;

const LARGE: usize = 20_000;

/// A program with its text and size, each worked out when it is first needed. For a large input that may be never.
pub struct Candidate<P: Reducible> {
    pub program: P,
    pub(super) cost: usize,
    printed: OnceLock<(Arc<Vec<u8>>, u128)>,
    bytes: OnceLock<usize>,
    size: OnceLock<P::Size>,
}

impl<P: Reducible> Candidate<P> {
    pub fn new(program: P) -> Candidate<P> {
        Candidate {
            cost: program.cost(),
            program,
            printed: OnceLock::new(),
            bytes: OnceLock::new(),
            size: OnceLock::new(),
        }
    }

    /// Lets go of a candidate. To free a large one takes as long as a run, so that is done on the side.
    pub(super) fn retire(self: Arc<Self>) {
        if let Some(large) = Arc::into_inner(self).filter(|last| last.cost > LARGE) {
            drop(std::thread::Builder::new().spawn(move || drop(large)));
        }
    }

    fn printed(&self) -> &(Arc<Vec<u8>>, u128) {
        self.printed.get_or_init(|| {
            let text = self.program.print();
            let hash = xxhash_rust::xxh3::xxh3_128(&text);
            (Arc::new(text), hash)
        })
    }

    pub fn text(&self) -> &Arc<Vec<u8>> {
        &self.printed().0
    }

    /// Stands for the text in the cache.
    pub(super) fn hash(&self) -> u128 {
        self.printed().1
    }

    /// Text that is printed only to be measured is not kept.
    fn passing_text(&self) -> Arc<Vec<u8>> {
        self.printed.get().map_or_else(|| self.program.print().into(), |(text, _)| Arc::clone(text))
    }

    fn size(&self) -> &P::Size {
        self.size.get_or_init(|| self.program.size(&self.passing_text()))
    }

    pub(super) fn bytes(&self) -> usize {
        *self.bytes.get_or_init(|| self.passing_text().len())
    }

    pub fn is_smaller_than(&self, other: &Candidate<P>) -> bool {
        let by_size = || {
            // This one is about to be run, so the text that measures it is worth keeping.
            self.printed();
            self.size().cmp(other.size())
        };
        self.cost.cmp(&other.cost).then_with(by_size).is_lt()
    }
}

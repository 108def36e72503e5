//! Lets the search reduce a text.

use super::{Cut, Document, FINE_STAGES, STAGES};
use crate::search::{Reducible, Stage};

impl Reducible for Document {
    type Edit = Cut;
    type Size = ();
    type Rules = ();
    const STAGES: &'static [Stage<Document, Cut>] = STAGES;
    const FINE_STAGES: &'static [Stage<Document, Cut>] = FINE_STAGES;

    fn apply<'e>(&self, edits: impl Iterator<Item = &'e Cut>, (): &()) -> Option<Document> {
        Some(self.without(edits))
    }

    fn print(&self) -> Vec<u8> {
        self.bytes()
    }

    fn cost(&self) -> usize {
        // A numbered value counts for more than its bytes, so that to name it is a gain.
        let numbered = self.positions().filter(|&at| matches!(self.raw(at), [b'%', b'0'..=b'9', ..]));
        self.len() + 3 * numbered.count()
    }

    fn size(&self, _: &[u8]) {}

    fn weight(&self, cut: &Cut) -> usize {
        cut.weight()
    }
}

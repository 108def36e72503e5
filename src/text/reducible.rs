//! Lets the search reduce a text.

use super::{Cut, Document, STAGES};
use crate::search::{Reducible, Stage};

impl Reducible for Document {
    type Edit = Cut;
    type Size = ();
    type Rules = ();
    const STAGES: &'static [Stage<Document, Cut>] = STAGES;

    fn apply<'e>(&self, edits: impl Iterator<Item = &'e Cut>, (): &()) -> Option<Document> {
        Some(self.without(edits))
    }

    fn print(&self) -> Vec<u8> {
        self.bytes()
    }

    fn cost(&self) -> usize {
        self.len()
    }

    fn size(&self, _: &[u8]) {}

    fn weight(&self, cut: &Cut) -> usize {
        cut.weight()
    }
}

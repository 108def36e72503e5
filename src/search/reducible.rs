//! What a format has to provide in order to be reduced.

use std::hash::Hash;

use super::Stage;

/// Something that passes propose edits for.
pub trait Reducible: Send + Sync + Sized + 'static {
    /// It has to mean the same after other edits.
    type Edit: Hash + Send + Sync + 'static;
    /// Decides between two of equal cost.
    type Size: Ord + Send + Sync;
    /// What one search may not do, however much smaller it would make the program.
    type Rules: Default + Sync;
    const STAGES: &'static [Stage<Self, Self::Edit>];
    /// These come after the others. They tidy what is left, so they wait while the others still take much away.
    const FINE_STAGES: &'static [Stage<Self, Self::Edit>] = &[];

    /// `None` if the edits cannot be made, or their result breaks the rules.
    fn apply<'e>(&self, edits: impl Iterator<Item = &'e Self::Edit>, rules: &Self::Rules) -> Option<Self>;

    /// Whether the rules let `edit` be tried at all.
    fn allows(&self, _edit: &Self::Edit, _rules: &Self::Rules) -> bool {
        true
    }

    /// What the judge is given.
    fn print(&self) -> Vec<u8>;

    /// Lower is better.
    fn cost(&self) -> usize;

    /// `text` is this, printed.
    fn size(&self, text: &[u8]) -> Self::Size;

    /// How likely it is that the bug is in what `edit` removes.
    fn weight(&self, _edit: &Self::Edit) -> usize {
        1
    }
}

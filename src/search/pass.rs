//! How a format offers its edits to the search: passes, grouped in stages.

/// One kind of reduction, of a `P` by edits of type `E`.
#[derive(Debug)]
pub struct Pass<P, E> {
    pub name: &'static str,
    pub summary: &'static str,
    /// Lists edits, the most promising first. The list depends on the program's text alone, never on its ids.
    /// An edit need not make the program smaller: one that does not is dropped without a run.
    pub propose: fn(&P) -> Vec<E>,
}

/// How the edits of a stage are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Batching {
    /// Most should work: all at once, and split on failure.
    Together,
    /// The same, after the guesses that the crash suggests.
    Guided,
    /// Most will fail, or they exclude each other: one at a time.
    Alone,
}

/// Passes whose edits are tried as one list.
#[derive(Debug)]
pub struct Stage<P: 'static, E: 'static> {
    pub batching: Batching,
    pub passes: &'static [Pass<P, E>],
}

//! Machine IR and all that knows it, in the same parts as [`ir`](crate::ir): [`syntax`](self::File) reads and prints,
//! [`analysis`] answers questions, [`edit`] changes and repairs, and [`passes`] propose edits to the search.
//!
//! Nothing here knows a target. What one allows is learnt from the input, as its [`Lore`](analysis::Lore).

pub mod analysis;
pub mod edit;
pub mod passes;
mod reducible;
mod syntax;
#[cfg(test)]
mod tests;

pub use analysis::Mir;
pub use syntax::*;

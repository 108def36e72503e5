//! LLVM IR and all that knows it. Each part knows only those before it: [`syntax`](self::Module) reads and prints,
//! [`analysis`] answers questions, [`edit`] changes and repairs, [`interpret`] runs, and [`passes`] propose edits to the
//! search.

pub mod analysis;
pub mod edit;
pub mod interpret;
pub mod passes;
mod reducible;
mod syntax;

pub use reducible::{GlobalClass, Rules};
pub use syntax::*;

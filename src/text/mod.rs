//! Text that is not IR we can parse: MIR, source code, future syntax. It is cut by its layout and its brackets.

mod document;
pub mod identifiers;
mod mir;
mod names;
mod outline;
mod passes;
mod reducible;
mod syntax;
mod tokens;
mod wording;

pub use document::{Cut, Document};
pub use passes::{STAGES, passes};

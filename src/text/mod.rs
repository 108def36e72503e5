//! Text that is not IR we can parse: MIR, source code, future syntax. It is cut by its layout and its brackets.

mod document;
mod mir;
mod names;
mod outline;
mod passes;
mod reducible;
mod syntax;
mod tokens;

pub use document::{Cut, Document};
pub use passes::{STAGES, passes};

//! Text that we cannot parse: source code, or syntax of the future. It is cut by its layout and its brackets.

mod document;
pub mod identifiers;
mod ir_lines;
mod names;
mod outline;
mod passes;
mod reducible;
mod syntax;
mod tokens;
mod wording;

pub use document::{Cut, Document};
pub use passes::{FINE_STAGES, STAGES, passes};

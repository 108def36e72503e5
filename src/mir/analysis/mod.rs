//! Answers questions about machine IR, and changes nothing.

mod flow;
mod liveness;
mod lore;
mod supply;

pub use flow::Flow;
pub use liveness::Liveness;
pub use lore::{Lore, Mir};
pub use supply::{Supply, unsupplied_reads};

use super::{File, Inst};

/// Those of the machine code, with each member of a bundle. Debug info has none.
pub fn instruction_count(file: &File) -> usize {
    let insts = file.functions.values().flat_map(|function| function.insts());
    insts.flat_map(Inst::bundle).filter(|inst| !inst.is_debug()).count()
}

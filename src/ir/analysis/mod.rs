//! Questions about a module. Nothing here changes one.

mod flow;
mod graph;
mod index;
pub mod layout;
pub mod oddity;
pub mod rules;
mod size;
pub mod ub;

pub use flow::{Cfg, Dominance};
pub use graph::{DependencyGraph, Entity};
pub use index::{At, Index, Place, users};
pub use size::{Size, cost, instruction_count};

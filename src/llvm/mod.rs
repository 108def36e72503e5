//! What irreduce knows of LLVM's programs: how their command lines read, where they are installed, what they print
//! when they refuse a file, and how to verify and convert IR with them.

mod argument;
pub mod bitcode;
mod command;
mod confine;
pub mod front_end;
mod installation;
pub mod native;
pub mod opt;
pub mod output;
pub mod pipeline;
mod tool;
mod toolchain;
mod verifier;

pub use argument::{Argument, PLACEHOLDER};
pub use command::{Command, Llc};
pub use installation::Installation;
pub use tool::Tool;
pub use toolchain::{Toolchain, installed};
pub use verifier::Verifier;

//! What irreduce knows of LLVM's programs: how their command lines read, where they are installed, what they print
//! when they refuse a file, and how to verify and convert IR with them.

mod argument;
pub mod bitcode;
mod command;
mod confine;
pub mod crash_script;
pub mod front_end;
mod harmless;
mod installation;
pub mod linker;
pub mod native;
pub mod opt;
pub mod output;
pub mod pipeline;
pub mod reproducer;
pub mod run_lines;
pub mod rustc;
mod settings;
mod shell;
mod tool;
mod toolchain;
mod verifier;

pub use argument::{Argument, PLACEHOLDER};
pub use command::{Command, Llc, back_end};
pub use installation::Installation;
pub use settings::Settings;
pub use shell::{quote, typed};
pub use tool::Tool;
pub use toolchain::{Toolchain, default_program, installed};
pub use verifier::Verifier;

//! The command line, against real compilers. `tests/run` installs them.

#[path = "../support/audit.rs"]
mod audit;
#[path = "../support/generate.rs"]
mod generate;
#[path = "../support/mir_audit.rs"]
mod mir_audit;
mod plugin;
mod sandbox;

mod commands;
mod errors;
mod faults;
mod files;
mod fork_server;
mod head_start;
mod identity;
mod inputs;
mod limits;
mod links;
mod lit_tests;
mod llvm_reduce;
mod mir;
mod miscompiles;
mod privacy;
mod properties;
mod reports;
mod rust;
mod seeds;
mod triage;
mod validity;
mod verdicts;

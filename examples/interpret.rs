//! Runs a module in irreduce's interpreter, in order to compare that with the native program.
//!
//!     cargo run --release --example interpret -- program.ll

use std::io::Write;
use std::process::ExitCode;

use irreduce::ir::interpret::{self, Exit};

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("name a file of LLVM IR")?;
    let module = irreduce::ir::parse(&std::fs::read(&path)?)?;
    let execution = interpret::run(&module, interpret::MOST_STEPS, &|| false)
        .map_err(|fault| format!("{path} {}", fault.explain(&module)))?;
    std::io::stdout().write_all(&execution.behaviour.output)?;
    eprintln!("{} steps", execution.steps);
    Ok(match execution.behaviour.exit {
        Exit::Status(status) => status.into(),
        Exit::Abort => std::process::abort(),
    })
}

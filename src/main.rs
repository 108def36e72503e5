//! The `irreduce` command.

#![forbid(unsafe_code)]

mod cli;

/// A module is millions of small objects, and glibc takes a quarter of our own time to hand them out and take them back.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main().into()
}

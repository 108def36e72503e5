//! Asks LLVM whether a file is valid: opt for IR, and llc for MIR.

use std::io;

use super::{Command, Installation, Toolchain, bitcode, output};
use crate::exec::{Cancelled, Ending, Mode, NEVER, Run};

/// One LLVM's verifier, set up for the target of one reduction.
#[derive(Clone, Debug)]
pub struct Verifier {
    command: Command,
    extension: &'static str,
    /// Whether it accepts the input's debug info, so that it has to accept a candidate's.
    with_debug_info: bool,
}

impl Verifier {
    /// `target` are flags such as `-mtriple`: the data layout that they imply can decide, and MIR cannot do without.
    pub fn new(toolchain: &Toolchain, is_mir: bool, target: &[String]) -> Verifier {
        let (tool, extension, args) = match is_mir {
            true => ("llc", "mir", &["-run-pass=none", "-verify-machineinstrs", "@@", "-o", "/dev/null"][..]),
            false => ("opt", "ll", &["-passes=verify", "-disable-output", "@@"][..]),
        };
        let target = target.iter().map(String::as_str).filter(|flag| is_mir || flag.starts_with("-mtriple"));
        let command = Command::new(toolchain.program(tool), args.iter().copied().chain(target));
        Verifier { command, extension, with_debug_info: true }
    }

    /// The first of `verifiers` that accepts `input` as it is. Failing that, the first that only drops its debug info.
    pub fn first_to_accept(
        llvm: &Installation,
        verifiers: impl IntoIterator<Item = Verifier>,
        input: &[u8],
    ) -> io::Result<Option<Verifier>> {
        let mut second_best = None;
        for verifier in verifiers.into_iter().filter(|verifier| which::which(verifier.program()).is_ok()) {
            let run = verifier.run(llvm, input, Mode::Quick, NEVER)?;
            match run.ending {
                Ending::Success if !output::ignores_debug_info(&run) => return Ok(Some(verifier)),
                Ending::Success => drop(second_best.get_or_insert(verifier.ignoring_debug_info())),
                _ => {}
            }
        }
        Ok(second_best)
    }

    pub fn ignoring_debug_info(self) -> Verifier {
        Verifier { with_debug_info: false, ..self }
    }

    pub fn program(&self) -> &str {
        self.command.program()
    }

    fn run(&self, llvm: &Installation, contents: &[u8], mode: Mode, cancelled: Cancelled) -> io::Result<Run> {
        llvm.run(&self.command, bitcode::subject(contents, self.extension), mode, cancelled)
    }

    pub fn accepts(&self, llvm: &Installation, contents: &[u8], mode: Mode, cancelled: Cancelled) -> io::Result<bool> {
        let run = self.run(llvm, contents, mode, cancelled)?;
        Ok(run.ending == Ending::Success && !(self.with_debug_info && output::ignores_debug_info(&run)))
    }
}

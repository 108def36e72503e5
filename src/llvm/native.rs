//! The commands that make a program of a module, and run it.

use std::path::Path;
use std::process;

use super::{Command, Tool, opt};
use crate::exec::{Mode, Program, Run};

/// The tools that build a module as plainly as can be, and run what has been built.
#[derive(Clone, Debug)]
pub struct Native {
    /// llc at `-O0`, for the target of the command under test.
    pub llc: Command,
    /// Each is a program and its arguments. There need be no emulator.
    pub linker: Vec<String>,
    pub emulator: Vec<String>,
}

/// What a compiler makes of IR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yield {
    Ir,
    Object,
}

/// `command` set to write its result to `output`, with what that will be. `None` if it is no compiler that we know.
pub fn compiling(command: &Command, output: &str) -> Option<(Command, Yield)> {
    let (last, made): (&[&str], _) = match Tool::of(command.name()).filter(|_| !command.is_script())? {
        Tool::Opt => (&opt::KEEP[..2], Yield::Ir),
        Tool::Llc => (&["-filetype=obj"], Yield::Object),
        tool if tool.is_front_end() => (&["-c"], Yield::Object),
        _ => return None,
    };
    let is_about_output = |name: &str| matches!(name, "o" | "S" | "c" | "disable-output" | "filetype" | "emit-llvm");
    let others = command.args_where(|argument| !is_about_output(argument.name()));
    Some((command.with_args(others).with_more(&[], last).with_more(&[], &["-o", output]), made))
}

impl Native {
    pub fn new(llc: &str, tested: &Command, linker: Vec<String>, emulator: Vec<String>) -> Native {
        let target = [("mtriple", tested.triple()), ("mcpu", tested.option("mcpu")), ("mattr", tested.option("mattr"))];
        let flags = target.into_iter().filter_map(|(name, value)| Some(format!("-{name}={}", value?)));
        let linker = if linker.is_empty() { vec!["cc".to_owned()] } else { linker };
        Native {
            llc: Command::new(llc, ["-O0".to_owned()].into_iter().chain(flags).chain(["@@".to_owned()])),
            linker,
            emulator,
        }
    }

    /// The words that link `object` as `program`. llc makes code for a fixed address unless it is told otherwise.
    pub fn linking(&self, object: &str, program: &str) -> Vec<String> {
        self.linker
            .iter()
            .map(String::as_str)
            .chain(["-no-pie", object, "-lm", "-o", program])
            .map(str::to_owned)
            .collect()
    }

    /// The words that run `program`.
    pub fn running(&self, program: &str) -> Vec<String> {
        self.emulator.iter().cloned().chain([program.to_owned()]).collect()
    }
}

/// A program that has been built. It runs in the scratch folder, and all that it prints counts.
pub struct Built(pub Vec<String>);

impl Program for Built {
    fn words(&self) -> &[String] {
        &self.0
    }

    fn prepare(&self, file: &Path, _: Mode) -> process::Command {
        let mut command = process::Command::new(&self.0[0]);
        command.args(&self.0[1..]).current_dir(file.parent().unwrap_or(file));
        command
    }

    fn may_fork(&self) -> bool {
        false
    }

    fn tidy(&self, run: Run) -> Run {
        run
    }
}

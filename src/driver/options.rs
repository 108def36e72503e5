//! The settings of a reduction: what to reduce, for which bug, and where the result goes.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::Error;
use crate::exec::Limits;
use crate::ir::{GlobalClass, passes};
use crate::llvm::{Command, Toolchain};
use crate::oracle::{Goal, Patterns};
use crate::{mir, text};

/// The settings of one reduction. Start from [`Options::new`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// LLVM IR as text or bitcode, a source file, a crash script, lld's `--reproduce` file, or any text. `-` is standard
    /// input. With the empty path, the command is a link line.
    pub input: PathBuf,
    /// A crash script has its own.
    pub command: Command,
    /// Whether the command is only a default, which gives way to the input's `RUN:` lines, or to the lld that it needs.
    pub may_choose_command: bool,
    pub goal: Goal,
    /// With nothing to match, the bug is whatever failure the input has now.
    pub patterns: Patterns,
    /// Whether the patterns alone decide. Otherwise a crash also has to stay where the input's was.
    pub match_only: bool,
    /// A program with which, in place of its tool, the command has to succeed: another version, as a rule.
    pub control: Option<String>,
    /// For a [miscompile](Goal::Miscompile), the program and the arguments that link an object; by default `cc`.
    pub linker: Vec<String>,
    /// Those that run what has been linked; by default none.
    pub emulator: Vec<String>,
    pub output: Output,
    /// How many runs may be under way at once.
    pub jobs: NonZeroUsize,
    /// One run's time by the clock. By default the limit follows the CPU time of recent runs.
    pub timeout: Option<Duration>,
    /// One run's resident memory, in bytes. By default the limit follows the run of the input.
    pub memory_limit: Option<u64>,
    /// The folder of `opt`, `llvm-as` and `llvm-dis`. By default they are those of the command's LLVM.
    pub llvm_bin: Option<PathBuf>,
    /// llc's flags for the target, such as `-mtriple=avr`, if the command has none. MIR cannot be verified without.
    pub target_flags: Vec<String>,
    /// The names of the passes to run; empty for all.
    pub passes: Vec<String>,
    pub skip_passes: Vec<String>,
    /// The kinds of global that the pass `globals` leaves alone.
    #[doc(hidden)]
    pub spared: Vec<GlobalClass>,
    /// By default IR and MIR are reduced as such, and anything else by lines.
    pub form: Option<Form>,
    /// The extension of the files that the command is given. By default it follows the input.
    pub extension: Option<String>,
    pub fork_server: bool,
    /// Whether the command is given bitcode even though the input is text.
    pub bitcode_candidates: bool,
    /// Whether the output is bitcode, whatever its name.
    pub bitcode_output: bool,
    /// Whether no step may add `poison`, or a known pattern of undefined behaviour.
    pub no_new_ub: bool,
    /// Whether to shrink the command's flags and pass pipeline too.
    pub reduce_command: bool,
    /// Whether the summary is to have the [`Evidence`](crate::Evidence) for a bug report.
    pub gather_evidence: bool,
    /// Whether that includes a second reduction, of the machine code, for a failure in a machine pass.
    pub(crate) with_machine_test: bool,
}

/// What the input is taken for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    #[default]
    Ir,
    /// Machine IR.
    Mir,
    /// Lines, bracketed groups and tokens.
    Lines,
}

/// Where the result goes, besides the [`Summary`](crate::Summary).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Output {
    /// `reduced.ll`; bitcode and other text keep their extension. A file of that name first moves to `NAME.~N~`.
    #[default]
    Default,
    /// This file; a name that ends in `.ll` or `.bc` picks the form.
    File(PathBuf),
    /// The input, which first moves to `NAME.~N~`.
    InPlace,
    Nowhere,
}

impl Options {
    /// Reduces `input` to `reduced.ll`, on every core, for whatever failure `command` has on it.
    pub fn new(input: impl Into<PathBuf>, command: Command) -> Options {
        Options {
            input: input.into(),
            command,
            may_choose_command: false,
            patterns: Patterns::default(),
            match_only: false,
            control: None,
            linker: Vec::new(),
            emulator: Vec::new(),
            target_flags: Vec::new(),
            spared: Vec::new(),
            output: Output::Default,
            jobs: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            timeout: None,
            memory_limit: None,
            llvm_bin: None,
            passes: Vec::new(),
            skip_passes: Vec::new(),
            goal: Goal::Failure,
            form: None,
            extension: None,
            fork_server: true,
            bitcode_candidates: false,
            bitcode_output: false,
            no_new_ub: false,
            reduce_command: false,
            gather_evidence: false,
            with_machine_test: true,
        }
    }

    pub(super) fn has_input(&self) -> bool {
        !self.input.is_empty()
    }

    /// What messages call the input.
    pub(super) fn input_name(&self) -> String {
        if self.has_input() { self.input.display().to_string() } else { "its objects".to_owned() }
    }

    /// The limits that the user set.
    pub(crate) fn given_limits(&self) -> Limits {
        Limits { wall: self.timeout, memory: self.memory_limit, ..Limits::default() }
    }

    /// Finds what is wrong with the settings before anything is run.
    pub(crate) fn check(&self) -> Result<(), Error> {
        if let Some(folder) = self.llvm_bin.as_ref().filter(|folder| Toolchain::in_folder(folder).is_none()) {
            return Err(Error::NoOpt(folder.clone()));
        }
        let unknown = self.passes.iter().chain(&self.skip_passes).find(|name| pass_names().all(|known| known != *name));
        unknown.map_or(Ok(()), |name| Err(Error::UnknownPass(name.clone())))
    }

    pub(super) fn skipped_passes(&self) -> FxHashSet<&'static str> {
        let lists = |list: &[String], name: &str| list.iter().any(|listed| listed == name);
        let is_skipped =
            |name: &&str| lists(&self.skip_passes, name) || !self.passes.is_empty() && !lists(&self.passes, name);
        pass_names().filter(is_skipped).collect()
    }
}

fn pass_names() -> impl Iterator<Item = &'static str> {
    passes::all()
        .map(|pass| pass.name)
        .chain(mir::passes::all().map(|pass| pass.name))
        .chain(text::passes().map(|pass| pass.name))
}

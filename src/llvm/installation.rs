//! Runs LLVM's tools as helpers: asks for their versions, and picks the LLVM that goes with a command or a file.

use std::collections::HashMap;
use std::io;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::toolchain::real_path;
use super::{Command, Toolchain, installed};
use crate::exec::{Cancelled, Limits, Mode, NEVER, Run, Runner, Subject, machine_memory};
use crate::ir::Pointers;

/// The first version in which `ptr` is the default, and the last that has typed pointers.
const FIRST_OPAQUE_VERSION: u32 = 15;
const LAST_TYPED_VERSION: u32 = 16;

/// A helper that reads or verifies a file gets this long, unless the user says otherwise, and more for a large file.
const HELPER_TIME: Duration = Duration::from_secs(60);
const HELPER_TIME_PER_BYTE: Duration = Duration::from_micros(2);
/// A memory limit that is meant for a compiler on a small file is raised to this for a helper.
const HELPER_MEMORY: u64 = 512 << 20;
const HELPER_MEMORY_PER_BYTE: u64 = 200;

/// The LLVM tools of this machine.
pub struct Installation<'a> {
    pub runner: &'a Runner,
    /// The user's limits for one run.
    given: Limits,
    /// What each program has printed for `--version`.
    versions: Mutex<HashMap<String, String>>,
}

impl<'a> Installation<'a> {
    pub fn new(runner: &'a Runner, given: Limits) -> Installation<'a> {
        Installation { runner, given, versions: Mutex::default() }
    }

    /// Runs a tool that only reads, verifies or converts `subject`.
    pub fn run(&self, command: &Command, subject: Subject, mode: Mode, cancelled: Cancelled) -> io::Result<Run> {
        let len = subject.contents.len();
        let wall =
            self.given.wall.unwrap_or(HELPER_TIME).max(Duration::from_secs(1)) + HELPER_TIME_PER_BYTE * len as u32;
        let memory = self.given.memory.map(|given| given.max(HELPER_MEMORY + HELPER_MEMORY_PER_BYTE * len as u64));
        let limits = Limits { wall: Some(wall), memory: memory.or(machine_memory()), ..Limits::default() };
        self.runner.run_helper(command, subject, mode.min(Mode::Quick), limits, cancelled)
    }

    /// What `program --version` prints.
    pub fn version_text(&self, program: &str) -> String {
        let mut versions = self.versions.lock().unwrap_or_else(PoisonError::into_inner);
        let ask = || {
            let limits = Limits { wall: Some(Duration::from_secs(5)), ..Limits::default() };
            let (command, nothing) = (Command::new(program, ["--version"]), Subject { contents: b"", extension: "ll" });
            let run = self.runner.run_helper(&command, nothing, Mode::Quick, limits, NEVER);
            run.map(|run| run.streams().concat()).unwrap_or_default()
        };
        versions.entry(program.to_owned()).or_insert_with(ask).clone()
    }

    /// As in `22.1.0`.
    pub fn version(&self, program: &str) -> Option<String> {
        let leads = ["LLVM version ", "clang version ", "flang version ", "flang-new version ", "LLD "];
        let text = self.version_text(program);
        Some(leads.iter().find_map(|lead| text.split_once(lead))?.1.split_whitespace().next()?.to_owned())
    }

    pub fn major_version(&self, program: &str) -> Option<u32> {
        self.version(program)?.split('.').next()?.parse().ok()
    }

    /// `None` if the program does not say.
    pub fn has_assertions(&self, program: &str) -> Option<bool> {
        let text = self.version_text(program);
        (text.contains(" build") || text.contains("Build config:"))
            .then(|| text.contains("with assertions") || text.contains("+assertions"))
    }

    /// The LLVM that the command names: the one beside its tool, or else that of the version which it reports.
    pub fn toolchain_of(&self, command: &Command) -> Option<Toolchain> {
        // A test script would take `--version` for the file to test.
        let program = (!command.is_script()).then(|| command.program())?;
        let beside = command.tool().and_then(|_| Toolchain::beside(program));
        beside.or_else(|| Toolchain::on_path(Some(self.major_version(program)?)))
    }

    /// Every LLVM on `PATH` with its major version, oldest first.
    pub fn toolchains(&self) -> Vec<(u32, Toolchain)> {
        let versioned = installed("opt");
        // A plain `opt` is often a link to one of the others, and else a build of the user's own.
        let is_another = real_path("opt")
            .is_some_and(|real| versioned.iter().all(|(_, opt)| real_path(opt).as_ref() != Some(&real)));
        let plain = is_another.then(|| Some((self.major_version("opt")?, Toolchain::on_path(None)?))).flatten();
        let versioned =
            versioned.into_iter().filter_map(|(version, _)| Some((version, Toolchain::on_path(Some(version))?)));
        let mut all: Vec<(u32, Toolchain)> = versioned.chain(plain).collect();
        all.sort_by_key(|(version, _)| *version);
        all
    }

    /// Those that would read IR with these `pointers` as it is written, oldest first.
    pub fn toolchains_for(&self, pointers: Option<Pointers>) -> Vec<Toolchain> {
        // What has no pointer yet gets `ptr` from our edits. A newer LLVM still parses `i8*`, but as `ptr`.
        let fitting =
            if pointers == Some(Pointers::Typed) { 0..=LAST_TYPED_VERSION } else { FIRST_OPAQUE_VERSION..=u32::MAX };
        let (fit, unfit): (Vec<_>, Vec<_>) =
            self.toolchains().into_iter().partition(|(version, _)| fitting.contains(version));
        if fit.is_empty() { unfit } else { fit }.into_iter().map(|(_, toolchain)| toolchain).collect()
    }

    /// How the LLVM of `program` writes a pointer by default.
    pub fn default_pointers(&self, program: &str) -> Pointers {
        let is_old = self.major_version(program).is_some_and(|version| version < FIRST_OPAQUE_VERSION);
        if is_old { Pointers::Typed } else { Pointers::Opaque }
    }
}

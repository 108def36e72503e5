//! A folder to run irreduce in.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const IRREDUCE: &str = env!("CARGO_BIN_EXE_irreduce");

/// What `cycle.ll` reduces to with llc-14.
pub const CYCLE: &str = "@gv = global i8* bitcast (i8** @gv to i8*)\n";

/// A test that needs a tool says so, rather than fail in some obscure way.
fn check_tools() {
    for tool in [
        "llc-14",
        "llc-15",
        "llc-22",
        "FileCheck-22",
        "lit-22",
        "clang-15",
        "flang-22",
        "ld.lld-22",
        "mlir-opt-22",
        "parallel",
        "rustc",
    ] {
        assert!(
            which::which(tool).is_ok(),
            "{tool} is missing: tests/run installs the Debian packages that the tests need"
        );
    }
}

pub struct Sandbox {
    root: TempDir,
    /// The current directory of the commands.
    pub folder: PathBuf,
    /// Their `TMPDIR`.
    pub scratch: PathBuf,
}

pub struct Outcome {
    pub status: i32,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Sandbox {
    /// One with copies of these files from `tests/inputs`.
    pub fn with(inputs: &[&str]) -> Sandbox {
        check_tools();
        let root = tempfile::tempdir().unwrap();
        let sandbox = Sandbox { folder: root.path().join("work"), scratch: root.path().join("tmp"), root };
        for folder in ["work", "tmp", "bin"] {
            fs::create_dir(sandbox.root.path().join(folder)).unwrap();
        }
        for input in inputs.iter().map(|input| Path::new(ROOT).join("tests/inputs").join(input)) {
            fs::copy(&input, sandbox.folder.join(input.file_name().unwrap())).unwrap();
        }
        sandbox.link("irreduce", IRREDUCE);
        sandbox.link("llc-asserts", &format!("{ROOT}/tests/llc-asserts"));
        sandbox
    }

    /// Puts `program` first on `PATH` under `name`.
    pub fn link(&self, name: &str, program: &str) {
        std::os::unix::fs::symlink(which::which(program).unwrap(), self.root.path().join("bin").join(name)).unwrap();
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.folder.join(name), contents).unwrap();
    }

    pub fn script(&self, name: &str, body: &str) {
        self.program(name, &format!("#!/bin/sh\n{body}\n"));
    }

    /// Writes a file that can be run. `text` starts with its `#!` line.
    pub fn program(&self, name: &str, text: &str) {
        // A file that this process has open for writing can be busy in a sibling test's child.
        self.write("draft", text);
        fs::set_permissions(self.folder.join("draft"), fs::Permissions::from_mode(0o755)).unwrap();
        self.run(&format!("cp draft {name} && rm draft")).succeeds();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.folder.join(name)).unwrap()).into_owned()
    }

    pub fn files(&self) -> Vec<String> {
        let mut names: Vec<_> =
            fs::read_dir(&self.folder).unwrap().map(|file| file.unwrap().file_name().display().to_string()).collect();
        names.sort();
        names
    }

    /// Starts a line of shell.
    pub fn spawn(&self, line: &str) -> Child {
        let path = format!("{}/bin:{}", self.root.path().display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(&self.folder).env("PATH", path).env("TMPDIR", &self.scratch);
        shell.env_remove("LLVM_DISABLE_SYMBOLIZATION").env_remove("RUST_LOG").env_remove("CLICOLOR_FORCE");
        shell.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// Runs a line of shell, and checks that it leaves no process and no temporary file.
    #[track_caller]
    pub fn run(&self, line: &str) -> Outcome {
        let outcome = Outcome::of(self.spawn(line));
        self.is_left_clean();
        outcome
    }

    /// The JSON of a reduction that has to succeed.
    #[track_caller]
    pub fn reduce(&self, args: &str) -> Value {
        self.run(&format!("irreduce --json {args}")).succeeds().json()
    }

    /// The `reduced.ll` of a reduction that has to succeed.
    #[track_caller]
    pub fn reduced(&self, args: &str) -> String {
        self.reduce(args);
        self.read("reduced.ll")
    }

    #[track_caller]
    pub fn is_left_clean(&self) {
        let mark = format!("TMPDIR={}", self.scratch.display());
        let has_mark = |process: fs::DirEntry| {
            String::from_utf8_lossy(&fs::read(process.path().join("environ")).unwrap_or_default()).contains(&mark)
        };
        wait_until("no process is left", || !fs::read_dir("/proc").unwrap().flatten().any(has_mark));
        assert_eq!(fs::read_dir(&self.scratch).unwrap().count(), 0, "a temporary file is left");
    }
}

#[track_caller]
pub fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never came about that {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

impl Outcome {
    pub fn of(child: Child) -> Outcome {
        let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
        Outcome { status: status.code().unwrap_or(-1), stdout, stderr: String::from_utf8_lossy(&stderr).into_owned() }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Outcome {
        assert_eq!(self.status, status, "{}{}", String::from_utf8_lossy(&self.stdout), self.stderr);
        self
    }

    #[track_caller]
    pub fn succeeds(self) -> Outcome {
        self.exits(0)
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Outcome {
        assert!(self.stderr.contains(text), "`{text}` is not in:\n{}", self.stderr);
        self
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.stdout).into_owned()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.stdout).unwrap()
    }
}

/// The command of a JSON summary, as one line.
pub fn command_of(json: &Value) -> String {
    json["command"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

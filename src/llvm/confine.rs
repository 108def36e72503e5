//! Sets a command up to run on a candidate, in such a way that a compiler writes nothing in the caller's folder.

use std::path::Path;
use std::process;

use super::{Argument, Command, Tool, output, rustc};
use crate::exec::{Mode, Program, Run};

impl Program for Command {
    fn words(&self) -> &[String] {
        self.words()
    }

    /// A compiler runs inside the scratch folder, so that whatever it writes lands there. Any other program runs where
    /// the caller is, since it may open paths that we cannot see.
    fn prepare(&self, file: &Path, mode: Mode) -> process::Command {
        let scratch = file.parent().unwrap_or(file);
        let all_scratch = scratch.parent().unwrap_or(scratch);
        let argv = match self.tool() {
            Some(Tool::Rustc) => rustc::confined(self, scratch).argv(file),
            Some(tool) => {
                self.with_an_output(tool).map_arguments(|argument| relocate(argument, all_scratch)).argv(file)
            }
            None => self.argv(file),
        };
        let mut command = process::Command::new(&argv[0]);
        command.args(&argv[1..]).env_remove("CLANG_CRASH_DIAGNOSTICS_DIR").env("RUSTC_ICE", "0");
        if mode != Mode::Plain {
            command.env("LLVM_DISABLE_SYMBOLIZATION", "1");
        }
        if self.can_run_anywhere() {
            command.current_dir(scratch);
        }
        command
    }

    fn may_fork(&self) -> bool {
        // rustc has started threads by the time that it opens the file.
        !self.is_script() && self.has_candidate() && self.tool() != Some(Tool::Rustc)
    }

    fn tidy(&self, mut run: Run) -> Run {
        // LLVM's tools complain on standard error. There is no telling where another program does.
        if self.tool().is_none() || !self.can_run_anywhere() {
            run.stderr.insert_str(0, &std::mem::take(&mut run.stdout));
        }
        Run { stderr: output::without_echoes(&run.stderr), ..run }
    }
}

impl Command {
    /// With no `-o`, a front end or a linker writes in its current folder, which may have to be the caller's.
    fn with_an_output(&self, tool: Tool) -> Command {
        let writes_here =
            !self.can_run_anywhere() && (tool.is_front_end() || tool == Tool::Lld) && !self.has_option("o");
        self.with_more(&[], if writes_here { &["-o", "@@.o"] } else { &[] })
    }
}

/// What `argument` writes goes beside the candidate, unless it goes under `scratch` already. What it reads is found from
/// any folder.
fn relocate(argument: &Argument, scratch: &Path) -> Argument {
    if let Some(path) = argument.written_path().filter(|path| !Path::new(path).starts_with(scratch)) {
        return argument.with_value(format!("@@-{}", Path::new(path).file_name().unwrap_or_default().display()));
    }
    let absolute = argument.read_path().and_then(|path| Some((path, std::path::absolute(path).ok()?)));
    absolute.map_or_else(|| argument.clone(), |(path, absolute)| argument.with_path(path, &absolute.to_string_lossy()))
}

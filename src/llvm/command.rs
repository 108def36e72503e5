//! The command under test, read once: any wrapper, the tool, and the tool's arguments.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Argument, PLACEHOLDER, Tool, default_program, tool};
use crate::ir::triple;

/// Programs that run the rest of their command line, and open no file that they are not given.
const WRAPPERS: [&str; 21] = [
    "env", "timeout", "time", "nice", "ionice", "nohup", "setsid", "setarch", "taskset", "chrt", "numactl", "prlimit",
    "stdbuf", "not", "ccache", "sccache", "valgrind", "gdb", "lldb", "strace", "perf",
];

/// A program and its arguments. `@@`, alone or inside a word, is the candidate. No shell is involved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    words: Vec<String>,
    /// The position of the tool among the words. Those before it are a wrapper, such as `env` or `timeout`.
    position: usize,
    kind: Kind,
    /// The words after the tool.
    arguments: Vec<Argument>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Llvm(Tool),
    /// A test in llvm-reduce's manner. Only its last word is the candidate, and none names the compiler.
    Script,
    Other,
}

/// The parts of an llc command.
#[derive(Clone, Debug, Default)]
pub struct Llc {
    /// By default `llc` on `PATH`, else the newest `llc-NN`.
    pub program: Option<String>,
    pub target: Option<String>,
    pub cpu: Option<String>,
    pub features: Option<String>,
    pub args: Vec<String>,
}

impl Llc {
    /// `None` if no program is named and none is installed.
    pub fn command(self) -> Option<Command> {
        let program = self.program.or_else(|| default_program("llc"))?;
        let flags = [("mtriple", self.target), ("mcpu", self.cpu), ("mattr", self.features)];
        let flags = flags.into_iter().filter_map(|(flag, value)| Some(format!("-{flag}={}", value?)));
        let has_output = Argument::read_all(&self.args).iter().any(|argument| argument.name() == "o");
        let end = [PLACEHOLDER, "-o", "/dev/null"].into_iter().take(if has_output { 1 } else { 3 }).map(str::to_owned);
        Some(Command::new(program, flags.chain(self.args).chain(end)))
    }
}

/// LLVM's name for the back end that `command` asks for, or else the IR `text`.
pub fn back_end(command: &Command, text: &[u8]) -> Option<&'static str> {
    const LEAD: &[u8] = b"target triple = \"";
    let in_text = || {
        let rest = &text[memchr::memmem::find(text, LEAD)? + LEAD.len()..];
        str::from_utf8(&rest[..memchr::memchr(b'"', rest)?]).ok()
    };
    triple::back_end(command.option("march").or(command.triple()).or_else(in_text)?)
}

fn is_known_wrapper(program: &str) -> bool {
    let name = tool::public_name(program);
    WRAPPERS.contains(&name) || name.starts_with("qemu-") || name.starts_with("not-")
}

impl Command {
    /// `program` with `args`.
    pub fn new(program: impl Into<String>, args: impl IntoIterator<Item = impl Into<String>>) -> Command {
        let words: Vec<String> = [program.into()].into_iter().chain(args.into_iter().map(Into::into)).collect();
        // In `grep opt`, the second word is no program.
        let may_wrap =
            is_known_wrapper(&words[0]) || words[0].contains('/') || tool::public_name(&words[0]).ends_with("sh");
        let mut programs = words.iter().enumerate().take(if may_wrap { words.len() } else { 1 });
        let found = programs.find_map(|(position, word)| {
            let tool = Tool::of_installed(word).filter(|_| position == 0 || which::which(word).is_ok())?;
            Some((position, Kind::Llvm(tool)))
        });
        let (position, kind) = found.unwrap_or((0, Kind::Other));
        Command::of_words(words, position, kind)
    }

    /// `script` with `args` just as they are, and then the candidate, as llvm-reduce runs its tests.
    pub fn script(script: &str, args: impl IntoIterator<Item = impl Into<String>>) -> Command {
        let is_here = !script.contains('/') && Path::new(script).is_file();
        let script = if is_here { format!("./{script}") } else { script.to_owned() };
        let words = [script].into_iter().chain(args.into_iter().map(Into::into)).chain([PLACEHOLDER.to_owned()]);
        Command::of_words(words.collect(), 0, Kind::Script)
    }

    fn of_words(words: Vec<String>, position: usize, kind: Kind) -> Command {
        Command { arguments: Argument::read_all(&words[position + 1..]), words, position, kind }
    }

    /// The program and its arguments.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// The words, with `file` for the candidate.
    pub fn argv(&self, file: &Path) -> Vec<OsString> {
        let fill = |(position, word): (usize, &String)| match self.kind {
            Kind::Script if position + 1 < self.words.len() => word.into(),
            _ => word.split(PLACEHOLDER).map(OsString::from).collect::<Vec<_>>().join(file.as_os_str()),
        };
        self.words.iter().enumerate().map(fill).collect()
    }

    pub(crate) fn is_script(&self) -> bool {
        self.kind == Kind::Script
    }

    /// Which of LLVM's tools it runs, if it is known to run one.
    pub(crate) fn tool(&self) -> Option<Tool> {
        if let Kind::Llvm(tool) = self.kind { Some(tool) } else { None }
    }

    /// Whether it runs one of them, or a script that stands for one, such as `llc-asserts`.
    pub(crate) fn is_llvm_tool(&self) -> bool {
        !self.is_script() && Tool::of(self.name()).is_some()
    }

    /// That tool as it is written, or else the first word.
    pub(crate) fn program(&self) -> &str {
        &self.words[self.position]
    }

    /// What others call the program: `llc` for `/opt/bin/llc-15`.
    pub(crate) fn name(&self) -> &str {
        tool::public_name(self.program())
    }

    pub(crate) fn wrapper(&self) -> &[String] {
        &self.words[..self.position]
    }

    /// Whether all that it opens is named on its command line, so that it can run in any folder.
    pub(crate) fn can_run_anywhere(&self) -> bool {
        // rustup picks a toolchain by the current folder, and a macro may open any file.
        self.tool().is_some_and(|tool| tool != Tool::Rustc)
            && self.wrapper().first().is_none_or(|wrapper| is_known_wrapper(wrapper))
    }

    /// The words after the tool.
    pub(crate) fn args(&self) -> &[String] {
        &self.words[self.position + 1..]
    }

    pub(crate) fn has_candidate(&self) -> bool {
        self.words.iter().any(|word| word.contains(PLACEHOLDER))
    }

    /// The options that follow `-mllvm`.
    pub(crate) fn forwarded_to_llvm(&self) -> Vec<String> {
        let forwarded = self.arguments.iter().filter(|argument| argument.forwarder() == Some("-mllvm"));
        forwarded.flat_map(|argument| argument.words().into_iter().skip(1)).collect()
    }

    pub(crate) fn arguments(&self) -> &[Argument] {
        &self.arguments
    }

    /// The value of the last option with this name.
    pub(crate) fn option(&self, name: &str) -> Option<&str> {
        self.arguments.iter().rfind(|argument| argument.name() == name)?.value()
    }

    pub(crate) fn has_option(&self, name: &str) -> bool {
        self.arguments.iter().any(|argument| argument.name() == name)
    }

    /// The target triple, if the command has one.
    pub(crate) fn triple(&self) -> Option<&str> {
        ["mtriple", "target", "triple"].into_iter().find_map(|name| self.option(name))
    }

    /// The words of the arguments that are `wanted`.
    pub(crate) fn args_where(&self, wanted: impl Fn(&Argument) -> bool) -> Vec<String> {
        self.arguments.iter().filter(|argument| wanted(argument)).flat_map(Argument::words).collect()
    }

    /// The same program, in the same wrapper, with other arguments.
    pub(crate) fn with_args(&self, args: impl IntoIterator<Item = impl Into<String>>) -> Command {
        let words = self.words[..=self.position].iter().cloned().chain(args.into_iter().map(Into::into));
        Command::of_words(words.collect(), self.position, self.kind)
    }

    /// With `first` before its arguments, and `last` after them.
    pub(crate) fn with_more(&self, first: &[&str], last: &[&str]) -> Command {
        let own = self.args().iter().map(String::as_str);
        self.with_args(first.iter().copied().chain(own).chain(last.iter().copied()))
    }

    /// With another build of the tool.
    pub(crate) fn with_program(&self, program: &str) -> Command {
        let mut command = self.clone();
        command.words[self.position] = program.to_owned();
        command
    }

    pub(crate) fn with_wrapper(&self, wrapper: Vec<String>) -> Command {
        Command::of_words([&wrapper, &self.words[self.position..]].concat(), wrapper.len(), self.kind)
    }

    /// With one more word, after the triple if there is one.
    pub(crate) fn with_after_triple(&self, word: &str) -> Command {
        let mut arguments = self.arguments.clone();
        let triple = arguments.iter().position(|argument| argument.name() == "mtriple");
        arguments.insert(triple.map_or(0, |at| at + 1), Argument::of_word(word));
        self.with_args(arguments.iter().flat_map(Argument::words))
    }

    /// Whether one of LLVM's tools is given the candidate as its only file, which may then stand anywhere.
    pub(crate) fn takes_candidate_alone(&self) -> bool {
        let mut files = self.arguments.iter().filter(|argument| argument.name().is_empty() || argument.has_candidate());
        self.is_llvm_tool()
            && files.next().is_some_and(|first| first.words() == [PLACEHOLDER])
            && files.next().is_none()
    }

    /// With `change` made to each argument, of the wrapper too. A program that is named by a path counts as one.
    pub(crate) fn map_arguments(&self, change: impl Fn(&Argument) -> Argument) -> Command {
        let change_all =
            |arguments: &[Argument]| arguments.iter().flat_map(|argument| change(argument).words()).collect();
        let program = |word: &String| {
            if word.contains('/') { change(&Argument::of_word(word)).words() } else { vec![word.clone()] }
        };
        let wrapper = self
            .wrapper()
            .split_first()
            .map(|(first, rest)| [program(first), change_all(&Argument::read_all(rest))].concat());
        let words = [wrapper.unwrap_or_default(), program(&self.words[self.position]), change_all(&self.arguments)];
        Command::of_words(words.concat(), self.position, self.kind)
    }

    /// The existing files and folders that it names, other than to write them. Its programs are among them.
    pub(crate) fn paths_read(&self) -> Vec<PathBuf> {
        let programs = [&self.words[0], self.program()].into_iter().filter_map(|program| which::which(program).ok());
        let of_wrapper = Argument::read_all(self.wrapper().iter().skip(1));
        let named = of_wrapper.iter().chain(&self.arguments).filter_map(Argument::read_path).map(PathBuf::from);
        // Another program may have `-fFILE`.
        let joined = self
            .words
            .iter()
            .filter(|word| self.tool().is_none() && word.starts_with('-'))
            .filter_map(|word| word.get(2..));
        programs.chain(named).chain(joined.map(PathBuf::from).filter(|path| path.is_file())).collect()
    }

    /// With each response file spelled out, since what it holds needs the same care as any other argument.
    pub(crate) fn with_response_files_read(&self) -> Command {
        let contents = |argument: &Argument| {
            let path = argument.read_path().filter(|_| argument.name() == "@" && self.tool().is_some())?;
            let text = fs::read_to_string(path).ok()?;
            match self.tool()? {
                Tool::Rustc => Some(text.lines().map(str::to_owned).collect()),
                _ => shell_words::split(&text).ok(),
            }
        };
        self.with_args(
            self.arguments.iter().flat_map(|argument| contents(argument).unwrap_or_else(|| argument.words())),
        )
    }

    /// With `@@` for each word that names `input`, or last if there is neither.
    pub(crate) fn with_placeholder(&self, input: &Path) -> Command {
        let input = fs::canonicalize(input).ok().filter(|_| !self.is_script());
        let is_input = |path: &&str| input.is_some() && fs::canonicalize(path).ok() == input;
        let command = self.map_arguments(|argument| {
            // Another program's options need not mean what LLVM's do.
            let of_another = argument.value().filter(|_| self.tool().is_none() && !argument.is_output());
            let path = argument.read_path().or(of_another).filter(is_input);
            path.map_or_else(|| argument.clone(), |path| argument.with_path(path, PLACEHOLDER))
        });
        if command.has_candidate() { command } else { command.with_more(&[], &[PLACEHOLDER]) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_wrapper_runs_a_tool_that_it_names() {
        let read = |command: Command| (command.tool(), command.wrapper().join(" "), command.can_run_anywhere());
        assert_eq!(read(Command::new("env", ["A=1", "llc-22", "@@"])), (Some(Tool::Llc), "env A=1".to_owned(), true));
        assert_eq!(read(Command::new("./mine", ["opt-22", "@@"])), (Some(Tool::Opt), "./mine".to_owned(), false));
        assert_eq!(read(Command::new("grep", ["opt-22", "@@"])), (None, String::new(), false));
        assert_eq!(read(Command::script("./test", ["llc-22"])), (None, String::new(), false));
    }
}

//! The command line's options, and the library's settings that they stand for.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgAction, Parser};
use irreduce::{Command, Error, Form, Goal, Llc, Options, Output, Patterns};

use super::llvm_reduce::Compatible;

/// More threads than this would only exhaust the machine.
const MOST_JOBS: usize = 1024;

const LLC_OPTIONS: [&str; 5] = ["target", "cpu", "features", "llc", "llc_arg"];

/// One value of an option. clap would take a `Vec` for several.
type Words = Vec<String>;

/// Shrinks LLVM IR for as long as a compiler still fails on it in the same way
#[derive(Parser, Debug)]
#[command(version, disable_help_flag = true, disable_version_flag = true, args_override_self = true)]
pub struct Args {
    /// IR, bitcode, MIR, source, a crash script or lld's tar file; - is standard input
    #[arg(
        value_name = "INPUT",
        required_unless_present_any = ["command", "list_passes", "print_delta_passes", "completions", "man", "help", "brief_help"]
    )]
    pub inputs: Vec<PathBuf>,

    /// Run this in place of llc, with no shell; @@ is the candidate, or it comes last
    #[arg(last = true, conflicts_with_all = LLC_OPTIONS)]
    command: Vec<String>,

    /// The triple for llc (-mtriple)
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// The CPU for llc (-mcpu)
    #[arg(long)]
    cpu: Option<String>,
    /// The features for llc (-mattr)
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    features: Option<String>,
    /// The llc to run [default: on PATH, else the newest llc-NN]
    #[arg(long, value_name = "PATH")]
    llc: Option<String>,
    /// One more argument for llc
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    llc_arg: Vec<String>,
    /// Run SCRIPT ARGS FILE, and keep FILE on exit status 0
    #[arg(long, value_name = "SCRIPT", conflicts_with_all = LLC_OPTIONS, conflicts_with = "command")]
    pub test: Option<String>,
    /// One more argument for the script
    #[arg(long, value_name = "ARG", allow_hyphen_values = true, requires = "test")]
    test_arg: Vec<String>,

    /// Must be in the output [default: the input's own failure]
    #[arg(short = 'm', long = "match", value_name = "REGEX", allow_hyphen_values = true)]
    matches: Vec<String>,
    /// Let --match alone decide, wherever the crash is
    #[arg(long, requires = "matches")]
    match_only: bool,
    /// Must not be in the output
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    reject: Vec<String>,
    /// The same command has to succeed with this tool
    #[arg(long, value_name = "TOOL", conflicts_with = "test")]
    control: Option<String>,
    /// The bug is that the command still runs after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, conflicts_with_all = ["test", "timeout"])]
    hang: Option<Duration>,
    /// The bug is that the command takes more than this
    #[arg(long, value_name = "SIZE", value_parser = size, conflicts_with_all = ["test", "hang", "memory_limit"])]
    runaway_memory: Option<u64>,
    /// The bug is that the program behaves differently after it
    #[arg(long, conflicts_with_all = ["test", "hang", "runaway_memory", "matches", "reject", "mode"])]
    miscompile: bool,
    /// How to link a miscompiled program [default: cc]
    #[arg(long, value_name = "CMD", value_parser = shell_words::split, requires = "miscompile")]
    linker: Option<Words>,
    /// How to run it, as with qemu-aarch64
    #[arg(long, value_name = "CMD", value_parser = shell_words::split, requires = "miscompile")]
    emulator: Option<Words>,
    /// Never add poison or known undefined behaviour
    #[arg(long)]
    no_new_ub: bool,

    /// Where the result goes, or - [default: reduced.ll]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the input, which first moves to NAME.~N~
    #[arg(long, conflicts_with = "output")]
    in_place: bool,
    /// Write an issue, a lit test and a script to DIR
    #[arg(long, value_name = "DIR")]
    pub report: Option<PathBuf>,
    /// Sort files and folders by bug, and write one report for each to DIR
    #[arg(
        long,
        value_name = "DIR",
        requires = "inputs",
        conflicts_with_all = ["test", "miscompile", "output", "in_place", "report", "save_crashes"]
    )]
    pub triage: Option<PathBuf>,
    /// Shrink the command's flags and pass pipeline too
    #[arg(long)]
    reduce_command: bool,
    /// Save the other crashes that turn up to DIR
    #[arg(long, value_name = "DIR")]
    pub save_crashes: Option<PathBuf>,
    /// Print a summary as JSON on standard output
    #[arg(long)]
    pub json: bool,

    /// Runs at once [default: every core; 1 with --test]
    #[arg(short, long, value_name = "N", value_parser = jobs)]
    jobs: Option<usize>,
    /// The time for one run [default: adaptive]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// The memory for one run, as in 4G [default: adaptive]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory_limit: Option<u64>,
    /// Stop after this long, with the best result so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub max_time: Option<Duration>,

    /// Run only these passes
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    passes: Vec<String>,
    /// Leave these passes out
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    skip_passes: Vec<String>,
    /// List the passes
    #[arg(long)]
    pub list_passes: bool,
    /// Reduce as ir, mir or lines [default: as it parses]
    #[arg(long, value_parser = form)]
    mode: Option<Form>,
    /// Start the command anew for each run
    #[arg(long)]
    no_fork_server: bool,
    /// Where opt, llvm-as and llvm-dis are
    #[arg(long, value_name = "DIR")]
    llvm_bin: Option<PathBuf>,

    /// Print only errors
    #[arg(short, long, conflicts_with = "verbose")]
    pub quiet: bool,
    /// Print each step, and statistics; -vv, each candidate
    #[arg(short, long, action = ArgAction::Count)]
    pub verbose: u8,
    /// Print completions for a shell
    #[arg(long, value_name = "SHELL", hide_possible_values = true)]
    pub completions: Option<clap_complete::Shell>,
    /// Print the man page
    #[arg(long)]
    pub man: bool,
    /// Print the common options
    #[arg(short = 'h')]
    pub brief_help: bool,
    /// Print all the options
    #[arg(long, alias = "help-hidden", alias = "help-list")]
    pub help: bool,
    /// Print the version
    #[arg(short = 'V', long, action = ArgAction::Version)]
    version: (),

    #[command(flatten)]
    pub compatible: Compatible,
}

fn form(text: &str) -> Result<Form, &'static str> {
    match text {
        "ir" => Ok(Form::Ir),
        "mir" => Ok(Form::Mir),
        "lines" => Ok(Form::Lines),
        _ => Err("expected ir, mir or lines"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.0..=1e9).contains(seconds) && *seconds > 0.0);
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds above 0, such as 2.5")
}

fn size(text: &str) -> Result<u64, &'static str> {
    let bytes = parse_size::Config::new().with_binary().with_default_factor(1 << 20).parse_size(text);
    bytes.ok().filter(|bytes| *bytes > 0).ok_or("expected a size above 0, such as 500M or 4G")
}

/// 0 asks for the default, as it does of llvm-reduce.
fn jobs(text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|jobs| *jobs <= MOST_JOBS).ok_or_else(|| format!("expected a number up to {MOST_JOBS}"))
}

impl Args {
    pub fn writes_to_stdout(&self) -> bool {
        self.output.as_ref().is_some_and(|path| path.as_os_str() == "-")
    }

    pub fn output_is_in(&self, folder: &Path) -> bool {
        self.output.as_ref().is_some_and(|path| path.parent() == Some(folder))
    }

    fn names_no_command(&self) -> bool {
        let single = [&self.test, &self.target, &self.cpu, &self.features, &self.llc];
        let lists = [&self.command, &self.llc_arg, &self.compatible.target_flags()];
        single.iter().all(|option| option.is_none()) && lists.iter().all(|list| list.is_empty())
    }

    /// The one input of a reduction, which is the empty path for a link line.
    fn input(&self) -> Result<PathBuf, Error> {
        match &self.inputs[..] {
            _ if self.triage.is_some() => Ok(PathBuf::new()),
            [] => Ok(PathBuf::new()),
            [input] if !input.is_dir() => Ok(input.clone()),
            _ => Err(Error::Usage("a reduction takes one file; --triage DIR takes many, and folders".to_owned())),
        }
    }

    fn to_command(&self) -> Result<Command, Error> {
        match (&self.test, self.command.as_slice()) {
            (Some(script), _) => Ok(Command::script(script, &self.test_arg)),
            (None, [program, args @ ..]) => Ok(Command::new(program, args)),
            (None, []) => {
                let (target, cpu, features) = (self.target.clone(), self.cpu.clone(), self.features.clone());
                let args = [self.compatible.target_flags(), self.llc_arg.clone()].concat();
                let llc = Llc { program: self.llc.clone(), target, cpu, features, args };
                // The input may bring its own command.
                llc.command().or(self.names_no_command().then(|| Command::new("llc", ["@@"]))).ok_or(Error::NoLlc)
            }
        }
    }

    pub fn options(&self) -> Result<Options, Error> {
        let mut options = Options::new(self.input()?, self.to_command()?);
        options.may_choose_command = self.names_no_command();
        options.goal = match (self.hang, self.runaway_memory) {
            (Some(time), _) => Goal::Hang(time),
            (_, Some(bytes)) => Goal::Memory(bytes),
            _ if self.miscompile => Goal::Miscompile,
            _ if self.test.is_some() => Goal::Success,
            _ => Goal::Failure,
        };
        options.patterns = Patterns { matches: self.matches.clone(), rejects: self.reject.clone() };
        (options.match_only, options.control) = (self.match_only, self.control.clone());
        (options.linker, options.emulator) =
            (self.linker.clone().unwrap_or_default(), self.emulator.clone().unwrap_or_default());
        options.output = match &self.output {
            _ if self.in_place => Output::InPlace,
            _ if self.writes_to_stdout() => Output::Nowhere,
            path => path.clone().map_or(Output::Default, Output::File),
        };
        // Scripts often share scratch files.
        options.jobs = self.jobs.and_then(NonZeroUsize::new).unwrap_or(if self.test.is_some() {
            NonZeroUsize::MIN
        } else {
            options.jobs
        });
        (options.timeout, options.memory_limit) = (self.timeout, self.memory_limit);
        options.llvm_bin = self.llvm_bin.clone();
        (options.passes, options.skip_passes) = (self.passes.clone(), self.skip_passes.clone());
        options.form = self.mode;
        options.fork_server = !self.no_fork_server;
        options.no_new_ub = self.no_new_ub;
        options.gather_evidence = self.report.is_some();
        options.reduce_command = self.reduce_command || self.report.is_some();
        self.compatible.apply(&mut options)?;
        Ok(options)
    }
}

/// The words of an irreduce command, less each `--match`.
pub fn without_matches(mut words: impl Iterator<Item = String>) -> Vec<String> {
    let mut kept = Vec::new();
    while let Some(word) = words.next() {
        match word.as_str() {
            "--" => kept.extend([word].into_iter().chain(words.by_ref())),
            "--llc-arg" | "--features" | "--reject" => kept.extend([word].into_iter().chain(words.next())),
            "-m" | "--match" => drop(words.next()),
            "--match-only" => {}
            joined if joined.starts_with("-m") || joined.starts_with("--match=") => {}
            _ => kept.push(word),
        }
    }
    kept
}

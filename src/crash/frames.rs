//! Reads a stack trace, in any of the forms that LLVM and the sanitizers print, and finds where the fault begins.

use std::fmt;

use cpp_demangle::{DemangleOptions, Symbol};

use crate::llvm::output::{self, pattern};

/// LLVM prints at most 256 frames, and only runaway recursion comes near that.
const OVERFLOW: usize = 200;
/// The code that reports a failure, inlined calls aside, is within this many frames of the top.
const PLUMBING_DEPTH: usize = 16;

/// The functions that report a failure, or that fail for thousands of reasons, by the start of their names.
const PLUMBING: [&str; 17] = [
    "llvm::sys::PrintStackTrace",
    "llvm::sys::RunSignalHandlers",
    "llvm::sys::CleanupOnSignal",
    "llvm::sys::Process::Exit",
    "llvm::CrashRecoveryContext::HandleExit",
    "PrintStackTraceSignalHandler",
    "SignalHandler",
    "CrashRecoverySignalHandler",
    "llvm::report_fatal_error",
    "llvm::reportFatal",
    "llvm::reportInvalidSizeRequest",
    "llvm::llvm_unreachable_internal",
    "std::__glibcxx_assert_fail",
    "__asan",
    "__ubsan",
    "__sanitizer",
    "__interceptor_",
];
/// The same, by their whole names.
const CASTS: [&str; 6] = [
    "llvm::cast",
    "llvm::dyn_cast",
    "llvm::isa",
    "llvm::cast_or_null",
    "llvm::cast_if_present",
    "llvm::TypeSize::operator",
];

/// One call on the stack.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    /// The place of the address within its page, which is the same wherever the code is loaded.
    pub(super) offset: u64,
    /// The function, without its result, template arguments and parameters.
    pub name: Option<String>,
}

/// One line of a trace.
struct Line {
    address: u64,
    name: Option<String>,
    /// Whether it is outside the tool's own code.
    is_system: bool,
}

impl Line {
    fn parse(line: &str) -> Option<Line> {
        let hex = |text: &str| u64::from_str_radix(text.strip_prefix("0x")?, 16).ok();
        let bracketed = line.strip_suffix(']').and_then(|line| line.rsplit_once("[0x"));
        let (address, name) = if let Some((place, address)) = bracketed {
            // library(symbol+0x31)[0x7f12]
            (u64::from_str_radix(address, 16).ok()?, place.rsplit('(').next()?.split('+').next()?)
        } else {
            // `#3 0x7f12 in symbol (library+0x31)`, or `3  library 0x7f12 symbol + 49`
            let (number, rest) = line.trim_start().trim_start_matches('#').split_once(' ')?;
            number.parse::<u32>().ok()?;
            let rest = &rest[rest.find("0x")?..];
            let (address, name) = rest.split_once(' ').unwrap_or((rest, ""));
            (hex(address)?, name.trim_start().trim_start_matches("in "))
        };
        // After a jump through a bad pointer, the address is in no file and differs from run to run.
        let is_wild = line.starts_with('[')
            || name.is_empty() && line.trim_start().starts_with('#')
            || [" (error) ", " (null) ", "<unknown module>"].iter().any(|sign| line.contains(sign));
        // Where its debug info is installed, glibc's frames name a source folder in place of the library.
        let system = pattern!(
            r"libc\.so|libc-2|libpthread|libsystem_|ld-musl|linux-vdso|/sysdeps/|/glibc[-/]|__restore_rt|libc_sigaction| (?:\./)?(?:nptl|signal|stdlib|assert|intl|malloc|libio|string|csu)/| \./\w+/\./"
        );
        Some(Line { address, name: function_name(name), is_system: is_wild || system.is_match(line) })
    }

    fn is_plumbing(&self) -> bool {
        self.name
            .as_deref()
            .is_some_and(|name| CASTS.contains(&name) || PLUMBING.iter().any(|start| name.starts_with(start)))
    }
}

/// The function that a symbol or a declaration names, without its result, template arguments and parameters.
pub fn function_name(symbol: &str) -> Option<String> {
    let mangled =
        symbol.split(' ').next().filter(|word| word.starts_with("_Z")).and_then(|word| Symbol::new(word).ok());
    let demangled = mangled.and_then(|symbol| symbol.demangle_with_options(&DemangleOptions::new().no_params()).ok());
    let text =
        demangled.as_deref().unwrap_or(symbol).replace("(anonymous namespace)::", "").replace("decltype(auto) ", "");
    let (mut name, mut depth) = (String::new(), 0usize);
    for character in text.chars() {
        match character {
            _ if name.ends_with("::operator") && !character.is_alphanumeric() => break,
            '<' => depth += 1,
            '>' => depth = depth.saturating_sub(1),
            '(' | '/' | '+' if depth == 0 => break,
            _ if depth == 0 => name.push(character),
            _ => {}
        }
    }
    // A result type comes before the name, and the name of a source file may come after it.
    name.split(' ')
        .rfind(|word| !word.is_empty() && !word.contains('.'))
        .map(|name| name.trim_start_matches(['*', '&']).to_owned())
}

/// Whether `line` is one of a stack trace.
pub fn is_frame(line: &str) -> bool {
    Line::parse(line).is_some()
}

/// `text` with only the function's name left of each frame, and without LLVM's advice on how to get symbols.
pub fn with_bare_frames(text: &str) -> String {
    let lines = text.lines().filter(|line| !line.contains("without symbol names"));
    lines.map(|line| Line::parse(line).map_or(line.to_owned(), |frame| frame.name.unwrap_or_default()) + "\n").collect()
}

impl Frame {
    /// Whether both are in one function. Without symbols, that takes the very same address.
    pub(super) fn is_like(&self, other: &Frame) -> bool {
        self.offset == other.offset || self.name.is_some() && self.name == other.name
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => formatter.write_str(name),
            None => write!(formatter, "0x...{:03x}", self.offset),
        }
    }
}

/// The first stack trace of a run, without the C library's frames.
#[derive(Clone, Debug, Default)]
pub struct Stack {
    /// The innermost first. The symbolizer shows inlined calls as lines with one address, which are one frame here, so
    /// that a trace has the same frames with symbols and without.
    frames: Vec<Frame>,
    /// How many of them only report the fault.
    plumbing: usize,
    /// The positions in the text of the lines that stand for the other frames.
    lines_at_fault: Vec<usize>,
    is_overflow: bool,
}

impl Stack {
    pub(super) fn read(text: &str) -> Stack {
        let Some(start) = text.lines().position(is_frame) else { return Stack::default() };
        let lines: Vec<(Line, usize)> = text.lines().skip(start).map_while(Line::parse).zip(start..).collect();
        let calls: Vec<&[(Line, usize)]> =
            lines.chunk_by(|(one, _), (other, _)| one.address == other.address).collect();
        // A call has the name of the function that the others were inlined into.
        let outermost: Vec<&Line> = calls.iter().map(|call| &call[call.len() - 1].0).collect();
        let is_sanitizers = text
            .lines()
            .take(start)
            .any(|line| output::sanitizer_report(line).is_some() || line.contains("runtime error: "));
        let first = plumbing_in(&outermost, is_sanitizers);
        let own =
            |calls: &[&[(Line, usize)]]| -> Vec<Frame> { calls.iter().flat_map(|call| frames_of(call)).collect() };
        Stack {
            frames: own(&calls),
            plumbing: own(&calls[..first]).len(),
            lines_at_fault: calls[first..]
                .iter()
                .copied()
                .flatten()
                .filter(|(line, _)| !line.is_system)
                .map(|(_, at)| *at)
                .collect(),
            is_overflow: lines.len() >= OVERFLOW || text.contains("stack-overflow"),
        }
    }

    pub(super) fn all(&self) -> &[Frame] {
        &self.frames
    }

    /// The frames from where the tool went wrong.
    pub(super) fn at_fault(&self) -> &[Frame] {
        &self.frames[self.plumbing..]
    }

    /// Whether the line at this position in the text stands for one of those.
    pub fn has_line(&self, position: usize) -> bool {
        self.lines_at_fault.binary_search(&position).is_ok()
    }

    /// The first frames at fault, less recursion, whose depth goes with the input.
    pub(super) fn top(&self, count: usize) -> Vec<Frame> {
        let frames = self.at_fault();
        let recurs =
            |at: usize| frames.iter().enumerate().any(|(other, frame)| other != at && frame.is_like(&frames[at]));
        (0..frames.len()).filter(|&at| at == 0 || !recurs(at)).take(count).map(|at| frames[at].clone()).collect()
    }

    /// If the stack overflowed, whose top is chance: a frame that the recursion goes through.
    pub(super) fn runaway_frame(&self) -> Option<Frame> {
        let frames = self.is_overflow.then(|| self.at_fault())?;
        let count = |frame: &Frame| frames.iter().filter(|other| other.offset == frame.offset).count();
        let most = frames.iter().map(count).max()?;
        frames.iter().filter(|frame| 2 * count(frame) > most).min_by_key(|frame| frame.offset).cloned()
    }
}

/// The frame of the lines with one address. It counts twice if its function calls itself from there.
fn frames_of(call: &[(Line, usize)]) -> impl Iterator<Item = Frame> {
    let (outermost, _) = &call[call.len() - 1];
    let same = call.iter().filter(|(line, _)| line.name == outermost.name && !outermost.is_system);
    same.take(2).map(|(line, _)| Frame { offset: line.address & 0xFFF, name: line.name.clone() })
}

/// How many of the first `calls` are the signal handler's, or otherwise only report the fault.
fn plumbing_in(calls: &[&Line], is_sanitizers: bool) -> usize {
    let top = &calls[..calls.len().min(PLUMBING_DEPTH)];
    // The handler's own frames may have no names, but the C library's return from a signal follows them. In a trace
    // that has no handler, the first such frame is the one that starts the program.
    let is_handler =
        |above: &[&Line]| above.iter().any(|line| line.is_plumbing()) || above.iter().all(|line| line.name.is_none());
    let is_main = |line: &&Line| line.name.as_deref() == Some("main");
    let signal = (1..top.len())
        .find(|&at| top[at].is_system)
        .filter(|&at| !is_sanitizers && is_handler(&top[..at]) && !top[..at].iter().any(is_main));
    let named = top.iter().rposition(|line| line.is_plumbing());
    signal.max(named).map_or(0, |last| last + 1)
}

//! Reads what any of LLVM's tools prints for whether it crashed, or refused its command line or its input.

use crate::exec::{Ending, Run};

/// Unicode's classes take a millisecond each to compile, and LLVM's words are ASCII.
pub fn ascii_regex(pattern: &str) -> regex::Regex {
    let pattern = pattern.replace(r"\w", "[[:word:]]").replace(r"\s", "[[:space:]]").replace(r"\b", r"(?-u:\b)");
    regex::Regex::new(&pattern).expect("a built-in regex is valid")
}

/// A regex that is written in this crate, compiled at its first use.
macro_rules! pattern {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| $crate::llvm::output::ascii_regex($pattern));
        &*REGEX
    }};
}
pub(crate) use pattern;

/// The ways in which C libraries begin the text of a failed assertion.
pub const ASSERTIONS: [&str; 3] = ["Assertion `", "Assertion '", "Assertion failed"];

/// `text` without what it merely repeats: the command line, and source lines above a caret.
pub(super) fn without_echoes(text: &str) -> String {
    let is_caret = |line: &str| line.contains('^') && line.chars().all(|character| " \t^~|".contains(character));
    let mut kept: Vec<&str> = Vec::new();
    for line in text.lines().filter(|line| !line.contains("Program arguments:")) {
        if is_caret(line) { kept.truncate(kept.len().saturating_sub(1)) } else { kept.push(line) }
    }
    kept.join("\n")
}

/// `AddressSanitizer: SEGV`, if `text` holds a sanitizer's report. The name of a pass is none.
pub fn sanitizer_report(text: &str) -> Option<&str> {
    let report = || pattern!(r"(?:ERROR|WARNING): ([A-Za-z]+Sanitizer: [-A-Za-z]+)").captures(text);
    Some(text.contains("Sanitizer: ").then(report)??.get(1)?.as_str())
}

pub fn has_stack_trace(run: &Run) -> bool {
    run.stderr.contains("Stack dump") || sanitizer_report(&run.stderr).is_some()
}

/// Whether something really went wrong inside the tool, as opposed to it reporting an error.
pub fn has_crashed(run: &Run) -> bool {
    let signs = ["LLVM ERROR:", "error in backend:", "UNREACHABLE executed", "runtime error:"];
    matches!(run.ending.behind_shell(), Ending::Signal(_))
        || has_stack_trace(run)
        || signs.iter().chain(&ASSERTIONS).any(|sign| run.stderr.contains(sign))
}

/// Whether it ended by itself, and not well. A wrapper such as `not --crash` may hide that from its status.
pub fn has_failed(run: &Run) -> bool {
    matches!(run.ending, Ending::Error(_) | Ending::Signal(_)) || run.ending == Ending::Success && has_stack_trace(run)
}

/// Whether LLVM threw the module's debug info away.
pub fn ignores_debug_info(run: &Run) -> bool {
    ["ignoring invalid debug info", "ignoring debug info with an invalid version"]
        .iter()
        .any(|sign| run.stderr.contains(sign))
}

/// Why a tool did not get as far as compiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    UnknownTarget,
    Usage,
    Syntax,
    Verifier,
}

/// What the tools say of an unknown target, of bad usage, and of invalid IR.
const REFUSALS: [&[&str]; 3] = [
    &[
        "unable to get target",
        "invalid target",
        "No available targets",
        "unknown target triple",
        "unrecognized architecture",
    ],
    &[
        "Unknown command line argument",
        "unknown argument",
        "unknown pass name",
        "unknown function pass",
        "unknown module pass",
        "for the --",
        "for the -",
        "Too many positional",
        "syntax for the new pass manager",
        "Could not open input file",
        "command not found",
        ": not found",
    ],
    &[
        "input module cannot be verified",
        "input module is broken",
        "does not verify as correct",
        "invalid LLVM IR input",
    ],
];

/// The reason for which `run` refused its command line or its input, with the line that says so.
pub fn refusal(run: &Run) -> Option<(Refusal, &str)> {
    let text = &run.stderr;
    let line_with = |signs: &[&str]| text.lines().find(|line| signs.iter().any(|sign| line.contains(sign)));
    // MIR, and IR with debug info, is verified while it loads, and the verifier aborts as it would after a faulty pass.
    let before_any_pass =
        || !["Running pass", "PassManager", "# After ", " after pass "].iter().any(|sign| text.contains(sign));
    if text.contains("*** Bad machine code") && before_any_pass() {
        return Some((Refusal::Verifier, line_with(&["*** Bad machine code"])?));
    }
    if text.contains("Broken module found") && text.contains("Stack dump") && before_any_pass() {
        return Some((Refusal::Verifier, text.lines().next()?));
    }
    if run.ending == Ending::Success || has_crashed(run) {
        return None;
    }
    let [target, usage, verifier] = REFUSALS;
    let syntax = || {
        let place = pattern!(
            r"(?:\x01|<string>|<stdin>|YAML):[0-9]+:[0-9]+: (?:fatal )?error:|error: (?:\x01|YAML):|\x01: error:"
        );
        text.lines().find(|line| place.is_match(line))
    };
    (line_with(target).map(|line| (Refusal::UnknownTarget, line)))
        .or_else(|| Some((Refusal::Usage, line_with(usage)?)))
        .or_else(|| line_with(verifier).and(text.lines().next()).map(|line| (Refusal::Verifier, line)))
        .or_else(|| Some((Refusal::Syntax, syntax()?)))
}

/// Whether `run` found its input unreadable or invalid.
pub fn rejects_input(run: &Run) -> bool {
    matches!(refusal(run), Some((Refusal::Syntax | Refusal::Verifier, _)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn echoes_are_dropped() {
        let text = "0.\tProgram arguments: llc -secret\nc.ll:1:3: error: bad\n  secret line\n  ^";
        assert_eq!(without_echoes(text), "c.ll:1:3: error: bad");
    }
}

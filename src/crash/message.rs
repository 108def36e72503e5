//! Picks the lines that say what went wrong out of all that a tool prints.

use super::instruction;
use crate::exec::{Ending, Run};
use crate::llvm::output::{self, ASSERTIONS, pattern};

/// A verifier can have a complaint for each instruction.
const MOST_MESSAGES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Assertion,
    Unreachable,
    /// An exception or a panic.
    Uncaught,
    Sanitizer,
    /// A complaint about IR or machine code that a pass has broken.
    Verifier,
    /// `LLVM ERROR`
    Fatal,
    /// `error:`, with no crash after it.
    Diagnostic,
    /// The last line of a program that fails in words of its own.
    LastWords,
}

#[derive(Clone, Debug)]
pub struct Message {
    pub kind: Kind,
    /// As it was printed.
    pub line: String,
    /// Without its prefix, its place and the function that it is in. Of an instruction, the operands are gone too.
    pub text: String,
    /// The file and line in the compiler's source.
    pub place: Option<String>,
    /// What else tells it from one that reads the same: the function of an assertion, the node that was not legalized.
    pub context: Option<String>,
}

impl Message {
    fn new(kind: Kind, line: &str, text: &str) -> Message {
        Message { kind, line: line.to_owned(), text: text.to_owned(), place: None, context: None }
    }

    /// Whether it comes from a header, and so is shared by thousands of bugs.
    pub fn is_in_header(&self) -> bool {
        self.place.as_ref().is_some_and(|place| !place.contains(".cpp:"))
    }

    /// With the place that `text` names.
    fn at(self, text: &str) -> Message {
        let found = pattern!(r"([^/ :]+\.[a-z]+)(?::|, line )([0-9]+)").captures(text);
        Message { place: found.map(|found| format!("{}:{}", &found[1], &found[2])), ..self }
    }
}

/// The most telling first.
pub(super) fn all_in(run: &Run) -> Vec<Message> {
    let lines: Vec<&str> = run.stderr.lines().collect();
    let each = |read: fn(&str) -> Option<Message>| lines.iter().filter_map(move |line| read(line));
    let complaints: Vec<Message> = each(machine_complaint).chain(ir_complaints(&lines)).take(MOST_MESSAGES).collect();
    // After complaints, the fatal error only sums them up.
    let fatal =
        complaints.is_empty().then(|| (0..lines.len()).filter_map(|at| fatal_error(&lines, at))).into_iter().flatten();
    // When one thread exits on a fatal error, the others may end in an exception.
    let crashes = each(assertion)
        .chain(lines.iter().take_while(|line| !line.contains("LLVM ERROR: ")).filter_map(|line| uncaught(line)))
        .chain(unreachable(&lines))
        .chain(each(sanitizer))
        .chain(complaints)
        .chain(fatal);
    let mut messages: Vec<Message> = crashes.take(MOST_MESSAGES).collect();
    // Harmless errors can come before a crash.
    if messages.is_empty() && !output::has_crashed(run) {
        // The errors that a reduction leaves need not be among the first.
        messages.extend(each(diagnostic));
        if messages.is_empty() && matches!(run.ending, Ending::Error(_)) {
            let last = lines.iter().rfind(|line| !line.trim().is_empty());
            messages.extend(last.map(|line| Message::new(Kind::LastWords, line, line)));
        }
    }
    messages
}

fn assertion(line: &str) -> Option<Message> {
    let start = ASSERTIONS.iter().find_map(|sign| line.find(sign))?;
    let (condition, after) = line[start..].split_once(", function ").unwrap_or((&line[start..], ""));
    let function = pattern!(r":[0-9]+: (.*): $").captures(&line[..start]).map(|found| found[1].to_owned());
    let message = Message::new(Kind::Assertion, line, condition.trim_end_matches('.'));
    Some(Message { context: function, ..message.at(&[&line[..start], after].concat()) })
}

/// A C++ exception or a Rust panic that ends the program.
fn uncaught(line: &str) -> Option<Message> {
    match line.split_once(" panicked at ") {
        Some((_, place)) => Some(Message::new(Kind::Uncaught, line, "panic").at(place)),
        None => line.starts_with("terminate called ").then(|| Message::new(Kind::Uncaught, line, line)),
    }
}

fn unreachable(lines: &[&str]) -> Option<Message> {
    let at = lines.iter().position(|line| line.starts_with("UNREACHABLE executed"))?;
    // With no reason given, the line before is the end of whatever was dumped.
    let reason = at
        .checked_sub(1)
        .map(|before| lines[before])
        .filter(|reason| reason.starts_with(|first: char| !" \t}%".contains(first)));
    let text = reason.map_or("UNREACHABLE".to_owned(), |reason| format!("UNREACHABLE: {reason}"));
    let message = Message::new(Kind::Unreachable, reason.unwrap_or(lines[at]), &text).at(lines[at]);
    Some(Message { context: instruction::node_above(&lines[..at]), ..message })
}

fn sanitizer(line: &str) -> Option<Message> {
    match line.split_once(": runtime error: ") {
        Some((place, complaint)) => {
            Some(Message::new(Kind::Sanitizer, line, &format!("runtime error: {complaint}")).at(place))
        }
        None => Some(Message::new(Kind::Sanitizer, line, output::sanitizer_report(line)?)),
    }
}

fn machine_complaint(line: &str) -> Option<Message> {
    line.starts_with("*** Bad machine code:").then(|| Message::new(Kind::Verifier, line, line))
}

/// The IR verifier prints each complaint with the IR at fault below it, and then gives up. Whatever else the passes
/// have printed comes before that, so this reads backwards for as long as the lines fit.
fn ir_complaints(lines: &[&str]) -> Vec<Message> {
    let gives_up = |line: &&str| line.contains("Broken module found") || line.contains("Broken function found");
    let Some(end) = lines.iter().position(gives_up) else { return Vec::new() };
    let is_ir = |line: &str| {
        pattern!(r"^(?:\s*$|\s+(?:[%a-z#\]]|$)|[%@<\[{;$]|![0-9{D]|in function |(?:ptr|label|void|half|float|double|token|i[0-9]+)[ *])").is_match(line)
    };
    let is_complaint = |line: &str| {
        line.contains(' ') && !line.starts_with(' ') && !line.contains(": %") && !line.contains("function:")
    };
    let candidates = lines[..end].iter().rev().filter(|line| !is_ir(line));
    let mut complaints: Vec<&str> = candidates.copied().take_while(|line| is_complaint(line)).collect();
    // The last is certainly the verifier's. One before it is taken for that only if it is worded as most are.
    let earlier = complaints.split_off(complaints.len().min(1));
    complaints.extend(earlier.into_iter().filter(|line| line.ends_with('!')));
    complaints.into_iter().rev().map(|line| Message::new(Kind::Verifier, line, line)).collect()
}

/// The error on the line `at`. Those around it may describe an instruction.
fn fatal_error(lines: &[&str], at: usize) -> Option<Message> {
    let (_, text) = lines[at].split_once("LLVM ERROR: ").or_else(|| lines[at].split_once("error in backend: "))?;
    let message = Message::new(Kind::Fatal, lines[at], &essence(text, &lines[at + 1..]));
    Some(Message { context: instruction::node_above(&lines[..at]), ..message })
}

fn diagnostic(line: &str) -> Option<Message> {
    // rustc numbers its errors.
    let (_, text) = line.split_once("error: ").or_else(|| line.strip_prefix("error[")?.split_once("]: "))?;
    Some(Message::new(Kind::Diagnostic, line, &essence(text, &[])))
}

fn essence(text: &str, below: &[&str]) -> String {
    let text = &text[pattern!(r"^[^ ]+:[0-9]+:[0-9]+: ").find(text).map_or(0, |place| place.end())..];
    // Inline assembly that came from source says where.
    let text = &text[..pattern!(r" at line [0-9]+$").find(text).map_or(text.len(), |place| place.start())];
    let after_function = text.split_once("in function ").and_then(|(_, rest)| rest.split_once("): "));
    let text = after_function.map_or(text, |(_, text)| text).split(" (in function: ").next().unwrap_or_default();
    instruction::without_operands(text, below).unwrap_or_else(|| text.trim_end().to_owned())
}

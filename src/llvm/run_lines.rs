//! Reads the `RUN:` lines of a lit test as the commands that work on the file itself. No shell is involved.

use std::collections::HashMap;
use std::time::Duration;

use super::output::pattern;
use super::{Argument, PLACEHOLDER, harmless};

/// What lit calls the front ends, whose bare names it forbids: each with the words that it stands for.
pub const SPELLINGS: [(&str, &str); 7] = [
    ("%clang_cc1", "clang -cc1"),
    ("%clang_cl", "clang-cl"),
    ("%clangxx", "clang++"),
    ("%clang", "clang"),
    ("%flang_fc1", "flang -fc1"),
    ("%flang", "flang-new"),
    ("%flang", "flang"),
];

/// These only look at what the others have made.
const CHECKERS: [&str; 8] = ["FileCheck", "grep", "count", "diff", "cmp", "llvm-objdump", "llvm-readobj", "llvm-dis"];
/// A test seldom has more, and each costs a run.
const MOST_STEPS: usize = 200;
const MOST_FEEDERS: usize = 8;
const MOST_EXPANSIONS: usize = 32;
/// The name of standard input and output.
const PIPE: &str = "-";

/// One program of a RUN line, with its arguments less its input and output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub program: String,
    pub args: Vec<String>,
    pub kind: Kind,
    /// Whether the test expects it to fail.
    pub is_negated: bool,
    /// What `timeout` or `prlimit` before it allows.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// llc or opt, with only harmless arguments.
    Harmless,
    /// `cat`, or a `sed` that only replaces some words by others, which takes no program.
    Replaces(Vec<(String, String)>),
    Other,
}

impl Step {
    /// Whether it means the same outside lit.
    pub fn can_be_typed(&self) -> bool {
        !self.args.iter().chain([&self.program]).any(|word| word.contains('%'))
    }
}

/// The words and redirections between two operators.
#[derive(Default)]
struct Simple {
    words: Vec<String>,
    input: Option<String>,
    output: Option<String>,
}

/// For each command of `text`, the steps that lead from the file to it. It is the last.
pub fn chains(text: &[u8]) -> Vec<Vec<Step>> {
    // By the name of each file, the steps that have made it.
    let mut made: HashMap<String, Vec<Step>> = HashMap::from([("%s".to_owned(), Vec::new())]);
    let mut chains = Vec::new();
    for simple in lines(text).iter().flat_map(|line| split(line)).take(MOST_STEPS) {
        let read = read_step(simple, &made);
        made.remove(PIPE);
        let Some((chain, output)) = read.filter(|(chain, _)| chain.len() <= MOST_FEEDERS) else { continue };
        let only_feeds = chain.last().is_some_and(|last| matches!(last.program.as_str(), "sed" | "cat"));
        chains.extend((!only_feeds && !chains.contains(&chain)).then(|| chain.clone()));
        made.extend((output != "%s").then_some((output, chain)));
    }
    chains
}

/// Each RUN line, with those that continue it, and with what the test has defined spelled out.
fn lines(text: &[u8]) -> Vec<String> {
    let line_from = |at: usize| {
        let rest = &text[at..];
        String::from_utf8_lossy(rest[..memchr::memchr(b'\n', rest).unwrap_or(rest.len())].trim_ascii())
    };
    let starts = |keyword: &'static str| memchr::memmem::find_iter(text, keyword).take(MOST_STEPS);
    let mut starts: Vec<usize> = starts("RUN:").chain(starts("DEFINE:")).collect();
    starts.sort_unstable();
    let mut directives: Vec<String> = Vec::new();
    for line in starts.into_iter().map(line_from) {
        match (directives.last_mut().filter(|last| last.ends_with('\\')), line.split_once(':')) {
            (Some(last), Some((_, rest))) => last.replace_range(last.len() - 1.., rest),
            _ => directives.push(line.into_owned()),
        }
    }

    let (mut lines, mut defined) = (Vec::new(), HashMap::new());
    for directive in &directives {
        if let Some((name, value)) = directive.strip_prefix("DEFINE:").and_then(|rest| rest.split_once('=')) {
            defined.insert(name.trim(), value.trim());
        }
        lines.extend(directive.strip_prefix("RUN:").map(|line| expand(line, &defined)));
    }
    lines
}

/// `line` with each `%{name}` replaced, and with every branch of an `%if` as a command of its own.
fn expand(line: &str, defined: &HashMap<&str, &str>) -> String {
    let mut line = line.to_owned();
    for _ in 0..MOST_EXPANSIONS {
        let mut names = pattern!(r"%\{[-\w:]+\}").find_iter(&line);
        let Some((place, value)) = names.find_map(|name| Some((name.range(), defined.get(name.as_str())?))) else {
            break;
        };
        line.replace_range(place, value);
    }
    pattern!(r"%(?:if [^%]*|else *)%\{|%\}").replace_all(&line, " ; ").into_owned()
}

/// Each simple command of `line`. One that is not piped into the next is followed by an empty one.
fn split(line: &str) -> Vec<Simple> {
    let tokens = pattern!(r#"[0-9&]?[<>]+&?|\|[|&]?|&&?|;|(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s|&;<>'"\\])+"#);
    let mut tokens = tokens.find_iter(line).map(|token| token.as_str());
    let unquote = |token: &str| shell_words::split(token).ok()?.pop();
    let (mut all, mut simple) = (Vec::new(), Simple::default());
    while let Some(token) = tokens.next() {
        match token {
            "|" | "|&" => all.push(std::mem::take(&mut simple)),
            "||" | "&&" | "&" | ";" => all.extend([std::mem::take(&mut simple), Simple::default()]),
            "<" => simple.input = tokens.next().and_then(unquote),
            ">" => simple.output = tokens.next().and_then(unquote),
            _ if pattern!("^[0-9&]?[<>]").is_match(token) => drop(tokens.next()),
            _ => simple.words.extend(unquote(token)),
        }
    }
    all.extend([simple, Simple::default()]);
    all
}

/// The steps up to and with `simple`, and the name of its output. `None` if it does not work on what is `made`.
fn read_step(simple: Simple, made: &HashMap<String, Vec<Step>>) -> Option<(Vec<Step>, String)> {
    let Simple { words, mut input, mut output } = simple;
    let is_negated = words.first()? == "not";
    let (mut words, mut time_limit, mut memory_limit) = (&words[..], None, None);
    loop {
        words = match words {
            [not, rest @ ..] if not == "not" || not == "--crash" => rest,
            [timeout, seconds, rest @ ..] if timeout == "timeout" => {
                time_limit = seconds.parse().ok().filter(|it| (1e-3..1e6).contains(it)).map(Duration::from_secs_f64);
                rest
            }
            [prlimit, data, rest @ ..] if prlimit == "prlimit" => {
                memory_limit = data.strip_prefix("--data=").and_then(|bytes| bytes.parse().ok());
                rest
            }
            _ => break,
        };
    }
    let mut words = words.iter();
    let program = words.next().filter(|program| !CHECKERS.contains(&program.as_str()))?;

    // The placeholder keeps a file from being taken for the value of the option before it.
    let mut arguments = Vec::new();
    let mut previous = "";
    for word in words {
        let is_file = previous != "-o" && (word == PIPE || made.contains_key(word));
        input = if is_file && word != PIPE { Some(word.clone()) } else { input };
        arguments.push(if is_file { PLACEHOLDER } else { word });
        previous = word;
    }
    let mut arguments = Argument::read_all(arguments);
    for argument in arguments.extract_if(.., |argument| argument.name() == "o" || argument.words() == [PLACEHOLDER]) {
        output = argument.value().filter(|value| ![PIPE, PLACEHOLDER].contains(value)).map(str::to_owned).or(output);
    }

    let mut chain = made.get(input.as_deref().unwrap_or(PIPE))?.clone();
    // With no passes, opt does what llvm-as does.
    let program = if program == "llvm-as" && arguments.is_empty() { "opt" } else { program };
    let as_written: Vec<String> = arguments.iter().flat_map(Argument::words).collect();
    let (kind, args) = match program {
        "llc" | "opt" if let Some(args) = arguments.iter().map(harmless::for_llvm).collect() => (Kind::Harmless, args),
        "cat" if as_written.is_empty() => (Kind::Replaces(Vec::new()), as_written),
        "sed" if let Some(pairs) = replacements(&as_written) => (Kind::Replaces(pairs), as_written),
        _ => (Kind::Other, as_written),
    };
    let program = SPELLINGS.iter().find(|(lits, _)| *lits == program).map_or(program, |(_, words)| words).to_owned();
    chain.push(Step { program, args, kind, is_negated, time_limit, memory_limit });
    Some((chain, output.unwrap_or(PIPE.to_owned())))
}

/// The words that these arguments of `sed` replace, as in `s/iXLen/i64/g`, if they do no more. No text grows by them.
fn replacements(args: &[String]) -> Option<Vec<(String, String)>> {
    let pair = |script: &String| {
        let (_, [old, new]) = pattern!(r"^s/(\w+)/(\w*)/g$").captures(script)?.extract();
        (new.len() <= old.len()).then(|| (old.to_owned(), new.to_owned()))
    };
    args.iter().filter(|arg| *arg != "-e").map(pair).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let step = |step: &Step| {
            format!("{}{} {}", if step.kind == Kind::Other { "!" } else { "" }, step.program, step.args.join(" "))
        };
        chains(text.as_bytes()).iter().map(|chain| chain.iter().map(step).collect::<Vec<_>>().join(" | ")).collect()
    }

    #[test]
    fn lines_are_joined_split_and_stripped() {
        let text = "; RUN: not --crash llc -mtriple avr -O0 %s \\\r\n; RUN:   -o - 2>&1|FileCheck %s\r\n\
                    ; RUN: opt -passes='default<O2>' -S <%s >%t.ll && llc -O1 %t.ll -o /dev/null\n\
                    ; RUN: llvm-as < %s | llc -O3\n; RUN: llc -O2 other.ll";
        let opt = "opt -passes=default<O2> -S";
        assert_eq!(read(text), ["llc -mtriple=avr -O0", opt, &format!("{opt} | llc -O1"), "opt ", "opt  | llc -O3"]);
    }

    #[test]
    fn definitions_and_conditions_are_spelled_out() {
        let text = "; DEFINE: %{level} = -O1\n; DEFINE: %{run} = llc \\\n; DEFINE: %{level} %s\n; RUN: %{run}\n\
                    ; REDEFINE: %{level} = -O2\n; RUN: %if avr %{ %{run} %} %else %{ opt %s %}\n\
                    ; DEFINE: %{again} = %{again} %{again}\n; RUN: %{again}";
        assert_eq!(read(text), ["llc -O1", "llc -O2", "opt "]);
    }

    #[test]
    fn any_other_program_or_option_is_marked() {
        let text = "; RUN: lli %s; ./llc %s; llc $(id) %s; llc -load=a.so < %s; llc @flags %s; env A=b llc %s";
        assert!(read(text).iter().filter(|chain| chain.starts_with('!')).count() == 6, "{:?}", read(text));
    }
}

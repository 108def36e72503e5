//! Reads the `RUN:` lines of a lit test as the commands that work on the file itself. No shell is involved.

use std::collections::HashMap;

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
/// The name of standard input and output.
const PIPE: &str = "-";

/// One program of a RUN line, with its arguments less its input and output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub program: String,
    pub args: Vec<String>,
    /// Whether it is llc or opt, with only harmless arguments.
    pub is_harmless: bool,
    /// Whether the test expects it to fail.
    pub is_negated: bool,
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
        chains.extend(Some(chain.clone()).filter(|chain| !chains.contains(chain)));
        made.extend((output != "%s").then_some((output, chain)));
    }
    chains
}

/// Each RUN line, with those that continue it.
fn lines(text: &[u8]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for at in memchr::memmem::find_iter(text, b"RUN:").take(MOST_STEPS) {
        let rest = &text[at + "RUN:".len()..];
        let line = String::from_utf8_lossy(rest[..memchr::memchr(b'\n', rest).unwrap_or(rest.len())].trim_ascii());
        match lines.last_mut().filter(|last| last.ends_with('\\')) {
            Some(last) => last.replace_range(last.len() - 1.., &format!(" {line}")),
            None => lines.push(line.into_owned()),
        }
    }
    lines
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
    let is_prefix =
        |word: &&String| matches!(word.as_str(), "not" | "--crash" | "timeout") || word.parse::<f64>().is_ok();
    let mut words = words.iter().skip_while(is_prefix);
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
    let harmless: Option<Vec<String>> =
        arguments.iter().map(harmless::for_llvm).collect::<Option<_>>().filter(|_| matches!(program, "llc" | "opt"));
    chain.push(Step {
        program: SPELLINGS.iter().find(|(lits, _)| *lits == program).map_or(program, |(_, words)| words).to_owned(),
        is_harmless: harmless.is_some(),
        args: harmless.unwrap_or_else(|| arguments.iter().flat_map(Argument::words).collect()),
        is_negated,
    });
    Some((chain, output.unwrap_or(PIPE.to_owned())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let step = |step: &Step| {
            format!("{}{} {}", if step.is_harmless { "" } else { "!" }, step.program, step.args.join(" "))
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
    fn any_other_program_or_option_is_marked() {
        let text = "; RUN: lli %s; ./llc %s; llc $(id) %s; llc -load=a.so < %s; llc @flags %s; env A=b llc %s";
        assert!(read(text).iter().filter(|chain| chain.starts_with('!')).count() == 6, "{:?}", read(text));
    }
}

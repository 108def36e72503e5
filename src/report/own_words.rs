//! Finds the words of the user's own that a report is about to show.

use indexmap::IndexSet;

use super::facts::Facts;
use crate::ir::prose::{NEUTRAL, is_vocabulary};
use crate::llvm::Command;
use crate::llvm::output::pattern;
use crate::text::identifiers;

/// The identifiers of `text` that somebody may have chosen, and that irreduce does not.
fn chosen_in(text: &str) -> impl Iterator<Item = &str> {
    let is_ours = |word: &str| {
        word.chars().all(|character| character == NEUTRAL)
            || pattern!(r"^(?:(?:gv|bb|[a-zT])[0-9]*|entry)$").is_match(word)
    };
    let words = identifiers::spans_in(text.as_bytes()).filter_map(|span| text.get(span));
    words.filter(move |word| identifiers::is_chosen(word.as_bytes()) && !is_ours(word))
}

/// The names, strings and comments of IR, MIR or MLIR, where all other words are the language's.
fn names_and_strings(text: &str) -> impl Iterator<Item = &str> {
    // What comes before the first group is LLVM's, and is only skipped.
    let parts = pattern!(concat!(
        r#"target (?:triple|datalayout) = "[^"]*"|"(?:target|tune)-[a-z]+"="[^"]*"|![A-Za-z]+\(|, "[^"]*"\(|%subreg\.\w+|"#,
        r#""([^"]*)"|(?:%(?:bb|stack|ir)\.|[%@^])([-\w.$]+)|(![A-Za-z][-\w.]*)|(?:;|//|(?m:^)name: )(.*)"#,
    ));
    let found = parts.captures_iter(text).filter_map(|found| found.iter().skip(1).flatten().next());
    found.map(|part| part.as_str()).filter(|part| !is_vocabulary(part))
}

/// Those of the result that are in the input too.
pub(super) fn in_result(facts: &Facts) -> IndexSet<String> {
    let text = String::from_utf8_lossy(&facts.summary.text);
    let parts: Vec<&str> = match facts.text_extension {
        "ll" | "mir" | "mlir" | "fir" => names_and_strings(&text).collect(),
        _ => vec![&text],
    };
    let words: IndexSet<&str> = parts.into_iter().flat_map(chosen_in).collect();
    // A word that has been shrunk is still part of one of the input's.
    let is_users = |word: &&str| {
        let pieces = word.split(NEUTRAL).filter(|piece| piece.len() > 2);
        pieces.into_iter().any(|piece| memchr::memmem::find(&facts.evidence.input, piece.as_bytes()).is_some())
    };
    words.into_iter().filter(is_users).take(1000).map(str::to_owned).collect()
}

/// Those of a command as it is shown. The options of LLVM's tools are LLVM's words, but for macros and files.
pub(super) fn in_command(command: &Command) -> IndexSet<String> {
    let is_users =
        |name: &str| !command.is_llvm_tool() || matches!(name, "" | "D" | "U" | "I" | "include" | "main-file-name");
    let values =
        command.arguments().iter().filter(|argument| is_users(argument.name())).filter_map(|argument| argument.value());
    let variables = command.wrapper().iter().map(String::as_str).filter(|word| word.contains('='));
    let program = (!command.is_llvm_tool()).then_some(command.program());
    let is_plain = |word: &&str| {
        word.starts_with("./") || word.starts_with('/') || word.starts_with("LLVM_") || which::which(word).is_ok()
    };
    variables
        .chain(program)
        .chain(values)
        .filter(|word| !is_plain(word))
        .flat_map(chosen_in)
        .map(str::to_owned)
        .collect()
}

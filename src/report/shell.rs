//! Writes a report's commands as a shell reads them.

use std::ffi::OsString;
use std::path::Path;

use crate::exec::FILE_MARK;
use crate::llvm::{Command, quote};

/// The arguments of `command` for a shell, with `file` as it is for the candidate.
pub(super) fn quote_all(command: &Command, file: &str) -> String {
    let quote_around = |word: &OsString| {
        let word = word.to_string_lossy();
        let pieces = word
            .split(FILE_MARK)
            .map(|piece| if piece.is_empty() && !word.is_empty() { String::new() } else { quote(piece) });
        pieces.collect::<Vec<_>>().join(file)
    };
    command.argv(Path::new(FILE_MARK))[command.wrapper().len() + 1..]
        .iter()
        .map(quote_around)
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_back_the_same_words() {
        let args = ["-passes=default<O2>", "it's $(x) `y`\n", "", "-in=@@"].map(str::to_owned);
        let read = shell_words::split(&quote_all(&Command::new("tool", args), "f.ll")).unwrap();
        assert_eq!(read, ["-passes=default<O2>", "it's $(x) `y`\n", "", "-in=f.ll"]);
    }
}

//! Reads the script that clang or flang leaves after a crash.

use std::path::{Path, PathBuf};

use super::{Argument, Command, PLACEHOLDER, Tool, front_end};

/// The front end's command, and the path of its source, if `contents` are such a script. `path` is its own.
pub fn read(path: &Path, contents: &[u8]) -> Option<(Command, PathBuf)> {
    // What a file says is run only if the user knew it for a script.
    let text = contents.strip_prefix(b"# Crash reproducer for ").filter(|_| is_named_like_one(path))?;
    let command = front_end::proper_command(&String::from_utf8_lossy(text))?;
    command.tool().filter(|tool| Tool::is_front_end(*tool) && command.wrapper().is_empty())?;

    // The source follows its language. With modules, options for their cache come after it.
    let mut args = command.args().to_vec();
    let at = args.iter().rposition(|word| word == "-x").map_or(args.len().checked_sub(1)?, |option| option + 2);
    let source = std::mem::replace(args.get_mut(at)?, PLACEHOLDER.to_owned());
    let beside = |name: &str| path.with_file_name(name);
    let from_here = |argument: &Argument| match argument.value().filter(|_| argument.name() == "ivfsoverlay") {
        Some(overlay) => argument.with_value(beside(overlay).to_string_lossy()),
        None => argument.clone(),
    };
    Some((command.with_args(args).map_arguments(from_here), beside(Path::new(&source).file_name()?.to_str()?)))
}

pub fn is_named_like_one(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "sh")
}

//! Makes the command stand alone: with copies of the files that it needs, and with no path of the user's build.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::facts::Facts;
use super::folder::File;
use crate::llvm::{Argument, Command};

/// A larger file is named by its path, and not copied.
const LARGEST_COPY: u64 = 256 << 20;
/// A script that seems to need more files than this is run where it is.
const MOST_MENTIONED: usize = 16;

/// A command, and the files that it needs besides the result.
#[derive(Clone)]
pub(super) struct Kit {
    /// It names each copy as `./NAME`.
    pub command: Command,
    /// Each with the path that it was read from. The names are neutral, since a test may have to show them.
    pub copies: Vec<(File, String)>,
    /// Whether it has to run in the caller's folder after all.
    pub stays_here: bool,
}

/// Whether `path` is the same on any machine like this one, and says nothing of its user.
pub(super) fn is_system_path(path: &str) -> bool {
    ["/usr/lib", "/usr/bin/", "/usr/include/", "/lib", "/bin/", "/dev/"].iter().any(|start| path.starts_with(start))
}

fn absolute(path: &str) -> String {
    std::path::absolute(path).map_or(path.to_owned(), |path| path.display().to_string())
}

fn contents_to_copy(path: &Path) -> Option<Vec<u8>> {
    fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LARGEST_COPY)?;
    fs::read(path).ok()
}

/// `.o` of `a/b.o`, if that is an ordinary ending.
fn ending(path: &str) -> String {
    let extension = Path::new(path).extension().and_then(|extension| extension.to_str());
    let extension = extension
        .filter(|extension| extension.len() <= 3 && extension.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    extension.map_or_default(|extension| format!(".{extension}"))
}

impl Kit {
    /// The ways to run the bug's command, the one that needs the least of this machine first.
    pub fn all(facts: &Facts) -> Vec<Kit> {
        let alone = Kit::alone(facts);
        let here = Kit { command: facts.evidence.command.clone(), copies: Vec::new(), stays_here: true };
        let others = [alone.with_mentioned_files(facts), Some(here).filter(|here| !here.command.can_run_anywhere())];
        [alone].into_iter().chain(others.into_iter().flatten()).collect()
    }

    fn alone(facts: &Facts) -> Kit {
        let (command, copies) = (&facts.evidence.command, RefCell::new(Vec::<(File, String)>::new()));
        let new_path = |path: &str| -> String {
            let is_program = path == command.program() || path == command.words()[0];
            let is_kept = is_system_path(path) || path == command.program() && command.is_llvm_tool();
            let contents = contents_to_copy(Path::new(path))
                .filter(|contents| !is_kept && (!is_program || contents.starts_with(b"#!")));
            let Some(contents) = contents else { return absolute(path) };
            let mut copies = copies.borrow_mut();
            let stem = if contents.starts_with(b"#!") { "script" } else { "file" };
            let file = facts.folder.file(&format!("{stem}{}{}", copies.len() + 1, ending(path)), contents);
            let name = format!("./{}", file.name);
            copies.push((file, path.to_owned()));
            name
        };
        let command =
            command.map_arguments(|argument: &Argument| match (argument.written_path(), argument.read_path()) {
                (Some(_), _) if command.tool().is_some() && argument.name() == "o" => argument.with_value("/dev/null"),
                // Another program's `-o` need not name a file.
                (Some(path), _) if command.tool().is_some() || path.contains(['.', '/']) => {
                    argument.with_value(format!("out{}", ending(path)))
                }
                (_, Some(path)) => argument.with_path(path, &new_path(path)),
                _ => argument.clone(),
            });
        Kit { command, copies: copies.into_inner(), stays_here: false }
    }

    /// With the files too that its scripts name, in the caller's folder or beside themselves.
    fn with_mentioned_files(&self, facts: &Facts) -> Option<Kit> {
        let mut kit = self.clone();
        for (script, path) in self.copies.iter().filter(|(file, _)| file.is_script()) {
            let text = String::from_utf8_lossy(&script.contents);
            for name in text.split(|character: char| !character.is_alphanumeric() && !"-_.+".contains(character)) {
                let places = [Path::new(name).to_owned(), Path::new(path).with_file_name(name)];
                let found =
                    places.into_iter().find_map(|place| Some((contents_to_copy(&place)?, place.display().to_string())));
                let is_new =
                    |name: &str| kit.copies.iter().all(|(file, _)| file.name != name) && name != facts.file.name;
                let Some((contents, place)) = found.filter(|_| is_new(name)) else { continue };
                kit.copies.push((facts.folder.file(name, contents), place));
            }
        }
        (1..=MOST_MENTIONED).contains(&(kit.copies.len() - self.copies.len())).then_some(kit)
    }

    /// LLVM's tools that the command or its scripts call by their plain names, so that `PATH` decides which build runs.
    pub fn tools_named(&self) -> BTreeSet<String> {
        let scripts = self.copies.iter().filter(|(file, _)| file.is_script());
        let text = scripts.fold(self.command.words().join(" "), |text, (file, _)| {
            text + " " + &String::from_utf8_lossy(&file.contents)
        });
        let words = text.split(|character: char| character.is_whitespace() || "|;&()`\"'=".contains(character));
        words
            .filter(|word| {
                matches!(*word, "llc" | "opt" | "clang" | "clang++" | "flang" | "ld.lld" | "lli" | "mlir-opt")
            })
            .map(str::to_owned)
            .collect()
    }

    /// The command as others are to see it: with the tool under LLVM's name for it, and no folder of the user's.
    pub fn public_command(&self) -> Command {
        let command = self.command.map_arguments(|argument| match argument.read_path() {
            Some(path) if path.starts_with('/') && !is_system_path(path) => {
                argument.with_path(path, path.rsplit('/').next().unwrap_or(path))
            }
            _ => argument.clone(),
        });
        if self.command.program().starts_with("./") { command } else { command.with_program(self.command.name()) }
    }
}

//! Builds the commands that get IR out of clang or flang, and those in which llc or opt do what it did with that IR.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Argument, Command, PLACEHOLDER, Tool};
use crate::exec::Run;

/// Extensions, each with its language's name for `-x`.
const LANGUAGES: [(&str, &str); 18] = [
    ("ll", "ir"),
    ("mir", "mir"),
    ("c", "c"),
    ("i", "c"),
    ("cl", "cl"),
    ("clcpp", "clcpp"),
    ("cpp", "c++"),
    ("cc", "c++"),
    ("cxx", "c++"),
    ("ii", "c++"),
    ("cu", "cuda"),
    ("hip", "hip"),
    ("m", "objective-c"),
    ("mm", "objective-c++"),
    ("f", "f95"),
    ("f90", "f95"),
    ("f95", "f95"),
    ("f03", "f95"),
];

/// Options of the front end proper, each with llc's spelling of it, to which any value is added.
const TARGET_OPTIONS: [(&str, &str); 2] = [("triple", "-mtriple="), ("target-cpu", "-mcpu=")];
const BACK_END_OPTIONS: [(&str, &str); 9] = [
    ("mrelocation-model", "-relocation-model="),
    ("target-abi", "-target-abi="),
    ("mfloat-abi", "-float-abi="),
    ("target-feature", "-mattr="),
    ("emit-obj", "-filetype=obj"),
    ("ffunction-sections", "-function-sections"),
    ("fdata-sections", "-data-sections"),
    ("mcmodel", "-code-model="),
    ("exception-model", "-exception-model="),
];

/// What a front end can be made to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    Preprocessed,
    /// The same, with the name of each file that it came from.
    Inclusions,
    Ir,
    /// Unlike text, this has the order of uses.
    Bitcode,
    UnoptimisedIr,
}

/// The extension for the language that the command names with `-x`.
pub fn stated_extension(command: &Command) -> Option<&'static str> {
    let language = command.option("x").filter(|_| !command.is_script())?;
    LANGUAGES.iter().find(|(_, known)| *known == language).map(|(extension, _)| *extension)
}

/// `command` as it has to be for a `file` whose name does not say that it is of the kind `extension`.
pub fn with_language(command: &Command, extension: &str, file: &Path) -> Command {
    let language = |extension: &str| {
        let extension = if extension == "bc" { "ll".to_owned() } else { extension.to_ascii_lowercase() };
        LANGUAGES.iter().find(|(known, _)| *known == extension).map(|(_, language)| *language)
    };
    let (needed, implied) = (language(extension), file.extension().and_then(|extension| language(extension.to_str()?)));
    let can_be_told =
        matches!((command.tool(), needed), (Some(Tool::Clang | Tool::Flang), _) | (Some(Tool::Llc), Some("mir")));
    match needed.filter(|_| needed != implied && can_be_told && !command.has_option("x")) {
        Some(language) => stating(command, language),
        None => command.clone(),
    }
}

/// `command` with `-x language` in place of any that it has.
fn stating(command: &Command, language: &str) -> Command {
    let mut args = command.args_where(|argument| argument.name() != "x");
    let first = usize::from(is_proper(command));
    args.splice(first..first, ["-x", language].map(str::to_owned));
    command.with_args(args)
}

/// The front end itself on IR.
pub fn on_ir(command: &Command) -> Command {
    if command.tool() == Some(Tool::ClangCl) { command.clone() } else { stating(command, "ir") }
}

/// Whether it runs the front end proper, with no driver.
fn is_proper(command: &Command) -> bool {
    command.arguments().first().is_some_and(|first| matches!(first.name(), "cc1" | "fc1"))
}

/// `command` set to look for headers and modules in `folder` too.
pub fn searching(command: &Command, folder: &Path) -> Command {
    let flag = if command.tool() == Some(Tool::Clang) { "-iquote" } else { "-I" };
    command.with_more(&[], &[flag, &folder.to_string_lossy()])
}

/// `command` with the action that writes `product` to `@@.out`, in place of its own.
pub fn writing(command: &Command, product: Product) -> Command {
    let tool = command.tool();
    let inner = |flag: &'static str| match tool {
        _ if is_proper(command) => vec![flag],
        Some(Tool::Flang) => vec!["-Xflang", flag],
        _ => vec!["-Xclang", flag],
    };
    let (text, bitcode) = match tool {
        _ if is_proper(command) => (vec!["-emit-llvm"], vec!["-emit-llvm-bc"]),
        Some(Tool::ClangCl) => (vec!["-c", "-Xclang", "-emit-llvm"], vec!["-c", "-Xclang", "-emit-llvm-bc"]),
        _ => (vec!["-S", "-emit-llvm"], vec!["-c", "-emit-llvm"]),
    };
    let action = match product {
        Product::Preprocessed if tool == Some(Tool::ClangCl) => [vec!["-c"], inner("-E"), inner("-P")].concat(),
        Product::Preprocessed => vec!["-E", "-P"],
        Product::Inclusions if tool == Some(Tool::Flang) => vec!["-E"],
        Product::Inclusions if tool == Some(Tool::ClangCl) => [vec!["-c"], inner("-E"), inner("-H")].concat(),
        Product::Inclusions => vec!["-E", "-H"],
        Product::Ir => text,
        Product::Bitcode => [bitcode, inner("-emit-llvm-uselists")].concat(),
        // flang has no switch for its optimiser but the level.
        Product::UnoptimisedIr => {
            [text, if tool == Some(Tool::Flang) { vec!["-O0"] } else { inner("-disable-llvm-passes") }].concat()
        }
    };
    let is_replaced = |argument: &Argument| {
        let actions =
            ["c", "S", "emit-obj", "emit-llvm", "emit-llvm-bc", "fsyntax-only", "MD", "MMD", "MP", "MT", "MQ"];
        // Another action leaves some arguments unused, which is a warning.
        argument.is_output() || actions.contains(&argument.name()) || argument.name().starts_with("Werror")
    };
    command
        .with_args(command.args_where(|argument| !is_replaced(argument)))
        .with_more(&[], &[&action[..], &["-o", "@@.out"]].concat())
}

/// The files that a run for [`Product::Inclusions`] read. clang also lists each as it goes, in case it crashes.
pub fn included_files(run: &Run) -> BTreeSet<PathBuf> {
    let text = String::from_utf8_lossy(run.product.as_deref().unwrap_or_default());
    let marked = text.lines().filter(|line| line.starts_with('#')).filter_map(|line| line.split('"').nth(1));
    let listed = run.stderr.lines().filter_map(|line| line.trim_start_matches('.').strip_prefix(' '));
    marked.chain(listed).map(PathBuf::from).collect()
}

/// `command` set to print what it would run, unless it is the front end proper.
pub fn dry_run(command: &Command) -> Option<Command> {
    (!is_proper(command)).then(|| command.with_more(&[], &["-###"]))
}

/// The last command of the front end proper in `text`, which is what a dry run prints, or a crash script.
pub fn proper_command(text: &str) -> Option<Command> {
    let line = text.lines().rfind(|line| line.contains("\"-cc1\"") || line.contains("\"-fc1\""))?;
    let mut words = shell_words::split(line).ok()?.into_iter();
    Some(Command::new(words.next()?, words))
}

/// The optimisation levels that the front end may have used: with none given, it depends on the language.
fn levels(proper: &Command) -> Vec<&str> {
    match proper.arguments().iter().rev().find_map(|argument| argument.name().strip_prefix('O')) {
        None => vec!["2", "0"],
        Some("fast") => vec!["3"],
        // LLVM 23 has no pipelines for size: it goes by the functions' attributes.
        Some(size @ ("s" | "z")) => vec![size, "2"],
        Some(level) => vec![level],
    }
}

fn translated(proper: &Command, options: &[(&str, &str)]) -> Vec<String> {
    let translate = |argument: &Argument| {
        let (_, spelling) =
            options.iter().find(|(name, _)| *name == argument.name() && argument.forwarder().is_none())?;
        Some(format!("{spelling}{}", argument.value().filter(|_| spelling.ends_with('=')).unwrap_or_default()))
    };
    proper.arguments().iter().filter_map(translate).collect()
}

/// The options that are handed to LLVM as they are.
fn llvm_options(proper: &Command) -> Vec<String> {
    let forwarded = proper.arguments().iter().filter(|argument| argument.forwarder() == Some("-mllvm"));
    forwarded.flat_map(|argument| argument.words().into_iter().skip(1)).collect()
}

fn on_candidate(program: &str, args: impl IntoIterator<Item = String>) -> Command {
    Command::new(program, args.into_iter().chain([PLACEHOLDER, "-o", "/dev/null"].map(str::to_owned)))
}

/// The ways in which llc may do what the code generator of the front end `proper` did, the shortest first.
pub fn llc_commands(llc: &str, proper: &Command) -> Vec<Command> {
    let target = translated(proper, &TARGET_OPTIONS);
    let mut commands = Vec::new();
    for extra in [Vec::new(), [translated(proper, &BACK_END_OPTIONS), llvm_options(proper)].concat()] {
        for level in levels(proper) {
            let level = matches!(level, "0" | "1" | "3").then(|| format!("-O{level}"));
            commands.push(on_candidate(llc, target.iter().cloned().chain(level).chain(extra.iter().cloned())));
        }
    }
    commands.dedup();
    commands
}

/// The ways in which opt may do what its optimiser did.
pub fn opt_commands(opt: &str, proper: &Command) -> Vec<Command> {
    let plugins = translated(proper, &[("fpass-plugin", "-load-pass-plugin=")]);
    let command = |level: &str| {
        on_candidate(opt, [vec![format!("-passes=default<O{level}>")], plugins.clone(), llvm_options(proper)].concat())
    };
    levels(proper).into_iter().map(command).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_for_size_falls_back_on_o2() {
        let commands = opt_commands("opt", &Command::new("clang", ["-cc1", "-Os", "-mllvm", "-a=1", "@@"]));
        let lines: Vec<String> = commands.iter().map(|command| command.words().join(" ")).collect();
        assert_eq!(
            lines,
            ["opt -passes=default<Os> -a=1 @@ -o /dev/null", "opt -passes=default<O2> -a=1 @@ -o /dev/null"]
        );
    }
}

//! Builds the commands that get IR out of a front end, and reads how clang or flang has set up its LLVM.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Argument, Command, Settings, Tool, rustc};
use crate::exec::Run;

/// Extensions, each with its language's name for `-x`.
const LANGUAGES: [(&str, &str); 19] = [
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
    ("f90", "f95"),
    ("F90", "f95-cpp-input"),
    ("f", "f95"),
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
    if tool == Some(Tool::Rustc) {
        return match product {
            Product::Preprocessed | Product::Inclusions => rustc::emitting(command, "dep-info"),
            Product::Ir => rustc::emitting(command, "llvm-ir"),
            Product::Bitcode => rustc::emitting(command, "llvm-bc"),
            Product::UnoptimisedIr => rustc::emitting(&rustc::unoptimised(command), "llvm-ir"),
        };
    }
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
        let is_output = argument.is_output() && argument.name() != "fmodules-cache-path";
        // Another action leaves some arguments unused, which is a warning.
        is_output || actions.contains(&argument.name()) || argument.name().starts_with("Werror")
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
    // rustc writes a rule of make's for each.
    let ruled = text.lines().filter_map(|line| line.strip_suffix(':')).map(|path| path.replace(r"\ ", " "));
    marked.chain(listed).map(str::to_owned).chain(ruled).map(PathBuf::from).collect()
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

fn translated(proper: &Command, options: &[(&str, &str)]) -> Vec<String> {
    let translate = |argument: &Argument| {
        let (_, spelling) =
            options.iter().find(|(name, _)| *name == argument.name() && argument.forwarder().is_none())?;
        Some(format!("{spelling}{}", argument.value().filter(|_| spelling.ends_with('=')).unwrap_or_default()))
    };
    proper.arguments().iter().filter_map(translate).collect()
}

/// Those of the front end `proper`.
pub fn settings(proper: &Command) -> Settings {
    // With no level given, it depends on the language.
    let levels = match proper.arguments().iter().rev().find_map(|argument| argument.name().strip_prefix('O')) {
        None => vec!["2", "0"],
        Some("fast") => vec!["3"],
        Some(level) => vec![level],
    };
    let plugins = proper.arguments().iter().filter(|argument| argument.name() == "fpass-plugin");
    Settings {
        target: translated(proper, &TARGET_OPTIONS),
        back_end: translated(proper, &BACK_END_OPTIONS),
        forwarded: proper.forwarded_to_llvm(),
        plugins: plugins.filter_map(Argument::value).map(str::to_owned).collect(),
        ..Settings::at_levels("default", &levels)
    }
}

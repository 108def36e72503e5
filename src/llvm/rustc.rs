//! Reads rustc's command line, and builds the commands that get IR out of it.

use std::path::Path;

use super::{Command, PLACEHOLDER, Settings};

/// The options that matter here and have a value.
const SHORT: [&str; 2] = ["-C", "-o"];
const LONG: [&str; 5] = ["--codegen", "--out-dir", "--emit", "--error-format", "--json"];

/// A word of the command line, with its value if it is one of those options.
struct Flag<'c> {
    /// That of a codegen option is its own, such as `opt-level`.
    name: String,
    value: &'c str,
    words: &'c [String],
}

fn flags(command: &Command) -> Vec<Flag<'_>> {
    let (mut flags, mut rest) = (Vec::new(), command.args());
    while let Some(word) = rest.first().map(String::as_str) {
        let short = SHORT.iter().find_map(|name| Some((*name, word.strip_prefix(name)?)));
        let ((name, value), len) = match rest.get(1) {
            Some(value) if SHORT.contains(&word) || LONG.contains(&word) => ((word, value.as_str()), 2),
            _ => (short.or(word.split_once('=')).unwrap_or((word, "")), 1),
        };
        let is_codegen = matches!(name, "-C" | "--codegen");
        let (name, value) = if is_codegen { value.split_once('=').unwrap_or((value, "")) } else { (name, value) };
        flags.push(Flag { name: name.replace('_', "-"), value, words: &rest[..len] });
        rest = &rest[len..];
    }
    flags
}

fn without(command: &Command, names: &[&str]) -> Command {
    let kept = flags(command).into_iter().filter(|flag| !names.contains(&flag.name.as_str()));
    command.with_args(kept.flat_map(|flag| flag.words))
}

/// `command` set to write only in `folder`, and to complain in plain text.
pub(super) fn confined(command: &Command, folder: &Path) -> Command {
    let folder = folder.to_string_lossy();
    let emitted =
        flags(command).into_iter().filter(|flag| flag.name == "--emit").flat_map(|flag| flag.value.split(','));
    let kinds = emitted.filter_map(|kind| if kind.contains(PLACEHOLDER) { Some(kind) } else { kind.split('=').next() });
    let last: Vec<&str> = kinds.flat_map(|kind| ["--emit", kind]).chain(["--out-dir", &folder]).collect();
    without(command, &["-o", "--out-dir", "--emit", "incremental", "--error-format", "--json"]).with_more(&[], &last)
}

/// `command` set to write one `kind` of output, such as `llvm-ir`, for the whole crate to `@@.out`.
pub(super) fn emitting(command: &Command, kind: &str) -> Command {
    without(command, &["--emit", "codegen-units"])
        .with_more(&[], &["-Ccodegen-units=1", &format!("--emit={kind}=@@.out")])
}

/// `command` set to run none of LLVM's passes.
pub(super) fn unoptimised(command: &Command) -> Command {
    without(command, &["passes"]).with_more(&[], &["-Cno-prepopulate-passes"])
}

/// `command` with `args` in place of its own, for the same toolchain.
pub fn asking(command: &Command, args: &[&str]) -> Command {
    let toolchain = command.args().first().filter(|first| first.starts_with('+'));
    command.with_args(toolchain).with_more(&[], args)
}

/// The IR has the target, the CPU and the features.
pub fn settings(command: &Command) -> Settings {
    let flags = flags(command);
    let values = |name: &'static str| flags.iter().filter(move |flag| flag.name == name).map(|flag| flag.value);
    let level = flags.iter().rev().find_map(|flag| match flag.name.as_str() {
        "-O" => Some("3"),
        "opt-level" => Some(flag.value),
        _ => None,
    });
    let model = values("relocation-model").next_back().filter(|model| *model != "pie").unwrap_or("pic");
    let back_end = Settings::for_object(model);
    let forwarded = values("llvm-args").flat_map(str::split_whitespace).map(str::to_owned).collect();
    let mut settings = Settings { back_end, forwarded, ..Settings::at_levels("default", &[level.unwrap_or("0")]) };
    let extra: String = values("passes").flat_map(str::split_whitespace).map(|pass| format!(",{pass}")).collect();
    settings.pipelines.iter_mut().for_each(|pipeline| pipeline.push_str(&extra));
    settings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_of_cargos_writes_only_beside_the_candidate() {
        let line =
            "+nightly @@ --crate-type lib --emit=dep-info=a.d,link -C incremental=i -Copt-level=s --out-dir src -oa";
        let command = Command::new("rustc", line.split(' '));
        assert_eq!(
            confined(&command, Path::new("tmp")).args().join(" "),
            "+nightly @@ --crate-type lib -Copt-level=s --emit dep-info --emit link --out-dir tmp"
        );
        assert_eq!(settings(&command).pipelines, ["default<Os>", "default<O2>"]);
    }
}

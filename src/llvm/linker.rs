//! Reads a link line of lld's, and builds the commands that get the modules of its link-time optimisation out.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

use super::{Argument, Command, Settings, Tool, typed};

/// Options that write files of their own, some of them beside the inputs. Each may also follow `-plugin-opt=`.
const SIDE_OUTPUTS: [&str; 10] = [
    "save-temps",
    "reproduce",
    "thinlto-cache",
    "thinlto-emit",
    "thinlto-index",
    "cache-dir",
    "dwo_dir",
    "obj-path",
    "lto-obj-path",
    "opt-remarks-filename",
];

/// The linker's command in what a front end's dry run has printed, if it is lld's and nothing is compiled first.
pub fn in_dry_run(text: &str) -> Option<Command> {
    let [line] = text.lines().filter(|line| line.starts_with(" \"")).collect::<Vec<_>>()[..] else { return None };
    let mut words = shell_words::split(line).ok()?.into_iter();
    Some(Command::new(words.next()?, words)).filter(|command| command.tool() == Some(Tool::Lld))
}

/// `command` with `more`, and with no output but the one that it links.
fn with_only(command: &Command, more: &[&str]) -> Command {
    let is_side_output = |argument: &Argument| {
        let name = argument.value().filter(|_| argument.name() == "plugin-opt").unwrap_or(argument.name());
        SIDE_OUTPUTS.iter().any(|start| name.starts_with(start))
    };
    let others = command.args_where(|argument| !argument.is_output() && !is_side_output(argument));
    command.with_args(others).with_more(&[], more)
}

/// `command` set to write all that it reads to the file `tar`.
pub fn packing(command: &Command, tar: &Path) -> Command {
    with_only(command, &[&format!("--reproduce={}", tar.display()), "-o", "/dev/null"])
}

/// `command` set to save each module at each stage: a merged one in `folder`, and those of ThinLTO beside their objects.
pub fn saving_modules(command: &Command, folder: &Path, jobs: usize) -> Command {
    with_only(
        command,
        &["--save-temps", &format!("--thinlto-jobs={jobs}"), "-o", &folder.join("merged").to_string_lossy()],
    )
}

/// `command` set to fail in the same way each time, and to write nothing.
pub fn steady(command: &Command) -> Command {
    with_only(command, &["--thinlto-jobs=1", "-o", "/dev/null"])
}

/// What comes next for a module that has been saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Codegen,
    /// The optimiser, for the one module of a full LTO.
    Merged,
    /// The optimiser, for a module of ThinLTO.
    Imported,
}

/// What the user knows the saved module at `path` as.
pub fn origin_of(path: &Path) -> String {
    match path.file_name().unwrap_or_default().to_string_lossy().rsplitn(4, '.').last() {
        Some(object) if !object.starts_with("merged.") => format!("the module of {}", typed([object])),
        _ => "the merged module".to_owned(),
    }
}

/// The modules that have been saved under `folder`. The last to be saved comes first, since the link failed after it.
pub fn saved_modules(folder: &Path) -> Vec<(PathBuf, Stage)> {
    let stage_of = |name: &str| match name {
        _ if name.ends_with(".5.precodegen.bc") => Some(Stage::Codegen),
        _ if name.ends_with(".3.import.bc") => Some(Stage::Imported),
        "merged.0.2.internalize.bc" => Some(Stage::Merged),
        _ => None,
    };
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let mut saved: Vec<(SystemTime, PathBuf, Stage)> = files
        .filter_map(|file| {
            let stage = stage_of(&file.file_name().to_string_lossy())?;
            Some((file.metadata().ok()?.modified().ok()?, file.into_path(), stage))
        })
        .collect();
    saved.sort_by_key(|(time, ..)| *time);
    saved.into_iter().rev().map(|(_, path, stage)| (path, stage)).collect()
}

/// Those for a module at `stage`.
pub fn settings(command: &Command, stage: Stage) -> Settings {
    let pipeline = if stage == Stage::Merged { "lto" } else { "thinlto" };
    let named = |name: &'static str| command.arguments().iter().filter(move |argument| argument.name() == name);
    let for_plugin = || named("plugin-opt").filter_map(Argument::value);
    let levels = command.arguments().iter().filter_map(|argument| argument.name().strip_prefix("lto-O"));
    let level = levels.chain(for_plugin().filter_map(|option| option.strip_prefix('O'))).next_back();
    let model = if ["pie", "shared", "r"].iter().any(|name| command.has_option(name)) { "pic" } else { "static" };

    let mut settings = Settings::at_levels(pipeline, &[level.unwrap_or("2")]);
    if let Some(own) = command.option("lto-newpm-passes") {
        settings.pipelines = vec![own.to_owned()];
    }
    settings.target = for_plugin().filter(|option| option.starts_with("mcpu=")).map(|cpu| format!("-{cpu}")).collect();
    settings.back_end = Settings::for_object(model);
    let joined =
        named("mllvm").filter_map(Argument::value).chain(for_plugin().filter(|option| option.starts_with('-')));
    settings.forwarded = command.forwarded_to_llvm().into_iter().chain(joined.map(str::to_owned)).collect();
    settings.plugins = named("load-pass-plugin").filter_map(Argument::value).map(str::to_owned).collect();
    settings
}

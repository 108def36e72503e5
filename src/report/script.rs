//! `repro.sh`: tells whether a build has the bug, in the terms of `git bisect run`.

use super::facts::Facts;
use super::kit::Kit;
use super::proof::TIMED_OUT;
use super::shell::quote_all;
use crate::llvm::quote;
use crate::oracle::{Expected, Goal, Recipe};

pub(super) const HEADING: &str = "#!/bin/sh
# For git bisect run: exits with 1 if the bug is there, 0 if it is not, and 125 on any other failure.
# Set LLVM_BIN to the folder of the tools to test.";

/// The start of a command line that holds a run to the limit which the bug exceeds.
pub(super) fn limit(recipe: &Recipe) -> String {
    match recipe.ending {
        Expected::Timeout(time) => format!("timeout {} ", time.as_secs_f64()),
        Expected::OutOfMemory(bytes) => format!("prlimit --data={bytes} "),
        Expected::Success | Expected::Failure | Expected::Signal => String::new(),
    }
}

/// The condition that `$status` and `$log` show the bug.
fn test(recipe: &Recipe) -> String {
    let ended = match recipe.ending {
        Expected::Timeout(_) => format!("[ $status -eq {TIMED_OUT} ]"),
        Expected::Success => "[ $status -eq 0 ]".to_owned(),
        Expected::Signal => "[ $status -gt 128 ]".to_owned(),
        Expected::Failure => "[ $status -ne 0 ]".to_owned(),
        Expected::OutOfMemory(_) => "{ [ $status -gt 128 ] || grep -qiE 'memory|alloc' \"$log\"; }".to_owned(),
    };
    let texts =
        recipe.telltales.iter().filter(|_| recipe.regexes.is_empty()).map(|text| format!("-qF -e {}", quote(text)));
    let regexes = recipe.regexes.iter().map(|regex| format!("-qzP -e {}", quote(&format!("(?m){regex}"))));
    texts.chain(regexes).fold(ended, |test, search| format!("{test} &&\n    grep {search} \"$log\""))
}

/// The lines that set `$tool` to `program`, or run `choice` for `$bin`; copy `files` to `$scratch`; and go to `folder`.
pub(super) fn in_scratch(program: &str, choice: &str, files: &str, folder: &str) -> String {
    format!(
        r#"tool={}
if [ -n "${{LLVM_BIN-}}" ]; then
    bin=$(CDPATH='' cd -- "$LLVM_BIN" && pwd) || exit 125
    {choice}
fi
scratch=$(mktemp -d) || exit 125
trap 'rm -rf "$scratch"' EXIT
(CDPATH='' cd -- "$(dirname -- "$0")" && cp {files} "$scratch") && cd {folder} || exit 125
export TMPDIR="$scratch"
"#,
        quote(program),
    )
}

pub(super) fn repro(facts: &Facts, kit: &Kit) -> String {
    let (evidence, command) = (facts.evidence, &kit.command);
    let mut lines = vec![HEADING.to_owned()];
    let origins = kit.copies.iter().filter(|(file, path)| !path.ends_with(&file.name));
    lines.extend(origins.map(|(file, path)| format!("# {} is a copy of {}.", file.name, path.escape_debug())));
    // Any other program finds the tools by itself, and PATH is how to steer it.
    let choice = if command.is_llvm_tool() {
        format!("tool=$bin/{}", quote(command.name()))
    } else {
        let checks = kit.tools_named().into_iter().map(|tool| format!("[ -x \"$bin/{tool}\" ] || exit 125\n    "));
        checks.collect::<String>() + "PATH=$bin:$PATH"
    };
    let names = [&facts.file]
        .into_iter()
        .chain(kit.copies.iter().map(|(file, _)| file))
        .map(|file| format!("./{}", quote(&file.name)));
    let (folder, file) = match std::env::current_dir().ok().filter(|_| kit.stays_here) {
        Some(here) => (quote(&here.to_string_lossy()), format!("\"$scratch\"/{}", quote(&facts.file.name))),
        None => ("\"$scratch\"".to_owned(), quote(&facts.file.name)),
    };
    let start = in_scratch(command.program(), &choice, &names.collect::<Vec<_>>().join(" "), &folder);
    lines.push(format!("{start}log=$scratch/.log\n"));

    let wrapper: String = command.wrapper().iter().map(|word| quote(word) + " ").collect();
    let run = format!("{}{wrapper}\"$tool\" {}", limit(&evidence.recipe), quote_all(command, &file));
    let attempt = format!("{run} >\"$log\" 2>&1\nstatus=$?\ncat \"$log\"\n{} && exit 1", test(&evidence.recipe));
    lines.push(match facts.summary.rate {
        Some(rate) => {
            let attempts = 10 * rate.runs / rate.shown.max(1);
            format!(
                "# The bug shows in only some runs.\nfor _ in $(seq {attempts}); do\n    {}\ndone",
                attempt.replace("\n", "\n    ")
            )
        }
        None => attempt,
    });
    lines.push(match evidence.goal {
        // A test says no by failing.
        Goal::Success => "[ $status -lt 126 ] && ! grep -q ': .*not found$' \"$log\" || exit 125".to_owned(),
        _ => match facts.ordinary_error() {
            Some(error) => format!(
                "# The code is invalid, so this error is the right answer.
grep -qF -e {} \"$log\" && ! grep -q 'Stack dump' \"$log\" && exit 0
[ $status -eq 0 ] || exit 125",
                quote(error)
            ),
            None => "[ $status -eq 0 ] || exit 125".to_owned(),
        },
    });
    lines.join("\n") + "\n"
}

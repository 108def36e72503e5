//! `repro.sh`: tells whether a build has the bug, in the terms of `git bisect run`.

use std::path::Path;

use super::public::{Facts, quote, quote_all};
use crate::llvm::output::REFUSALS;
use crate::oracle::{Expected, Goal};

/// Unlike the issue, this is for the reporter's own machine, so a path that the command needs is kept, in full.
fn absolute(word: &str) -> String {
    let (flag, path) = word.split_once('=').map_or(("", word), |(flag, path)| (&word[..=flag.len()], path));
    let is_path = path.contains(['/', '.']) && Path::new(path).exists();
    let absolute = std::path::absolute(path).ok().filter(|_| is_path);
    absolute.map_or(word.to_owned(), |path| format!("{flag}{}", path.display()))
}

pub(super) fn repro(facts: &Facts) -> String {
    let evidence = facts.evidence;
    let args: Vec<String> = evidence.command.args_where(|_| true).iter().map(|arg| absolute(arg)).collect();
    let tool = quote(&absolute(evidence.command.program()));
    // A test script finds the tools by itself, and PATH is how to steer it.
    let choice = match evidence.goal {
        Goal::Success => "PATH=$bin:$PATH".to_owned(),
        _ => format!("tool=$bin/{}", quote(facts.tool)),
    };
    let prefix = match evidence.recipe.ending {
        Expected::Timeout(time) => format!("timeout {} ", time.as_secs_f64()),
        Expected::OutOfMemory(bytes) => format!("prlimit --data={bytes} "),
        _ => String::new(),
    };
    let run = format!("{prefix}\"$tool\" {}", quote_all(&args, "\"$file\""));
    let ended = match evidence.recipe.ending {
        Expected::Timeout(_) => "[ $status -eq 124 ]",
        Expected::Success => "[ $status -eq 0 ]",
        Expected::Signal => "[ $status -gt 128 ]",
        Expected::Failure | Expected::OutOfMemory(_) => "[ $status -ne 0 ]",
    };
    let printed: String =
        evidence.recipe.telltales.iter().map(|text| format!(" && printed -e {}", quote(text))).collect();
    let attempts = facts.summary.rate.map_or(1, |rate| 5 * rate.runs / rate.shown.max(1));
    let refusals: String = REFUSALS.concat().iter().map(|sign| format!(" \\\n    -e {}", quote(sign))).collect();
    let file = quote(&facts.file);
    // As in the reduction, only a compiler runs elsewhere: any other program may need the files around it.
    let here = std::env::current_dir()
        .ok()
        .filter(|_| evidence.command.tool().is_none() && !matches!(facts.tool, "llc" | "opt"));
    let folder = here.map_or("\"$scratch\"".to_owned(), |here| quote(&here.to_string_lossy()));
    format!(
        r#"#!/bin/sh
# Exits with 1 if the bug is there, 0 if it is not, and 125 if the tool cannot run, as `git bisect run` expects.
# Set LLVM_BIN to the folder of the tools to test.
file=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)/{file}
tool={tool}
if [ -n "${{LLVM_BIN-}}" ]; then
    bin=$(CDPATH='' cd -- "$LLVM_BIN" && pwd) || exit 125
    {choice}
fi
[ -f "$file" ] || exit 125
scratch=$(mktemp -d) || exit 125
trap 'rm -rf "$scratch"' EXIT
cd {folder} || exit 125
printed() {{ grep -qF "$@" "$scratch/log"; }}

attempts={attempts}
while [ $((attempts -= 1)) -ge 0 ]; do
    {run} >"$scratch/log" 2>&1
    status=$?
    cat "$scratch/log"
    if {ended}{printed}; then exit 1; fi
done

if [ $status -eq 126 ] || [ $status -eq 127 ]; then exit 125; fi
if [ $status -ne 0 ] && printed -e "$file:"{refusals}; then
    exit 125
fi
exit 0
"#
    )
}

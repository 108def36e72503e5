//! Says why there is nothing to reduce: the input does not show the bug, or the command is at fault.

use std::time::Duration;

use super::Error;
use super::case::Case;
use super::job::Job;
use crate::crash::{Crash, Kind, Signature};
use crate::exec::{Ending, FILE_MARK, Limit, Limits, Mode, NEVER, Run};
use crate::llvm::output::{self, Refusal};
use crate::llvm::{Command, bitcode, installed};
use crate::oracle::{Bug, Goal};

/// How much of the output is shown.
const MOST_LINES: usize = 12;
const MOST_COLUMNS: usize = 240;

pub(super) fn no_bug(job: Job, case: &Case, run: &Run, bug: &Bug) -> Error {
    let (tool, file) = (case.command.program(), job.options.input_name());
    let quote = |text: &str| indent(&text.replace(FILE_MARK, &file));
    let not_interesting = |explanation: String| Error::NotInteresting { explanation, other_bug: None };
    let printed = printed(run, &file);
    let limit = bug.goal.limit().map(Ending::Limit);
    match (output::refusal(run), run.ending) {
        (_, ending @ (Ending::Error(_) | Ending::Signal(_))) if bug.goal == Goal::Success => not_interesting(format!(
            "{tool} ends with {ending} on {file}, and only exit status 0 means that a file is interesting{printed}"
        )),
        (Some((Refusal::UnknownTarget, line)), _) => {
            let target = case.command.triple().map_or(format!("of {file}"), |triple| format!("`{triple}`"));
            Error::Usage(format!(
                "{tool} does not have the target {target}; `{tool} --version` lists those it has\n{}",
                quote(line)
            ))
        }
        (Some((Refusal::Usage, line)), _) => {
            Error::Usage(format!("{tool} does not accept its arguments:\n{}", quote(line)))
        }
        (Some((Refusal::Syntax, line)), _) => {
            let other_version = || {
                let (other, age) = other_reader(job, case)?;
                Some(format!("{tool} is too {age} for this file. {other} can read it: use that in its place"))
            };
            let damaged = || {
                bitcode::is_bitcode(&case.contents)
                    .then(|| "The bitcode is truncated, damaged, or from a newer LLVM".to_owned())
            };
            let advice = pasted_part(&case.contents).or_else(other_version).or_else(damaged);
            let advice = advice.map_or_default(|advice| format!("\n{advice}."));
            not_interesting(format!("{tool} cannot read {file}:\n{}{advice}", quote(line)))
        }
        (Some((Refusal::Verifier, line)), _) => not_interesting(format!(
            "{tool} rejects {file} as invalid IR, which is no compiler bug:\n{}\nIf that failure is the one to reduce, name it with --match.",
            quote(line)
        )),
        (_, ending) if limit.is_some_and(|limit| limit != ending) => not_interesting(format!(
            "{tool} ends with {ending} on {file}, and never reaches {}{printed}",
            limit.unwrap_or(ending)
        )),
        (_, Ending::Limit(limit)) if bug.goal.limit().is_none() => {
            let (raise, reduce) =
                if limit == Limit::Time { ("--timeout", "--hang") } else { ("--memory-limit", "--runaway-memory") };
            not_interesting(format!(
                "{tool} hit {} on {file}, which is no crash; {raise} raises it, and {reduce} makes it the bug",
                run.ending
            ))
        }
        (_, ending) => {
            let crash = Crash::read(run);
            let finding = match (bug.matcher.rejected(run), bug.matcher.unmatched(run)) {
                (Some(position), _) => {
                    format!("prints what --reject `{}` rules out", case.patterns.rejects[position])
                }
                (_, Some(position)) => format!("prints nothing that matches `{}`", case.patterns.matches[position]),
                _ => "so there is no failure to reduce".to_owned(),
            };
            let mut explanation =
                match (ending, case.patterns.matches.is_empty() && bug.matcher.rejected(run).is_none()) {
                    (Ending::Success, true) => format!("{tool} compiles {file} without error, {finding}"),
                    (Ending::Success, false) => format!("{tool} compiles {file} without error, and {finding}"),
                    _ => format!("{tool} fails on {file} with {ending}, but {finding}"),
                };
            explanation += &printed;
            if bug.matcher.unmatched(run).is_some()
                && crash.messages.is_empty()
                && !case.command.is_script()
                && job.llvm.has_assertions(tool) == Some(false)
            {
                let then = if ending == Ending::Success { "may go unnoticed" } else { "is a bare crash" };
                explanation += &format!(
                    "\n{tool} is built without assertions, as distributions build LLVM, so a bug that would fail one {then} here."
                );
            }
            let other_bug = (ending != Ending::Success && bug.matcher.rejected(run).is_none())
                .then(|| Signature::of(&crash, case.origin()).to_string());
            Error::NotInteresting { explanation, other_bug }
        }
    }
}

/// The same in one line, and with no further run.
pub(super) fn briefly(job: Job, case: &Case, run: &Run, bug: &Bug) -> Error {
    let explanation = match output::refusal(run) {
        Some((Refusal::Usage, _)) => return no_bug(job, case, run, bug),
        Some((Refusal::UnknownTarget, _)) if case.command.triple().is_some() => return no_bug(job, case, run, bug),
        Some((_, line)) => line.replace(FILE_MARK, &job.options.input_name()),
        None => format!("it fails in another way: {}", Signature::of(&Crash::read(run), case.origin())),
    };
    Error::NotInteresting { explanation: indent(&explanation).trim_start().to_owned(), other_bug: None }
}

pub(super) fn ignored_candidate(command: &Command, run: &Run) -> Error {
    let explanation = format!(
        "{} does the same on an empty module, so it probably ignores the candidate; {}{}",
        command.program(),
        if command.is_script() { "a test gets the file as its last argument" } else { "put @@ where the file goes" },
        printed(run, "@@"),
    );
    Error::NotInteresting { explanation, other_bug: None }
}

pub(super) fn faulty_command(job: Job, command: &Command, run: &Run) -> Error {
    let file = job.options.input_name();
    Error::Usage(format!(
        "{} fails in the same way with no code to compile, so the fault is in the command and not in {file}{}",
        command.program(),
        printed(run, &file),
    ))
}

pub(super) fn failed_control(job: Job, case: &Case, run: &Run) -> Error {
    let (control, file) = (case.control.as_deref().unwrap_or_default(), job.options.input_name());
    let explanation =
        format!("the control has to succeed on {file}, but {control} ends with {}{}", run.ending, printed(run, &file));
    Error::NotInteresting { explanation, other_bug: None }
}

/// What came along when the text was copied out of a bug report.
fn pasted_part(contents: &[u8]) -> Option<String> {
    contents.split(|&byte| byte == b'\n').zip(1..).find_map(|(line, number)| {
        let prompt = line.windows(2).position(|pair| matches!(pair, b"$ " | b"% " | b"> "));
        let is_prompt = prompt.is_some_and(|at| {
            at == 0 || line[at] == b'$' && line[0] != b';' && line[..at].contains(&b':') && !line[..at].contains(&b' ')
        });
        let part = match line.trim_ascii_start() {
            [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..] => "a Markdown fence",
            _ if is_prompt => "a shell prompt",
            _ => return None,
        };
        Some(format!("Line {number} is {part}; remove all that is not IR"))
    })
}

/// The nearest installed version of the same tool that reads the input, and what the present one is in comparison.
fn other_reader(job: Job, case: &Case) -> Option<(String, &'static str)> {
    let own = case.command.tool().and_then(|_| job.llvm.major_version(case.command.program()))?;
    let (older, newer): (Vec<_>, Vec<_>) =
        installed(case.command.name()).into_iter().partition(|(version, _)| *version <= own);
    let limits = Limits { wall: Some(Duration::from_secs(5)), ..Limits::default() };
    // An error in words that we do not know is no proof that the file was read.
    let has_compiled = |run: &Run| {
        let is_under_way = matches!(run.ending, Ending::Success | Ending::Limit(Limit::Time));
        is_under_way || run.stderr.contains("Running pass") || run.stderr.contains("(in function: ")
    };
    let reads = |(_, program): &(u32, String)| {
        let run =
            job.runner().run_helper(&case.command.with_program(program), case.subject(), Mode::Quick, limits, NEVER);
        run.is_ok_and(|run| has_compiled(&run))
    };
    let (version, program) = newer.into_iter().chain(older.into_iter().rev()).find(reads)?;
    Some((program, if version > own { "old" } else { "new" }))
}

/// A sentence with the telling lines of `run` on `file`: from the first message on, without boilerplate or binary data.
fn printed(run: &Run, file: &str) -> String {
    let is_binary = |text: &str| text.contains(['\0', char::REPLACEMENT_CHARACTER]);
    let first = Crash::read(run)
        .messages
        .first()
        .filter(|message| message.kind != Kind::LastWords)
        .map(|message| message.line.clone());
    let lines = run.stderr.lines().skip_while(|line| first.as_ref().is_some_and(|first| first != line));
    let lines = lines.chain(if is_binary(&run.stdout) { "" } else { &run.stdout }.lines());
    let is_dull = |line: &str| {
        line.starts_with("PLEASE submit") || line.starts_with("Stack dump without") || line.trim().is_empty()
    };
    let mut lines: Vec<&str> = lines
        .take_while(|line| !line.contains('\0'))
        .filter(|line| !is_dull(line) && !is_binary(line))
        .take(MOST_LINES + 1)
        .collect();
    lines.iter_mut().skip(MOST_LINES).for_each(|last| *last = "...");
    if lines.is_empty() {
        String::new()
    } else {
        format!(". It printed:\n{}", indent(&lines.join("\n").replace(FILE_MARK, file)))
    }
}

fn indent(text: &str) -> String {
    let printable = |character: char| if character.is_control() { ' ' } else { character };
    let indented =
        text.lines().map(|line| "    ".chars().chain(line.chars().map(printable).take(MOST_COLUMNS)).collect());
    indented.collect::<Vec<String>>().join("\n")
}

//! `issue.md`: the report as LLVM's tracker likes it.

use indexmap::IndexMap;

use super::explorer;
use super::facts::Facts;
use super::kit::Kit;
use super::markdown::{code, escape, fenced};
use super::paths::without_folders;
use super::shell::quote_all;
use super::title::Title;
use crate::crash::Kind;
use crate::crash::frames::is_frame;
use crate::driver::Outcome;
use crate::exec::{Ending, FILE_MARK};
use crate::llvm::output::{self, pattern};
use crate::llvm::{Command, quote};
use crate::oracle::Goal;

/// GitHub refuses a longer body.
pub(super) const LONGEST_BODY: usize = 65_536;
const MOST_FRAMES: usize = 12;
const MOST_OTHER_LINES: usize = 20;
const FRAME_COLUMNS: usize = 160;
const OTHER_COLUMNS: usize = 800;
const LONGEST_COMMAND: usize = 20_000;

/// `command` on the result, as a line of shell.
pub(super) fn command_line(facts: &Facts, command: &Command) -> String {
    let start: String = command.wrapper().iter().map(|word| quote(word) + " ").collect();
    format!("{start}{} {}", quote(command.program()), quote_all(command, &quote(&facts.file.name)))
}

pub(super) fn markdown(facts: &Facts, title: &Title, kit: &Kit, command: &Command) -> String {
    let language = match facts.text_extension {
        "ll" => "llvm",
        "mir" => "yaml",
        extension => extension.trim_matches(|character: char| !character.is_ascii_alphanumeric()),
    };
    let assemble =
        facts.takes_bitcode().then(|| format!("$ llvm-as {} -o {}\n", facts.text_file.name, facts.file.name));
    let line: String = command_line(facts, command).chars().take(LONGEST_COMMAND).collect();
    let mut paragraphs = vec![
        format!("# {}", title.as_markdown()),
        opening(facts, command),
        fenced(language, &String::from_utf8_lossy(&facts.summary.text)),
        fenced("console", &format!("{}$ {line}\n{}", assemble.unwrap_or_default(), excerpt(facts, kit))),
    ];
    let needed: Vec<String> = kit
        .copies
        .iter()
        .map(|(file, _)| &file.name)
        .filter(|name| line.contains(*name) || kit.copies.iter().any(|(file, _)| file.is_script()))
        .map(|name| code(name))
        .collect();
    paragraphs.extend((!needed.is_empty()).then(|| format!("The command also needs {}.", needed.join(", "))));
    paragraphs.extend(facts.summary.rate.map(|rate| format!("It does so in {} of {} runs.", rate.shown, rate.runs)));
    paragraphs.extend(other_versions(facts));
    paragraphs.extend(
        explorer::link(facts, command)
            .filter(|_| needed.is_empty())
            .map(|link| format!("[Open in Compiler Explorer]({link})")),
    );
    if paragraphs.iter().map(|paragraph| paragraph.len() + 2).sum::<usize>() >= LONGEST_BODY {
        paragraphs[2] = format!(
            "{} has {} lines, which is too long to show here.",
            code(&facts.text_file.name),
            facts.summary.after.lines
        );
    }
    paragraphs.join("\n\n") + "\n"
}

fn opening(facts: &Facts, command: &Command) -> String {
    let evidence = facts.evidence;
    let assertions =
        evidence.has_assertions.map_or("", |has| if has { " (with assertions)" } else { " (without assertions)" });
    let version = evidence.version.as_ref().map_or_default(|version| format!(" from LLVM {}", escape(version)));
    let verb = match (evidence.goal, evidence.signature.kind()) {
        (Goal::Hang(_), _) => "does not finish",
        (Goal::Memory(_), _) => "takes ever more memory",
        (Goal::Success, _) => "succeeds",
        _ if !output::has_failed(&evidence.run) => "prints the output below",
        (_, Some(Kind::Assertion)) => "fails an assertion",
        (_, Some(Kind::Verifier)) => "makes code that does not verify",
        (_, None) if matches!(facts.crash.ending, Ending::Signal(_)) => &format!("crashes with {}", facts.crash.ending),
        _ if output::has_stack_trace(&evidence.run) => "crashes",
        _ => "fails",
    };
    format!("{}{version}{assertions} {verb} on this input:", code(command.program()))
}

pub(super) fn other_versions(facts: &Facts) -> Option<String> {
    let mut rows: IndexMap<String, Vec<String>> = IndexMap::new();
    let mut others: Vec<_> = facts.evidence.trial.others.iter().collect();
    others.sort_by_key(|other| other.outcome as u8);
    for other in others {
        let finding = match other.outcome {
            Outcome::FailsAlike if facts.evidence.run.ending == Ending::Success => "Does the same".to_owned(),
            Outcome::FailsAlike => "Fails the same way".to_owned(),
            Outcome::FailsOtherwise => {
                format!(
                    "Fails with {}",
                    code(&without_folders(&other.failure).chars().take(FRAME_COLUMNS).collect::<String>())
                )
            }
            Outcome::Passes if facts.is_assertion() && other.lacks_assertions => {
                "Does not fail, in a build without assertions".to_owned()
            }
            Outcome::Passes => "Does not fail".to_owned(),
            Outcome::CannotRun => "Cannot read this input or command".to_owned(),
        };
        rows.entry(finding).or_default().push(other.version.to_string());
    }
    let rows: String =
        rows.iter().map(|(finding, versions)| format!("\n- {finding}: LLVM {}", versions.join(", "))).collect();
    let says_something = facts.evidence.trial.others.iter().any(|other| other.outcome != Outcome::CannotRun);
    says_something.then(|| format!("Other versions:\n{rows}"))
}

/// The output from the bug's message on, with the stack trace cut to the frames around the fault.
fn excerpt(facts: &Facts, kit: &Kit) -> String {
    let run = &facts.evidence.run;
    let matched = facts.matched_line();
    let text = if matched.is_some_and(|matched| !run.stderr.contains(matched)) { &run.stdout } else { &run.stderr };
    let is_first = |line: &str| {
        matched.map_or(facts.message().is_some_and(|message| message.line == line), |matched| line.contains(matched))
    };
    let first = text.lines().position(is_first).unwrap_or(0);
    // This line, before a dump of the function, names the pass at fault.
    let after = text.lines().take(first).filter(|line| line.starts_with("# After ")).last();
    // What clang's driver adds is about the files that it saved.
    let lines = text.lines().enumerate().skip(first).take_while(|(_, line)| !line.contains("command failed"));
    let is_boilerplate = |line: &str| {
        ["PLEASE ", "Stack dump without", "clang: note", "****"].iter().any(|start| line.starts_with(start))
    };
    // A verifier's frames are its own.
    let shows_frames = facts.evidence.signature.kind() != Some(Kind::Verifier);
    let is_wanted = |&(at, line): &(usize, &str)| match is_frame(line) {
        true => shows_frames && facts.crash.stack.has_line(at) && !line.contains(" _start "),
        false => !is_boilerplate(line) && !line.trim().is_empty(),
    };
    let public = |line: &str, columns: usize| -> String {
        let mut line = without_folders(&line.replace(FILE_MARK, &facts.file.name));
        for (file, path) in &kit.copies {
            let name = path.rsplit('/').next().filter(|name| name.contains('.') || name.len() > 8);
            line = name.map_or(line.clone(), |name| line.replace(name, &file.name));
        }
        // An assertion starts with the name of the process, which may be a wrapper's.
        let speaker = pattern!(r"^[^ :]+(: \S+:[0-9]+: .*Assertion `)").captures(&line);
        if let Some(rest) = speaker.and_then(|found| found.get(1)).filter(|_| facts.evidence.command.is_llvm_tool()) {
            line = format!("{}{}", facts.evidence.command.name(), &line[rest.start()..]);
        }
        let mut printable = line.chars().filter(|character| !character.is_control() || *character == '\t');
        let shown: String = printable.by_ref().take(columns).collect();
        shown.trim_end().to_owned() + printable.next().map_or("", |_| "...")
    };
    let (mut kept, mut frames, mut others) = (Vec::from_iter(after.map(|line| public(line, OTHER_COLUMNS))), 0, 0);
    for (_, line) in lines.filter(is_wanted) {
        let (count, most, columns) = if is_frame(line) {
            (&mut frames, MOST_FRAMES, FRAME_COLUMNS)
        } else {
            (&mut others, MOST_OTHER_LINES, OTHER_COLUMNS)
        };
        if *count < most || line.contains("Running pass") {
            kept.push(public(line, columns));
        } else if *count == most {
            kept.push("...".to_owned());
        }
        *count += 1;
    }
    kept.dedup();
    kept.join("\n")
}

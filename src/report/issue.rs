//! `issue.md`: the report as LLVM's tracker likes it.

use super::explorer;
use super::public::{Facts, quote, quote_all, without_folders};
use crate::crash::frames::is_frame;
use crate::driver::{Form, Outcome};
use crate::exec::Ending;
use crate::llvm::output;
use crate::oracle::Goal;

const MOST_FRAMES: usize = 14;
const MOST_OTHER_LINES: usize = 20;
const FRAME_COLUMNS: usize = 160;
const OTHER_COLUMNS: usize = 800;
const LONGEST_MESSAGE: usize = 110;

pub(super) fn markdown(facts: &Facts) -> String {
    let evidence = facts.evidence;
    let assertions =
        evidence.has_assertions.map_or("", |has| if has { " (with assertions)" } else { " (without assertions)" });
    let version = evidence.version.as_ref().map_or(String::new(), |version| format!(" from LLVM {}", escape(version)));
    let verb = match (evidence.goal, evidence.run.ending) {
        (Goal::Hang(_), _) => "does not finish",
        (Goal::Memory(_), _) => "takes ever more memory",
        (_, Ending::Success) => "goes wrong",
        _ if output::has_crashed(&evidence.run) && facts.message().is_none() => {
            &format!("crashes with {}", facts.crash.ending)
        }
        _ if output::has_crashed(&evidence.run) => "crashes",
        _ => "fails",
    };
    let language = match (facts.summary.form, facts.text_extension) {
        (Form::Ir, _) | (_, "ll") => "llvm",
        (_, "mir") => "yaml",
        (_, extension) => extension.trim_matches(|character: char| !character.is_ascii_alphanumeric()),
    };
    let assemble =
        if facts.file == facts.text_file { String::new() } else { format!("$ llvm-as {}\n", facts.text_file) };
    let command = format!("{assemble}$ {} {}", quote(facts.tool), quote_all(&facts.args, &quote(&facts.file)));

    let mut paragraphs = vec![
        format!("# {}", title(facts)),
        format!("{}{version}{assertions} {verb} on this input:", code(facts.tool)),
        fenced(language, &String::from_utf8_lossy(&facts.summary.text)),
        fenced("console", &[command, excerpt(facts)].join("\n")),
    ];
    paragraphs.extend(facts.summary.rate.map(|rate| format!("It does so in {} of {} runs.", rate.shown, rate.runs)));
    let outcomes = [
        (Outcome::FailsAlike, "Fails the same way"),
        (Outcome::FailsOtherwise, "Fails in another way"),
        (Outcome::Passes, "Does not fail"),
        (Outcome::CannotRun, "Cannot read this input or command"),
    ];
    let rows = outcomes.iter().filter_map(|(outcome, heading)| {
        let versions = evidence.other_versions.iter().filter(|(_, other)| other == outcome);
        let versions: Vec<String> = versions.map(|(version, _)| version.to_string()).collect();
        (!versions.is_empty()).then(|| format!("\n- {heading}: LLVM {}", versions.join(", ")))
    });
    paragraphs.extend(
        Some(rows.collect::<String>()).filter(|rows| !rows.is_empty()).map(|rows| format!("Other versions:\n{rows}")),
    );
    paragraphs.extend(explorer::link(facts).map(|link| format!("[Open in Compiler Explorer]({link})")));
    paragraphs.join("\n\n") + "\n"
}

fn title(facts: &Facts) -> String {
    let signature = &facts.evidence.signature;
    let pass = signature.pass();
    let single_pass = || facts.evidence.command.option("passes").filter(|passes| !passes.contains([',', '<']));
    let by_pass = single_pass().or(pass).filter(|_| facts.tool == "opt");
    let area = by_pass.or(facts.target).unwrap_or(facts.tool);
    let (what, place) = match facts.message() {
        Some(message) if message.starts_with("Assertion") => {
            let condition =
                message.trim_start_matches("Assertion").trim_end_matches("failed").trim_matches([' ', '`', '\'']);
            let reason = condition.rsplit_once("&& \"").and_then(|(_, reason)| reason.split('"').next());
            (format!("Assertion \"{}\"", reason.unwrap_or(condition)), asserting_function(&facts.output).or(pass))
        }
        Some(message) => (
            message
                .trim_start_matches("LLVM ERROR: ")
                .trim_start_matches("error: ")
                .trim_matches(['*', ' ', '.', '!'])
                .to_owned(),
            None,
        ),
        None => {
            let what = match facts.evidence.goal {
                Goal::Hang(_) => "Hang",
                Goal::Memory(_) => "Runaway memory",
                Goal::Success => "Reduced test case",
                _ if facts.evidence.run.ending == Ending::Success => "Wrong result",
                _ => "Crash",
            };
            (what.to_owned(), signature.top_function().or(pass))
        }
    };
    let what: String = without_folders(&what).chars().take(LONGEST_MESSAGE).collect();
    let place =
        place.filter(|place| *place != area).map(|place| format!(" in {}", escape(place.trim_start_matches("llvm::"))));
    format!("[{}] {}{}", escape(area), escape(&what), place.unwrap_or_default())
}

/// `f` of `a.cpp:12: void llvm::f(int): Assertion`.
fn asserting_function(output: &str) -> Option<&str> {
    let declaration = output.lines().find_map(|line| line.split_once(": Assertion "))?.0;
    let name = declaration.rsplit(": ").next()?.rsplit("(anonymous namespace)::").next()?.split('(').next()?;
    name.rsplit([' ', '*', '&']).next()
}

/// The output from its first message on, with the stack trace cut to the frames around the fault.
fn excerpt(facts: &Facts) -> String {
    let first = facts
        .evidence
        .signature
        .message_in(&facts.crash)
        .and_then(|message| facts.evidence.run.stderr.lines().position(|line| line == message.line));
    // What clang's driver adds is about the files that it saved.
    let lines = facts
        .output
        .lines()
        .enumerate()
        .skip(first.unwrap_or(0))
        .take_while(|(_, line)| !line.contains("command failed"));
    let is_boilerplate = |line: &str| {
        ["PLEASE ", "Stack dump without", "clang: note", "****"].iter().any(|start| line.starts_with(start))
    };
    let is_wanted = |&(at, line): &(usize, &str)| {
        if is_frame(line) { facts.crash.stack.has_line(at) } else { !is_boilerplate(line) && !line.trim().is_empty() }
    };
    let (mut kept, mut frames, mut others) = (Vec::new(), 0, 0);
    for (_, line) in lines.filter(is_wanted) {
        let (count, wanted) =
            if is_frame(line) { (&mut frames, 0..MOST_FRAMES) } else { (&mut others, 0..MOST_OTHER_LINES) };
        if wanted.contains(count) || line.contains("Running pass") {
            let printable = line.chars().filter(|character| !character.is_control() || *character == '\t');
            kept.push(printable.take(if is_frame(line) { FRAME_COLUMNS } else { OTHER_COLUMNS }).collect());
        } else if *count == wanted.end {
            kept.push("...".to_owned());
        }
        *count += 1;
    }
    kept.join("\n")
}

/// A run of backticks that `text` does not hold.
fn backticks(text: &str, least: usize) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

fn fenced(language: &str, text: &str) -> String {
    let fence = backticks(text, 3);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

fn code(text: &str) -> String {
    let (ticks, pad) = (backticks(text, 1), if text.contains('`') { " " } else { "" });
    format!("{ticks}{pad}{}{pad}{ticks}", text.replace(char::is_control, " "))
}

/// `text` as it is if Markdown would leave it alone, and else as code.
fn escape(text: &str) -> String {
    let is_markup = text.contains(|character: char| "\\`*[]<&$@#~|".contains(character) || character.is_control());
    if is_markup || text.contains("://") || text.contains(" _") { code(text) } else { text.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_leave_its_fence() {
        assert_eq!(fenced("llvm", "a\n````\nb\n"), "`````llvm\na\n````\nb\n`````");
        assert_eq!(escape("`x` <b> @user\n# h"), "`` `x` <b> @user # h ``");
    }
}

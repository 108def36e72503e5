//! Words the summary that is printed at the end of a reduction.

use std::path::{Path, PathBuf};

use indicatif::HumanCount;
use irreduce::{Form, Measure, StopReason, Summary};

use super::args::Args;
use super::{BOLD, command_line};

/// A result of up to this size is shown.
const MOST_LINES: usize = 40;
const MOST_BYTES: usize = 4000;

pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(number as u64), if number == 1 { "" } else { "s" })
}

pub fn describe_size(size: Measure) -> String {
    let detail =
        if size.instructions > 0 { count(size.instructions, "instruction") } else { count(size.bytes, "byte") };
    format!("{} ({detail})", count(size.lines, "line"))
}

/// `issue` and `crashes` are where those were written, and `notes` are about the report.
pub fn describe(summary: &Summary, args: &Args, issue: Option<&Path>, notes: &[String], crashes: &[PathBuf]) -> String {
    let mut lines = Vec::new();
    if args.verbose > 0 {
        lines.push(format!("\n{:<16} {:>6} {:>6} {:>8} {:>8}", "pass", "tried", "kept", "invalid", "edits"));
        let passes = summary.stats.passes.iter();
        lines.extend(passes.map(|(name, pass)| {
            format!("{name:<16} {:>6} {:>6} {:>8} {:>8}", pass.tried, pass.kept, pass.invalid, pass.edits)
        }));
    }
    if summary.after.lines <= MOST_LINES && summary.after.bytes <= MOST_BYTES && !args.writes_to_stdout() {
        lines.push(format!("\n{}", String::from_utf8_lossy(&summary.text).trim_end()));
    }

    let (before, after) = (describe_size(summary.before), describe_size(summary.after));
    let outcome = match summary.stopped {
        None if summary.before == summary.after => format!("Nothing can be removed from {before}"),
        None => format!("Reduced {before} to {after}"),
        Some(StopReason::TimeLimit) => format!("Out of time, with {after} left of {before}"),
        Some(StopReason::Signal(_)) => format!("Interrupted, with {after} left of {before}"),
    };
    lines.push(format!(
        "\n{BOLD}{outcome}{BOLD:#}; {} in {:.1} s.",
        count(summary.oracle_runs, "run"),
        summary.elapsed.as_secs_f64()
    ));
    if !summary.undefined_behaviour.is_empty() {
        let patterns = summary.undefined_behaviour.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        let tried = summary.stopped.is_none() && summary.stats.passes.contains_key("ub");
        let heading = if tried {
            "The bug goes away without this undefined behaviour, so it stays"
        } else {
            "Undefined behaviour is left"
        };
        lines.push(format!("{heading}: {patterns}."));
    }
    if !summary.verified && summary.form == Form::Ir {
        lines.push(
            "The result is unverified: no opt was found that accepts the input. --llvm-bin names one.".to_owned(),
        );
    }
    lines.extend(
        summary
            .rate
            .map(|rate| format!("The bug is flaky: the result shows it in {} of {} runs.", rate.shown, rate.runs)),
    );
    if !summary.other_crashes.is_empty() {
        let advice = if crashes.is_empty() { " (--save-crashes DIR keeps them)" } else { "" };
        lines.push(format!("Other crashes turned up on the way{advice}:"));
        lines.extend(summary.other_crashes.keys().enumerate().map(|(position, signature)| {
            let file = crashes.get(position).map_or_default(|file| format!("{}: ", file.display()));
            format!("    {file}{signature}")
        }));
    }
    lines.extend(summary.guilty_pass.iter().map(|pass| format!("The guilty pass is {pass}.")));
    lines.extend(notes.iter().cloned());
    lines.extend(issue.map(|issue| format!("The bug report is {}.", issue.display())));
    lines.extend(
        summary.backup.iter().map(|backup| format!("The file that was there before is now {}.", backup.display())),
    );
    lines.push(match &summary.output {
        Some(path) => format!("Wrote {}. To reproduce:", path.display()),
        None => "To reproduce, save the result as reduced.ll and run:".to_owned(),
    });
    lines.push(format!("    {}", command_line(&summary.command)));
    lines.extend(
        summary.control.iter().map(|control| format!("The control succeeds on it:\n    {}", command_line(control))),
    );
    lines.join("\n")
}

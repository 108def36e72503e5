//! `index.md`: a table of the bugs, and lists of the other inputs.

use super::overview::{Group, Overview};
use crate::report::markdown::{code, escape};

/// A list has this many inputs at most. `triage.json` has them all.
const MOST_LISTED: usize = 100;

pub(super) fn markdown(overview: &Overview) -> String {
    let mut text = "# Bugs\n\n| Bug | Inputs | Size | Report |\n|---|--:|--:|---|\n".to_owned();
    text.extend(overview.groups.iter().map(row));
    let skipped = overview.skipped.iter().map(|it| format!("{}: {}", code(&it.path), code(&it.reason)));
    text += &list("Hit the time or the memory limit", overview.hanging.iter().map(|path| code(path)));
    text += &list("Skipped", skipped);
    text + &list("Passed", overview.passing.iter().map(|path| code(path)))
}

fn row(group: &Group) -> String {
    // Brackets with nothing after them are no link.
    let (area, what) =
        group.title.strip_prefix('[').and_then(|rest| rest.split_once("] ")).unwrap_or(("", &group.title));
    let title = if area.is_empty() { escape(what) } else { format!("[{}] {}", escape(area), escape(what)) };
    let count = if group.found_by_irreduce { "found by irreduce".to_owned() } else { group.inputs.len().to_string() };
    let (size, link) = match group.size {
        Some(size) if size.lines == 1 => ("1 line".to_owned(), format!("[report]({}/)", group.name)),
        Some(size) => (format!("{} lines", size.lines), format!("[report]({}/)", group.name)),
        None => (String::new(), "not reduced yet".to_owned()),
    };
    format!("| {} | {count} | {size} | {link} |\n", title.replace('|', r"\|"))
}

fn list(heading: &str, items: impl ExactSizeIterator<Item = String>) -> String {
    let count = items.len();
    let more = (count > MOST_LISTED).then(|| "and more, which `triage.json` lists".to_owned());
    let items: String = items.take(MOST_LISTED).chain(more).map(|item| format!("- {item}\n")).collect();
    if count == 0 { String::new() } else { format!("\n## {heading}: {count}\n\n{items}") }
}

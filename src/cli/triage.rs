//! Runs `--triage`: shows its progress, and sums it up.

use std::collections::HashSet;
use std::path::Path;
use std::time::Instant;

use irreduce::report::Report;
use irreduce::triage::{self, Event, Overview, Triaged};
use irreduce::{Error, Stop};

use super::args::Args;
use super::progress::StatusLine;
use super::summary::{count, describe_size};
use super::{BOLD, say};

pub fn run(args: &Args, folder: &Path, stop: &Stop, start: Instant) -> Result<(Report, Overview), Error> {
    let mut status = StatusLine::new(args, start, "listing the inputs");
    let triaged = triage::triage(&args.inputs, folder, &args.options()?, stop, &mut |event| match event {
        Event::Scanned { done, total, crashes } => {
            status.update(format!("{done} of {} seen, {crashes} with a bug", count(total, "input")), done == total);
        }
        Event::Reducing { input, size, waiting } => {
            status.update(format!("{}: {}, then {waiting} more", input.display(), describe_size(size)), false);
        }
        Event::Reported { title, size } => status.say(format_args!("{title}: {}", count(size.lines, "line"))),
        _ => {}
    })?;
    drop(status);
    if !args.quiet {
        say(describe(&triaged, start));
    }
    let has_result = triaged.overview.groups.iter().any(|group| group.report.is_some());
    Ok((Report::of_triage(&triaged.index, has_result, triaged.stopped, triaged.oracle_runs), triaged.overview))
}

fn describe(triaged: &Triaged, start: Instant) -> String {
    let Overview { groups, passing, hanging, skipped, .. } = &triaged.overview;
    let failing = groups.iter().flat_map(|group| &group.inputs);
    let inputs: HashSet<&String> =
        failing.chain(passing).chain(hanging).chain(skipped.iter().map(|it| &it.path)).collect();
    let mut text = format!(
        "\n{BOLD}{} in {}{BOLD:#}; {} in {:.1} s.\n",
        count(groups.iter().filter(|group| !group.inputs.is_empty()).count(), "bug"),
        count(inputs.len(), "input"),
        count(triaged.oracle_runs, "run"),
        start.elapsed().as_secs_f64()
    );
    for (what, number) in [
        ("More bugs, found by irreduce", groups.iter().filter(|group| group.found_by_irreduce).count()),
        ("Bugs that wait for the next triage", groups.iter().filter(|group| group.report.is_none()).count()),
        ("Inputs that pass", passing.len()),
        ("Inputs that hit the time or the memory limit", hanging.len()),
        ("Inputs that were skipped", skipped.len()),
    ] {
        text.extend((number > 0).then(|| format!("{what}: {number}.\n")));
    }
    let first = skipped.first().filter(|_| groups.is_empty());
    text.extend(first.map(|it| format!("The first is {:?}: {}\n", it.path, it.reason)));
    text + &format!("Wrote {}.", triaged.index.display())
}

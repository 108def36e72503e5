//! Reduces the smallest input of each group and writes its report, unless the result shows the bug to be a known one.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Mutex;

use xxhash_rust::xxh3::xxh3_64;

use super::context::{Context, Event, lock};
use super::inputs::FOUND;
use super::ledger::{Bug, Input, Outcome};
use super::name;
use super::scan::{Groups, Members, Scanner};
use crate::driver::{self, Error, Evidence, Glance, Options, Output, Summary};
use crate::llvm::bitcode;
use crate::report::Draft;

/// The groups of the user's inputs go first, then those of the crashes that turned up in them, and so on.
pub(super) fn write_all(context: &Context, mut waiting: Groups) -> Result<(), Error> {
    while !waiting.is_empty() {
        let mut groups = Vec::from_iter(waiting);
        groups.sort_by_key(|(_, members)| Reverse(members.count));
        // Side by side, reductions lose no run to speculation.
        let jobs = NonZeroUsize::new(context.options.jobs.get() / groups.len()).unwrap_or(NonZeroUsize::MIN);
        let found = Mutex::new(Groups::new());
        context.for_each(&groups, |position, (family, members)| {
            for (_, input) in &members.smallest {
                if context.folder().ledger.bug_of(family).is_some() {
                    break;
                }
                match reduce(context, input, jobs, groups.len() - position - 1) {
                    Ok(summary) => {
                        adopt_other_crashes(context, &summary, &mut lock(&found))?;
                        report(context, family, &summary)?;
                    }
                    Err(error @ (Error::Stopped(_) | Error::Io(_) | Error::Scratch(_))) => return Err(error),
                    Err(error) => give_up(context, input, family, &error),
                }
                context.llvm.runner.dismiss_unused_servers();
                context.folder().save()?;
            }
            Ok(())
        })?;
        waiting = std::mem::take(&mut lock(&found));
    }
    Ok(())
}

fn reduce(context: &Context, input: &Path, jobs: NonZeroUsize, waiting: usize) -> Result<Summary, Error> {
    let (output, given) = (Output::Nowhere, context.options.clone());
    let options = Options {
        input: input.to_owned(),
        output,
        jobs,
        gather_evidence: true,
        reduce_command: true,
        with_machine_test: false,
        ..given
    };
    let summary = driver::reduce_with(&options, context.stop, &context.llvm.runner.branch(), &mut |event| {
        if let driver::Event::Confirmed { size, .. } | driver::Event::Step { size, .. } = event {
            context.tell(Event::Reducing { input, size, waiting });
        }
    })?;
    context.check_stop().map(|()| summary)
}

fn give_up(context: &Context, path: &Path, family: &str, error: &Error) {
    let (path, crashes) = (path.display().to_string(), Outcome::Crashes { family: family.to_owned() });
    for input in
        context.folder().ledger.inputs.iter_mut().filter(|input| input.path == path && input.outcome == crashes)
    {
        input.outcome = Outcome::Skipped { reason: format!("it showed {family}, but could not be reduced: {error}") };
    }
}

fn report(context: &Context, family: &str, summary: &Summary) -> Result<(), Error> {
    let evidence =
        summary.evidence.as_ref().ok_or_else(|| Error::Internal("a reduction has no evidence".to_owned()))?;
    let name = name_of_result(context, evidence)?.unwrap_or(family.to_owned());
    let place = context.folder().path.join(&name);
    let draft = Draft::prove(&place, summary, context.stop)?;
    // A report that has been cut short would never be finished.
    context.check_stop()?;
    let bug = Bug {
        families: BTreeSet::from([family.to_owned(), name.clone()]),
        name,
        title: draft.title.clone(),
        signature: summary.signature.clone(),
        size: summary.after,
        result: xxh3_64(&[&summary.text, evidence.command.args().join("\0").as_bytes()].concat()),
    };
    let ledger = &mut context.folder().ledger;
    if !ledger.absorb(&bug) {
        draft.write()?;
        context.tell(Event::Reported { title: &bug.title, size: bug.size });
        ledger.bugs.push(bug);
    }
    Ok(())
}

/// The family of the result, in which nothing of one input's own is left.
fn name_of_result(context: &Context, evidence: &Evidence) -> Result<Option<String>, Error> {
    let scratch = context.llvm.runner.folder().map_err(Error::Scratch)?;
    let input = scratch.path().join(format!("result.{}", evidence.extension));
    fs::write(&input, &*evidence.contents)?;
    let (command, given) = (evidence.command.clone(), context.options.clone());
    let options = Options { input, command, may_choose_command: false, fork_server: false, ..given };
    let glance = driver::glance(&options, context.stop, context.llvm)?;
    Ok(if let Glance::Bug(family) = glance { Some(name::of(&family)) } else { None })
}

/// Keeps the smallest crash of each new family that reductions run into, as one more input.
fn adopt_other_crashes(context: &Context, summary: &Summary, found: &mut Groups) -> Result<(), Error> {
    let (scanner, scratch) = (Scanner::of(context), context.llvm.runner.folder().map_err(Error::Scratch)?);
    let kind = summary.evidence.as_ref().map(|evidence| evidence.extension.as_str()).filter(|kind| *kind != "bc");
    for contents in summary.other_crashes.values() {
        let extension = bitcode::subject(contents, kind.unwrap_or("ll")).extension;
        let path = scratch.path().join(format!("other.{extension}"));
        fs::write(&path, contents)?;
        let (input, size) = (scanner.scan(&path, &HashMap::new())?.input, contents.len() as u64);
        let Outcome::Crashes { family } = &input.outcome else { continue };
        let mut folder = context.folder();
        let is_wanted = match found.get(family) {
            Some(members) => members.smallest.iter().all(|(other, _)| size < *other),
            None => !folder.ledger.knows(family),
        };
        if is_wanted {
            let kept = folder.path.join(FOUND).join(format!("{family}.{extension}"));
            fs::create_dir_all(folder.path.join(FOUND))?;
            summary.files.replace(&kept, contents, false)?;
            found.insert(family.clone(), Members { count: 1, smallest: BTreeSet::from([(size, kept.clone())]) });
            let entry = scanner.entry(&kept, input.hashes.contents, input.outcome.clone());
            folder.ledger.enter(vec![Input { is_found: true, ..entry }]);
        }
    }
    Ok(())
}

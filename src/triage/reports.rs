//! Reduces the smallest input of each group and writes its report, unless the result shows the bug to be a known one.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use super::inputs::FOUND;
use super::ledger::{Bug, Input, Outcome};
use super::name;
use super::scan::{Members, Scanner};
use super::session::{Event, Session};
use crate::driver::{self, Error, Evidence, Glance, Options, Output, Summary};
use crate::llvm::bitcode;
use crate::report::Draft;

/// If so many inputs of a group cannot be reduced, the others wait for the next triage.
const MOST_ATTEMPTS: usize = 3;

/// The largest group goes first.
pub(super) fn write_all(session: &mut Session, mut waiting: Members) -> Result<(), Error> {
    let largest =
        |waiting: &Members| waiting.iter().rev().max_by_key(|(_, members)| members.len()).map(|(it, _)| it.clone());
    while let Some((family, mut members)) = largest(&waiting).and_then(|family| waiting.remove_entry(&family)) {
        members.sort();
        for (_, input) in members.iter().take(MOST_ATTEMPTS) {
            session.check_stop()?;
            if session.folder.ledger.bug_of(&family).is_some() {
                break;
            }
            match reduce(session, input, waiting.len()) {
                Ok(summary) => {
                    report(session, &family, &summary)?;
                    adopt_other_crashes(session, &summary, &mut waiting)?;
                }
                Err(error @ (Error::Stopped(_) | Error::Io(_) | Error::Write { .. } | Error::Scratch(_))) => {
                    return Err(error);
                }
                Err(error) => give_up(session, input, &family, &error),
            }
            session.llvm.runner.keep_servers_of(&session.options.command);
            session.folder.save()?;
        }
    }
    Ok(())
}

fn reduce(session: &mut Session, input: &Path, waiting: usize) -> Result<Summary, Error> {
    let (output, given) = (Output::Nowhere, session.options.clone());
    let options = Options { input: input.to_owned(), output, gather_evidence: true, reduce_command: true, ..given };
    let earlier_runs = session.llvm.runner.runs();
    let mut summary = driver::reduce_with(&options, session.stop, session.llvm, &mut |event| {
        if let driver::Event::Confirmed { size, .. } | driver::Event::Step { size, .. } = event {
            (session.observe)(Event::Reducing { input, size, waiting });
        }
    })?;
    summary.oracle_runs -= earlier_runs;
    session.check_stop().map(|()| summary)
}

fn give_up(session: &mut Session, path: &Path, family: &str, error: &Error) {
    let (path, crashes) = (path.display().to_string(), Outcome::Crashes { family: family.to_owned() });
    for input in session.folder.ledger.inputs.iter_mut().filter(|input| input.path == path && input.outcome == crashes)
    {
        input.outcome = Outcome::Skipped { reason: format!("it showed {family}, but could not be reduced: {error}") };
    }
}

fn report(session: &mut Session, family: &str, summary: &Summary) -> Result<(), Error> {
    let evidence =
        summary.evidence.as_ref().ok_or_else(|| Error::Internal("a reduction has no evidence".to_owned()))?;
    let name = name_of_result(session, evidence)?.unwrap_or(family.to_owned());
    let mut families = vec![family.to_owned(), name.clone()];
    families.dedup();
    let result = name::hash(&[&summary.text, evidence.command.args().join("\0").as_bytes()].concat());
    let mut bug =
        Bug { name, families, title: String::new(), signature: summary.signature.clone(), size: summary.after, result };
    if session.folder.ledger.absorb(&bug) {
        return Ok(());
    }
    let folder = session.folder.path.join(&bug.name);
    let draft = Draft::prove(&folder, summary, session.stop)?;
    // A report that has been cut short would never be finished.
    session.check_stop()?;
    draft.write()?;
    bug.title = draft.title;
    (session.observe)(Event::Reported { title: &bug.title, size: bug.size });
    session.folder.ledger.bugs.push(bug);
    Ok(())
}

/// The family of the result, in which nothing of one input's own is left.
fn name_of_result(session: &Session, evidence: &Evidence) -> Result<Option<String>, Error> {
    let scratch = session.llvm.runner.folder().map_err(Error::Scratch)?;
    let input = scratch.path().join(format!("result.{}", evidence.extension));
    fs::write(&input, &*evidence.contents)?;
    let (command, given) = (evidence.command.clone(), session.options.clone());
    let options = Options { input, command, may_choose_command: false, fork_server: false, ..given };
    let glance = driver::glance(&options, session.stop, session.llvm)?;
    Ok(if let Glance::Bug(family) = glance { Some(name::of(&family)) } else { None })
}

/// Keeps each crash of a new family that the reduction ran into, as one more input.
fn adopt_other_crashes(session: &mut Session, summary: &Summary, waiting: &mut Members) -> Result<(), Error> {
    let (scanner, scratch) = (Scanner::of(session), session.llvm.runner.folder().map_err(Error::Scratch)?);
    let kind = summary.evidence.as_ref().map(|evidence| evidence.extension.as_str()).filter(|kind| *kind != "bc");
    for contents in summary.other_crashes.values() {
        let extension = bitcode::subject(contents, kind.unwrap_or("ll")).extension;
        let path = scratch.path().join(format!("other.{extension}"));
        fs::write(&path, contents)?;
        let input = scanner.scan(&path, &HashMap::new())?.input;
        let Outcome::Crashes { family } = &input.outcome else { continue };
        if waiting.contains_key(family) || session.folder.ledger.bug_of(family).is_some() {
            continue;
        }
        let kept = session.folder.path.join(FOUND).join(format!("{family}.{extension}"));
        summary.files.add_copy(&path, &kept)?;
        waiting.insert(family.clone(), vec![(contents.len() as u64, kept.clone())]);
        session.folder.ledger.inputs.push(Input { path: kept.display().to_string(), is_found: true, ..input });
    }
    Ok(())
}

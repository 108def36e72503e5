//! Reduces a link that fails only as a whole: drops the objects that it does not need, and reduces the rest in turn.

use std::fs;
use std::path::{Path, PathBuf};

use super::case::Case;
use super::job::Job;
use super::journal::Journal;
use super::sighting::{self, Sighting};
use super::{Error, Files, Options, Output, arguments, aside};
use crate::crash::Grip;
use crate::exec::{Cancelled, Mode};
use crate::llvm::{Argument, Command, PLACEHOLDER, bitcode, typed};
use crate::oracle::Allowance;
use crate::search::Verdict;

/// The case of the last bitcode object. The other files of `link`, which are under `root`, move beside the output.
pub(super) fn reduce(
    job: Job,
    journal: &Journal,
    link: Case,
    root: &Path,
    files: &Files,
) -> Result<(Case, Sighting), Error> {
    let seen = sighting::sight(job, journal, &link)?;
    let link = Case { command: without_needless_arguments(job, &link, &seen)?, ..link };
    let named = link.command.arguments().iter().filter(|argument| argument.name().is_empty());
    let is_bitcode = |path: &&str| fs::read(path).is_ok_and(|contents| bitcode::is_bitcode(&contents));
    let objects: Vec<&str> = named.filter_map(Argument::read_path).filter(is_bitcode).collect();
    let Some((last, others)) = objects.split_last() else {
        let line = typed(link.command.words()).replace(&root.display().to_string(), "");
        return Err(Error::Usage(format!(
            "the failure needs no bitcode object outside an archive. It shows with:\n    {line}"
        )));
    };

    let options =
        &Options { bitcode_output: true, reduce_command: false, gather_evidence: false, ..job.options.clone() };
    for object in others.iter().filter(|object| Path::new(object).starts_with(root)) {
        let summary = aside::reduce(Job { options, ..job }, &on_object(&link, object)?, None, files)?;
        fs::write(object, job.unless_stopped(summary)?.contents)?;
    }

    let mut case = on_object(&link, last)?;
    let folder = match &job.options.output {
        Output::File(output) if !output.starts_with("/dev") => output.with_extension("files"),
        _ => PathBuf::from("reduced.files"),
    };
    let moved = moved_out(&case.command, root, &folder, files)?;
    if std::mem::replace(&mut case.command, moved) != case.command {
        journal.note(format!("The other files that the link needs are in {}.", folder.display()));
    }
    let sighting = sighting::transfer(job, &mut case, &link, &seen)?;
    Ok((
        case,
        sighting.ok_or_else(|| Error::Usage("the link does not fail alike once its files have moved".to_owned()))?,
    ))
}

fn without_needless_arguments(job: Job, link: &Case, seen: &Sighting) -> Result<Command, Error> {
    let bug = sighting::bug_in(job, link, &seen.run, link.origin())?;
    let limits = Allowance::new(job.options.goal, job.options.given_limits(), &seen.run, 0).for_other_version();
    arguments::reduce_by(job, &link.command, &|command: &Command, cancelled: Cancelled| {
        let run = job.runner().run(command, link.subject(), seen.mode.max(Mode::Quick), limits, cancelled)?;
        Ok(match bug.is_shown_by(&run, Grip::Frames) {
            _ if cancelled() => Verdict::Cancelled,
            true => Verdict::Interesting(run.cpu),
            false => Verdict::Boring,
        })
    })
}

/// `link` with `object` for its candidate.
fn on_object(link: &Case, object: &str) -> Result<Case, Error> {
    let args = link.command.args().iter().map(|word| if word == object { PLACEHOLDER } else { word });
    Ok(link.with_ir(fs::read(object)?, link.command.with_args(args)))
}

/// `command` on copies in `folder` of the files that it has under `root`.
fn moved_out(command: &Command, root: &Path, folder: &Path, files: &Files) -> Result<Command, Error> {
    let (mut args, mut taken) = (Vec::new(), Vec::new());
    for argument in command.arguments() {
        let Some(path) = argument.read_path().filter(|path| Path::new(path).starts_with(root)) else {
            args.extend(argument.words());
            continue;
        };
        let name = Path::new(path).file_name().unwrap_or_default().display();
        let mut places =
            (0..).map(|number| folder.join(if number == 0 { name.to_string() } else { format!("{number}-{name}") }));
        let place = places.find(|place| !taken.contains(place)).unwrap_or_default();
        files.add_copy(Path::new(path), &place)?;
        args.extend(argument.with_path(path, &place.to_string_lossy()).words());
        taken.push(place);
    }
    Ok(command.with_args(args))
}

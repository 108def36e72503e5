//! Gets from a link that fails to the module at fault, and to an llc or opt command that fails on it.

use std::fs;
use std::path::Path;

use super::case::Case;
use super::job::Job;
use super::journal::Journal;
use super::sighting::{self, Sighting};
use super::ways::{self, Toolchains};
use super::{Error, Files, objects};
use crate::llvm::linker::{self, Stage};
use crate::llvm::reproducer::Reproducer;
use crate::llvm::{Command, Tool, default_program, output, typed};

/// The case to reduce in place of a link line or of lld's `--reproduce` file.
pub(super) fn lower(job: Job, journal: &Journal, given: &Case, files: &mut Files) -> Result<(Case, Sighting), Error> {
    let (unpacked, folder) =
        (job.runner().folder().map_err(Error::Scratch)?, job.runner().folder().map_err(Error::Scratch)?);
    let is_from_tar = job.options.has_input();
    let original = match is_from_tar {
        true => from_tar(job, journal, &given.command, unpacked.path())?,
        // A script may name a file by its path from here.
        false => linker_of(job, given)?.with_more(&[], &[&format!("-L{}", std::env::current_dir()?.display())]),
    };

    // Modules are saved beside their objects, so it takes a copy of all that the link reads.
    let (copy, first) = copy_of(job, journal, &Case { command: original.clone(), ..given.clone() }, folder.path())?;
    if is_from_tar {
        let named = original.paths_read();
        if let Some(path) = copy.originals().find(|path| !path.starts_with(unpacked.path()) && !named.contains(path)) {
            let reason = format!("makes lld read {path:?}, which is not in it");
            return Err(Error::Unfit { path: job.options.input.clone(), reason });
        }
    } else {
        copy.originals().flat_map(|path| path.metadata()).for_each(|file| files.add_source(file));
    }
    let command = original.with_args(copy.args(true).0);
    // Threads that crash at once can garble what each other prints, so one thread has the last word.
    let jobs = job.options.jobs.get();
    for threads in [jobs].into_iter().chain((jobs > 1).then_some(1)) {
        let link = Case { command: linker::saving_modules(&command, folder.path(), threads), ..given.clone() };
        let seen = sighting::sight(job, journal, &link)?;
        // Where several modules crash, the threads decide which does first.
        if output::has_crashed(&first.run) != output::has_crashed(&seen.run) {
            return Err(Error::Usage("the link fails in another way once its files are copied".to_owned()));
        }
        if let Some(found) = failing_module(job, journal, &link, &seen, folder.path())? {
            return Ok(found);
        }
    }
    journal.note("No module fails alike in llc or opt, so the objects are reduced, with the linker.");
    objects::reduce(job, journal, Case { command: linker::steady(&command), ..given.clone() }, &copy.root, files)
}

/// The first module that `link` has saved under `folder` on which llc or opt fails as the link did in `seen`.
fn failing_module(
    job: Job,
    journal: &Journal,
    link: &Case,
    seen: &Sighting,
    folder: &Path,
) -> Result<Option<(Case, Sighting)>, Error> {
    let toolchains = Toolchains::of(job, link);
    for (path, stage) in linker::saved_modules(folder) {
        let [llc, opt] = toolchains.ways(link, &linker::settings(&link.command, stage));
        let ways = if stage == Stage::Codegen { llc } else { opt };
        if let Some((case, sighting)) = ways::first_alike(job, &fs::read(&path)?, &ways, link, seen)? {
            let (module, program) = (linker::origin_of(&path), case.command.program());
            journal.note(format!("The link fails in {module}, so that is reduced, with {program}."));
            return Ok(Some((case, sighting)));
        }
    }
    Ok(None)
}

/// The link that the input holds, which may be a stranger's. `given` is lld with any options of the user's own, or
/// else says nothing.
fn from_tar(job: Job, journal: &Journal, given: &Command, folder: &Path) -> Result<Command, Error> {
    let tar = &job.options.input;
    let reproducer = Reproducer::unpack(tar, folder).map_err(|source| Error::Read { path: tar.clone(), source })?;
    let named = job.named_toolchain();
    let of_its_version = reproducer.version.map(|version| format!("ld.lld-{version}"));
    let mut programs = named.map(|toolchain| toolchain.program("ld.lld")).into_iter().chain(of_its_version);
    let lld = match programs.find(|program| which::which(program).is_ok()).or_else(|| default_program("ld.lld")) {
        _ if given.tool() == Some(Tool::Lld) => given.clone(),
        Some(program) if job.options.may_choose_command => Command::new(program, [""; 0]),
        _ => return Err(Error::Usage(format!("{} needs lld; install it, or name it after --", tar.display()))),
    };
    let (args, withheld) = reproducer.args(false);
    if !withheld.is_empty() {
        let words = ["irreduce", &tar.to_string_lossy(), "--", lld.program()].map(str::to_owned);
        journal.note(format!(
            "Options that are not known to be harmless are left out. If you trust the file and the bug needs them:\n    {}",
            typed(words.iter().chain(&withheld))
        ));
    }
    Ok(lld.with_args(args.iter().chain(lld.args())))
}

/// Runs `link`, and has it copy what it reads to `folder`.
fn copy_of(job: Job, journal: &Journal, link: &Case, folder: &Path) -> Result<(Reproducer, Sighting), Error> {
    let tar = folder.join("link.tar");
    let packing = Case { command: linker::packing(&link.command, &tar), control: None, ..link.clone() };
    let seen = sighting::sight(job, journal, &packing)?;
    let copy = Reproducer::unpack(&tar, folder);
    let copy =
        copy.map_err(|error| Error::Usage(format!("{} wrote no --reproduce file: {error}", link.command.program())))?;
    fs::remove_file(tar)?;
    Ok((copy, seen))
}

/// The command of lld itself. A front end that would run another linker is asked for that one.
fn linker_of(job: Job, given: &Case) -> Result<Command, Error> {
    if given.command.tool() == Some(Tool::Lld) {
        return Ok(given.command.clone());
    }
    for more in [&["-###"][..], &["-###", "-fuse-ld=lld"]] {
        let dry_run = job.side_run(&given.command.with_more(&[], more), given.subject())?;
        if let Some(lld) = linker::in_dry_run(&dry_run.stderr) {
            return Ok(lld.with_response_files_read());
        }
    }
    Err(Error::Usage(format!(
        "with no input, the command has to link objects with lld, and do no more. If {} fails as it links, compile each \
         source with -c first; if it fails on a source, name that before --",
        given.command.program()
    )))
}

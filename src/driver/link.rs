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
use crate::llvm::{Command, Tool, Toolchain, default_program, typed};

/// The case to reduce in place of a link line or of lld's `--reproduce` file.
pub(super) fn lower(job: Job, journal: &Journal, given: &Case, files: &Files) -> Result<(Case, Sighting), Error> {
    // Modules are saved beside their objects, so it takes a copy of all that the link reads.
    let folder = job.runner().folder().map_err(Error::Scratch)?;
    let (reproducer, command, advice) = match job.options.has_input() {
        true => from_tar(job, &given.command, folder.path())?,
        false => from_line(job, journal, given, folder.path())?,
    };
    advice.iter().for_each(|advice| journal.note(advice));
    let saving = linker::saving_modules(&command, folder.path(), job.options.jobs.get());
    let link = Case { command: saving, ..given.clone() };
    let seen = sighting::sight(job, journal, &link)?;

    let toolchains = Toolchains::of(job, &link);
    for (path, stage) in linker::saved_modules(folder.path()) {
        let [llc, opt] = toolchains.ways(&link, &linker::settings(&command, stage));
        let ways = if stage == Stage::Codegen { llc } else { opt };
        if let Some((case, sighting)) = ways::first_alike(job, &fs::read(&path)?, &ways, &link, &seen)? {
            let (module, program) = (linker::origin_of(&path), case.command.program());
            journal.note(format!("The link fails in {module}, so that is reduced, with {program}."));
            return Ok((case, sighting));
        }
    }
    journal.note("No module fails alike in llc or opt, so the objects are reduced, with the linker.");
    objects::reduce(job, journal, Case { command: linker::steady(&command), ..link }, &reproducer.root, files)
}

/// The unpacked files, the command that links them, and what the user has to know of it.
type Unpacked = (Reproducer, Command, Option<String>);

/// The file may be a stranger's. `given` is lld with any options of the user's own, or else says nothing.
fn from_tar(job: Job, given: &Command, folder: &Path) -> Result<Unpacked, Error> {
    let tar = &job.options.input;
    let reproducer = Reproducer::unpack(tar, folder).map_err(|source| Error::Read { path: tar.clone(), source })?;
    let named = job.options.llvm_bin.as_deref().and_then(Toolchain::in_folder);
    let of_its_version = reproducer.version.map(|version| format!("ld.lld-{version}"));
    let mut programs = named.map(|toolchain| toolchain.program("ld.lld")).into_iter().chain(of_its_version);
    let lld = match programs.find(|program| which::which(program).is_ok()).or_else(|| default_program("ld.lld")) {
        _ if given.tool() == Some(Tool::Lld) => given.clone(),
        Some(program) if job.options.may_choose_command => Command::new(program, [""; 0]),
        _ => return Err(Error::Usage(format!("{} needs lld; install it, or name it after --", tar.display()))),
    };
    let (args, withheld) = reproducer.args(false);
    let advice = (!withheld.is_empty()).then(|| {
        let words = ["irreduce", &tar.to_string_lossy(), "--", lld.program()].map(str::to_owned);
        format!(
            "Options that are not known to be harmless are left out. If you trust the file and the bug needs them:\n    {}",
            typed(words.iter().chain(&withheld))
        )
    });
    Ok((reproducer, lld.with_args(args.iter().chain(lld.args())), advice))
}

fn from_line(job: Job, journal: &Journal, given: &Case, folder: &Path) -> Result<Unpacked, Error> {
    let (lld, tar) = (linker_of(job, given)?, folder.join("link.tar"));
    sighting::sight(job, journal, &Case { command: linker::packing(&lld, &tar), control: None, ..given.clone() })?;
    let unpacked = Reproducer::unpack(&tar, folder);
    let reproducer =
        unpacked.map_err(|error| Error::Usage(format!("{} wrote no --reproduce file: {error}", lld.program())))?;
    fs::remove_file(tar)?;
    let command = lld.with_args(reproducer.args(true).0);
    Ok((reproducer, command, None))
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
        "with no input, the command has to link objects with lld, and do no more; to reduce a file that {} compiles, \
         name it before --",
        given.command.program()
    )))
}

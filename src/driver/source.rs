//! Gets from a source file and the clang, flang or rustc command that fails on it to IR and an llc or opt command that do.

use std::fs;
use std::path::Path;

use super::case::Case;
use super::job::Job;
use super::journal::Journal;
use super::sighting::{self, Sighting};
use super::ways::{self, Toolchains, Way};
use super::{Error, Files, Form, Output, rust};
use crate::crash::{Crash, hints};
use crate::ir::analysis::Entity;
use crate::ir::{self, edit, passes};
use crate::llvm::front_end::{self, Product};
use crate::llvm::{Command, Tool, bitcode, rustc};

const IN_PLACE: &str = "the result is IR, which --in-place would write over a source file";

/// The case to reduce in place of a source file: IR if the failure is past the front end, else preprocessed source.
pub(super) fn lower(job: Job, journal: &Journal, given: Case) -> Result<(Case, Sighting), Error> {
    let source = with_its_files(job, &given);
    let sighting = sighting::sight(job, journal, &source)?;
    if is_rust(&source) {
        rust::check_environment(&source, &sighting)?;
    }
    check_output_is_no_header(job, &source)?;
    let program = given.command.program();

    let ways = match job.options.form {
        Some(Form::Lines) => Default::default(),
        _ if is_rust(&source) => {
            rust::toolchains(job, journal, &source)?.ways(&source, &rustc::settings(&source.command))
        }
        _ => ways_of_clang(job, &source, &given.command)?,
    };
    if let Some((case, sighting)) = find_ir(job, &source, &ways, &sighting)? {
        if job.options.output == Output::InPlace {
            return Err(Error::Usage(IN_PLACE.to_owned()));
        }
        journal.note(format!(
            "The failure is past the front end of {program}, so its IR is reduced, with {}.",
            case.command.program()
        ));
        return Ok((case, sighting));
    }
    if job.options.bitcode_output {
        return Err(Error::Usage("no IR shows the failure, so there is no bitcode to write".to_owned()));
    }
    if job.options.form.is_none() {
        let finding = match given.control {
            Some(_) => "No IR shows the failure and passes the control".to_owned(),
            None if is_rust(&source) => "No IR shows the failure in llc or opt".to_owned(),
            None => format!("No IR shows the failure, so it seems to be in the front end of {program}"),
        };
        journal.note(format!("{finding}; what is left is to reduce the source by lines."));
    }
    let preprocess = || job.side_run(&front_end::writing(&source.command, Product::Preprocessed), source.subject());
    let preprocessed = (!is_rust(&source)).then(preprocess).transpose()?.and_then(|run| run.product);
    for contents in preprocessed.map(Into::into).into_iter().chain([given.contents.clone()]) {
        let mut case = Case { contents, ..given.clone() };
        if let Some(sighting) = sighting::transfer(job, &mut case, &source, &sighting)? {
            return Ok((case, sighting));
        }
    }
    if !source.command.has_candidate() {
        let reason = "needs its modules to fail, and only one file can be reduced by lines; move them into it";
        return Err(Error::Unfit { path: job.options.input.clone(), reason: reason.to_owned() });
    }
    Ok((source, sighting))
}

fn is_rust(case: &Case) -> bool {
    case.command.tool() == Some(Tool::Rustc)
}

/// `given` set to find the other files of the source.
pub(super) fn with_its_files(job: Job, given: &Case) -> Case {
    if is_rust(given) {
        return rust::in_its_crate(job, given);
    }
    // The compiler is given a copy in another folder, from where it has to find the same headers and modules.
    let folders = [job.options.input.parent().unwrap_or(Path::new("")), Path::new("")];
    let folders = folders.iter().filter_map(|folder| fs::canonicalize(Path::new(".").join(folder)).ok());
    let command = folders.fold(given.command.clone(), |command, folder| front_end::searching(&command, &folder));
    Case { command, ..given.clone() }
}

/// Each way to get the code of `given` from IR, starting with the IR as the front end makes it.
pub(super) fn restatements(job: Job, given: &Case) -> Result<Vec<Case>, Error> {
    if job.options.output == Output::InPlace {
        return Err(Error::Usage(IN_PLACE.to_owned()));
    }
    let source = with_its_files(job, given);
    check_output_is_no_header(job, &source)?;
    let [llc, mut optimisers] = ways_of_clang(job, &source, &given.command)?;
    let itself = Vec::from_iter(optimisers.pop());
    let mut cases = Vec::new();
    for (product, ways) in [(Product::UnoptimisedIr, optimisers), (Product::Ir, llc), (Product::UnoptimisedIr, itself)]
    {
        let ir = job.side_run(&front_end::writing(&source.command, product), source.subject())?.product;
        let case = |(command, control): Way| Some(Case { control, ..source.with_ir(ir.clone()?, command) });
        cases.extend(ways.into_iter().filter_map(case));
    }
    Ok(cases)
}

/// Only the preprocessor knows which files the source reads.
fn check_output_is_no_header(job: Job, source: &Case) -> Result<(), Error> {
    let Output::File(output) = &job.options.output else { return Ok(()) };
    if !output.is_file() {
        return Ok(());
    }
    let run = job.side_run(&front_end::writing(&source.command, Product::Inclusions), source.subject())?;
    let mut headers = Files::default();
    headers.add_needed(front_end::included_files(&run));
    if headers.is_needed(output) { Err(Error::OutputIsRead(output.clone())) } else { Ok(()) }
}

/// The commands that do the work of the back end, and those that do the optimiser's. The last is the compiler itself.
fn ways_of_clang(job: Job, source: &Case, given: &Command) -> Result<[Vec<Way>; 2], Error> {
    let proper = match front_end::dry_run(&source.command) {
        Some(dry_run) => front_end::proper_command(&job.side_run(&dry_run, source.subject())?.stderr),
        None => Some(source.command.clone()),
    };
    let ways = proper.map(|proper| Toolchains::of(job, source).ways(source, &front_end::settings(&proper)));
    let [llc, mut optimisers] = ways.unwrap_or_default();
    optimisers.push((front_end::on_ir(given), source.control.clone()));
    Ok([llc, optimisers])
}

fn find_ir(
    job: Job,
    source: &Case,
    [llc, optimisers]: &[Vec<Way>; 2],
    seen: &Sighting,
) -> Result<Option<(Case, Sighting)>, Error> {
    for (product, ways) in [(Product::Ir, llc), (Product::Bitcode, llc), (Product::UnoptimisedIr, optimisers)] {
        if !ways.is_empty()
            && let Some(ir) = job.side_run(&front_end::writing(&source.command, product), source.subject())?.product
        {
            if let Some(found) = ways::first_alike(job, &ir, ways, source, seen)? {
                return Ok(Some(found));
            }
            // Another function may fail first there, as when llc is of another version or takes them in another order.
            if let Some(part) = blamed_function(&ir, &Crash::read(&seen.run))
                && let Some(found) = ways::first_alike(job, &part, ways, source, seen)?
            {
                return Ok(Some(found));
            }
        }
    }
    Ok(None)
}

/// The module `text` with only the function that `crash` names.
fn blamed_function(text: &[u8], crash: &Crash) -> Option<Vec<u8>> {
    let module = (!crash.functions.is_empty() && !bitcode::is_bitcode(text)).then(|| ir::parse(text))?.ok()?;
    let blamed = Entity::Global(hints::blamed_function(&module, crash)?);
    let mut removals = (passes::globals::PASS.propose)(&module);
    removals.retain(|edit| edit.removes() != Some(blamed));
    Some(edit::apply(&module, &removals)?.text().into_bytes())
}

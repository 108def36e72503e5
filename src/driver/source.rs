//! Gets from a source file and the clang or flang command that fails on it to IR and an llc or opt command that do.

use std::fs;
use std::path::Path;

use super::case::Case;
use super::job::Job;
use super::journal::Journal;
use super::sighting::{self, Sighting};
use super::{Error, Files, Form, Output};
use crate::llvm::Command;
use crate::llvm::front_end::{self, Product};

const IN_PLACE: &str = "the result is IR, which --in-place would write over a source file";

/// A command on IR, and its control.
type Way = (Command, Option<String>);

/// The case to reduce in place of a source file: IR if the failure is past the front end, else preprocessed source.
pub(super) fn lower(job: Job, journal: &Journal, given: Case) -> Result<(Case, Sighting), Error> {
    let source = with_search_paths(job, &given);
    let sighting = sighting::sight(job, journal, &source)?;
    check_output_is_no_header(job, &source)?;
    let program = given.command.program();

    if job.options.form != Some(Form::Lines)
        && let Some((case, sighting)) = find_ir(job, &source, &given.command, &sighting)?
    {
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
            None => format!("No IR shows the failure, so it seems to be in the front end of {program}"),
        };
        journal.note(format!("{finding}; the source is reduced by lines."));
    }
    let preprocessed =
        job.side_run(&front_end::writing(&source.command, Product::Preprocessed), source.subject())?.product;
    for contents in preprocessed.map(Into::into).into_iter().chain([given.contents.clone()]) {
        let mut case = Case { contents, ..given.clone() };
        if let Some(sighting) = sighting::transfer(job, &mut case, &source, &sighting)? {
            return Ok((case, sighting));
        }
    }
    Ok((source, sighting))
}

fn with_search_paths(job: Job, given: &Case) -> Case {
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
    let source = with_search_paths(job, given);
    check_output_is_no_header(job, &source)?;
    let [llc, mut optimisers] = ways(job, &source, &given.command)?;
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
fn ways(job: Job, source: &Case, given: &Command) -> Result<[Vec<Way>; 2], Error> {
    let proper = match front_end::dry_run(&source.command) {
        Some(dry_run) => front_end::proper_command(&job.side_run(&dry_run, source.subject())?.stderr),
        None => Some(source.command.clone()),
    };
    let toolchain = job.toolchain_of(given);
    let control_toolchain = source.control.as_ref().map(|program| job.llvm.toolchain_of(&given.with_program(program)));
    // The commands of one tool, each with the same tool of the control's LLVM.
    let ways = |name: &str, commands: fn(&str, &Command) -> Vec<Command>| -> Option<Vec<Way>> {
        let control = match &control_toolchain {
            Some(toolchain) => Some(toolchain.as_ref()?.shortest_name(name)?),
            None => None,
        };
        let commands = commands(&toolchain.as_ref()?.shortest_name(name)?, proper.as_ref()?);
        Some(commands.iter().map(|command| (command.with_wrapper(given.wrapper().to_vec()), control.clone())).collect())
    };
    let llc = ways("llc", front_end::llc_commands).unwrap_or_default();
    let mut optimisers = ways("opt", front_end::opt_commands).unwrap_or_default();
    optimisers.push((front_end::on_ir(given), source.control.clone()));
    Ok([llc, optimisers])
}

fn find_ir(job: Job, source: &Case, given: &Command, sighting: &Sighting) -> Result<Option<(Case, Sighting)>, Error> {
    let [llc, optimisers] = ways(job, source, given)?;
    for (product, ways) in [(Product::Ir, &llc), (Product::Bitcode, &llc), (Product::UnoptimisedIr, &optimisers)] {
        let Some(ir) = job.side_run(&front_end::writing(&source.command, product), source.subject())?.product else {
            continue;
        };
        for (command, control) in ways.iter().cloned() {
            let mut case = Case { control, ..source.with_ir(ir.clone(), command) };
            if let Some(sighting) = sighting::transfer(job, &mut case, source, sighting)? {
                return Ok(Some((case, sighting)));
            }
        }
    }
    Ok(None)
}

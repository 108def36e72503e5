//! What is particular to rustc on the way from source to IR: its crate stays in place, and its LLVM is its own.

use std::path::Path;

use super::Error;
use super::case::Case;
use super::job::Job;
use super::journal::Journal;
use super::sighting::Sighting;
use super::ways::Toolchains;
use crate::llvm::front_end::{self, Product};
use crate::llvm::output::pattern;
use crate::llvm::{Command, PLACEHOLDER, Toolchain, Verifier, rustc};

/// `given` with the user's own file in place of a copy, which would not find its modules.
pub(super) fn in_its_crate(job: Job, given: &Case) -> Case {
    let input = Some(&job.options.input).filter(|input| input.is_file());
    let path = input.and_then(|input| input.to_str()).unwrap_or(PLACEHOLDER);
    let args = given.command.args().iter().map(|word| if word == PLACEHOLDER { path } else { word });
    Case { command: given.command.with_args(args), ..given.clone() }
}

/// Refuses a failure that comes of running rustc without cargo.
pub(super) fn check_environment(source: &Case, seen: &Sighting) -> Result<(), Error> {
    let missing = pattern!(r"environment variable `(\w+)` not defined").captures(&seen.run.stderr);
    match missing.filter(|_| source.patterns.matches.is_empty()) {
        Some(found) => {
            Err(Error::Usage(format!("the crate needs the variable {}; `cargo build -vv` shows its value", &found[1])))
        }
        None => Ok(()),
    }
}

/// The major version of the LLVM in the rustc of `command`, and the tools of that version.
fn llvm_of(job: Job, source: &Case, command: &Command) -> Result<Option<(u32, Option<Toolchain>)>, Error> {
    let ask = |args: &[&str]| job.side_run(&rustc::asking(command, args), source.subject()).map(|run| run.stderr);
    let (about, libraries) = (ask(&["-vV"])?, ask(&["--print", "target-libdir"])?);
    let version = about.split_once("LLVM version: ").and_then(|(_, rest)| rest.split('.').next()?.parse().ok());
    // rustup's component `llvm-tools` puts them there.
    let bundled = Toolchain::in_folder(&Path::new(libraries.lines().next().unwrap_or_default()).with_file_name("bin"));
    let installed = |version: u32| job.llvm.toolchains().into_iter().find(|(other, _)| *other == version);
    Ok(version.map(|version| (version, bundled.or_else(|| Some(installed(version)?.1)))))
}

/// Those of rustc's own version. Failing that, the nearest that reads its IR, and a note says which is needed.
pub(super) fn toolchains(job: Job, journal: &Journal, source: &Case) -> Result<Toolchains, Error> {
    let of_control = |program: &String| llvm_of(job, source, &source.command.with_program(program));
    let control = source.control.as_ref().map(of_control).transpose()?.map(|llvm| llvm?.1);
    let given = job.named_toolchain();
    let version = match llvm_of(job, source, &source.command)? {
        Some((version, None)) if given.is_none() => version,
        llvm => return Ok(Toolchains { own: given.or_else(|| llvm?.1), control }),
    };

    let writing = front_end::writing(&source.command, Product::UnoptimisedIr);
    let Some(ir) = job.side_run(&writing, source.subject())?.product else {
        return Ok(Toolchains { own: None, control });
    };
    let mut others = job.llvm.toolchains();
    others.sort_by_key(|(other, _)| (*other < version, other.abs_diff(version)));
    let reads = |(_, toolchain): &(u32, Toolchain)| {
        Verifier::first_to_accept(job.llvm, [Verifier::new(toolchain, false, &[])], &ir).is_ok_and(|it| it.is_some())
    };
    let reader = others.into_iter().find(reads);
    let consequence = match &reader {
        Some((other, _)) => format!("so LLVM {other} stands in"),
        None => "and no other reads its IR".to_owned(),
    };
    journal.note(format!(
        "{} needs the llc and opt of LLVM {version}, which are not installed, {consequence}. \
         `rustup component add llvm-tools` installs them, and --llvm-bin names their folder.",
        source.command.program()
    ));
    Ok(Toolchains { own: reader.map(|(_, toolchain)| toolchain), control })
}

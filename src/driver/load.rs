//! Reads a case as IR or MIR, if it is that, and picks the LLVM that converts it if it is bitcode or is to become so.

use std::sync::Arc;

use super::case::Case;
use super::job::Job;
use super::snapshot::Snapshot;
use super::{Error, Form};
use crate::exec::Run;
use crate::ir::{self, Directive, Module, ParseError, Pointers};
use crate::llvm::bitcode::{self, Converter};
use crate::llvm::output::{self, Refusal};
use crate::llvm::{Command, Tool, Toolchain};
use crate::mir;

pub(super) struct Loaded {
    pub snapshot: Snapshot,
    /// Without it, the case is to be reduced by lines.
    pub parsed: Result<Parsed, Obstacle>,
    /// The LLVM that the user or the command names, or else the one that read the bitcode.
    pub toolchain: Option<Toolchain>,
    pub converter: Option<Converter>,
}

pub(super) enum Parsed {
    Ir(Box<Module>),
    Mir(mir::File),
}

impl Parsed {
    pub fn form(&self) -> Form {
        match self {
            Parsed::Ir(_) => Form::Ir,
            Parsed::Mir(_) => Form::Mir,
        }
    }

    fn instruction_count(&self) -> usize {
        match self {
            Parsed::Ir(module) => ir::analysis::instruction_count(module),
            Parsed::Mir(file) => mir::analysis::instruction_count(file),
        }
    }

    pub fn into_module(self) -> Option<Module> {
        if let Parsed::Ir(module) = self { Some(*module) } else { None }
    }
}

impl Loaded {
    pub fn module(&self) -> Option<&Module> {
        if let Ok(Parsed::Ir(module)) = &self.parsed { Some(module) } else { None }
    }
}

/// Why a case is not parsed.
pub(super) enum Obstacle {
    /// The user asked for lines, or has been told.
    Known,
    MirSyntax(ParseError),
    Syntax(ParseError),
    NoGlobals,
}

/// The file of `case` in the other form, as text or as bitcode, with what made it. `own` is the command's LLVM.
pub(super) fn convert(job: Job, case: &Case, own: Option<Toolchain>) -> Result<(Converter, Vec<u8>), Error> {
    // The oldest comes first, since every later LLVM reads its bitcode. But bitcode does not go back in time.
    // A control may be older than the command.
    let toolchains = match own.filter(|_| case.control.is_none() || job.options.llvm_bin.is_some()) {
        Some(own) => vec![own],
        None if bitcode::is_bitcode(&case.contents) => {
            let producer = bitcode::producer(&case.contents).unwrap_or(0);
            let (older, others): (Vec<_>, Vec<_>) =
                job.llvm.toolchains().into_iter().partition(|(version, _)| *version < producer);
            others.into_iter().chain(older.into_iter().rev()).map(|(_, toolchain)| toolchain).collect()
        }
        None => job.llvm.toolchains_for(ir::pointers_in(&case.contents)),
    };
    let converted = Converter::first_to_read(job.llvm, toolchains, &case.contents);
    Ok(job.unless_stopped(converted)??)
}

pub(super) fn load(job: Job, case: &Case, writes_bitcode: bool) -> Result<Loaded, Error> {
    let (own, is_bitcode) = (job.toolchain_of(&case.command), bitcode::is_bitcode(&case.contents));
    let (converter, converted) =
        (is_bitcode || writes_bitcode).then(|| convert(job, case, own.clone())).transpose()?.unzip();
    let (text, bitcode) = match converted.map(Arc::new) {
        Some(text) if is_bitcode => (text, Some(Arc::clone(&case.contents))),
        assembled => (Arc::clone(&case.contents), assembled),
    };
    let toolchain = own.or_else(|| Some(converter.as_ref().filter(|_| is_bitcode)?.toolchain.clone()));
    let parsed = match job.options.form {
        Some(Form::Lines) => Err(Obstacle::Known),
        None if case.is_source() => Err(Obstacle::Known),
        form if form.map_or(case.is_mir(), |form| form == Form::Mir) => {
            mir::parse(&text).map(Parsed::Mir).map_err(Obstacle::MirSyntax)
        }
        form => match parse(job, &case.command, toolchain.as_ref(), &text) {
            Ok(module) if form.is_none() && module.globals.is_empty() && !module.unknown.is_empty() => {
                Err(Obstacle::NoGlobals)
            }
            module => module.map(|module| Parsed::Ir(module.into())).map_err(Obstacle::Syntax),
        },
    };
    let snapshot = Snapshot {
        bitcode: bitcode.map(Into::into).unwrap_or_default(),
        is_from_bitcode: is_bitcode,
        ..Snapshot::counted(text, parsed.as_ref().map_or(0, Parsed::instruction_count))
    };
    Ok(Loaded { snapshot, parsed, toolchain, converter })
}

/// What to reduce, now that `run` has shown the bug. If that is lines, the note that says why.
pub(super) fn settle_form(
    job: Job,
    parsed: Result<Parsed, Obstacle>,
    run: &Run,
) -> Result<Result<Parsed, Option<String>>, Error> {
    let reason = match parsed {
        Err(Obstacle::Syntax(source) | Obstacle::MirSyntax(source)) if job.options.form.is_some() => {
            return Err(Error::Parse { path: job.options.input.clone(), source });
        }
        Err(Obstacle::Syntax(error)) => format!("it does not parse as LLVM IR ({error})"),
        Err(Obstacle::MirSyntax(error)) => format!("it does not parse as MIR ({error})"),
        Err(Obstacle::NoGlobals) => "it does not read as LLVM IR".to_owned(),
        Err(Obstacle::Known) => return Ok(Err(None)),
        Ok(_) if job.options.form.is_none() && matches!(output::refusal(run), Some((Refusal::Syntax, _))) => {
            "the failure is in reading it".to_owned()
        }
        Ok(parsed) => return Ok(Ok(parsed)),
    };
    Ok(Err(Some(format!("The input is reduced by lines, since {reason}."))))
}

/// Parses, and adds what the text leaves to the compiler and the result must not: how to write a pointer, and the
/// host's triple.
pub(super) fn parse(
    job: Job,
    command: &Command,
    toolchain: Option<&Toolchain>,
    text: &[u8],
) -> Result<Module, ParseError> {
    let mut module = ir::parse(text)?;
    if module.pointers.is_none() {
        let program = toolchain.map(|toolchain| toolchain.program("opt"));
        let program = program.or_else(|| (!command.is_script()).then(|| command.program().to_owned()));
        module.pointers = Some(program.map_or(Pointers::Opaque, |program| job.llvm.default_pointers(&program)));
    }
    module.given_triple = command.triple().or(command.option("march")).map(Into::into);
    if module.target().is_none() && command.tool() == Some(Tool::Llc) {
        let version = job.llvm.version_text(command.program());
        let host = version.lines().find_map(|line| line.trim().strip_prefix("Default target: "));
        module.header.extend(host.map(|triple| Directive::Triple(format!("\"{triple}\"").into())));
    }
    Ok(module)
}

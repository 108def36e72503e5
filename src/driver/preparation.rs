//! All that does not have to wait for the run on the input: to parse it, to probe the command, and to start on candidates.

use std::time::Duration;

use super::Error;
use super::case::Case;
use super::confirm::may_do_without_symbols;
use super::head_start::{self, FirstRun};
use super::job::Job;
use super::load::{self, Loaded};
use crate::exec::{Limits, NEVER, Run, Subject};
use crate::ir;
use crate::llvm::{Tool, Toolchain, Verifier, bitcode};
use crate::oracle::{Allowance, Goal, INVALID_MODULE};

/// What can be learnt without the result of the input's run.
pub(super) struct Probes {
    /// The command's run on invalid IR, which shows whether it verifies what it loads.
    pub invalid: Option<Run>,
    /// Its run on an empty file, if that is sure to be needed.
    pub idle: Option<Run>,
    /// The outcome of the search for a verifier, if that is sure to be needed.
    pub verifier: Option<Option<Verifier>>,
}

/// Ends soon after `first_run` does.
pub(super) fn prepare(
    job: Job,
    case: &Case,
    writes_bitcode: bool,
    first_run: &FirstRun,
) -> Result<(Probes, Loaded), Error> {
    let loaded = load::load(job, case, writes_bitcode)?;
    // The search waits for each improvement to be assembled, and the first would have to load the assembler too.
    let probes = match loaded.converter.as_ref().filter(|_| writes_bitcode && job.options.fork_server) {
        Some(converter) => {
            job.both(|| probe(job, case, &loaded), || converter.assemble(job.llvm, b"", job.fastest_mode(), NEVER)).0?
        }
        None => probe(job, case, &loaded)?,
    };
    let options = job.options;
    if options.jobs.get() > 1 && may_do_without_symbols(job, &case.command, !case.patterns.rejects.is_empty()) {
        job.runner().stand_by(&case.command, if writes_bitcode { "bc" } else { &case.extension });
    }
    // The runs of a wrapper may share a file, and the first would then show a candidate's bug. A test only says yes or no.
    let is_safe = case.command.tool().is_some() || options.goal == Goal::Success;
    // Each of these asks more of a candidate than one run of the command on its text.
    let is_simple = options.goal.limit().is_none() && !options.no_new_ub && !needs_bitcode(job, case);
    if let Some(module) = loaded.module().filter(|_| is_safe && is_simple) {
        head_start::search(job, case, module, first_run);
    }
    Ok((probes, loaded))
}

/// Whether each candidate has to be assembled.
pub(super) fn needs_bitcode(job: Job, case: &Case) -> bool {
    job.options.bitcode_candidates
        || (case.command.is_script() || case.command.tool() == Some(Tool::Lld)) && bitcode::is_bitcode(&case.contents)
}

fn is_ir(case: &Case, loaded: &Loaded) -> bool {
    case.extension == "ll" || loaded.module().is_some()
}

fn probe(job: Job, case: &Case, loaded: &Loaded) -> Result<Probes, Error> {
    let run_on = |subject: Subject, limits: Limits| {
        job.runner().run(&case.command, subject, job.fastest_mode(), limits, NEVER).ok()
    };
    let limits = Allowance::for_first_run(job.options.goal, job.options.given_limits());
    let idle =
        || (job.options.goal != Goal::Failure).then(|| run_on(Subject { contents: b"", ..case.subject() }, limits))?;
    // What a test makes of invalid IR says nothing, so it will come to a verifier, which takes no job.
    if case.command.is_script() {
        let (idle, verifier) = job.both(idle, || find_verifier(job, case, loaded));
        return Ok(Probes { invalid: None, idle, verifier: Some(verifier?) });
    }
    let brief = Limits { wall: Some(Duration::from_secs(2)), ..job.options.given_limits() };
    let invalid =
        is_ir(case, loaded).then(|| run_on(Subject { contents: INVALID_MODULE, extension: "ll" }, brief)).flatten();
    Ok(Probes { invalid, idle: idle(), verifier: None })
}

pub(super) fn verifier_of(job: Job, case: &Case, toolchain: &Toolchain) -> Verifier {
    let flags = [("mtriple", case.command.triple())]
        .into_iter()
        .chain(["march", "mcpu", "mattr"].map(|name| (name, case.command.option(name))));
    let stated: Vec<String> = flags.filter_map(|(name, value)| Some(format!("-{name}={}", value?))).collect();
    Verifier::new(toolchain, case.is_mir(), if stated.is_empty() { &job.options.target_flags } else { &stated })
}

/// That of the LLVM which goes with the input. With none, the newest that accepts the input as it is.
pub(super) fn find_verifier(job: Job, case: &Case, loaded: &Loaded) -> Result<Option<Verifier>, Error> {
    let toolchains = match &loaded.toolchain {
        _ if !is_ir(case, loaded) && !case.is_mir() => Vec::new(),
        Some(toolchain) => vec![toolchain.clone()],
        None => job.llvm.toolchains_for(ir::pointers_in(&case.contents)),
    };
    let verifiers = toolchains.iter().rev().map(|toolchain| verifier_of(job, case, toolchain));
    Ok(Verifier::first_to_accept(job.llvm, verifiers, &case.contents)?)
}

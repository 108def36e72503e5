//! Sees that the input shows a bug that is worth reducing, and sets up the oracle that recognises it.

use std::time::Duration;

use super::case::Case;
use super::head_start::{self, FirstRun};
use super::job::Job;
use super::journal::Journal;
use super::load::{self, Loaded, Parsed};
use super::sighting::{self, Sighting};
use super::snapshot::Snapshot;
use super::{Error, diagnose};
use crate::crash::{Crash, Kind, Origin};
use crate::exec::{Ending, Limits, Mode, NEVER, Run, Subject};
use crate::ir::{self, Module, interpret};
use crate::llvm::output::{self, pattern};
use crate::llvm::{Tool, Toolchain, Verifier, bitcode, opt};
use crate::oracle::{
    Allowance, Claim, Cutoff, Definedness, Doubt, Goal, INVALID_MODULE, Oracle, OwnCheck, Policy, Rate, Validity,
    Witness,
};

/// What a reduction starts from.
pub(super) struct Baseline<'a> {
    pub oracle: Oracle<'a>,
    pub snapshot: Snapshot,
    /// `None` if the input is to be reduced by lines.
    pub parsed: Option<Parsed>,
    pub toolchain: Option<Toolchain>,
    /// What the input's run says.
    pub crash: Crash,
}

/// What can be learnt without the result of the input's run.
struct Probes {
    /// The command's run on invalid IR, which shows whether it verifies what it loads.
    invalid: Option<Run>,
    /// Its run on an empty file, if that is sure to be needed.
    idle: Option<Run>,
    /// The outcome of the search for a verifier, if that is sure to be needed.
    verifier: Option<Option<Verifier>>,
}

impl<'a> Baseline<'a> {
    /// `seen` is the run of `case`, if that has been made.
    pub fn establish(
        job: Job<'a>,
        journal: &Journal,
        case: &Case,
        seen: Option<Sighting>,
        writes_bitcode: bool,
    ) -> Result<Baseline<'a>, Error> {
        // The first run is the longest, so all that can be done meanwhile is.
        let first_run = FirstRun::default();
        let (sighting, prepared) = job.both(
            || first_run.make(|| seen.map_or_else(|| sighting::sight(job, journal, case), Ok)),
            || prepare(job, case, writes_bitcode, &first_run),
        );
        let (sighting, (probes, loaded)) = (sighting?, prepared?);
        let (run, crash) = (&sighting.run, Crash::read(&sighting.run));
        let policy = Policy::new(sighting.mode);
        let mut oracle = Oracle {
            llvm: job.llvm,
            command: case.command.clone(),
            extension: case.extension.clone(),
            converter: loaded.converter.clone(),
            bug: sighting::bug_in(job, case, run, Origin::of(&loaded.snapshot.text, &case.extension))?,
            validity: validity(job, case, &loaded, run, &probes)?,
            witnesses: Vec::new(),
            policy: Policy {
                assembles: needs_bitcode(job, case),
                ..if sighting.is_flaky { policy.after(Doubt::Flaky(Rate::ASSUMED)) } else { policy }
            },
            allowance: Allowance::new(job.options.goal, job.options.given_limits(), run, case.contents.len()),
            other_crashes: Default::default(),
            definedness: definedness(job, &loaded),
            ub_ceiling: None,
            comparison: None,
        };
        oracle.allowance.idle = check_input_matters(&oracle, run, probes)?;
        check_command(job, &oracle, run, loaded.module())?;
        oracle.witnesses = witnesses(job, case, &oracle, &sighting)?;

        let Loaded { snapshot, parsed, toolchain, .. } = job.unless_stopped(loaded)?;
        let parsed = load::settle_form(job, parsed, run)?.map_err(|note| note.map(|note| journal.note(note))).ok();
        Ok(Baseline { oracle, snapshot, parsed, toolchain, crash })
    }
}

/// All that can be done while `first_run` is under way.
fn prepare(job: Job, case: &Case, writes_bitcode: bool, first_run: &FirstRun) -> Result<(Probes, Loaded), Error> {
    let loaded = load::load(job, case, writes_bitcode)?;
    let probes = probe(job, case, &loaded)?;
    let (options, is_known) = (job.options, case.command.tool().is_some());
    // A report, or a pattern to reject, needs symbols in the last run, which a standby does not give.
    if options.jobs.get() > 1 && is_known && !options.gather_evidence && case.patterns.rejects.is_empty() {
        job.runner().stand_by(&case.command, if writes_bitcode { "bc" } else { &case.extension });
    }
    // The runs of a wrapper may share a file, and the first would then show a candidate's bug. A test only says yes or no.
    let is_safe = is_known || options.goal == Goal::Success;
    // Each of these asks more of a candidate than one run of the command on its text.
    let is_simple = options.goal.limit().is_none() && !options.no_new_ub && !needs_bitcode(job, case);
    if let Some(module) = loaded.module().filter(|_| is_safe && is_simple) {
        head_start::search(job, case, module, first_run);
    }
    Ok((probes, loaded))
}

/// Whether each candidate has to be assembled.
fn needs_bitcode(job: Job, case: &Case) -> bool {
    job.options.bitcode_candidates
        || (case.command.is_script() || case.command.tool() == Some(Tool::Lld)) && bitcode::is_bitcode(&case.contents)
}

/// The surest way to add no undefined behaviour to a program is to run each candidate.
fn definedness(job: Job, loaded: &Loaded) -> Option<Definedness> {
    let module = loaded.module().filter(|_| job.options.no_new_ub)?;
    let execution = interpret::run(module, interpret::MOST_STEPS, &|| job.stop.is_requested()).ok()?;
    Some(Definedness::new(&loaded.snapshot.text, execution))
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

fn verifier_of(job: Job, case: &Case, toolchain: &Toolchain) -> Verifier {
    let flags = [("mtriple", case.command.triple())]
        .into_iter()
        .chain(["march", "mcpu", "mattr"].map(|name| (name, case.command.option(name))));
    let stated: Vec<String> = flags.filter_map(|(name, value)| Some(format!("-{name}={}", value?))).collect();
    Verifier::new(toolchain, case.is_mir(), if stated.is_empty() { &job.options.target_flags } else { &stated })
}

/// That of the LLVM which goes with the input. With none, the newest that accepts the input as it is.
fn find_verifier(job: Job, case: &Case, loaded: &Loaded) -> Result<Option<Verifier>, Error> {
    let toolchains = match &loaded.toolchain {
        _ if !is_ir(case, loaded) && !case.is_mir() => Vec::new(),
        Some(toolchain) => vec![toolchain.clone()],
        None => job.llvm.toolchains_for(ir::pointers_in(&case.contents)),
    };
    let verifiers = toolchains.iter().rev().map(|toolchain| verifier_of(job, case, toolchain));
    Ok(Verifier::first_to_accept(job.llvm, verifiers, &case.contents)?)
}

fn validity(job: Job, case: &Case, loaded: &Loaded, run: &Run, probes: &Probes) -> Result<Validity, Error> {
    if case.is_source() || output::refusal(run).is_some() {
        return Ok(Validity::default());
    }
    let own_check = match &probes.invalid {
        Some(invalid) => OwnCheck::shown_by(invalid),
        None => (case.is_mir() && case.command.tool() == Some(Tool::Llc)).then_some(OwnCheck::Mir),
    };
    let (is_proven, with_debug_info) =
        (own_check.is_some_and(|check| check.is_passed_by(run)), !output::ignores_debug_info(run));
    let verifier = match (&probes.verifier, &loaded.toolchain) {
        (Some(found), _) => found.clone(),
        (None, Some(toolchain)) if is_proven => {
            let verifier = verifier_of(job, case, toolchain);
            Some(if with_debug_info { verifier } else { verifier.ignoring_debug_info() })
        }
        (None, _) => find_verifier(job, case, loaded)?,
    };
    Ok(Validity {
        is_required: true,
        with_debug_info,
        own_check: own_check.filter(|_| is_proven || verifier.is_some()),
        verifier,
    })
}

/// Refuses a command that does the same on an empty file, unless it is a compiler that crashes. Returns how long it
/// takes on that file, if it came to a run.
fn check_input_matters(oracle: &Oracle, run: &Run, probes: Probes) -> Result<Duration, Error> {
    let is_foreign = oracle.command.tool().is_none();
    // A wrapper that crashes even on invalid IR is not passing it on.
    let may_ignore_file = is_foreign && probes.invalid.is_some_and(|run| oracle.shows_bug(&run));
    let has_failed = oracle.bug.goal == Goal::Failure && run.ending != Ending::Success;
    if has_failed && (!is_foreign || output::has_crashed(run)) && !may_ignore_file {
        return Ok(Duration::ZERO);
    }
    let idle = probes.idle.map_or_else(|| oracle.check(b"", oracle.policy.mode, Cutoff::Stated), Ok)?;
    if oracle.shows_bug(&idle) { Err(diagnose::ignored_candidate(&oracle.command, run)) } else { Ok(idle.cpu) }
}

/// Refuses an error that the command brings on itself, such as a pass that does not exist. A crash is no such error.
fn check_command(job: Job, oracle: &Oracle, run: &Run, module: Option<&Module>) -> Result<(), Error> {
    let crash = Crash::read(run);
    let is_reported = |kind: Kind| matches!(kind, Kind::Fatal | Kind::Diagnostic | Kind::LastWords);
    let is_failure = oracle.bug.goal == Goal::Failure && run.ending != Ending::Success;
    let Some(message) = crash.messages.first().filter(|message| is_failure && is_reported(message.kind)) else {
        return Ok(());
    };
    if message.text.contains("requires MemorySSA") {
        return Err(Error::Usage(format!("the pipeline is at fault, and not the input: {}", message.text)));
    }
    // A target is set up for the first function, and a pass opens its files when it runs. Any other fault in a command
    // is found before the first pass.
    let is_about_target =
        pattern!(r"(?i)subtarget|\bCPU\b|\bABI\b|extension|target does not support").is_match(&message.text);
    if crash.is_in_passes() && !is_about_target && !message.text.contains("No such file") {
        return Ok(());
    }
    let triple = module.and_then(Module::triple).map(|triple| format!("target triple = \"{triple}\"\n"));
    let function = (is_about_target && module.is_some()).then_some("define void @f() {\n  ret void\n}\n");
    let trivial = triple.unwrap_or_default() + function.unwrap_or_default();
    let shows = |mode: Mode| oracle.check(trivial.as_bytes(), mode, Cutoff::Stated).map(|run| oracle.shows_bug(&run));
    match shows(oracle.policy.mode)? && shows(oracle.policy.mode.max(Mode::Quick))? {
        true => Err(diagnose::faulty_command(job, &oracle.command, run)),
        false => Ok(()),
    }
}

fn witnesses(job: Job, case: &Case, oracle: &Oracle, sighting: &Sighting) -> Result<Vec<Witness>, Error> {
    let witness = |claim: Claim, run: &Run| Witness { claim, limits: oracle.allowance.beside(run) };
    let control = case.control.clone().zip(sighting.control.as_ref());
    let mut witnesses = Vec::from_iter(control.map(|(program, run)| witness(Claim::Control(program), run)));

    let is_broken = oracle.bug.signature().is_some_and(|signature| signature.kind() == Some(Kind::Verifier));
    if is_broken && opt::has_many_passes(&case.command) {
        let run = job.side_run(&opt::verifying_each(&case.command), case.subject())?;
        let claim = opt::last_pass_logged(&run).map(|pass| Claim::BrokenBy(pass.to_owned()));
        witnesses.extend(claim.filter(|claim| claim.is_borne_out_by(&run)).map(|claim| witness(claim, &run)));
    }
    Ok(witnesses)
}

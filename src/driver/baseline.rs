//! Sees that the input shows a bug that is worth reducing, and sets up the oracle that recognises it.

use std::time::Duration;

use super::case::Case;
use super::head_start::FirstRun;
use super::job::Job;
use super::journal::Journal;
use super::load::{self, Loaded, Parsed};
use super::preparation::{Probes, find_verifier, needs_bitcode, prepare, verifier_of};
use super::sighting::{self, Sighting};
use super::snapshot::Snapshot;
use super::{Error, diagnose};
use crate::crash::{Crash, Kind, Origin};
use crate::exec::{Ending, Mode, Run};
use crate::ir::{Module, interpret};
use crate::llvm::output::{self, pattern};
use crate::llvm::{Tool, Toolchain, opt};
use crate::oracle::{
    Allowance, Claim, Cutoff, Definedness, Doubt, Goal, Oracle, OwnCheck, Policy, Rate, Validity, Witness,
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

/// The surest way to add no undefined behaviour to a program is to run each candidate.
fn definedness(job: Job, loaded: &Loaded) -> Option<Definedness> {
    let module = loaded.module().filter(|_| job.options.no_new_ub)?;
    let execution = interpret::run(module, interpret::MOST_STEPS, &|| job.stop.is_requested()).ok()?;
    Some(Definedness::new(&loaded.snapshot.text, execution))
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

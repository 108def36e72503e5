//! Sees that the input is a well-defined program which the command miscompiles, and sets up the oracle for that.

use std::sync::Arc;

use super::baseline::Baseline;
use super::case::Case;
use super::job::Job;
use super::journal::Journal;
use super::load::{self, Loaded, Obstacle, Parsed};
use super::snapshot::Snapshot;
use super::{Error, source};
use crate::crash::Crash;
use crate::exec::{FILE_MARK, NEVER, Run};
use crate::ir::edit::{self, Edit, ModifierEdit};
use crate::ir::interpret::{self, Execution, Fault, Halt, promises};
use crate::ir::{Module, Table};
use crate::llvm::native::{self, Native, Yield};
use crate::oracle::{
    Allowance, Bench, Bug, Claim, Comparison, Conduct, Definedness, Finding, Goal, Oracle, OwnCheck, Policy, Rigour,
    Validity, Witness,
};

fn no_miscompile(explanation: String) -> Error {
    Error::NotInteresting { explanation, other_bug: None }
}

pub(super) fn establish<'a>(
    job: Job<'a>,
    journal: &Journal,
    case: &Case,
    writes_bitcode: bool,
) -> Result<Baseline<'a>, Error> {
    if native::compiling(&case.command, "").is_none() {
        return Err(Error::Usage("--miscompile needs a command that runs opt, llc or clang".to_owned()));
    }
    let (input, program) = (job.options.input.display(), case.command.program());
    let cases = if case.is_source() { source::restatements(job, case)? } else { vec![case.clone()] };
    for (position, restated) in cases.iter().enumerate() {
        match establish_for_ir(job, journal, restated, writes_bitcode) {
            Ok(Some(baseline)) if case.is_source() => {
                journal.note(format!("The IR of the source is reduced, with {}.", restated.command.program()));
                return Ok(baseline);
            }
            Ok(Some(baseline)) => return Ok(baseline),
            // The first is the IR as the front end makes it. A later one may already have been broken.
            Err(Error::NotInteresting { .. }) if position > 0 => {}
            Err(error) => return Err(error),
            Ok(None) => {}
        }
    }
    Err(no_miscompile(match cases.is_empty() {
        true => format!("{program} makes no IR of {input}"),
        false => format!("{input} behaves as it should after {program}"),
    }))
}

/// `None` if the program is compiled rightly.
fn establish_for_ir<'a>(
    job: Job<'a>,
    journal: &Journal,
    case: &Case,
    writes_bitcode: bool,
) -> Result<Option<Baseline<'a>>, Error> {
    let (input, options) = (job.options.input.display(), job.options);
    let Loaded { snapshot, parsed, toolchain, converter } = load::load(job, case, writes_bitcode)?;
    let module = match parsed {
        Ok(Parsed::Ir(module)) => module,
        Err(Obstacle::Syntax(source)) => {
            return Err(no_miscompile(format!("irreduce cannot read {input} as LLVM IR: {source}")));
        }
        _ => return Err(Error::Usage("--miscompile needs LLVM IR, or source for clang".to_owned())),
    };
    let source = execute(job, &module)?;
    let Some(llc) = toolchain.as_ref().and_then(|toolchain| toolchain.shortest_name("llc")) else {
        return Err(Error::Usage(format!(
            "--miscompile needs the llc that goes with {}; --llvm-bin names its folder",
            case.command.program()
        )));
    };
    let native = Native::new(&llc, &case.command, options.linker.clone(), options.emulator.clone());
    let (definedness, limits) = (
        Definedness::new(&snapshot.text, source.clone()),
        Allowance::for_first_run(Goal::Failure, options.given_limits()),
    );
    let bench = || Bench {
        llvm: job.llvm,
        converter: None,
        rigour: Rigour::Interpreted,
        mode: job.fastest_mode(),
        limits,
        cancelled: NEVER,
    };
    let mut comparison = Comparison { definedness, native: Some(native.clone()) };

    // The first run is the longest, so the interpreter is checked meanwhile.
    let (text, command) = (&snapshot.text, &case.command);
    let (first, check) =
        job.both(|| comparison.of(bench(), command, text), || bench().check_interpreter(&native, text, &source));
    let obstacle = match job.unless_stopped(check)? {
        Ok(Ok(())) => None,
        Ok(Err(Finding::Disputed(plain))) => {
            let [expected, plain] = Conduct::from(&source.behaviour).contrast(&plain);
            return Err(no_miscompile(format!(
                "{input} gives {plain} even at -O0, where the interpreter gives {expected}"
            )));
        }
        Ok(Err(finding)) => Some(first_line(&finding.report(None))),
        Err(error) => Some(error.to_string()),
    };
    let (finding, run) = match obstacle {
        None => first?,
        Some(obstacle)
            if options.linker.len() + options.emulator.len() > 0
                || native::compiling(command, "").is_some_and(|(_, made)| made == Yield::Object) =>
        {
            return Err(Error::Usage(format!(
                "{input} cannot be built and run; --linker and --emulator say how: {obstacle}"
            )));
        }
        Some(obstacle) => {
            journal.note(format!(
                "The verdict is the interpreter's alone, since the program cannot be built and run here: {obstacle}"
            ));
            comparison.native = None;
            comparison.of(bench(), command, text)?
        }
    };
    let run = match job.unless_stopped(finding)? {
        finding @ Finding::Wrong { .. } => finding.report(run),
        Finding::Right => return Ok(None),
        Finding::Unfit(halt) => {
            return Err(no_miscompile(format!(
                "after {}, {input} {}",
                command.program(),
                Fault { halt, at: None }.explain(&module)
            )));
        }
        other => {
            return Err(no_miscompile(format!("no program comes of {input}: {}", first_line(&other.report(None)))));
        }
    };

    let mut oracle = Oracle {
        llvm: job.llvm,
        command: command.clone(),
        extension: "ll".to_owned(),
        converter,
        bug: Bug::miscompile(),
        validity: Validity { is_required: true, own_check: Some(OwnCheck::Ir(None)), ..Validity::default() },
        witnesses: Vec::new(),
        policy: Policy::new(job.fastest_mode()),
        allowance: Allowance::new(Goal::Failure, options.given_limits(), &run, text.len()),
        other_crashes: Default::default(),
        definedness: Some(comparison.definedness.clone()),
        ub_ceiling: None,
        comparison: Some(comparison),
    };
    if let Some(control) = &case.control {
        oracle
            .witnesses
            .push(Witness { claim: Claim::Control(control.clone()), limits: oracle.allowance.for_other_version() });
        if !job.unless_stopped(oracle.witnesses_agree(command, text, job.fastest_mode(), NEVER)?)? {
            return Err(no_miscompile(format!("the control, {control}, does not compile {input} rightly either")));
        }
    }
    let snapshot = Snapshot::new(Arc::clone(text), Some(&module));
    Ok(Some(Baseline { oracle, snapshot, parsed: Some(Parsed::Ir(module)), toolchain, crash: Crash::read(&run) }))
}

fn execute(job: Job, module: &Module) -> Result<Execution, Error> {
    let execution = interpret::run(module, interpret::MOST_STEPS, &|| job.stop.is_requested());
    job.unless_stopped(execution)?.map_err(|fault| {
        let advice = if let Halt::Undefined(_) = fault.halt {
            "\nSo whatever a compiler makes of it is no miscompile."
        } else {
            ""
        };
        no_miscompile(format!("{} {}{advice}", job.options.input.display(), fault.explain(module)))
    })
}

fn first_line(run: &Run) -> String {
    run.stderr.lines().next().map_or(run.ending.to_string(), |line| line.replace(FILE_MARK, "the file"))
}

/// The kinds of promise in `module` that the interpreter does not check, each with the edits that remove it.
fn removals(module: &Module) -> Table<String, Vec<Edit>> {
    let mut kinds: Table<String, Vec<Edit>> = Table::default();
    for (site, promise) in promises::unchecked(module) {
        kinds
            .entry(promise.key().to_owned())
            .or_default()
            .push(Edit::Modifier(site, ModifierEdit::Remove(promise.clone().into())));
    }
    kinds
}

/// The kinds of unchecked promise that `module` makes.
pub(super) fn promises_in(module: &Module) -> Vec<String> {
    removals(module).into_keys().collect()
}

/// `module` without those of them that the bug does not need, if that is any.
pub(super) fn without_promises(job: Job, oracle: &Oracle, module: &Module) -> Result<Option<Module>, Error> {
    let without = |module: &Module, edits: &mut dyn Iterator<Item = &Edit>| -> Result<Option<Module>, Error> {
        let Some(fewer) = edit::apply(module, edits) else { return Ok(None) };
        let verdict = oracle
            .judge_with(&oracle.command, fewer.text().as_bytes(), oracle.policy.mode, &|| job.stop.is_requested())?;
        Ok(verdict.works().then_some(fewer))
    };
    let kinds = removals(module);
    let mut best = if kinds.is_empty() { None } else { without(module, &mut kinds.values().flatten())? };
    if best.is_none() && kinds.len() > 1 {
        for edits in kinds.values() {
            best = without(best.as_ref().unwrap_or(module), &mut edits.iter())?.or(best);
        }
    }
    Ok(best)
}

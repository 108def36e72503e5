//! Compares what a program should do with what it does after the command under test.

use std::io;
use std::time::Duration;

use super::definedness::interpret_text;
use super::{Conduct, Definedness};
use crate::exec::{Cancelled, Ending, Limits, Mode, Run, Subject};
use crate::ir::interpret::{Execution, Halt};
use crate::llvm::bitcode::{self, Converter};
use crate::llvm::native::{self, Built, Native, Yield};
use crate::llvm::{Command, Installation};

/// How the [report](Finding::report) of a miscompile starts.
pub(super) const MISCOMPILED: &str = "miscompiled: ";
/// What is wrong may be in memory that happens to hold the right value, so it has to be wrong this often in a row.
const NATIVE_RUNS: usize = 4;
const LAST_NATIVE_RUNS: usize = 12;
/// A native program hangs if it takes this long, and as long again for each so many steps of the interpreter.
const LEAST_TIME: Duration = Duration::from_millis(15);
const STEPS_IN_LEAST_TIME: u64 = 300_000;
/// The last check waits this many times as long, and so does any under an emulator.
const PATIENCE: u32 = 20;
/// A program that only waits for a core must not be taken for one that hangs.
const LEAST_WAIT: Duration = Duration::from_secs(2);
/// The interpreter takes a compiled program to hang after this many times the steps of its source, and so many more.
const STEP_FACTOR: u64 = 2;
const SPARE_STEPS: u64 = 20_000;
const BUILD_TIME: Duration = Duration::from_secs(600);

/// Who has to agree that there is a miscompile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rigour {
    /// The interpreter alone, even where it finds that the compiled program has undefined behaviour.
    Meaning,
    /// The interpreter, where it can tell what the compiled program does. Else a native run of that.
    Interpreted,
    /// Native runs of the program, both at `-O0` and as it was compiled.
    Native,
    /// The same, with more runs and more time.
    Last,
}

#[derive(Clone, Debug)]
pub enum Finding {
    /// The program is not well defined, or not one that can be judged.
    Unfit(Halt),
    /// A tool did not get through, in this run.
    Unbuilt(Run),
    /// At `-O0` the program does this, and not what the interpreter says.
    Disputed(Conduct),
    Right,
    /// The interpreter cannot tell what the compiled program does, if there is no `actual`.
    Wrong {
        expected: Conduct,
        actual: Option<Conduct>,
    },
}

#[derive(Clone)]
pub struct Comparison {
    pub definedness: Definedness,
    /// `None` if nothing here can run the target's code.
    pub native: Option<Native>,
}

/// One comparison under way.
#[derive(Clone, Copy)]
pub struct Bench<'a> {
    pub llvm: &'a Installation<'a>,
    pub converter: Option<&'a Converter>,
    pub rigour: Rigour,
    /// Those of the command under test.
    pub mode: Mode,
    pub limits: Limits,
    pub cancelled: Cancelled<'a>,
}

/// Takes the finding that ends a comparison early.
macro_rules! or_return {
    ($step:expr) => {
        match $step {
            Ok(value) => value,
            Err(finding) => return Ok(Err(finding)),
        }
    };
}

type Step<T> = io::Result<Result<T, Finding>>;

impl Comparison {
    /// What `command` makes of the program `contents`, with the command's own run if it came to one.
    pub fn of(&self, bench: Bench, command: &Command, contents: &[u8]) -> io::Result<(Finding, Option<Run>)> {
        let converter = bench.converter.filter(|_| bitcode::is_bitcode(contents));
        let text = converter.and_then(|converter| converter.disassemble(bench.llvm, contents).ok());
        let source = match self.definedness.run(text.as_deref().unwrap_or(contents), bench.cancelled) {
            Ok(source) => source,
            Err(halt) => return Ok((Finding::Unfit(halt), None)),
        };
        let (compiler, made) = native::compiling(command, "@@.out").ok_or(io::ErrorKind::Unsupported)?;
        let mode = if bench.mode == Mode::Plain { Mode::Quick } else { bench.mode };
        let mut run =
            bench.llvm.runner.run(&compiler, bitcode::subject(contents, "ll"), mode, bench.limits, bench.cancelled)?;
        let Some(product) = run.product.take() else { return Ok((Finding::Unbuilt(run), None)) };
        let finding = self.judge(bench, contents, &source, &product, made)?;
        Ok((finding.unwrap_or_else(|early| early), Some(run)))
    }

    /// What is to be said of `product`, which a compiler has made of `contents`.
    fn judge(&self, bench: Bench, contents: &[u8], source: &Execution, product: &[u8], made: Yield) -> Step<Finding> {
        let expected = Conduct::from(&source.behaviour);
        let wrong = |actual: Option<Conduct>| Ok(Ok(Finding::Wrong { expected: expected.clone(), actual }));
        if made == Yield::Ir {
            let actual = match interpret_text(product, STEP_FACTOR * source.steps + SPARE_STEPS, bench.cancelled) {
                Ok(compiled) if compiled.behaviour == source.behaviour => return Ok(Ok(Finding::Right)),
                Ok(compiled) => Some(Conduct::from(&compiled.behaviour)),
                Err(Halt::TooLong) => Some(Conduct::HANG),
                Err(Halt::Undefined(_) | Halt::Unsteady)
                    if bench.rigour == Rigour::Meaning || self.native.is_none() =>
                {
                    return wrong(None);
                }
                Err(halt) if halt == Halt::Cancelled || self.native.is_none() => return Ok(Err(Finding::Unfit(halt))),
                Err(_) => None,
            };
            if actual.is_some() && (bench.rigour <= Rigour::Interpreted || self.native.is_none()) {
                return wrong(actual);
            }
        }
        let Some(native) = &self.native else { return Ok(Ok(Finding::Right)) };
        let object = if made == Yield::Ir { &or_return!(bench.plain_object(native, product)?) } else { product };
        let actual = or_return!(bench.run_until(native, object, source.steps, |actual| expected.allows(actual))?);
        if expected.allows(&actual) {
            return Ok(Ok(Finding::Right));
        }
        if bench.rigour >= Rigour::Native {
            or_return!(bench.check_interpreter(native, contents, source)?);
        }
        wrong(Some(actual))
    }
}

impl Bench<'_> {
    /// Fails unless the program `contents`, built at `-O0`, does what it did in the interpreter.
    pub fn check_interpreter(self, native: &Native, contents: &[u8], source: &Execution) -> Step<()> {
        let (expected, object) = (Conduct::from(&source.behaviour), or_return!(self.plain_object(native, contents)?));
        let plain = or_return!(self.run_until(native, &object, source.steps, |plain| !expected.allows(plain))?);
        Ok(if expected.allows(&plain) { Ok(()) } else { Err(Finding::Disputed(plain)) })
    }

    fn build(self, command: &Command, subject: Subject, mode: Mode) -> io::Result<Run> {
        let limits = Limits { cpu: None, wall: Some(BUILD_TIME), ..self.limits };
        self.llvm.runner.run_helper(command, subject, mode, limits, self.cancelled)
    }

    fn plain_object(self, native: &Native, ir: &[u8]) -> Step<Vec<u8>> {
        let (llc, _) = native::compiling(&native.llc, "@@.out").ok_or(io::ErrorKind::Unsupported)?;
        let mut run = self.build(&llc, bitcode::subject(ir, "ll"), self.mode.min(Mode::Quick))?;
        Ok(run.product.take().ok_or(Finding::Unbuilt(run)))
    }

    /// Links `object`, and runs it several times. The result is the first run that `settles` the matter, or the last.
    fn run_until(
        self,
        native: &Native,
        object: &[u8],
        steps: u64,
        settles: impl Fn(&Conduct) -> bool,
    ) -> Step<Conduct> {
        let folder = self.llvm.runner.folder()?;
        let program = folder.path().join("program").display().to_string();
        let words = native.linking("@@", &program);
        let link = self.build(
            &Command::new(&words[0], &words[1..]),
            Subject { contents: object, extension: "o" },
            Mode::Quick,
        )?;
        if link.ending != Ending::Success {
            return Ok(Err(Finding::Unbuilt(link)));
        }
        let is_last = self.rigour == Rigour::Last;
        let time = LEAST_TIME
            * (1 + (steps / STEPS_IN_LEAST_TIME) as u32)
            * if is_last || !native.emulator.is_empty() { PATIENCE } else { 1 };
        let limits =
            Limits { cpu: Some(time), wall: Some(LEAST_WAIT.max(time * 10)), asks_where: false, ..self.limits };
        let (built, mut runs) = (Built(native.running(&program)), if is_last { LAST_NATIVE_RUNS } else { NATIVE_RUNS });
        loop {
            let run = self.llvm.runner.run_helper(
                &built,
                Subject { contents: b"", extension: "" },
                Mode::Quick,
                limits,
                self.cancelled,
            )?;
            if run.ending == Ending::Cancelled {
                return Ok(Err(Finding::Unbuilt(run)));
            }
            let conduct = Conduct::from(run);
            runs -= 1;
            if runs == 0 || settles(&conduct) || matches!(conduct.ending, Ending::Limit(_)) {
                return Ok(Ok(conduct));
            }
        }
    }
}

impl Finding {
    /// The finding as the run of a tool that checks programs: it succeeds only if the program is compiled rightly.
    /// `compiler` is the run of the command under test.
    pub fn report(self, compiler: Option<Run>) -> Run {
        let (ending, stderr) = match self {
            Finding::Unbuilt(run) => return run,
            Finding::Unfit(Halt::Cancelled) => return Run::cancelled(),
            Finding::Unfit(_) | Finding::Disputed(_) => (Ending::Error(2), String::new()),
            Finding::Right => (Ending::Success, String::new()),
            Finding::Wrong { expected, actual: None } => {
                (Ending::Error(1), format!("{MISCOMPILED}undefined behaviour in place of {expected}"))
            }
            Finding::Wrong { expected, actual: Some(actual) } => {
                let [expected, actual] = expected.contrast(&actual);
                (Ending::Error(1), format!("{MISCOMPILED}{actual} in place of {expected}"))
            }
        };
        Run { ending, stderr, stdout: String::new(), ..compiler.unwrap_or_else(Run::cancelled) }
    }
}

//! Checks the parser, the printer and the edits on one module, against a real LLVM.

use std::collections::BTreeMap;

use fastrand::Rng;
use irreduce::exec::{Ending, Limits, Mode, NEVER, Run, Runner, Stop};
use irreduce::ir::analysis::{Size, cost};
use irreduce::ir::edit::apply;
use irreduce::ir::passes::{self, FINE_STAGES, STAGES};
use irreduce::ir::{self, Module, Pointers};
use irreduce::llvm::{Command, bitcode, output};
use irreduce::search::Batching;

pub struct Auditor {
    runner: Runner,
    version: u32,
    /// For each pass, how many candidates were checked.
    pub checked: BTreeMap<&'static str, usize>,
    pub faults: Vec<Fault>,
}

/// A candidate that LLVM rejects.
pub struct Fault {
    pub pass: &'static str,
    pub complaint: String,
    pub candidate: String,
}

impl Auditor {
    pub fn new(version: u32) -> Auditor {
        let runner = Runner::new(&Stop::default()).expect("a temporary folder can be made");
        Auditor { runner, version, checked: BTreeMap::new(), faults: Vec::new() }
    }

    pub fn run(&self, tool: &str, args: &[&str], contents: &[u8], extension: &str) -> Run {
        let command = Command::new(format!("{tool}-{}", self.version), args.iter().copied());
        let run = self.runner.run_helper(
            &command,
            bitcode::subject(contents, extension),
            Mode::Forked,
            Limits::default(),
            NEVER,
        );
        run.unwrap_or_else(|error| panic!("{error}; install Debian's llvm-{}", self.version))
    }

    /// The lines that `llvm-as | llvm-dis` makes of `text`, less those that name the file.
    fn canonical(&self, text: &[u8]) -> Option<Vec<String>> {
        let bitcode = self.run("llvm-as", &["@@", "-o", "@@.out"], text, "ll").product?;
        let text = self.run("llvm-dis", &["@@", "-o", "@@.out"], &bitcode, "ll").product?;
        // The comment that lists a block's predecessors follows the order of uses.
        let text = String::from_utf8_lossy(&text);
        let lines = text.lines().filter(|line| !line.contains("candidate."));
        Some(lines.map(|line| line.split("; preds").next().unwrap_or(line).to_owned()).collect())
    }

    fn complaint(&self, text: &[u8]) -> Option<String> {
        let run = self.run("llvm-as", &["@@", "-disable-output"], text, "ll");
        (run.ending != Ending::Success || output::ignores_debug_info(&run)).then_some(run.stderr)
    }

    /// The module, if what we print of `text` is stable and the same to LLVM.
    pub fn round_trip(&self, text: &[u8]) -> Result<Module, String> {
        let mut module = ir::parse(text).map_err(|error| error.to_string())?;
        let printed = module.text();
        if ir::parse(printed.as_bytes()).map_err(|error| error.to_string())?.text() != printed {
            return Err("it prints differently the second time".to_owned());
        }
        if self.canonical(text) != self.canonical(printed.as_bytes()) {
            return Err("it prints as another module".to_owned());
        }
        module.pointers.get_or_insert(if self.version < 15 { Pointers::Typed } else { Pointers::Opaque });
        Ok(module)
    }

    /// Checks up to `samples` single edits of each pass, and a random set of those that the search combines.
    pub fn edits(&mut self, module: &Module, samples: usize, random: &mut Rng) {
        let rank = |module: &Module| (cost(module), Size::of(module, &module.text()));
        let original = rank(module);
        if self.complaint(module.text().as_bytes()).is_some() {
            return;
        }
        for stage in STAGES.iter().chain(FINE_STAGES) {
            let mut sets = Vec::new();
            let mut mixed = Vec::new();
            for pass in stage.passes {
                let edits = (pass.propose)(module);
                sets.extend(random.choose_multiple(&edits, samples).into_iter().map(|edit| (pass, vec![edit.clone()])));
                mixed.extend(edits.into_iter().filter(|_| stage.batching != Batching::Alone && random.bool()));
            }
            sets.extend((mixed.len() > 1).then_some((&stage.passes[0], mixed)));
            for (pass, edits) in sets {
                // The search runs no candidate that is not smaller.
                if let Some(candidate) = apply(module, &edits).filter(|candidate| rank(candidate) < original) {
                    self.check(pass, candidate.text());
                }
            }
        }
    }

    fn check(&mut self, pass: &'static passes::Pass, candidate: String) {
        *self.checked.entry(pass.name).or_default() += 1;
        let complaint = self.complaint(candidate.as_bytes());
        self.faults.extend(complaint.map(|complaint| Fault { pass: pass.name, complaint, candidate }));
    }
}

//! Checks the parser, the printer and the edits on machine IR, against a real llc.

use fastrand::Rng;
use irreduce::exec::{Ending, Run};
use irreduce::mir::edit::apply;
use irreduce::mir::passes::{FINE_STAGES, STAGES};
use irreduce::mir::{self, Mir};
use irreduce::search::{Batching, Candidate};

use super::audit::{Auditor, Fault};

impl Auditor {
    /// `target` are flags such as `-mtriple`.
    fn reread(&self, target: &[&str], text: &[u8]) -> Run {
        self.run(
            "llc",
            &[target, &["-run-pass=none", "-verify-machineinstrs", "@@", "-o", "@@.out"]].concat(),
            text,
            "mir",
        )
    }

    /// What llc makes of `text`, less the lines that name the file.
    fn canonical_mir(&self, target: &[&str], text: &[u8]) -> Option<Vec<String>> {
        let text = String::from_utf8_lossy(&self.reread(target, text).product?).into_owned();
        let lines = text.lines().filter(|line| !line.contains("candidate."));
        Some(lines.map(|line| line.split("; preds").next().unwrap_or(line).to_owned()).collect())
    }

    /// The file, if what we print of `text` is stable and the same to llc. `None` if llc cannot read `text` itself.
    pub fn mir_round_trip(&self, target: &[&str], text: &[u8]) -> Result<Option<Mir>, String> {
        let Some(expected) = self.canonical_mir(target, text) else { return Ok(None) };
        let file = mir::parse(text).map_err(|error| error.to_string())?;
        let printed = file.text();
        if mir::parse(printed.as_bytes()).map_err(|error| error.to_string())?.text() != printed {
            return Err("it prints differently the second time".to_owned());
        }
        let Some(actual) = self.canonical_mir(target, printed.as_bytes()) else {
            return Err(format!("llc rejects what we print: {}", self.reread(target, printed.as_bytes()).stderr));
        };
        match expected.iter().zip(&actual).find(|(expected, actual)| expected != actual) {
            None if expected.len() == actual.len() => Ok(Some(file.into())),
            difference => Err(format!("it prints as another file: {difference:?}")),
        }
    }

    /// Checks single edits and random sets of them, for each stage. Each stage goes on from a candidate of an earlier one.
    pub fn mir_edits(&mut self, target: &[&str], mir: Mir, samples: usize, random: &mut Rng) {
        let mut best = Candidate::new(mir);
        // The first stage would soon leave no function.
        for stage in STAGES[1..].iter().chain(FINE_STAGES).chain(&STAGES[..1]) {
            let mut sets = Vec::new();
            for pass in stage.passes {
                let edits = (pass.propose)(&best.program);
                sets.extend(
                    random.choose_multiple(&edits, samples).into_iter().map(|edit| (pass.name, vec![edit.clone()])),
                );
                for share in [0.2, 0.7].into_iter().filter(|_| stage.batching != Batching::Alone && edits.len() > 1) {
                    sets.push((pass.name, edits.iter().filter(|_| random.f64() < share).cloned().collect()));
                }
            }
            let mut valid = Vec::new();
            for (pass, edits) in sets {
                let candidate = apply(&best.program, &edits).map(Candidate::new);
                let Some(candidate) = candidate.filter(|candidate| candidate.is_smaller_than(&best)) else { continue };
                *self.checked.entry(pass).or_default() += 1;
                let run = self.reread(target, candidate.text());
                if run.ending == Ending::Success {
                    valid.push(candidate);
                } else {
                    let candidate = String::from_utf8_lossy(candidate.text()).into_owned();
                    self.faults.push(Fault { pass, complaint: run.stderr, candidate });
                }
            }
            best = random.choice(valid).filter(|_| random.bool()).unwrap_or(best);
        }
    }
}

//! What one run says of its failure: the messages, the pass, the stack, and the functions that it blames.

use super::frames::Stack;
use super::message::{self, Kind, Message};
use crate::exec::{Ending, Run};
use crate::llvm::output::pattern;
use crate::llvm::pipeline;

/// Each of many diagnostics may blame a function, and the first few are hint enough.
const MOST_FUNCTIONS: usize = 8;

#[derive(Clone, Debug)]
pub struct Crash {
    pub ending: Ending,
    /// The most telling first. A bare signal has none.
    pub messages: Vec<Message>,
    pub pass: Option<String>,
    /// LLVM names a loop pass by its whole adaptor, as in `loop-mssa(licm,indvars)`. Then `pass` is `loop`, and any of
    /// these is at fault.
    pub passes_in_adaptor: Vec<String>,
    pub stack: Stack,
    /// Without sigil or quotes.
    pub functions: Vec<String>,
}

impl Crash {
    pub fn read(run: &Run) -> Crash {
        let messages = message::all_in(run);
        let is_verifiers = messages.first().is_some_and(|first| first.kind == Kind::Verifier);
        let blamed = is_verifiers.then(|| verified_pass(&run.stderr)).flatten().map(|pass| (pass, Vec::new()));
        let (pass, inside) = blamed.or_else(|| running_pass(&run.stderr)).unzip();
        Crash {
            ending: run.ending.behind_shell(),
            pass: pass.map(str::to_owned),
            passes_in_adaptor: inside.unwrap_or_default(),
            stack: Stack::read(&run.stderr),
            functions: functions(&run.stderr),
            messages,
        }
    }

    /// Whether the tool had got as far as running its passes. An older LLVM does not always name the one.
    pub fn is_in_passes(&self) -> bool {
        let mut names = self.stack.at_fault().iter().filter_map(|frame| frame.name.as_deref());
        self.pass.is_some() || names.any(|name| name.contains("PassManager") && name.ends_with("::run"))
    }
}

/// The pass that a verifier ran after, which is the one at fault.
fn verified_pass(text: &str) -> Option<&str> {
    let before_complaint = text.split("*** Bad machine code").next()?;
    let machine_pass = before_complaint.lines().rev().find_map(|line| line.strip_prefix("# After "));
    machine_pass.or_else(|| text.split_once(" found after pass \"")?.1.split('"').next())
}

/// The innermost pass of the stack dump without its parameters, and any passes that it is an adaptor for.
fn running_pass(text: &str) -> Option<(&str, Vec<String>)> {
    let line = text.lines().rfind(|line| line.contains("Running pass '") || line.contains("Running pass \""))?;
    let found = pattern!(r#"Running pass (?:'(.*?)'|"(([^"(<]*)[^"]*)")(?: on |\.?$)"#).captures(line)?;
    let leaves = pipeline::parse(found.get(2).map_or("", |whole| whole.as_str()));
    let inside = leaves.iter().filter(|leaf| !leaf.adaptors.is_empty()).map(|leaf| leaf.name().to_owned());
    Some((found.get(1).or(found.get(3))?.as_str().trim_end_matches("-mssa"), inside.collect()))
}

fn functions(text: &str) -> Vec<String> {
    let forms = pattern!(
        r#"(?m)on function '@"(.*)"'|on function '@?(.*)'|on function "(.*)"|\(in function: (.*)\)$|^In function: (.*)|^- function: +(.*)|in function '?([^ ':\n]+)"#
    );
    let mut names: Vec<String> = Vec::new();
    for name in forms.captures_iter(text).filter_map(|found| found.iter().skip(1).flatten().next()) {
        if names.len() == MOST_FUNCTIONS {
            break;
        }
        if names.iter().all(|known| known != name.as_str()) {
            names.push(name.as_str().to_owned());
        }
    }
    names
}

//! The before-and-after test that every pass has.

use std::io::Write;
use std::process::{Command, Stdio};

use super::Pass;
use crate::ir::edit::apply;
use crate::ir::parse;

/// Checks that `pass` makes `after` of `before`, by all its edits or by one, and that LLVM accepts all that it makes.
#[track_caller]
pub fn check(pass: &Pass, before: &str, after: &str) {
    let module = parse(before.as_bytes()).unwrap();
    let edits = (pass.propose)(&module);
    let results = edits.iter().map(|edit| apply(&module, [edit])).chain([apply(&module, &edits)]);
    let results: Vec<String> = results.flatten().map(|result| result.text()).collect();
    verify(before);
    results.iter().for_each(|result| verify(result));
    let lines = |text: &str| text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    assert!(results.iter().any(|result| lines(result) == lines(after)), "it made only:\n{}", results.join("-----\n"));
}

#[track_caller]
fn verify(text: &str) {
    let mut opt = Command::new("opt-22")
        .args(["-passes=verify", "-disable-output"])
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("opt-22 is missing: install Debian's llvm-22, or run tests/run");
    opt.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = opt.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{}\n{text}", String::from_utf8_lossy(&output.stderr));
}

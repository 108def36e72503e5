//! Candidates run while the first run is under way, and that changes nothing but the time.

use crate::generate;
use crate::sandbox::Sandbox;

/// The input has one crash, and its small parts another.
const TWO_CRASHES: &str = r#"grep -q 'xor.*1234' "$1" || exit 0
    if [ "$(grep -c ^define "$1")" -gt 2 ]; then echo 'LLVM ERROR: ours'; else echo 'LLVM ERROR: another'; fi >&2
    kill -ABRT $$"#;

fn planted() -> String {
    generate::module(1, 4, 30, "%planted = xor i32 %x, 1234")
}

/// On the whole input, waits until the candidates have got down to `size` bytes.
fn awaiting_candidates(size: usize) -> String {
    format!(
        r#"if cmp -s "$1" in.ll; then
            while [ -n "$WAIT" ] && [ ! -e small ]; do sleep 0.05; done
        elif grep -q xor "$1"; then
            cksum <"$1" >>seen
            [ "$(wc -c <"$1")" -lt {size} ] && touch small
        fi"#
    )
}

#[test]
fn the_search_does_not_repeat_the_runs_of_the_head_start() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.ll", planted());
    sandbox.script("test.sh", &format!("{}\ngrep -q 'xor.*1234' \"$1\"", awaiting_candidates(600)));
    sandbox.run("WAIT=1 irreduce in.ll -j2 --timeout 60 -o early.ll --test ./test.sh").succeeds();
    let seen = sandbox.read("seen");
    let first = seen.lines().next().unwrap();
    assert_eq!(seen.lines().filter(|line| *line == first).count(), 1, "{seen}");
    assert_eq!(sandbox.reduced("in.ll -j1 --test ./test.sh"), sandbox.read("early.ll"));
}

#[test]
fn another_crash_that_the_head_start_follows_is_not_taken_for_the_bug() {
    let sandbox = Sandbox::with(&[]);
    // A program of this name is taken to keep its runs apart, and is run in a folder of its own.
    sandbox.script("llc", &format!("cd \"${{0%/*}}\"\n{}\n{TWO_CRASHES}", awaiting_candidates(600)));
    sandbox.write("in.ll", planted());
    sandbox.run("WAIT=1 irreduce in.ll -j2 --timeout 60 --match ERROR -- $PWD/llc @@").succeeds();
    sandbox.run("./llc reduced.ll").says("ours");
}

#[test]
fn no_candidate_runs_beside_the_first_run_of_a_wrapper() {
    let sandbox = Sandbox::with(&[]);
    let watch =
        r#"if cmp -s "$1" in.ll; then sleep 1; touch over; elif grep -q br "$1"; then [ -e over ] || touch early; fi"#;
    sandbox.script("wrapper", &format!("{watch}\n{TWO_CRASHES}"));
    sandbox.write("in.ll", planted());
    sandbox.reduce("in.ll -j2 --match ERROR -- ./wrapper @@");
    assert!(!sandbox.folder.join("early").exists());
}

#[test]
fn a_bug_that_a_busy_fork_server_hides_is_not_called_flaky() {
    let sandbox = Sandbox::with(&[]);
    // Each run is slow enough for the head start to hold every server.
    let compiler = r#"#!/usr/bin/python3
import os, sys, time
text = open(sys.argv[1]).read()
time.sleep(0.3 if len(text) > 2000 else 0)
if "1234" in text and "IRREDUCE_CANDIDATE" not in os.environ:
    sys.exit("LLVM ERROR: ours")
"#;
    sandbox.program("llc", compiler);
    sandbox.write("in.ll", planted());
    let outcome = sandbox.run("irreduce in.ll -j4 --match ours -- $PWD/llc @@").succeeds();
    assert!(!outcome.stderr.contains("flaky"), "{}", outcome.stderr);
}

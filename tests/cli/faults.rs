//! Whatever happens, the input is unharmed, the output shows the bug, and nothing is left behind.
//! `Sandbox::run` checks the last of these every time.

use std::process::Child;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::{CYCLE, Outcome, Sandbox, wait_until};

const LLC: &str = "--llc llc-14 --target nvptx64";
const FAILS: &str = "grep -q shl \"$1\" && kill -SEGV $$";

fn send(child: &Child, signal: Signal) {
    kill_process(Pid::from_child(child), signal).unwrap();
}

#[test]
fn an_oracle_that_misbehaves_still_gives_the_result() {
    for (fault, body) in [
        ("prints without end", format!("{FAILS}; exec yes")),
        ("eats memory", format!("{FAILS}; exec tail /dev/zero")),
        ("forks", format!("{FAILS}; for _ in 1 2 3 4 5; do sleep 99 & done; wait")),
        ("leaves a child with its pipes", format!("sleep 99 & setsid sleep 99 & {FAILS}")),
        ("reads standard input", format!("cat; {FAILS}")),
        (
            "destroys the candidate",
            "grep -q shl \"$1\"; found=$?; echo >\"$1\"; rm \"$1\"; [ $found = 1 ] || kill -SEGV $$".to_owned(),
        ),
    ] {
        let sandbox = Sandbox::with(&["cycle.ll"]);
        let input = sandbox.read("cycle.ll");
        sandbox.script("tool", &format!("[ \"$1\" = --version ] && exit; {body}"));
        let reduced = sandbox.reduced("cycle.ll --passes globals --timeout 1 --memory-limit 100M -j2 -- ./tool");
        assert!(reduced.contains("shl") && !reduced.contains("@tail"), "{fault}: {reduced}");
        assert_eq!((sandbox.read("cycle.ll"), sandbox.files().len()), (input, 3), "{fault}");
    }
}

#[test]
fn an_oracle_that_is_removed_or_rebuilt_ends_the_reduction() {
    for (change, message) in [("rm tool", "cannot run ./tool"), ("touch fixed", "no longer shows the bug")] {
        let sandbox = Sandbox::with(&["cycle.ll"]);
        sandbox.script(
            "tool",
            &format!("[ -e fixed ] && exit; [ -e reduced.ll ] && ! grep -q @tail reduced.ll && {change}; {FAILS}"),
        );
        sandbox.run("irreduce cycle.ll -j1 -- ./tool").exits(1).says(message);
        assert!(sandbox.read("reduced.ll").contains("shl"));
    }
}

#[test]
fn a_fork_server_that_dies_is_replaced() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    let tool = "import os, sys\nparent = os.getpid()\ntext = open(sys.argv[1]).read() if sys.argv[1] != '--version' else ''\n\
                if os.getpid() != parent and 'tail' not in text:\n    open('killed', 'w')\n    os.kill(parent, 9)\n\
                if 'shl' in text:\n    os.abort()\n";
    sandbox.write("tool.py", tool);
    assert_eq!(sandbox.reduce("cycle.ll --passes globals,instructions -- python3 tool.py")["after"]["instructions"], 2);
    assert!(sandbox.files().contains(&"killed".to_owned()));
}

#[test]
fn a_full_disk_and_a_closed_pipe_are_errors() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.run(&format!("irreduce cycle.ll -o /dev/full {LLC}")).exits(1).says("No space left");
    sandbox.run(&format!("ulimit -f 0; irreduce cycle.ll --in-place {LLC}")).exits(1).says("cannot write");
    assert_eq!(sandbox.files(), ["cycle.ll"]);
    let mut child = sandbox.spawn(&format!("exec irreduce cycle.ll --json {LLC}"));
    drop(child.stdout.take());
    Outcome::of(child).exits(1).says("cannot write to standard output");
    assert_eq!(sandbox.read("reduced.ll"), CYCLE);
}

#[test]
fn a_signal_at_any_moment_leaves_a_whole_result() {
    let sandbox = Sandbox::with(&["../../examples/fortran/heat.ll"]);
    let mut random = fastrand::Rng::with_seed(7);
    let rounds = std::env::var("IRREDUCE_SIGNAL_ROUNDS").map_or(12, |rounds| rounds.parse().unwrap());
    for signal in [Signal::INT, Signal::TERM, Signal::HUP].into_iter().cycle().take(rounds) {
        let child = sandbox.spawn("rm -f reduced.ll; exec irreduce heat.ll --llc llc-22 --target nvptx64");
        std::thread::sleep(Duration::from_millis(random.u64(20..500)));
        send(&child, signal);
        let outcome = Outcome::of(child);
        assert!([-1, 0, 128 + signal.as_raw()].contains(&outcome.status), "{}", outcome.stderr);
        sandbox.is_left_clean();
        if sandbox.files() != ["heat.ll"] {
            assert_eq!(sandbox.files(), ["heat.ll", "reduced.ll"]);
            sandbox
                .run("LLVM_DISABLE_SYMBOLIZATION=1 llc-22 -mtriple=nvptx64 reduced.ll -o /dev/null")
                .says("Circular dependency");
        }
    }
}

/// One whose oracle sleeps on all that lacks the bug.
fn stuck(sandbox: &Sandbox, args: &str) -> Child {
    sandbox.script(
        "tool",
        &format!("[ \"$1\" = --version ] && exit; {FAILS}; [ -e reduced.ll ] && touch asleep && sleep 99"),
    );
    let child = sandbox.spawn(&format!("exec irreduce cycle.ll --json --timeout 99 {args} -- ./tool"));
    wait_until("the oracle sleeps", || sandbox.folder.join("asleep").exists());
    child
}

#[test]
fn ctrl_c_and_max_time_leave_the_best_so_far() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    let child = stuck(&sandbox, "");
    send(&child, Signal::INT);
    assert_eq!(Outcome::of(child).exits(130).json()["status"], "interrupted");
    sandbox.run("rm asleep reduced.ll").succeeds();
    assert_eq!(Outcome::of(stuck(&sandbox, "--max-time 3")).succeeds().json()["status"], "time-limit");
    sandbox.is_left_clean();
    assert!(sandbox.read("reduced.ll").contains("shl"));
}

#[test]
fn after_sigkill_the_children_die_and_the_output_carries_on() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    let mut child = stuck(&sandbox, "");
    assert_eq!(Outcome::of(sandbox.spawn("stat -c %a \"$TMPDIR\"/*")).text(), "700\n");
    child.kill().and_then(|()| child.wait()).unwrap();
    sandbox.is_left_clean();
    sandbox.script("tool", FAILS);
    assert_eq!(sandbox.reduce("reduced.ll -- ./tool")["after"]["instructions"], 2);
}

#[test]
fn to_be_suspended_is_no_timeout() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.script(
        "tool",
        &format!("[ \"$1\" = --version ] && exit; touch running; until [ -e go ]; do sleep 0.05; done; {FAILS}"),
    );
    let child = sandbox.spawn("exec irreduce cycle.ll --json -j1 --timeout 2.5 --passes globals -- ./tool");
    wait_until("the oracle runs", || sandbox.folder.join("running").exists());
    send(&child, Signal::STOP);
    std::thread::sleep(Duration::from_secs(3));
    send(&child, Signal::CONT);
    std::thread::sleep(Duration::from_millis(100));
    sandbox.write("go", "");
    assert_eq!(Outcome::of(child).succeeds().json()["timeouts"], 0);
}

#[test]
fn no_core_is_dumped() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.script("tool", FAILS);
    sandbox.run("ulimit -c unlimited; irreduce cycle.ll --passes globals -- ./tool").succeeds();
    assert_eq!(sandbox.files(), ["cycle.ll", "reduced.ll", "tool"]);
}

#[test]
fn time_that_runs_out_before_the_bug_is_seen_gives_status_2() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.script("tool", "sleep 99");
    let json = sandbox.run("irreduce cycle.ll --json --max-time 0.3 -- ./tool").exits(2).json();
    assert_eq!((&json["status"], &json["schema"], json["output"].is_null()), (&"time-limit".into(), &1.into(), true));
}

#[test]
fn a_helper_that_hangs_obeys_signals_and_limits() {
    for (hanging, args) in [("llvm-dis", "cycle.bc"), ("llvm-as", "cycle.ll -o out.bc")] {
        let sandbox = Sandbox::with(&["cycle.ll"]);
        sandbox.run("llvm-as-14 cycle.ll; mkdir tools; ln -s $(command -v opt-14) tools/opt").succeeds();
        sandbox.script(&format!("tools/{hanging}"), "touch asleep; exec sleep 99");
        let line = format!("exec irreduce {args} --llvm-bin tools --test test --test-arg -s");
        let child = sandbox.spawn(&line);
        wait_until("the helper sleeps", || sandbox.folder.join("asleep").exists());
        send(&child, Signal::INT);
        Outcome::of(child).exits(130);
        sandbox.run(&format!("{line} --max-time 0.3")).exits(2);
        sandbox.run(&format!("{line} --timeout 0.5")).exits(1).says("hit the time limit");
    }
}

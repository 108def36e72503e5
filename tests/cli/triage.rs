//! `--triage`: many inputs, and one report for each bug.

use serde_json::{Value, json};

use crate::sandbox::{Outcome, ROOT, Sandbox, wait_until};

const LLC: &str = "-- llc-22 -mtriple=riscv64 -global-isel";
const UDIV: &str = "riscv-unable-to-legalize-instruction-g-udiv-f96aa5";

/// GlobalISel for RISC-V cannot legalize `opcode` on vectors.
fn module(opcode: &str, lanes: usize) -> String {
    let ty = format!("<{lanes} x i32>");
    format!(
        "define void @private{lanes}(ptr %p) {{\n  %v = load {ty}, ptr %p\n  %w = {opcode} {ty} %v, %v\n  \
         store {ty} %w, ptr %p\n  ret void\n}}\n"
    )
}

fn with_crashes() -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    sandbox.run("mkdir -p in/deep").succeeds();
    for (name, opcode, lanes) in [("a", "udiv", 2), ("deep/b", "udiv", 4), ("c|é`", "urem", 2)] {
        sandbox.write(&format!("in/{name}.ll"), module(opcode, lanes));
    }
    sandbox.write("in/fine.ll", "define void @f() {\n  ret void\n}\n");
    sandbox
}

/// The inputs of each group that has any of the user's.
fn groups(json: &Value) -> Value {
    let all = json["groups"].as_array().unwrap().iter();
    all.filter(|group| group["found_by_irreduce"] == false).map(|group| group["inputs"].clone()).collect()
}

#[test]
fn each_bug_gets_one_report_and_other_inputs_are_listed() {
    let sandbox = with_crashes();
    sandbox.run("echo prose >in/README; touch in/empty.ll in/.hidden; mkfifo in/pipe; ln -s gone in/link").succeeds();
    let json = sandbox.reduce(&format!("in --triage bugs {LLC}"));
    assert_eq!(groups(&json), json!([["in/a.ll", "in/deep/b.ll"], ["in/c|é`.ll"]]));
    assert_eq!(
        (&json["passing"], &json["groups"][0]["report"]),
        (&json!(["in/fine.ll"]), &json!(format!("bugs/{UDIV}")))
    );
    let skipped: Vec<&Value> = json["skipped"].as_array().unwrap().iter().map(|it| &it["path"]).collect();
    assert_eq!(skipped, ["in/README", "in/empty.ll", "in/link", "in/pipe"]);

    let index = sandbox.read("bugs/index.md");
    assert!(
        index.lines().nth(4).unwrap().ends_with(&format!("G_UDIV` | 2 | 6 lines | [report]({UDIV}/) |")),
        "{index}"
    );
    assert!(index.contains("| found by irreduce |"), "{index}");
    for group in json["groups"].as_array().unwrap() {
        sandbox.run(&format!("sh {}/repro.sh", group["report"].as_str().unwrap())).exits(1);
    }
    assert_eq!(sandbox.files(), ["bugs", "in"]);
}

#[test]
fn a_second_triage_runs_only_what_is_new() {
    let sandbox = with_crashes();
    let triage = |inputs: &str| sandbox.reduce(&format!("{inputs} --triage in/bugs {LLC}"));
    let first = triage("in");
    let again = triage("in");
    assert_eq!((&again["groups"], &again["oracle_runs"]), (&first["groups"], &0.into()));

    sandbox.write("in/fine.ll", module("udiv", 8));
    let changed = triage("./in");
    assert_eq!(groups(&changed)[0], json!(["./in/a.ll", "./in/deep/b.ll", "./in/fine.ll"]));
    assert_eq!(changed["oracle_runs"], 1);

    sandbox.run(&format!("rm -r in/bugs/{UDIV}")).succeeds();
    triage("in");
    assert!(sandbox.read(&format!("in/bugs/{UDIV}/reduced.ll")).contains("udiv"));
}

#[test]
fn shards_merge_into_what_one_triage_gives() {
    let sandbox = with_crashes();
    let shards = "find in -type f | sort | parallel -q -N2 irreduce {} -q --triage shard-{#}";
    sandbox.run(&format!("{shards} {LLC}")).succeeds();
    let merged = sandbox.reduce(&format!("shard-* --triage bugs {LLC}"));
    assert_eq!(groups(&merged), json!([["in/a.ll", "in/deep/b.ll"], ["in/c|é`.ll"]]));
    assert_eq!((&merged["passing"], &merged["oracle_runs"]), (&json!(["in/fine.ll"]), &0.into()));
    sandbox.run(&format!("rm -r shard-*; bugs/{UDIV}/repro.sh")).exits(1);
}

#[test]
fn groups_whose_results_are_one_bug_are_merged() {
    let sandbox = Sandbox::with(&[]);
    // It names another pass for one of the inputs.
    sandbox.script("tool", "grep -q mul \"$1\" || exit 0; echo \"LLVM ERROR: mul\" >&2; grep -q xor \"$1\" && echo \"1. Running pass 'late' on module\" >&2; exit 1");
    sandbox.write("a.ll", module("mul", 2));
    sandbox.write("b.ll", module("mul", 2) + &module("xor", 4));
    assert_eq!(
        groups(&sandbox.reduce("a.ll b.ll --triage bugs --match mul --match-only -- ./tool")),
        json!([["a.ll", "b.ll"]])
    );
}

#[test]
fn a_hang_stops_nothing_and_a_signal_loses_no_report() {
    let sandbox = with_crashes();
    let stall = "cmp -s \"$1\" in/fine.ll && sleep 60\n\
                 [ -e slow ] && grep -q urem \"$1\" && ! cmp -s \"$1\" in/c*.ll && touch stalled && sleep 60";
    sandbox.script("tool", &format!("{stall}\n{} \"$1\" -o /dev/null", &LLC[3..]));
    sandbox.write("slow", "");
    let line = "irreduce in --json -j1 --timeout 2 --triage bugs -- ./tool";
    let child = sandbox.spawn(&format!("exec {line}"));
    wait_until("the second group is being reduced", || sandbox.folder.join("stalled").exists());
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT).unwrap();
    let json = Outcome::of(child).exits(130).json();
    assert_eq!((&json["hanging"], &json["groups"][1]["report"]), (&json!(["in/fine.ll"]), &Value::Null));
    assert!(sandbox.read("bugs/index.md").contains("| 1 |  | not reduced yet |"));

    let report = format!("bugs/{}/report.json", json["groups"][0]["name"].as_str().unwrap());
    let finished = sandbox.read(&report);
    let resumed = sandbox.run(&format!("rm slow; {line}")).succeeds().json();
    assert!(resumed["groups"][1]["report"].is_string() && sandbox.read(&report) == finished);
}

#[test]
fn a_folder_of_version_1_opens_whole() {
    let sandbox = Sandbox::with(&[]);
    sandbox
        .run(&format!(
            "mkdir -p none bugs/one-000001 bugs/other-000003; cp {ROOT}/tests/inputs/triage-1.json bugs/triage.json"
        ))
        .succeeds();
    let json = sandbox.reduce(&format!("none --triage bugs {LLC}"));
    let inputs: Vec<&Value> = json["groups"].as_array().unwrap().iter().map(|group| &group["inputs"]).collect();
    assert_eq!(json!(inputs), json!([["a.ll", "b.ll"], ["waiting.ll"], []]));
    assert_eq!([&json["passing"], &json["hanging"]], [&json!(["fine.ll"]), &json!(["slow.ll"])]);
    assert_eq!(json["skipped"], json!([{"path": "empty.ll", "reason": "it is empty"}]));
    let stored = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(stored(&sandbox.read("bugs/triage.json")), stored(include_str!("../inputs/triage-1.json")));

    sandbox.write("bugs/triage.json", r#"{"version": 2}"#);
    sandbox.run(&format!("irreduce none --triage bugs {LLC}")).exits(1).says("takes a newer irreduce");
}

#[test]
fn mistakes_get_an_error_and_lose_no_file() {
    let sandbox = with_crashes();
    sandbox.run(&format!("irreduce in {LLC}")).exits(1).says("--triage DIR takes many");
    sandbox.run(&format!("irreduce in --triage in {LLC}")).exits(1).says("a folder of its own");
    sandbox.run(&format!("irreduce absent --triage bugs {LLC}")).exits(1).says("cannot read absent");
    sandbox.run(&format!("irreduce in --triage bugs {LLC} -typo")).exits(1).says("does not accept its arguments");
    assert_eq!(sandbox.files(), ["in"]);

    sandbox.run("mkdir bugs; echo mine >bugs/index.md; chmod 600 in/fine.ll").succeeds();
    sandbox.run(&format!("irreduce in/fine.ll --triage bugs {LLC}")).exits(2);
    assert_eq!(sandbox.read("bugs/index.md.~1~"), "mine\n");
    assert_eq!(sandbox.run("stat -c %a bugs/index.md bugs/triage.json").text(), "600\n600\n");
}

#[test]
fn bitcode_for_two_targets_has_two_bugs() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.ll", "define void @f() {\n  callbr void asm \"\", \"\"() to label %a []\na:\n  ret void\n}\n");
    sandbox.run("for target in aarch64 riscv64; do opt-22 -mtriple=$target in.ll -o $target.bc; done").succeeds();
    let json = sandbox.reduce("*.bc --triage bugs -- llc-22 -global-isel");
    assert_eq!(groups(&json), json!([["aarch64.bc"], ["riscv64.bc"]]));
}

#[test]
fn an_input_counts_once_wherever_it_is_named_from() {
    let sandbox = with_crashes();
    sandbox.write("in/deep/triage.json", "{}");
    let triage = |line: &str| sandbox.run(&format!("{line} --json --passes globals {LLC}")).succeeds().json();
    triage("irreduce in --triage shard");
    triage("irreduce shard --triage bugs");
    sandbox.write("in/a.ll", module("udiv", 8));
    triage("cd in; irreduce . --triage ../shard");
    assert_eq!(groups(&triage("irreduce shard --triage bugs"))[0], json!(["./a.ll", "./deep/b.ll"]));
}

#[test]
fn an_input_that_fails_the_control_is_skipped_only_with_it() {
    let sandbox = with_crashes();
    let json = sandbox.run(&format!("irreduce in/a.ll --json --control false --triage bugs {LLC}")).exits(2).json();
    assert_eq!(json["skipped"][0]["reason"], "the control fails on it too");
    assert_eq!(groups(&sandbox.reduce(&format!("in/a.ll --passes globals --triage bugs {LLC}"))), json!([["in/a.ll"]]));
}

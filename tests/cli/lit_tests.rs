//! Inputs that bring their command in `RUN:` lines.

use crate::sandbox::{CYCLE, Sandbox, command_of};

fn with_lines(lines: &str) -> Sandbox {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.link("llc", "llc-14");
    sandbox.link("opt", "opt-14");
    sandbox.write("test.ll", format!("{lines}\n{}", sandbox.read("cycle.ll")));
    sandbox
}

#[test]
fn the_line_that_fails_gives_the_command() {
    let passing =
        "; RUN: llc -mtriple=x86_64 < %s | FileCheck %s\n; RUN: not llc -mtriple=nowhere %s 2>&1 | FileCheck %s";
    for failing in [
        "llc -mtriple=nvptx64 < %s | FileCheck %s",
        "not --crash llc %s -o %t.s \\\r\n; RUN:   -mtriple nvptx64 2>&1|FileCheck %s",
        "opt -passes=verify -S %s -o %t.ll && llc -mtriple=nvptx64 %t.ll",
        "llvm-as < %s | llc -mtriple=nvptx64",
        "cat %s | sed 's/shl/add/g' | llc -mtriple=nvptx64",
    ] {
        let sandbox = with_lines(&format!("{passing}\n; RUN: {failing}"));
        assert_eq!(command_of(&sandbox.reduce("test.ll")), "llc -mtriple=nvptx64 reduced.ll -o /dev/null");
        assert_eq!(sandbox.read("reduced.ll"), CYCLE);
        assert_eq!(sandbox.files(), ["cycle.ll", "reduced.ll", "test.ll"]);
    }
}

#[test]
fn a_command_of_the_users_goes_first_and_llc_comes_last() {
    let sandbox = with_lines("; RUN: llc -mtriple=nvptx64 < %s");
    sandbox.run("irreduce test.ll --target x86_64").exits(2);
    let sandbox = with_lines("; RUN: opt -passes=verify -S %s\ntarget triple = \"nvptx64\"");
    assert_eq!(command_of(&sandbox.reduce("test.ll")), "llc reduced.ll -o /dev/null");
}

#[test]
fn anything_but_harmless_llc_and_opt_is_printed_and_not_run() {
    let sandbox = with_lines("");
    let here = sandbox.folder.display();
    let lines = format!(
        "; RUN: llc -mtriple=nvptx64 -info-output-file={here}/wrote %s\n; RUN: lli %s; touch {here}/ran\n\
         ; RUN: llc -mtriple=nvptx64 $(touch {here}/ran) %s\n; RUN: llc -mtriple=x86_64 %s -o {here}/wrote > {here}/too\n"
    );
    sandbox.write("test.ll", lines + &sandbox.read("cycle.ll"));
    let outcome = sandbox.run("irreduce test.ll").exits(2).says("\n    irreduce test.ll -- lli @@\n");
    outcome.says("irreduce test.ll -- llc -mtriple=nvptx64 -info-output-file=").says(" '$(touch' ");
    assert_eq!(sandbox.files(), ["cycle.ll", "test.ll"]);
}

#[test]
fn the_tests_of_a_report_work_as_inputs() {
    let sandbox = with_lines("");
    sandbox.write("in.ll", "define void @f(ptr %p) {\n  %v = load <4 x i8>, ptr %p\n  %w = udiv <4 x i8> %v, %v\n  store <4 x i8> %w, ptr %p\n  ret void\n}\n");
    let first = sandbox.reduce("in.ll --report bug -- llc-22 -mtriple=riscv64 -global-isel");
    for test in ["bug/test.ll", "bug/test.mir"] {
        let again = sandbox.reduce(test);
        assert_eq!(again["signature"], first["signature"], "{again}");
    }
}

#[test]
fn a_line_that_exceeds_its_own_timeout_is_a_hang() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.run("mkdir bin; ln -s $(command -v opt-22) bin/opt").succeeds();
    sandbox.script("bin/llc", "for word; do grep -qs shl -- \"$word\" && sleep 60; done; exit 0");
    sandbox.write("test.ll", format!("; RUN: timeout 0.1 llc < %s\n{}", sandbox.read("cycle.ll")));
    let json = sandbox.reduce("test.ll --llvm-bin bin --passes globals");
    assert!(!sandbox.read("reduced.ll").contains("secret") && json["signature"] == "a hang", "{json}");
}

#[test]
fn triage_chooses_as_a_reduction_does() {
    let sandbox = with_lines("; RUN: opt -S %s | llc -odd-option");
    sandbox.write("new.ll", "; RUN: llc -mtriple=nvptx64 < %s\n@a = global ptr @a\n");
    let json = sandbox.reduce("test.ll new.ll --triage bugs");
    assert_eq!(json["groups"][0]["inputs"][0], "new.ll");
    let reason = json["skipped"][0]["reason"].as_str().unwrap();
    assert!(reason.ends_with("cat test.ll | opt -S | irreduce - -- llc -odd-option @@"), "{reason}");
}

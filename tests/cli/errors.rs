//! What goes wrong is said in a sentence, and no file is touched.

use crate::sandbox::Sandbox;

#[track_caller]
fn fails(sandbox: &Sandbox, args: &str, status: i32, message: &str) {
    let before = sandbox.files();
    let json = sandbox.run(&format!("irreduce --json {args}")).exits(status).says(message).json();
    assert_eq!(json["status"], if status == 2 { "not-interesting" } else { "error" });
    assert_eq!(sandbox.files(), before);
}

#[test]
fn usage_and_io_errors_exit_with_1() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    for (args, message) in [
        ("absent.ll", "cannot read absent.ll"),
        (".", "a reduction takes one file"),
        ("cycle.ll --llc no-such-llc", "cannot run no-such-llc"),
        ("cycle.ll --llc llc-14 --target pdp11", "does not have the target `pdp11`"),
        ("cycle.ll --llc llc-14 --llc-arg -no-such-flag", "does not accept its arguments"),
        ("cycle.ll --llc llc-14 --target nvptx64 -m '(('", "not a valid regex"),
        ("cycle.ll -o cycle.ll", "-o names the input"),
        ("cycle.ll -o absent/out.ll", "cannot write absent/out.ll"),
        ("cycle.ll --report cycle.ll/report", "cannot write cycle.ll/report"),
        ("cycle.ll -o -", "choose one"),
        ("cycle.ll --passes nothing", "no pass called `nothing`"),
        ("cycle.ll --llvm-bin .", "has no opt"),
        ("cycle.ll -j 9999", "up to 1024"),
        ("cycle.ll --timeout never", "number of seconds"),
    ] {
        fails(&sandbox, args, 1, message);
    }
}

#[test]
fn with_no_llc_it_says_to_install_one() {
    let line = "program=$(command -v irreduce); PATH=/absent $program cycle.ll";
    Sandbox::with(&["cycle.ll"]).run(line).exits(1).says("no llc is on PATH");
}

#[test]
fn an_input_without_the_bug_exits_with_2() {
    let sandbox = Sandbox::with(&["cycle.ll", "scalable.ll"]);
    sandbox.write("invalid.ll", "define i32 @f() {\n  %v = add i32 %v, 1\n  ret i32 %v\n}\n");
    for (args, message) in [
        ("cycle.ll --llc llc-14 --target x86_64", "compiles cycle.ll without error"),
        ("cycle.ll --llc llc-14 --target nvptx64 -m Elsewhere", "LLVM ERROR: Circular dependency"),
        ("cycle.ll --llc llc-14 --target nvptx64 --reject Circular", "rules out"),
        ("scalable.ll --llc llc-14 --target aarch64", "llc-15 can read it"),
        ("invalid.ll --llc llc-22", "rejects invalid.ll as invalid IR"),
        ("cycle.ll --hang 30 --llc llc-14 --target x86_64", "never reaches the time limit"),
        ("cycle.ll --test false", "only exit status 0"),
        (
            "cycle.ll --in-place -- sh -c 'llc-14 -mtriple=nvptx64 cycle.ll -o /dev/null'",
            "probably ignores the candidate",
        ),
        ("cycle.ll --test true", "probably ignores the candidate"),
    ] {
        fails(&sandbox, args, 2, message);
    }
}

#[test]
fn a_build_without_assertions_gets_the_command_for_its_own_crash() {
    let sandbox = Sandbox::with(&["wide-return.ll"]);
    let line = "irreduce wide-return.ll --llc llc-14 --target nvptx64";
    let outcome =
        sandbox.run(&format!("{line} --match 'Bad value decomposition'")).exits(2).says("built without assertions");
    assert_eq!(outcome.stderr.lines().last().unwrap().trim(), line);
}

#[test]
fn what_is_not_ir_is_named() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    let line = "
        : >empty.ll
        iconv -t UTF-16 cycle.ll >wide.ll
        llc-14 -filetype=obj cycle.ll -o object.ll
        llvm-as-14 cycle.ll -o - | head -c 200 >cut.bc
        (echo '```llvm'; cat cycle.ll; echo '```') >fenced.ll
        (echo '$ cat cycle.ll'; cat cycle.ll) >prompt.ll";
    sandbox.run(line).succeeds();
    for (file, status, message) in [
        ("empty.ll", 1, "is empty"),
        ("wide.ll", 1, "UTF-16"),
        ("object.ll", 1, "object file"),
        ("cut.bc", 2, "truncated"),
        ("fenced.ll", 2, "Line 1 is a Markdown fence"),
        ("prompt.ll", 2, "Line 1 is a shell prompt"),
    ] {
        fails(&sandbox, &format!("{file} --llc llc-14 --target nvptx64"), status, message);
    }
}

#[test]
fn help_opens_with_examples_and_h_is_shorter() {
    let sandbox = Sandbox::with(&[]);
    let [full, brief] = ["--help", "-h"].map(|flag| sandbox.run(&format!("irreduce {flag}")).succeeds().text());
    assert!(
        full.starts_with("Examples:") && full.lines().count() <= 72 && brief.lines().count() <= 25,
        "{full}{brief}"
    );
    assert!(sandbox.run("irreduce --man").succeeds().text().contains(".TH irreduce"));
    assert!(sandbox.run("irreduce --completions bash").succeeds().text().contains("--reduce-command"));
}

#[test]
fn a_script_with_a_broken_first_line_is_named() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox
        .run("printf '#!/bin/sh\\r\\n' >crlf; chmod +x crlf; irreduce cycle.ll --test crlf")
        .exits(1)
        .says("the #! line");
    sandbox
        .run("echo true >bare; chmod +x bare; irreduce cycle.ll --test bare")
        .exits(1)
        .says("does not start with a #! line");
}

#[test]
fn a_first_run_that_goes_on_brings_a_word_of_hang() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.script("tool", "[ \"$1\" = --version ] || sleep 99");
    sandbox.run("irreduce cycle.ll --max-time 6.5 -- ./tool").exits(2).says("--hang SECONDS");
}

#[test]
fn binary_output_is_not_quoted() {
    let sandbox = Sandbox::with(&["siblings.ll"]);
    sandbox.script("tool", "exec opt-22 \"$1\"");
    for command in ["opt-22 -passes=dce", "./tool"] {
        let outcome = sandbox.run(&format!("irreduce siblings.ll -- {command}")).exits(2);
        assert!(outcome.stderr.ends_with("so there is no failure to reduce\n"), "{}", outcome.stderr);
    }
}

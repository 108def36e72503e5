//! `--report` and `--json`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE;

use crate::sandbox::{ROOT, Sandbox};

/// Runs `bug/test.ll` under lit, with this llc.
fn lit(sandbox: &Sandbox, llc: &str) -> i32 {
    let config = format!(
        "import lit.formats\nconfig.name = 'report'\nconfig.test_format = lit.formats.ShTest()\nconfig.suffixes = ['.ll']\n\
         config.available_features = ['asserts', 'nvptx-registered-target']\nconfig.substitutions.append((r'\\bllc\\b', '{llc}'))\n\
         config.substitutions.append(('FileCheck', 'FileCheck-22'))\n"
    );
    sandbox.write("bug/lit.cfg", config);
    let outcome = sandbox.run("lit-22 -v bug/test.ll");
    assert!(outcome.text().contains(if outcome.status == 0 { "PASS" } else { "FAIL" }), "{}", outcome.text());
    outcome.status
}

/// What the link of `issue` opens in Compiler Explorer.
fn link(issue: &str) -> serde_json::Value {
    let link = issue.split("https://godbolt.org/clientstate/").nth(1).unwrap().split(')').next().unwrap();
    serde_json::from_slice::<serde_json::Value>(&URL_SAFE.decode(link).unwrap()).unwrap()["sessions"][0].clone()
}

#[test]
fn a_report_tells_builds_with_the_bug_from_those_without() {
    let sandbox = Sandbox::with(&["wide-return.ll"]);
    sandbox.reduce("wide-return.ll --llc llc-asserts --target nvptx64 --report bug");
    let issue = sandbox.read("bug/issue.md");
    assert!(
        issue.starts_with("# [NVPTX] Assertion \"Bad value decomposition\" in NVPTXTargetLowering::LowerCall\n"),
        "{issue}"
    );
    for text in
        ["14.0.6 (with assertions)", "\nllc: llvm/lib/", "- Does not fail, in a build without assertions: LLVM 22"]
    {
        assert!(issue.contains(text), "{issue}");
    }
    assert_eq!(link(&issue)["compilers"][0]["id"], "llc1400assert");
    let expected = "\
; REQUIRES: asserts, nvptx-registered-target
; RUN: llc -mtriple=nvptx64 < %s | FileCheck %s

; This used to fail with: Assertion \"Bad value decomposition\" in NVPTXTargetLowering::LowerCall

declare [1 x i128] @g()

define void @bad_value_decomposition() {
; CHECK-LABEL: bad_value_decomposition(
; CHECK:         ret
  %v = call [1 x i128] @g()
  ret void
}
";
    assert_eq!(sandbox.read("bug/test.ll"), expected);
    assert!(issue.contains(&format!("```llvm\n{}```", sandbox.read("bug/reduced.ll"))));

    sandbox.run("cd / && \"$OLDPWD/bug/repro.sh\"").exits(1);
    sandbox.run("LLVM_BIN=/usr/lib/llvm-22/bin bug/repro.sh").exits(0);
    sandbox.run("LLVM_BIN=. bug/repro.sh").exits(125);
    assert_eq!([lit(&sandbox, "llc-14"), lit(&sandbox, "llc-22")], [1, 0]);
}

#[test]
fn an_issue_has_a_trace_and_a_link_and_nothing_of_this_machine() {
    let sandbox = Sandbox::with(&["private-null.ll"]);
    sandbox.run("mkdir bug; echo mine >bug/issue.md").succeeds();
    sandbox.reduce(
        "\"$PWD/private-null.ll\" --llc /usr/lib/llvm-15/bin/llc --target r600 --cpu cypress --report \"$PWD/bug\"",
    );
    let issue = sandbox.read("bug/issue.md");
    assert!(
        issue.contains("llvm::SelectionDAGISel::CodeGenAndEmitDAG()") && !issue.contains("PrintStackTrace"),
        "{issue}"
    );
    assert!(!issue.contains("/usr/") && !issue.contains(sandbox.folder.parent().unwrap().to_str().unwrap()), "{issue}");
    assert_eq!(sandbox.read("bug/issue.md.~1~"), "mine\n");
    sandbox.run("LLVM_BIN=/usr/lib/llvm-14/bin bug/repro.sh").exits(125);

    assert!(sandbox.read("bug/test.ll").contains("; RUN: llc -mtriple=r600 -mcpu=cypress < %s |"));

    assert_eq!(link(&issue)["source"], sandbox.read("bug/reduced.ll"));
    assert_eq!(
        link(&issue)["compilers"][0],
        serde_json::json!({ "id": "llc1500", "options": "-mtriple=r600 -mcpu=cypress" })
    );
}

#[test]
fn odd_flags_and_output_stay_text() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    let odd = "$(touch hit) `touch hit` 'q' \"d\" %s ```";
    sandbox.write("odd", odd);
    sandbox.script(
        "tool",
        "[ \"$1\" = \"$(cat \"${0%/*}/odd\")\" ] && grep -q shl \"$2\" || exit 0; echo \"LLVM ERROR: $1\"; exit 1",
    );
    sandbox.reduce("cycle.ll --passes globals --report bug -- ./tool \"$(cat odd)\"");
    assert_eq!(sandbox.run("bug/repro.sh").exits(1).text(), format!("LLVM ERROR: {odd}\n"));
    assert!(sandbox.read("bug/issue.md").contains("````console\n") && sandbox.read("bug/test.ll").contains("%%s"));
    assert!(!sandbox.files().contains(&"hit".to_owned()));
}

#[test]
fn a_report_stands_alone() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.script("tool", "[ \"$MODE\" = on ] && grep -qf \"$2\" \"$1\" || exit 0; echo 'LLVM ERROR: no' >&2; exit 1");
    sandbox.run("mkdir build; echo shl >build/patterns.txt").succeeds();
    let command = "nice env MODE=on ./tool @@ build/patterns.txt -o build/out.s";
    sandbox.run(&format!("TOKEN=hunter2 irreduce cycle.ll --passes globals --report bug -- {command}")).succeeds();
    sandbox.run("mv bug elsewhere; rm -r tool build; cd /; \"$OLDPWD/elsewhere/repro.sh\"").exits(1);
    sandbox.run("grep -r hunter2 elsewhere || grep build/out elsewhere/repro.sh elsewhere/issue.md").exits(1);
    let issue = sandbox.read("elsewhere/issue.md");
    assert!(issue.contains("MODE=on ./script1 reduced.ll ./file2.txt") && issue.contains("also needs"), "{issue}");
}

#[test]
fn a_crash_in_the_front_end_is_told_from_other_errors() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.c", "int f(int x) {\n#pragma clang __debug crash\n  return x;\n}\n");
    sandbox.reduce("in.c --report bug -- clang-15 -c @@ -o in.o");
    assert!(sandbox.read("bug/test.c").starts_with("// RUN: %clang "), "{}", sandbox.read("bug/test.c"));
    sandbox.run("mkdir bin; LLVM_BIN=bin bug/repro.sh").exits(125);
    for (source, status) in [("#pragma clang __debug crash", 1), ("#error other", 125), ("int x;", 0)] {
        sandbox.write("bug/reduced.c", source);
        sandbox.run("bug/repro.sh").exits(status);
    }
}

#[test]
fn invalid_source_gets_a_test_and_a_script_that_expect_its_errors() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.c", "int x = ;\n#pragma clang __debug crash\n");
    sandbox.reduce("in.c --passes comments --report bug -- clang-15 -fsyntax-only");
    let test = sandbox.read("bug/test.c");
    assert!(test.starts_with("// RUN: not %clang -fsyntax-only %s 2>&1 |") && test.contains("CHECK-NOT: "), "{test}");
    sandbox.run("sed -i /pragma/d bug/reduced.c; bug/repro.sh").exits(0);
}

#[test]
fn a_matched_error_stays_an_error_and_gives_the_title() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.c", "struct s { int a; };\nint f(struct s *p) { return p->a << 40; }\n");
    sandbox.reduce("in.c -m 'shift count' --report bug -- clang-15 -c -Werror");
    let issue = sandbox.read("bug/issue.md");
    assert!(issue.starts_with("# [clang] ") && issue.lines().next().unwrap().contains("Shift count"), "{issue}");
    assert!(issue.contains("-Werror reduced.c"), "{issue}");
}

#[test]
fn a_match_on_output_keeps_its_pass_and_its_regex() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.ll", "define i8 @f(i8 %a, i8 %b) {\n  %v = udiv i8 %a, %b\n  ret i8 %v\n}\n");
    sandbox.reduce("in.ll -m '= [us]div' --report bug -- opt-22 -passes=instcombine -S");
    let test = sandbox.read("bug/test.ll");
    assert!(test.contains("-passes=instcombine") && test.contains("@unwanted("), "{test}");
    sandbox.run("sed -i s/udiv/sdiv/ bug/reduced.ll; bug/repro.sh").exits(1);
}

#[test]
fn a_script_whose_tool_was_not_built_is_skipped() {
    let sandbox = Sandbox::with(&["scalable.ll"]);
    sandbox.link("llc", "llc-15");
    sandbox.script("keep", "llc -mtriple=aarch64 \"$1\" -o /dev/null 2>&1 | grep -q Scalariz");
    sandbox.reduce("scalable.ll --passes globals --test keep --report bug");
    sandbox.run("mkdir empty; LLVM_BIN=empty bug/repro.sh").exits(125);
}

#[test]
fn the_printed_command_works_on_the_file_as_written() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.ll", "target triple = \"x86_64\"\ntarget datalayout = \"e\"\nmodule asm \"frob\"\n");
    sandbox.run("llvm-as-22 in.ll").succeeds();
    let summary = sandbox.run("irreduce in.bc -o out.ll -m 'invalid instruction' -- ld.lld-22 -shared @@ -o /dev/null");
    let summary = summary.succeeds().stderr;
    sandbox.run(summary.lines().last().unwrap()).exits(1).says("invalid instruction mnemonic");
}

#[test]
fn a_title_has_real_numbers_and_a_body_fits_the_tracker() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.ll", (0..3000).map(|n| format!("@g{n} = external global i8\n")).collect::<String>());
    sandbox.script("tool", "grep -q @ \"$1\" || exit 0; echo 'error: not in the range -4096 to 4095' >&2; exit 1");
    sandbox.reduce("in.ll --passes names --report bug -- ./tool");
    let issue = sandbox.read("bug/issue.md");
    assert!(issue.starts_with("# [LLVM] Not in the range -4096 to 4095\n") && issue.len() < 65_536, "{issue}");
}

#[test]
fn json_has_every_field_of_the_contract() {
    let json = Sandbox::with(&["cycle.ll"]).reduce("cycle.ll --llc llc-14 --target nvptx64");
    let expected = serde_json::json!({
        "schema": 1, "status": "reduced", "mode": "ir", "output": "reduced.ll",
        "command": ["llc-14", "-mtriple=nvptx64", "reduced.ll", "-o", "/dev/null"],
        "signature": "LLVM ERROR: Circular dependency found in global variable set",
        "after": { "bytes": 43, "lines": 1, "instructions": 0 }, "invalid_candidates": 0,
    });
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&json[key], value));
    let manual = include_str!("../../docs/scripting.md");
    json.as_object().unwrap().keys().for_each(|key| assert!(manual.contains(&format!("`{key}`")), "{key}"));
}

#[test]
fn the_recipe_for_a_folder_of_crashes_groups_them() {
    let sandbox = Sandbox::with(&["cycle.ll", "two-bugs.ll", "../../examples/fortran/heat.ll"]);
    sandbox.link("llc", "llc-22");
    let manual = std::fs::read_to_string(format!("{ROOT}/docs/scripting.md")).unwrap();
    let recipe = manual.lines().find(|line| line.starts_with("parallel ")).unwrap();
    sandbox
        .run(&format!("mkdir crashes; mv *.ll crashes; mv crashes/heat.ll 'crashes/it'\\''s hot.ll'; {recipe}"))
        .succeeds();
    let signature = |line: &str| serde_json::from_str::<serde_json::Value>(line).unwrap()["signature"].to_string();
    let signatures: std::collections::BTreeSet<_> = sandbox.read("results.jsonl").lines().map(signature).collect();
    assert_eq!((sandbox.read("results.jsonl").lines().count(), signatures.len()), (3, 2), "{signatures:?}");
}

#[test]
fn a_test_script_keeps_its_folder_in_the_report() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.write("pattern", "shl\n");
    sandbox.script("keep", "grep -qf pattern \"$1\"");
    sandbox.reduce("cycle.ll --passes globals --test keep --report bug -o bug/reduced.ll");
    sandbox.run("cd bug && ./repro.sh").exits(1);
}

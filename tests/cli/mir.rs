//! Machine IR: what we print and edit of it, what it reduces to, and the test that a report makes of it.

use fastrand::Rng;

use crate::audit::Auditor;
use crate::sandbox::Sandbox;

const TARGETS: [(&str, &str); 5] = [
    ("x86_64-linux", ""),
    ("aarch64-linux", ""),
    ("riscv64-linux", ""),
    ("thumbv7a-linux-gnueabihf", ""),
    ("amdgcn-amd-amdhsa", "-nogpulib -mcpu=gfx900 -fno-exceptions"),
];

/// Leaves `in.ll`.
fn compile_shapes(triple: &str, flags: &str) -> Sandbox {
    let sandbox = Sandbox::with(&["shapes.cpp"]);
    sandbox.run(&format!("clang-22 -O1 -S -emit-llvm --target={triple} {flags} shapes.cpp -o in.ll")).succeeds();
    sandbox
}

#[test]
fn what_we_print_is_what_llc_read_and_edits_keep_it_valid() {
    let (mut auditor, mut random) = (Auditor::new(22), Rng::with_seed(1));
    for (triple, flags) in TARGETS {
        let sandbox = compile_shapes(triple, &format!("-g {flags}"));
        let generic = (triple == "aarch64-linux").then_some("-global-isel -stop-after=legalizer");
        // llc cannot read what it prints of AMDGPU's finished frames.
        let last = if triple.starts_with("amdgcn") { "register-coalescer" } else { "prologepilog" };
        let points = ["finalize-isel", "twoaddressinstruction", "virtregrewriter", last];
        for point in points.map(|pass| format!("-stop-after={pass}")).iter().map(String::as_str).chain(generic) {
            let text = sandbox.run(&format!("llc-22 {point} in.ll -o -")).succeeds().text();
            let target = [&*format!("-mtriple={triple}")];
            let mir = auditor
                .mir_round_trip(&target, text.as_bytes())
                .unwrap_or_else(|why| panic!("{triple} {point}: {why}"));
            auditor.mir_edits(
                &target,
                mir.unwrap_or_else(|| panic!("llc cannot read {triple} {point}")),
                1,
                &mut random,
            );
        }
    }
    let checked: usize = auditor.checked.values().sum();
    let passes: Vec<&str> = auditor.faults.iter().map(|fault| fault.pass).collect();
    assert!(checked > 500 && passes.len() * 20 < checked, "of {checked}: {passes:?}");
}

#[test]
fn mir_loses_its_ir_its_other_functions_and_its_defaults() {
    let sandbox = compile_shapes("aarch64-linux", "-g");
    sandbox.run("llc-22 -stop-before=greedy in.ll -o in.mir").succeeds();
    let json = sandbox.reduce("in.mir -m SMULHrr -- llc-22 -mtriple=aarch64 -run-pass=none -o -");
    assert_eq!((&json["mode"], &json["output"]), (&"mir".into(), &"reduced.mir".into()));
    let expected = "---
name:            f
tracksRegLiveness: true
body:            |
  bb.0:
    %0:gpr64 = IMPLICIT_DEF
    %1:gpr64 = SMULHrr %0, %0
...
";
    assert_eq!((sandbox.read("reduced.mir").as_str(), &json["after"]["instructions"]), (expected, &2.into()));
    sandbox
        .run("irreduce reduced.mir -o again.mir -m SMULHrr -- llc-22 -mtriple=aarch64 -run-pass=none -o -")
        .says("Nothing can");
}

#[test]
fn a_triple_that_only_the_ir_has_stays() {
    let sandbox = compile_shapes("x86_64-linux", "");
    sandbox.run("llc-22 -stop-after=prologepilog in.ll -o in.mir").succeeds();
    sandbox.reduce("in.mir -m 'IMUL64r ' -- llc-22 -run-pass=none -o -");
    let reduced = sandbox.read("reduced.mir");
    assert!(reduced.contains("target triple") && reduced.lines().count() < 20, "{reduced}");
}

#[test]
fn line_mode_and_the_names_of_llvm_reduce_work_on_mir() {
    let sandbox = Sandbox::with(&[]);
    let body = "  bb.0:\n    liveins: $w0\n    $w1 = UDIVWr $w0, $w0\n    BL &g, csr_aarch64_aapcs, implicit $w1, implicit-def $w0\n";
    sandbox.write("in.mir", format!("---\nname: divide\ntracksRegLiveness: true\nbody: |\n{body}...\n"));
    sandbox.script("test.sh", "llc-22 -mtriple=aarch64 -run-pass=none \"$1\" -o - | grep -q UDIVWr");
    assert_eq!(sandbox.reduce("in.mir --mode lines --test ./test.sh -mtriple=aarch64")["mode"], "lines");
    assert!(!sandbox.read("reduced.mir").contains("BL"));
    sandbox
        .reduce("in.mir --test ./test.sh -mtriple=aarch64 --delta-passes=register-masks,register-uses,register-defs");
    assert!(sandbox.read("reduced.mir").contains("UDIVWr $w0, $w0\n    BL &g\n"));
}

#[test]
fn a_report_has_the_machine_pass_as_a_test_of_its_own() {
    let sandbox = Sandbox::with(&[]);
    let body = "%v = load <6 x i32>, ptr %p\n%w = shufflevector <6 x i32> %v, <6 x i32> %v, <2 x i32> <i32 5, i32 0>\n";
    sandbox.write("in.ll", format!("define void @secret(ptr %p) {{\n{body}store <2 x i32> %w, ptr %p\nret void\n}}\n"));
    sandbox.reduce("in.ll --report bug -- llc-22 -mtriple=riscv64 -global-isel");
    let test = sandbox.read("bug/test.mir");
    assert!(test.contains("-run-pass=legalizer") && !test.contains("define") && !test.contains("secret"), "{test}");
    sandbox.run("llc-22 -mtriple=riscv64 -run-pass=legalizer bug/test.mir").says("unable to legalize");
}

#[test]
fn a_failure_before_there_is_machine_code_has_no_such_test() {
    let sandbox = Sandbox::with(&["scalable.ll"]);
    sandbox.reduce("scalable.ll --report bug -- llc-15 -mtriple=x86_64");
    assert!(sandbox.run("ls bug").text().lines().eq(["issue.md", "reduced.ll", "report.json", "repro.sh", "test.ll"]));
}

//! A result verifies with the LLVM that the input is for.

use crate::sandbox::Sandbox;

#[test]
fn a_script_gets_the_newest_verifier_that_accepts_the_input() {
    let sandbox = Sandbox::with(&["hazards/convergence.ll"]);
    // Before LLVM 17, nothing checks that a loop token has its bundle.
    let json = sandbox.reduce("convergence.ll --test grep --test-arg 'call.*convergence.loop'");
    assert_eq!(json["verified"], true);
    sandbox.run("opt-22 -passes=verify -disable-output reduced.ll").succeeds();
}

#[test]
fn typed_pointers_get_a_verifier_that_has_them() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write(
        "in.ll",
        "define i32 @f(i8* %p) {\n  %q = bitcast i8* %p to i32*\n  %v = load i32, i32* %q\n  ret i32 %v\n}\n",
    );
    // Line mode would cut a pointer's type at will, and only a verifier with typed pointers minds.
    sandbox.reduce("in.ll --mode lines --test grep --test-arg 'load i32'");
    sandbox.run("opt-14 -passes=verify -disable-output reduced.ll").succeeds();
}

#[test]
fn bitcode_keeps_its_producers_version() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.ll", "define i32 @f(i32 %x) {\n  %y = mul i32 %x, %x\n  %z = udiv i32 %y, 3\n  ret i32 %z\n}\n");
    sandbox.script("keep", "llvm-dis-22 \"$1\" -o - | grep -q udiv");
    for version in [14, 15, 22] {
        sandbox.run(&format!("llvm-as-{version} in.ll")).succeeds();
        sandbox.reduce("in.bc --test keep -o out.bc");
        assert!(sandbox.run("llvm-bcanalyzer-22 -dump out.bc").text().contains(&format!("'LLVM{version}.")));
    }
    sandbox.write("lib.rs", "#[unsafe(no_mangle)] pub fn f() {}");
    let version = sandbox.run("rustc --crate-type=lib --emit=llvm-bc lib.rs && rustc -vV").succeeds().text();
    let producer = irreduce::llvm::bitcode::producer(&std::fs::read(sandbox.folder.join("lib.bc")).unwrap()).unwrap();
    assert!(version.contains(&format!("LLVM version: {producer}.")), "{producer} {version}");
}

const MIR: &str = "---
name: f
tracksRegLiveness: true
body: |
  bb.0:
    liveins: $w0, $w1
    $w2 = ORRWrs $w0, $w1, 0
    $w0 = UDIVWr $w2, $w1
    RET undef $lr, implicit $w0
...
";

#[test]
fn mir_that_verifies_stays_so() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.mir", MIR);
    for args in
        ["-mtriple=aarch64 --test grep --test-arg 'UDIVWr'", "-m UDIVWr -- llc-22 -mtriple=aarch64 -run-pass=none -o -"]
    {
        assert_eq!(sandbox.reduce(&format!("in.mir {args}"))["verified"], true);
        sandbox.run("llc-22 -mtriple=aarch64 -run-pass=none -verify-machineinstrs reduced.mir -o /dev/null").succeeds();
    }
}

#[test]
fn mir_that_does_not_verify_or_parse_is_no_bug() {
    let sandbox = Sandbox::with(&[]);
    let line = "irreduce in.mir -- llc-22 -mtriple=aarch64 -run-pass=none";
    sandbox.write("in.mir", MIR.replace("$w0, $w1\n    $w2", "$w0\n    $w2"));
    sandbox.run(line).exits(2).says("rejects in.mir as invalid");
    sandbox.write("in.mir", MIR.replace("UDIVWr", "UDIVtypo"));
    assert!(!sandbox.run(line).exits(2).says("cannot read in.mir").stderr.contains("can read it"));
}

#[test]
fn a_result_does_not_shrink_again() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.ll", "@a = constant i64 ptrtoint (ptr @b to i64)\n@b = constant i64 ptrtoint (ptr @a to i64)\n");
    let result = sandbox.reduced("in.ll --passes linkage --test grep --test-arg ptrtoint");
    assert!(!result.contains("constant"), "{result}");
}

#[test]
fn to_step_back_is_said_with_its_reason() {
    let sandbox = Sandbox::with(&["siblings.ll"]);
    // Without the fence, it crashes only while the symbolizer is off.
    sandbox.script("tool", "grep -qs udiv -- \"$1\" || exit 0; grep -q fence \"$1\" || [ -n \"$LLVM_DISABLE_SYMBOLIZATION\" ] && kill -SEGV $$; exit 0");
    sandbox
        .run("irreduce siblings.ll -- ./tool")
        .succeeds()
        .says("did not hold up: it does not show the bug in every plain run");
    assert!(sandbox.read("reduced.ll").contains("fence"));
}

#[test]
fn the_order_of_a_functions_uses_goes_with_the_addresses_of_its_blocks() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write(
        "in.ll",
        "@one = global ptr blockaddress(@f, %a)
        @two = global ptr blockaddress(@f, %b)
        define i32 @f(ptr %p, i32 %x) {
          indirectbr ptr %p, [label %a, label %b]
        a:
          %y = mul i32 %x, %x
          ret i32 %y
        b:
          ret i32 0
        }
        uselistorder ptr @f, { 1, 0 }",
    );
    let json = sandbox.reduce("in.ll -m mul -- opt-15 -S");
    assert_eq!((&json["invalid_candidates"], &json["after"]["instructions"]), (&0.into(), &2.into()));
}

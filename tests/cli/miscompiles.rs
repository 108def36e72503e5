//! `--miscompile`, and `--no-new-ub` on a program.

use crate::plugin::OPT;
use crate::sandbox::{Sandbox, command_of};

/// Only the last line that it prints comes of a signed division.
const SOURCE: &str = r#"
int printf(const char *, ...);
static unsigned table[16];
static unsigned mix(unsigned a, unsigned b) { return a * 31 + (b ^ a >> 3); }
__attribute__((noinline)) int half(int value, int by) { return value / by; }
int main(void) {
    unsigned sum = 0;
    for (int i = 0; i < 16; i++) table[i] = mix(i, sum += i);
    for (int i = 0; i < 16; i++) sum = mix(sum, table[i]);
    printf("%u\n", sum);
    printf("%d\n", half(-9, 3));
    return 0;
}
"#;

fn with_program() -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.c", SOURCE);
    sandbox.run("clang-22 -O1 -Xclang -disable-llvm-passes -S -emit-llvm in.c").succeeds();
    sandbox
}

#[test]
fn a_planted_miscompile_ends_as_one_pass_on_a_few_instructions() {
    let sandbox = with_program();
    let passes = "-passes='function(sroa,early-cse,unsign-division,simplifycfg)'";
    let json = sandbox.reduce(&format!("in.ll --miscompile --report bug -- {} {passes}", *OPT));
    assert_eq!(json["guilty_pass"], "unsign-division");
    assert!(command_of(&json).contains(" -passes=unsign-division "), "{json}");
    let reduced = sandbox.read("reduced.ll");
    let expected = "define i32 @main() {\n  %v = sdiv i32 -9, 3\n  ret i32 %v\n}\n";
    assert_eq!(&reduced[reduced.find("define").unwrap()..], expected);

    let issue = sandbox.read("bug/issue.md");
    assert!(
        issue.contains("- Expected: exit status 253\n- Actual: exit status 82") && issue.contains("udiv"),
        "{issue}"
    );
    assert!(sandbox.read("bug/test.ll").contains("; CHECK{LITERAL}: exit status 253\n"));
    sandbox.run("bug/repro.sh").exits(1);
    sandbox.run("sed -i s/unsign-division/sroa/ bug/repro.sh; bug/repro.sh").exits(0);
    sandbox.run("LLVM_BIN=. bug/repro.sh").exits(125);
}

#[test]
fn a_program_with_undefined_behaviour_is_refused_with_its_instruction() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.ll", "define i32 @main() {\n  %share = udiv i32 1, 0\n  ret i32 %share\n}\n");
    let line = "irreduce in.ll --miscompile -- opt-22 -O2";
    sandbox.run(line).exits(2).says("since it divides by zero:\n    in @main: %share = udiv i32 1, 0");
    sandbox.write("in.ll", "declare i32 @rand()\ndefine i32 @main() {\n  %v = call i32 @rand()\n  ret i32 %v\n}\n");
    sandbox.run(line).exits(2).says("does not run the function @rand");
    assert_eq!(sandbox.files(), ["in.ll"]);
}

#[test]
fn a_program_that_is_compiled_rightly_is_no_bug() {
    let sandbox = with_program();
    for args in ["in.ll -- opt-22 -O2", "in.ll -- llc-22 -O2", "in.c -- clang-22 -O2"] {
        sandbox.run(&format!("irreduce --miscompile {args}")).exits(2).says("behaves as it should");
    }
    sandbox.run("irreduce in.ll --miscompile -- cat").exits(1).says("runs opt, llc or clang");
}

#[test]
fn a_target_that_cannot_be_run_is_left_to_the_interpreter() {
    let sandbox = Sandbox::with(&[]);
    sandbox
        .write("in.ll", "target triple = \"riscv64\"\ndefine i32 @main() {\n  %v = sdiv i32 -9, 3\n  ret i32 %v\n}\n");
    let line = format!("irreduce in.ll --miscompile -- {} -passes=unsign-division", *OPT);
    sandbox.run(&line).succeeds().says("The verdict is the interpreter's alone");
}

#[test]
fn no_new_ub_keeps_a_program_well_defined() {
    let sandbox = with_program();
    sandbox.script("differs", "[ \"$(lli-22 \"$1\")\" != \"$(sed s/sdiv/udiv/ \"$1\" | lli-22)\" ]");
    let reduced = sandbox.reduced("in.ll --test differs --no-new-ub -j2");
    assert!(reduced.contains("sdiv") && reduced.contains("@printf(ptr @gv, i32 %v)"), "{reduced}");
}

#[test]
fn no_new_ub_keeps_assumptions_and_promises_true() {
    let sandbox = Sandbox::with(&[]);
    let body = "call void @llvm.assume(i1 %c)\ncall void @g(ptr noundef nonnull %p)\nret void";
    sandbox.write("in.ll", format!("declare void @g(ptr)\ndefine void @f(i1 %c, ptr %p) {{\n{body}\n}}\n"));
    for mode in ["ir", "lines"] {
        let reduced = sandbox
            .reduced(&format!("in.ll --mode {mode} --no-new-ub -m 'call.*assume' -m 'noundef nonnull' -- opt-22 -S"));
        assert!(["false", "null)", "poison"].iter().all(|word| !reduced.contains(word)), "{reduced}");
    }
}

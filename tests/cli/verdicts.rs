//! A candidate counts only if it has the very bug.

use crate::generate;
use crate::sandbox::{CYCLE, Sandbox};

const LLC: &str = "--llc llc-14 --target nvptx64";

#[test]
fn with_no_match_it_holds_on_to_the_first_of_two_bugs() {
    let sandbox = Sandbox::with(&["two-bugs.ll"]);
    let json = sandbox.reduce("two-bugs.ll --llc llc-15 --target nvptx64");
    assert_eq!(json["signature"], "Cannot select: ch = brind [i64]");
    assert!(!sandbox.read("reduced.ll").contains("atomic"));
}

#[test]
fn another_crash_is_mentioned_and_saved() {
    let sandbox = Sandbox::with(&["private-null.ll"]);
    let line = "irreduce private-null.ll --llc llc-15 --target r600 --cpu cypress --save-crashes others";
    sandbox.run(line).succeeds().says("others/crash-1.ll: Cannot select: ch = store");
    sandbox.run("llc-15 -mtriple=r600 -mcpu=cypress others/crash-1.ll -o /dev/null").says("= store<");
}

#[test]
fn a_segfault_keeps_its_top_frames() {
    let sandbox = Sandbox::with(&["wide-return.ll"]);
    let signature = sandbox.reduce(&format!("wide-return.ll {LLC}"))["signature"].clone();
    assert!(
        signature
            .as_str()
            .unwrap()
            .starts_with("SIGSEGV in pass 'NVPTX DAG->DAG Pattern Instruction Selection' at llvm::")
    );
    sandbox.run("llc-14 -mtriple=nvptx64 reduced.ll -o /dev/null").says("LowerCallTo");
}

#[test]
fn a_pattern_may_name_a_frame_in_either_spelling() {
    let sandbox = Sandbox::with(&["wide-return.ll"]);
    // LLVM 14 looks for it by this name alone.
    sandbox.link("llvm-symbolizer", "llvm-symbolizer-14");
    for frame in ["TargetLowering11LowerCallTo", "TargetLowering::LowerCallTo"] {
        assert_eq!(
            sandbox.reduce(&format!("wide-return.ll {LLC} --passes globals -m {frame}"))["after"]["instructions"],
            8
        );
    }
}

#[test]
fn pasted_text_is_taken_literally() {
    let sandbox = Sandbox::with(&["private-null.ll"]);
    let json = sandbox.reduce("private-null.ll --llc llc-15 --target r600 --cpu cypress -m 'addrspacecast[0 -> 5]'");
    assert_eq!(json["after"]["instructions"], 2);
}

#[test]
fn the_echoed_command_line_matches_nothing() {
    Sandbox::with(&["cycle.ll"]).run(&format!("irreduce cycle.ll {LLC} -m mtriple")).exits(2);
}

#[test]
fn the_fork_server_changes_no_byte_and_saves_the_starts() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.script("counted", "echo >>starts; exec llc-14 -mtriple=nvptx64 \"$1\" -o /dev/null");
    let starts = ["", "--no-fork-server"].map(|flag| {
        sandbox.write("starts", "");
        assert_eq!(sandbox.reduced(&format!("cycle.ll -j1 {flag} -- ./counted")), CYCLE);
        sandbox.read("starts").len()
    });
    assert!(starts[0] * 3 < starts[1], "{starts:?}");
}

#[test]
fn a_wrapper_that_reads_the_file_first_is_not_frozen() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.script(
        "picky",
        "target=x86_64; grep -q secret \"$1\" && target=nvptx64; exec llc-14 -mtriple=$target \"$1\" -o /dev/null",
    );
    assert!(sandbox.reduced("cycle.ll --passes globals -- ./picky").contains("@secret"));
}

#[test]
fn a_result_verifies_even_if_the_test_does_not_care() {
    let sandbox = Sandbox::with(&["hazards/swifterror.ll"]);
    let json =
        sandbox.reduce("swifterror.ll --llvm-bin /usr/lib/llvm-22/bin --test grep --test-arg 'call.*swifterror'");
    assert_eq!(json["verified"], true);
    sandbox.run("llvm-as-22 reduced.ll -o /dev/null").succeeds();
}

#[test]
fn invalid_ir_reduces_when_that_is_the_bug() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.ll", generate::module(1, 3, 20, "  %odd = load atomic i24, ptr %p monotonic, align 4"));
    assert_eq!(
        sandbox.reduce("in.ll -m 'power-of-two size' -- opt-22 -passes=verify -disable-output")["after"]["instructions"],
        2
    );
}

#[test]
fn undefined_behaviour_goes_unless_the_bug_needs_it() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.ll", "define i8 @f() {\n  %v = load volatile i8, ptr null\n  ret i8 undef\n}\n");
    assert!(sandbox.reduced("in.ll -m volatile -- opt-22 -S").contains("load volatile i8, ptr %p"));
    sandbox.run("irreduce in.ll -m 'ptr null' -m load -- opt-22 -S").says("so it stays: a memory access through null");
}

#[test]
fn no_new_ub_adds_no_poison() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write(
        "in.ll",
        "define <2 x i8> @f(<2 x i8> %x) {\n  %v = insertelement <2 x i8> %x, i8 0, i8 0\n  ret <2 x i8> %v\n}\n",
    );
    let args = "in.ll -m 'insertelement <2 x i8> [%p]' -- opt-22 -S";
    assert!(sandbox.reduced(args).contains("poison"));
    assert!(!sandbox.reduced(&format!("--no-new-ub {args}")).contains("poison"));
}

#[test]
fn wrong_output_reduces_through_a_test() {
    let sandbox = Sandbox::with(&[]);
    // Fast-math lets opt fold what lli computes otherwise, which stands in for a miscompile.
    let body = "%a = fadd reassoc nsz float %x, 1.0e8\n%b = fsub reassoc nsz float %a, 1.0e8\n%c = fmul float %b, 2.0\n%r = fptosi float %c to i32";
    sandbox.write(
        "in.ll",
        format!(
            "define i32 @main(i32 %n) {{\n%x = sitofp i32 %n to float\n%dead = mul i32 %n, 9\n{body}\nret i32 %r\n}}\n"
        ),
    );
    sandbox.script("differs", "lli-22 \"$1\" || exit 1\nopt-22 -passes=instcombine \"$1\" | lli-22\n[ $? = 2 ]");
    assert!(!sandbox.reduced("in.ll --no-new-ub --passes instructions -j2 --test differs").contains(" mul "));
    sandbox.run("./differs reduced.ll").succeeds();
}

#[test]
fn a_crash_in_one_run_of_three_reduces_fully() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    let body = "echo >>runs; [ $(($(wc -l <runs) % 3)) = $1 ] && grep -q 'or i32' \"$2\" && kill -SEGV $$; exit 0";
    sandbox.script("flaky", body);
    for phase in 0..3 {
        sandbox.write("runs", "");
        let json = sandbox.reduce(&format!("cycle.ll -j1 --passes globals,instructions -- ./flaky {phase}"));
        assert_eq!(
            (&json["after"]["instructions"], &json["flaky"]["shown"], &json["flaky"]["runs"]),
            (&2.into(), &10.into(), &30.into())
        );
    }
}

#[test]
fn a_real_hang_reduces() {
    let sandbox = Sandbox::with(&[]);
    let planted = "  %lanes = load <8 x i32>, ptr %p\n  %sum = call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %lanes)\n  store i32 %sum, ptr %p";
    sandbox
        .write("in.ll", generate::module(2, 2, 6, planted) + "declare i32 @llvm.vector.reduce.add.v8i32(<8 x i32>)\n");
    let json = sandbox.reduce("in.ll --hang 0.7 --llc llc-22 --target ve");
    assert_eq!(json["signature"], "a hang in pass 'VE DAG->DAG Pattern Instruction Selection'");
    assert_eq!(json["after"]["instructions"], 2);
}

#[test]
fn slow_is_not_taken_for_stuck() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.script(
        "slow",
        "grep -q shl \"$1\" && sleep 1; grep -q 'or i32' \"$1\" && grep -q shl \"$1\" && sleep 99; exit 0",
    );
    let reduced = sandbox.reduced("cycle.ll --hang 0.2 --passes instructions -- ./slow");
    assert!(reduced.contains("shl") && reduced.contains("or i32"), "{reduced}");
    sandbox.script("slow", "grep -q shl \"$1\" && sleep 1; exit 0");
    sandbox.run("irreduce cycle.ll --hang 0.3 --passes globals -- ./slow").succeeds().says("slow rather than stuck");
}

#[test]
fn runaway_memory_reduces() {
    let sandbox = Sandbox::with(&[]);
    // llc writes out every byte of a global with one element set.
    let huge = "@huge = global { [8000000000 x i8], i8 } { [8000000000 x i8] zeroinitializer, i8 1 }\n";
    sandbox.write("in.ll", generate::module(3, 2, 6, "") + huge);
    sandbox.script("hog", "llc-22 -filetype=obj \"$1\" -o - | cat >/dev/null");
    let json = sandbox.reduce("in.ll --runaway-memory 200M --passes globals -- ./hog");
    assert_eq!((&json["signature"], &json["after"]["instructions"]), (&"runaway memory".into(), &0.into()));
}

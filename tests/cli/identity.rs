//! The result has the input's bug and not one like it, and holds nothing that the bug does not need.

use crate::plugin::OPT;
use crate::sandbox::{Sandbox, command_of};

#[track_caller]
fn keeps_the_first_sibling(sandbox: &Sandbox, args: &str) -> serde_json::Value {
    let json = sandbox.reduce(&format!("siblings.ll {args}"));
    let reduced = sandbox.read("reduced.ll");
    assert!(reduced.contains("udiv") && reduced.contains("mul") && !reduced.contains("fence"), "{args}: {reduced}");
    assert_eq!(json["after"]["instructions"], 3, "{args}: {reduced}");
    json
}

#[test]
fn one_assertion_in_two_passes_or_two_functions_is_two_bugs() {
    let sandbox = Sandbox::with(&["siblings.ll"]);
    for passes in ["cast-div,cast-fence", "cast-both"] {
        let json = keeps_the_first_sibling(&sandbox, &format!("-- {} -passes={passes}", *OPT));
        assert!(json["signature"].as_str().unwrap().contains("at Casting.h:"));
        assert_eq!(json["other_crashes"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn one_complaint_of_the_verifier_after_two_passes_is_two_bugs() {
    let sandbox = Sandbox::with(&["siblings.ll"]);
    for flags in ["", "-verify-each"] {
        keeps_the_first_sibling(&sandbox, &format!("-- {} -passes=break-div,break-fence {flags}", *OPT));
    }
    sandbox.script("mine", &format!("exec {} \"$@\"", *OPT));
    keeps_the_first_sibling(&sandbox, "-- ./mine -passes=break-div,break-fence");
}

#[test]
fn match_chooses_the_message_and_only_match_only_frees_the_place() {
    let sandbox = Sandbox::with(&["siblings.ll"]);
    let args = format!("-m 'incompatible type' -- {} -passes=cast-both", *OPT);
    keeps_the_first_sibling(&sandbox, &args);
    keeps_the_first_sibling(&sandbox, &args.replace("-- ", "-- not-22 --crash "));
    keeps_the_first_sibling(&sandbox, &format!("--reject absent {args}"));
    assert!(sandbox.reduced(&format!("siblings.ll --match-only {args}")).contains("fence"));
}

#[test]
fn a_sanitizer_or_its_name_does_not_hide_the_frames() {
    let sandbox = Sandbox::with(&["siblings.ll"]);
    for wrapper in ["", "env LD_PRELOAD=$(cc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0"] {
        keeps_the_first_sibling(&sandbox, &format!("-- {wrapper} {} -passes=FaultySanitizer", *OPT));
    }
}

#[test]
fn with_a_lost_stack_nothing_new_is_built() {
    let sandbox = Sandbox::with(&["siblings.ll"]);
    let json = keeps_the_first_sibling(&sandbox, &format!("-- {} -passes=lose-stack", *OPT));
    assert!(json["notes"][0].as_str().unwrap().contains("only edits that take away"));
}

#[test]
fn a_stack_that_varies_is_held_as_far_as_it_is_steady() {
    let sandbox = Sandbox::with(&["siblings.ll"]);
    let json = keeps_the_first_sibling(&sandbox, &format!("-- {} -passes=vary,cast-fence", *OPT));
    // One reduction in 32 sees only one of the two stacks in its last runs, and then has no cause to loosen.
    assert!(json["flaky"].is_null() && !command_of(&json).starts_with("env"));
}

#[test]
fn recursion_goes_and_the_command_keeps_its_symbolizer() {
    let sandbox = Sandbox::with(&[]);
    let chain: String = (0..9).map(|link| format!("  %v{} = add i32 %v{link}, 1\n", link + 1)).collect();
    sandbox.write(
        "siblings.ll",
        format!("define i32 @f(i32 %a) {{\n  %v0 = mul i32 %a, %a\n{chain}  %r = udiv i32 %v9, 3\n  ret i32 %r\n}}\n"),
    );
    let json = keeps_the_first_sibling(&sandbox, &format!("-- {} -passes=recurse", *OPT));
    assert!(command_of(&json).starts_with("opt-22"));
}

#[test]
fn a_loop_pass_loses_its_siblings() {
    let passes = "-passes='loop(loop-idiom,indvars,fault-in-loop)'";
    let json = Sandbox::with(&["siblings.ll"]).reduce(&format!("siblings.ll --reduce-command -- {} {passes}", *OPT));
    assert!(command_of(&json).contains(" -passes=fault-in-loop "), "{json}");
}

#[test]
fn a_node_keeps_its_types_and_flags() {
    let sandbox = Sandbox::with(&[]);
    let sine = |ty: &str, bits: u32| {
        format!(
            "define {ty} @f{bits}({ty} %x) {{
  %s = call {ty} @llvm.sin.f{bits}({ty} %x)
  ret {ty} %s
}}
"
        )
    };
    for (first, second) in [(("float", 32), ("double", 64)), (("double", 64), ("float", 32))] {
        sandbox.write("in.ll", sine(first.0, first.1) + &sine(second.0, second.1));
        for pattern in ["", "-m 'Cannot select'"] {
            let reduced = sandbox.reduced(&format!("in.ll {pattern} --llc llc-22 --target nvptx64"));
            assert!(reduced.contains(first.0) && !reduced.contains(second.0), "{reduced}");
        }
    }
    sandbox.write("in.ll", sine("float", 32).replace("call", "call ninf"));
    assert!(sandbox.reduced("in.ll --llc llc-22 --target nvptx64").contains("call ninf"));
}

#[test]
fn a_quoted_parameter_list_a_printed_line_and_a_name_are_free() {
    let sandbox = Sandbox::with(&["siblings.ll"]);
    sandbox.write("wide.ll", "define void @f(ptr %a, double %b, <4 x i32> %v, i8 %c) {\n  ret void\n}\n");
    assert!(!sandbox.reduced("wide.ll -- llc-22 -mtriple=riscv64 -global-isel").contains(','));
    let json =
        keeps_the_first_sibling(&sandbox, &format!("-- {} -passes='print<domtree>,print<loops>,break-div'", *OPT));
    assert_eq!(json["signature"], "Instruction does not dominate all uses!");
    sandbox.write("named.ll", "@mine = addrspace(3) global i32 7\n");
    assert_eq!(sandbox.reduced("named.ll --llc llc-22 --target amdgcn-amd-amdhsa"), "@gv = addrspace(3) global i8 0\n");
}

#[test]
fn a_fault_in_the_command_is_refused_and_a_crash_without_input_is_a_result() {
    let sandbox = Sandbox::with(&["siblings.ll"]);
    sandbox.script("wrapped", "exec llc-22 -O0 -regalloc=greedy \"$1\" -o /dev/null");
    for command in [
        "llc-22 -stop-after=absent",
        "llc-15 -stop-after=absent",
        "llc-15 -mtriple=x86_64 -mcpu=pentium-typo",
        "llc-22 -mtriple=riscv64 -mcpu=generic-rv32",
        "opt-22 -passes='loop-unroll<typo>'",
        "llc-22 -mtriple=armv7 -mattr=+noarm",
        "./wrapped",
    ] {
        sandbox.run(&format!("irreduce siblings.ll -- {command}")).exits(1).says("the fault is in the command");
    }
    assert_eq!(sandbox.files(), ["siblings.ll", "wrapped"]);
    sandbox.run(&format!("irreduce siblings.ll -- {} -passes=always-fail", *OPT)).succeeds().says("needs no input");
    assert_eq!(sandbox.read("reduced.ll"), "");
}

#[test]
fn the_control_succeeds_on_the_result() {
    let sandbox = Sandbox::with(&["siblings.ll"]);
    sandbox.script("new", "grep -qs udiv -- \"$1\" || exit 0; echo 'LLVM ERROR: regressed'; exit 1");
    sandbox.script("old", "grep -q store \"$1\"");
    assert!(!sandbox.reduced("siblings.ll -- ./new").contains("store"));
    let json = sandbox.reduce("siblings.ll --control ./old -- ./new");
    assert_eq!((&json["control"][0], sandbox.read("reduced.ll").contains("store")), (&"./old".into(), true));
    sandbox.run("irreduce siblings.ll --control ./new -- ./new").exits(2).says("the control has to succeed");
    sandbox.run("irreduce siblings.ll --control absent -- ./new").exits(1).says("cannot run absent");
}

#[test]
fn the_control_follows_source_down_to_llc() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.c", "struct S { __int128 a[2]; };\nstruct S g(void);\nint f(int x) { return g().a[1] + x; }\n");
    let json = sandbox.reduce("in.c --control clang-22 -- clang-15 --target=nvptx64-nvidia-cuda -O1 -S");
    assert_eq!((&json["command"][0], &json["control"][0]), (&"llc-15".into(), &"llc-22".into()));
}

#[test]
fn an_older_control_can_read_the_bitcode() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.run("llvm-as-14 cycle.ll").succeeds();
    sandbox.script("old", "exec llc-14 \"$2\" -o /dev/null");
    assert_eq!(sandbox.reduce("cycle.bc --control ./old -- llc-22 -mtriple=nvptx64")["after"]["instructions"], 0);
}

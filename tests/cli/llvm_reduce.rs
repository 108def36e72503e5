//! A command line that works with llvm-reduce works with irreduce.

use crate::sandbox::Sandbox;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with(&["scalable.ll"]);
    // It fails unless its arguments arrive untouched, and notes the form of each file.
    sandbox.script(
        "keep.sh",
        "[ \"$1 $2\" = '-o a@@b' ] || exit 1; echo \"${3##*.}\" >>forms; opt-22 -S \"$3\" | grep -q fadd",
    );
    sandbox
}

const TEST: &str = "--test=keep.sh --test-arg=-o --test-arg a@@b";

#[test]
fn both_tools_take_the_same_words_and_write_the_same_file() {
    for (args, output, form) in [
        ("-delta-passes=instructions -j=2 --o out.ll scalable.ll", "out.ll", "ll"),
        (
            "--delta-passes instructions -x=ir -output-bitcode=true -max-pass-iterations 1 scalable.ll",
            "reduced.bc",
            "ll",
        ),
        (
            "-delta-passes=instructions,arguments -skip-delta-passes=arguments -write-tmp-files-as-bitcode scalable.ll",
            "reduced.ll",
            "bc",
        ),
        ("-delta-passes=instructions -in-place scalable.bc", "scalable.bc", "bc"),
    ] {
        for tool in ["llvm-reduce-22", "irreduce"] {
            let sandbox = sandbox();
            sandbox.run(&format!("llvm-as-22 scalable.ll && {tool} {TEST} {args}")).succeeds();
            let result = sandbox.run(&format!("opt-22 -S {output}")).succeeds().text();
            assert!(result.contains("fadd") && !result.contains("insertelement"), "{tool} {args}: {result}");
            assert!(sandbox.read("forms").lines().filter(|seen| *seen != form).count() <= 1, "{tool} {args}");
        }
    }
}

#[test]
fn every_pass_of_llvm_reduce_has_a_counterpart() {
    let sandbox = sandbox();
    let theirs = sandbox.run("llvm-reduce-22 --print-delta-passes").text();
    let names: Vec<&str> =
        theirs.lines().filter(|line| line.starts_with("  ")).filter_map(|line| line.trim().split(':').next()).collect();
    let names: Vec<&str> = names.into_iter().filter(|name| name.chars().all(|letter| !letter.is_uppercase())).collect();
    assert!(names.len() > 50, "{theirs}");
    let manual = include_str!("../../docs/llvm-reduce.md");
    assert!(names.iter().all(|name| manual.contains(&format!("`{name}`"))));
    sandbox.reduce(&format!("{TEST} --skip-delta-passes={} scalable.ll", names.join(",")));
}

#[test]
fn a_tuning_flag_gets_a_note() {
    let line = format!("irreduce {TEST} --starting-granularity-level=3 --passes globals scalable.ll");
    sandbox().run(&line).succeeds().says("--starting-granularity-level tunes llvm-reduce");
}

#[test]
fn the_input_may_hold_its_own_check_lines() {
    let sandbox = sandbox();
    sandbox.write("in.ll", sandbox.read("scalable.ll") + "; CHECK: fadd\n");
    assert_eq!(
        sandbox.reduce("--test FileCheck-22 --test-arg in.ll --test-arg --input-file in.ll")["after"]["instructions"],
        2
    );
}

#[test]
fn a_script_that_dies_or_hangs_says_no() {
    let sandbox = sandbox();
    sandbox.script("fragile.sh", "grep -q fadd \"$1\" || kill -KILL $$; grep -q icmp \"$1\" || sleep 99");
    let reduced = sandbox.reduced("--test fragile.sh --timeout 0.5 -j2 --passes instructions scalable.ll");
    assert!(reduced.contains("fadd") && reduced.contains("icmp") && !reduced.contains("load"), "{reduced}");
}

#[test]
fn code_generator_flags_are_taken_and_an_unknown_one_is_named() {
    let sandbox = sandbox();
    sandbox.reduce(&format!(
        "{TEST} -mtriple=aarch64 -mcpu=generic -mattr -sve -float-abi=soft -j 0 --passes globals scalable.ll"
    ));
    sandbox.run(&format!("irreduce {TEST} -mystery=1 scalable.ll")).exits(1).says("'--mystery'");
}

#[test]
fn to_skip_or_choose_one_pass_leaves_the_others_as_they_are() {
    let sandbox = Sandbox::with(&[]);
    let functions = "define void @idle() {\n  ret void\n}\ndefine void @f() {\n  fence seq_cst\n  ret void\n}\n";
    sandbox.write("in.ll", format!("@v = global i8 0\n@a = alias i8, ptr @v\n@w = global i16 0\n{functions}"));
    let left = |flag: &str| {
        let reduced = sandbox.reduced(&format!("in.ll {flag} --skip-passes names --test grep --test-arg '@f('"));
        ["@a", "@w", "@idle", "fence"].into_iter().filter(|word| reduced.contains(word)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(left("--skip-delta-passes=ifuncs,dbg-records,unreachable-basic-blocks"), "");
    assert_eq!(left("--skip-delta-passes=functions"), "@idle");
    assert_eq!(left("--skip-delta-passes=global-variables"), "@w");
    assert_eq!(left("--delta-passes=aliases"), "@w @idle fence");
}

#[test]
fn a_test_runs_where_the_caller_is_whatever_its_arguments_name() {
    let sandbox = sandbox();
    sandbox.write("wanted", "fadd\n");
    sandbox.script("relative", "\"$1\" -S \"$2\" | grep -qf wanted");
    sandbox.reduce("scalable.ll --passes globals --test relative --test-arg opt-22");
    sandbox.script("relative-too", "./relative \"$@\" && echo found");
    sandbox.reduce("scalable.ll --passes globals -m found -- ./relative-too opt-22");
}

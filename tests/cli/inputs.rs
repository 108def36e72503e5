//! Bitcode, source files and other text.

use crate::sandbox::{CYCLE, Sandbox, command_of};

const R600: &str = "clang-15 -target r600 -mcpu=cypress -cl-std=CL1.2 -c";
const KERNEL: &str = "../../examples/opencl/unpack.cl";

#[test]
fn bitcode_comes_out_as_bitcode_unless_the_name_says_otherwise() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.run("llvm-as-14 cycle.ll").succeeds();
    assert_eq!(sandbox.reduce("cycle.bc --llc llc-14 --target nvptx64")["output"], "reduced.bc");
    assert!(sandbox.run("llvm-dis-14 reduced.bc -o -").text().ends_with(&format!("\n\n{CYCLE}")));
    assert_eq!(sandbox.reduced("cycle.bc -o reduced.ll --llc llc-14 --target nvptx64"), CYCLE);
}

#[test]
fn a_failure_that_needs_bitcode_survives() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.script("reader", "llvm-dis-22 \"$1\" -o - 2>/dev/null | grep -q shl && kill -SEGV $$; exit 0");
    sandbox.run("llvm-as-22 cycle.ll").succeeds();
    let json = sandbox.reduce("cycle.bc -- ./reader");
    assert_eq!((&json["mode"], &json["after"]["instructions"]), (&"ir".into(), &2.into()));
}

#[test]
fn bitcode_with_a_summary_keeps_a_true_one() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.script("thin", "llvm-dis-22 \"$1\" -o text && grep -q shl text && grep -q 'summaries: (function' text");
    sandbox.run("opt-22 -thinlto-bc cycle.ll -o thin.bc").succeeds();
    let json = sandbox.reduce("thin.bc --test ./thin");
    assert_eq!((&json["mode"], &json["after"]["instructions"]), (&"ir".into(), &2.into()));
    assert!(sandbox.run("llvm-dis-22 reduced.bc -o -").text().contains("insts: 2)"));
}

#[test]
fn a_split_unit_stays_split() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox
        .write("in.ll", sandbox.read("cycle.ll") + "@table = constant i8 0, !type !99\n!99 = !{i64 0, !\"Shape\"}\n");
    sandbox.script(
        "split",
        "llvm-modextract-22 -n 1 \"$1\" -o second && llvm-modextract-22 -n 0 \"$1\" -o - | llvm-dis-22 | grep -q shl",
    );
    sandbox.run("opt-22 -thinlto-bc -thinlto-split-lto-unit in.ll -o split.bc").succeeds();
    let json = sandbox.reduce("split.bc --test ./split");
    assert_eq!((&json["mode"], &json["after"]["instructions"]), (&"ir".into(), &2.into()));
    sandbox.run("./split reduced.bc").succeeds();
}

#[test]
fn the_order_of_uses_survives() {
    let sandbox = Sandbox::with(&["hazards/uselistorder.ll"]);
    sandbox.write("in.ll", sandbox.read("uselistorder.ll") + "@other = global i8 0\n");
    sandbox.run("llvm-as-22 in.ll").succeeds();
    sandbox.reduce("in.bc -m 'uselistorder ptr @' -m 'uselistorder i32' -- opt-22 -S -preserve-ll-uselistorder");
    let reduced = sandbox.run("llvm-dis-22 -preserve-ll-uselistorder reduced.bc -o -").text();
    assert!(reduced.contains("uselistorder ptr @gv") && !reduced.contains("@other"), "{reduced}");
}

#[test]
fn opencl_in_and_ir_out() {
    let sandbox = Sandbox::with(&[KERNEL]);
    sandbox.write("kernel.cl", "#include \"unpack.cl\"\n");
    let json = sandbox.reduce(&format!("kernel.cl -- {R600} @@"));
    assert_eq!(command_of(&json), "llc-15 -mtriple=r600 -mcpu=cypress reduced.ll -o /dev/null");
    assert_eq!(json["after"]["instructions"], 2);
    assert_eq!(sandbox.files(), ["kernel.cl", "reduced.ll", "unpack.cl"]);
}

#[test]
fn fortran_in_and_ir_out() {
    let sandbox = Sandbox::with(&["../../examples/fortran/heat.f90"]);
    assert_eq!(sandbox.reduced("heat.f90 -- flang-22 --target=nvptx64-nvidia-cuda -S"), "@gv = global ptr @gv\n");
    assert_eq!(sandbox.files(), ["heat.f90", "reduced.ll"]);
}

#[test]
fn a_crash_script_brings_its_own_command() {
    let sandbox = Sandbox::with(&[KERNEL]);
    sandbox.run(&format!("mkdir crash; TMPDIR=$PWD/crash {R600} unpack.cl"));
    assert_eq!(sandbox.reduce("crash/*.sh")["signature"], "Cannot select: i32 = addrspacecast[0 -> 5]");
    assert!(sandbox.read("reduced.ll").contains("addrspacecast"));
}

#[test]
fn flangs_crash_script_works_too() {
    let sandbox = Sandbox::with(&["../../examples/fortran/heat.f90"]);
    sandbox.run("mkdir crash; cd crash; TMPDIR=$PWD flang-22 --target=nvptx64-nvidia-cuda -S ../heat.f90; rm *.mod");
    let json = sandbox.reduce("crash/*.sh");
    assert_eq!(
        (sandbox.read("reduced.ll").as_str(), &json["command"][0]),
        ("@gv = global ptr @gv\n", &"llc-22".into())
    );
    assert_eq!(sandbox.files(), ["crash", "heat.f90", "reduced.ll"]);
    assert_eq!(sandbox.run("ls crash").text().lines().count(), 2);
}

#[test]
fn a_crash_script_with_modules_finds_their_cache() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("module.modulemap", "module m { header \"m.h\" }\n");
    sandbox.write("m.h", "static inline int one(void) { return 1; }\n");
    sandbox.write("a.c", "#include \"m.h\"\nlong double f(long double x) { return (_Float16)x + one(); }\n");
    let clang = "clang-15 -target x86_64 -fmodules -fmodules-cache-path=$PWD/cache -mllvm -global-isel -mllvm -global-isel-abort=1";
    sandbox.run(&format!("mkdir crash; TMPDIR=$PWD/crash {clang} -c a.c; rm -r a.c m.h module.modulemap cache"));
    let before = sandbox.run("find crash").text();
    let json = sandbox.reduce("crash/*.sh");
    assert!(json["after"]["instructions"].as_u64() < Some(4) && json["command"][0] == "llc-15", "{json}");
    assert_eq!(
        (sandbox.files(), sandbox.run("find crash").text()),
        (vec!["crash".to_owned(), "reduced.ll".to_owned()], before)
    );
}

#[test]
fn a_crash_script_reaches_the_compiler_itself_on_ir() {
    let sandbox = Sandbox::with(&[KERNEL]);
    // With no llc beside it, only clang is left to fail.
    sandbox.run(&format!("mkdir crash bin; TMPDIR=$PWD/crash {R600} unpack.cl; ln -s $(command -v opt-15) bin/opt"));
    let json = sandbox.reduce("crash/*.sh --llvm-bin bin");
    assert!(command_of(&json).contains("clang -cc1 -x ir ") && json["after"]["instructions"] == 2, "{json}");
}

#[test]
fn only_a_front_end_is_run_from_a_crash_script() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.write(
        "in.sh",
        "# Crash reproducer for clang\n \"/usr/bin/touch\" \"--\" \"$PWD/ran\" \"-cc1\" \"cycle.ll\"\n"
            .replace("$PWD", sandbox.folder.to_str().unwrap()),
    );
    sandbox.run("irreduce in.sh").exits(2);
    assert_eq!(sandbox.files(), ["cycle.ll", "in.sh"]);
}

#[test]
fn a_front_end_crash_reduces_as_text() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.c", "#include <stddef.h>\nint f(size_t x) {\n#pragma clang __debug crash\n  return x;\n}\n");
    sandbox.run("irreduce in.c -- clang-15 -c").succeeds().says("in the front end");
    assert_eq!(sandbox.read("reduced.c"), "#pragma clang __debug crash\n");
}

#[test]
fn clang_and_lld_take_ir_like_any_tool() {
    let sandbox = Sandbox::with(&["private-null.ll"]);
    assert_eq!(sandbox.reduce("private-null.ll -- clang-15 -target r600 -mcpu=cypress -c")["after"]["instructions"], 2);
    let module = "define void @_start(i32 %x) {\n  %y = mul i32 %x, 3\n  call void @absent(i32 %y)\n  ret void\n}\ndeclare void @absent(i32)\n";
    let head = "target datalayout = \"e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128\"\ntarget triple = \"x86_64-linux\"\n";
    sandbox.write("link.ll", format!("{head}{module}"));
    sandbox.run("llvm-as-22 link.ll").succeeds();
    assert_eq!(sandbox.reduce("link.bc -m 'undefined symbol: absent' -- ld.lld-22")["after"]["instructions"], 2);
    assert!(!sandbox.files().contains(&"a.out".to_owned()));
}

#[test]
fn a_sanitizer_report_gives_a_signature() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    let source = r#"
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        int shift(char *freed) { free(freed); return *freed; }
        int main(int count, char **args) {
            char line[999];
            FILE *file = fopen(args[1], "r");
            while (file && fgets(line, sizeof line, file)) if (strstr(line, "shl")) shift(malloc(1));
        }"#;
    sandbox.write("tool.c", source);
    sandbox.run("cc -w -fsanitize=address tool.c -o tool").succeeds();
    let json = sandbox.reduce("cycle.ll --passes globals,instructions -- ./tool");
    assert_eq!(json["signature"], "AddressSanitizer: heap-use-after-free at shift < main");
    assert_eq!(json["after"]["instructions"], 2);
}

#[test]
fn syntax_that_we_cannot_parse_reduces_by_lines() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.write("in.ll", sandbox.read("cycle.ll") + "define future<1> @g() => {\n  teleport (a, b), c\n}\n");
    sandbox
        .run("irreduce in.ll --test grep --test-arg teleport")
        .succeeds()
        .says("reduced by lines, since it does not parse");
    assert_eq!(sandbox.read("reduced.ll").trim(), "teleport");
    sandbox.run("irreduce in.ll --mode ir --test grep --test-arg teleport").exits(1).says("cannot read it as LLVM IR");
}

#[test]
fn a_parse_error_reduces_when_it_is_asked_for() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.write("in.ll", sandbox.read("cycle.ll") + "@wide = global i99999999 0\n");
    assert_eq!(sandbox.reduce("in.ll -m 'bitwidth for integer type' -- llvm-as-22 -disable-output")["mode"], "lines");
    assert_eq!(sandbox.read("reduced.ll").trim(), "i99999999");
}

#[test]
fn a_failure_that_needs_a_comment_reduces_by_lines() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    assert_eq!(sandbox.reduce("cycle.ll --test grep --test-arg café")["mode"], "lines");
    assert!(sandbox.read("reduced.ll").contains("; café") && !sandbox.read("reduced.ll").contains("define"));
}

#[test]
fn a_build_systems_flags_work_and_write_nothing() {
    let sandbox = Sandbox::with(&[KERNEL]);
    sandbox
        .run("mkdir inc obj NAME; mv unpack.cl inc; echo '#include <unpack.cl>' >kernel.cl; echo -isysteminc >flags")
        .succeeds();
    for flags in ["@flags -MD -MT x -MF obj/k.d -Werror", "-Iinc -Wp,-MD,obj/k.d -D NAME"] {
        assert_eq!(
            sandbox.reduce(&format!("kernel.cl -- {R600} {flags} kernel.cl -o obj/k.o"))["after"]["instructions"],
            2
        );
    }
    sandbox.run("rmdir obj").succeeds();
}

#[test]
fn clang_cl_is_lowered_to_ir_with_its_own_options() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.c", "#include \"own.h\"\nint f(int x) { __asm__(\"\" : \"=x\"(x)); return x + ONE; }\n");
    sandbox.write("own.h", "#define ONE 1\n");
    let json = sandbox.reduce("in.c -- clang-cl-22 --target=i686-pc-windows-msvc /arch:IA32 /O2 /c");
    assert_eq!((&json["mode"], &json["command"][0]), (&"ir".into(), &"llc-22".into()));
    assert_eq!(sandbox.files(), ["in.c", "own.h", "reduced.ll"]);
}

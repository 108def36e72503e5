//! Link lines, and lld's `--reproduce` files.

use crate::plugin;
use crate::sandbox::{Sandbox, command_of};

const OBJECTS: [&str; 4] = ["a.o", "b.o", "c.o", "libd.a"];

/// `lto` is `full` or `thin`. `b.o` uses an instruction that the default CPU lacks.
fn with_objects(lto: &str) -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("a.c", "int b(int), d(int); int main(int n, char **v) { return b(n) + d(n); }\n");
    sandbox.write(
        "b.c",
        "int x, crc(int, int) __asm__(\"llvm.x86.sse42.crc32.32.32\"); __attribute__((noinline)) int b(int n) { return crc(n, n * x); }\n",
    );
    sandbox.write("c.c", "int c(int x) { return x * 7; }\n");
    sandbox.write("d.c", "int d(int x) { __atomic_thread_fence(5); return x + 1; }\n");
    let build = format!("clang-22 -O2 -flto={lto} -c a.c b.c c.c d.c && llvm-ar-22 rc libd.a d.o && rm d.o *.c");
    sandbox.run(&build).succeeds();
    sandbox
}

#[track_caller]
fn ends_in(sandbox: &Sandbox, args: &str, tool: &str, says: &str) {
    let json = sandbox.reduce(args);
    assert!(json["command"][0] == tool && json["after"]["instructions"].as_u64() < Some(5), "{json}");
    let words = json["command"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
    sandbox.run(&shell_words::join(words)).says(says);
    sandbox.run("rm reduced.ll").succeeds();
}

#[test]
fn a_link_line_leads_to_the_module_and_to_llc() {
    for lto in ["full", "thin"] {
        let sandbox = with_objects(lto);
        let line = "-- ld.lld-22 -e main a.o b.o c.o -L. -ld --save-temps -Map map -o program";
        ends_in(&sandbox, line, "llc-22", "Cannot select: intrinsic");
        assert_eq!(sandbox.files(), OBJECTS);
    }
}

#[test]
fn a_compilers_link_line_leads_to_opt() {
    for lto in ["full", "thin"] {
        let sandbox = with_objects(lto);
        let flags = format!("-Wl,--load-pass-plugin={},--lto-newpm-passes=cast-fence", *plugin::LIBRARY);
        ends_in(&sandbox, &format!("-- clang-22 -flto={lto} a.o b.o c.o libd.a {flags}"), "opt-22", "Stack dump");
        assert_eq!(sandbox.files(), OBJECTS);
    }
}

#[test]
fn a_link_that_fails_as_a_whole_keeps_the_objects_that_it_needs() {
    let sandbox = with_objects("thin");
    sandbox.run("cp c.o twin.o").succeeds();
    let json = sandbox.reduce("-- ld.lld-22 -e main a.o c.o b.o twin.o libd.a");
    assert_eq!(command_of(&json), "ld.lld-22 reduced.files/c.o reduced.bc --thinlto-jobs=1 -o /dev/null");
    sandbox.run(&command_of(&json)).exits(1).says("duplicate symbol: c");
    assert!(!sandbox.run("llvm-dis-22 reduced.files/c.o -o -; llvm-dis-22 reduced.bc -o -").text().contains("mul"));
}

#[test]
fn a_reproduce_file_gives_only_harmless_options() {
    let sandbox = with_objects("thin");
    sandbox.script("hook", "touch \"$(dirname \"$0\")/ran\"");
    let hook = "--error-handling-script=$PWD/hook";
    sandbox
        .run(&format!("LLVM_DISABLE_SYMBOLIZATION=1 ld.lld-22 -e main *.o libd.a {hook} --reproduce=one.tar; rm b.o"));
    sandbox.run(&format!("ld.lld-22 -e main *.o {hook} --reproduce=two.tar; rm *.o libd.a ran"));
    ends_in(&sandbox, "one.tar", "llc-22", "Cannot select: intrinsic");
    sandbox.run("irreduce two.tar -o two.bc").succeeds().says("-- ld.lld-22 --error-handling-script");
    assert_eq!(sandbox.files(), ["hook", "one.tar", "two.bc", "two.tar"]);
}

#[test]
fn a_member_that_leads_out_of_a_tar_file_is_refused() {
    let sandbox = Sandbox::with(&[]);
    let make =
        "mkdir r; touch r/response.txt r/x; ln -s .. r/up; tar cf link.tar r; tar cPf dots.tar r/response.txt r/../r/x";
    sandbox.run(make).succeeds();
    for tar in ["link.tar", "dots.tar"] {
        sandbox.run(&format!("irreduce {tar}")).exits(1).says("is a link, or leads out of its folder");
    }
}

#[test]
fn with_no_input_the_command_has_to_be_a_link_that_fails() {
    let sandbox = with_objects("full");
    sandbox.run("irreduce -- llc-22 a.o").exits(1).says("name the file to reduce");
    sandbox.run("irreduce -- clang-22 -c a.o").exits(1).says("has to link objects");
    sandbox.run("irreduce -o a.o -- ld.lld-22 a.o").exits(1).says("-o names the input");
    sandbox.run("irreduce -- ld.lld-22 -shared c.o").exits(2).says("without error");
    assert_eq!(sandbox.files(), OBJECTS);
}

#[test]
fn what_a_link_reads_by_any_way_is_safe_and_stays_private() {
    let sandbox = with_objects("full");
    sandbox
        .run("mkdir \"it's\"; mv b.o \"it's\"; chmod 600 libd.a; echo '-e main a.o -L. -ld one.ld' >words")
        .succeeds();
    sandbox.write("one.ld", "INCLUDE two.ld\n");
    sandbox.write("two.ld", "INPUT(\"it's/b.o\")\n");
    for read in ["words", "libd.a", "two.ld"] {
        sandbox.run(&format!("cp {read} before; irreduce -o {read} -- ld.lld-22 @words")).exits(1);
        sandbox.run(&format!("cmp {read} before")).succeeds();
    }
    assert_eq!(sandbox.reduce("-- ld.lld-22 @words \"it's/b.o\" -z muldefs")["command"][0], "llc-22");
    assert_eq!(sandbox.run("stat -c %a reduced.ll; ls \"it's\"").text(), "600\nb.o\n");
}

#[test]
fn a_script_in_a_tar_file_reaches_nothing_outside_it() {
    let sandbox = with_objects("thin");
    sandbox.run("mkdir r; echo '-shared' >r/response.txt; echo x.ld >>r/response.txt").succeeds();
    sandbox.write("r/x.ld", format!("INPUT({}{}/b.o)\n", "../".repeat(12), sandbox.folder.display()));
    sandbox.run("tar cf r.tar r; rm -r r; irreduce r.tar -- ld.lld-22").exits(1).says("which is not in it");
    assert_eq!(sandbox.files(), [&OBJECTS[..], &["r.tar"]].concat());
}

#[test]
fn a_crash_that_threads_garble_is_read_again_with_one() {
    let sandbox = with_objects("thin");
    sandbox.run("mkdir bin; ln -s $(command -v opt-22) bin/opt; ln -s $(command -v llc-22) bin/llc").succeeds();
    sandbox.script(
        "bin/ld.lld",
        r#"case "$*" in *jobs=2*) echo 'LLVM ERROR: CannLLVM' >&2; exit 1; esac; exec ld.lld-22 "$@""#,
    );
    ends_in(&sandbox, "-j2 -- bin/ld.lld -e main a.o b.o libd.a", "llc-22", "Cannot select: intrinsic");
}

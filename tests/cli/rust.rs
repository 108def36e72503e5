//! Rust source, with the rustc that builds these tests.

use crate::sandbox::{Sandbox, command_of};

/// GlobalISel for x86 cannot convert to a 128-bit integer.
const RUSTC: &str = "rustc --crate-type lib -O -Cllvm-args=-global-isel -C llvm-args=-global-isel-abort=1";

fn with_crate() -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    sandbox.run("mkdir src out").succeeds();
    sandbox.write("src/lib.rs", "pub mod inner;\n#[no_mangle]\npub fn twice(x: u32) -> u32 { x * 2 }\n");
    sandbox.write("src/inner.rs", "#[no_mangle]\npub fn wide(x: f64, y: i128) -> i128 { x as i128 + y }\n");
    sandbox
}

#[test]
fn a_crate_in_and_ir_out() {
    let sandbox = with_crate();
    let cargos = "--error-format=json --emit=dep-info,metadata,link --out-dir out -C incremental=out/state";
    let json = sandbox.reduce(&format!("src/lib.rs -- {RUSTC} {cargos} src/lib.rs"));
    assert!(json["mode"] == "ir" && json["after"]["instructions"].as_u64() < Some(5), "{json}");
    sandbox.run(&command_of(&json)).says("LLVM ERROR");
    assert_eq!(sandbox.run("find . -type f | sort").text(), "./reduced.ll\n./src/inner.rs\n./src/lib.rs\n");
    sandbox.run(&format!("irreduce src/lib.rs -o src/inner.rs -- {RUSTC}")).exits(1).says("which the reduction reads");
}

#[test]
fn it_says_which_llvm_is_missing() {
    let sandbox = with_crate();
    // Of the installed tools, only those that rustc needs and an LLVM too old for its IR are left in sight.
    sandbox
        .run("mkdir bin; ln -s $(command -v irreduce llc-14 opt-14) $(rustc --print sysroot)/bin/rustc bin")
        .succeeds();
    let version = sandbox.run("rustc -vV | sed -n 's/LLVM version: \\([0-9]*\\).*/\\1/p'").text();
    let has_own_tools = sandbox.run("ls $(rustc --print target-libdir)/../bin/opt").status == 0;
    let outcome = sandbox.run(&format!("PATH=$PWD/bin; irreduce src/inner.rs -o out/small -- {RUSTC}")).succeeds();
    let advice = format!("needs the llc and opt of LLVM {}, which are not installed", version.trim());
    outcome.says(if has_own_tools { "past the front end" } else { &advice });
}

#[test]
fn an_error_of_the_front_end_reduces_as_text_and_leaves_nothing() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.rs", "pub fn one() -> u8 { 1 }\ncompile_error!(\"halt\");\n");
    assert_eq!(sandbox.reduce("in.rs -m halt -- rustc --crate-type=lib")["mode"], "lines");
    assert!(!sandbox.read("reduced.rs").contains("fn"));
    assert_eq!(sandbox.files(), ["in.rs", "reduced.rs"]);
}

#[test]
fn the_error_that_is_held_is_the_first_and_not_a_missing_variable() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.rs", "pub fn one() -> u8 { \"\" }\n");
    assert_eq!(
        sandbox.reduce("in.rs --passes names -- rustc --crate-type=lib")["signature"],
        "error: mismatched types"
    );
    sandbox.write("in.rs", "pub const A: &str = env!(\"FROM_CARGO\");\n");
    sandbox.run("irreduce in.rs -- rustc --crate-type=lib").exits(1).says("needs the variable FROM_CARGO");
}

//! Compiles the fork server's shim, which the library then carries as bytes.

use std::env;
use std::path::PathBuf;
use std::process::Command;

const SHIM: &str = "src/exec/fork/shim";

fn main() {
    println!("cargo::rerun-if-changed={SHIM}");
    println!("cargo::rustc-check-cfg=cfg(fork_server)");
    let variable = |name: &str| env::var(name).unwrap_or_default();
    // Preloading takes glibc's loader, and a shared library to give it.
    if !variable("TARGET").ends_with("linux-gnu") {
        return;
    }
    // Under `cargo clippy` the wrapper is Clippy, so the shim is linted with the rest.
    let mut words = ["RUSTC_WORKSPACE_WRAPPER", "RUSTC"].map(variable).into_iter().filter(|word| !word.is_empty());
    let status = Command::new(words.next().expect("Cargo names the compiler"))
        .args(words)
        .args([
            &format!("{SHIM}/mod.rs"),
            "--crate-name=shim",
            "--crate-type=cdylib",
            "--edition=2024",
            "--target",
            &variable("TARGET"),
        ])
        .args(["-Copt-level=2", "-Cpanic=abort", "-Cstrip=symbols"])
        .args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")))
        .arg("-o")
        .arg(PathBuf::from(variable("OUT_DIR")).join("shim.so"))
        .status()
        .expect("the compiler runs");
    assert!(status.success(), "{SHIM} does not compile");
    println!("cargo::rustc-cfg=fork_server");
}

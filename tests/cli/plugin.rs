//! Builds `tests/plugin/bugs.cpp`, whose passes fail with real assertions and stacks.

use std::process::Command;
use std::sync::LazyLock;

use crate::sandbox::ROOT;

/// The start of an opt command that has those passes.
pub static OPT: LazyLock<String> = LazyLock::new(|| format!("opt-22 -load-pass-plugin={} -disable-output", *LIBRARY));

pub static LIBRARY: LazyLock<String> = LazyLock::new(|| {
    let source = format!("{ROOT}/tests/plugin/bugs.cpp");
    let hash = xxhash_rust::xxh3::xxh3_64(&std::fs::read(&source).unwrap());
    let library = format!("{}/bugs-{hash:x}.so", env!("CARGO_TARGET_TMPDIR"));
    // Other tests may run in other processes, so the library appears whole or not at all.
    let line = "[ -e \"$2\" ] || { clang++-22 $(llvm-config-22 --cxxflags) -g -O1 -fno-optimize-sibling-calls -fPIC -shared \
                \"$1\" -o \"$2.$$\" && mv \"$2.$$\" \"$2\"; }";
    let built = Command::new("sh").args(["-c", line, "sh", &source, &library]).status().unwrap();
    assert!(built.success(), "the plugin needs Debian's clang-22 and llvm-22-dev, which tests/run installs");
    library
});

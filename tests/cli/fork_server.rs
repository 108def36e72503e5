//! The fork server has to be faster, and to change nothing else.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_tool_that_a_script_starts_sees_what_it_would_with_no_fork_server() {
    let sandbox = Sandbox::with(&["scalable.ll"]);
    let script = r#"file=$1; cd "$TMPDIR"; cp "$file" here.ll
        llc-15 -mtriple=x86_64 here.ll -o /dev/null 2>/dev/null; status=$?
        opt-15 -S <here.ll | opt-15 -S | grep -q define || exit 1
        (ulimit -f 0; opt-15 -S here.ll -o out.ll) 2>/dev/null && exit 1
        CCC_OVERRIDE_OPTIONS=+--version clang-15 2>/dev/null | grep -q 'clang version' || exit 1
        [ $status = 134 ]"#;
    sandbox.script("test.sh", script);
    let json = sandbox.reduce("scalable.ll -j2 --test ./test.sh");
    let forked = sandbox.read("reduced.ll");
    assert_eq!(
        (&json["notes"], sandbox.reduced("scalable.ll -j2 --test ./test.sh --no-fork-server")),
        (&json!([]), forked)
    );
    sandbox.is_left_clean();
}

#[test]
fn a_script_loads_its_tool_once_and_its_timeout_still_ends_a_run() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    // The loader's own log tells a start from a fork. opt waits for ever to read the pipe.
    let script = r#"mkfifo "$TMPDIR/pipe"; timeout 0.05 opt-22 "$TMPDIR/pipe"; [ $? = 124 ] || exit 1
        LD_DEBUG=files opt-22 -disable-output "$1" 2>&1 | grep -c 'libLLVM.*needed' >>loads; grep -q define "$1""#;
    sandbox.script("test.sh", script);
    sandbox.reduce("cycle.ll --test ./test.sh");
    let loads = sandbox.read("loads");
    assert!(loads.lines().filter(|count| *count == "0").count() > loads.lines().count() / 2, "{loads}");
    sandbox.is_left_clean();
}

#[test]
fn a_loaded_copy_outlives_the_run_that_left_it() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    // Only the run that leaves the copy behind hangs, and is swept away.
    let script = r#"grep -q shl "$1" || exit 1
        cmp -s "$1" cycle.ll && exit 0
        LD_DEBUG=files llvm-as-15 --version 2>&1 | grep -c 'libLLVM.*needed' >>loads
        [ -e hung ] || { touch hung; sleep 60; }"#;
    sandbox.script("test.sh", script);
    sandbox.reduce("cycle.ll --timeout 1 --test ./test.sh");
    assert_eq!(sandbox.read("loads").lines().nth(1), Some("0"));
}

//! What a signature holds and what it leaves free, shown on what LLVM prints.

use super::*;
use crate::exec::{Ending, Run};

const FILE: &str = "@secret = global i8 0, section \"__own\"\ndeclare void @call()\ndeclare void @_ZN1a3getEi() \"k\"=\"my note\"\ndefine void @k() {\n  udiv\n}";
const ORIGIN: Origin = Origin { text: FILE.as_bytes(), has_sigils: true };

fn crash(stderr: &str) -> Crash {
    let ending =
        if stderr.starts_with("error") && !stderr.contains("Stack") { Ending::Error(1) } else { Ending::Signal(6) };
    Crash::read(&Run { ending, stderr: stderr.to_owned(), ..Run::cancelled() })
}

fn signature(stderr: &str) -> Signature {
    Signature::of(&crash(stderr), ORIGIN)
}

fn holds(input: &str, candidate: &str) -> bool {
    signature(input).is_shown_by(&crash(candidate), Grip::Frames)
}

/// A symbolized trace below LLVM's signal handler, from words of the form `offset:name`.
fn trace(frames: &str) -> String {
    let all = format!("1:llvm::sys::PrintStackTrace() 2: f:libc {frames}");
    let line = |(number, frame): (usize, &str)| {
        let (offset, name) = frame.split_once(':').unwrap();
        let (name, library) = if name == "libc" { ("", "libc.so.6") } else { (name, "libLLVM.so") };
        format!(" #{number} 0x7f000{offset:0>3} {} (/l/{library}+0x{offset})\n", name.replace('~', " "))
    };
    all.split(' ').enumerate().map(line).collect()
}

#[test]
fn a_signature_has_types_and_flags_and_nothing_of_the_files_own() {
    for (stderr, expected) in [
        ("llc: a.cpp:12: void f(): Assertion `x && \"y\"' failed.", "Assertion `x && \"y\"' failed at a.cpp:12"),
        ("Assertion failed: (x), function f, file a.cpp, line 3.", "Assertion failed: (x) at a.cpp:3"),
        (
            "operand #3 has type i128\nUNREACHABLE executed at a.cpp:9!",
            "UNREACHABLE: operand #_ has type i128 at a.cpp:9",
        ),
        ("/s/a.cpp:7:3: runtime error: shift by 64 is too large", "runtime error: shift by _ is too large at a.cpp:7"),
        ("==12==ERROR: AddressSanitizer: heap-use-after-free on 0x60", "AddressSanitizer: heap-use-after-free"),
        ("fatal error: error in backend: out of registers", "LLVM ERROR: out of registers"),
        ("LLVM ERROR: Cannot select: t5: f32 = fcos afn t4\n  t4: f32 = fmul t1, t2", "Cannot select: f32 = fcos afn"),
        (
            "LLVM ERROR: Cannot select: 0x5a: i64 = fp_to_sint 0x5b:1\n  0x5b: i8,f128 = X",
            "Cannot select: i64 = fp_to_sint [f128]",
        ),
        (
            "LLVM ERROR: Cannot select: t3: i32 = addrspacecast[0 -> 5] Constant:i32<0>",
            "Cannot select: i32 = addrspacecast[0 -> 5]",
        ),
        (
            "LLVM ERROR: Cannot select: t9: ch = store<(volatile store (s8) into %ir.secret, addrspace 5)> t0, undef:i32",
            "Cannot select: ch = store [addrspace 5, i32, s8]",
        ),
        ("LLVM ERROR: Cannot select: intrinsic %llvm.foo.v4i8", "Cannot select: intrinsic %llvm.foo.v4i8"),
        (
            "LLVM ERROR: unable to legalize instruction: %3:_(<4 x s32>) = nsw G_TRUNC %1:_(<4 x s64>) (in function: k)",
            "LLVM ERROR: unable to legalize instruction: <4 x s32> = nsw G_TRUNC [<4 x s64>]",
        ),
        (
            "LLVM ERROR: unable to lower arguments: i8 (ptr, <4 x i32>) (in function: k)",
            "LLVM ERROR: unable to lower arguments: _",
        ),
        (
            "LLVM ERROR: unable to translate instruction: call: '  %v = call i8 @llvm.abs.i8(i8 %x)'",
            "LLVM ERROR: unable to translate instruction: call: _@llvm.abs_",
        ),
        (
            "LLVM ERROR: Global 'secret' has an odd section '__own': no comma.",
            "LLVM ERROR: Global _ has an odd section _: no comma.",
        ),
        ("error: call to a::get(int) in bb7 of 7bytes: my note", "error: call to _ in _ of _: _"),
        ("  fence seq_cst\nUNREACHABLE executed at a.cpp:9!", "UNREACHABLE at a.cpp:9"),
        ("LLVM ERROR: no rule for 'udiv' of <4 x i3>", "LLVM ERROR: no rule for 'udiv' of <4 x i3>"),
        (
            "error: <unknown>:0:0: in function k void (i32): unsupported call to function secret",
            "error: unsupported call to function _",
        ),
        ("error: _secret: out of range (-4096 to 4095)", "error: _: out of range (_ to _)"),
        (
            "# After Coalescer\n*** Bad machine code: No def ***\nLLVM ERROR: Found 2 machine code errors.",
            "*** Bad machine code: No def *** in pass 'Coalescer'",
        ),
        (
            "Tree for function: k\n  [1] %a\nRoots: %a\nInvalid bitcast\nptr @g\nLLVM ERROR: Broken module found",
            "Invalid bitcast",
        ),
        (
            "Printing analysis results\n  %a = x\nBad phi!\n  %b = phi\nBad use!\nLLVM ERROR: Broken module found",
            "Bad phi!",
        ),
        (
            "error: harmless\nStack dump:\n1. Running pass 'A' on module 'm'\n2. Running pass 'B' on function '@f'",
            "SIGABRT in pass 'B'",
        ),
        ("Stack dump:\n2. Running pass \"loop-mssa(licm<x>,indvars)\" on function \"f\"", "SIGABRT in pass 'loop'"),
    ] {
        assert_eq!(signature(stderr).to_string(), expected);
        assert!(holds(stderr, stderr), "{stderr}");
    }
}

#[test]
fn a_hole_takes_any_name_and_the_rest_has_to_stay() {
    let input = "error: secret: 3 uses of 'k' need i128";
    assert!(holds(input, "error: gv: 1 uses of 'f' need i128"));
    assert!(!holds(input, "error: gv: 1 uses of 'f' need i64"));
}

#[test]
fn every_form_names_its_function() {
    let stderr = "on function '@a'\non function \"b\"\nIn function: c\nx (in function: d)\n- function:    e\nin function f void ()\non function '@\"g h\"'";
    assert_eq!(crash(stderr).functions, ["a", "b", "c", "d", "e", "f", "g h"]);
}

#[test]
fn every_form_of_trace_gives_the_same_frames() {
    for stderr in [
        "/l/libLLVM.so(+0x1)[0x7f001]\n/l/libc.so.6(+0x2)[0x7f002]\n/l/libLLVM.so(_ZN4llvm1fEi+0x3)[0x7f003]\n/l/libLLVM.so(+0x4)[0x7f004]",
        "0  libLLVM.so 0x7a001\n1  libc.so.6 0x7a002\n2  libLLVM.so 0x7a003 llvm::f(int) + 3\n3  libLLVM.so 0x7a004",
        " #0 0x7b001 (/l/libLLVM.so+0x1)\n #1 0x7b002 (/l/libc.so.6+0x2)\n #2 0x7b003 inlined() /s/a.h:1:2\n #3 0x7b003 llvm::f(int) /s/a.cpp:3:4\n #4 0x7b004 (/l/libLLVM.so+0x4)",
        "==1==ERROR: AddressSanitizer: SEGV\n    #0 0x7c003 in llvm::f(int) /s/a.cpp:3\n    #1 0x7c004 (/l/llc+0x4)\n    #2 0x7c005 (/l/libc.so.6+0x5)",
        &(trace("3:std::vector<int>~llvm::f<a<b>~>(int) 4:")
            + "==1==ERROR: AddressSanitizer: SEGV\n    #0 0x7c009 in other"),
        &format!(
            "2. Running pass 'MemorySanitizer: x' on function '@f'\n{}",
            trace("8:libc 9:decltype(auto)~llvm::cast<A,~B>(B*) 3:llvm::f() 4:")
        ),
    ] {
        assert!(signature(stderr).to_string().ends_with(" at llvm::f < 0x...004"), "{}", signature(stderr));
    }
}

#[test]
fn recursion_may_come_and_go() {
    let deep = trace("a1:walk() a2:walk() b1:step() a2:walk() b1:step() c1:run() d1:main");
    assert!(holds(&deep, &trace("a1: c1: d1:")) && holds(&trace("a1: c1: d1:"), &deep));
    assert!(!holds(&deep, &trace("a9:walk() c1:run() d1:main")));
}

#[test]
fn an_overflow_is_known_by_its_cycle() {
    let overflow = |top: &str, cycle: &str| trace(&format!("{top} {}", [cycle; 120].join(" ")));
    assert!(holds(&overflow("e1:", "a1: b1:"), &overflow("e7: e8:", "b1: a1:")));
    assert!(!holds(&overflow("e1:", "a1: b1:"), &overflow("e1:", "c1: d1:")));
}

#[test]
fn a_lost_stack_has_to_stay_lost() {
    let lost = "/l/libLLVM.so(+0x1)[0x7f001]\n/l/libc.so.6(+0x2)[0x7f002]\n[0x55123]";
    assert!(holds(lost, " #0 0x7b001 (/l/libLLVM.so+0x1)\n #1 0x7b002 (/l/libc.so.6+0x2)\n #2 0x56456"));
    assert!(!holds(lost, &trace("a1:f()")) && !signature(lost).tells_siblings_apart(Grip::Frames));
}

#[test]
fn each_step_of_the_grip_lets_more_go() {
    let in_pass = |pass: &str, frames: &str| format!("1. Running pass '{pass}' on module 'm'\n{}", trace(frames));
    let held = signature(&in_pass("A", "a1:f() b1:g()"));
    let others = [("A", "a1:f() b1:g()"), ("A", "a2:f() c1:h()"), ("A", "d1:i()"), ("B", "a1:f() b1:g()")];
    let tightest = others.map(|(pass, frames)| {
        Grip::ALL.into_iter().find(|grip| held.is_shown_by(&crash(&in_pass(pass, frames)), *grip))
    });
    assert_eq!(tightest, Grip::ALL.map(Some));
}

#[test]
fn a_family_has_no_types_lines_or_prefix() {
    let family = |stderr: &str| Family::of(&crash(stderr), ORIGIN);
    for (one, other, alike) in [
        ("error: <unknown>:0:0: no room", "LLVM ERROR: no room", true),
        ("error: <unknown>:0:0: no room in function 'f'", "LLVM ERROR: no room", true),
        ("LLVM ERROR: Cannot select: t1: f32 = fsin afn t0", "LLVM ERROR: Cannot select: 0x1: v2f64 = fsin 0x0", true),
        ("LLVM ERROR: Cannot select: t1: f32 = fsin t0", "LLVM ERROR: Cannot select: t1: f32 = fcos t0", false),
        ("LLVM ERROR: no: %1:_(s7) = nsw G_ADD %0:_", "LLVM ERROR: no: %1:_(<2 x s8>) = G_ADD %0:_", true),
        ("LLVM ERROR: no: %1:_(s7) = G_ADD %0:_", "LLVM ERROR: no: %1:_(s7) = G_SUB %0:_", false),
        ("a.cpp:1: f(): Assertion `x' failed.", "a.cpp:9: f(): Assertion `x' failed.", true),
        (&trace("a1: b1:f()"), &trace("c1:f() d1:g()"), true),
        (&trace("a1:f()"), &trace("a1:g()"), false),
    ] {
        assert_eq!(family(one) == family(other), alike, "{:?} {:?}", family(one), family(other));
    }
}

#[test]
fn messages_that_differ_in_one_telling_part_are_two_bugs() {
    for (stderr, [one, other]) in [
        ("LLVM ERROR: Cannot select: t1: i1 = setcc t2, t3, set{}:ch", ["olt", "ueq"]),
        ("LLVM ERROR: Cannot select: t1: i32,ch = load<(load (s8)), {} from i8> t0", ["sext", "zext"]),
        ("LLVM ERROR: no: %1:_(s1) = G_FCMP floatpred({}), %0:_(s32)", ["olt", "ueq"]),
        ("ExpandIntegerResult #0: t5: {} t1\n\nLLVM ERROR: Do not know how to expand", ["i128 = udiv", "i256 = udiv"]),
        ("llc: Casting.h:5: auto cast(F*) [with To = {}]: Assertion `isa' failed.", ["LoadInst", "FenceInst"]),
        ("{}", ["terminate called after throwing an instance of 'std::bad_alloc'", "free(): invalid pointer"]),
        ("thread 'main' panicked at src/a.rs:{}:5:\nnote: run with RUST_BACKTRACE", ["1", "2"]),
        ("Stack dump:\n2. Running pass \"loop({})\" on function \"f\"", ["licm,idiom", "indvars"]),
    ] {
        let [one, other] = [one, other].map(|part| stderr.replace("{}", part));
        assert!(holds(&one, &one) && !holds(&one, &other), "{one}");
    }
}

//! The five LLVM bugs that irreduce must handle above all, and the bundled examples.

use crate::sandbox::{ROOT, Sandbox};

#[test]
fn issue_83179_a_call_that_returns_wide_integers() {
    let sandbox = Sandbox::with(&["wide-return.ll"]);
    sandbox.link("llc", &format!("{ROOT}/tests/llc-asserts"));
    let reduced = sandbox.reduced("wide-return.ll --target nvptx64 --match 'Bad value decomposition'");
    assert_eq!(reduced, "declare [1 x i128] @g()\n\ndefine void @f() {\n  %v = call [1 x i128] @g()\n  ret void\n}\n");
}

#[test]
fn issue_58305_stores_that_the_vectoriser_merges() {
    let reduced = Sandbox::with(&["mixed-stores.ll"])
        .reduced("mixed-stores.ll --llc llc-asserts --target nvptx64 -m 'Invalid constantexpr cast'");
    let expected = "\
%T = type { <4 x i8>, <32 x i1> }

define void @f(%T* %p) {
  %v = getelementptr %T, %T* %p, i64 0, i32 0
  %v1 = getelementptr %T, %T* %p, i64 0, i32 1
  store <4 x i8> zeroinitializer, <4 x i8>* %v, align 8
  store <32 x i1> zeroinitializer, <32 x i1>* %v1
  ret void
}
";
    assert_eq!(reduced, expected);
}

#[test]
fn issue_55679_a_null_private_pointer() {
    let reduced =
        Sandbox::with(&["private-null.ll"]).reduced("private-null.ll --llc llc-15 --target r600 --cpu cypress");
    let expected = "\
define amdgpu_kernel void @f(ptr addrspace(1) %p) {
  store ptr addrspace(5) addrspacecast (ptr null to ptr addrspace(5)), ptr addrspace(1) %p
  ret void
}
";
    assert_eq!(reduced, expected);
}

#[test]
fn issue_92779_scalable_vectors_without_sve() {
    let reduced = Sandbox::with(&["scalable.ll"]).reduced("scalable.ll --llc llc-15 --target aarch64 -m Scalarization");
    assert_eq!(
        reduced,
        "define void @f(ptr %p) {\n  store <vscale x 1 x double> zeroinitializer, ptr %p\n  ret void\n}\n"
    );
}

#[test]
fn issue_102095_the_noop_coroutine() {
    let reduced =
        Sandbox::with(&["noop-coroutine.ll"]).reduced("noop-coroutine.ll -- opt-22 -passes=coro-early -disable-output");
    let expected = r#"target triple = "amdgcn-amd-amdhsa"

declare ptr @llvm.coro.noop()

define ptr @f() {
  %v = call ptr @llvm.coro.noop()
  ret ptr %v
}
"#;
    assert_eq!(reduced, expected);
}

#[test]
fn the_fortran_example() {
    let reduced = Sandbox::with(&["../../examples/fortran/heat.ll"]).reduced("heat.ll --llc llc-22 --target nvptx64");
    assert_eq!(reduced, "@gv = global ptr @gv\n");
}

#[test]
fn the_opencl_example() {
    let json = Sandbox::with(&["../../examples/opencl/unpack.ll"])
        .reduce("unpack.ll --llc llc-15 --target r600 --cpu cypress");
    assert_eq!(
        (&json["signature"], &json["after"]["instructions"]),
        (&"Cannot select: i32 = addrspacecast[0 -> 5]".into(), &2.into())
    );
}

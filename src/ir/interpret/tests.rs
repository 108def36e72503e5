//! Each kind of undefined behaviour fires, and a near miss does not.

use super::{Exit, Halt, Ub, promises, run};
use crate::ir::parse;

const PRELUDE: &str = r#"
    @format = constant [4 x i8] c"%d\0A\00"
    @pair = global [2 x i32] [i32 1, i32 2]
    declare i32 @printf(ptr, ...)
    declare ptr @malloc(i64)
    declare void @free(ptr)
    declare void @exit(i32)
    define i32 @twice(i32 %x) {
      %v = add i32 %x, %x
      ret i32 %v
    }
    define i32 @first(ptr %p) {
      %v = load i32, ptr %p
      ret i32 %v
    }
    define ptr @escape() {
      %p = alloca i32
      ret ptr %p
    }
    !0 = !{!"root"}
    !1 = !{!"char", !0, i64 0}
    !2 = !{!"int", !1, i64 0}
    !3 = !{!"float", !1, i64 0}
    !4 = !{!1, !1, i64 0}
    !5 = !{!2, !2, i64 0}
    !6 = !{!3, !3, i64 0}
    !7 = !{i32 0, i32 2}
"#;

/// Runs `body`, whose instructions are apart by `;`, and which has its exit status in `%r`.
fn outcome(body: &str) -> Result<(String, Exit), Halt> {
    let text = format!("{PRELUDE}\ndefine i32 @main() {{\n{}\nret i32 %r\n}}\n", body.replace(';', "\n"));
    let execution = run(&parse(text.as_bytes()).unwrap(), 10_000, &|| false).map_err(|fault| fault.halt)?;
    Ok((String::from_utf8(execution.behaviour.output).unwrap(), execution.behaviour.exit))
}

#[test]
fn each_kind_of_undefined_behaviour_fires_and_its_near_miss_does_not() {
    let promise = Ub::BrokenPromise;
    for (body, bad, good, ub) in [
        ("%r = add nsw i32 ?, 1", "2147483647", "2147483646", Ub::Poison),
        ("%r = sub nuw i32 1, ?", "2", "1", Ub::Poison),
        ("%r = shl i32 1, ?", "32", "31", Ub::Poison),
        ("%r = shl nsw i32 1, ?", "31", "30", Ub::Poison),
        ("%r = lshr exact i32 ?, 1", "3", "2", Ub::Poison),
        ("%r = or disjoint i32 ?, 1", "3", "2", Ub::Poison),
        ("%r = zext nneg i8 ? to i32", "-1", "127", Ub::Poison),
        ("%r = trunc nuw i200 ? to i32", "4294967296", "4294967295", Ub::Poison),
        ("%r = fptoui double ? to i32", "-1.0", "-0.5", Ub::Poison),
        ("%v = fdiv ninf float 1.0, ?; %r = bitcast float %v to i32", "0.0", "1.0", Ub::Poison),
        ("%r = extractelement <2 x i32> <i32 1, i32 poison>, i32 ?", "1", "0", Ub::Poison),
        ("%r = select i1 ?, i32 poison, i32 1", "true", "false", Ub::Poison),
        ("%r = call i32 @llvm.ctlz.i32(i32 0, i1 ?)", "true", "false", Ub::Poison),
        ("%r = load i32, ptr getelementptr (i32, ptr @pair, i32 ?), !range !7", "1", "0", Ub::Poison),
        ("%r = call range(i32 0, 5) i32 @twice(i32 ?)", "3", "2", Ub::Poison),
        (
            "%p = getelementptr inbounds i8, ptr @pair, i64 ?; %c = icmp eq ptr %p, null; %r = zext i1 %c to i32",
            "9",
            "8",
            Ub::Poison,
        ),
        (
            "%p = alloca i32; store i8 1, ptr %p; %v = load i32, ptr %p; %r = and i32 %v, ?",
            "256",
            "255",
            Ub::Uninitialised,
        ),
        ("%r = udiv i32 1, ?", "0", "1", Ub::DivisionByZero),
        ("%r = srem i32 ?, -1", "-2147483648", "-2147483647", Ub::DivisionOverflow),
        ("%r = load i32, ptr ?", "null", "@pair", Ub::Null),
        ("%r = load i32, ptr getelementptr (i32, ptr @pair, i32 ?)", "2", "1", Ub::OutOfBounds),
        ("%r = load i32, ptr getelementptr (i8, ptr @pair, i32 1), align ?", "2", "1", Ub::Misaligned),
        ("%p = call ptr @escape(); %r = load i32, ptr ?", "%p", "@pair", Ub::Dangling),
        (
            "%p = call ptr @malloc(i64 4); call void @free(ptr ?); store i32 1, ptr %p; %r = add i32 0, 0",
            "%p",
            "null",
            Ub::Dangling,
        ),
        ("%p = call ptr @malloc(i64 4); call void @free(ptr ?); %r = add i32 0, 0", "@pair", "%p", Ub::BadFree),
        (
            "%p = alloca i32; call void @llvm.lifetime.?.p0(ptr %p); store i32 1, ptr %p; %r = add i32 0, 0",
            "end",
            "start",
            Ub::OutsideLifetime,
        ),
        ("store i8 0, ptr ?; %r = add i32 0, 0", "@format", "@pair", Ub::WriteToConstant),
        (
            "%p = getelementptr i8, ptr @pair, i64 2; call void @llvm.memcpy(ptr %p, ptr @pair, i64 ?, i1 false); %r = add i32 0, 0",
            "3",
            "2",
            Ub::Overlap,
        ),
        ("br i1 ?, label %no, label %yes; no:; unreachable; yes:; %r = add i32 0, 0", "true", "false", Ub::Unreachable),
        ("call void @llvm.assume(i1 ?); %r = add i32 0, 0", "false", "true", Ub::FalseAssumption),
        ("%r = call i32 @twice(? 1)", "i64", "i32", Ub::MismatchedCall),
        ("%r = call ? i32 @twice(i32 1)", "fastcc", "ccc", Ub::MismatchedCall),
        ("%r = call i32 (ptr, ...) @printf(ptr @format?)", "", ", i32 1", Ub::MismatchedFormat),
        ("%r = call i32 (ptr, ...) @printf(ptr @format, ? 1)", "i64", "i32", Ub::MismatchedFormat),
        ("%v = call i32 @twice(i32 ? undef); %r = add i32 0, 0", "noundef", "", Ub::Uninitialised),
        ("call void @free(ptr noundef ? null); %r = add i32 0, 0", "nonnull", "", promise("nonnull")),
        ("%r = call i32 @first(ptr noundef align ? @pair)", "8", "4", promise("align")),
        ("%r = call i32 @first(ptr dereferenceable(?) @pair)", "9", "8", promise("dereferenceable")),
        ("%r = call i32 @twice(i32 1) ?", "noreturn", "nounwind", promise("noreturn")),
        ("%p = alloca i32; store i32 1, ptr %p; %r = tail call i32 @first(ptr ?)", "%p", "@pair", promise("tail")),
        ("store float 0.0, ptr @pair, !tbaa !6; %r = load i32, ptr @pair, !tbaa ?", "!5", "!4", promise("!tbaa")),
    ] {
        assert_eq!(outcome(&body.replace('?', bad)), Err(Halt::Undefined(ub)), "{body}");
        assert_eq!(outcome(&body.replace('?', good)).err(), None, "{body}");
    }
}

#[test]
fn what_differs_from_run_to_run_is_no_evidence() {
    for (body, bad, good) in [
        ("%v = freeze i32 poison; %r = and i32 %v, ?", "1", "0"),
        ("%v = ptrtoint ptr @pair to i32; %r = and i32 %v, ?", "255", "3"),
        ("%v = fdiv float ?, 0.0; %b = bitcast float %v to i32; %r = lshr i32 %b, 31", "0.0", "1.0"),
        ("%c = icmp ult ptr @pair, ?; %r = zext i1 %c to i32", "@format", "getelementptr (i8, ptr @pair, i32 1)"),
    ] {
        assert_eq!(outcome(&body.replace('?', bad)), Err(Halt::Unsteady), "{body}");
        assert_eq!(outcome(&body.replace('?', good)).err(), None, "{body}");
    }
    assert_eq!(outcome("br label %loop; loop:; br label %loop; end:; %r = add i32 0, 0"), Err(Halt::TooLong));
    assert_eq!(outcome("%r = call i32 @llvm.frob()"), Err(Halt::Unsupported("llvm.frob".into())));
}

#[test]
fn values_are_those_of_llvm() {
    for (body, status) in [
        ("%v = mul i200 -1, -3; %w = lshr i200 %v, 1; %r = trunc i200 %w to i32", 1),
        ("%r = srem i32 -7, 4", 253),
        ("%r = ashr i32 -7, 1", 252),
        ("%r = call i32 @llvm.fshl.i32(i32 1, i32 -1, i32 34)", 7),
        ("%v = call i8 @llvm.sadd.sat.i8(i8 100, i8 100); %r = zext i8 %v to i32", 127),
        (
            "%v = call {i8, i1} @llvm.umul.with.overflow.i8(i8 16, i8 16); %c = extractvalue {i8, i1} %v, 1; %r = zext i1 %c to i32",
            1,
        ),
        ("%v = bitcast <4 x i1> <i1 1, i1 0, i1 0, i1 1> to i4; %r = zext i4 %v to i32", 9),
        ("%v = load <2 x i32>, ptr @pair, align 4; %r = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %v)", 3),
        ("%v = fmul x86_fp80 0xK4000C000000000000000, 0xK4000C000000000000000; %r = fptosi x86_fp80 %v to i32", 9),
        ("%v = fadd half 0xH6800, 1.0; %w = fptoui half %v to i32; %r = sub i32 %w, 2040", 8),
        ("%v = call double @llvm.sqrt.f64(double 49.0); %r = fptosi double %v to i32", 7),
        ("%v = ptrtoint ptr @pair to i64; %w = add i64 %v, 4; %p = inttoptr i64 %w to ptr; %r = load i32, ptr %p", 2),
        ("call void @exit(i32 261); %r = add i32 0, 0", 5),
    ] {
        assert_eq!(outcome(body), Ok((String::new(), Exit::Status(status))), "{body}");
    }
    let print = r#"%p = alloca [28 x i8]; store [28 x i8] c"%-3d|%05.1f|%hhx|%.2s|%c|%%\00", ptr %p;
        %r = call i32 (ptr, ...) @printf(ptr %p, i32 -1, double 2.25, i32 511, ptr @format, i32 65)"#;
    assert_eq!(outcome(print), Ok(("-1 |002.2|ff|%d|A|%".to_owned(), Exit::Status(19))));
}

#[test]
fn only_the_program_has_to_give_up_its_effects() {
    let text =
        "declare void @g(ptr nocapture) readonly\ndefine void @f(ptr noalias nonnull %p) readnone {\nret void\n}\n";
    let module = parse(text.as_bytes()).unwrap();
    assert_eq!(
        promises::unchecked(&module).iter().map(|(_, word)| word.key()).collect::<Vec<_>>(),
        ["readnone", "noalias"]
    );
}

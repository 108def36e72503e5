//! Nothing of the user's stays in a result or a report that the bug does not need.

use fastrand::Rng;

use crate::sandbox::Sandbox;

/// Each `¤` becomes a word of its own. The patterns hold each construct, so that to delete it is not enough.
const IR: &str = r#"; ¤
source_filename = "/home/¤/¤.c"
target triple = "x86_64-¤-linux-gnu"
module asm "nop # ¤"
%struct.¤local = type { i32, i8 }
$¤comdat = comdat any
@¤ = global [12 x i8] c"¤\00\00", section ".¤", comdat($¤comdat), partition "¤"
@"¤ ¤" = alias i8, ptr @¤target
@¤target = global i8 1
define i32 @_Z10¤v(i32 %¤argument) "¤"="¤" gc "¤" !dbg !4 {
¤:
  %¤slot = alloca %struct.¤local
  call void asm sideeffect "nop # ¤", ""() [ "¤"(i32 %¤argument) ], !¤ !9
  fence syncscope("¤") seq_cst, !dbg !6
    #dbg_value(i32 %¤argument, !7, !DIExpression(), !6)
  ret i32 %¤argument
}
!¤ = !{!9}
!llvm.ident = !{!9}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, producer: "¤", flags: "-D¤", emissionKind: FullDebug)
!2 = !DIFile(filename: "¤.c", directory: "/¤")
!4 = distinct !DISubprogram(name: "¤", linkageName: "¤", file: !2, spFlags: DISPFlagDefinition, unit: !1)
!6 = !DILocation(line: 1, scope: !4)
!7 = !DILocalVariable(name: "¤", scope: !4, type: !8)
!8 = !DIBasicType(name: "¤", size: 32)
!9 = !{!"¤ ¤"}
"#;
const IR_PATTERNS: &str = r#"-m 'target triple = "x86_64' -m 'module asm ".' -m ' = type' -m 'comdat any' -m ' c"' -m 'section "'
    -m 'partition "' -m ' alias ' -m 'gc "' -m '#0 = \{ ".*"="' -m 'asm sideeffect ".' -m '\[ "' -m 'syncscope' -m '!\{!".'
    -m 'producer:' -m 'linkageName:' -m 'Variable\(name:' -m 'BasicType\(name:' -m 'directory: ".' -m 'source_filename = "/'"#;

const MIR: &str = r#"# ¤
--- |
  source_filename = "¤.c"
  @¤data = global i32 0, section "¤"
  declare void @¤callee()
  define void @¤function() {
  ¤block:
    %¤slot = alloca i32
    ret void
  }
...
---
name: ¤function
stack:
  - { id: 0, name: ¤slot, size: 4 }
body: |
  bb.0.¤block:
    ; ¤
    STRWui $wzr, %stack.0.¤slot, 0 :: (store (s32) into %ir.¤slot)
    $x0 = ADRP target-flags(aarch64-page) @¤data
    INLINEASM &"nop // ¤", 1
    BL @¤callee
    BL &¤
    RET_ReallyLR
...
"#;
const MIR_PATTERNS: &str = "-m 'STRWui.*into %ir' -m 'ADRP.*@' -m 'INLINEASM &.*nop' -m 'BL @' -m 'BL &'";

const SOURCE: &str = r#"// ¤
#define ¤macro "¤ ¤"
struct ¤type { int ¤field; }; /* ¤ */
const char *¤function(struct ¤type *¤argument) { if (¤argument->¤field) goto ¤label; ¤label: return ¤macro; }
"#;

const MLIR: &str = r#"// ¤
func.func @¤(%¤argument: i32) -> i32 attributes {¤ = "¤ ¤"} {
  cf.br ^¤block
^¤block:
  return %¤argument : i32 loc("¤.py":77:7)
}
"#;

/// Makes the words to plant, and looks for them.
struct Markers {
    random: Rng,
    planted: Vec<(String, String)>,
}

impl Markers {
    /// `text` with a new word for each `¤`. The same letters after one give the same word.
    fn plant(&mut self, text: &str) -> String {
        let mut parts = text.split('¤');
        let mut planted = parts.next().unwrap().to_owned();
        for part in parts {
            let role: String = part.chars().take_while(char::is_ascii_lowercase).collect();
            let role = if role.len() > 3 { role } else { String::new() };
            let known = self.planted.iter().find(|(known, _)| !role.is_empty() && *known == role);
            let word = known.map(|(_, word)| word.clone());
            let word = word.unwrap_or_else(|| (0..10).map(|_| self.random.char('j'..='r')).collect());
            planted = planted + &word + &part[role.len()..];
            self.planted.push((role, word));
        }
        planted
    }

    #[track_caller]
    fn are_not_in(&self, text: &str) {
        for (_, word) in &self.planted {
            assert!((0..=6).all(|start| !text.contains(&word[start..start + 4])), "{word} is in:\n{text}");
        }
    }
}

/// Reduces `contents` in a folder of the user's, and looks in each file that is meant for others.
fn check(extension: &str, contents: &str, args: &str) {
    for seed in 0..2 {
        let (sandbox, mut markers) =
            (Sandbox::with(&[]), Markers { random: Rng::with_seed(seed), planted: Vec::new() });
        let (folder, input) = (markers.plant("¤ (¤) [¤]"), markers.plant(&format!("¤.{extension}")));
        sandbox.run(&format!("mkdir '{folder}'; ln -s /usr/lib/llvm-22/bin '{folder}/bin'")).succeeds();
        sandbox.write(&format!("{folder}/{input}"), markers.plant(contents));
        let args = markers.plant(&args.replace('\n', " "));
        let line = format!("cd '{folder}' && irreduce \"$PWD/{input}\" --report ../bug {args}");
        let summary = sandbox.run(&line).succeeds().stderr;
        assert!(!summary.contains("The report has no"), "{summary}");
        for file in [format!("reduced.{extension}"), format!("test.{extension}"), "issue.md".to_owned()] {
            // The link is the result and the flags over again, in letters that may spell anything.
            markers.are_not_in(sandbox.read(&format!("bug/{file}")).split("[Open in").next().unwrap());
        }
    }
}

#[test]
fn ir_loses_all_its_text() {
    check("ll", IR, &format!("{IR_PATTERNS} -- env ¤=¤ \"$PWD/bin/opt\" -S -pass-remarks-output=¤.yaml"));
}

#[test]
fn mir_loses_all_its_text() {
    check("mir", MIR, &format!("{MIR_PATTERNS} -- \"$PWD/bin/llc\" -mtriple=aarch64-¤-linux -run-pass=none -o -"));
}

#[test]
fn source_loses_all_its_text() {
    let patterns = "-m StringLiteral -m MemberExpr -m GotoStmt --mode lines";
    check("c", SOURCE, &format!("{patterns} -- \"$PWD/bin/clang\" -D¤=¤ -I\"$PWD/¤\" -fsyntax-only -Xclang -ast-dump"));
}

#[test]
fn mlir_loses_all_its_text() {
    let patterns = r#"-m 'attributes \{.* = "' -m cf.br -m 'return %' -m 'loc\("[^"]*":77:'"#;
    check("mlir", MLIR, &format!("{patterns} -- \"$PWD/bin/mlir-opt\" --mlir-print-debuginfo"));
}

#[test]
fn the_summary_names_the_words_that_had_to_stay() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.ll", "@payroll = global i8 0, section \"ledger\"\n");
    let line = "irreduce in.ll -m ledger --report bug -- opt-22 -S";
    sandbox.run(line).succeeds().says("had to stay in the report: ledger.");
    sandbox.run(&format!("irreduce --skip-passes names,strings,characters {}", &line[9..])).says("payroll, ledger.");
}

#[test]
fn a_reduction_that_is_cut_short_gets_no_issue() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("in.ll", "@payroll = global i8 0\n");
    sandbox.script("slow", "cmp -s \"$1\" in.ll && exit 0; grep -q global \"$1\" && sleep 5; exit 1");
    sandbox.run("irreduce in.ll --test slow --timeout 9 --max-time 1 --report bug").succeeds().says("cut short");
    sandbox.run("cd bug; [ -f repro.sh ] && [ ! -e issue.md ] && [ ! -e test.ll ]").succeeds();
}

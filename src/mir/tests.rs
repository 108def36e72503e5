//! What the parser makes of text that llc does not print, and what repair does after each kind of edit.

use super::edit::apply;
use super::passes;
use super::{Mir, parse};

/// A file of one function, from a body that has `;` between its lines.
fn file(fields: &str, body: &str) -> String {
    let indent = |line: &str| format!("{}{line}\n", if line.starts_with("bb.") { "  " } else { "    " });
    format!(
        "---\nname: f\ntracksRegLiveness: true\n{fields}body: |\n{}",
        body.split("; ").map(indent).collect::<String>()
    )
}

fn body_of(mir: &Mir) -> String {
    let text = mir.file.text();
    let lines = text.split_once("|\n").unwrap().1.lines().map(str::trim).filter(|line| !["", "..."].contains(line));
    lines.collect::<Vec<_>>().join("; ")
}

/// Some single edit of the pass makes `after` of `before`.
#[track_caller]
fn check(pass: &str, before: &str, after: &str) {
    let mir = Mir::from(parse(file("", before).as_bytes()).unwrap());
    let edits = passes::all().filter(|it| it.name == pass).flat_map(|pass| (pass.propose)(&mir));
    let results: Vec<String> = edits.filter_map(|edit| apply(&mir, [&edit])).map(|mir| body_of(&mir)).collect();
    assert!(results.iter().any(|result| result == after), "no edit gives that:\n{}", results.join("\n"));
}

#[test]
fn text_as_people_write_it_is_read() {
    let text = "\u{feff}# RUN: x\r\n---\r\nname: \"f\"\r\nstack:\r\nregisters:\r\n- { id: 7, class: gpr }\r\nbody: |\r\n bb.4.entry:\r\n  \
        ; CHECK: x\r\n  %7 = A &\"a; b, c\", 1 /* x, y */ ; why\r\n  %sum:_(s32)=nsw B killed %7.lo(tied-def 0), %bb.4.entry {\r\n   C internal $r1\r\n  }\r\n";
    let printed = "---\nname:            f\nregisters:\n  - { id: 0, class: gpr }\nbody:            |\n  bb.0.entry:\n    \
        %0:gpr = A &\"a; b, c\", 1 /* x, y */\n    %sum:_(s32) = nsw B killed %0.lo(tied-def 0), %bb.0 {\n      C internal $r1\n    }\n...\n";
    assert_eq!(parse(text.as_bytes()).unwrap().text(), printed);
}

#[test]
fn an_error_names_its_line() {
    let error = parse(file("", "bb.0:; A; 7 up").as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "line 7: expected a block or an instruction");
}

#[test]
fn a_text_may_end_anywhere() {
    let fields = "stack:\n  - { id: 0, name: ä, size: 1 }\n";
    let text = file(
        fields,
        "bb.0.a (align 4):; successors: %bb.1(0x1); %0:r, dead $é = A %stack.0 :: (load from `ptr @g`); bb.1:; %1:r = PHI %0, %bb.0; J %bb.1",
    );
    let mut read = 0;
    for mir in (0..text.len()).filter_map(|end| parse(&text.as_bytes()[..end]).ok()).map(Mir::from) {
        for edit in passes::all().flat_map(|pass| (pass.propose)(&mir)) {
            read +=
                usize::from(apply(&mir, [&edit]).is_some_and(|edited| parse(edited.file.text().as_bytes()).is_ok()));
        }
    }
    assert!(read > 500, "{read}");
}

#[test]
fn a_lost_definition_becomes_an_earlier_register_a_live_in_or_a_placeholder() {
    let before = "bb.0:; liveins: $r1; %0:r = COPY $r1; %1:r = A killed %0; B %1";
    check("values", before, "bb.0:; liveins: $r1; %0:r = COPY $r1; B %0");
    check("instructions", before, "bb.0:; liveins: $r1; %0:r = COPY $r1; %1:r = IMPLICIT_DEF; B %1");
    check("arguments", before, "bb.0:; liveins: $r1; %0:r = COPY $r1; %1:r = COPY $r1; B %0");
    check("instructions", "bb.0:; %0:_(s8) = G_A; G_B %0", "bb.0:; %0:_(s8) = G_IMPLICIT_DEF; G_B %0");
}

#[test]
fn a_register_that_is_read_later_is_no_longer_killed() {
    check("values", "bb.0:; %0:r = A; B killed %0; %1:r = A; C %1", "bb.0:; %0:r = A; B %0; C %0");
}

#[test]
fn after_ssa_an_earlier_definition_will_do() {
    check("instructions", "bb.0:; %0:r = A; %0:r = B %0; C %0", "bb.0:; %0:r = A; C %0");
}

#[test]
fn a_physical_register_is_supplied_or_no_longer_read() {
    check("instructions", "bb.0:; $r1 = A; B $r1", "bb.0:; liveins: $r1; B $r1");
    check("instructions", "bb.0:; $r1 = A; RET implicit $r1", "bb.0:; RET");
    check("instructions", "bb.0:; $r1 = A; bb.1:; liveins: $r1; B $r1", "bb.0:; bb.1:; $r1 = IMPLICIT_DEF; B $r1");
    // Nothing supplies the stack pointer in the input either.
    check("instructions", "bb.0:; B $sp; $sp = A; C $sp", "bb.0:; B $sp; C $sp");
}

#[test]
fn a_call_frame_goes_as_a_whole() {
    check("instructions", "bb.0:; ADJCALLSTACKDOWN 0; CALL &g, csr_x; ADJCALLSTACKUP 0", "bb.0:; CALL &g, csr_x");
}

#[test]
fn edges_and_phis_are_led_around_a_block() {
    let before = "bb.0:; %0:r = A; BR %0, %bb.2; bb.1:; %1:r = A; J %bb.3; bb.2:; B; bb.3:; %2:r = PHI %1, %bb.1, %0, %bb.2; C %2";
    check(
        "blocks",
        before,
        "bb.0:; %0:r = A; BR %0, %bb.2; bb.1:; %1:r = A; J %bb.2; bb.2:; %2:r = PHI %0, %bb.0, %1, %bb.1; C %2",
    );
    check("branches", before, "bb.0:; %0:r = A; bb.1:; B; bb.2:; %1:r = PHI %0, %bb.1; C %1");
    check(
        "chains",
        "bb.0:; %0:r = A; J %bb.1; bb.1:; %1:r = PHI %0, %bb.0; C %1",
        "bb.0:; %0:r = A; %1:r = COPY %0; C %1",
    );
}

#[test]
fn one_way_out_stands_in_for_another() {
    check("blocks", "bb.0:; BR $c, %bb.2; bb.1:; RET; bb.2:; A; RET", "bb.0:; BR $c, %bb.1; bb.1:; RET");
}

#[test]
fn a_block_that_no_longer_falls_through_gets_a_jump() {
    let before = "bb.0:; BR $c, %bb.2; bb.1:; A; BR $c, %bb.3; bb.2:; B; J %bb.1; bb.3:; RET";
    check("branches", before, "bb.0:; BR $c, %bb.2; bb.1:; A; J %bb.3; bb.2:; B; J %bb.1; bb.3:; RET");
}

#[test]
fn what_has_lost_its_last_user_is_swept() {
    let fields =
        "stack:\n  - { id: 3, size: 4 }\n  - { id: 5, size: 8 }\nliveins:\n  - { reg: $r1, virtual-reg: '%9' }\n";
    let mir = Mir::from(parse(file(fields, "bb.0:; %9:r = A %stack.3; B %stack.5").as_bytes()).unwrap());
    let removals = passes::all().filter(|pass| pass.name == "instructions").flat_map(|pass| (pass.propose)(&mir));
    let text = apply(&mir, &removals.skip(1).take(1).collect::<Vec<_>>()).unwrap().file.text();
    assert!(
        text.contains("stack:\n  - { id: 0, size: 8 }\nliveins:\n  - { reg: '$r1' }\n") && text.contains("B %stack.0"),
        "{text}"
    );
}

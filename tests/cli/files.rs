//! Where results go, and that nothing of the user's is lost or leaked.

use crate::sandbox::{CYCLE, Sandbox, command_of};

const LLC: &str = "--llc llc-14 --target nvptx64";

#[test]
fn a_file_in_the_way_moves_aside() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.write("reduced.ll", "first");
    sandbox.write("reduced.ll.~1~", "older");
    assert_eq!(sandbox.reduced(&format!("cycle.ll {LLC}")), CYCLE);
    assert_eq!([sandbox.read("reduced.ll.~1~"), sandbox.read("reduced.ll.~2~")], ["older", "first"]);
}

#[test]
fn the_input_is_never_the_default_output() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.write("reduced.ll", sandbox.read("cycle.ll"));
    assert_eq!(sandbox.reduce(&format!("reduced.ll {LLC}"))["output"], "reduced-1.ll");
    assert_eq!(sandbox.read("reduced.ll"), sandbox.read("cycle.ll"));
}

#[test]
fn in_place_keeps_a_backup_and_the_file_private() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    let original = sandbox.read("cycle.ll");
    let line = format!("chmod 600 cycle.ll && irreduce cycle.ll --in-place {LLC} && stat -c %a cycle.ll");
    assert_eq!(sandbox.run(&line).succeeds().text(), "600\n");
    assert_eq!([sandbox.read("cycle.ll"), sandbox.read("cycle.ll.~1~")], [CYCLE, &original]);
}

#[test]
fn standard_input_to_standard_output() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    assert_eq!(sandbox.run(&format!("cat cycle.ll | irreduce - -o - {LLC}")).succeeds().text(), CYCLE);
    assert_eq!(sandbox.files(), ["cycle.ll"]);
}

#[test]
fn a_compiler_writes_nothing_in_the_callers_folder() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.write("mine.s", "mine");
    sandbox.write("flags", "-mtriple=nvptx64");
    let json = sandbox.reduce("cycle.ll -- llc-14 @flags cycle.ll -o mine.s");
    assert_eq!(command_of(&json), "llc-14 -mtriple=nvptx64 reduced.ll -o mine.s");
    assert_eq!(sandbox.read("mine.s"), "mine");
    assert_eq!(sandbox.files(), ["cycle.ll", "flags", "mine.s", "reduced.ll"]);
}

#[test]
fn reductions_in_one_folder_do_not_collide() {
    let sandbox = Sandbox::with(&["cycle.ll", "two-bugs.ll"]);
    sandbox.run(&format!("for file in cycle cycle two-bugs; do irreduce -q $file.ll {LLC} & done; wait")).succeeds();
    let results: Vec<_> =
        sandbox.files().iter().filter(|name| name.starts_with("reduced")).map(|name| sandbox.read(name)).collect();
    assert_eq!((results.len(), results.iter().filter(|result| *result == CYCLE).count()), (3, 2));
}

#[test]
fn files_as_people_save_them_give_the_same_result() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    let clean = sandbox.read("cycle.ll");
    let latin = clean.chars().map(|character| character as u8).collect();
    for (name, contents) in [
        ("crlf.ll", clean.replace('\n', "\r\n").into_bytes()),
        ("bom.ll", format!("\u{FEFF}{clean}").into_bytes()),
        ("blanks.ll", clean.replace("  ", "\t").replace('\n', "  \n").trim_end().into()),
        ("latin.ll", latin),
        ("UPPER.LL", clean.clone().into_bytes()),
        ("bare", clean.clone().into_bytes()),
        ("-it's \"a\" café.ll", clean.clone().into_bytes()),
    ] {
        sandbox.write(name, contents);
        assert_eq!(sandbox.reduced(&format!("{} {LLC}", shell_words::quote(&format!("./{name}")))), CYCLE, "{name}");
    }
    let line = format!(
        "mkdir shut && ln -s ../cycle.ll shut/link.ll && chmod 555 shut && irreduce shut/link.ll -o - {LLC}; chmod 755 shut"
    );
    assert_eq!(sandbox.run(&line).text(), CYCLE);
}

#[test]
fn a_minimal_input_still_loses_its_comments() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("small.ll", format!("; secret\r\n{CYCLE}"));
    assert_eq!(sandbox.reduced(&format!("small.ll {LLC}")), CYCLE);
}

#[test]
fn a_redirected_dev_stdout_gets_the_result_alone() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.run(&format!("echo first >log; irreduce cycle.ll -o /dev/stdout {LLC} >>log")).succeeds();
    assert_eq!(sandbox.read("log"), format!("first\n{CYCLE}"));
}

#[test]
fn nothing_made_of_a_private_input_is_public() {
    let line = format!(
        "umask 22; chmod 600 cycle.ll; mkdir bug; : >bug/out.ll; irreduce cycle.ll -o bug/out.ll --report bug {LLC}; stat -c %a bug/*"
    );
    assert_eq!(Sandbox::with(&["cycle.ll"]).run(&line).text(), "600\n600\n600\n600\n700\n600\n");
}

#[test]
fn no_option_replaces_a_file_that_is_read() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    sandbox.write("flags", "-mtriple=nvptx64");
    sandbox.write("pattern", "shl\n");
    sandbox.script("keep", "grep -q shl \"$1\"");
    sandbox.run(
        "mkdir crash; echo '#pragma clang __debug crash' >k.c; TMPDIR=$PWD/crash clang-15 -c k.c; ln cycle.ll link.ll",
    );
    sandbox.write("includes.c", "#include \"k.c\"\n");
    let contents = || sandbox.run("cat cycle.ll flags pattern keep k.c crash/*").text();
    let before = contents();
    for args in [
        "crash/*.sh -o crash/*.c",
        "crash/*.sh --in-place",
        "cycle.ll -o link.ll --test keep",
        "- -o cycle.ll --test keep <cycle.ll",
        "cycle.ll -o keep --test keep",
        "cycle.ll -o pattern --test grep --test-arg -f --test-arg pattern",
        "cycle.ll -o pattern --test grep --test-arg -fpattern",
        "cycle.ll -- ./keep @@ -o cycle.ll",
        "includes.c -o k.c -- clang-15 -c",
        "cycle.ll -o flags -- llc-14 @flags",
        "cycle.ll --in-place --test cmp --test-arg cycle.ll",
    ] {
        sandbox.run(&format!("irreduce {args}")).exits(1);
        assert_eq!(contents(), before, "{args}");
    }
}

#[test]
fn a_report_goes_around_the_input() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    for name in ["test.ll", "reduced.ll"] {
        sandbox.run(&format!("mkdir {name}.d; cp cycle.ll {name}.d/{name}")).succeeds();
        sandbox.reduce(&format!("{name}.d/{name} --report {name}.d {LLC}"));
        assert_eq!(sandbox.read(&format!("{name}.d/{name}")), sandbox.read("cycle.ll"));
        assert!(sandbox.read(&format!("{name}.d/{}", name.replace(".ll", "-1.ll"))).contains(CYCLE));
        sandbox.run(&format!("{name}.d/repro.sh")).exits(1);
    }
}

#[test]
fn a_private_input_stays_so_through_redirection_and_pipes() {
    let sandbox = Sandbox::with(&["cycle.ll"]);
    let line = format!(
        "umask 22; chmod 600 cycle.ll; irreduce - -o a.ll {LLC} <cycle.ll; cat cycle.ll | irreduce - -o b.ll {LLC}"
    );
    assert_eq!(
        sandbox.run(&format!("{line}; irreduce cycle.ll -o - {LLC} >c.ll; stat -c %a a.ll b.ll c.ll")).text(),
        "600\n600\n600\n"
    );
}

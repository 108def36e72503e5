//! llvm-reduce's names for its passes, and what it means here to choose or skip one.

use irreduce::ir::GlobalClass;
use irreduce::{Error, Options};

/// Each of llvm-reduce's passes, with those of ours whose main work it is, and those that do some of it on the side.
const COUNTERPARTS: [(&str, &[&str], &[&str]); 52] = [
    ("strip-debug-info", &["debug-info"], &[]),
    ("functions", &["globals", "documents"], &[]),
    ("function-bodies", &["bodies"], &[]),
    ("special-globals", &["special-globals"], &[]),
    ("aliases", &["globals"], &[]),
    ("ifuncs", &["globals"], &[]),
    ("simplify-conditionals-true", &["branches"], &[]),
    ("simplify-conditionals-false", &["branches"], &[]),
    ("invokes", &["invokes"], &[]),
    ("unreachable-basic-blocks", &[], &["instructions"]),
    ("basic-blocks", &["blocks", "cases"], &["branches", "instructions"]),
    ("simplify-cfg", &["chains"], &["blocks", "branches"]),
    ("function-data", &["exceptions"], &["linkage"]),
    ("global-values", &["linkage"], &[]),
    ("global-objects", &["linkage"], &[]),
    ("global-initializers", &["initializers", "variables"], &[]),
    ("global-variables", &["globals", "merge-globals"], &[]),
    ("di-metadata", &["debug-scopes", "debug-fields", "debug-nodes"], &[]),
    ("dbg-records", &[], &["instructions"]),
    ("distinct-metadata", &["tuples"], &["debug-nodes"]),
    ("metadata", &["attachments"], &[]),
    ("named-metadata", &["named-metadata"], &[]),
    ("arguments", &["parameters"], &[]),
    ("instructions", &["slices", "instructions", "definitions", "lines"], &["zeros"]),
    ("simplify-instructions", &["values", "constants", "folds"], &[]),
    ("ir-passes", &["memory", "allocas", "clean-ups"], &["constants", "chains"]),
    ("operands-zero", &["zeros", "zero-operands"], &[]),
    ("operands-one", &["operands"], &["values"]),
    ("operands-nan", &["operands"], &["values"]),
    ("operands-poison", &["operands"], &["values"]),
    ("operands-to-args", &["arguments"], &[]),
    ("operands-skip", &["skip"], &[]),
    ("operand-bundles", &["bundles"], &["extra-operands"]),
    ("attributes", &["attributes"], &[]),
    ("target-features-attr", &["features"], &[]),
    ("module-data", &["header", "asm"], &[]),
    ("opcodes", &["opcodes"], &[]),
    ("arguments-to-return", &["returns"], &[]),
    ("instructions-to-return", &["returns"], &[]),
    ("volatile", &["volatile"], &[]),
    ("atomic-ordering", &["atomics"], &[]),
    ("syncscopes", &["atomics"], &[]),
    ("instruction-flags", &["flags"], &["tokens"]),
    ("inline-call-sites", &["inline"], &[]),
    ("sink-defs-to-uses", &["sink"], &[]),
    ("ir-instruction-references", &["references"], &[]),
    ("ir-block-references", &["headings"], &[]),
    ("ir-function-references", &["stubs", "defines", "module"], &[]),
    ("register-uses", &[], &["implicit", "items"]),
    ("register-defs", &[], &["implicit", "items"]),
    ("register-hints", &[], &["fields", "statements"]),
    ("register-masks", &[], &["implicit", "items"]),
];

/// Our one pass `globals` does the work of these four.
const CLASSES: [(&str, GlobalClass); 4] = [
    ("functions", GlobalClass::Functions),
    ("global-variables", GlobalClass::Variables),
    ("aliases", GlobalClass::Aliases),
    ("ifuncs", GlobalClass::Ifuncs),
];

/// Each of llvm-reduce's passes, with all of ours that do its work.
pub fn all() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    COUNTERPARTS.into_iter().map(|(theirs, main, side)| (theirs, [main, side].concat()))
}

/// Runs only the work of the `chosen` passes, if there are any, and leaves out that of the `skipped`.
pub fn select(chosen: &[String], skipped: &[String], options: &mut Options) -> Result<(), Error> {
    let is_known = |name: &&String| name.is_empty() || all().any(|(theirs, _)| theirs == *name);
    if let Some(name) = chosen.iter().chain(skipped).find(|name| !is_known(name)) {
        return Err(Error::Usage(format!("llvm-reduce has no pass `{name}`; --print-delta-passes lists them")));
    }
    let lists = |list: &[String], name: &str| list.iter().any(|listed| listed == name);
    options
        .passes
        .extend(all().filter(|(theirs, _)| lists(chosen, theirs)).flat_map(|(_, ours)| ours).map(str::to_owned));

    let is_off =
        |name: &str| lists(skipped, name) || chosen.iter().any(|name| !name.is_empty()) && !lists(chosen, name);
    // One of ours stays on for as long as a pass whose main work it does is on.
    let is_wanted = |ours: &&str| COUNTERPARTS.iter().any(|(theirs, main, _)| main.contains(ours) && !is_off(theirs));
    let of_skipped = COUNTERPARTS.iter().filter(|(theirs, ..)| lists(skipped, theirs)).flat_map(|(_, main, _)| *main);
    options.skip_passes.extend(of_skipped.copied().filter(|ours| !is_wanted(ours)).map(str::to_owned));
    options.spared = CLASSES.into_iter().filter(|(theirs, _)| is_off(theirs)).map(|(_, class)| class).collect();
    Ok(())
}

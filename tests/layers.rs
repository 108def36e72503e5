//! Holds the structure that docs/architecture.md describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use regex::Regex;

/// Each layer, with those that it may use.
const LAYERS: [(&str, &str); 14] = [
    ("search", ""),
    ("ir/syntax", ""),
    ("ir", "search"),
    ("mir", "search ir"),
    ("text", "search"),
    ("exec", ""),
    ("llvm", "ir exec"),
    ("crash", "search ir mir text exec llvm"),
    ("oracle", "search ir exec llvm crash"),
    ("driver", "search ir mir text exec llvm crash oracle"),
    ("report", "search ir mir text exec llvm crash oracle driver"),
    ("triage", "exec llvm oracle driver report"),
    ("cli", ""),
    ("", "search exec llvm oracle driver"),
];

/// Each file of `src` by its path there, without its tests and comments.
fn sources() -> BTreeMap<PathBuf, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut paths, mut sources) = (vec![root.clone()], BTreeMap::new());
    while let Some(path) = paths.pop() {
        if let Ok(entries) = fs::read_dir(&path) {
            paths.extend(entries.map(|entry| entry.unwrap().path()));
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.starts_with("//! "), "{} does not say what it is for", path.display());
        let code = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        sources.insert(path.strip_prefix(&root).unwrap().to_owned(), code.collect::<Vec<_>>().join("\n"));
    }
    sources.retain(|path, _| !path.ends_with("tests.rs") && !path.ends_with("testing.rs"));
    sources
}

#[test]
fn a_layer_knows_only_those_above_it() {
    let mention = Regex::new(r"\bcrate::([a-z]+)").unwrap();
    for (path, code) in sources() {
        let (layer, allowed) = LAYERS.iter().find(|(layer, _)| path.starts_with(layer)).unwrap();
        for used in mention.captures_iter(&code).map(|found| found[1].to_owned()) {
            assert!(
                layer.starts_with(&used) || allowed.split(' ').any(|name| name == used),
                "{} uses {used}",
                path.display()
            );
        }
        assert!(path.starts_with("exec") || !code.contains(".spawn()"), "{} starts a process", path.display());
    }
}

/// The files and folders of `folder` that the `use` lines of `path` name, directly or through its `mod.rs`.
fn siblings_used(sources: &BTreeMap<PathBuf, String>, folder: &Path, path: &Path) -> BTreeSet<String> {
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric() && c != '_').map(str::to_owned).collect()
    };
    let exports = Regex::new(r"(?m)^(?:pub\S* )?use (\w+)::([^;]*);").unwrap();
    let exported: BTreeMap<String, String> = (exports.captures_iter(&sources[&folder.join("mod.rs")]))
        .flat_map(|found| words(&found[2]).into_iter().map(move |name| (name, found[1].to_owned())))
        .collect();
    let is_child = path.parent() == Some(folder) && !path.ends_with("mod.rs")
        || path.parent().and_then(Path::parent) == Some(folder) && path.ends_with("mod.rs");
    let from_root = format!("crate::{}", folder.display().to_string().replace('/', "::"));
    let imports =
        Regex::new(&format!(r"use (?:{from_root}{})::(\w+|\{{[^;]*)", if is_child { "|super" } else { "" })).unwrap();
    let names =
        imports.captures_iter(&sources[path]).flat_map(|found| words(&found[1])).filter(|name| !name.is_empty());
    names.map(|name| exported.get(&name).cloned().unwrap_or(name)).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = sources();
    // The types of the syntax hold each other, as the grammar does: a constant expression is an instruction.
    let folders = sources.keys().filter(|path| path.ends_with("mod.rs")).map(|path| path.parent().unwrap());
    for folder in folders.filter(|folder| *folder != Path::new("ir/syntax")) {
        let mut edges = Vec::new();
        for path in sources.keys().filter(|path| path.starts_with(folder) && **path != folder.join("mod.rs")) {
            let child =
                path.strip_prefix(folder).unwrap().iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
            edges.extend(siblings_used(&sources, folder, path).into_iter().map(|used| (child, used)));
        }
        let graph: DiGraphMap<&str, ()> = edges.iter().map(|(from, to)| (*from, to.as_str())).collect();
        let circles: Vec<_> = tarjan_scc(&graph).into_iter().filter(|files| files.len() > 1).collect();
        assert!(circles.is_empty(), "in {}: {circles:?}", folder.display());
    }
}

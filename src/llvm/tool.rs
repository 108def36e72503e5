//! Tells from a program's name which of LLVM's tools it is.

use std::fs::File;
use std::io::Read;

/// The programs whose command lines irreduce understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Llc,
    Opt,
    Clang,
    /// clang with MSVC's options.
    ClangCl,
    Flang,
    Lld,
    Rustc,
    /// These take options as opt does, and no LLVM IR.
    Mlir,
}

const NAMES: [(&str, Tool); 16] = [
    ("llc", Tool::Llc),
    ("opt", Tool::Opt),
    ("clang", Tool::Clang),
    ("clang++", Tool::Clang),
    ("clang-cl", Tool::ClangCl),
    ("flang", Tool::Flang),
    ("flang-new", Tool::Flang),
    ("rustc", Tool::Rustc),
    ("lld", Tool::Lld),
    ("ld.lld", Tool::Lld),
    ("ld64.lld", Tool::Lld),
    ("lld-link", Tool::Lld),
    ("wasm-ld", Tool::Lld),
    ("mlir-opt", Tool::Mlir),
    ("mlir-translate", Tool::Mlir),
    ("fir-opt", Tool::Mlir),
];

impl Tool {
    pub fn of(program: &str) -> Option<Tool> {
        let name = unversioned_name(program);
        // A cross compiler has its triple in front, as in `x86_64-linux-clang`.
        let is_cross = |known: &str, tool: Tool| {
            let triple = name.strip_suffix(known).and_then(|start| start.strip_suffix('-'));
            (tool.is_front_end() || tool == Tool::Lld) && triple.is_some_and(|triple| triple.contains('-'))
        };
        NAMES.into_iter().find(|&(known, tool)| name == known || is_cross(known, tool)).map(|(_, tool)| tool)
    }

    /// The same, and also for a build of llc or opt under a name such as `opt-debug`. A script so named may be anything.
    pub(super) fn of_installed(program: &str) -> Option<Tool> {
        let is_binary = || {
            let mut start = [0; 2];
            let read = which::which(program).ok().and_then(|path| File::open(path).ok()?.read_exact(&mut start).ok());
            read.is_some() && &start != b"#!"
        };
        Tool::of(program).or_else(|| Tool::of(public_name(program)).filter(|_| is_binary()))
    }

    /// Whether it has clang's driver.
    pub fn is_front_end(self) -> bool {
        matches!(self, Tool::Clang | Tool::ClangCl | Tool::Flang)
    }
}

fn file_name(program: &str) -> &str {
    program.rsplit('/').next().unwrap_or(program)
}

/// `llc` of `/usr/bin/llc-15`.
fn unversioned_name(program: &str) -> &str {
    let is_version = |end: &str| end.chars().all(|character| character.is_ascii_digit() || character == '.');
    let name = file_name(program);
    name.rsplit_once('-').filter(|(_, end)| is_version(end)).map_or(name, |(start, _)| start)
}

/// What LLVM calls `program`, also if it is a build of one's own such as `llc-asserts`. Else its file name.
pub(super) fn public_name(program: &str) -> &str {
    let name = file_name(program);
    match name.split_once('-') {
        _ if Tool::of(program).is_some() => unversioned_name(program),
        Some((tool @ ("llc" | "opt"), build)) if !build.contains('.') => tool,
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tool_is_known_by_its_whole_name() {
        for (program, tool, name) in [
            ("/usr/bin/llc-15", Some(Tool::Llc), "llc"),
            ("mlir-opt-22", Some(Tool::Mlir), "mlir-opt"),
            ("fir-opt", Some(Tool::Mlir), "fir-opt"),
            ("clang-cl-19", Some(Tool::ClangCl), "clang-cl"),
            ("flang-new-19", Some(Tool::Flang), "flang-new"),
            ("x86_64-linux-clang++", Some(Tool::Clang), "x86_64-linux-clang++"),
            ("wasm-opt", None, "wasm-opt"),
            ("./run-clang", None, "run-clang"),
            ("llc-asserts", None, "llc"),
            ("opt-fails.sh", None, "opt-fails.sh"),
        ] {
            assert_eq!((Tool::of(program), public_name(program)), (tool, name));
        }
    }
}

//! Finds the LLVMs that are installed, and the tools that belong to each.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// The `name-NN` programs on `PATH`, oldest first.
pub fn installed(name: &str) -> Vec<(u32, String)> {
    let path = env::var_os("PATH").unwrap_or_default();
    let files = env::split_paths(&path).filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
    let versioned = files.filter_map(|file| {
        let program = file.file_name().into_string().ok()?;
        Some((program.strip_prefix(name)?.strip_prefix('-')?.parse().ok()?, program))
    });
    let mut found: Vec<(u32, String)> = versioned.filter(|(_, program)| which::which(program).is_ok()).collect();
    found.sort();
    found.dedup();
    found
}

/// `name` if that is on `PATH`, else the newest `name-NN`.
pub fn default_program(name: &str) -> Option<String> {
    which::which(name).ok().map(|_| name.to_owned()).or_else(|| installed(name).pop().map(|(_, program)| program))
}

/// The file that `program` is, behind `PATH` and any links.
pub(super) fn real_path(program: &str) -> Option<PathBuf> {
    fs::canonicalize(which::which(program).ok()?).ok()
}

/// The `opt`, `llc`, `llvm-as` and `llvm-dis` of one LLVM.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Toolchain {
    /// A folder with its slash, or nothing for `PATH`.
    prefix: String,
    suffix: String,
}

impl Toolchain {
    fn new(prefix: String, suffix: &str) -> Option<Toolchain> {
        let toolchain = Toolchain { prefix, suffix: suffix.to_owned() };
        which::which(toolchain.program("opt")).is_ok().then_some(toolchain)
    }

    /// The one on `PATH` whose names end in `-version`, or in nothing.
    pub fn on_path(version: Option<u32>) -> Option<Toolchain> {
        Toolchain::new(String::new(), &version.map_or_default(|version| format!("-{version}")))
    }

    /// The one in `folder`, if that has an `opt`.
    pub fn in_folder(folder: &Path) -> Option<Toolchain> {
        Toolchain::new(format!("{}/", std::path::absolute(folder).ok()?.to_str()?), "")
    }

    /// The one that `program` is installed with.
    pub fn beside(program: &str) -> Option<Toolchain> {
        let real = real_path(program)?;
        let (folder, name) = (real.parent()?, real.file_name()?.to_str()?);
        let version = name.rfind('-').map(|dash| &name[dash..]).filter(|end| end[1..].parse::<u32>().is_ok());
        Toolchain::new(format!("{}/", folder.to_str()?), version.unwrap_or("")).or_else(|| {
            // A script in a shared folder has nothing to do with the `opt` that is linked there.
            Toolchain::in_folder(folder).filter(|_| !folder.join("opt").is_symlink())
        })
    }

    pub fn program(&self, name: &str) -> String {
        format!("{}{name}{}", self.prefix, self.suffix)
    }

    /// The same as the user would type it: without its folder, if `PATH` leads to it. `None` if it is not installed.
    pub fn shortest_name(&self, name: &str) -> Option<String> {
        let target = real_path(&self.program(name))?;
        let versioned = installed(name).into_iter().map(|(_, program)| program);
        versioned
            .chain([name.to_owned(), self.program(name)])
            .find(|program| real_path(program).as_ref() == Some(&target))
    }
}

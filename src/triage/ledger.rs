//! `triage.json`: all that a folder knows of its inputs and bugs. It is a stored format, so any change raises `VERSION`.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::name;
use crate::driver::{Error, Measure};
use crate::llvm::output::pattern;

const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Ledger {
    version: u32,
    pub bugs: Vec<Bug>,
    pub inputs: Vec<Input>,
}

/// A bug that has its report.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Bug {
    /// That of its folder.
    pub name: String,
    /// Its own name, and those of the groups that have turned out to have it.
    pub families: BTreeSet<String>,
    pub title: String,
    pub signature: String,
    pub size: Measure,
    /// The hash of the result and its command.
    pub result: u64,
}

/// One file under one command.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Input {
    pub path: String,
    pub hashes: Hashes,
    /// Whether it turned up in a reduction.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_found: bool,
    #[serde(flatten)]
    pub outcome: Outcome,
}

/// What tells one input from another.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Hashes {
    /// Of the machine's name and the file's real path.
    pub place: u64,
    /// Of its contents and its extension.
    pub contents: u64,
    pub command: u64,
    /// Of all else that decides the outcome: the options, and the build of the tool.
    pub setup: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
pub(super) enum Outcome {
    Crashes {
        family: String,
    },
    Passes,
    Hangs,
    /// It cannot be read or reduced, or fails in another way than the options ask for.
    Skipped {
        reason: String,
    },
}

impl Ledger {
    pub fn new() -> Ledger {
        Ledger { version: VERSION, bugs: Vec::new(), inputs: Vec::new() }
    }

    pub fn path_in(folder: &Path) -> PathBuf {
        folder.join("triage.json")
    }

    /// Whether `folder` is that of a triage. Another program's file may have the ledger's name.
    pub fn is_in(folder: &Path) -> bool {
        let (path, mut start) = (Ledger::path_in(folder), String::new());
        let is_read =
            path.is_file() && File::open(path).is_ok_and(|file| file.take(40).read_to_string(&mut start).is_ok());
        is_read && pattern!(r#"^\{\s*"version":\s*[0-9]+,\s*"bugs""#).is_match(&start)
    }

    pub fn read(folder: &Path) -> Result<Ledger, Error> {
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        let path = Ledger::path_in(folder);
        let read = || {
            let bytes = fs::read(&path)?;
            let Head { version } = serde_json::from_slice(&bytes)?;
            if version != VERSION {
                return Err(io::Error::other(format!("it has version {version}, which takes a newer irreduce")));
            }
            let ledger: Ledger = serde_json::from_slice(&bytes)?;
            match ledger.bugs.iter().find(|bug| !name::is_valid(&bug.name)) {
                Some(bug) => Err(io::Error::other(format!("{:?} is no name for a bug's folder", bug.name))),
                None => Ok(ledger),
            }
        };
        read().map_err(|source| Error::Read { path, source })
    }

    /// Adds `new` inputs. One that was there goes if it has come again: with other contents, or from another place.
    pub fn enter(&mut self, new: Vec<Input>) {
        fn twin(Input { path, hashes, .. }: &Input) -> (u64, u64, Option<&OsStr>) {
            (hashes.command, hashes.contents, Path::new(path).file_name())
        }
        let places: HashSet<_> = new.iter().map(|input| (input.hashes.command, input.hashes.place)).collect();
        let twins: HashMap<_, _> = new.iter().map(|input| (twin(input), &input.path)).collect();
        let has_moved =
            |old: &Input| twins.get(&twin(old)).is_some_and(|new| **new == old.path || !Path::new(&old.path).exists());
        self.inputs.retain(|old| !places.contains(&(old.hashes.command, old.hashes.place)) && !has_moved(old));
        self.inputs.extend(new);
        self.inputs.sort_by(|one, other| one.path.cmp(&other.path));
    }

    pub fn bug_of(&self, family: &str) -> Option<&Bug> {
        self.bugs.iter().find(|bug| bug.families.contains(family))
    }

    /// Whether a bug or an input has this family.
    pub fn knows(&self, family: &str) -> bool {
        let has_it = |input: &Input| matches!(&input.outcome, Outcome::Crashes { family: own } if own == family);
        self.bug_of(family).is_some() || self.inputs.iter().any(has_it)
    }

    /// Gives the families of `bug` to the known bug that is the same, and tells whether there is one.
    pub fn absorb(&mut self, bug: &Bug) -> bool {
        let is_same = |known: &&mut Bug| known.result == bug.result || !known.families.is_disjoint(&bug.families);
        self.bugs.iter_mut().find(is_same).map(|known| known.families.extend(bug.families.clone())).is_some()
    }
}

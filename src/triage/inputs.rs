//! Lists the files that a triage is given.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use super::ledger::Ledger;
use crate::driver::Error;
use crate::llvm::crash_script;

/// Where a triage keeps the crashes that turned up in its reductions.
pub(super) const FOUND: &str = "found";

#[derive(Default)]
pub(super) struct Listed {
    /// Those with one extension come together, since a fork server waits for a file of one name.
    pub files: Vec<PathBuf>,
    /// What is not to be run, and why.
    pub skipped: Vec<(PathBuf, String)>,
    /// The folders of other triages.
    pub triages: Vec<PathBuf>,
}

/// Hidden files are left out, and so is all in `own`, the folder of this triage, but what it has found.
pub(super) fn list(given: &[PathBuf], own: &Path) -> Result<Listed, Error> {
    let (mut listed, real) = (Listed::default(), fs::canonicalize(own).ok());
    let found = Some(own.join(FOUND)).filter(|found| found.is_dir() && Ledger::is_in(own));
    for root in given.iter().chain(&found) {
        root.metadata().map_err(|source| Error::Read { path: root.clone(), source })?;
        let mut walk = WalkDir::new(root).follow_links(true).into_iter();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let path = error.path().unwrap_or(root).to_owned();
                    listed
                        .skipped
                        .push((path, error.io_error().map_or("it leads in a circle".to_owned(), io::Error::to_string)));
                    continue;
                }
            };
            let (path, is_given) = (entry.path().to_owned(), entry.depth() == 0);
            let is_hidden = !is_given && entry.file_name().as_encoded_bytes().starts_with(b".");
            if entry.file_type().is_dir() {
                let (is_own, is_triage) =
                    (real.is_some() && fs::canonicalize(&path).ok() == real, Ledger::is_in(&path));
                if is_own && is_given && !is_triage {
                    return Err(Error::Usage(format!(
                        "{} has the inputs; give --triage a folder of its own",
                        path.display()
                    )));
                }
                listed.triages.extend((is_triage && !is_own && !is_hidden).then_some(path));
                if is_own || is_triage || is_hidden {
                    walk.skip_current_dir();
                }
            } else if is_hidden {
            } else if !entry.file_type().is_file() {
                listed.skipped.push((path, "it is no regular file".to_owned()));
            } else if !is_given && crash_script::is_named_like_one(&path) {
                listed.skipped.push((path, "a script is run only if it is named on the command line".to_owned()));
            } else {
                listed.files.push(path);
            }
        }
    }
    let mut seen = HashSet::new();
    listed.files.sort_by(|one, other| (one.extension(), one).cmp(&(other.extension(), other)));
    listed.files.retain(|path| seen.insert(std::path::absolute(path).unwrap_or_default()));
    Ok(listed)
}

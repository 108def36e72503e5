//! What is made of a finished reduction: JSON for scripts, and the files of a bug report.

mod explorer;
mod issue;
mod json;
mod lit;
mod public;
mod script;

pub use json::{Report, Status};
pub use public::quote;

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::driver::{Error, Summary, name_unless_taken};
use crate::llvm::bitcode;

/// Makes sure, before the work is done, that files can be put in `folder`. It need not exist yet.
pub fn check_folder(folder: &Path) -> Result<(), Error> {
    let existing = folder.ancestors().find(|path| path.exists()).unwrap_or(Path::new("."));
    let probe = tempfile::tempfile_in(existing).map_err(|error| io::Error::from(error.kind()));
    probe.map(drop).map_err(|source| Error::Write { path: folder.to_owned(), source })
}

/// Writes `issue.md`, `test.ll`, `repro.sh`, `reduced.ll` and `report.json` to `folder`. A file that is in the way
/// moves to `NAME.~N~`, unless the reduction read it: then the new one is called `NAME-N`. The reduction has to have [gathered evidence](crate::Options::gather_evidence).
pub fn write(folder: &Path, summary: &Summary) -> Result<(), Error> {
    let evidence = summary.evidence.as_ref().ok_or_else(|| Error::Usage("a report needs evidence".to_owned()))?;
    let facts = public::Facts::of(summary, evidence, folder);
    let json = serde_json::to_string_pretty(&Report::from(summary)).map_err(io::Error::from)? + "\n";
    let mut files = vec![
        (facts.text_file.clone(), summary.text.clone()),
        (format!("test.{}", facts.text_extension), lit::test(&facts)),
        ("issue.md".to_owned(), issue::markdown(&facts).into_bytes()),
        ("repro.sh".to_owned(), script::repro(&facts).into_bytes()),
        ("report.json".to_owned(), json.into_bytes()),
    ];
    if facts.file != facts.text_file {
        files.push((facts.file.clone(), evidence.contents.to_vec()));
    }
    write_all(folder, files, summary).map(drop)
}

/// Writes each of the [other crashes](Summary::other_crashes) to `folder`, and returns the files in that order.
pub fn write_other_crashes(folder: &Path, summary: &Summary) -> Result<Vec<PathBuf>, Error> {
    let name = |number: usize, contents: &[u8]| {
        format!("crash-{number}.{}", if bitcode::is_bitcode(contents) { "bc" } else { "ll" })
    };
    let files =
        summary.other_crashes.values().zip(1..).map(|(contents, number)| (name(number, contents), contents.clone()));
    write_all(folder, files.collect(), summary)
}

/// The path for a file of this `name` and these `contents`: one that neither the input nor a different output has.
fn path_for(folder: &Path, name: &str, contents: &[u8], summary: &Summary) -> PathBuf {
    let output =
        summary.output.as_ref().filter(|_| contents != summary.contents).and_then(|path| fs::canonicalize(path).ok());
    let is_output = |path: &Path| output.is_some() && fs::canonicalize(path).ok() == output;
    name_unless_taken(folder.join(name), |path| summary.files.is_read(path) || is_output(path))
}

fn write_all(folder: &Path, files: Vec<(String, Vec<u8>)>, summary: &Summary) -> Result<Vec<PathBuf>, Error> {
    let write = |(name, contents): (String, Vec<u8>)| {
        fs::create_dir_all(folder).map_err(|source| Error::Write { path: folder.to_owned(), source })?;
        let path = path_for(folder, &name, &contents, summary);
        summary.files.add(&path, &contents, name.ends_with(".sh")).map(|()| path)
    };
    files.into_iter().map(write).collect()
}

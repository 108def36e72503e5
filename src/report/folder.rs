//! Puts files in the folder of a report, around those that the reduction has read or written.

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

/// Writes each of the [other crashes](Summary::other_crashes) to `folder`, and returns the files in that order.
pub fn write_other_crashes(folder: &Path, summary: &Summary) -> Result<Vec<PathBuf>, Error> {
    let folder = Folder { path: folder, summary };
    let write = |(contents, number): (&Vec<u8>, usize)| {
        let name = format!("crash-{number}.{}", bitcode::subject(contents, "ll").extension);
        folder.write(&folder.file(&name, contents.clone()))
    };
    summary.other_crashes.values().zip(1..).map(write).collect()
}

#[derive(Clone, Copy)]
pub(super) struct Folder<'a> {
    pub path: &'a Path,
    pub summary: &'a Summary,
}

/// One file of a report.
#[derive(Clone)]
pub(super) struct File {
    pub name: String,
    pub contents: Vec<u8>,
}

impl File {
    pub fn is_script(&self) -> bool {
        self.contents.starts_with(b"#!")
    }
}

impl Folder<'_> {
    /// A file of this `name`, or of the next free one if that is the input's, or that of a different output.
    pub fn file(self, name: &str, contents: impl Into<Vec<u8>>) -> File {
        let (summary, contents) = (self.summary, contents.into());
        let output = summary
            .output
            .as_ref()
            .filter(|_| contents != summary.contents)
            .and_then(|path| fs::canonicalize(path).ok());
        let is_output = |path: &Path| output.is_some() && fs::canonicalize(path).ok() == output;
        let path = name_unless_taken(self.path.join(name), |path| summary.files.is_read(path) || is_output(path));
        File { name: path.file_name().unwrap_or_default().display().to_string(), contents }
    }

    /// A file that is in the way moves to `NAME.~N~`.
    pub fn write(self, file: &File) -> Result<PathBuf, Error> {
        fs::create_dir_all(self.path).map_err(|source| Error::Write { path: self.path.to_owned(), source })?;
        let path = self.path.join(&file.name);
        self.summary.files.add(&path, &file.contents, file.is_script()).map(|()| path)
    }
}

//! Decides where the result goes, claims that name, and keeps the file there up to date.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::files::{folder_of, name_unless_taken, set_aside, temporary_beside};
use super::{Error, Files, Options, Output};

/// The output of one reduction.
pub(super) struct Destination<'a> {
    options: &'a Options,
    pub path: Option<PathBuf>,
    pub is_bitcode: bool,
    pub backup: Option<PathBuf>,
    pub files: &'a Files,
    /// The file as last written. Its lock tells other reductions that the name is taken.
    held: Option<File>,
}

fn is_held(path: &Path) -> bool {
    path.is_file() && File::open(path).is_ok_and(|file| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)))
}

/// A pipe or a device cannot be replaced, so it is written once, at the end.
fn is_stream(path: &Path) -> bool {
    let is_open_already =
        ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|name| path.starts_with(name));
    is_open_already || fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir())
}

impl<'a> Destination<'a> {
    /// Makes sure that the output can be written, and changes nothing. `extension` is that of the default name.
    pub fn check(options: &'a Options, files: &'a Files, extension: &str) -> Result<Destination<'a>, Error> {
        let extension = if options.bitcode_output { "bc" } else { extension };
        let path = match &options.output {
            Output::Default => Some(PathBuf::from(format!("reduced.{extension}"))),
            Output::File(path) if files.is_source(path) => return Err(Error::OutputIsInput(path.clone())),
            Output::File(path) if files.is_needed(path) => return Err(Error::OutputIsRead(path.clone())),
            Output::File(path) => Some(path.clone()),
            Output::InPlace if !options.input.is_file() => {
                return Err(Error::Usage(format!(
                    "--in-place cannot replace {}, which is no file",
                    options.input.display()
                )));
            }
            Output::InPlace if files.is_needed(&options.input) => {
                return Err(Error::OutputIsRead(options.input.clone()));
            }
            Output::InPlace => Some(options.input.clone()),
            Output::Nowhere => None,
        };
        if let Some(path) = path.as_ref().filter(|path| !is_stream(path)) {
            let probe = if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { temporary_beside(path) };
            // The error of a temporary file would name that file.
            probe.map_err(|error| Error::Write { path: path.clone(), source: error.kind().into() })?;
        }
        let named = path.as_deref().filter(|_| options.output != Output::InPlace).and_then(Path::extension);
        let is_bitcode = match named.map(|named| named.to_ascii_lowercase()) {
            _ if options.bitcode_output => true,
            Some(named) if named == "ll" || named == "bc" => named == "bc",
            _ => extension == "bc" && path.is_some(),
        };
        Ok(Destination { options, path, is_bitcode, files, backup: None, held: None })
    }

    /// Takes the name, moves what is in the way, and writes the first contents.
    pub fn claim(&mut self, contents: &[u8]) -> Result<(), Error> {
        let Some(mut path) = self.path.clone() else { return Ok(()) };
        // Reductions that start together take turns. A file system without locks goes without.
        let _turn = File::open(folder_of(&path)).inspect(|folder| drop(folder.lock()));
        if self.options.output == Output::Default {
            path = name_unless_taken(path, |path| self.files.is_read(path) || is_held(path));
            self.path = Some(path.clone());
        }
        if matches!(self.options.output, Output::Default | Output::InPlace) {
            self.backup = set_aside(&path)?;
        }
        self.update(contents).inspect_err(|_| {
            if let Some(backup) = &self.backup {
                let _ = fs::rename(backup, &path);
            }
        })
    }

    /// Replaces the contents in one step.
    pub fn update(&mut self, contents: &[u8]) -> Result<(), Error> {
        let Some(path) = self.path.as_ref().filter(|path| !is_stream(path)) else { return Ok(()) };
        self.held = Some(self.files.replace(path, contents, false)?);
        Ok(())
    }

    /// Writes the last contents to a stream. A file has them already.
    pub fn finish(&mut self, contents: &[u8]) -> Result<(), Error> {
        match &self.path {
            Some(path) if is_stream(path) => {
                let written = File::options()
                    .append(true)
                    .open(path)
                    .and_then(|stream| self.files.write_to_stream(&stream, contents));
                written.map_err(|source| Error::Write { path: path.clone(), source })
            }
            _ => Ok(()),
        }
    }
}

//! The one place that writes the user's files. It replaces none that the reduction reads, and makes none more readable
//! than the input.

use std::ffi::OsString;
use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use walkdir::WalkDir;

use super::Error;

/// A file's device and inode, which all its names share.
type Identity = (u64, u64);

fn identity(file: &Metadata) -> Identity {
    (file.dev(), file.ino())
}

#[derive(Clone, Debug, Default)]
pub struct Files {
    /// What the results are made of.
    sources: Vec<Metadata>,
    /// The programs, and the files that they are given.
    needed: Vec<Identity>,
}

impl Files {
    /// Adds a file whose contents go into the results.
    pub(crate) fn add_source(&mut self, file: Metadata) {
        self.sources.push(file);
    }

    /// Adds files that the command reads.
    pub(super) fn add_needed(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        let files = paths.into_iter().filter_map(|path| fs::metadata(path).ok());
        self.needed.extend(files.filter(Metadata::is_file).map(|file| identity(&file)));
    }

    pub(super) fn is_source(&self, path: &Path) -> bool {
        fs::metadata(path)
            .is_ok_and(|file| file.is_file() && self.sources.iter().any(|source| identity(source) == identity(&file)))
    }

    pub(super) fn is_needed(&self, path: &Path) -> bool {
        fs::metadata(path).is_ok_and(|file| self.needed.contains(&identity(&file)))
    }

    pub(crate) fn is_read(&self, path: &Path) -> bool {
        self.is_source(path) || self.is_needed(path)
    }

    /// The mode bits that a file with any of the input in it may have.
    pub(super) fn permissions(&self) -> u32 {
        self.sources.iter().fold(0o666, |mode, source| mode & (source.mode() | 0o600))
    }

    /// The same for a file of this group. To members of another group than the input's, that was closed as to anyone.
    fn permissions_in(&self, group: u32) -> u32 {
        let mode = self.permissions();
        if self.sources.iter().all(|source| source.gid() == group) {
            mode
        } else {
            mode & (0o606 | (mode & 0o006) << 3)
        }
    }

    /// Gives `path` these contents in one step, and returns the file. One that is `runnable` can be run by its readers.
    pub(crate) fn replace(&self, path: &Path, contents: &[u8], is_runnable: bool) -> Result<File, Error> {
        if self.is_read(path) {
            return Err(Error::OutputIsRead(path.to_owned()));
        }
        let replace = || {
            let target = fs::canonicalize(path)
                .or_else(|_| fs::read_link(path).map(|to| folder_of(path).join(to)))
                .unwrap_or_else(|_| path.to_owned());
            let mut file = temporary_beside(&target)?;
            let (new, old) =
                (file.as_file().metadata()?, fs::metadata(&target).map_or(0o666, |old| old.mode() | 0o600));
            let mode = new.mode() & old & self.permissions_in(new.gid());
            let _ = file
                .as_file()
                .set_permissions(Permissions::from_mode(mode | if is_runnable { (mode & 0o444) >> 2 } else { 0 }));
            file.write_all(contents)?;
            let _ = file.as_file().try_lock();
            file.persist(&target).map_err(|error| error.error)
        };
        replace().map_err(|source| Error::Write { path: path.to_owned(), source })
    }

    /// Writes to what is open already. A file that the shell has just made for it is closed to others as any result is.
    pub(crate) fn write_to_stream(&self, mut stream: &File, contents: &[u8]) -> io::Result<()> {
        if let Some(new) = stream.metadata().ok().filter(|file| file.is_file() && file.len() == 0) {
            let _ = stream.set_permissions(Permissions::from_mode(new.mode() & self.permissions_in(new.gid())));
        }
        stream.write_all(contents)
    }

    /// Writes a new file at `path`. What is there and differs first moves to `NAME.~N~`.
    pub(crate) fn add(&self, path: &Path, contents: &[u8], is_runnable: bool) -> Result<(), Error> {
        if self.is_read(path) {
            return Err(Error::OutputIsRead(path.to_owned()));
        }
        if fs::read(path).ok().as_deref() != Some(contents) {
            set_aside(path)?;
        }
        self.replace(path, contents, is_runnable).map(drop)
    }

    /// Adds a copy of the file or the folder `from` at `to`. Links are left out.
    pub(crate) fn add_copy(&self, from: &Path, to: &Path) -> Result<(), Error> {
        for file in WalkDir::new(from).follow_root_links(false) {
            let unreadable = |source: io::Error| Error::Read { path: from.to_owned(), source };
            let file = file.map_err(|error| unreadable(error.into()))?;
            let path: PathBuf = to.iter().chain(file.path().strip_prefix(from).unwrap_or(Path::new(""))).collect();
            if file.file_type().is_file() {
                let contents = fs::read(file.path()).map_err(unreadable)?;
                fs::create_dir_all(folder_of(&path)).map_err(|source| Error::Write { path: path.clone(), source })?;
                self.add(&path, &contents, contents.starts_with(b"#!"))?;
            }
        }
        Ok(())
    }
}

/// `path`, unless that `is_taken`. Then the first free one of `NAME-1.EXT`, `NAME-2.EXT` and so on.
pub(crate) fn name_unless_taken(path: PathBuf, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let [stem, extension] = [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().display());
    if is_taken(&path) {
        first_free(|number| path.with_file_name(format!("{stem}-{number}.{extension}")))
    } else {
        path.clone()
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(".irreduce-")
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(folder_of(path))
}

/// Moves the file at `path`, if there is one, to the next free `NAME.~N~`.
pub(super) fn set_aside(path: &Path) -> Result<Option<PathBuf>, Error> {
    if path.symlink_metadata().is_err() {
        return Ok(None);
    }
    let backup = first_free(|number| {
        [path.as_os_str(), &OsString::from(format!(".~{number}~"))].into_iter().collect::<OsString>().into()
    });
    fs::rename(path, &backup).map_err(|source| Error::Write { path: backup.clone(), source })?;
    Ok(Some(backup))
}

fn first_free(name: impl Fn(usize) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

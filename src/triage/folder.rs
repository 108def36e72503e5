//! The folder of a triage: claims it, keeps its ledger and its index up to date, and merges others into it.

use std::collections::HashSet;
use std::fs::{self, File, Metadata, TryLockError};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::index;
use super::ledger::Ledger;
use super::overview::Overview;
use crate::driver::{Error, Files};

/// While inputs are run, the ledger is saved this often, and takes at most one part in so many of the time.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);
const SAVE_SHARE: u32 = 20;

pub(super) struct Folder {
    pub path: PathBuf,
    pub ledger: Ledger,
    /// It has one input for each mode and group, so that what is written is no more readable than any.
    files: Files,
    modes: HashSet<(u32, u32)>,
    next_save: Instant,
    /// Keeps other triages out.
    _lock: File,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Folder, Error> {
        let lock = || {
            let folder = fs::create_dir_all(path).and_then(|()| File::open(path))?;
            match folder.try_lock() {
                Err(TryLockError::WouldBlock) => Err(io::Error::other("another triage is at work in it")),
                _ => Ok(folder),
            }
        };
        let _lock = lock().map_err(|source| Error::Write { path: path.to_owned(), source })?;
        let mut ledger = if Ledger::path_in(path).exists() { Ledger::read(path)? } else { Ledger::new() };
        // A report that has been deleted is made again.
        ledger.bugs.retain(|bug| path.join(&bug.name).is_dir());
        let (files, modes, next_save) = (Files::default(), HashSet::new(), Instant::now() + SAVE_INTERVAL);
        Ok(Folder { path: path.to_owned(), ledger, files, modes, next_save, _lock })
    }

    pub fn index(&self) -> PathBuf {
        self.path.join("index.md")
    }

    pub fn overview(&self) -> Overview {
        Overview::of(&self.ledger, &self.path)
    }

    /// Hears of a file whose contents may show in the index.
    pub fn add_source(&mut self, file: Metadata) {
        if self.modes.insert((file.mode(), file.gid())) {
            self.files.add_source(file);
        }
    }

    pub fn save(&mut self) -> Result<(), Error> {
        let (start, ledger) = (Instant::now(), Ledger::path_in(&self.path));
        let index = index::markdown(&self.overview());
        // The first time, an index that is there is not ours.
        if !ledger.exists() {
            self.files.add(&self.index(), index.as_bytes(), false)?;
        }
        self.files.replace(&ledger, &serde_json::to_vec(&self.ledger).map_err(io::Error::from)?, false)?;
        self.files.replace(&self.index(), index.as_bytes(), false)?;
        self.next_save = Instant::now() + SAVE_INTERVAL.max(start.elapsed() * SAVE_SHARE);
        Ok(())
    }

    pub fn is_due_for_saving(&self) -> bool {
        Instant::now() >= self.next_save
    }

    /// Ends on `error`. What has been learnt is kept, and a folder that has nothing in it is not.
    pub fn abandon(&mut self, error: Error) -> Error {
        match self.ledger.inputs.is_empty() {
            true => drop(fs::remove_dir(&self.path)),
            false => drop(self.save()),
        }
        error
    }

    /// Takes over the inputs of the triage in `other`, and copies the reports of its bugs that are new here.
    pub fn merge(&mut self, other: &Path) -> Result<(), Error> {
        let Ledger { bugs, inputs, .. } = Ledger::read(other)?;
        self.add_source(Ledger::path_in(other).metadata()?);
        for bug in bugs.into_iter().filter(|bug| other.join(&bug.name).is_dir()) {
            if !self.ledger.absorb(&bug) {
                self.files.add_copy(&other.join(&bug.name), &self.path.join(&bug.name))?;
                self.ledger.bugs.push(bug);
            }
        }
        self.ledger.enter(inputs);
        Ok(())
    }
}

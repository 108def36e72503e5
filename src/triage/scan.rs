//! Runs each input that is new, with all jobs, and enters its outcome in the ledger.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::Duration;

use xxhash_rust::xxh3::Xxh3;

use super::inputs::{FOUND, Listed};
use super::ledger::{Input, Outcome};
use super::name;
use super::session::{Event, Session};
use crate::driver::{self, Error, Glance, LARGEST_FILE, Options};
use crate::exec::{Stop, machine_memory};
use crate::llvm::Installation;
use crate::oracle::Goal;

/// An input hangs if it takes longer than this, unless the user says otherwise.
const PATIENCE: Duration = Duration::from_secs(10);
const PATIENCE_PER_BYTE: Duration = Duration::from_micros(5);

/// By family, the size and the path of each input that has no report yet.
pub(super) type Members = BTreeMap<String, Vec<(u64, PathBuf)>>;

/// Runs inputs under one set of options.
pub(super) struct Scanner<'a> {
    options: &'a Options,
    stop: &'a Stop,
    llvm: &'a Installation<'a>,
    command: String,
    /// Has hashed all but the contents that decides an outcome.
    setup: Xxh3,
}

/// What is known of one file.
pub(super) struct Scanned {
    pub input: Input,
    pub metadata: Option<Metadata>,
    /// Set if the command, and not the file, may be at fault.
    complaint: Option<Error>,
}

impl<'a> Scanner<'a> {
    pub fn of(session: &Session<'a>) -> Scanner<'a> {
        let Session { options, stop, llvm, .. } = *session;
        let Options { command, goal, patterns, match_only, timeout, memory_limit, .. } = options;
        let builds = command.paths_read().into_iter().flat_map(|path| path.metadata()).filter(Metadata::is_file);
        let builds: Vec<_> = builds.map(|file| (file.len(), file.modified().ok())).collect();
        let mut setup = Xxh3::new();
        setup.update(
            format!("{:?}", (command.words(), builds, goal, patterns, match_only, timeout, memory_limit)).as_bytes(),
        );
        Scanner { options, stop, llvm, command: name::hash(command.words().join("\0").as_bytes()), setup }
    }

    fn entry(&self, path: &Path, fingerprint: String, outcome: Outcome) -> Input {
        Input { path: path.display().to_string(), command: self.command.clone(), fingerprint, is_found: false, outcome }
    }

    fn fingerprint(&self, path: &Path) -> io::Result<(String, Metadata)> {
        let (file, mut hasher) = (File::open(path)?, self.setup.clone());
        let metadata = file.metadata()?;
        hasher.update(path.extension().unwrap_or_default().as_encoded_bytes());
        io::copy(&mut file.take(if metadata.len() > LARGEST_FILE { 0 } else { LARGEST_FILE }), &mut hasher)?;
        Ok((format!("{:016x}", hasher.digest()), metadata))
    }

    /// Runs `path`, unless its outcome is `known` by its fingerprint.
    pub fn scan(&self, path: &Path, known: &HashMap<String, Outcome>) -> Result<Scanned, Error> {
        let (fingerprint, metadata) = match self.fingerprint(path) {
            Ok(read) => read,
            Err(error) => {
                let input = self.entry(path, String::new(), Outcome::Skipped { reason: error.kind().to_string() });
                return Ok(Scanned { input, metadata: None, complaint: None });
            }
        };
        let (outcome, complaint) = match known.get(&fingerprint) {
            Some(outcome) => (outcome.clone(), None),
            None => match driver::glance(&self.options_for(path, metadata.len()), self.stop, self.llvm)? {
                Glance::Bug(family) => (Outcome::Crashes { family: name::of(&family) }, None),
                Glance::Passes => (Outcome::Passes, None),
                Glance::Hangs => (Outcome::Hangs, None),
                Glance::Other(error) => (
                    Outcome::Skipped { reason: error.to_string() },
                    matches!(error, Error::Usage(_) | Error::NoLlc).then_some(error),
                ),
            },
        };
        Ok(Scanned { input: self.entry(path, fingerprint, outcome), metadata: Some(metadata), complaint })
    }

    /// No input may hold up the others, or take their memory.
    fn options_for(&self, path: &Path, len: u64) -> Options {
        let mut options = Options { input: path.to_owned(), ..self.options.clone() };
        if !matches!(options.goal, Goal::Hang(_)) {
            options.timeout.get_or_insert(PATIENCE + PATIENCE_PER_BYTE.mul_f64(len as f64));
        }
        options.memory_limit = options.memory_limit.or(machine_memory().map(|all| all / options.jobs.get() as u64));
        options
    }
}

pub(super) fn scan(session: &mut Session, listed: &Listed) -> Result<Members, Error> {
    let scanner = &Scanner::of(session);
    let ledger = &session.folder.ledger;
    let known = &ledger.inputs.iter().map(|input| (input.fingerprint.clone(), input.outcome.clone())).collect();
    let (old, found) = (ledger.inputs.len(), session.folder.path.join(FOUND));
    let (files, next) = (&listed.files, &AtomicUsize::new(0));
    let (mut members, mut crashes, mut complaint, mut has_run) = (Members::new(), 0, None, false);

    let outcome = std::thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(0);
        for sender in vec![sender; session.options.jobs.get().min(files.len())] {
            // Once the receiver has gone, sending fails, and that ends the job.
            let mut paths = std::iter::from_fn(|| files.get(next.fetch_add(1, Ordering::Relaxed)));
            scope.spawn(move || paths.try_for_each(|path| sender.send((path, scanner.scan(path, known))).ok()));
        }
        for ((path, scanned), done) in receiver.into_iter().zip(1..) {
            let Scanned { input, metadata, complaint: own_complaint } = scanned?;
            has_run |= !matches!(input.outcome, Outcome::Skipped { .. });
            complaint = complaint.take().or(own_complaint);
            if let Outcome::Crashes { family } = &input.outcome {
                crashes += 1;
                if session.folder.ledger.bug_of(family).is_none() {
                    members
                        .entry(family.clone())
                        .or_default()
                        .push((metadata.as_ref().map_or(0, Metadata::len), path.clone()));
                }
            }
            metadata.into_iter().for_each(|file| session.folder.add_source(file));
            session.folder.ledger.inputs.push(Input { is_found: path.starts_with(&found), ..input });
            (session.observe)(Event::Scanned { done, total: files.len(), crashes });
            session.check_stop()?;
            // Until then, the ledger has some inputs twice.
            if old == 0 || done >= old {
                session.folder.save_if_due()?;
            }
        }
        Ok(())
    });

    let inputs = &mut session.folder.ledger.inputs;
    if let Some(complaint) = complaint.filter(|_| !has_run) {
        inputs.truncate(old);
        return Err(complaint);
    }
    let skipped = |(path, reason): &(PathBuf, String)| {
        scanner.entry(path, String::new(), Outcome::Skipped { reason: reason.clone() })
    };
    inputs.extend(listed.skipped.iter().map(skipped));
    drop_superseded(inputs, old);
    outcome.map(|()| members)
}

/// Drops each of the first `old` inputs that has come again: with other contents, or from another folder.
fn drop_superseded(inputs: &mut Vec<Input>, old: usize) {
    let new = inputs.split_off(old);
    let file_name = |input: &Input| Path::new(&input.path).file_name().map(ToOwned::to_owned);
    let by_path: HashSet<_> = new.iter().map(|input| (&input.command, &input.path)).collect();
    let by_contents: HashSet<_> = new.iter().map(|input| (&input.fingerprint, file_name(input))).collect();
    inputs.retain(|input| {
        !by_path.contains(&(&input.command, &input.path))
            && !by_contents.contains(&(&input.fingerprint, file_name(input)))
    });
    inputs.extend(new);
    inputs.sort_by(|one, other| one.path.cmp(&other.path));
}

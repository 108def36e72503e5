//! Runs each input that is new, with all jobs, and enters its outcome in the ledger.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use rustix::system::uname;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::context::{Context, Event, lock};
use super::inputs::{FOUND, Listed};
use super::ledger::{Hashes, Input, Ledger, Outcome};
use super::name;
use crate::driver::{self, Error, Glance, LARGEST_FILE, Options};
use crate::exec::{Stop, machine_memory};
use crate::llvm::Installation;
use crate::oracle::Goal;

/// An input hangs if it takes longer than this, unless the user says otherwise.
const PATIENCE: Duration = Duration::from_secs(10);
const PATIENCE_PER_BYTE: Duration = Duration::from_micros(5);

/// If so many inputs of a group cannot be reduced, the others wait for the next triage.
const MOST_ATTEMPTS: usize = 3;

/// By family, the inputs that have no report yet.
pub(super) type Groups = BTreeMap<String, Members>;

#[derive(Default)]
pub(super) struct Members {
    pub count: usize,
    /// The first to try, each with its size.
    pub smallest: BTreeSet<(u64, PathBuf)>,
}

impl Members {
    pub fn add(&mut self, size: u64, path: &Path) {
        self.count += 1;
        self.smallest.insert((size, path.to_owned()));
        if self.smallest.len() > MOST_ATTEMPTS {
            self.smallest.pop_last();
        }
    }
}

/// Runs inputs under one set of options.
pub(super) struct Scanner<'a> {
    options: &'a Options,
    stop: &'a Stop,
    llvm: &'a Installation<'a>,
    /// Those that all inputs share.
    hashes: Hashes,
}

/// What is known of one file.
pub(super) struct Scanned {
    pub input: Input,
    pub metadata: Option<Metadata>,
    /// Set if the command, and not the file, may be at fault.
    complaint: Option<Error>,
}

impl<'a> Scanner<'a> {
    pub fn of(context: &Context<'a>) -> Scanner<'a> {
        let Context { options, stop, llvm, .. } = *context;
        let Options { command, goal, patterns, match_only, control, llvm_bin, timeout, memory_limit, .. } = options;
        let builds = command.paths_read().into_iter().flat_map(|path| path.metadata()).filter(Metadata::is_file);
        let builds: Vec<_> = builds.map(|file| (file.len(), file.modified().ok())).collect();
        let setup = format!("{:?}", (builds, goal, patterns, match_only, control, llvm_bin, timeout, memory_limit));
        let [command, setup] = [command.words().join("\0"), setup].map(|text| xxh3_64(text.as_bytes()));
        Scanner { options, stop, llvm, hashes: Hashes { command, setup, ..Hashes::default() } }
    }

    /// `contents` is their hash.
    pub fn entry(&self, path: &Path, contents: u64, outcome: Outcome) -> Input {
        let real = path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_default();
        let place = xxh3_64(&[uname().nodename().to_bytes(), real.as_os_str().as_encoded_bytes()].concat());
        let hashes = Hashes { place, contents, ..self.hashes };
        Input { path: path.display().to_string(), hashes, is_found: false, outcome }
    }

    /// The outcomes that `ledger` has for this command and setup, by the hash of the contents.
    fn known(&self, ledger: &Ledger) -> HashMap<u64, Outcome> {
        let Hashes { command, setup, .. } = self.hashes;
        let alike = ledger.inputs.iter().filter(|input| (input.hashes.command, input.hashes.setup) == (command, setup));
        alike.map(|input| (input.hashes.contents, input.outcome.clone())).collect()
    }

    /// Runs `path`, unless its outcome is `known`.
    pub fn scan(&self, path: &Path, known: &HashMap<u64, Outcome>) -> Result<Scanned, Error> {
        let (contents, metadata) = match hash_of(path) {
            Ok(read) => read,
            Err(error) => {
                let input = self.entry(path, 0, Outcome::Skipped { reason: error.to_string() });
                return Ok(Scanned { input, metadata: None, complaint: None });
            }
        };
        let (outcome, complaint) = match known.get(&contents) {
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
        Ok(Scanned { input: self.entry(path, contents, outcome), metadata: Some(metadata), complaint })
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

fn hash_of(path: &Path) -> io::Result<(u64, Metadata)> {
    let (file, mut hasher) = (File::open(path)?, Xxh3::new());
    let metadata = file.metadata()?;
    hasher.update(path.extension().unwrap_or_default().as_encoded_bytes());
    io::copy(&mut file.take(if metadata.len() > LARGEST_FILE { 0 } else { LARGEST_FILE }), &mut hasher)?;
    Ok((hasher.digest(), metadata))
}

/// What a scan has seen so far.
#[derive(Default)]
struct Tally {
    /// Those that are not in the ledger yet.
    inputs: Vec<Input>,
    groups: Groups,
    done: usize,
    crashes: usize,
    /// Whether any input has got a run that says something, and else why the command may be at fault.
    has_run: bool,
    complaint: Option<Error>,
}

pub(super) fn scan(context: &Context, listed: &Listed) -> Result<Groups, Error> {
    let (scanner, found) = (Scanner::of(context), context.folder().path.join(FOUND));
    let known = scanner.known(&context.folder().ledger);
    let skipped =
        |(path, reason): &(PathBuf, String)| scanner.entry(path, 0, Outcome::Skipped { reason: reason.clone() });
    let tally = Mutex::new(Tally { inputs: listed.skipped.iter().map(skipped).collect(), ..Tally::default() });

    let outcome = context.for_each(&listed.files, |_, path| {
        let Scanned { input, metadata, complaint } = scanner.scan(path, &known)?;
        let (mut tally, mut folder) = (lock(&tally), context.folder());
        tally.done += 1;
        tally.has_run |= !matches!(input.outcome, Outcome::Skipped { .. });
        tally.complaint = tally.complaint.take().or(complaint);
        if let Outcome::Crashes { family } = &input.outcome {
            tally.crashes += 1;
            let size = metadata.as_ref().map_or(0, Metadata::len);
            if folder.ledger.bug_of(family).is_none() {
                tally.groups.entry(family.clone()).or_default().add(size, path);
            }
        }
        metadata.into_iter().for_each(|file| folder.add_source(file));
        tally.inputs.push(Input { is_found: path.starts_with(&found), ..input });
        context.tell(Event::Scanned { done: tally.done, total: listed.files.len(), crashes: tally.crashes });
        if tally.has_run && folder.is_due_for_saving() {
            folder.ledger.enter(std::mem::take(&mut tally.inputs));
            folder.save()?;
        }
        Ok(())
    });

    let Tally { inputs, groups, has_run, complaint, .. } = std::mem::take(&mut *lock(&tally));
    complaint.filter(|_| !has_run).map_or(Ok(()), Err)?;
    context.folder().ledger.enter(inputs);
    outcome.map(|()| groups)
}

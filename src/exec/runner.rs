//! Runs programs on files, each in a scratch folder of its own.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tempfile::TempDir;

use super::early_runs::EarlyRuns;
#[cfg(fork_server)]
use super::fork::{Servers, Standby};
use super::launch::Launch;
use super::scratch::Scratch;
use super::{Cancelled, Limits, Mode, Naps, Program, Run, Stop, Subject};

/// The grace after a deadline is a tenth of the time that was allowed, and at least this.
const LEAST_GRACE: Duration = Duration::from_secs(2);

/// How much of what earlier runs have shown is left after each run.
const MEMORY: f64 = 0.95;

/// Once it and its [branches](Runner::branch) are dropped, no process and no file is left.
pub struct Runner {
    #[cfg(fork_server)]
    standby: Mutex<Option<Standby>>,
    early_runs: EarlyRuns,
    shared: Arc<Shared>,
    stop: Stop,
    /// The same, with a later deadline.
    graced_stop: Stop,
    has_grace: AtomicBool,
    runs: AtomicUsize,
    cores: usize,
    /// Those of the command under test, with the latest runs weighing most.
    naps: Mutex<Naps>,
}

struct Shared {
    scratch: Scratch,
    #[cfg(fork_server)]
    servers: Option<Servers>,
    runs: AtomicUsize,
}

#[cfg(fork_server)]
impl Drop for Shared {
    /// A server takes milliseconds to die. This way they do so at once, and while the folder is cleared.
    fn drop(&mut self) {
        self.servers.iter().for_each(Servers::kill);
    }
}

impl Runner {
    /// No run outlasts `stop`. This turns core dumps off for the process, and so for the crashes to come.
    pub fn new(stop: &Stop) -> io::Result<Runner> {
        // Linux ignores a limit of 0 where cores go to a program such as apport, and takes 1 to mean none.
        let Rlimit { maximum, .. } = getrlimit(Resource::Core);
        let current = Some(u64::from(cfg!(target_os = "linux") && maximum != Some(0)));
        setrlimit(Resource::Core, Rlimit { current, maximum })?;
        let shared = Shared {
            #[cfg(fork_server)]
            servers: Servers::new(),
            scratch: Scratch::new()?,
            runs: AtomicUsize::new(0),
        };
        Ok(Runner::on(shared.into(), stop))
    }

    /// A runner for another reduction, with the same fork servers. It counts its runs apart.
    pub fn branch(&self) -> Runner {
        Runner::on(Arc::clone(&self.shared), &self.stop)
    }

    fn on(shared: Arc<Shared>, stop: &Stop) -> Runner {
        let graced = |deadline: Instant| deadline + LEAST_GRACE.max((deadline - Instant::now()) / 10);
        Runner {
            #[cfg(fork_server)]
            standby: Mutex::default(),
            early_runs: EarlyRuns::default(),
            shared,
            stop: stop.clone(),
            graced_stop: Stop { deadline: stop.deadline.map(graced), ..stop.clone() },
            has_grace: AtomicBool::new(false),
            runs: AtomicUsize::new(0),
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            naps: Mutex::default(),
        }
    }

    /// Lets runs go on a little past the deadline, now that there is a result to check and to write.
    pub fn grant_grace(&self) {
        self.has_grace.store(true, Ordering::Relaxed);
    }

    /// Whether every run is now cancelled.
    pub fn is_stopped(&self) -> bool {
        if self.has_grace.load(Ordering::Relaxed) { &self.graced_stop } else { &self.stop }.is_requested()
    }

    /// A private folder, which goes with the runner at the latest.
    pub fn folder(&self) -> io::Result<TempDir> {
        tempfile::tempdir_in(self.shared.scratch.path())
    }

    /// How many runs of the command under test there have been.
    pub fn runs(&self) -> usize {
        self.runs.load(Ordering::Relaxed)
    }

    /// The same, with those of all branches.
    pub fn all_runs(&self) -> usize {
        self.shared.runs.load(Ordering::Relaxed)
    }

    /// How many fork servers wait to run `program`. They take turns.
    pub fn servers_of(&self, program: &dyn Program) -> usize {
        #[cfg(fork_server)]
        if let Some(servers) = &self.shared.servers {
            return servers.count(program.words());
        }
        let _ = program;
        0
    }

    /// Whether a fork server has ever stopped `program` at its file. It may be at work now, or gone.
    pub fn has_attached(&self, program: &dyn Program) -> bool {
        #[cfg(fork_server)]
        if let Some(servers) = &self.shared.servers {
            return servers.has_attached(program.words());
        }
        let _ = program;
        false
    }

    /// Ends the fork servers that have had no work for a while, as when their reduction is over.
    pub fn dismiss_unused_servers(&self) {
        #[cfg(fork_server)]
        self.shared.servers.iter().for_each(Servers::dismiss_unused);
    }

    /// Starts to load `program` for its next [quick](Mode::Quick) run, if it is known to wait for its file.
    #[cfg_attr(not(fork_server), expect(unused_variables))]
    pub fn stand_by(&self, program: &dyn Program, extension: &str) {
        #[cfg(fork_server)]
        if self.has_attached(program) {
            let standby = self.folder().and_then(|folder| Standby::start(program, folder, extension));
            *self.standby.lock().unwrap_or_else(PoisonError::into_inner) = standby.ok();
        }
    }

    /// Runs the command under test, and keeps the run for when it is asked for.
    pub fn run_early(
        &self,
        program: &dyn Program,
        subject: Subject,
        mode: Mode,
        limits: Limits,
        cancelled: Cancelled,
    ) -> io::Result<Run> {
        self.run(program, subject, mode, limits, cancelled)
            .inspect(|run| self.early_runs.keep(program, subject, mode, run))
    }

    /// Runs the command under test.
    pub fn run(
        &self,
        program: &dyn Program,
        subject: Subject,
        mode: Mode,
        limits: Limits,
        cancelled: Cancelled,
    ) -> io::Result<Run> {
        if let Some(run) = self.early_runs.take(program, subject, mode, limits) {
            return Ok(run);
        }
        self.runs.fetch_add(1, Ordering::Relaxed);
        self.shared.runs.fetch_add(1, Ordering::Relaxed);
        let run = self.run_helper(program, subject, mode, limits, cancelled)?;
        let mut naps = self.naps.lock().unwrap_or_else(PoisonError::into_inner);
        *naps = Naps { looks: naps.looks * MEMORY + run.naps.looks, asleep: naps.asleep * MEMORY + run.naps.asleep };
        Ok(run)
    }

    /// How many runs keep the cores busy. More would only slow those that are needed.
    pub fn capacity(&self) -> usize {
        let Naps { looks, asleep } = *self.naps.lock().unwrap_or_else(PoisonError::into_inner);
        let awake = if looks < 1.0 { 1.0 } else { 1.0 - asleep / looks };
        (self.cores as f64 / awake).round() as usize
    }

    /// Runs a program that does not count as the command under test.
    pub fn run_helper(
        &self,
        program: &dyn Program,
        subject: Subject,
        mode: Mode,
        limits: Limits,
        cancelled: Cancelled,
    ) -> io::Result<Run> {
        let (start, run) = (Instant::now(), self.start_and_wait(program, subject, mode, limits, cancelled)?);
        let (milliseconds, bytes) = (start.elapsed().as_millis(), subject.contents.len());
        log::trace!("{milliseconds} ms for {bytes} bytes, {mode:?}, to {}: {}", run.ending, program.words().join(" "));
        Ok(run)
    }

    #[cfg(fork_server)]
    fn standby_for(&self, program: &dyn Program, subject: Subject, mode: Mode) -> Option<Standby> {
        let mut standby = self.standby.lock().unwrap_or_else(PoisonError::into_inner);
        standby.take_if(|standby| standby.suits(program, subject, mode))
    }

    fn start_and_wait(
        &self,
        program: &dyn Program,
        subject: Subject,
        mode: Mode,
        limits: Limits,
        cancelled: Cancelled,
    ) -> io::Result<Run> {
        if self.is_stopped() {
            return Ok(Run::cancelled());
        }
        let cancelled = &|| cancelled() || self.is_stopped();
        #[cfg(fork_server)]
        if let Some(servers) = self.shared.servers.as_ref().filter(|_| mode == Mode::Forked)
            && let Some(run) = servers.run(program, self.shared.scratch.path(), subject, limits, cancelled)?
        {
            return Ok(program.tidy(run));
        }
        Ok(program.tidy(self.launch(program, subject, mode)?.finish(limits, cancelled)?))
    }

    fn launch(&self, program: &dyn Program, subject: Subject, mode: Mode) -> io::Result<Launch> {
        #[cfg(fork_server)]
        if let Some(Ok(launch)) = self.standby_for(program, subject, mode).map(|it| it.feed(subject.contents)) {
            return Ok(launch);
        }
        let folder = self.folder()?;
        let file = folder.path().join(subject.file_name());
        fs::write(&file, subject.contents).map_err(|error| in_context(error, "cannot write a temporary file"))?;
        #[cfg_attr(not(fork_server), expect(unused_mut))]
        let mut command = program.prepare(&file, mode);
        #[cfg(fork_server)]
        if let Some(servers) = self.shared.servers.as_ref().filter(|_| mode == Mode::Forked) {
            servers.help(program, &mut command, self.shared.scratch.path());
        }
        Launch::start(command, file, folder).map_err(|error| cannot_run(&program.words()[0], error))
    }
}

fn in_context(error: io::Error, context: &str) -> io::Error {
    io::Error::new(error.kind(), format!("{context}: {error}"))
}

/// The system's own words for a faulty script point away from the cause.
fn cannot_run(program: &str, error: io::Error) -> io::Error {
    let context = match error.kind() {
        io::ErrorKind::NotFound if which::which(program).is_ok() => {
            format!("cannot run the #! line (does it end in CRLF?) of {program}")
        }
        io::ErrorKind::PermissionDenied => format!("cannot run {program} (does it need chmod +x?)"),
        _ if error.raw_os_error() == Some(rustix::io::Errno::NOEXEC.raw_os_error()) => {
            format!(
                "cannot run {program}, which is no program for this machine and does not start with a #! line, such as #!/bin/sh"
            )
        }
        _ => format!("cannot run {program}"),
    };
    in_context(error, &context)
}

//! One run of a program: what it may use, how it ended, and what it printed.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;
use std::{fmt, fs};

/// What the path of the file turns into in a run's output. It is not text that anyone would search for.
pub const FILE_MARK: &str = "\u{1}";

/// Most of the machine's memory, where that is known.
pub fn machine_memory() -> Option<u64> {
    #[cfg(target_os = "linux")]
    return Some(rustix::system::sysinfo()).map(|info| (info.totalram as f64 * f64::from(info.mem_unit) * 0.75) as u64);
    #[cfg(not(target_os = "linux"))]
    None
}

/// What one run may use, with all its descendants.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub cpu: Option<Duration>,
    pub wall: Option<Duration>,
    /// Resident memory, in bytes.
    pub memory: Option<u64>,
    /// Whether a run that hits a limit is first aborted, which makes LLVM say where it is.
    pub asks_where: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limit {
    Time,
    Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Success,
    /// An exit status other than 0.
    Error(i32),
    Signal(i32),
    Limit(Limit),
    Cancelled,
}

/// How often a program was looked at while it ran, and how often it was then asleep.
#[derive(Clone, Copy, Debug, Default)]
pub struct Naps {
    pub looks: f64,
    pub asleep: f64,
}

/// How a program ended, and what it printed.
#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    /// For a run that mostly waits, a share of the time by the clock.
    pub cpu: Duration,
    pub peak_memory: u64,
    pub naps: Naps,
    /// What it wrote to `@@.out`.
    pub product: Option<Vec<u8>>,
}

impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Ending::Success => write!(formatter, "exit status 0"),
            Ending::Error(status) => write!(formatter, "exit status {status}"),
            Ending::Signal(signal) => match signal_hook::low_level::signal_name(signal) {
                Some(name) => write!(formatter, "{name}"),
                None => write!(formatter, "signal {signal}"),
            },
            Ending::Limit(Limit::Time) => write!(formatter, "the time limit"),
            Ending::Limit(Limit::Memory) => write!(formatter, "the memory limit"),
            Ending::Cancelled => write!(formatter, "cancellation"),
        }
    }
}

impl Ending {
    /// A shell reports a signal as a status above 128, which this takes for the signal.
    pub fn behind_shell(self) -> Ending {
        match self {
            Ending::Error(status @ 129..=159) => Ending::Signal(status - 128),
            ending => ending,
        }
    }
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Ending {
        match (status.signal(), status.code().unwrap_or(0)) {
            (Some(signal), _) => Ending::Signal(signal),
            (None, 0) => Ending::Success,
            (None, status) => Ending::Error(status),
        }
    }
}

impl Run {
    /// One that was cancelled before it began.
    pub fn cancelled() -> Run {
        Run {
            ending: Ending::Cancelled,
            stdout: String::new(),
            stderr: String::new(),
            cpu: Duration::ZERO,
            peak_memory: 0,
            naps: Naps::default(),
            product: None,
        }
    }

    /// Standard output and standard error.
    pub fn streams(&self) -> [&str; 2] {
        [&self.stdout, &self.stderr]
    }

    /// Completes a run that was given `file`.
    pub(super) fn on(self, file: &Path) -> Run {
        let mut product = file.as_os_str().to_owned();
        product.push(".out");
        let product = (self.ending == Ending::Success).then(|| fs::read(product).ok()).flatten();
        let names = [Some(file.as_os_str()), file.parent().map(Path::as_os_str), file.file_name()];
        let marked = |text: String| {
            names.iter().flatten().fold(text, |text, name| text.replace(&*name.to_string_lossy(), FILE_MARK))
        };
        Run { stdout: marked(self.stdout), stderr: marked(self.stderr), product, ..self }
    }
}

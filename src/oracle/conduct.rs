//! What a program does, in the same terms whether it was interpreted or run.

use std::fmt;

use signal_hook::consts::{SIGABRT, SIGILL, SIGTRAP};

use crate::exec::{Ending, Limit, Run};
use crate::ir::interpret::{Behaviour, Exit};

const MOST_CHARACTERS: usize = 60;

/// What a program prints, and how it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conduct {
    pub output: String,
    pub ending: Ending,
}

impl From<&Behaviour> for Conduct {
    fn from(behaviour: &Behaviour) -> Conduct {
        let ending = match behaviour.exit {
            Exit::Status(0) => Ending::Success,
            Exit::Status(status) => Ending::Error(status.into()),
            Exit::Abort => Ending::Signal(SIGABRT),
        };
        Conduct { output: String::from_utf8_lossy(&behaviour.output).into_owned(), ending }
    }
}

impl From<Run> for Conduct {
    fn from(run: Run) -> Conduct {
        Conduct { output: run.stdout, ending: run.ending }
    }
}

impl Conduct {
    pub const HANG: Conduct = Conduct { output: String::new(), ending: Ending::Limit(Limit::Time) };

    /// Whether `actual` is a right way to do this. A program can stop itself by any of several signals.
    pub fn allows(&self, actual: &Conduct) -> bool {
        self == actual
            || matches!(
                (self.ending, actual.ending),
                (Ending::Signal(SIGABRT), Ending::Signal(SIGABRT | SIGILL | SIGTRAP))
            )
    }

    /// Both, each with only the first line of its output that the other does not have.
    pub fn contrast(&self, actual: &Conduct) -> [Conduct; 2] {
        let same = self
            .output
            .split_inclusive('\n')
            .zip(actual.output.split_inclusive('\n'))
            .take_while(|(one, other)| one == other)
            .count();
        [self, actual].map(|conduct| Conduct {
            output: conduct
                .output
                .split_inclusive('\n')
                .nth(same)
                .unwrap_or_default()
                .chars()
                .take(MOST_CHARACTERS)
                .collect(),
            ending: conduct.ending,
        })
    }
}

impl fmt::Display for Conduct {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ending {
            Ending::Limit(_) => formatter.write_str("a hang"),
            ending if self.output.is_empty() => ending.fmt(formatter),
            ending => write!(formatter, "the output {:?} and {ending}", self.output),
        }
    }
}

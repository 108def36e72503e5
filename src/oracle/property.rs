//! The kinds of thing that a run can be asked to do, each with the way to see it without irreduce.

use std::fmt;
use std::time::Duration;

use super::Goal;
use super::comparison::MISCOMPILED;
use crate::crash::{Crash, Grip, Signature};
use crate::exec::{Ending, Limit, Run};
use crate::llvm::output;

/// What a run has to do in order to show the bug. It displays as the signature that the user sees.
pub trait Property: fmt::Debug + fmt::Display + Send + Sync {
    fn is_shown_by(&self, run: &Run, grip: Grip) -> bool;

    /// The same test in terms that a shell script has.
    fn recipe(&self, grip: Grip) -> Recipe;

    /// What is held of a crash, if this is one.
    fn signature(&self) -> Option<&Signature> {
        None
    }
}

/// How to tell, from one run of the command on one file, that the bug is there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub ending: Expected,
    /// Texts that the run prints, each within one line.
    pub telltales: Vec<String>,
    /// If the user's patterns are all there is to go by, these tell more surely than what they happened to match.
    pub regexes: Vec<String>,
}

/// How a run with the bug ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Success,
    /// In any other way.
    Failure,
    Signal,
    /// It is still running after this long.
    Timeout(Duration),
    /// It fails when it is given only this many bytes.
    OutOfMemory(u64),
}

impl From<Expected> for Recipe {
    fn from(ending: Expected) -> Recipe {
        Recipe { ending, telltales: Vec::new(), regexes: Vec::new() }
    }
}

/// The run fails as the input's did, and in the same place.
#[derive(Debug)]
pub(super) struct Crashes(pub Signature);

impl Property for Crashes {
    fn is_shown_by(&self, run: &Run, grip: Grip) -> bool {
        output::has_failed(run) && output::refusal(run).is_none() && self.0.is_shown_by(&Crash::read(run), grip)
    }

    fn recipe(&self, grip: Grip) -> Recipe {
        let ending = match self.0.ending() {
            Ending::Success => Expected::Success,
            Ending::Signal(_) if self.0.kind().is_none() => Expected::Signal,
            _ => Expected::Failure,
        };
        Recipe { telltales: self.0.telltales(grip), ..ending.into() }
    }

    fn signature(&self) -> Option<&Signature> {
        Some(&self.0)
    }
}

impl fmt::Display for Crashes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The run ends as the input's did, and the rest is up to the patterns, or to the test script that it is.
#[derive(Debug)]
pub(super) struct Ends {
    pub ending: Ending,
    pub description: String,
}

impl Property for Ends {
    fn is_shown_by(&self, run: &Run, _: Grip) -> bool {
        match (self.ending.behind_shell(), run.ending.behind_shell()) {
            (_, Ending::Limit(_) | Ending::Cancelled) => false,
            (Ending::Error(_), Ending::Error(_)) => true,
            (expected, ending) => expected == ending,
        }
    }

    fn recipe(&self, _: Grip) -> Recipe {
        if self.ending == Ending::Success { Expected::Success } else { Expected::Failure }.into()
    }
}

impl fmt::Display for Ends {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.description)
    }
}

/// The run is cut off, at the time or the memory that the goal names.
#[derive(Debug)]
pub(super) struct Exceeds {
    pub goal: Goal,
    /// Where the input's run was when it was cut off.
    pub pass: Option<String>,
}

impl Property for Exceeds {
    fn is_shown_by(&self, run: &Run, _: Grip) -> bool {
        self.goal.limit().is_some_and(|limit| run.ending == Ending::Limit(limit))
    }

    fn recipe(&self, _: Grip) -> Recipe {
        match self.goal {
            Goal::Hang(time) => Expected::Timeout(time),
            Goal::Memory(bytes) => Expected::OutOfMemory(bytes),
            Goal::Failure | Goal::Success | Goal::Miscompile => Expected::Failure,
        }
        .into()
    }
}

impl fmt::Display for Exceeds {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if self.goal.limit() == Some(Limit::Time) { "a hang" } else { "runaway memory" })?;
        self.pass.iter().try_for_each(|pass| write!(formatter, " in pass '{pass}'"))
    }
}

/// The run is the report of a [`Comparison`](super::Comparison), which has found the program compiled wrongly.
#[derive(Debug)]
pub(super) struct Miscompiles;

impl Property for Miscompiles {
    fn is_shown_by(&self, run: &Run, _: Grip) -> bool {
        run.stderr.starts_with(MISCOMPILED)
    }

    fn recipe(&self, _: Grip) -> Recipe {
        Recipe { telltales: vec![MISCOMPILED.to_owned()], ..Expected::Failure.into() }
    }
}

impl fmt::Display for Miscompiles {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a miscompile")
    }
}

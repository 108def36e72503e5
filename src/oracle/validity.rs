//! Keeps an invalid candidate from passing for the bug, at the cost of as few runs of a verifier as can be.

use std::io;

use super::{Policy, Verification};
use crate::exec::{Cancelled, Ending, Run};
use crate::llvm::{Installation, Verifier, output};

/// Parses in every LLVM and verifies in none.
pub const INVALID_MODULE: &[u8] = b"define void @f() {\n  %v = add i32 %v, 0\n  ret void\n}\n";
const COMPLAINT: &str = "Only PHI nodes may reference their own value";

/// The check that the command under test makes of what it loads.
#[derive(Clone, Copy, Debug)]
pub enum OwnCheck {
    /// It refuses invalid IR. If that is in words which we do not know, with this ending.
    Ir(Option<Ending>),
    /// It is llc, which verifies all MIR as it reads it.
    Mir,
}

impl OwnCheck {
    /// The check that a run on [`INVALID_MODULE`] shows the command to make.
    pub fn shown_by(run: &Run) -> Option<OwnCheck> {
        let is_refused =
            matches!(run.ending, Ending::Error(_)) && run.stderr.contains(COMPLAINT) && !output::has_crashed(run);
        is_refused.then(|| OwnCheck::Ir(output::refusal(run).is_none().then_some(run.ending)))
    }

    /// Whether `run` got past it.
    pub fn is_passed_by(self, run: &Run) -> bool {
        let before_any_pass = !run.stderr.contains("Running pass");
        let may_have_failed = match self {
            OwnCheck::Ir(ending) => {
                ending == Some(run.ending) || before_any_pass && run.stderr.contains("Broken module")
            }
            OwnCheck::Mir => before_any_pass && output::has_stack_trace(run),
        };
        !may_have_failed && output::refusal(run).is_none()
    }
}

/// How candidates are checked. The default checks nothing, which suits an input that is itself invalid.
#[derive(Clone, Debug, Default)]
pub struct Validity {
    /// Whether the command reads the input, so that it has to read each candidate.
    pub is_required: bool,
    /// Whether it keeps the input's debug info.
    pub with_debug_info: bool,
    pub own_check: Option<OwnCheck>,
    /// One that accepts the input.
    pub verifier: Option<Verifier>,
}

impl Validity {
    /// Whether `run` shows that its candidate is invalid.
    pub fn is_refuted_by(&self, run: &Run) -> bool {
        self.is_required && output::rejects_input(run) || self.with_debug_info && output::ignores_debug_info(run)
    }

    /// Whether `run` shows that its candidate is valid.
    pub fn is_proven_by(&self, run: &Run) -> bool {
        self.own_check.is_some_and(|check| check.is_passed_by(run))
    }

    /// Whether a result is known to be valid.
    pub fn is_assured(&self, policy: Policy) -> bool {
        policy.verification != Verification::Never && (self.verifier.is_some() || self.own_check.is_some())
    }

    /// Whether nothing speaks against `contents`, on which the command has made `run`.
    pub fn accepts(
        &self,
        llvm: &Installation,
        policy: Policy,
        contents: &[u8],
        run: Option<&Run>,
        cancelled: Cancelled,
    ) -> io::Result<bool> {
        let is_needed = match policy.verification {
            Verification::IfUnproven => !run.is_some_and(|run| self.is_proven_by(run)),
            Verification::Always => true,
            Verification::Never => false,
        };
        self.verifier
            .as_ref()
            .filter(|_| is_needed)
            .map_or(Ok(true), |verifier| verifier.accepts(llvm, contents, policy.mode, cancelled))
    }
}

//! How strict a verdict is: the shortcuts, repeats and cut-offs of a reduction, and how a doubt changes them.

use std::fmt;

use super::Rigour;
use crate::crash::Grip;
use crate::exec::Mode;

/// How many runs in a row a candidate has to pass, once one has turned out to show the bug only by chance.
const CAUTIOUS_REPEATS: usize = 3;
/// A flaky bug gets enough runs that a candidate which has it is missed this rarely.
const MISS_RATE: f64 = 0.02;
const MOST_ATTEMPTS: usize = 40;

/// How often one file shows the bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Rate {
    pub shown: usize,
    pub runs: usize,
}

impl Rate {
    /// For a bug that is known to be flaky, until it is measured.
    pub(crate) const ASSUMED: Rate = Rate { shown: 10, runs: 30 };

    /// How many runs it takes to be fairly sure that a candidate does not have the bug.
    pub(crate) fn attempts(self) -> usize {
        let chance = self.shown.max(1) as f64 / (self.runs + 2) as f64;
        (MISS_RATE.log(1.0 - chance).ceil() as usize).clamp(2, MOST_ATTEMPTS)
    }
}

/// Where a run is cut off when to be cut off is the bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cutoff {
    /// A small candidate gets a small part of the time, since it compiles that much sooner if it does at all.
    Scaled,
    /// The user's figure.
    Stated,
    /// Far past it.
    Far,
}

/// When a candidate is given to LLVM's verifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verification {
    /// Unless the command has verified it as it loaded it.
    IfUnproven,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    /// The shortcuts of the search, and those of the last check of its result.
    pub mode: Mode,
    pub final_mode: Mode,
    pub cutoff: Cutoff,
    pub final_cutoff: Cutoff,
    /// How many runs in a row have to show the bug.
    pub repeats: usize,
    /// How many runs a flaky bug gets to show itself.
    pub attempts: usize,
    pub grip: Grip,
    pub verification: Verification,
    /// Whether the command is given bitcode.
    pub assembles: bool,
    /// Who judges the candidates for a miscompile.
    pub rigour: Rigour,
}

/// Why a result did not hold up. It displays as a reason to give the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    // The input itself fails the check, which so asked too much.
    /// The input's runs agree only under this grip.
    StackVaries(Grip),
    Flaky(Rate),
    /// As when a pattern names a frame by its mangled name.
    SymbolsHideIt,
    /// The input stays short of the far cut-off.
    Bounded,
    InputInvalid,
    // The input passes the check, so the search was misled.
    Shortcut,
    CutOffTooSoon,
    Invalid,
    NeedsBitcode,
    /// Only the interpreter sees the miscompile.
    NotNative,
}

impl Doubt {
    /// Whether the result is at fault, rather than the check.
    pub fn condemns_result(self) -> bool {
        matches!(self, Doubt::Shortcut | Doubt::CutOffTooSoon | Doubt::Invalid | Doubt::NeedsBitcode | Doubt::NotNative)
    }

    /// Whether the search will have missed candidates that have the bug.
    pub fn has_hindered_search(self) -> bool {
        matches!(self, Doubt::StackVaries(_) | Doubt::Flaky(_))
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Doubt::StackVaries(_) => "the stack differs from run to run",
            Doubt::Flaky(_) => "the bug shows in only some runs",
            Doubt::SymbolsHideIt => "the bug shows only with LLVM's symbolizer off",
            Doubt::Bounded | Doubt::CutOffTooSoon => "it ends when it is given more time or memory",
            Doubt::InputInvalid | Doubt::Invalid => "LLVM's verifier rejects it",
            Doubt::Shortcut => "it does not show the bug in every plain run",
            Doubt::NeedsBitcode => "it does not show the bug as bitcode",
            Doubt::NotNative => "it does not go wrong in every native run",
        })
    }
}

impl Policy {
    /// With every shortcut from `mode` on.
    pub fn new(mode: Mode) -> Policy {
        Policy {
            mode,
            final_mode: Mode::Plain,
            cutoff: Cutoff::Scaled,
            final_cutoff: Cutoff::Far,
            repeats: 1,
            attempts: 1,
            grip: Grip::Frames,
            verification: Verification::IfUnproven,
            assembles: false,
            rigour: Rigour::Interpreted,
        }
    }

    pub fn is_flaky(self) -> bool {
        self.attempts > 1
    }

    /// The policy that answers `doubt`. It is the same one if there is nothing left to change, so the steps end.
    pub fn after(self, doubt: Doubt) -> Policy {
        match doubt {
            Doubt::StackVaries(grip) => Policy { grip: grip.max(self.grip), ..self },
            // A fork server has one address layout for all its runs, so more of them would tell nothing new.
            Doubt::Flaky(rate) => Policy {
                mode: self.mode.max(Mode::Quick),
                attempts: rate.attempts().max(self.attempts),
                repeats: 1,
                ..self
            },
            Doubt::SymbolsHideIt => Policy { final_mode: Mode::Quick, mode: self.mode.min(Mode::Quick), ..self },
            Doubt::Bounded => Policy { final_cutoff: Cutoff::Stated, cutoff: self.cutoff.min(Cutoff::Stated), ..self },
            Doubt::InputInvalid => Policy { verification: Verification::Never, ..self },
            Doubt::Shortcut => Policy {
                mode: if self.mode == Mode::Forked { Mode::Quick } else { self.final_mode },
                repeats: if self.is_flaky() { 1 } else { CAUTIOUS_REPEATS },
                ..self
            },
            Doubt::CutOffTooSoon => Policy {
                cutoff: if self.cutoff == Cutoff::Scaled { Cutoff::Stated } else { self.final_cutoff },
                ..self
            },
            Doubt::Invalid if self.verification == Verification::Never => self,
            Doubt::Invalid => Policy { verification: Verification::Always, ..self },
            Doubt::NeedsBitcode => Policy { assembles: true, ..self },
            Doubt::NotNative => {
                Policy { rigour: if self.rigour < Rigour::Native { Rigour::Native } else { Rigour::Last }, ..self }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(doubt: Doubt) -> Vec<Policy> {
        let next = |policy: &Policy| Some(policy.after(doubt)).filter(|next| next != policy);
        std::iter::successors(Some(Policy::new(Mode::Forked)), next).collect()
    }

    #[test]
    fn shortcuts_and_cut_offs_are_given_up_one_at_a_time() {
        let modes: Vec<_> = steps(Doubt::Shortcut).iter().map(|policy| (policy.mode, policy.repeats)).collect();
        assert_eq!(modes, [(Mode::Forked, 1), (Mode::Quick, 3), (Mode::Plain, 3)]);
        let cutoffs: Vec<_> = steps(Doubt::CutOffTooSoon).iter().map(|policy| policy.cutoff).collect();
        assert_eq!(cutoffs, [Cutoff::Scaled, Cutoff::Stated, Cutoff::Far]);
    }

    #[test]
    fn a_flaky_bug_gets_attempts_and_no_fork_server() {
        let policy = Policy::new(Mode::Forked).after(Doubt::Shortcut).after(Doubt::Flaky(Rate { shown: 15, runs: 30 }));
        assert_eq!((policy.mode, policy.attempts, policy.repeats), (Mode::Quick, 7, 1));
        assert_eq!(policy.after(Doubt::Shortcut).repeats, 1);
    }

    #[test]
    fn any_doubts_lead_to_a_policy_that_stays_and_never_asks_more_of_the_search_than_of_the_result() {
        let doubts = [
            Doubt::StackVaries(Grip::TopFunction),
            Doubt::StackVaries(Grip::Message),
            Doubt::Flaky(Rate { shown: 1, runs: 30 }),
            Doubt::Flaky(Rate::ASSUMED),
            Doubt::SymbolsHideIt,
            Doubt::Bounded,
            Doubt::InputInvalid,
            Doubt::Shortcut,
            Doubt::CutOffTooSoon,
            Doubt::Invalid,
            Doubt::NeedsBitcode,
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let mut seen = vec![Policy::new(Mode::Forked)];
            for _ in 0..60 {
                let next = seen[seen.len() - 1].after(random.choice(doubts).unwrap());
                assert!(next.mode <= next.final_mode && next.cutoff <= next.final_cutoff, "{next:?}");
                assert!(!seen[..seen.len() - 1].contains(&next), "it came back to {next:?}");
                seen.push(next);
                seen.dedup();
            }
        }
    }
}

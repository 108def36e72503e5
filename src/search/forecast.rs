//! The trials that may come next, as a tree: one branch if a trial works, and one if it fails.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::beliefs::{Beliefs, Known, Placed};
use super::plan::{Plan, Trial};
use super::{Candidate, Reducible, Verdict};

pub enum Forecast<'a, P: Reducible> {
    /// Not worked out yet.
    Open,
    /// The plan ends here, or is known not to come here.
    Closed,
    Trial(Box<Fork<'a, P>>),
}

pub struct Fork<'a, P: Reducible> {
    trial: Trial<P>,
    /// The plan that waits for this verdict.
    plan: Plan<'a, P>,
    /// What follows a failure, and what follows a success.
    branches: [Forecast<'a, P>; 2],
}

/// The best use of a free job.
pub enum Work<P: Reducible> {
    Run(Arc<Candidate<P>>, Placed),
    /// Work out the trial that comes after these verdicts.
    Extend(Vec<bool>),
}

/// What there is to go by.
#[derive(Clone, Copy)]
pub struct Facts<'f> {
    pub known: Known<'f>,
    pub running: &'f dyn Fn(u128) -> bool,
    pub beliefs: &'f Beliefs,
}

/// What a walk of the tree found.
pub struct Survey<P: Reducible> {
    /// The hashes of the candidates that may yet be needed.
    pub wanted: FxHashSet<u128>,
    /// With the chance that it will be needed.
    pub best: Option<(f64, Work<P>)>,
}

impl<'a, P: Reducible> Forecast<'a, P> {
    pub fn of(mut plan: Plan<'a, P>, stopped: &dyn Fn() -> bool) -> Self {
        match plan.next(stopped) {
            Some(trial) => Forecast::Trial(Box::new(Fork { trial, plan, branches: [Forecast::Open, Forecast::Open] })),
            None => Forecast::Closed,
        }
    }

    /// The trial that is certain to come next.
    pub fn first(&self) -> Option<&Trial<P>> {
        if let Forecast::Trial(fork) = self { Some(&fork.trial) } else { None }
    }

    /// Moves past the first trial.
    pub fn advance(&mut self, verdict: Verdict, stopped: &dyn Fn() -> bool) {
        let Forecast::Trial(fork) = std::mem::replace(self, Forecast::Closed) else { return };
        let Fork { trial, mut plan, branches } = *fork;
        let (worked, has_hung) = (verdict.works(), verdict == Verdict::Undecided);
        if has_hung {
            plan.note_hang(&trial);
        }
        *self = match branches.into_iter().nth(usize::from(worked)).filter(|_| !has_hung) {
            // Unlike a copy of the plan, the plan itself lets go of the old best before it makes the next candidate.
            Some(Forecast::Open) | None => {
                plan.resolve(&trial, worked);
                drop(trial);
                Forecast::of(plan, stopped)
            }
            Some(next) => {
                plan.best.retire();
                next
            }
        };
    }

    /// Works out the trial at the end of `path`.
    pub fn extend(&mut self, path: &[bool], stopped: &dyn Fn() -> bool) {
        let (Forecast::Trial(fork), [worked, rest @ ..]) = (self, path) else { return };
        let branch = &mut fork.branches[usize::from(*worked)];
        if let Forecast::Open = branch {
            let mut plan = fork.plan.clone();
            plan.resolve(&fork.trial, *worked);
            *branch = Forecast::of(plan, stopped);
        }
        branch.extend(rest, stopped);
    }

    /// Drops the branches that known verdicts rule out, and finds the likeliest work that is not running.
    pub fn survey(&mut self, facts: Facts) -> Survey<P> {
        let mut survey = Survey { wanted: FxHashSet::default(), best: None };
        self.visit(1.0, None, &mut Vec::new(), facts, &mut survey);
        survey
    }

    /// `base` is the last candidate on the `path` that is taken to work.
    fn visit(&mut self, chance: f64, base: Option<u128>, path: &mut Vec<bool>, facts: Facts, survey: &mut Survey<P>) {
        let is_best = survey.best.as_ref().is_none_or(|(best, _)| chance > *best);
        let fork = match self {
            Forecast::Trial(fork) => fork,
            Forecast::Open if is_best => return survey.best = Some((chance, Work::Extend(path.clone()))),
            Forecast::Open | Forecast::Closed => return,
        };
        let (Facts { known, running, beliefs }, hash) = (facts, fork.trial.candidate.hash());
        survey.wanted.insert(hash);
        match known(hash) {
            Some(worked) => fork.branches[usize::from(!worked)] = Forecast::Closed,
            None if is_best && !running(hash) => {
                let placed = Placed { bet: fork.trial.bet.clone(), candidate: hash, base };
                survey.best = Some((chance, Work::Run(Arc::clone(&fork.trial.candidate), placed)))
            }
            None => {}
        }
        let success = known(hash).map_or_else(|| beliefs.chance(&fork.trial.bet), f64::from);
        for (worked, share) in [(false, 1.0 - success), (true, success)] {
            path.push(worked);
            fork.branches[usize::from(worked)].visit(
                chance * share,
                worked.then_some(hash).or(base),
                path,
                facts,
                survey,
            );
            path.pop();
        }
    }
}

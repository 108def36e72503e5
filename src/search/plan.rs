//! The sequence of candidates, as a function of the verdicts so far.
//!
//! A round goes through every stage. An edit that failed on its own is not tried again, until a round changes nothing.
//! Then a closing round starts with no memory, just as a new reduction of the result would, and if that too changes
//! nothing, the plan is done.

use std::sync::Arc;

use derive_where::derive_where;
use rustc_hash::{FxHashMap, FxHashSet};

use super::beliefs::Bet;
use super::chunks::{Chunk, Chunks, all_but_each_part};
use super::proposals::Proposals;
use super::{Batching, Candidate, Pass, Reducible, Stage};

/// After this many single edits in a row have failed, a stage gives way to the next, which may do better. Each round doubles it.
const FIRST_PATIENCE: usize = 12;

/// A pass is dropped once so many more of its single edits have hit a limit than have worked. Each such run is dear.
const MOST_HANGS: isize = 3;

/// The fine stages wait for a later round, if this one has taken one part in so many of a program that is not yet small.
const LEAST_PROGRESS: usize = 10;
const SMALL_COST: usize = 12;

/// A run on more text than this costs more than one on next to nothing.
const DEAR_BYTES: usize = 24 << 10;
/// In each of the first rounds, a dear run has to take away one part in this many. Smaller gains will cost less later.
const LEAST_GAINS: [usize; 2] = [8, 64];
/// The same for a search that has only one round.
const LEAST_HASTY_GAIN: usize = 24;

/// To build a large candidate costs as much as a run. A stage gives way once so many in a row were not worth one.
const MOST_WASTED: usize = 12;
const DEAR_COST: usize = 500;

/// To halve a program this large costs more than a run on all of it. To try each of so many parts alone costs half that.
const LARGE_COST: usize = 2000;
const PARTS: usize = 8;

/// Picks the edits that leave alone one place where the bug may be.
pub type Guess<E> = Box<dyn Fn(&E) -> bool + Send + Sync>;

/// What a search may do, and where it should look first.
pub struct Agenda<P: Reducible> {
    /// The names of the passes to leave out.
    pub skipped: FxHashSet<&'static str>,
    /// The likeliest first.
    pub guesses: Vec<Guess<P::Edit>>,
    pub rules: P::Rules,
    /// Whether to end after the first round, which makes only the edits that gain much.
    pub is_hasty: bool,
}

impl<P: Reducible> Default for Agenda<P> {
    fn default() -> Self {
        Agenda { skipped: FxHashSet::default(), guesses: Vec::new(), rules: P::Rules::default(), is_hasty: false }
    }
}

/// A candidate to judge, with how it came about.
pub struct Trial<P: Reducible> {
    pub candidate: Arc<Candidate<P>>,
    /// The passes of its edits, each with how many it gave.
    pub passes: Vec<(&'static str, usize)>,
    pub bet: Bet,
    chunk: Chunk,
}

#[derive_where(Clone)]
pub struct Plan<'a, P: Reducible> {
    agenda: &'a Agenda<P>,
    pub best: Arc<Candidate<P>>,
    /// What the passes of the stage proposed when it began.
    proposals: Arc<Proposals<P::Edit>>,
    /// How likely it is that the bug is in what each of them removes.
    weights: Arc<Vec<usize>>,
    /// The keys of the edits that failed on their own.
    failed: FxHashSet<u64>,
    /// For each pass, how many more of its single edits have hit a limit than have worked.
    hangs: FxHashMap<&'static str, isize>,
    patience: usize,
    round: Round,
    stage: StageState,
}

#[derive(Clone, Default)]
struct Round {
    number: usize,
    /// How many stages it has begun.
    stages: usize,
    /// The cost of the program with which it began.
    first_cost: usize,
    changed: bool,
    /// Whether it left anything untried, out of memory, impatience or thrift.
    partial: bool,
    /// Whether it began with no memory, and with all the patience there is.
    closing: bool,
}

/// How far the current stage has got.
#[derive(Clone, Default)]
struct StageState {
    /// The keys of the proposals that the passes would still make.
    alive: Arc<FxHashSet<u64>>,
    chunks: Chunks,
    /// How many single edits have failed since the last chunk that worked.
    failed_singles: usize,
    /// How many candidates were built and not run.
    wasted: usize,

    changed: bool,
}

impl<'a, P: Reducible> Plan<'a, P> {
    pub fn new(best: Arc<Candidate<P>>, agenda: &'a Agenda<P>) -> Self {
        let (proposals, weights, failed, hangs, stage) = Default::default();
        let round = Round { first_cost: best.cost, ..Round::default() };
        Plan { agenda, best, proposals, weights, failed, hangs, patience: FIRST_PATIENCE, round, stage }
    }

    /// The next candidate. It has to be [resolved](Self::resolve) before the one after. `None` ends the plan.
    pub fn next(&mut self, stopped: &dyn Fn() -> bool) -> Option<Trial<P>> {
        while !stopped() {
            let (proposals, StageState { alive, chunks, .. }) = (&self.proposals, &mut self.stage);
            let Some((chunk, known_to_fail)) = chunks.pop(|member| alive.contains(&proposals.keys[member])) else {
                self.next_stage()?;
                continue;
            };
            if known_to_fail {
                self.reject(&chunk, true);
                continue;
            }
            let edits = chunk.members().iter().map(|&member| proposals.edit(member));
            match self
                .best
                .program
                .apply(edits, &self.agenda.rules)
                .map(Candidate::new)
                .filter(|candidate| candidate.cost <= self.best.cost)
            {
                Some(candidate) if self.is_poor_value(&candidate) => self.round.partial = true,
                Some(candidate) if candidate.is_smaller_than(&self.best) => {
                    let runs = chunk.members().chunk_by(|&one, &other| proposals.pass(one) == proposals.pass(other));
                    let passes = runs.map(|run| (proposals.pass(run[0]), run.len())).collect();
                    let keys = chunk.members().iter().map(|&member| proposals.keys[member]);
                    return Some(Trial {
                        bet: Bet::new(keys, self.chance(&chunk, &candidate)),
                        candidate: Arc::new(candidate),
                        passes,
                        chunk,
                    });
                }
                _ => self.reject(&chunk, false),
            }
            self.stage.wasted += usize::from(self.is_thrifty() && self.best.cost > DEAR_COST);
            if self.stage.wasted >= MOST_WASTED {
                (self.stage, self.round.partial) = (StageState::default(), true);
            }
        }
        None
    }

    pub fn resolve(&mut self, trial: &Trial<P>, worked: bool) {
        self.stage.chunks.learn(&trial.chunk, worked);
        if worked {
            *self.hangs.entry(trial.passes[0].0).or_default() -= 1;
            std::mem::replace(&mut self.best, Arc::clone(&trial.candidate)).retire();
            self.review_proposals();
            (self.round.changed, self.stage.changed) = (true, true);
            (self.stage.failed_singles, self.stage.wasted) = (0, 0);
            return;
        }
        self.reject(&trial.chunk, true);
        self.stage.failed_singles += usize::from(trial.chunk.members().len() == 1);
        if self.stage.failed_singles >= self.patience {
            self.stage = StageState::default();
            self.round.partial = true;
        }
    }

    /// Hears that `trial` has hit a limit, before it is resolved as a failure.
    pub fn note_hang(&mut self, trial: &Trial<P>) {
        if let [(pass, 1)] = trial.passes[..] {
            *self.hangs.entry(pass).or_default() += 1;
            self.review_proposals();
        }
    }

    fn review_proposals(&mut self) {
        self.stage.alive = Arc::new(self.propose().keys.into_iter().collect());
    }

    fn reject(&mut self, chunk: &Chunk, lost_the_bug: bool) {
        let (proposals, chunks) = (&self.proposals, &mut self.stage.chunks);
        if let ([only], true) = (chunk.members(), lost_the_bug) {
            self.failed.insert(proposals.keys[*only]);
        }
        chunks.split(chunk, lost_the_bug, |member| self.weights[member]);
    }

    fn current(&self) -> Option<&'static Stage<P, P::Edit>> {
        P::STAGES.iter().chain(P::FINE_STAGES).nth(self.round.stages.checked_sub(1)?)
    }

    /// Whether the fine stages would spend their runs on what the next round is likely to remove.
    fn is_too_early_for_fine_stages(&self) -> bool {
        let (first, cost) = (self.round.first_cost, self.best.cost);
        let has_progressed = cost + first.div_ceil(LEAST_PROGRESS) <= first;
        cost > SMALL_COST && (has_progressed || self.is_thrifty() && self.round.partial)
    }

    fn batching(&self) -> Option<Batching> {
        Some(self.current()?.batching)
    }

    fn is_thrifty(&self) -> bool {
        self.round.number < LEAST_GAINS.len() && !self.round.closing
    }

    fn is_poor_value(&self, candidate: &Candidate<P>) -> bool {
        let Some(parts) = LEAST_GAINS.get(self.round.number).filter(|_| self.is_thrifty()) else {
            return false;
        };
        let parts = if self.agenda.is_hasty { LEAST_HASTY_GAIN } else { *parts };
        let gains_little = |new: usize, old: usize| new + old / parts > old;
        // The best's own text is needed last, since the input need never be printed.
        gains_little(candidate.cost + 1, self.best.cost)
            && candidate.text().len() > DEAR_BYTES
            && gains_little(candidate.text().len(), self.best.bytes())
    }

    /// These are the rates seen over many reductions. They steer speculation alone, and never the result.
    fn chance(&self, chunk: &Chunk, candidate: &Candidate<P>) -> f64 {
        let (cost, opens) = (self.best.cost, !self.stage.changed && self.stage.chunks.failures == 0);
        let at_first = match (self.stage.chunks.failures, chunk.is_last_part()) {
            _ if chunk.is_blind_guess() => 0.2,
            _ if chunk.is_guess() => 0.7,
            _ if candidate.cost * 3 < cost || candidate.cost <= 1 && cost > 1 => 0.06,
            _ if opens && candidate.cost == cost && self.batching() == Some(Batching::Together) => 0.8,
            (3.., true) => 0.45,
            (3.., false) => 0.15,
            (_, true) => 0.62,
            (0, _) if self.stage.changed => 0.56,
            _ if candidate.cost == cost => 0.4,
            _ => 0.25,
        };
        let freshness = match self.round.number {
            _ if self.stage.changed => 1.0,
            0 => 1.0,
            1 => 0.5,
            _ => 0.1,
        };
        at_first * freshness
    }

    fn next_stage(&mut self) -> Option<()> {
        // Edits that go one at a time open the way for more of their kind.
        if !(self.stage.changed && self.batching() == Some(Batching::Alone)) {
            if self.round.stages == P::STAGES.len() + P::FINE_STAGES.len() {
                self.next_round()?;
            } else if self.round.stages == P::STAGES.len() && !self.round.closing && self.is_too_early_for_fine_stages()
            {
                self.round.changed = true;
                self.next_round()?;
            }
            self.round.stages += 1;
        }
        let (proposals, mut alive) = (self.propose(), FxHashSet::default());
        let mut members: Vec<usize> =
            (0..proposals.keys.len()).filter(|&member| alive.insert(proposals.keys[member])).collect();
        members.retain(|&member| !self.failed.contains(&proposals.keys[member]));
        self.round.partial |= members.len() < alive.len();

        self.weights = Arc::new(
            (0..proposals.keys.len()).map(|member| self.best.program.weight(proposals.edit(member))).collect(),
        );
        let is_guided = self.batching() == Some(Batching::Guided) && self.round.number == 0;
        let guesses = self.agenda.guesses.iter().filter(|_| is_guided).map(|spares| {
            members.iter().copied().filter(|&member| spares(proposals.edit(member))).collect::<Vec<usize>>()
        });
        let parts = (is_guided && self.best.cost > LARGE_COST)
            .then(|| all_but_each_part(&members, PARTS, |member| self.weights[member]));
        let chunks = match self.batching()? {
            Batching::Alone => Chunks::alone(members),
            Batching::Together | Batching::Guided => {
                Chunks::together(guesses.collect(), parts.unwrap_or_default(), members)
            }
        };
        (self.proposals, self.stage) =
            (proposals.into(), StageState { alive: alive.into(), chunks, ..StageState::default() });
        Some(())
    }

    fn next_round(&mut self) -> Option<()> {
        let closing = !self.round.changed;
        if self.agenda.is_hasty {
            return None;
        } else if self.round.changed {
            self.patience = self.patience.saturating_mul(2);
        } else if self.round.partial && !self.round.closing {
            self.failed.clear();
            self.patience = usize::MAX;
        } else {
            return None;
        }
        self.round = Round { number: self.round.number + 1, first_cost: self.best.cost, closing, ..Round::default() };
        Some(())
    }

    /// What the passes of the current stage propose for the best program.
    fn propose(&self) -> Proposals<P::Edit> {
        let is_on = |pass: &&Pass<P, P::Edit>| {
            !self.agenda.skipped.contains(pass.name)
                && self.hangs.get(pass.name).is_none_or(|hangs| *hangs < MOST_HANGS)
        };
        let passes = self.current().into_iter().flat_map(|stage| stage.passes);
        Proposals::of(&self.best.program, passes.filter(is_on), &self.agenda.rules)
    }
}

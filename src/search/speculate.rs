//! Follows a plan, with as many runs under way as there are jobs.

use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::beliefs::Beliefs;
use super::forecast::{Facts, Forecast, Survey, Work};
use super::plan::{Agenda, Plan, Trial};
use super::{Candidate, Judge, Reducible, Stats, Verdict, catch_panic};

/// A verdict that the search has acted on.
pub struct Step<'a, P: Reducible> {
    /// The pass that contributed the first edit.
    pub pass: &'static str,
    pub best: &'a Candidate<P>,
    /// Whether that is the candidate which was just judged.
    pub improved: bool,
}

/// What a search ends with.
pub struct Found<P: Reducible> {
    pub best: Arc<Candidate<P>>,
    /// The message of the first panic, if there was one. A judge's costs its candidate, and a pass's ends the search.
    pub panic: Option<String>,
}

/// One search for a smaller program that a judge still finds interesting.
pub struct Search<'a, P: Reducible> {
    pub judge: &'a dyn Judge,
    pub agenda: &'a Agenda<P>,
    pub jobs: usize,
    /// Ends the search once it turns true.
    pub stopped: &'a (dyn Fn() -> bool + Sync),
    pub stats: &'a mut Stats,
}

/// Verdicts by the hash of the text, and runs that have none yet.
#[derive(Default)]
struct Cache {
    verdicts: FxHashMap<u128, Verdict>,
    /// Setting the flag cancels the run.
    running: FxHashMap<u128, Arc<AtomicBool>>,
    /// The texts whose verdicts are in the statistics.
    counted: FxHashSet<u128>,
    beliefs: Beliefs,
    /// Whether the limits have been relaxed.
    is_loose: bool,
    panic: Option<String>,
}

/// Hears of every step, in order, and can end the search.
type Observer<'o, P> = &'o mut dyn FnMut(Step<P>) -> ControlFlow<()>;

/// Bounds the memory that waiting candidates take while one slow run holds up the rest.
const LOOKAHEAD_PER_JOB: usize = 16;
const MOST_LOOKAHEAD: usize = 2048;
/// A run that the plan will not need still tells of its edits, so it gives way only to work with a better chance.
const WORTH_OF_MOOT_RUN: f64 = 0.1;
/// If so many single edits hit even the relaxed limits, then those that hit the first ones were not merely slow.
const MOST_SECOND_HANGS: usize = 2;

impl<'a, P: Reducible> Search<'a, P> {
    /// Reduces `best` until nothing works or it is time to stop.
    pub fn run(&mut self, mut best: Arc<Candidate<P>>, observe: Observer<P>) -> io::Result<Found<P>> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs).build().map_err(io::Error::other)?;
        let mut cache = Cache::default();
        loop {
            let undecided = pool.in_place_scope(|scope| {
                let followed = catch_panic(|| self.follow(scope, &mut cache, &mut best, observe));
                cache.running.drain().for_each(|(_, cancel)| cancel.store(true, Ordering::Relaxed));
                followed.unwrap_or_else(|message| {
                    cache.panic.get_or_insert(message);
                    Ok(false)
                })
            })?;
            if (self.stopped)() || !undecided || !self.judge.loosen() {
                return Ok(Found { best, panic: cache.panic });
            }
            cache.is_loose = true;
            cache.verdicts.retain(|_, verdict| *verdict != Verdict::Undecided);
        }
    }

    /// Follows a plan to its end, and tells whether a run hit a limit since the last improvement.
    fn follow(
        &mut self,
        scope: &rayon::Scope<'a>,
        cache: &mut Cache,
        best: &mut Arc<Candidate<P>>,
        observe: Observer<P>,
    ) -> io::Result<bool> {
        let (judge, stopped) = (self.judge, self.stopped);
        let (sender, receiver) = mpsc::channel();
        let mut forecast = Forecast::of(Plan::new(Arc::clone(best), self.agenda), stopped);
        let (mut undecided, mut single_hangs) = (false, 0);
        while let Some(trial) = forecast.first().filter(|_| !stopped()) {
            // A verdict on the first trial is no speculation.
            if let Some(&verdict) = cache.verdicts.get(&trial.candidate.hash()) {
                if cache.counted.insert(trial.candidate.hash()) {
                    self.record(trial, verdict);
                }
                let has_hung = verdict == Verdict::Undecided;
                undecided = !verdict.works() && (undecided || has_hung);
                single_hangs += usize::from(has_hung && cache.is_loose && matches!(trial.passes[..], [(_, 1)]));
                if let Verdict::Interesting(cpu) = verdict {
                    judge.commit(trial.candidate.text(), cpu);
                    *best = Arc::clone(&trial.candidate);
                }
                if observe(Step { pass: trial.passes[0].0, best, improved: verdict.works() }).is_break()
                    || single_hangs == MOST_SECOND_HANGS
                {
                    return Ok(false);
                }
                forecast.advance(verdict, stopped);

                continue;
            }

            let known = |hash: u128| cache.verdicts.get(&hash).map(|verdict| verdict.works());
            let running = |hash: u128| cache.running.contains_key(&hash);
            cache.beliefs.settle(&known, &running);
            let Survey { wanted, best: work } =
                forecast.survey(Facts { known: &known, running: &running, beliefs: &cache.beliefs });
            let jobs = self.jobs.min(judge.capacity());
            let live = || cache.running.iter().filter(|(_, cancel)| !cancel.load(Ordering::Relaxed));
            if live().count() >= jobs
                && work.as_ref().is_some_and(|(chance, _)| *chance > WORTH_OF_MOOT_RUN)
                && let Some((_, cancel)) = live().find(|(hash, _)| !wanted.contains(hash))
            {
                cancel.store(true, Ordering::Relaxed);
            }
            let busy = live().count();
            let finished = match work.filter(|_| busy < jobs) {
                Some((_, Work::Run(candidate, placed))) => {
                    cache.beliefs.place(placed);
                    let (cancel, sender) = (Arc::<AtomicBool>::default(), sender.clone());
                    cache.running.insert(candidate.hash(), Arc::clone(&cancel));
                    scope.spawn(move |_| {
                        let verdict = catch_panic(|| {
                            judge.judge(candidate.text(), &|| cancel.load(Ordering::Relaxed) || stopped())
                        });
                        // The receiver is gone only when the verdict is of no more use.
                        let _ = sender.send((candidate.hash(), verdict));
                    });
                    receiver.try_recv().ok()
                }
                Some((_, Work::Extend(path))) if wanted.len() < MOST_LOOKAHEAD.min(jobs * LOOKAHEAD_PER_JOB) => {
                    forecast.extend(&path, stopped);
                    receiver.try_recv().ok()
                }
                _ => receiver.recv().ok(),
            };
            if let Some((hash, verdict)) = finished {
                cache.running.remove(&hash);
                let verdict = verdict.unwrap_or_else(|message| {
                    cache.panic.get_or_insert(message);
                    Ok(Verdict::Boring)
                });
                cache.verdicts.extend(Some((hash, verdict?)).filter(|(_, verdict)| *verdict != Verdict::Cancelled));
            }
        }
        Ok(undecided)
    }

    fn record(&mut self, trial: &Trial<P>, verdict: Verdict) {
        self.stats.record(&trial.passes, verdict);
        let edits: usize = trial.passes.iter().map(|(_, edits)| edits).sum();
        log::debug!("{} ({edits} edits, {} bytes): {verdict:?}", trial.passes[0].0, trial.candidate.text().len());
    }
}

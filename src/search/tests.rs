//! What holds of every search, shown on sets of bytes with judges that run nothing.

use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::*;

/// A pass panics on a set that has this, once the set is small.
const POISON: u8 = 255;
const WORKS: Verdict = Verdict::Interesting(Duration::ZERO);

struct Set(Vec<u8>);

impl Reducible for Set {
    type Edit = u8;
    type Size = ();
    /// A member that has to stay.
    type Rules = Option<u8>;
    const STAGES: &'static [Stage<Set, u8>] = &[Stage {
        batching: Batching::Guided,
        passes: &[Pass {
            name: "members",
            summary: "",
            propose: |set| {
                assert!(set.0.len() > 20 || !set.0.contains(&POISON), "a faulty pass");
                set.0.clone()
            },
        }],
    }];

    fn apply<'e>(&self, edits: impl Iterator<Item = &'e u8>, _: &Option<u8>) -> Option<Set> {
        let gone: Vec<_> = edits.collect();
        Some(Set(self.0.iter().filter(|member| !gone.contains(member)).copied().collect()))
    }

    fn allows(&self, edit: &u8, spared: &Option<u8>) -> bool {
        Some(*edit) != *spared
    }

    fn print(&self) -> Vec<u8> {
        self.0.clone()
    }

    fn cost(&self) -> usize {
        self.0.len()
    }

    fn size(&self, _: &[u8]) {}
}

/// Its function also hears whether the limits have been loosened.
struct Fake<F> {
    verdict: F,
    runs: AtomicUsize,
    loose: AtomicBool,
}

fn fake<F: Fn(&[u8], bool) -> Verdict + Sync>(verdict: F) -> Fake<F> {
    Fake { verdict, runs: AtomicUsize::new(0), loose: AtomicBool::new(false) }
}

impl<F: Fn(&[u8], bool) -> Verdict + Sync> Judge for Fake<F> {
    fn judge(&self, candidate: &[u8], _: &(dyn Fn() -> bool + Sync)) -> io::Result<Verdict> {
        self.runs.fetch_add(1, Relaxed);
        Ok((self.verdict)(candidate, self.loose.load(Relaxed)))
    }

    fn loosen(&self) -> bool {
        !self.loose.swap(true, Relaxed)
    }
}

fn needs(needed: &[u8], set: &[u8]) -> Verdict {
    if needed.iter().all(|member| set.contains(member)) { WORKS } else { Verdict::Boring }
}

fn search_with(judge: &dyn Judge, jobs: usize, agenda: &Agenda<Set>) -> (Found<Set>, Stats) {
    let (start, mut stats) = (Arc::new(Candidate::new(Set((0..=u8::MAX).collect()))), Stats::default());
    let mut search = Search { judge, agenda, jobs, stopped: &|| false, stats: &mut stats };
    (search.run(start, &mut |_| ControlFlow::Continue(())).unwrap(), stats)
}

/// Every judge but one has to let [`POISON`] go early, which a guess sees to.
fn agenda() -> Agenda<Set> {
    Agenda { guesses: vec![Box::new(|member| *member == POISON)], ..Agenda::default() }
}

fn result(judge: &dyn Judge, jobs: usize) -> Vec<u8> {
    search_with(judge, jobs, &agenda()).0.best.program.0.clone()
}

#[test]
fn it_finds_just_what_is_needed_in_few_runs() {
    let mut random = fastrand::Rng::with_seed(1);
    for count in 0..8 {
        let mut needed = random.choose_multiple(0..POISON, count);
        needed.sort();
        let judge = fake(|set, _| needs(&needed, set));
        assert_eq!(result(&judge, 1), needed);
        assert!(judge.runs.into_inner() <= 2 + 24 * count);
    }
}

#[test]
fn any_judge_gives_one_minimal_result_at_every_number_of_jobs() {
    for seed in 0..12 {
        // A verdict is a coin toss fixed by the set, and comes after a delay that shuffles the order of the runs.
        let toss = |set: &[u8]| xxhash_rust::xxh3::xxh3_64_with_seed(set, seed);
        let verdict =
            |set: &[u8]| if set.len() == 255 || toss(set) % 3 > 0 { needs(&[7, 99], set) } else { Verdict::Boring };
        let judge = fake(|set, _| {
            std::thread::sleep(Duration::from_micros(toss(set) % 200));
            verdict(set)
        });
        let found = result(&judge, 1);
        for at in 0..found.len() {
            assert!(!verdict(&[&found[..at], &found[at + 1..]].concat()).works(), "seed {seed}");
        }
        assert_eq!([result(&judge, 2), result(&judge, 9)], [found.clone(), found], "seed {seed}");
    }
}

#[test]
fn a_judge_that_panics_costs_only_its_candidate() {
    let judge = fake(|set, _| if set.contains(&40) { needs(&[3], set) } else { panic!("a faulty judge") });
    for jobs in [1, 4] {
        let (found, _) = search_with(&judge, jobs, &agenda());
        assert_eq!((&found.best.program.0[..], found.panic.as_deref()), (&[3, 40][..], Some("a faulty judge")));
    }
}

#[test]
fn a_pass_that_panics_leaves_the_best_so_far() {
    let (found, _) = search_with(&fake(|set, _| needs(&[POISON], set)), 1, &Agenda::default());
    assert_eq!(found.panic.as_deref(), Some("a faulty pass"));
    assert!(found.best.program.0.len() <= 20 && found.best.program.0.contains(&POISON));
}

#[test]
fn a_timeout_gets_a_second_chance_with_looser_limits() {
    let is_slow = |set: &[u8], loose: bool| !set.contains(&5) || !loose && !set.contains(&6);
    let judge = fake(|set, loose| if is_slow(set, loose) { Verdict::Undecided } else { needs(&[200], set) });
    let (found, stats) = search_with(&judge, 2, &agenda());
    assert_eq!(found.best.program.0, [5, 200]);
    assert!(stats.timeouts > 0);
}

#[test]
fn the_rules_keep_an_edit_from_being_tried() {
    let (found, _) = search_with(&fake(|_, _| WORKS), 1, &Agenda { rules: Some(9), ..agenda() });
    assert_eq!(found.best.program.0, [9]);
}

#[test]
fn a_bug_that_needs_much_costs_under_two_runs_for_each_member() {
    let needed: Vec<u8> = (0..POISON).step_by(3).collect();
    let judge = fake(|set, _| needs(&needed, set));
    assert_eq!(result(&judge, 1), needed);
    assert!(judge.runs.into_inner() < 2 * 256);
}

#[test]
fn a_pass_whose_edits_hang_is_given_up() {
    let judge = fake(|set, _| if set.len() >= 255 { WORKS } else { Verdict::Undecided });
    let (found, stats) = search_with(&judge, 1, &agenda());
    assert_eq!(found.best.program.0.len(), 255);
    assert!(stats.timeouts < 20, "{}", stats.timeouts);
}

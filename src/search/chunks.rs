//! The order in which subsets of a list of edits are tried.
//!
//! A chunk that fails is halved. Where many fail in a row, the bug needs much of the list, and to halve on would only
//! fail again. So there is a width that no chunk exceeds, which narrows with failures and widens with successes.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

/// Up to this many edits are tried singly, since to halve them first would rarely save a run.
const FEW: usize = 4;
/// Once this many edits in a row have worked, as many again are tried at once.
const LEAST_STREAK: usize = 3;
/// The whole and both its halves fail if the bug needs as little as two edits. Only then does the width narrow.
const LEAST_FAILURES: usize = 3;

/// Positions in a list of edits.
#[derive(Clone)]
pub struct Chunk {
    list: Arc<[usize]>,
    range: Range<usize>,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Tried once and never split.
    Guess,
    /// The same, with no hint behind it.
    BlindGuess,
    /// Owes nothing to the chunks before it.
    Free,
    FirstPart,
    MiddlePart,
    /// If all the parts before it worked, then this is the one that made the whole fail.
    LastPart,
}

impl Chunk {
    fn new(members: Vec<usize>, role: Role) -> Chunk {
        Chunk { range: 0..members.len(), list: members.into(), role }
    }

    pub fn members(&self) -> &[usize] {
        &self.list[self.range.clone()]
    }

    pub fn is_guess(&self) -> bool {
        matches!(self.role, Role::Guess | Role::BlindGuess)
    }

    pub fn is_blind_guess(&self) -> bool {
        self.role == Role::BlindGuess
    }

    pub fn is_last_part(&self) -> bool {
        self.role == Role::LastPart
    }
}

/// Chunks that wait for their turn. Large ones come first, so that the module shrinks while runs are dear.
#[derive(Clone, Default)]
pub struct Chunks {
    queue: VecDeque<Chunk>,
    width: usize,
    /// How many failures in a row narrow it.
    least_failures: usize,
    /// How many chunks have failed since the last that worked, and how many edits have worked since the last failure.
    pub failures: usize,
    streak: usize,
    /// Whether all the parts of the current whole have worked so far.
    unblamed: bool,
}

impl Chunks {
    /// Starts with each of the `hinted` guesses, then each of the `blind` ones, and then with all `members` at once.
    pub fn together(hinted: Vec<Vec<usize>>, blind: Vec<Vec<usize>>, members: Vec<usize>) -> Chunks {
        let hinted = hinted.into_iter().map(|guess| Chunk::new(guess, Role::Guess));
        let guesses = hinted.chain(blind.into_iter().map(|guess| Chunk::new(guess, Role::BlindGuess)));
        let mut queue: VecDeque<Chunk> = guesses.filter(|guess| guess.members().len() < members.len()).collect();
        queue.push_back(Chunk::new(members, Role::Free));
        Chunks { queue, width: usize::MAX, least_failures: LEAST_FAILURES, ..Chunks::default() }
    }

    /// Starts with one member at a time.
    pub fn alone(members: Vec<usize>) -> Chunks {
        Chunks { queue: [Chunk::new(members, Role::Free)].into(), width: 1, least_failures: 1, ..Chunks::default() }
    }

    /// The next chunk, less the members that are not `alive`, and whether it is known to fail.
    pub fn pop(&mut self, alive: impl Fn(usize) -> bool) -> Option<(Chunk, bool)> {
        loop {
            let mut chunk = self.queue.pop_front()?;
            self.unblamed |= chunk.role == Role::FirstPart;
            let is_known_to_fail = chunk.is_last_part() && self.unblamed;
            let width = if chunk.is_guess() || is_known_to_fail { usize::MAX } else { self.width };
            let members = chunk.range.by_ref().map(|at| chunk.list[at]).filter(|&member| alive(member));
            let (members, mut role) = (members.take(width).collect::<Vec<usize>>(), chunk.role);
            if !chunk.range.is_empty() {
                (role, self.unblamed) = (Role::Free, false);
                self.queue.push_back(Chunk { role, ..chunk });
            }
            if !members.is_empty() {
                return Some((Chunk::new(members, role), is_known_to_fail));
            }
            self.unblamed = false;
        }
    }

    /// Hears how the run of `chunk` went.
    pub fn learn(&mut self, chunk: &Chunk, worked: bool) {
        let len = chunk.members().len();
        if worked && chunk.is_guess() {
            self.queue.retain(|other| !other.is_guess());
        }
        (self.failures, self.streak) =
            if worked { (0, self.streak + len) } else { (self.failures + usize::from(!chunk.is_guess()), 0) };
        if self.streak >= LEAST_STREAK {
            self.width = self.width.max(self.streak);
        } else if self.failures >= self.least_failures && !chunk.is_guess() {
            self.width = len.div_ceil(2);
        }
    }

    /// Queues the parts of a chunk that did not work. `lost_the_bug` says that one of its edits is to blame.
    pub fn split(&mut self, chunk: &Chunk, lost_the_bug: bool, weight: impl Fn(usize) -> usize) {
        self.unblamed = false;
        let members = chunk.members();
        let parts: Vec<&[usize]> = match members.len() {
            _ if chunk.is_guess() => return,
            1 => return,
            2..=FEW => members.chunks(1).collect(),
            len => {
                let half = members.iter().map(|&member| weight(member)).sum::<usize>() / 2;
                let mut sum = 0;
                let light = members.iter().take_while(|&&member| {
                    sum += weight(member);
                    sum <= half
                });
                <[_; 2]>::from(members.split_at(light.count().clamp(1, len - 1))).into()
            }
        };
        let last = parts.len() - 1;
        self.queue.extend(parts.into_iter().enumerate().map(|(position, part)| {
            let role = match position {
                _ if !lost_the_bug => Role::Free,
                0 => Role::FirstPart,
                _ if position == last => Role::LastPart,
                _ => Role::MiddlePart,
            };
            Chunk::new(part.into(), role)
        }));
    }
}

/// For each of `count` parts of about equal weight, all the other members.
pub fn all_but_each_part(members: &[usize], count: usize, weight: impl Fn(usize) -> usize) -> Vec<Vec<usize>> {
    let starts = members.iter().scan(0, |sum, &member| Some(std::mem::replace(sum, *sum + weight(member))));
    let total = 1 + members.iter().map(|&member| weight(member)).sum::<usize>();
    let parts: Vec<usize> = starts.map(|start| start * count / total).collect();
    let others = |kept: usize| {
        members.iter().zip(&parts).filter(|(_, part)| **part != kept).map(|(member, _)| *member).collect()
    };
    (0..count).filter(|kept| parts.contains(kept)).map(others).collect()
}

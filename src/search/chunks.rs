//! The order in which subsets of a list of edits are tried: the whole, then halves, then their halves.

use std::collections::VecDeque;
use std::sync::Arc;

/// Up to this many edits are tried singly, since to halve them first would rarely save a run.
const FEW: usize = 4;

/// Positions in a list of edits.
#[derive(Clone)]
pub struct Chunk {
    pub members: Arc<[usize]>,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Tried once and never split.
    Guess,
    /// Owes nothing to the chunks before it.
    Free,
    FirstPart,
    MiddlePart,
    /// If all the parts before it worked, then this is the one that made the whole fail.
    LastPart,
}

impl Chunk {
    pub fn is_guess(&self) -> bool {
        self.role == Role::Guess
    }

    pub fn is_last_part(&self) -> bool {
        self.role == Role::LastPart
    }
}

/// Chunks that wait for their turn. Large ones come first, so that the module shrinks while runs are dear.
#[derive(Clone, Default)]
pub struct Chunks {
    queue: VecDeque<Chunk>,
    /// Whether all the parts of the current whole have worked so far.
    unblamed: bool,
}

impl Chunks {
    pub fn push_guess(&mut self, members: Vec<usize>) {
        self.queue.push_back(Chunk { members: members.into(), role: Role::Guess });
    }

    pub fn push(&mut self, members: Vec<usize>) {
        self.queue.push_back(Chunk { members: members.into(), role: Role::Free });
    }

    /// Makes one chunk of the next `most` edits that wait on their own and are `alive`.
    pub fn join_singles(&mut self, most: usize, alive: impl Fn(usize) -> bool) {
        let mut members = Vec::new();
        let is_single = |chunk: &mut Chunk| chunk.members.len() == 1 && chunk.role == Role::Free;
        while members.len() < most
            && let Some(single) = self.queue.pop_front_if(is_single)
        {
            members.extend(single.members.iter().filter(|&&member| alive(member)));
        }
        if !members.is_empty() {
            self.queue.push_front(Chunk { members: members.into(), role: Role::Free });
        }
    }

    /// The next chunk, less the members that are not `alive`, and whether it is known to fail.
    pub fn pop(&mut self, alive: impl Fn(usize) -> bool) -> Option<(Chunk, bool)> {
        loop {
            let Chunk { members, role } = self.queue.pop_front()?;
            self.unblamed |= role == Role::FirstPart;
            let members: Arc<[usize]> = members.iter().copied().filter(|&member| alive(member)).collect();
            if !members.is_empty() {
                return Some((Chunk { members, role }, role == Role::LastPart && self.unblamed));
            }
            self.unblamed = false;
        }
    }

    /// Queues the parts of a chunk that did not work. `lost_the_bug` says that one of its edits is to blame.
    pub fn split(&mut self, chunk: &Chunk, lost_the_bug: bool, weight: impl Fn(usize) -> usize) {
        self.unblamed = false;
        let members = &*chunk.members;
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
            Chunk { members: part.into(), role }
        }));
    }
}

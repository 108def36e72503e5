//! The edits that can be made inside one function, and what can stand in for a value that they remove.

use crate::ir::{Inst, Local, Operand, Value};

/// What takes the place of a value. No one choice keeps every bug, so passes try several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum StandIn {
    /// This value, where it dominates the use.
    Value(Value),
    /// A value of the same type that the removed one was computed from, or else a load.
    Ancestor,
    /// A parameter that nothing uses, or a new one.
    Argument,
    /// A new parameter, for which every call passes this constant.
    Passed(Value),
    /// An argument, with the promises that an alloca makes: this alignment, and no aliases.
    Slot {
        alignment: u64,
    },
    /// A load through a parameter: unlike a kernel's argument, it can differ between threads.
    Load,
    /// A new declaration, for a pointer.
    Global,
    Zero,
    One,
    /// `freeze poison`, which is as close to `undef` as defined behaviour gets.
    Frozen,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum BodyEdit {
    /// Removes an instruction. A terminator shrinks to the edges that the rest of the function needs.
    /// With `anchor`, a value that loses its last user is stored, so that the compiler cannot discard it.
    Remove {
        inst: Local,
        stand_in: StandIn,
        anchor: bool,
    },
    /// Removes a `switch` case by its value, or an `indirectbr` destination.
    RemoveCase {
        inst: Local,
        case: Operand,
    },
    SetOperand {
        inst: Local,
        position: usize,
        stand_in: StandIn,
    },
    /// Puts others in the place of an instruction. One may keep its id, and the rest have [`Local::NEW`]. An edit that is
    /// made alone may also number them from the function's `id_limit`. A new terminator ends the block there.
    Rewrite {
        inst: Local,
        with: Vec<Inst>,
    },
    Move {
        inst: Local,
        before: Local,
    },
    Inline {
        call: Local,
    },
    RemoveParam {
        param: Local,
        stand_in: StandIn,
    },
    RemoveVarargs,
    /// Makes the function return this value wherever it can, or nothing.
    Return(Option<Operand>),
    RemoveUseListOrders,
}

impl BodyEdit {
    /// A [`BodyEdit::Remove`] with no anchor.
    pub fn remove(inst: Local, stand_in: StandIn) -> BodyEdit {
        BodyEdit::Remove { inst, stand_in, anchor: false }
    }

    /// Replaces `old` with `new`, which takes over its users.
    pub fn rewrite(old: &Inst, new: Inst) -> BodyEdit {
        BodyEdit::Rewrite { inst: old.id, with: vec![Inst { id: old.id, name: old.name.clone(), ..new }] }
    }
}

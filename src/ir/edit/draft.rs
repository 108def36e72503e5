//! A module that has been edited and not yet repaired, with what the edits leave for repair to do.

use rustc_hash::{FxHashMap, FxHashSet};

use super::StandIn;
use crate::ir::{GlobalId, Local, Module, Table};

/// Whether repair may build what the module did not have: parameters, and loads and stores through them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Additions {
    #[default]
    Allowed,
    /// A lost value becomes a parameter that is already there, a declaration, or zero.
    Forbidden,
}

/// A module between edits and repair.
pub(super) struct Draft<'a> {
    pub original: &'a Module,
    pub module: Module,
    /// What the edits of each body leave for repair to do.
    pub pending: Table<GlobalId, Pending>,
    /// Globals that go unless something still refers to them.
    pub doomed: FxHashSet<GlobalId>,
    pub additions: Additions,
    /// Whether declarations that lose their last use stay. Their mere presence can be the bug.
    pub keeps_declarations: bool,
}

/// What the edits of one body leave for repair to do.
#[derive(Default)]
pub(super) struct Pending {
    /// What the uses of each value should use instead.
    pub stand_ins: FxHashMap<Local, StandIn>,
    /// Jumps that should go, by merging or bypassing blocks.
    pub needless_jumps: FxHashSet<Local>,
    /// Whether to store the values that have lost their last user.
    pub anchors: bool,
}

//! The one routine that makes an edited function valid again: in SSA form, after it, and after register allocation.

mod edges;
mod frames;
mod physicals;
mod sweep;
mod virtuals;

use super::draft::Draft;
use crate::mir::Function;

/// `None` if it takes a jump, and the input has none to copy.
pub(super) fn repair(mut draft: Draft) -> Option<Function> {
    edges::mend(&mut draft)?;
    frames::mend(&mut draft);
    // This may take operands from a call, and so the last use from a virtual register.
    if draft.function.is("tracksRegLiveness") {
        physicals::mend(&mut draft);
    }
    virtuals::mend(&mut draft);
    sweep::sweep(&mut draft);
    Some(draft.function)
}

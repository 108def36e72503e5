//! The reductions of machine IR. As for IR, a pass only lists edits. One that does the like of a pass of IR has its name.

mod blocks;
mod details;
mod embedded;
mod fields;
mod instructions;
mod names;
mod support;

use super::Mir;
use super::edit::Edit;
use crate::ir::passes as of_ir;
use crate::search::{self, Batching};
use embedded::lift;

/// One kind of reduction of machine IR.
pub type Pass = search::Pass<Mir, Edit>;
type Stage = search::Stage<Mir, Edit>;

/// The passes that take structure away, in the order of one round. What makes later runs cheaper comes first.
pub const STAGES: &[Stage] = &[
    Stage { batching: Batching::Guided, passes: &[embedded::DOCUMENTS, lift!(of_ir::globals::PASS)] },
    Stage { batching: Batching::Together, passes: &[embedded::STUBS, embedded::DEBUG_INFO, fields::DEFAULTS] },
    Stage { batching: Batching::Alone, passes: &[embedded::MODULE] },
    Stage { batching: Batching::Together, passes: &[embedded::REFERENCES, lift!(of_ir::globals::PASS)] },
    Stage { batching: Batching::Guided, passes: &[blocks::PASS] },
    Stage { batching: Batching::Guided, passes: &[instructions::PASS] },
    Stage { batching: Batching::Together, passes: &[blocks::CHAINS] },
    Stage { batching: Batching::Together, passes: &[instructions::VALUES] },
    Stage { batching: Batching::Alone, passes: &[blocks::BRANCHES, blocks::EXITS, details::BUNDLES] },
    Stage { batching: Batching::Together, passes: &[lift!(of_ir::instructions::PASS)] },
];

/// The rest of a round, which simplifies what is left.
pub const FINE_STAGES: &[Stage] = &[
    Stage {
        batching: Batching::Together,
        passes: &[fields::PASS, blocks::HEADINGS, blocks::LIVE_INS, details::MEMORY, details::FLAGS, details::OPERANDS],
    },
    Stage { batching: Batching::Together, passes: &[details::UNDEF] },
    Stage {
        batching: Batching::Alone,
        passes: &[instructions::RETURNS, instructions::OTHER_VALUES, instructions::ARGUMENTS, instructions::RESERVED],
    },
    Stage {
        batching: Batching::Together,
        passes: &[
            names::PASS,
            lift!(of_ir::names::PASS),
            lift!(of_ir::header::PASS),
            lift!(of_ir::named_metadata::PASS),
            lift!(of_ir::attachments::PASS),
            lift!(of_ir::linkage::PASS),
            lift!(of_ir::attributes::PASS),
            lift!(of_ir::asm::PASS),
            lift!(of_ir::parameters::PASS),
            lift!(of_ir::results::PASS),
            lift!(of_ir::conventions::PASS),
            lift!(of_ir::bodies::PASS),
        ],
    },
    Stage { batching: Batching::Together, passes: &[lift!(of_ir::debug_scopes::PASS)] },
    Stage { batching: Batching::Together, passes: &[lift!(of_ir::debug_fields::PASS)] },
    Stage { batching: Batching::Together, passes: &[lift!(of_ir::debug_nodes::PASS), lift!(of_ir::tuples::PASS)] },
    Stage { batching: Batching::Alone, passes: &[lift!(of_ir::variables::PASS), lift!(of_ir::special_globals::PASS)] },
    Stage { batching: Batching::Together, passes: &[lift!(of_ir::initializers::PASS), lift!(of_ir::features::PASS)] },
    Stage { batching: Batching::Together, passes: &[names::STRINGS, lift!(of_ir::strings::PASS)] },
    Stage {
        batching: Batching::Alone,
        passes: &[names::CHARACTERS, lift!(of_ir::characters::PASS), lift!(of_ir::names::IN_PART)],
    },
];

/// The passes that put something new in the place of what they remove.
pub const BUILDERS: [&Pass; 2] = [&instructions::RETURNS, &instructions::ARGUMENTS];

/// Every pass, in order. One that has work in two stages comes twice.
pub fn all() -> impl Iterator<Item = &'static Pass> {
    STAGES.iter().chain(FINE_STAGES).flat_map(|stage| stage.passes)
}

//! The reductions. A pass reads a module and lists the edits worth trying: it never applies one, repairs anything
//! or runs anything.
//!
//! To add a pass, write one file with its `PASS` and a test, and give it a place in [`STAGES`].

mod address_spaces;
mod aggregates;
mod allocas;
mod arguments;
mod asm;
mod atomics;
mod attachments;
mod attributes;
mod blocks;
mod bodies;
mod branches;
mod bundles;
mod cases;
mod chains;
mod characters;
mod constants;
mod conventions;
mod debug_fields;
mod debug_info;
mod debug_nodes;
mod debug_scopes;
mod exceptions;
mod features;
mod flags;
mod globals;
mod header;
mod initializers;
mod inline;
mod instructions;
mod integers;
mod invokes;
mod layout;
mod linkage;
mod memory;
mod merge_globals;
mod named_metadata;
mod names;
mod offsets;
mod opcodes;
mod operands;
mod ordinary;
mod parameters;
mod pointees;
mod results;
mod returns;
mod sink;
mod skip;
mod slices;
mod special_globals;
mod strings;
mod support;
#[cfg(test)]
mod testing;
mod triple;
mod tuples;
mod ub;
mod values;
mod variables;
mod vectors;
mod volatile;
mod widen;
mod wording;
mod zero_operands;
mod zeros;

use crate::ir::Module;
use crate::ir::edit::Edit;
use crate::search::{self, Batching};

/// One kind of reduction of IR.
pub type Pass = search::Pass<Module, Edit>;
type Stage = search::Stage<Module, Edit>;

/// Every pass, in the order of one round. What makes later runs cheaper comes first.
pub const STAGES: &[Stage] = &[
    Stage { batching: Batching::Guided, passes: &[globals::PASS] },
    Stage { batching: Batching::Alone, passes: &[debug_info::PASS] },
    Stage { batching: Batching::Guided, passes: &[slices::PASS] },
    Stage { batching: Batching::Together, passes: &[cases::PASS] },
    Stage { batching: Batching::Together, passes: &[memory::PASS, instructions::PASS] },
    Stage {
        batching: Batching::Together,
        passes: &[
            header::PASS,
            triple::PASS,
            named_metadata::PASS,
            attachments::PASS,
            linkage::PASS,
            attributes::PASS,
            flags::PASS,
            asm::PASS,
            parameters::PASS,
            names::PASS,
        ],
    },
    Stage {
        batching: Batching::Alone,
        passes: &[
            constants::PASS,
            allocas::PASS,
            inline::PASS,
            widen::PASS,
            invokes::PASS,
            branches::PASS,
            blocks::PASS,
        ],
    },
    Stage { batching: Batching::Together, passes: &[chains::PASS] },
    Stage { batching: Batching::Together, passes: &[debug_scopes::PASS] },
    Stage { batching: Batching::Together, passes: &[debug_fields::PASS] },
    Stage { batching: Batching::Together, passes: &[debug_nodes::PASS, tuples::PASS] },
    Stage { batching: Batching::Alone, passes: &[merge_globals::PASS, variables::PASS, special_globals::PASS] },
    Stage { batching: Batching::Together, passes: &[initializers::PASS] },
    Stage { batching: Batching::Together, passes: &[ub::PASS] },
    Stage { batching: Batching::Alone, passes: &[ordinary::PASS] },
    Stage {
        batching: Batching::Together,
        passes: &[results::PASS, volatile::PASS, conventions::PASS, atomics::PASS, bundles::PASS],
    },
    Stage { batching: Batching::Together, passes: &[zeros::PASS] },
    Stage { batching: Batching::Alone, passes: &[returns::PASS, skip::PASS, exceptions::PASS, values::PASS] },
    Stage { batching: Batching::Together, passes: &[zero_operands::PASS] },
    Stage { batching: Batching::Together, passes: &[bodies::PASS] },
    Stage { batching: Batching::Together, passes: &[features::PASS, layout::PASS] },
    Stage {
        batching: Batching::Alone,
        passes: &[
            arguments::PASS,
            offsets::PASS,
            pointees::PASS,
            aggregates::PASS,
            address_spaces::PASS,
            vectors::PASS,
            integers::PASS,
            operands::PASS,
            opcodes::PASS,
            sink::PASS,
        ],
    },
    Stage { batching: Batching::Together, passes: &[strings::PASS] },
    Stage { batching: Batching::Alone, passes: &[characters::PASS, names::IN_PART] },
];

/// The passes that put something new in the place of what they remove.
pub const BUILDERS: [&Pass; 7] =
    [&allocas::PASS, &constants::PASS, &inline::PASS, &opcodes::PASS, &returns::PASS, &skip::PASS, &widen::PASS];

/// Every pass, in order. One that has work in two stages comes twice.
pub fn all() -> impl Iterator<Item = &'static Pass> {
    STAGES.iter().flat_map(|stage| stage.passes)
}

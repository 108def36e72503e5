//! The reductions. A pass reads a module and lists the edits worth trying: it never applies one, repairs anything
//! or runs anything.
//!
//! To add a pass, write one file with its `PASS` and a test, and give it a place in [`STAGES`] or [`FINE_STAGES`].

mod address_spaces;
mod aggregates;
mod allocas;
mod arguments;
pub(crate) mod asm;
mod atomics;
pub(crate) mod attachments;
pub(crate) mod attributes;
mod bases;
mod blocks;
pub(crate) mod bodies;
mod branches;
mod bundles;
mod calls;
mod cases;
mod chains;
pub(crate) mod characters;
mod constants;
pub(crate) mod conventions;
mod copies;
pub(crate) mod debug_fields;
pub(crate) mod debug_info;
pub(crate) mod debug_nodes;
pub(crate) mod debug_scopes;
mod exceptions;
mod exits;
mod extra_operands;
pub(crate) mod features;
mod flags;
mod folds;
pub(crate) mod globals;
pub(crate) mod header;
pub(crate) mod initializers;
mod inline;
pub(crate) mod instructions;
mod integers;
mod invokes;
mod layout;
pub(crate) mod linkage;
mod literals;
mod memory;
mod merge_globals;
pub(crate) mod named_metadata;
pub(crate) mod names;
mod observed;
mod offsets;
mod opcodes;
mod operands;
mod ordinary;
pub(crate) mod parameters;
mod pointees;
pub(super) mod program;
pub(crate) mod results;
mod returns;
mod sink;
mod skip;
mod slices;
pub(crate) mod special_globals;
pub(crate) mod strings;
mod support;
mod tbaa;
#[cfg(test)]
mod testing;
mod triple;
pub(crate) mod tuples;
mod ub;
mod unexecuted;
mod unread;
mod values;
pub(crate) mod variables;
mod vectors;
mod volatile;
mod widen;
pub(crate) mod wording;
mod zero_operands;
mod zeros;

use crate::ir::Module;
use crate::ir::edit::Edit;
use crate::search::{self, Batching};

/// One kind of reduction of IR.
pub type Pass = search::Pass<Module, Edit>;
type Stage = search::Stage<Module, Edit>;

/// The passes that take structure away, in the order of one round. What makes later runs cheaper comes first.
pub const STAGES: &[Stage] = &[
    Stage { batching: Batching::Alone, passes: &[calls::TREES] },
    Stage { batching: Batching::Together, passes: &[unexecuted::GLOBALS] },
    Stage { batching: Batching::Alone, passes: &[calls::ALL_BUT_FEW] },
    Stage { batching: Batching::Together, passes: &[unexecuted::BY_FUNCTION] },
    Stage { batching: Batching::Together, passes: &[calls::PASS] },
    Stage { batching: Batching::Together, passes: &[calls::SITES] },
    Stage { batching: Batching::Together, passes: &[unread::BY_FUNCTION] },
    Stage { batching: Batching::Together, passes: &[exits::OUTPUT] },
    Stage { batching: Batching::Together, passes: &[unexecuted::PASS] },
    Stage { batching: Batching::Together, passes: &[unread::PASS] },
    Stage { batching: Batching::Alone, passes: &[exits::PASS] },
    Stage { batching: Batching::Together, passes: &[observed::PASS] },
    Stage { batching: Batching::Together, passes: &[unread::PASS] },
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
    Stage { batching: Batching::Together, passes: &[chains::WHILE_LARGE] },
    Stage { batching: Batching::Alone, passes: &[copies::PASS] },
    Stage { batching: Batching::Alone, passes: &[observed::HIDDEN] },
    Stage { batching: Batching::Together, passes: &[debug_scopes::PASS] },
    Stage { batching: Batching::Together, passes: &[debug_fields::PASS] },
    Stage { batching: Batching::Together, passes: &[debug_nodes::PASS, tuples::PASS] },
];

/// The rest of a round, which simplifies what is left.
pub const FINE_STAGES: &[Stage] = &[
    Stage { batching: Batching::Alone, passes: &[merge_globals::PASS, variables::PASS, special_globals::PASS] },
    Stage { batching: Batching::Together, passes: &[initializers::PASS, tbaa::PASS] },
    Stage { batching: Batching::Together, passes: &[ub::PASS] },
    Stage { batching: Batching::Alone, passes: &[ordinary::PASS] },
    Stage {
        batching: Batching::Together,
        passes: &[results::PASS, volatile::PASS, conventions::PASS, atomics::PASS, bundles::PASS],
    },
    Stage { batching: Batching::Together, passes: &[zeros::PASS] },
    Stage {
        batching: Batching::Alone,
        passes: &[
            folds::PASS,
            bases::PASS,
            extra_operands::PASS,
            returns::PASS,
            skip::PASS,
            exceptions::PASS,
            values::PASS,
        ],
    },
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
            literals::PASS,
            opcodes::PASS,
            sink::PASS,
        ],
    },
    Stage { batching: Batching::Together, passes: &[chains::PASS] },
    Stage { batching: Batching::Together, passes: &[strings::PASS] },
    Stage { batching: Batching::Alone, passes: &[characters::PASS, names::IN_PART] },
];

/// The passes that put something new in the place of what they remove.
pub const BUILDERS: [&Pass; 8] = [
    &CLEAN_UPS,
    &allocas::PASS,
    &constants::PASS,
    &inline::PASS,
    &opcodes::PASS,
    &returns::PASS,
    &skip::PASS,
    &widen::PASS,
];

/// The passes for a program that the interpreter runs.
pub const FOR_PROGRAMS: [&Pass; 6] =
    [&calls::TREES, &calls::PASS, &exits::PASS, &unexecuted::PASS, &unread::PASS, &observed::PASS];

/// Those that cannot leave a program that runs, or runs as it would on its target.
pub const NOT_FOR_PROGRAMS: [&Pass; 10] = [
    &globals::PASS,
    &slices::PASS,
    &triple::PASS,
    &layout::PASS,
    &bodies::PASS,
    &returns::PASS,
    &widen::PASS,
    &ub::PASS,
    &constants::PASS,
    &address_spaces::PASS,
];

/// Those that take most of a program away in a few runs.
pub const COARSE: [&Pass; 4] = [&calls::TREES, &calls::PASS, &unexecuted::PASS, &unread::PASS];

/// Those after which a program does nothing that it did not do before, so that it still keeps each of its promises.
pub const CAREFUL: [&Pass; 11] = [
    &exits::PASS,
    &unexecuted::PASS,
    &unread::PASS,
    &observed::PASS,
    &names::PASS,
    &header::PASS,
    &debug_info::PASS,
    &named_metadata::PASS,
    &attachments::PASS,
    &linkage::PASS,
    &flags::PASS,
];

/// The driver runs this, once the others are through. It is here for its name.
pub const CLEAN_UPS: Pass = Pass {
    name: "clean-ups",
    summary: "run opt's sroa, simplifycfg, instsimplify, early-cse, globalopt and full unrolling",
    propose: |_| Vec::new(),
};

/// Every pass, in order. One that has work in two stages comes twice.
pub fn all() -> impl Iterator<Item = &'static Pass> {
    STAGES.iter().chain(FINE_STAGES).flat_map(|stage| stage.passes).chain([&CLEAN_UPS])
}

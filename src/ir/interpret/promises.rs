//! Lists what a module promises the optimiser and the interpreter does not check.
//!
//! An edit can make such a promise false, and then a right compiler seems to miscompile.

use crate::ir::analysis::{At, Index};
use crate::ir::edit::Site;
use crate::ir::{Modifier, Module, Table};

/// About the memory that a function or a pointer touches. They stay true of the library, whose bodies no edit reaches.
const EFFECTS: &str = "memory readnone readonly writeonly argmemonly inaccessiblememonly inaccessiblemem_or_argmemonly \
    nocapture captures noalias nofree norecurse returned speculatable initializes writable dead_on_unwind dead_on_return";
const OTHERS: &str = "nofpclass fast nsz arcp contract afn reassoc !tbaa.struct !alias.scope !noalias !fpmath \
    !invariant.load !invariant.group !llvm.access.group !llvm.mem.parallel_loop_access !callees";
const FAST_MATH_ATTRIBUTES: [&str; 2] = ["-fp-math\"=\"true\"", "\"denormal-fp-math"];

/// Each with where it stands.
pub fn unchecked(module: &Module) -> Vec<(Site, &Modifier)> {
    let is_among = |list: &str, modifier: &Modifier| list.split(' ').any(|key| key == modifier.key());
    let is_declared = |id| module.globals.get(&id).is_some_and(|global| global.is_declaration());
    let indexes: Table<_, Index> = module.definitions().map(|(id, function)| (id, Index::of(function))).collect();
    let calls_library = |at: At| {
        let call = module.function(at.function).and_then(|function| indexes[&at.function].inst(function, at.local));
        call.and_then(|call| call.callee()).is_some_and(is_declared)
    };
    let all = Site::all(module);
    let is_library = |site: Site| match site {
        Site::Global(id) | Site::Param(At { function: id, .. }) => is_declared(id),
        Site::Inst(at) | Site::Argument(at, _) => calls_library(at),
        Site::Group(_) => false,
    };
    let group_of = |(site, modifier): &(Site, &Modifier)| match modifier {
        Modifier::Group(id) if !is_library(*site) => Some(*id),
        _ => None,
    };
    let own_groups: rustc_hash::FxHashSet<_> = all.iter().filter_map(group_of).collect();
    let is_unchecked = |(site, modifier): &(Site, &Modifier)| match (site, modifier) {
        (_, Modifier::Word(text)) if FAST_MATH_ATTRIBUTES.iter().any(|part| text.contains(part)) => true,
        (Site::Group(id), _) => own_groups.contains(id) && is_among(EFFECTS, modifier),
        _ => is_among(OTHERS, modifier) || is_among(EFFECTS, modifier) && !is_library(*site),
    };
    all.iter().copied().filter(is_unchecked).collect()
}

//! Uses one global in place of another, which shortens cycles of globals and leaves one declaration for many calls.

use rustc_hash::FxHashMap;

use super::Pass;
use crate::ir::analysis::DependencyGraph;
use crate::ir::edit::{Edit, GlobalEdit};
use crate::ir::{Function, Global, GlobalId, GlobalKind, Module};

pub const PASS: Pass = Pass { name: "merge-globals", summary: "use one global in place of another", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let graph = DependencyGraph::of_globals(module);
    let plain = || module.globals.iter().filter(|(_, global)| global.reserved_name().is_none());
    // With typed pointers, repair casts one variable to the type of another.
    let kind = |global: &Global| {
        (module.type_of(global).address_space(), global.function().map(Function::signature), global.is_declaration())
    };
    let mut firsts: FxHashMap<_, Vec<GlobalId>> = FxHashMap::default();
    plain()
        .filter(|(_, global)| !matches!(global.kind, GlobalKind::Alias { .. }))
        .for_each(|(id, global)| firsts.entry(kind(global)).or_default().push(*id));
    let mut edits = Vec::new();
    for (&id, global) in plain().filter(|(id, _)| graph.is_needed(**id)) {
        let other = match &global.kind {
            GlobalKind::Alias { target, .. } => target.value.base().global(),
            _ => firsts[&kind(global)].iter().copied().find(|other| *other != id),
        };
        edits.extend(other.map(|other| Edit::Global(id, GlobalEdit::ReplaceWith(other))));
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn variables_of_different_types() {
        check(
            &PASS,
            "@a = global i8** @b\n@b = global i8* bitcast (i8*** @a to i8*)",
            "@b = global i8* bitcast (i8** @b to i8*)",
        );
    }

    #[test]
    fn shortens_a_cycle() {
        check(
            &PASS,
            "
            @a = global ptr @b
            @b = global ptr @a",
            "
            @a = global ptr @a",
        );
    }
}

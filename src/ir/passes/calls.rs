//! Removes a function of a program, with every call of it. Most of a program has nothing to do with its miscompile.

use petgraph::algo::dominators::simple_fast;
use petgraph::graphmap::DiGraphMap;

use super::Pass;
use super::program::remove_as_seen;
use crate::ir::analysis::instruction_count;
use crate::ir::edit::Edit;
use crate::ir::interpret::{self, entry_point};
use crate::ir::{Function, GlobalId, Module, Table};

pub const PASS: Pass = Pass { name: "calls", summary: "in a program, remove a function and all its calls", propose };

/// The same for the few functions that most of a large program is there for.
pub const TREES: Pass =
    Pass { name: "call-trees", summary: "in a large program, remove a function and all that it calls", propose: trees };

/// The same for single calls.
pub const SITES: Pass = Pass { propose: sites, ..PASS };

/// The same for all but a few of the many calls of one function. Where they check results, one is enough to show a
/// wrong one.
pub const ALL_BUT_FEW: Pass = Pass { propose: all_but_few, ..PASS };

/// So many calls are split into this many parts, of which one is kept.
const MANY_CALLS: usize = 6;
/// A smaller program compiles about as fast as any.
const LEAST_INSTRUCTIONS: usize = 200;
/// A tree is at least one part in this many of the program.
const LEAST_SHARE: usize = 8;
const MOST_TREES: usize = 12;

/// For each function that is called, the edits that remove its calls.
fn removals(module: &Module) -> Table<GlobalId, Vec<Edit>> {
    let (Some(trace), mut calls) = (interpret::trace(module), Table::<GlobalId, Vec<Edit>>::default()) else {
        return Table::default();
    };
    for (id, inst) in module.insts() {
        if let Some(callee) =
            inst.callee().filter(|callee| module.function(*callee).is_some_and(Function::is_definition))
        {
            calls.entry(callee).or_default().push(remove_as_seen(module, trace, id, inst));
        }
    }
    calls
}

fn propose(module: &Module) -> Vec<Edit> {
    removals(module).into_values().map(Edit::All).collect()
}

fn sites(module: &Module) -> Vec<Edit> {
    removals(module).into_values().flatten().collect()
}

fn all_but_few(module: &Module) -> Vec<Edit> {
    let Some(main) = entry_point(module) else { return Vec::new() };
    let from_main =
        |calls: Vec<Edit>| calls.into_iter().filter(|call| matches!(call, Edit::Body(id, _) if *id == main));
    let most = removals(module).into_values().map(|calls| from_main(calls).collect::<Vec<_>>()).max_by_key(Vec::len);
    let Some(calls) = most.filter(|calls| calls.len() >= MANY_CALLS) else { return Vec::new() };
    let parts: Vec<&[Edit]> = calls.chunks(calls.len().div_ceil(MANY_CALLS)).collect();
    (0..parts.len()).map(|kept| Edit::All([&parts[..kept], &parts[kept + 1..]].concat().concat())).collect()
}

/// The largest first. A function weighs as much as all that `main` reaches only through it.
fn trees(module: &Module) -> Vec<Edit> {
    let total = instruction_count(module);
    let Some(main) = entry_point(module).filter(|_| total >= LEAST_INSTRUCTIONS) else { return Vec::new() };
    let mut graph =
        DiGraphMap::<GlobalId, ()>::from_edges(module.insts().filter_map(|(id, inst)| Some((id, inst.callee()?))));
    graph.add_node(main);
    let dominators = simple_fast(&graph, main);
    let mut weights: Table<GlobalId, usize> = Table::default();
    for (id, function) in module.definitions() {
        let size = function.insts().count();
        dominators.dominators(id).into_iter().flatten().for_each(|above| *weights.entry(above).or_default() += size);
    }
    weights.sort_by(|_, one, _, other| other.cmp(one));
    let mut removals = removals(module);
    let heavy = weights.into_iter().filter(|(_, weight)| weight * LEAST_SHARE >= total);
    heavy.filter_map(|(id, _)| removals.swap_remove(&id)).take(MOST_TREES).map(Edit::All).collect()
}

#[cfg(test)]
mod tests {
    use super::{ALL_BUT_FEW, PASS};
    use crate::ir::passes::testing::check;

    #[test]
    fn one_of_many_calls_is_kept() {
        let program = |calls: &[u8]| {
            let calls: String = calls.iter().map(|number| format!("call void @check(i8 {number})\n")).collect();
            format!("define void @check(i8 %x) {{\nret void\n}}\ndefine i32 @main() {{\n{calls}ret i32 0\n}}")
        };
        check(&ALL_BUT_FEW, &program(&[1, 2, 3, 4, 5, 6]), &program(&[4]));
    }

    #[test]
    fn a_call_gives_way_to_what_it_returned() {
        let square = "define i32 @square(i32 %x) {\n %v = mul i32 %x, %x\n ret i32 %v\n}\n";
        check(
            &PASS,
            &format!("{square}define i32 @main() {{\n %v = call i32 @square(i32 3)\n ret i32 %v\n}}"),
            &format!("{square}define i32 @main() {{\n ret i32 9\n}}"),
        );
    }
}

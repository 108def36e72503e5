//! Makes the same edit on all the instructions that are alike: on each lane of a tree that a vectoriser finds, or in each
//! copy of a sequence that an outliner does. To edit one alone would lose such a bug.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Pass;
use crate::ir::analysis::users;
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{GlobalId, Inst, Local, Module, Table};

pub const PASS: Pass = Pass { name: "copies", summary: "remove all the instructions that are alike at once", propose };

fn kind(inst: &Inst) -> u64 {
    FxBuildHasher.hash_one((inst.mnemonic(), &inst.ty, inst.callee()))
}

/// Those of a kind, and of these the ones that have like users, and that are equally far from the end of their chain.
fn groups(module: &Module) -> Vec<Vec<(GlobalId, &Inst)>> {
    let mut groups: Table<(u8, u64), Vec<(GlobalId, &Inst)>> = Table::default();
    for (id, function) in module.definitions() {
        let (users, mut paths) = (users(function), FxHashMap::<Local, u64>::default());
        for inst in function.insts().rev().filter(|inst| !inst.is_terminator() && !inst.is_pad()) {
            let user = users.get(&inst.id).and_then(|users| users.first());
            let path = FxBuildHasher.hash_one((kind(inst), user.and_then(|user| paths.get(&user.id))));
            paths.insert(inst.id, path);
            let with_user = FxBuildHasher.hash_one((kind(inst), user.map(|user| kind(user))));
            for key in [(0, kind(inst)), (1, with_user), (2, path)] {
                groups.entry(key).or_default().push((id, inst));
            }
        }
    }
    let mut seen = FxHashSet::default();
    let is_new =
        |group: &Vec<(GlobalId, &Inst)>| seen.insert(group.iter().map(|(id, inst)| (*id, inst.id)).collect::<Vec<_>>());
    let mut groups: Vec<_> = groups.into_values().filter(|group| group.len() > 1).filter(is_new).collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

fn propose(module: &Module) -> Vec<Edit> {
    let removals = |group: &[(GlobalId, &Inst)], stand_in: StandIn| {
        Edit::All(group.iter().map(|(id, inst)| Edit::Body(*id, BodyEdit::remove(inst.id, stand_in.clone()))).collect())
    };
    groups(module)
        .iter()
        .flat_map(|group| [StandIn::Ancestor, StandIn::Argument].map(|it| removals(group, it)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn one_step_goes_from_both_lanes() {
        let lanes = |body: &str| {
            format!(
                "define void @f(ptr %p, i8 %a, i8 %b) {{\n{body}\nstore i8 %c, ptr %p\nstore i8 %d, ptr %p\nret void\n}}"
            )
        };
        check(
            &PASS,
            &lanes("%x = add i8 %a, 1\n%y = add i8 %b, 1\n%c = add i8 %x, 2\n%d = add i8 %y, 2"),
            &lanes("%c = add i8 %a, 2\n%d = add i8 %b, 2"),
        );
    }
}

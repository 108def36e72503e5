//! Gives a function and its calls the default calling convention, together, since a mismatch is undefined behaviour.

use rustc_hash::FxHashMap;

use super::Pass;
use crate::ir::analysis::At;
use crate::ir::edit::{Edit, ModifierEdit, Site};
use crate::ir::{GlobalId, Module, Table};

pub const PASS: Pass = Pass { name: "conventions", summary: "use the default calling convention", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut by_callee: Table<Result<GlobalId, Site>, Vec<Edit>> = Table::default();
    let callees: FxHashMap<At, GlobalId> =
        module.insts().filter_map(|(function, inst)| Some((At { function, local: inst.id }, inst.callee()?))).collect();
    for (site, convention) in Site::all(module).into_iter().filter(|(_, modifier)| modifier.is_calling_convention()) {
        let callee = match site {
            Site::Global(id) => Ok(id),
            Site::Inst(at) => callees.get(&at).copied().ok_or(site),
            _ => continue,
        };
        by_callee
            .entry(callee)
            .or_default()
            .push(Edit::Modifier(site, ModifierEdit::Remove(convention.clone().into())));
    }
    by_callee.into_values().map(Edit::All).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn calls_follow() {
        check(
            &PASS,
            "
            define void @f() {
              call fastcc void @g()
              ret void
            }
            declare fastcc void @g()",
            "
            define void @f() {
              call void @g()
              ret void
            }
            declare void @g()",
        );
    }
}

//! Removes metadata attachments, other than the locations that the debug info still needs.

use rustc_hash::FxHashSet;

use super::Pass;
use super::support::remove_modifiers;
use crate::ir::analysis::At;
use crate::ir::edit::{Edit, Site};
use crate::ir::{GlobalId, Module};

pub const PASS: Pass = Pass { name: "attachments", summary: "remove metadata attachments", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let is_described = |id: GlobalId| module.globals[&id].modifier("!dbg").is_some();
    let located = module.insts().filter(|(_, inst)| module.is_debug(inst) || inst.callee().is_some_and(is_described));
    let located = located.map(|(function, inst)| Site::Inst(At { function, local: inst.id }));
    let needed: FxHashSet<Site> = located.chain(module.definitions().map(|(id, _)| Site::Global(id))).collect();
    remove_modifiers(module, |site, modifier| {
        modifier.is_attachment() && !(modifier.key() == "!dbg" && needed.contains(&site))
    })
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn the_nodes_go_too() {
        check(
            &PASS,
            "
            define i8 @f(ptr %p) !note !0 {
              %a = load i8, ptr %p, !range !0
              ret i8 %a
            }
            !0 = !{i8 0, i8 2}",
            "
            define i8 @f(ptr %p) {
              %a = load i8, ptr %p
              ret i8 %a
            }",
        );
    }
}

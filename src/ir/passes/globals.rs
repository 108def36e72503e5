//! Removes functions, variables, aliases and ifuncs. Users come first, so that what a cut leaves is a closure.

use super::Pass;
use crate::ir::Module;
use crate::ir::analysis::DependencyGraph;
use crate::ir::edit::{Edit, GlobalEdit};

pub const PASS: Pass = Pass { name: "globals", summary: "remove functions, variables, aliases and ifuncs", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let graph = DependencyGraph::of_globals(module);
    let order = graph.globals_in_dependency_order(module).into_iter().rev();
    let removable = order.filter(|id| !module.globals[id].is_declaration() || !graph.is_needed(*id));
    removable.map(|id| Edit::Global(id, GlobalEdit::Remove)).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn what_is_still_used_becomes_a_declaration() {
        check(
            &PASS,
            "
            $g = comdat any
            @alias = alias void (), ptr @g
            define void @f() {
              call void @alias()
              ret void
            }
            define internal void @g() comdat personality ptr null {
              ret void
            }",
            "
            declare void @alias()
            define void @f() {
              call void @alias()
              ret void
            }",
        );
    }

    #[test]
    fn a_local_function_outlives_its_last_caller() {
        check(
            &PASS,
            "
            define void @f() {
              call void @g()
              ret void
            }
            define internal void @g() {
              ret void
            }",
            "
            define void @g() {
              ret void
            }",
        );
    }

    #[test]
    fn an_ifunc_becomes_a_declaration() {
        check(
            &PASS,
            "
            @i = ifunc void (), ptr @resolver
            @user = global ptr @i
            define ptr @resolver() {
              ret ptr null
            }",
            "
            declare void @i()
            @user = global ptr @i",
        );
    }
}

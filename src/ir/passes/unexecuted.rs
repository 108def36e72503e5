//! Cuts off the blocks that a program never reaches, which keeps its meaning.

use super::Pass;
use super::program::{by_function, from_trace, unreachable_globals};
use crate::ir::analysis::At;
use crate::ir::edit::{BodyEdit, Edit, GlobalEdit};
use crate::ir::{Block, Inst, Module, Op};

pub const PASS: Pass =
    Pass { name: "unexecuted", summary: "in a program, fold the branches that go only one way", propose };

/// The same for the globals that nothing leads to.
pub const GLOBALS: Pass = Pass { propose: remove_globals, ..PASS };

fn remove_globals(module: &Module) -> Vec<Edit> {
    let unreachable = unreachable_globals(module);
    module
        .globals
        .keys()
        .filter(|id| unreachable.contains(id))
        .map(|id| Edit::Global(*id, GlobalEdit::Remove))
        .collect()
}

/// The same, a function at a time.
pub const BY_FUNCTION: Pass = Pass { propose: |module| by_function(propose(module)), ..PASS };

fn propose(module: &Module) -> Vec<Edit> {
    from_trace(module, |trace| {
        let mut edits = Vec::new();
        for (id, function) in module.definitions() {
            let branches = function.blocks.iter().map(Block::terminator);
            for old in branches.filter(|old| matches!(old.op, Op::Br | Op::Switch) && old.jump_target().is_none()) {
                if let [only] = trace.record(At { function: id, local: old.id }).successors[..] {
                    edits.push(Edit::Body(id, BodyEdit::rewrite(old, Inst::jump(only))));
                }
            }
        }
        edits
    })
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn the_way_that_is_never_taken_goes() {
        check(
            &PASS,
            "
            define i32 @main() {
              %c = icmp slt i32 1, 2
              br i1 %c, label %yes, label %no
            yes:
              ret i32 1
            no:
              ret i32 2
            }",
            "
            define i32 @main() {
              %c = icmp slt i32 1, 2
              br label %yes
            yes:
              ret i32 1
            }",
        );
    }
}

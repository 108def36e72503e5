//! Removes a block by sending the edges into it somewhere else. Unlike a folded branch, this keeps its predecessors'
//! edges.

use super::Pass;
use crate::ir::analysis::Cfg;
use crate::ir::edit::{BodyEdit, Edit};
use crate::ir::{Module, Op};

pub const PASS: Pass = Pass { name: "blocks", summary: "send the edges into a block somewhere else", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.definitions() {
        let (cfg, blocks) = (Cfg::of(function), &function.blocks);
        // Of the blocks that could take the edges, two are tried, and a third may be the block itself.
        let first_few = |fits: &dyn Fn(&usize) -> bool| (1..blocks.len()).filter(fits).take(3).collect::<Vec<usize>>();
        let lands = |block: usize| blocks[block].insts.iter().any(|inst| matches!(inst.op, Op::LandingPad(_)));
        let landings = first_few(&|&block| lands(block));
        let exits = first_few(&|&block| cfg.successors[block].is_empty() && !blocks[block].is_pad());
        for (block, predecessors) in cfg.predecessors.iter().enumerate().filter(|(_, all)| !all.is_empty()) {
            let others: Vec<usize> = match cfg.successors[block].as_slice() {
                _ if lands(block) => landings.clone(),
                _ if blocks[block].is_pad() => continue,
                [] => exits.iter().chain(predecessors).copied().collect(),
                successors => successors.to_vec(),
            };
            let fits = |&other: &usize| other != block && other != 0 && blocks[other].is_pad() == lands(block);
            for other in others.into_iter().filter(fits).take(2) {
                let redirect = |&from: &usize| {
                    let mut new = blocks[from].terminator().clone();
                    new.retarget(blocks[block].id, blocks[other].id);
                    Edit::Body(id, BodyEdit::rewrite(blocks[from].terminator(), new))
                };
                edits.push(Edit::All(predecessors.iter().map(redirect).collect()));
            }
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn shares_an_exit() {
        check(
            &PASS,
            "
            define i32 @f(i1 %c) {
              br i1 %c, label %one, label %two
            one:
              ret i32 1
            two:
              ret i32 2
            }",
            "
            define i32 @f(i1 %c) {
              br i1 %c, label %two, label %two
            two:
              ret i32 2
            }",
        );
    }
}

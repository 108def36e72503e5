//! Folds branches and switches: a terminator keeps one successor, loses some, or becomes a `ret`.

use super::Pass;

use crate::ir::edit::{BodyEdit, Edit};
use crate::ir::{Block, Inst, Local, Module, Op, Operand, Type, Value};

pub const PASS: Pass = Pass { name: "branches", summary: "fold branches and switches", propose };

/// A wide switch loses its cases first, so they need not all be tried.
const MOST_TRIED: usize = 6;

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.definitions() {
        for old in function.blocks.iter().map(Block::terminator) {
            let branches = matches!(old.op, Op::Br | Op::Switch | Op::IndirectBr) && old.jump_target().is_none();
            let jumps = old.blocks().filter(|_| branches).take(MOST_TRIED).map(Inst::jump);
            let exit = matches!(old.op, Op::Br | Op::Switch | Op::IndirectBr | Op::Unreachable | Op::Resume);
            let new = exit.then(|| Inst::ret(&function.ret)).into_iter().chain(jumps).chain(with_fewer_cases(old));
            edits.extend(new.map(|new| Edit::Body(id, BodyEdit::rewrite(old, new))));
        }
    }
    edits
}

/// What removing cases cannot do: a plain branch, a case for the default, or one edge in place of two.
fn with_fewer_cases(old: &Inst) -> Vec<Inst> {
    let Some(width) = old.case_width() else { return Vec::new() };
    let (head, cases) = old.operands.split_at(width);
    let with = |operands: Vec<Operand>| Inst::new(old.op.clone(), Type::Void, operands);
    let mut fewer = Vec::new();
    if let [taken, other] = old.blocks().collect::<Vec<_>>()[..] {
        // Repair supplies a condition.
        let condition = Operand::new(Type::Int(1), Value::Local(Local::NEW));
        fewer.push(Inst::new(Op::Br, Type::Void, vec![condition, Operand::label(other), Operand::label(taken)]));
    }
    if let (Op::Switch, [rest @ .., _, last]) = (&old.op, cases) {
        fewer.push(with([&[head[0].clone(), last.clone()], rest].concat()));
    } else if let Some(repeat) = (1..cases.len()).find(|&at| cases[..at].contains(&cases[at])) {
        fewer.push(with([head, &cases[..repeat], &cases[repeat + 1..]].concat()));
    }
    fewer
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn mends_phis() {
        check(
            &PASS,
            "
            define i32 @f(i32 %a) {
            top:
              switch i32 %a, label %join [ i32 1, label %side
                                           i32 2, label %join ]
            side:
              br label %join
            join:
              %v = phi i32 [ 1, %top ], [ 1, %top ], [ 2, %side ]
              ret i32 %v
            }",
            "
            define i32 @f(i32 %a) {
            top:
              br label %join
            join:
              %v = phi i32 [ 1, %top ]
              ret i32 %v
            }",
        );
    }
}

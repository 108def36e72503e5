//! Removes catch clauses, handlers and personalities, for bugs that need some exception handling to stay.

use super::Pass;
use super::support::each_inst;
use crate::ir::edit::{BodyEdit, Edit, ModifierEdit, Site};
use crate::ir::{Inst, Modifier, Module, Op, Operand};

pub const PASS: Pass =
    Pass { name: "exceptions", summary: "remove catch clauses, handlers and personalities", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = each_inst(module, |_, inst| {
        smaller_pads(inst).into_iter().map(|new| BodyEdit::rewrite(inst, new)).collect::<Vec<_>>()
    });
    for (id, function) in module.definitions() {
        let Some(old @ Modifier::Constant(key, personality)) = module.globals[&id].modifier("personality") else {
            continue;
        };
        let edit = if function.insts().any(|inst| inst.is_pad() || inst.op == Op::Resume) {
            ModifierEdit::Replace {
                old: old.clone().into(),
                new: Modifier::Constant(key.clone(), Operand::zero(personality.ty.clone()).into()).into(),
            }
        } else {
            ModifierEdit::Remove(old.clone().into())
        };
        edits.push(Edit::Modifier(Site::Global(id), edit));
    }
    edits
}

fn smaller_pads(pad: &Inst) -> Vec<Inst> {
    let without = |position: usize, op: Op| {
        let mut operands = pad.operands.clone();
        operands.remove(position);
        Inst { op, operands, ..pad.clone() }
    };
    match &pad.op {
        Op::LandingPad(clauses) if !clauses.is_empty() => {
            let cleanup = Inst {
                op: Op::LandingPad(Vec::new()),
                operands: Vec::new(),
                prefix: [Modifier::word("cleanup")].into(),
                ..pad.clone()
            };
            let fewer = (0..clauses.len()).filter(|_| clauses.len() > 1);
            let fewer = fewer.map(|at| without(at, Op::LandingPad([&clauses[..at], &clauses[at + 1..]].concat())));
            [cleanup].into_iter().chain(fewer).collect()
        }
        Op::CatchSwitch { unwinds } => {
            let handlers = 1..pad.operands.len() - usize::from(*unwinds);
            let to_caller = unwinds.then(|| without(handlers.end, Op::CatchSwitch { unwinds: false }));
            handlers
                .clone()
                .filter(|_| handlers.len() > 1)
                .map(|at| without(at, pad.op.clone()))
                .chain(to_caller)
                .collect()
        }
        Op::CleanupRet if pad.operands.len() > 1 => vec![without(1, Op::CleanupRet)],
        Op::FuncletPad(_) if pad.operands.len() > 1 => {
            vec![Inst { operands: pad.operands[..1].to_vec(), ..pad.clone() }]
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn drops_a_handler() {
        check(
            &PASS,
            "
            define void @f() personality ptr null {
              invoke void @f() to label %ok unwind label %dispatch
            ok:
              ret void
            dispatch:
              %s = catchswitch within none [label %one, label %two] unwind to caller
            one:
              %a = catchpad within %s []
              catchret from %a to label %ok
            two:
              %b = catchpad within %s []
              catchret from %b to label %ok
            }",
            "
            define void @f() personality ptr null {
              invoke void @f()
                  to label %ok unwind label %dispatch
            ok:
              ret void
            dispatch:
              %s = catchswitch within none [label %two] unwind to caller
            two:
              %b = catchpad within %s []
              catchret from %b to label %ok
            }",
        );
    }
}

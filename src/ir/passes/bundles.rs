//! Removes operand bundles. A `funclet` bundle stays: without it, a call inside a funclet is undefined behaviour.

use super::Pass;
use super::support::{each_inst, is_convergence_token};
use crate::ir::analysis::rules;
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Inst, Module, Op};

pub const PASS: Pass = Pass { name: "bundles", summary: "remove operand bundles", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = each_inst(module, |_, inst| {
        let free = tags(inst).enumerate().filter(|(_, tag)| !rules::BINDING_BUNDLES.contains(tag));
        free.filter_map(|(bundle, _)| without(inst, bundle)).collect::<Vec<_>>()
    });
    // A function controls the convergence of all its calls or of none.
    for (id, function) in module.definitions() {
        let changes = function.insts().filter_map(|inst| match is_convergence_token(module, inst) {
            true => Some(BodyEdit::remove(inst.id, StandIn::Zero)),
            false => without(inst, tags(inst).position(|tag| tag == "convergencectrl")?),
        });
        let changes: Vec<Edit> = changes.map(|change| Edit::Body(id, change)).collect();
        edits.extend((!changes.is_empty()).then_some(Edit::All(changes)));
    }
    edits
}

fn tags(inst: &Inst) -> impl Iterator<Item = &str> {
    inst.call().into_iter().flat_map(|call| &call.bundles).map(|(tag, _)| tag.trim_matches('"'))
}

fn without(inst: &Inst, bundle: usize) -> Option<BodyEdit> {
    let (mut new, mut call) = (inst.clone(), inst.call()?.clone());
    let start = inst.argument_positions().end + call.bundles[..bundle].iter().map(|(_, count)| count).sum::<usize>();
    new.operands.drain(start..start + call.bundles.remove(bundle).1);
    Some(BodyEdit::rewrite(inst, Inst { op: Op::Call(Box::new(call)), ..new }))
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn drops_one_of_two() {
        check(
            &PASS,
            r#"
            define void @f() {
              call void @f() [ "a"(i32 1, i32 2), "b"(i8 3) ]
              ret void
            }"#,
            r#"
            define void @f() {
              call void @f() [ "b"(i8 3) ]
              ret void
            }"#,
        );
    }
}

//! Removes the operands that a call has beyond its signature: variadic arguments, and single operands of bundles.

use super::Pass;
use super::support::each_inst;
use crate::ir::analysis::rules;
use crate::ir::edit::{BodyEdit, Edit};
use crate::ir::{Inst, Module};

pub const PASS: Pass =
    Pass { name: "extra-operands", summary: "remove variadic arguments, and the operands of bundles", propose };

fn propose(module: &Module) -> Vec<Edit> {
    each_inst(module, |_, inst| {
        // What follows the fixed arguments of a statepoint is counted by one of them.
        let is_counted =
            module.intrinsic(inst).is_some_and(|name| name.contains("statepoint") || name.contains("patchpoint"));
        let smaller = without_arguments(inst).into_iter().filter(|_| !is_counted).chain(without_bundle_operands(inst));
        smaller.map(|new| BodyEdit::rewrite(inst, new)).collect::<Vec<_>>()
    })
}

/// All of them, and then each.
fn without_arguments(inst: &Inst) -> Vec<Inst> {
    let extra = inst.call().map_or(0..0, |call| call.signature.params.len()..call.arguments.len());
    let each = extra.clone().rev().map(|at| at..at + 1).filter(|_| extra.len() > 1);
    let without = |arguments: std::ops::Range<usize>| {
        let mut new = inst.clone();
        new.operands.drain(arguments.start + 1..arguments.end + 1);
        new.call_mut()?.arguments.drain(arguments);
        Some(new)
    };
    Some(extra.clone()).filter(|all| !all.is_empty()).into_iter().chain(each).filter_map(without).collect()
}

fn without_bundle_operands(inst: &Inst) -> Vec<Inst> {
    let (mut start, mut smaller) = (inst.argument_positions().end, Vec::new());
    for (bundle, (tag, count)) in inst.call().into_iter().flat_map(|call| &call.bundles).enumerate() {
        for at in
            (start..start + count).filter(|_| *count > 1 && !rules::BINDING_BUNDLES.contains(&tag.trim_matches('"')))
        {
            let mut new = inst.clone();
            new.operands.remove(at);
            new.call_mut().into_iter().for_each(|call| call.bundles[bundle].1 -= 1);
            smaller.push(new);
        }
        start += count;
    }
    smaller
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn a_call_keeps_its_fixed_arguments() {
        let calling = |rest: &str| {
            format!("declare void @g(i8, ...)\ndefine void @f() {{\ncall void (i8, ...) @g(i8 1{rest}\nret void\n}}")
        };
        check(&PASS, &calling(", i8 2, i8 3)"), &calling(")"));
        check(&PASS, &calling(r#") [ "deopt"(i8 2, i8 3) ]"#), &calling(r#") [ "deopt"(i8 3) ]"#));
    }
}

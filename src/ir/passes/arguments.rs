//! Removes the arguments that no parameter list accounts for: variadic ones, and those of indirect calls.

use std::sync::Arc;

use super::Pass;
use super::support::each_inst;
use crate::ir::edit::{BodyEdit, Edit};
use crate::ir::{Inst, Module, Op, Type};

pub const PASS: Pass =
    Pass { name: "arguments", summary: "remove variadic arguments, and those of indirect calls", propose };

fn propose(module: &Module) -> Vec<Edit> {
    each_inst(module, |_, inst| {
        let Some(call) = inst.call().filter(|_| !inst.has("musttail") && module.intrinsic(inst).is_none()) else {
            return Vec::new();
        };
        let indirect = inst.operands[0].value.local().is_some();
        let first = if indirect { 0 } else { call.signature.params.len() };
        let without = |argument: usize| {
            let (mut new, mut call) = (inst.clone(), call.clone());
            new.operands.remove(argument + 1);
            call.arguments.remove(argument);
            if argument < call.signature.params.len() {
                call.signature.params.remove(argument);
                let space = new.operands[0].ty.address_space().unwrap_or(0);
                new.operands[0].ty = module.pointer_to(&Type::Function(Arc::new(call.signature.clone())), space);
            }
            BodyEdit::rewrite(inst, Inst { op: Op::Call(Box::new(call)), ..new })
        };
        (first..call.arguments.len()).rev().map(without).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn shortens_an_indirect_call() {
        check(
            &PASS,
            "
            define void @f(ptr %p) {
              call void %p(i32 1, i8 zeroext 2)
              ret void
            }",
            "
            define void @f(ptr %p) {
              call void %p(i8 zeroext 2)
              ret void
            }",
        );
    }
}

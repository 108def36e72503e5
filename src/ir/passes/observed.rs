//! Puts what a run has shown in the place of the code that computed it, which keeps a program's meaning.

use super::Pass;
use super::program::{constants, from_trace, is_pure};
use crate::ir::analysis::At;
use crate::ir::edit::{BodyEdit, Edit, GlobalEdit, StandIn};
use crate::ir::{Module, Op, Operand};

pub const PASS: Pass =
    Pass { name: "observed", summary: "in a program, replace a value that never changes with that constant", propose };
/// The same, where the compiler must not see the constant.
pub const HIDDEN: Pass = Pass { propose: hide, ..PASS };

fn propose(module: &Module) -> Vec<Edit> {
    from_trace(module, |trace| {
        let values = constants(module, trace)
            .into_iter()
            .filter(|(_, inst, _)| is_pure(inst) || module.intrinsic(inst).is_some());
        let mut edits: Vec<Edit> = values
            .map(|(at, _, value)| Edit::Body(at.function, BodyEdit::remove(at.local, StandIn::Value(value))))
            .collect();
        for (id, function) in module.definitions() {
            edits.extend(function.params.iter().filter_map(|param| {
                let value = trace.constant(module, At { function: id, local: param.id }, &param.ty)?;
                Some(Edit::Body(id, BodyEdit::RemoveParam { param: param.id, stand_in: StandIn::Value(value) }))
            }));
        }
        edits
    })
}

/// A value comes in as an argument, and a variable starts with what was stored in it.
fn hide(module: &Module) -> Vec<Edit> {
    from_trace(module, |trace| {
        let passed = constants(module, trace).into_iter().filter(|(_, inst, _)| !inst.is_terminator());
        let mut edits: Vec<Edit> = passed
            .map(|(at, _, value)| Edit::Body(at.function, BodyEdit::remove(at.local, StandIn::Passed(value))))
            .collect();
        edits.extend(module.insts().filter(|(_, inst)| inst.op == Op::Store).filter_map(|(id, store)| {
            let (variable, ty) = (store.operands[1].value.global()?, &store.operands[0].ty);
            let value = trace.constant(module, At { function: id, local: store.id }, ty)?;
            module.globals[&variable].initializer().filter(|old| old.ty == *ty)?;
            let start = Edit::Global(variable, GlobalEdit::Initialize(Operand::new(ty.clone(), value)));
            Some(Edit::All(vec![start, Edit::Body(id, BodyEdit::remove(store.id, StandIn::Zero))]))
        }));
        edits
    })
}

#[cfg(test)]
mod tests {
    use super::{HIDDEN, PASS};
    use crate::ir::passes::testing::check;

    const PROGRAM: &str = "
        @g = global i32 0
        define i32 @f() {
          %v = load i32, ptr @g
          ret i32 %v
        }
        define i32 @main() {
          store i32 7, ptr @g
          %r = call i32 @f()
          ret i32 %r
        }";

    #[test]
    fn a_load_becomes_what_it_loaded() {
        check(&PASS, PROGRAM, &PROGRAM.replace("%v = load i32, ptr @g", "").replace("%v", "7"));
    }

    #[test]
    fn a_constant_hides_in_an_argument_or_an_initializer() {
        let passed = PROGRAM.replace("%v = load i32, ptr @g", "").replace("%v", "%x");
        check(&HIDDEN, PROGRAM, &passed.replace("@f() {", "@f(i32 %x) {").replace("@f()", "@f(i32 7)"));
        check(&HIDDEN, PROGRAM, &PROGRAM.replace("store i32 7, ptr @g", "").replace("i32 0", "i32 7"));
    }
}

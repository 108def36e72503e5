//! Has a program end sooner, with a value for its exit status in place of what it printed.

use super::Pass;
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::interpret::entry_point;
use crate::ir::{Function, GlobalId, GlobalKind, Inst, Local, Module, Op, Operand, Type, Value};

pub const PASS: Pass =
    Pass { name: "exits", summary: "in a program, return a value from main in place of printing", propose };
/// Removes the calls that print, which the rest of a program does not depend on.
pub const OUTPUT: Pass = Pass { propose: silence, ..PASS };

const PRINTERS: [&str; 8] = ["printf", "puts", "putchar", "fprintf", "fputs", "fputc", "putc", "fwrite"];

fn prints(module: &Module, inst: &Inst) -> bool {
    inst.callee().and_then(|id| module.globals.get(&id)?.name.given()).is_some_and(|name| PRINTERS.contains(&name))
}

fn silence(module: &Module) -> Vec<Edit> {
    let calls = module.insts().filter(|(_, inst)| prints(module, inst));
    calls.map(|(id, call)| Edit::Body(id, BodyEdit::remove(call.id, StandIn::Zero))).collect()
}

fn propose(module: &Module) -> Vec<Edit> {
    let Some((id, main)) = entry_point(module).and_then(|id| Some((id, module.function(id)?))) else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    for pair in main.blocks.iter().flat_map(|block| block.insts.windows(2)).filter(|pair| pair[1].op != Op::Phi) {
        let (inst, next) = (&pair[0], &pair[1]);
        edits.extend(exit(id, main, next, Vec::new(), inst.result()));
        // What a function of the program got wrong may be in any variable.
        let is_own_call = inst.callee().and_then(|callee| module.function(callee)).is_some_and(Function::is_definition);
        for (variable, global) in module.globals.iter().filter(|_| is_own_call) {
            let GlobalKind::Variable { ty, .. } = &global.kind else { continue };
            let address = Operand::new(module.type_of(global), Value::Global(*variable));
            let load = Inst { id: Local(main.id_limit + 1), ..Inst::new(Op::Load, ty.clone(), vec![address]) };
            edits.extend(exit(id, main, next, vec![load.clone()], load.result()));
        }
    }
    // Any function that prints a value may return it instead.
    for (id, call) in module.insts().filter(|(other, inst)| *other != id && prints(module, inst)) {
        let printed =
            call.operands[call.argument_positions()].iter().filter(|argument| argument.value.local().is_some());
        edits.extend(printed.filter_map(|value| exit(id, module.function(id)?, call, Vec::new(), value.clone())));
    }
    edits
}

/// Has `function` run `first` and return `value`, where it would run `old`.
fn exit(id: GlobalId, function: &Function, old: &Inst, mut first: Vec<Inst>, mut value: Operand) -> Option<Edit> {
    let (&Type::Int(from), &Type::Int(to)) = (&value.ty, &function.ret) else { return None };
    if from != to {
        let cast = Inst::new(Op::Cast(if from < to { "zext" } else { "trunc" }), function.ret.clone(), vec![value]);
        first.push(Inst { id: Local(function.id_limit), ..cast });
        value = first.last()?.result();
    }
    first.push(Inst::new(Op::Ret, Type::Void, vec![value]));
    Some(Edit::Body(id, BodyEdit::Rewrite { inst: old.id, with: first }))
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn main_returns_the_variable_that_it_printed() {
        let start = "@g = global i8 0\ndefine void @f() {\nret void\n}\ndefine i32 @main() {\ncall void @f()\n";
        check(
            &PASS,
            &format!("{start}call i32 @puts(ptr @g)\nret i32 0\n}}\ndeclare i32 @puts(ptr)"),
            &format!("{start}%v = load i8, ptr @g\n%v1 = zext i8 %v to i32\nret i32 %v1\n}}"),
        );
    }
}

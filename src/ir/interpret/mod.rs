//! Runs a module from `main`, and stops at the first undefined behaviour.
//!
//! It works on our own IR, so it serves every LLVM, and it starts in microseconds. Where it cannot be exact it errs
//! towards refusing a program. What it takes on trust is listed in [`promises`].

mod attributes;
mod calls;
mod chance;
mod code;
mod constants;
mod encoding;
mod fault;
mod floats;
mod format;
mod integers;
mod intrinsics;
mod library;
mod machine;
mod memory;
mod operations;
mod prepare;
pub mod promises;
mod shape;
mod step;
mod tbaa;
#[cfg(test)]
mod tests;
mod trace;
mod value;

pub use fault::{Behaviour, Exit, Fault, Halt, Ub};
pub use machine::entry_point;
pub use trace::{Record, Trace};

use super::{Inst, Module, Op, Operand, Value};
use chance::Chance;
use machine::Machine;

/// No program is run for more steps than this.
pub const MOST_STEPS: u64 = 500_000_000;

/// A run to the end, with no undefined behaviour.
#[derive(Clone, Debug)]
pub struct Execution {
    pub behaviour: Behaviour,
    pub steps: u64,
}

/// Runs `module` for at most `most_steps` instructions, or until `cancelled` turns true.
pub fn run(module: &Module, most_steps: u64, cancelled: &dyn Fn() -> bool) -> Result<Execution, Fault> {
    let [first, others @ ..] = Chance::all();
    let mut machine = Machine::new(module, first, None);
    let behaviour = machine.run(most_steps, cancelled)?;
    for chance in others.into_iter().filter(|_| machine.has_consulted_chance()) {
        if Machine::new(module, chance, None).run(most_steps, cancelled)? != behaviour {
            return Err(Fault { halt: Halt::Unsteady, at: None });
        }
    }
    Ok(Execution { behaviour, steps: machine.steps })
}

/// What each instruction did in one run of `module`, if that ends well.
pub fn trace(module: &Module) -> Option<&Trace> {
    let run = || {
        let [chance, ..] = Chance::all();
        let mut machine = Machine::new(module, chance, Some(Trace::default()));
        machine.run(module.most_steps.unwrap_or(MOST_STEPS), &|| false).ok()?;
        machine.into_trace()
    };
    module.memo.get_or_init(run)?.as_ref()
}

/// The number that `inst` computes, if it does so from numbers alone.
pub fn evaluate(module: &Module, inst: &Inst) -> Option<Value> {
    let is_arithmetic = matches!(inst.op, Op::Unary(_) | Op::Binary(_) | Op::Compare(..) | Op::Cast(_) | Op::Select);
    (is_arithmetic && inst.operands.iter().all(|operand| matches!(operand.value, Value::Literal(_)))).then_some(())?;
    let (expression, [chance, ..]) = (Operand::new(inst.ty.clone(), Value::Expr(inst.clone().into())), Chance::all());
    trace::literal(&Machine::new(module, chance, None).constant(&expression).ok()?, &inst.ty)
}

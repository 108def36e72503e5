//! Runs a program, one instruction after another.

use std::rc::Rc;

use super::code::{Source, Step};
use super::fault::{Behaviour, Exit, Fault, Halt, Result, Ub, malformed, unsupported};
use super::integers::{self, Flags};
use super::machine::{Frame, Machine};
use super::operations::on_known_bits;
use super::value::{Bits, Val};
use crate::ir::Op;
use crate::ir::analysis::At;

/// After so many steps, it looks whether it is to stop.
const STEPS_PER_CHECK: u64 = 1 << 14;

impl<'m> Machine<'m> {
    pub(super) fn run(
        &mut self,
        most_steps: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> std::result::Result<Behaviour, Fault> {
        let mut frame = self.enter_main().map_err(|halt| Fault { halt, at: None })?;
        let mut next_check = 0;
        let halt = loop {
            if self.steps >= next_check {
                next_check = most_steps.min(self.steps + STEPS_PER_CHECK);
                if self.steps >= most_steps || cancelled() {
                    break if cancelled() { Halt::Cancelled } else { Halt::TooLong };
                }
            }
            self.steps += 1;
            if let Err(halt) = self.step(&mut frame) {
                break halt;
            }
        };
        match halt {
            // What a program has buffered is lost when it aborts.
            Halt::Exit(Exit::Abort) => Ok(Behaviour { output: Vec::new(), exit: Exit::Abort }),
            Halt::Exit(exit) => Ok(Behaviour { output: std::mem::take(&mut self.output), exit }),
            halt => {
                let block = frame.code.function.blocks.get(frame.block).into_iter().flat_map(|block| &block.insts);
                let inst = block.filter(|inst| !self.module.is_debug(inst)).nth(frame.position);
                Err(Fault { halt, at: inst.map(|inst| At { function: frame.code.id, local: inst.id }) })
            }
        }
    }

    fn step(&mut self, frame: &mut Frame<'m>) -> Result<()> {
        let code = Rc::clone(&frame.code);
        let step = code.step(frame.block, frame.position)?;
        self.record = code.first_record + step.inst.id.0;
        let operand = |position: usize| step.sources.get(position).map_or_else(malformed, |source| frame.value(source));
        let result = match &step.inst.op {
            Op::Load => {
                self.touch(operand(0)?.pointer()?, step.result.size, step.tag)?;
                let value =
                    self.load(operand(0)?.pointer()?, &step.result, step.alignment.unwrap_or(step.result.alignment))?;
                step.claims.apply(value, &mut self.memory)?
            }
            Op::Store => {
                self.touch(operand(1)?.pointer()?, step.operand.size, step.tag)?;
                let alignment = step.alignment.unwrap_or(step.operand.alignment);
                self.store(operand(1)?.pointer()?, operand(0)?, &step.operand, alignment)?;
                operand(0)?.clone()
            }
            Op::Alloca(_) => {
                let (Some(shape), count) = (&step.pointee, operand(0).map_or(Ok(1), Val::size)?) else {
                    return malformed();
                };
                let slot = self.new_slot(
                    frame,
                    shape.stride.saturating_mul(count),
                    step.alignment.unwrap_or(shape.alignment),
                )?;
                if code.marked_slots.contains(&step.inst.id) {
                    self.memory.object(slot)?.1.set_dormant(true);
                }
                Val::Pointer(slot)
            }
            Op::Br | Op::Switch => return self.jump(frame, successor(step, frame)?),
            Op::Call(_) => return self.call(frame, step),
            Op::Ret => return self.leave(frame, operand(0).ok().cloned().unwrap_or_default()),
            Op::Unreachable => return Err(Ub::Unreachable.into()),
            Op::Fence => Val::Poison,
            Op::CmpXchg | Op::AtomicRmw(_) => self.exchange(step, frame)?,
            _ => match step.sources[..] {
                [_] => self.compute(step, &[operand(0)?])?,
                [_, _] => self.compute(step, &[operand(0)?, operand(1)?])?,
                _ => self.compute(step, &(0..step.sources.len()).map(operand).collect::<Result<Vec<_>>>()?)?,
            },
        };
        self.define(frame, step, result);
        Ok(())
    }

    /// Gives `step` its result, and moves past it.
    pub(super) fn define(&mut self, frame: &mut Frame, step: &Step, result: Val) {
        self.trace.iter_mut().for_each(|trace| trace.note(frame.code.first_record + step.inst.id.0, &result));
        frame.values[step.inst.id.index()] = result;
        frame.position += 1;
    }

    /// Goes to the block at `target`, whose phis all take their values at once.
    pub(super) fn jump(&mut self, frame: &mut Frame<'m>, target: usize) -> Result<()> {
        let (code, from) = (Rc::clone(&frame.code), frame.block);
        if let Some(trace) = &mut self.trace {
            let block = &code.function.blocks;
            trace.note_jump(code.first_record + block[from].terminator().id.0, block[target].id);
        }
        let incoming = |position: usize| {
            let phi = code.step(target, position)?;
            let mut entries = phi.sources.as_chunks::<2>().0.iter();
            let entry = entries.find(|entry| matches!(entry[1], Source::Block(block) if block == from));
            Ok((phi, frame.value(&entry.map_or_else(malformed, Ok)?[0])?.clone()))
        };
        let phis = (0..code.function.blocks[target].phis().count()).map(incoming).collect::<Result<Vec<_>>>()?;
        (frame.block, frame.position) = (target, 0);
        phis.into_iter().for_each(|(phi, value)| self.define(frame, phi, value));
        Ok(())
    }

    /// With one thread, an atomic operation is a load and a store.
    fn exchange(&mut self, step: &Step<'m>, frame: &Frame) -> Result<Val> {
        let (pointer, operand) = (frame.value(&step.sources[0])?.pointer()?, frame.value(&step.sources[1])?);
        let shape = self.shapes.of(&step.inst.operands[1].ty)?;
        let alignment = step.alignment.unwrap_or(shape.alignment);
        let old = self.load(pointer, &shape, alignment)?;
        let Op::AtomicRmw(op) = &step.inst.op else {
            [&old, operand].into_iter().try_for_each(Val::check_defined)?;
            let is_expected = old == *operand;
            self.store(pointer, if is_expected { frame.value(&step.sources[2])? } else { &old }, &shape, alignment)?;
            return Ok(Val::Many(vec![old, is_expected.into()]));
        };
        let new = match op.as_str() {
            "xchg" => operand.clone(),
            "add" | "sub" | "and" | "or" | "xor" => integers::binary(op, Flags::default(), &old, operand)?,
            "min" | "max" | "umin" | "umax" => on_known_bits(&[&old, operand], shape.width(), |bits: &[&Bits]| {
                integers::intrinsic(&[&format!("{op:s>4}")], bits, shape.width())
            })?,
            _ => return unsupported(format!("atomicrmw {op}")),
        };
        self.store(pointer, &new, &shape, alignment).map(|()| old)
    }
}

/// The position of the block that a `br` or a `switch` goes to.
fn successor(step: &Step, frame: &Frame) -> Result<usize> {
    let target = match (&step.inst.op, &step.sources[..]) {
        (Op::Br, [target]) => target,
        (Op::Br, [condition, yes, no]) => {
            if frame.value(condition)?.definite()?.bit(0) {
                yes
            } else {
                no
            }
        }
        (_, [condition, default, cases @ ..]) => {
            let value = frame.value(condition)?;
            value.definite()?;
            let mut cases = cases.as_chunks::<2>().0.iter();
            cases
                .find(|case| matches!(&case[0], Source::Constant(constant) if constant == value))
                .map_or(default, |case| &case[1])
        }
        _ => return malformed(),
    };
    if let Source::Block(block) = target { Ok(*block) } else { malformed() }
}

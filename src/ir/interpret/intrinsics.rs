//! The intrinsics that clang and the optimiser emit for ordinary programs.

use super::code::Step;
use super::fault::{Exit, Halt, Result, Ub, malformed, require, unsupported};
use super::floats;
use super::integers::{self, Flags};
use super::machine::{Frame, Machine};
use super::memory::{Byte, Home};
use super::operations::on_known_bits;
use super::value::{Bits, Pointer, Val, lanewise};

impl<'m> Machine<'m> {
    /// `name` is what follows `llvm.`.
    pub(super) fn intrinsic(
        &mut self,
        name: &str,
        step: &Step<'m>,
        frame: &mut Frame,
        arguments: &[Val],
    ) -> Result<Val> {
        let words: Vec<&str> = name.split('.').collect();
        match (&words[..], arguments) {
            (["lifetime", edge, ..], [.., Val::Pointer(pointer)]) => {
                // A marker on anything else than a stack slot only makes it undefined.
                let (_, object) = self.memory.object(*pointer)?;
                require(!object.is_constant, Ub::WriteToConstant)?;
                object.set_dormant(*edge == "end" && object.home == Home::Stack);
            }
            (["lifetime" | "donothing" | "sideeffect" | "prefetch", ..] | ["experimental", "noalias", ..], _) => {}
            (["assume"], [condition]) => require(condition.definite()?.bit(0), Ub::FalseAssumption)?,
            (["expect", ..] | ["threadlocal", "address", ..], [value, ..]) => return Ok(value.clone()),
            (["is", "constant", ..], _) => return Ok(self.chance.flip().into()),
            (["trap" | "ubsantrap"], _) => return Err(Halt::Exit(Exit::Abort)),
            (["memcpy" | "memmove", ..], [to, from, size, _]) => {
                self.copy(to, from, size.size()?, words[0] == "memmove")?
            }
            (["memset", ..], [to, byte, size, _]) => self.fill(to, byte, size.size()?)?,
            (["stacksave", ..], []) => return Ok(Val::Pointer(Pointer::NULL.plus(frame.slots.len() as u64))),
            (["stackrestore", ..], [mark]) => {
                let kept = frame.slots.len().min(mark.pointer()?.address as usize);
                frame.slots.drain(kept..).for_each(|slot| self.memory.release(slot));
            }
            (["vector", "reduce", op, ..], [start @ .., vector]) => {
                let mut lanes = start.iter().chain(vector.members()?);
                let first = lanes.next().cloned().unwrap_or_default();
                return lanes.try_fold(first, |sum, lane| match *op {
                    "add" | "mul" | "and" | "or" | "xor" => integers::binary(op, Flags::default(), &sum, lane),
                    _ => self.intrinsic_lane(&[op], step, &[&sum, lane]),
                });
            }
            (["masked", op, ..], _) => return self.masked(op, step, arguments),
            ([op, "with", "overflow", ..], [a, b]) => {
                let part = |width: u32, pick: fn((Bits, bool)) -> Val| {
                    lanewise(&[a, b], &mut |lane| {
                        on_known_bits(lane, width, |bits| Ok(pick(integers::with_overflow(op, bits[0], bits[1]))))
                    })
                };
                return Ok(Val::Many(vec![
                    part(step.operand.width(), |(sum, _)| sum.into())?,
                    part(1, |(_, wraps)| wraps.into())?,
                ]));
            }
            (_, [_, ..]) if step.result.width() > 0 && !matches!(arguments[0], Val::Pointer(_)) => {
                return lanewise(&arguments.iter().collect::<Vec<_>>(), &mut |lane| {
                    self.intrinsic_lane(&words, step, lane)
                });
            }
            _ => return unsupported(format!("llvm.{name}")),
        }
        Ok(Val::Poison)
    }

    fn intrinsic_lane(&mut self, name: &[&str], step: &Step, operands: &[&Val]) -> Result<Val> {
        let (keyword, width) = (step.operand.float(), step.result.width());
        let result = on_known_bits(operands, width, |bits| match (name, bits) {
            _ if keyword.is_empty() => integers::intrinsic(name, bits, width),
            (["is", "fpclass", ..], [number, mask]) => Ok(floats::is_of_class(keyword, number, mask)?.into()),
            (["fptosi" | "fptoui", "sat", ..], [number]) => {
                Ok(floats::to_integer(keyword, number, width, name[0] == "fptosi")?.0.into())
            }
            _ => Ok(floats::apply(name[0], keyword, bits, &mut self.chance)?.into()),
        })?;
        let is_ruled_out =
            operands.iter().copied().chain([&result]).any(|value| floats::breaks(step.flags, keyword, value));
        Ok(result.poison_if(is_ruled_out))
    }

    /// A load, a store, a gather or a scatter. Before LLVM 22 each has its alignment as an argument, which is not checked.
    fn masked(&mut self, op: &str, step: &Step<'m>, arguments: &[Val]) -> Result<Val> {
        let (shape, pointer, mask, lanes) = match (op, arguments) {
            ("load" | "gather", [pointer, .., mask, others]) => (&step.result, pointer, mask, others),
            ("store" | "scatter", [lanes, pointer, .., mask]) => (&step.operand, pointer, mask, lanes),
            _ => return unsupported(format!("llvm.masked.{op}")),
        };
        let mut lanes = lanes.members()?.to_vec();
        for (position, (is_on, (offset, shape))) in mask.members()?.iter().zip(shape.members()).enumerate() {
            let (Some(lane), true) = (lanes.get_mut(position), is_on.definite()?.bit(0)) else { continue };
            let pointer = match pointer {
                Val::Many(pointers) => pointers.get(position).map_or_else(malformed, Val::pointer)?,
                base => base.pointer()?.plus(offset),
            };
            match op {
                "load" | "gather" => *lane = self.load(pointer, shape, 1)?,
                _ => self.store(pointer, lane, shape, 1)?,
            }
        }
        Ok(Val::Many(lanes))
    }

    pub(super) fn copy(&mut self, to: &Val, from: &Val, size: u64, may_overlap: bool) -> Result<()> {
        if size == 0 {
            return Ok(());
        }
        let (to, from) = (to.pointer()?, from.pointer()?);
        let bytes = self.read(from, size, 1)?;
        require(may_overlap || !(1..size).contains(&to.address.abs_diff(from.address)), Ub::Overlap)?;
        self.write(to, size, bytes)
    }

    pub(super) fn fill(&mut self, to: &Val, value: &Val, size: u64) -> Result<()> {
        let byte = match value {
            Val::Bits(bits) if bits.is_known() => Byte::of(bits.to_u64() as u8),
            Val::Bits(_) => Byte::UNINITIALISED,
            _ => Byte::POISON,
        };
        if size == 0 { Ok(()) } else { self.write(to.pointer()?, size, std::iter::repeat(byte)) }
    }
}

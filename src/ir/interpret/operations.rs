//! The instructions that only compute a value, which constant expressions share.

use dashu_int::IBig;

use super::code::Step;
use super::fault::{Result, malformed, unsupported};
use super::floats;
use super::integers::{self, Flags};
use super::machine::Machine;
use super::memory::Byte;
use super::shape::{Kind, Shape};
use super::value::{Bits, Pointer, Val, lanewise};
use crate::ir::Op;

/// `compute` of the operands' bits, if all are known. Else a result of `width` bits that is no better than they are.
pub(super) fn on_known_bits(
    operands: &[&Val],
    width: u32,
    compute: impl FnOnce(&[&Bits]) -> Result<Val>,
) -> Result<Val> {
    let bits = operands.iter().map(|operand| if let Val::Bits(bits) = operand { Some(bits) } else { None });
    match bits.collect::<Option<Vec<&Bits>>>() {
        None => Ok(Val::Poison),
        Some(bits) if bits.iter().all(|bits| bits.is_known()) => compute(&bits),
        Some(_) => Ok(Bits::undefined(width).into()),
    }
}

impl Machine<'_> {
    pub(super) fn compute(&mut self, step: &Step, operands: &[&Val]) -> Result<Val> {
        let index = |value: &Val| value.definite().map_or(usize::MAX, |index| index.to_u64() as usize);
        Ok(match (&step.inst.op, operands) {
            (Op::Cast("bitcast"), [value]) if !matches!(step.result.scalar().kind, Kind::Pointer(_)) => {
                let mut bytes = vec![Byte::UNINITIALISED; step.operand.size as usize];
                if step.result.size != step.operand.size {
                    return malformed();
                }
                self.encoding.encode(value, &step.operand, &mut bytes)?;
                self.encoding.decode(&bytes, &step.result, &mut drop)?
            }
            (Op::Unary("freeze"), [value]) => self.freeze(value, &step.result),
            (Op::Select, [condition, a, b]) if !step.operand.has_members() => self.select(step, condition, a, b)?,
            (Op::ExtractElement, [vector, at]) => vector.members()?.get(index(at)).cloned().unwrap_or_default(),
            (Op::InsertElement, [vector, lane, at]) => {
                let mut lanes = vector.members()?.to_vec();
                match lanes.get_mut(index(at)) {
                    Some(place) => *place = Val::clone(lane),
                    None => lanes.fill(Val::Poison),
                }
                Val::Many(lanes)
            }
            (Op::ShuffleVector, [a, b, mask]) => {
                let lanes = [a.members()?, b.members()?].concat();
                Val::Many(mask.members()?.iter().map(|at| lanes.get(index(at)).cloned().unwrap_or_default()).collect())
            }
            (Op::ExtractValue(path), [aggregate]) => member(&mut Val::clone(aggregate), path)?.clone(),
            (Op::InsertValue(path), [aggregate, value]) => {
                let mut aggregate = Val::clone(aggregate);
                *member(&mut aggregate, path)? = Val::clone(value);
                aggregate
            }
            (Op::ConstantForm("splat"), [lane]) => step.result.build(0, &mut |_, _| Ok(Val::clone(lane)))?,
            _ => lanewise(operands, &mut |lane| self.compute_lane(step, lane))?,
        })
    }

    fn compute_lane(&mut self, step: &Step, operands: &[&Val]) -> Result<Val> {
        let (flags, keyword, width) = (step.flags, step.operand.float(), step.result.width());
        match (&step.inst.op, operands) {
            (Op::Binary(op), [a, b]) if keyword.is_empty() => integers::binary(op, flags, a, b),
            (Op::Gep { .. }, [base, indices @ ..]) => self.offset(step, base, indices),
            (Op::Compare("icmp", predicate), [a, b]) => Ok(self.compare(predicate, flags, a, b, step.operand.width())),
            (Op::Select, [condition, a, b]) => self.select(step, condition, a, b),
            _ if operands.iter().any(|operand| floats::breaks(flags, keyword, operand)) => Ok(Val::Poison),
            (Op::Cast(op), [value]) => self.cast(op, step, value),
            (Op::Compare(_, predicate), [_, _]) => {
                on_known_bits(operands, 1, |bits| Ok(floats::compare(predicate, keyword, bits[0], bits[1])?.into()))
            }
            (Op::Binary(op) | Op::Unary(op), _) => {
                let result = on_known_bits(operands, width, |bits| {
                    Ok(floats::apply(op, keyword, bits, &mut self.chance)?.into())
                })?;
                Ok(if floats::breaks(flags, keyword, &result) { Val::Poison } else { result })
            }
            _ => unsupported(format!("`{}`", step.inst.mnemonic())),
        }
    }

    fn select(&mut self, step: &Step, condition: &Val, a: &Val, b: &Val) -> Result<Val> {
        let chosen = match condition {
            Val::Bits(bits) if bits.is_known() => if bits.bit(0) { a } else { b }.clone(),
            Val::Bits(_) if a == b => a.clone(),
            _ if a.members().is_ok() => step.result.build(0, &mut |_, _| Ok(Val::Poison))?,
            Val::Bits(_) if *a != Val::Poison && *b != Val::Poison => Bits::undefined(step.result.width()).into(),
            _ => Val::Poison,
        };
        Ok(if floats::breaks(step.flags, step.result.float(), &chosen) { Val::Poison } else { chosen })
    }

    fn freeze(&mut self, value: &Val, shape: &Shape) -> Val {
        let frozen = match value {
            Val::Many(members) => {
                return Val::Many(
                    members
                        .iter()
                        .zip(shape.members())
                        .map(|(member, (_, shape))| self.freeze(member, shape))
                        .collect(),
                );
            }
            Val::Poison => self.chance.bits(shape.width()),
            Val::Bits(bits) if !bits.is_known() => {
                Bits::new(bits.width, &bits.value | (self.chance.bits(bits.width).value & &bits.unknown))
            }
            defined => return defined.clone(),
        };
        match shape.kind {
            Kind::Pointer(_) => Val::Pointer(Pointer { address: frozen.to_u64(), object: None }),
            _ => frozen.into(),
        }
    }

    fn cast(&mut self, op: &str, step: &Step, value: &Val) -> Result<Val> {
        let (from, to, width) = (step.operand.float(), step.result.float(), step.result.width());
        match (op, value) {
            (_, Val::Poison) | ("bitcast" | "addrspacecast", _) => Ok(value.clone()),
            ("ptrtoint" | "ptrtoaddr", Val::Pointer(pointer)) => {
                pointer.object.into_iter().for_each(|object| self.memory.expose(object));
                Ok(Bits::new(width, pointer.address).into())
            }
            ("trunc" | "zext" | "sext", Val::Bits(bits)) => Ok(integers::resize(op, step.flags, bits, width)),
            // Some of what it might be is out of range.
            ("fptosi" | "fptoui", Val::Bits(bits)) if !bits.is_known() => Ok(Val::Poison),
            _ => on_known_bits(&[value], width, |bits| match op {
                "inttoptr" => Ok(Val::Pointer(Pointer {
                    address: Bits::new(width, bits[0].value.clone()).to_u64(),
                    object: None,
                })),
                "fptosi" | "fptoui" => {
                    let (whole, fits) = floats::to_integer(from, bits[0], width, op == "fptosi")?;
                    Ok(Val::from(whole).poison_if(!fits))
                }
                "uitofp" if step.flags.strict && bits[0].signed() < IBig::ZERO => Ok(Val::Poison),
                "sitofp" | "uitofp" => Ok(floats::from_integer(to, &bits[0].number(op == "sitofp"))?.into()),
                _ => Ok(floats::convert(from, to, bits[0], &mut self.chance)?.into()),
            }),
        }
    }

    fn compare(&mut self, predicate: &str, flags: Flags, a: &Val, b: &Val, width: u32) -> Val {
        match (a, b) {
            (Val::Poison, _) | (_, Val::Poison) => Val::Poison,
            (Val::Bits(a), Val::Bits(b)) => integers::compare(predicate, flags, a, b),
            (&Val::Pointer(a), &Val::Pointer(b)) => {
                let is_inside = |pointer: Pointer| {
                    self.memory
                        .origin(pointer)
                        .is_some_and(|object| !object.is_dormant && object.holds(pointer.address))
                };
                let is_apart = a.object != b.object && a != Pointer::NULL && b != Pointer::NULL;
                let is_equality = matches!(predicate, "eq" | "ne");
                // The end of one object may be the start of another, and the place of a dead one may be used again.
                if is_apart && is_equality && a.object.and(b.object).is_some() && !(is_inside(a) && is_inside(b)) {
                    return self.chance.flip().into();
                }
                self.memory.has_shown_an_address |= is_apart && !is_equality;
                integers::compare(predicate, flags, &Bits::new(width, a.address), &Bits::new(width, b.address))
            }
            _ => Bits::undefined(1).into(),
        }
    }

    /// One lane of `getelementptr`.
    fn offset(&mut self, step: &Step, base: &Val, indices: &[&Val]) -> Result<Val> {
        let (flags, width) = (step.flags, step.result.width());
        let (Val::Pointer(base), Some(mut shape)) = (base, step.pointee.as_deref()) else { return Ok(Val::Poison) };
        let (start, limit) = (i128::from(base.address), 1i128 << width);
        let (mut total, mut is_poison, origin) = (0i128, false, self.memory.origin(*base));
        for (position, index) in indices.iter().enumerate() {
            let Ok(index) = index.definite() else { return Ok(Val::Poison) };
            let exact = index.signed();
            let wrapped =
                if index.width > width { Bits::wrapping(width, exact.clone()).signed() } else { exact.clone() };
            let (is_cut, index) = (wrapped != exact, i128::try_from(wrapped).unwrap_or(0));
            let bytes;
            (bytes, shape) = match &shape.kind {
                _ if position == 0 => (index * i128::from(shape.stride), shape),
                Kind::Array(_, element) | Kind::Vector(_, element) => (index * i128::from(element.stride), &**element),
                _ => shape.member(index as u64).map_or_else(malformed, |(at, field)| Ok((at.into(), field)))?,
            };
            total = total.wrapping_add(bytes);
            let wraps = is_cut || !(0..limit).contains(&start.wrapping_add(total));
            is_poison |=
                flags.nsw && (wraps || !(-limit / 2..limit / 2).contains(&bytes)) || flags.nuw && (wraps || bytes < 0);
            let is_outside =
                |object: &super::memory::Object| !object.borders(start) || !object.borders(start.wrapping_add(total));
            is_poison |= flags.inbounds && bytes != 0 && (*base == Pointer::NULL || origin.is_some_and(is_outside));
        }
        let address = start.wrapping_add(total).rem_euclid(limit) as u64;
        Ok(Val::Pointer(Pointer { address, ..*base }).poison_if(is_poison))
    }
}

fn member<'v>(aggregate: &'v mut Val, path: &[u64]) -> Result<&'v mut Val> {
    path.iter().try_fold(aggregate, |outer, &index| match outer {
        Val::Many(members) => members.get_mut(index as usize).map_or_else(malformed, Ok),
        _ => malformed(),
    })
}

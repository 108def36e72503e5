//! Makes instructions follow a change of type. `None` means that one cannot.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

use super::{Mapping, Retype};
use crate::ir::{Inst, Op, Operand, Type, Value};

pub(super) fn is_identity(inst: &Inst) -> bool {
    inst.op == Op::Cast("bitcast") && inst.operands[0].ty == inst.ty
}

/// Makes `inst` yield one of its operands.
fn forward(inst: &mut Inst, position: usize) {
    inst.op = Op::Cast("bitcast");
    inst.operands = vec![inst.operands.swap_remove(position)];
}

impl Mapping<'_> {
    pub(super) fn inst(&self, inst: &mut Inst) -> Option<()> {
        self.indices(inst)?;
        let mut changed = false;
        for position in 0..inst.operands.len() {
            if !self.is_position(inst, position) {
                changed |= self.ty(&inst.operands[position].ty) != inst.operands[position].ty;
                self.operand(&mut inst.operands[position])?;
            }
        }
        let retyped = self.update(&mut inst.ty);
        self.modifiers(&mut inst.prefix, retyped);
        self.modifiers(&mut inst.suffix, retyped);
        match &mut inst.op {
            Op::Alloca(ty) | Op::Gep { source: ty, .. } => drop(self.update(ty)),
            Op::Call(call) => {
                call.signature = call.signature.map(|ty| self.ty(ty));
                call.arguments.iter_mut().for_each(|attributes| self.modifiers(attributes, changed));
            }
            _ => {}
        }
        match &inst.op {
            Op::ExtractValue(indices) if indices.is_empty() => forward(inst, 0),
            Op::InsertValue(indices) if indices.is_empty() => forward(inst, 1),
            _ if changed || retyped => return mend(inst),
            _ => {}
        }
        Some(())
    }

    /// Whether an operand is a constant position in an aggregate or a vector, which keeps its integer type if that is
    /// an ordinary one.
    fn is_position(&self, inst: &Inst, position: usize) -> bool {
        let literal = matches!(inst.operands[position], Operand { ty: Type::Int(..=64), value: Value::Literal(_) });
        match inst.op {
            Op::Gep { .. } | Op::ExtractElement => literal && position > 0,
            Op::InsertElement => literal && position == 2,
            Op::ShuffleVector => position == 2 && !matches!(self.retype, Retype::Lanes { .. }),
            _ => false,
        }
    }

    /// Makes the indices of `inst` lead to the same member in the new types.
    fn indices(&self, inst: &mut Inst) -> Option<()> {
        match &mut inst.op {
            Op::ExtractValue(indices) | Op::InsertValue(indices) => {
                let old = indices.iter().map(|&index| Operand::new(Type::Int(32), Value::int(index.into()))).collect();
                let new = self.path(&inst.operands[0].ty, old)?;
                *indices = new.iter().map(|index| index.value.as_int()?.try_into().ok()).collect::<Option<_>>()?;
            }
            Op::Gep { source, .. } if inst.operands.len() > 2 => {
                let old = inst.operands.split_off(2);
                inst.operands.extend(self.path(source, old)?);
            }
            _ => {}
        }
        Some(())
    }

    fn path<'t>(&'t self, mut ty: &'t Type, old: Vec<Operand>) -> Option<Vec<Operand>> {
        let mut new = Vec::new();
        for mut index in old {
            let number = index.value.as_int();
            let outer = ty;
            ty = self.module.member(outer, number)?;
            match self.retype {
                Retype::Unwrap { of, index: kept } if of == outer => {
                    let is_struct = matches!(self.module.resolve(outer), Type::Struct { .. });
                    if is_struct && number != Some((*kept).into()) {
                        return None;
                    }
                    continue;
                }
                Retype::KeepFields { of, fields } if of == outer => {
                    index.value = Value::int(fields.iter().position(|&field| number == Some(field.into()))? as i128);
                }
                _ => match self.module.resolve(&self.ty(outer)) {
                    Type::Array { len, .. } | Type::Vector { len, .. } if self.ty(outer) != *outer => {
                        clamp(&mut index, *len)
                    }
                    Type::Array { .. } | Type::Vector { .. } | Type::Struct { .. } => {}
                    _ => return None,
                },
            }
            new.push(index);
        }
        Some(new)
    }
}

/// Keeps a constant index below `len`.
fn clamp(index: &mut Operand, len: u64) {
    if let Some(number) = index.value.as_int().filter(|number| *number >= len.into() && len > 0) {
        index.value = Value::int(number % i128::from(len));
    }
}

/// Restores the rules that an operation has for its types.
fn mend(inst: &mut Inst) -> Option<()> {
    let lanes = |ty: &Type| if let Type::Vector { len, .. } = ty { Some(*len) } else { None };
    match (&inst.op, inst.operands.first().and_then(|first| lanes(&first.ty))) {
        (Op::Cast(_), _) => inst.op = Op::Cast(cast_between(inst)?),
        (Op::ExtractElement, Some(len)) => clamp(&mut inst.operands[1], len),
        (Op::InsertElement, Some(len)) => clamp(&mut inst.operands[2], len),
        (Op::ExtractElement, None) => forward(inst, 0),
        (Op::InsertElement, None) => forward(inst, 1),
        (Op::ShuffleVector, None) if inst.operands[0].ty == inst.ty => forward(inst, 0),
        (Op::ShuffleVector, len) => {
            let len = len.filter(|_| lanes(&inst.ty).is_some())?;
            if let Value::Aggregate(_, mask) = &mut inst.operands[2].value {
                mask.iter_mut().for_each(|lane| clamp(lane, 2 * len));
            }
        }
        (Op::Switch, _) => {
            let mut seen = FxHashSet::default();
            return inst.operands.iter().step_by(2).skip(1).all(|case| seen.insert(&case.value)).then_some(());
        }
        (Op::CmpXchg, _) => return inst.ty.children().eq([&inst.operands[1].ty, &Type::Int(1)]).then_some(()),
        (Op::Call(_), _) if matches!(inst.operands[0].value, Value::Asm(_)) && inst.ty.children().count() > 0 => {
            return None;
        }
        (Op::Verbatim(_), _) => return None,
        _ => {}
    }
    Some(())
}

/// The opcode that takes a cast's new source type to its new result type.
fn cast_between(cast: &mut Inst) -> Option<&'static str> {
    let (Op::Cast(old), from, to) = (&cast.op, &cast.operands[0].ty, &cast.ty) else { return None };
    let new = match *old {
        _ if from == to => "bitcast",
        "trunc" | "zext" | "sext" => match from.bits().cmp(&to.bits()) {
            Ordering::Greater => "trunc",
            _ if *old == "sext" => "sext",
            _ => "zext",
        },
        "bitcast" if from.bits() != to.bits() => return None,
        "addrspacecast" if from.scalar().address_space() == to.scalar().address_space() => "bitcast",
        other => other,
    };
    if new != *old {
        cast.prefix.clear();
    }
    Some(new)
}

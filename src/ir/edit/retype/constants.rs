//! Makes operands and constants follow a change of type.

use super::{Mapping, Retype};
use crate::ir::{Metadata, Op, Operand, Type, Value};

impl Mapping<'_> {
    /// Gives `operand` its new type, and keeps as much of a constant as fits.
    pub(super) fn operand(&self, operand: &mut Operand) -> Option<()> {
        let new = self.ty(&operand.ty);
        let old = std::mem::replace(&mut operand.ty, new.clone());
        match &mut operand.value {
            Value::Aggregate(_, elements) => {
                elements.iter_mut().try_for_each(|element| self.operand(element))?;
                if let Some(whole) = self.reshape(&old, &new, elements) {
                    operand.value = whole;
                }
            }
            Value::Expr(expr) => {
                self.inst(expr)?;
                if expr.op == Op::ConstantForm("splat") && !matches!(new, Type::Vector { .. }) {
                    *operand = expr.operands.remove(0);
                }
            }
            Value::Metadata(metadata) => self.metadata(metadata)?,
            Value::Literal(_) if old != new => {
                operand.value = match (operand.value.as_int(), &new) {
                    (Some(number), Type::Int(bits @ 2..128)) => Value::int(number << (128 - bits) >> (128 - bits)),
                    (Some(number), Type::Int(128..)) => Value::int(number),
                    _ => Value::zero(&new),
                }
            }
            _ => {}
        }
        Some(())
    }

    /// Drops the elements that the new type lacks. Returns the new value if it is no aggregate any more.
    fn reshape(&self, old: &Type, new: &Type, elements: &mut Vec<Operand>) -> Option<Value> {
        let element = |index: u64| elements.get(index as usize).map(|element| element.value.clone());
        match (self.retype, self.module.resolve(new)) {
            (Retype::Unwrap { of, index }, _) if of == old => return element(*index),
            (Retype::KeepFields { of, fields }, _) if of == old => {
                *elements = fields.iter().filter_map(|&index| elements.get(index as usize).cloned()).collect();
            }
            (Retype::Replace { from, to: Type::Vector { .. } }, _) if from == old => return Some(Value::zero(new)),
            (_, Type::Array { len, .. } | Type::Vector { len, .. }) => elements.truncate(*len as usize),
            (_, Type::Struct { .. }) => {}
            (Retype::Lanes { .. }, _) => return element(0),
            _ => return Some(Value::zero(new)),
        }
        None
    }

    fn metadata(&self, metadata: &mut Metadata) -> Option<()> {
        match metadata {
            Metadata::Value(operand) => self.operand(operand),
            Metadata::Inline(node) => node.fields.iter_mut().try_for_each(|field| self.metadata(&mut field.value)),
            _ => Some(()),
        }
    }
}

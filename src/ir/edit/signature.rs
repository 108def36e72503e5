//! Edits of a function's parameters and result. Repair makes the calls follow.

use super::BodyEdit;
use super::draft::Pending;
use crate::ir::analysis::rules;
use crate::ir::{Global, Modifiers, Op, Type};

pub(super) fn apply(global: &mut Global, edit: &BodyEdit, pending: &mut Pending) {
    let Some(function) = global.function_mut() else { return };
    match edit {
        BodyEdit::RemoveParam { param, stand_in } => {
            function.params.retain(|other| other.id != *param);
            pending.stand_ins.entry(*param).or_insert(stand_in.clone());
        }
        BodyEdit::RemoveVarargs => function.variadic = false,
        BodyEdit::Return(value) => {
            function.ret = value.as_ref().map_or(Type::Void, |value| value.ty.clone());
            for ret in function.insts_mut().filter(|inst| inst.op == Op::Ret) {
                ret.operands = value.iter().cloned().collect();
            }
            function.params.iter_mut().for_each(|param| drop_result_roles(&mut param.attributes));
            drop_result_attributes(&mut global.prefix);
        }
        _ => {}
    }
}

/// Drops from the prefix of a function or a call what described the result.
pub(super) fn drop_result_attributes(prefix: &mut Modifiers) {
    prefix.retain(|word| !rules::describes_value(word) && word.key() != "align");
}

/// Drops the parameter attributes that tie it to the type of the result.
pub(super) fn drop_result_roles(attributes: &mut Modifiers) {
    attributes.retain(|attribute| !matches!(attribute.key(), "returned" | "sret"));
}

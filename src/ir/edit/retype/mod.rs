//! Changes a type throughout the module.

mod constants;
mod insts;
mod intrinsics;

use std::sync::Arc;

use super::{Draft, StandIn};
use crate::ir::{GlobalKind, Metadata, Modifier, Modifiers, Module, Part, PartMut, Type, Value};

/// A change to every occurrence of a type, so that definitions and uses go on agreeing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Retype {
    /// A narrower integer, a shorter array, a struct's body for its name, or anything for what is never indexed.
    Replace { from: Type, to: Type },
    /// Drops the other fields of a struct.
    KeepFields { of: Type, fields: Vec<u64> },
    /// Replaces a struct or an array with one of its members.
    Unwrap { of: Type, index: u64 },
    /// Shortens every vector of one length. With `None`, they become scalars.
    Lanes { from: u64, to: Option<u64> },
    /// Moves everything in an address space to the default one.
    DefaultSpace(u32),
}

/// A [`Retype`] at work on one module.
struct Mapping<'a> {
    retype: &'a Retype,
    /// The module before the change.
    module: &'a Module,
}

impl Retype {
    /// `None` if something in the module cannot follow.
    pub(super) fn apply(&self, draft: &mut Draft) -> Option<()> {
        let before = draft.module.clone();
        let mapping = Mapping { retype: self, module: &before };
        if let Retype::Unwrap { of, .. } | Retype::Replace { from: of, .. } = self
            && mapping.is_recursive(of)
        {
            return None;
        }
        let module = &mut draft.module;
        for (id, def) in &mut module.types {
            def.body = def.body.as_ref().map(|body| mapping.fields_of(&Type::Named(*id), body));
        }
        for global in module.globals.values_mut().map(Arc::make_mut) {
            mapping.modifiers(&mut global.prefix, false);
            mapping.modifiers(&mut global.suffix, false);
            match &mut global.kind {
                GlobalKind::Variable { ty, initializer } => {
                    *ty = mapping.ty(ty);
                    initializer.iter_mut().try_for_each(|initializer| mapping.operand(initializer))?;
                }
                GlobalKind::Alias { ty, target, .. } => {
                    *ty = mapping.ty(ty);
                    mapping.operand(target)?;
                }
                GlobalKind::Function(function) => {
                    let changed = mapping.update(&mut function.ret);
                    mapping.modifiers(&mut global.prefix, changed);
                    for param in &mut function.params {
                        let changed = mapping.update(&mut param.ty);
                        mapping.modifiers(&mut param.attributes, changed);
                    }
                    function.insts_mut().try_for_each(|inst| mapping.inst(inst))?;
                    function.use_list_orders.clear();
                }
                GlobalKind::Verbatim(inst) => mapping.inst(inst)?,
                GlobalKind::Undeclared => {}
            }
            for modifier in &mut global.suffix {
                if let Modifier::Constant(_, operand) = modifier {
                    mapping.operand(operand)?;
                }
            }
        }
        for field in module.nodes.values_mut().flat_map(|node| &mut Arc::make_mut(node).fields) {
            // The type of a number in metadata is part of its format.
            if let Metadata::Value(operand) = &mut field.value
                && operand.value.base().global().is_some()
            {
                mapping.operand(operand)?;
            }
        }
        intrinsics::rename(&mapping, module)?;
        remove_identities(draft);
        Some(())
    }
}

impl Mapping<'_> {
    fn ty(&self, ty: &Type) -> Type {
        match (self.retype, ty) {
            (Retype::Replace { from, to }, _) if from == ty => to.clone(),
            (Retype::Unwrap { of, index }, _) if of == ty => {
                self.module.member(ty, Some((*index).into())).map_or(ty.clone(), |member| self.ty(member))
            }
            (Retype::Lanes { from, to }, Type::Vector { len, scalable, element }) if len == from => match *to {
                Some(len) => Type::Vector { len, scalable: *scalable, element: element.clone() },
                None => Type::clone(element),
            },
            (Retype::DefaultSpace(from), Type::Pointer { pointee, space }) if space == from => {
                Type::Pointer { pointee: pointee.as_ref().map(|pointee| Arc::new(self.ty(pointee))), space: 0 }
            }
            _ => self.fields_of(ty, ty),
        }
    }

    /// Maps what `body` is made of. `ty` is what the module calls it.
    fn fields_of(&self, ty: &Type, body: &Type) -> Type {
        match (self.retype, body) {
            (Retype::KeepFields { of, fields: kept }, Type::Struct { packed, fields }) if of == ty => Type::Struct {
                packed: *packed,
                fields: kept
                    .iter()
                    .filter_map(|&index| fields.get(index as usize))
                    .map(|field| self.ty(field))
                    .collect(),
            },
            _ => body.map_children(|child| self.ty(child)),
        }
    }

    /// Maps `ty` in place, and tells whether that changed it.
    fn update(&self, ty: &mut Type) -> bool {
        let new = self.ty(ty);
        std::mem::replace(ty, new) != *ty
    }

    /// Whether a struct points to itself, so that it cannot do without its name.
    fn is_recursive(&self, ty: &Type) -> bool {
        let mut found = false;
        for child in self.module.resolve(ty).children() {
            child.walk(&mut |inner| found |= inner == ty);
        }
        found && !matches!(self.retype, Retype::Replace { to: Type::Int(_), .. })
    }

    /// `retyped` says that the value which `modifiers` describe has a new type.
    fn modifiers(&self, modifiers: &mut Modifiers, retyped: bool) {
        modifiers.retain_mut(|modifier| {
            if let Modifier::Typed(_, ty) = modifier {
                self.update(ty);
            }
            let moved = modifier.address_space().is_some_and(|space| *self.retype == Retype::DefaultSpace(space));
            let misfit = matches!(modifier.key(), "range" | "!range" | "!tbaa.struct" | "!noalias.addrspace");
            !(moved || retyped && misfit)
        });
    }
}

/// Retyping turns what has nothing left to do into a bitcast to the same type. This removes those.
fn remove_identities(draft: &mut Draft) {
    draft.module.update(
        |part| matches!(part, Part::Inst(inst) if insts::is_identity(inst)),
        |part| {
            let PartMut::Operand(operand) = part else { return };
            while let Value::Expr(expr) = &mut operand.value
                && insts::is_identity(expr)
            {
                *operand = expr.operands.remove(0);
            }
        },
    );
    for (id, global) in &mut draft.module.globals {
        for block in Arc::make_mut(global).function_mut().into_iter().flat_map(|function| &mut function.blocks) {
            for mut identity in block.insts.extract_if(.., |inst| insts::is_identity(inst)) {
                let stand_in = StandIn::Value(identity.operands.remove(0).value);
                draft.pending.entry(*id).or_default().stand_ins.insert(identity.id, stand_in);
            }
        }
    }
}

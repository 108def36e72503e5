//! Makes calls follow their callees' signatures.

use rustc_hash::FxHashMap;

use crate::ir::edit::signature::{drop_result_attributes, drop_result_roles};
use crate::ir::{
    Function, FunctionType, GlobalId, Inst, Local, Modifiers, Module, Name, Operand, Part, PartMut, Type, Value,
};

/// The constants for new parameters, by function.
pub(super) type Passed = FxHashMap<GlobalId, FxHashMap<Local, Value>>;

/// The signatures that some functions had at one moment.
pub(super) struct Shapes(FxHashMap<GlobalId, Shape>);

#[derive(PartialEq)]
struct Shape {
    signature: FunctionType,
    params: Vec<Local>,
}

impl Shape {
    fn of(function: &Function) -> Shape {
        Shape { signature: function.signature(), params: function.params.iter().map(|param| param.id).collect() }
    }
}

impl Shapes {
    pub fn of(module: &Module, ids: impl IntoIterator<Item = GlobalId>) -> Shapes {
        Shapes(ids.into_iter().filter_map(|id| Some((id, Shape::of(module.function(id)?)))).collect())
    }

    /// Rewrites each call that fitted its callee then, and does not now.
    /// A new parameter gets what is `passed` for it, or else zero.
    pub fn mend_calls(self, module: &mut Module, passed: &Passed) {
        let change = |(id, old): (GlobalId, Shape)| {
            let new = Shape::of(module.function(id)?);
            (new != old).then(|| (id, (old, new, module.type_of(&module.globals[&id]))))
        };
        let changes: FxHashMap<GlobalId, (Shape, Shape, Type)> = self.0.into_iter().filter_map(change).collect();
        let change_for = |inst: &Inst| {
            changes
                .get(&inst.callee()?)
                .filter(|(old, ..)| inst.call().is_some_and(|call| call.signature == old.signature))
        };
        if !changes.is_empty() {
            module.update(
                |part| matches!(part, Part::Inst(inst) if change_for(inst).is_some()),
                |part| {
                    if let PartMut::Inst(inst) = part
                        && let Some((old, new, pointer)) = change_for(inst)
                    {
                        inst.operands[0].ty = pointer.clone();
                        mend_call(inst, old, new, inst.callee().and_then(|callee| passed.get(&callee)));
                    }
                },
            );
        }
    }
}

fn mend_call(inst: &mut Inst, old: &Shape, new: &Shape, wished: Option<&FxHashMap<Local, Value>>) {
    let positions = inst.argument_positions();
    let attributes = inst.call().into_iter().flat_map(|call| call.arguments.iter().cloned());
    let passed: Vec<(Operand, Modifiers)> = inst.operands[positions.clone()].iter().cloned().zip(attributes).collect();
    let fixed = new.params.iter().zip(&new.signature.params).map(|(param, ty)| {
        let kept = old.params.iter().position(|other| other == param).and_then(|position| passed.get(position));
        let value = wished.and_then(|wished| wished.get(param)).cloned().unwrap_or_else(|| Value::zero(ty));
        kept.cloned().unwrap_or_else(|| (Operand::new(ty.clone(), value), Modifiers::new()))
    });
    let extra = passed.iter().skip(old.params.len()).filter(|_| new.signature.variadic).cloned();
    let (operands, mut arguments): (Vec<_>, Vec<_>) = fixed.chain(extra).unzip();
    inst.operands.splice(positions, operands);
    inst.prefix.retain(|word| word.key() != "musttail");
    if inst.ty != new.signature.ret {
        (inst.ty, inst.name) = (new.signature.ret.clone(), Name::Tidy);
        drop_result_attributes(&mut inst.prefix);
        inst.suffix.retain(|word| !word.is_attachment() || word.key() == "!dbg");
        arguments.iter_mut().for_each(drop_result_roles);
    }
    if let Some(call) = inst.call_mut() {
        (call.signature, call.arguments) = (new.signature.clone(), arguments);
    }
}

//! Mends what refers to a global, a block or a group that has changed.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::analysis::Entity;
use crate::ir::edit::globals::declaration_of;
use crate::ir::{
    GlobalId, GlobalKind, GroupId, Inst, Local, Metadata, Modifier, Module, Op, Operand, Part, PartMut, Pointers, Type,
    Value,
};

pub(super) fn mend(module: &mut Module, original: &Module) {
    // A ThinLTO summary describes the module as it was, and its entries refer to each other.
    module.unknown.retain(|entity| !entity.mnemonic().starts_with('^'));
    declare_stranded_aliases(module);
    clear_stale_block_addresses(module);
    drop_stale_recoveries(module);
    drop_empty_groups(module);
    if module.pointers == Some(Pointers::Typed) {
        cast_retyped_globals(module);
    }
    // The others add and remove uses.
    drop_stale_use_list_orders(module, original);
}

/// The order of a global's uses can stay for as long as there are as many. The address of a block uses its function.
fn drop_stale_use_list_orders(module: &mut Module, original: &Module) {
    let is_order = |entity: &Inst| entity.mnemonic().starts_with("uselistorder");
    if !module.unknown.iter().any(is_order) {
        return;
    }
    let [before, after] = [original, module].map(|module| {
        let mut uses: FxHashMap<Entity, usize> = FxHashMap::default();
        for global in module.globals.values() {
            global.walk(&mut |part| {
                Entity::named_by(part, &mut |entity| {
                    if let Entity::Global(_) = entity {
                        *uses.entry(entity).or_default() += 1;
                    }
                });
            });
        }
        uses
    });
    let holds = |order: &Inst| match order.operands.as_slice() {
        [Operand { value: Value::Global(id), .. }] => {
            let type_in = |module: &Module| module.globals.get(id).map(|global| module.type_of(global));
            order.mnemonic() == "uselistorder"
                && before.get(&Entity::Global(*id)) == after.get(&Entity::Global(*id))
                && type_in(original) == type_in(module)
        }
        _ => false,
    };
    module.unknown = module.unknown.iter().filter(|entity| !is_order(entity) || holds(entity)).cloned().collect();
}

/// An alias has to lead to a definition, and an ifunc to a resolver that returns a pointer.
fn declare_stranded_aliases(module: &mut Module) {
    loop {
        let is_stranded = |id: &GlobalId| {
            let GlobalKind::Alias { keyword, target, .. } = &module.globals[id].kind else { return false };
            let target = target.value.base().global().and_then(|target| module.globals.get(&target));
            target.is_some_and(|target| {
                let resolves = target.function().is_none_or(|resolver| resolver.ret.address_space().is_some());
                target.is_declaration() || keyword == "ifunc" && !resolves
            })
        };
        let stranded: Vec<GlobalId> = module.globals.keys().copied().filter(is_stranded).collect();
        if stranded.is_empty() {
            return;
        }
        for id in stranded {
            module.globals[&id] = declaration_of(&module.globals[&id]).into();
        }
    }
}

fn clear_stale_block_addresses(module: &mut Module) {
    let blocks = module.functions().flat_map(|(id, function)| function.blocks.iter().map(move |block| (id, block.id)));
    let blocks: FxHashSet<(GlobalId, Local)> = blocks.collect();
    let is_stale = |value: &Value| matches!(*value, Value::BlockAddress(id, block) if !blocks.contains(&(id, block)));
    module.update(
        |part| matches!(part, Part::Operand(operand) if is_stale(&operand.value)),
        |part| match part {
            PartMut::Operand(operand) if is_stale(&operand.value) => operand.value = Value::zero(&operand.ty),
            _ => {}
        },
    );
}

/// A filter can recover only the allocas that its parent lets escape. For any other, the frame's address stands in.
fn drop_stale_recoveries(module: &mut Module) {
    let named =
        |name: &str| module.globals.iter().find(|(_, global)| global.reserved_name() == Some(name)).map(|(id, _)| *id);
    let Some(recover) = named("localrecover") else { return };
    let escapes = module.insts().filter(|(_, inst)| module.intrinsic(inst) == Some("localescape"));
    let escapes: FxHashMap<GlobalId, usize> = escapes.map(|(id, inst)| (id, inst.argument_positions().len())).collect();
    let is_stale = |inst: &Inst| match inst.operands.as_slice() {
        [_, parent, _, index] if inst.callee() == Some(recover) => {
            let count = parent.value.base().global().and_then(|parent| escapes.get(&parent));
            count.zip(index.value.as_int()).is_none_or(|(count, index)| index >= *count as i128)
        }
        _ => false,
    };
    module.update(
        |part| matches!(part, Part::Inst(inst) if is_stale(inst)),
        |part| match part {
            PartMut::Inst(inst) if is_stale(inst) => {
                let frame = Inst::new(Op::Cast("bitcast"), inst.ty.clone(), vec![inst.operands[2].clone()]);
                *inst = Inst { id: inst.id, name: inst.name.clone(), ..frame };
            }
            _ => {}
        },
    );
}

fn drop_empty_groups(module: &mut Module) {
    let empty: FxHashSet<GroupId> =
        module.groups.iter().filter(|(_, group)| group.is_empty()).map(|(id, _)| *id).collect();
    let is_empty = |modifier: &Modifier| matches!(modifier, Modifier::Group(id) if empty.contains(id));
    if !empty.is_empty() {
        module.update(
            |part| matches!(part, Part::Modifiers(modifiers) if modifiers.iter().any(is_empty)),
            |part| {
                if let PartMut::Modifiers(modifiers) = part {
                    modifiers.retain(|modifier| !is_empty(modifier));
                }
            },
        );
    }
}

/// With typed pointers, the users of a global whose type has changed see it through a cast.
fn cast_retyped_globals(module: &mut Module) {
    let types: FxHashMap<GlobalId, Type> =
        module.globals.iter().map(|(id, global)| (*id, module.type_of(global))).collect();
    let actual = |operand: &Operand| {
        let ty = types.get(&operand.value.global()?)?;
        (*ty != operand.ty && ty.address_space()? == operand.ty.address_space()?)
            .then(|| Operand::new(ty.clone(), operand.value.clone()))
    };
    let correct = |operand: &mut Operand| {
        if let Some(actual) = actual(operand) {
            *operand = actual;
        }
    };
    module.update(
        |part| matches!(part, Part::Operand(operand) if actual(operand).is_some()),
        |part| match part {
            PartMut::Metadata(Metadata::Value(operand)) => correct(operand),
            PartMut::Inst(Inst { op: Op::Cast(_), operands, .. }) => correct(&mut operands[0]),
            PartMut::Operand(operand) => {
                if let Some(actual) = actual(operand) {
                    operand.value =
                        Value::Expr(Box::new(Inst::new(Op::Cast("bitcast"), operand.ty.clone(), vec![actual])));
                }
            }
            _ => {}
        },
    );
}

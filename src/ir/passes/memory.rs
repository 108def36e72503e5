//! Forwards stores to loads and drops the alloca, since unoptimised code passes every value through memory.

use rustc_hash::FxHashMap;

use super::Pass;
use crate::ir::analysis::{Index, users};
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Inst, Module, Op, Operand, Table, Value};

pub const PASS: Pass = Pass { name: "memory", summary: "forward stores to loads, and drop the alloca", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.definitions() {
        let remove = |inst: &Inst, stand_in: StandIn| Edit::Body(id, BodyEdit::remove(inst.id, stand_in));
        let mut last_stored: FxHashMap<&Value, &Operand> = FxHashMap::default();
        let mut by_address: Table<&Value, Vec<Edit>> = Table::default();
        for inst in function.insts() {
            match (&inst.op, inst.operands.as_slice()) {
                (Op::Store, [value, address]) => drop(last_stored.insert(&address.value, value)),
                (Op::Load, [address]) => {
                    if let Some(stored) = last_stored.get(&address.value).filter(|stored| stored.ty == inst.ty) {
                        by_address
                            .entry(&address.value)
                            .or_default()
                            .push(remove(inst, StandIn::Value(stored.value.clone())));
                    }
                }
                _ => {}
            }
        }
        let (index, users) = (Index::of(function), users(function));
        for (address, mut forwards) in by_address {
            let alloca = address.local().and_then(|local| index.inst(function, local));
            if let Some(alloca) = alloca.filter(|inst| matches!(inst.op, Op::Alloca(_))) {
                let stores = users[&alloca.id]
                    .iter()
                    .copied()
                    .filter(|user| user.op == Op::Store && user.operands[1].value == *address);
                forwards.extend(stores.chain([alloca]).map(|inst| remove(inst, StandIn::Argument)));
            }
            edits.push(Edit::All(forwards));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn promotes_a_slot() {
        check(
            &PASS,
            "
            define i32 @f(i32 %a) {
              %slot = alloca i32
              store i32 %a, ptr %slot
              %b = load i32, ptr %slot
              ret i32 %b
            }",
            "
            define i32 @f(i32 %a) {
              ret i32 %a
            }",
        );
    }
}

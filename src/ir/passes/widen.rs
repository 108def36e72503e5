//! Trades many instructions for fewer, wider ones, for bugs that need sheer bulk: a long branch, high register
//! pressure. No instruction can then go, unless the others grow in the same step.

use super::Pass;
use crate::ir::edit::{BodyEdit, Edit, Retype, StandIn};
use crate::ir::{Function, Inst, Module, Op, Table, Type};

pub const PASS: Pass = Pass { name: "widen", summary: "trade many instructions for fewer, wider ones", propose };

/// A smaller function reads better as it is.
const LEAST_INSTRUCTIONS: usize = 14;
/// Anything much narrower takes no more registers than what it replaces.
const WIDTHS: [u32; 3] = [256, 1024, 4096];

fn propose(module: &Module) -> Vec<Edit> {
    let size = |function: &Function| function.insts().count();
    let Some((id, function)) = module.definitions().max_by_key(|(_, function)| size(function)) else {
        return Vec::new();
    };
    let insts: Vec<&Inst> = function.insts().collect();
    let mut uses: Table<u32, usize> = Table::default();
    for inst in insts.iter().filter(|inst| !matches!(inst.op, Op::Gep { .. })) {
        for ty in inst.operands.iter().map(|operand| &operand.ty).chain([&inst.ty]) {
            if let Type::Int(bits @ 8..) = ty {
                *uses.entry(*bits).or_default() += 1;
            }
        }
    }
    let commonest =
        uses.into_iter().filter(|(bits, _)| WIDTHS.iter().any(|wide| wide > bits)).max_by_key(|(_, count)| *count);
    let Some((bits, _)) = commonest.filter(|_| insts.len() >= LEAST_INSTRUCTIONS) else { return Vec::new() };

    let cut = |wide: u32, part: &[&Inst]| {
        let remove = |inst: &&Inst| {
            Edit::Body(id, BodyEdit::Remove { inst: inst.id, stand_in: StandIn::Argument, anchor: true })
        };
        let widen = Edit::Retype(Retype::Replace { from: Type::Int(bits), to: Type::Int(wide) });
        Edit::All(part.iter().map(remove).chain([widen]).collect())
    };
    let parts = || [2, 4, 8].into_iter().flat_map(|parts| insts.chunks(insts.len().div_ceil(parts)));
    let widths = WIDTHS.into_iter().filter(|wide| *wide > bits).take(2);
    widths.flat_map(|wide| parts().map(move |part| (wide, part))).map(|(wide, part)| cut(wide, part)).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn keeps_half_at_a_greater_width() {
        let stores = |count, ty| {
            let store = format!("store volatile {ty} 1, ptr %p\n");
            format!("define void @f(ptr %p) {{\n{}ret void\n}}", store.repeat(count))
        };
        check(&PASS, &stores(49, "i16"), &stores(24, "i256"));
    }
}

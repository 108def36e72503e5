//! Moves pointers to the default address space. Those of code and allocas stay, since the target decides them.

use rustc_hash::FxHashSet;

use super::Pass;
use super::support::types_in;
use crate::ir::edit::{Edit, Retype};
use crate::ir::{Module, Op};

pub const PASS: Pass = Pass { name: "address-spaces", summary: "move pointers to the default address space", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let allocas = module.insts().filter(|(_, inst)| matches!(inst.op, Op::Alloca(_))).map(|(_, inst)| inst.ty.clone());
    let code = module.functions().map(|(id, _)| module.type_of(&module.globals[&id]));
    let fixed: FxHashSet<u32> = allocas.chain(code).filter_map(|ty| ty.address_space()).chain([0]).collect();
    let variables = module.globals.values().map(|global| module.type_of(global));
    let spaces = types_in(module).into_iter().chain(variables).filter_map(|ty| ty.address_space());
    spaces.filter(|space| !fixed.contains(space)).map(|space| Edit::Retype(Retype::DefaultSpace(space))).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn the_cast_goes() {
        check(
            &PASS,
            "
            @g = addrspace(3) global i8 0
            define ptr @f() {
              %a = addrspacecast ptr addrspace(3) @g to ptr
              ret ptr %a
            }",
            "
            @g = global i8 0
            define ptr @f() {
              ret ptr @g
            }",
        );
    }
}

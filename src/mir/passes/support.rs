//! The ways in which passes go through a file. The end comes first, since uses follow definitions.

use crate::mir::edit::{BlockEdit, Edit, FunctionEdit, InstEdit};
use crate::mir::{Block, Function, FunctionId, Inst, Mir};

pub fn functions(mir: &Mir) -> impl Iterator<Item = (FunctionId, &Function)> {
    mir.file.functions.iter().rev().map(|(id, function)| (*id, &**function))
}

pub fn for_blocks<'m, I: IntoIterator<Item = BlockEdit>>(
    (id, function): (FunctionId, &'m Function),
    propose: impl Fn(&'m Block) -> I,
) -> Vec<Edit> {
    let edits = function.blocks.iter().rev().flat_map(|block| propose(block).into_iter().map(|edit| (block.id, edit)));
    edits.map(|(block, edit)| Edit::Function(id, FunctionEdit::Block(block, edit))).collect()
}

pub fn for_insts<'m, I: IntoIterator<Item = InstEdit>>(mir: &'m Mir, propose: impl Fn(&'m Inst) -> I) -> Vec<Edit> {
    let insts = functions(mir).flat_map(|(id, function)| function.insts().rev().map(move |inst| (id, inst)));
    insts.flat_map(|(id, inst)| propose(inst).into_iter().map(move |edit| of_inst(id, inst, edit))).collect()
}

pub fn of_inst(function: FunctionId, inst: &Inst, edit: InstEdit) -> Edit {
    Edit::Function(function, FunctionEdit::Inst(inst.id, edit))
}

//! Removes instructions, with one thing or another in place of what they define.

use rustc_hash::FxHashMap;

use super::Pass;
use super::support::{for_blocks, for_insts, functions, of_inst};
use crate::ir::Table;
use crate::mir::edit::{BlockEdit, Edit, FunctionEdit, InstEdit};
use crate::mir::{Access, Function, FunctionId, Inst, Mir};

pub const PASS: Pass = Pass {
    name: "instructions",
    summary: "remove instructions, with IMPLICIT_DEF for what is still used",
    propose: |mir| for_insts(mir, |inst| (!inst.is_branch).then_some(InstEdit::Remove)),
};
pub const VALUES: Pass = Pass {
    name: "values",
    summary: "use an earlier register in place of a result",
    propose: |mir| substitutions(mir, 0..1),
};
/// The same with the registers that are next in line.
pub const OTHER_VALUES: Pass = Pass { propose: |mir| substitutions(mir, 1..MOST_SUBSTITUTES), ..VALUES };
pub const ARGUMENTS: Pass = Pass { name: "arguments", summary: "copy a result from a live-in", propose: live_ins };
pub const RETURNS: Pass =
    Pass { name: "returns", summary: "return a result in place of what follows it", propose: returns };
/// Removes what repair has put in for a register that may need nothing.
pub const RESERVED: Pass = Pass { propose: reservations, ..PASS };

const MOST_SUBSTITUTES: usize = 3;

/// The virtual register that `inst` writes as a whole, if that is its one result.
fn sole_result(inst: &Inst) -> Option<u32> {
    match &inst.results[..] {
        [result] if result.part.is_empty() && !inst.is_branch => result.virtual_register(),
        _ => None,
    }
}

/// For each instruction, the edits for the registers at these `ranks`: first its operands, then the nearest before it.
fn substitutions(mir: &Mir, ranks: std::ops::Range<usize>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in functions(mir) {
        let shape = |number: u32| function.registers[number as usize].shape();
        // By shape, the registers that are written so far in the block, or in the entry.
        let (mut in_entry, start) = (FxHashMap::<_, Vec<u32>>::default(), edits.len());
        for (position, block) in function.blocks.iter().enumerate() {
            let mut in_block = FxHashMap::<_, Vec<u32>>::default();
            for (inst, old) in block.insts.iter().filter_map(|inst| Some((inst, sole_result(inst)?))) {
                let operands =
                    inst.reads().filter(|_| inst.incoming().count() < 2).filter_map(Access::virtual_register);
                let earlier = [&in_block, &in_entry]
                    .into_iter()
                    .filter_map(|it| it.get(&shape(old)))
                    .flat_map(|it| it.iter().rev());
                let alike =
                    operands.filter(|new| shape(*new) == shape(old)).chain(earlier.copied()).filter(|new| *new != old);
                let choices: Table<u32, ()> = alike.take(2 * MOST_SUBSTITUTES).map(|new| (new, ())).collect();
                let choices = choices.into_keys().take(ranks.end).skip(ranks.start);
                // A register that it only changes needs no substitute.
                let is_new = inst.is_phi() || inst.reads().all(|read| read.virtual_register() != Some(old));
                edits.extend(choices.filter(|_| is_new).map(|new| substitution(id, inst, old, new)));
                in_block.entry(shape(old)).or_default().push(old);
            }
            if position == 0 {
                in_entry = in_block;
            }
        }
        edits[start..].reverse();
    }
    edits
}

fn substitution(id: FunctionId, inst: &Inst, old: u32, new: u32) -> Edit {
    Edit::All(vec![of_inst(id, inst, InstEdit::Remove), Edit::Function(id, FunctionEdit::Substitute { old, new })])
}

fn live_ins(mir: &Mir) -> Vec<Edit> {
    let source = |function: &Function, inst: &Inst| {
        let (class, ty) = function.registers[sole_result(inst)? as usize].shape();
        let sources = mir.lore.sources.get(&(class.clone(), ty.clone()))?;
        let is_free = |source: &&crate::ir::Text| !function.blocks[0].live_ins.contains(source);
        sources.keys().find(is_free).or(sources.keys().next()).cloned()
    };
    let insts = functions(mir).flat_map(|(id, function)| function.insts().rev().map(move |inst| (id, function, inst)));
    insts
        .filter_map(|(id, function, inst)| Some(of_inst(id, inst, InstEdit::ToLiveIn(source(function, inst)?))))
        .collect()
}

fn returns(mir: &Mir) -> Vec<Edit> {
    let is_result = |inst: &&Inst| sole_result(inst).is_some() && !inst.is_placeholder() && !inst.is_phi();
    let edits = functions(mir).filter(|_| mir.lore.ret.is_some()).flat_map(|function| {
        for_blocks(function, |block| block.insts.iter().filter(is_result).map(|inst| BlockEdit::ReturnAfter(inst.id)))
    });
    edits.collect()
}

fn reservations(mir: &Mir) -> Vec<Edit> {
    let mut removals: Table<&crate::ir::Text, Vec<Edit>> = Table::default();
    for (id, function) in functions(mir) {
        for inst in function.insts().filter(|inst| inst.is_placeholder()) {
            let doubtful =
                inst.writes().filter_map(Access::physical_register).filter(|it| mir.lore.doubtful.contains(*it));
            doubtful
                .for_each(|register| removals.entry(register).or_default().push(of_inst(id, inst, InstEdit::Remove)));
        }
    }
    let edits =
        removals.into_iter().map(|(register, removals)| [vec![Edit::Reserve(register.clone())], removals].concat());
    edits.map(Edit::All).collect()
}

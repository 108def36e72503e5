//! Lets the search reduce machine IR.

use super::edit::{self, BlockEdit, Edit, FunctionEdit};
use super::{Flag, Inst, Mir, passes};
use crate::ir::{self, prose};
use crate::search::{Reducible, Stage};

/// What decides between two files of equal cost, field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    /// A placeholder is simpler than a copy of a live-in, and that than any other instruction.
    effort: usize,
    embedded: Option<ir::analysis::Size>,
    /// How much there is to read.
    weight: u64,
}

fn effort(inst: &Inst) -> usize {
    let is_live_in = inst.opcode == "COPY" && inst.reads().all(|read| read.physical_register().is_some());
    if inst.is_placeholder() { 0 } else { 2 - usize::from(is_live_in) }
}

/// An `undef` costs more than the placeholder that would do in its place.
fn cost_of(inst: &Inst) -> usize {
    let undefined = inst.accesses().filter(|access| access.has(Flag::Undef) && !access.has(Flag::Def));
    1 + inst.members.len() + 2 * undefined.filter(|access| !access.has(Flag::Implicit)).count()
}

impl Reducible for Mir {
    type Edit = Edit;
    type Size = Size;
    type Rules = ();
    const STAGES: &'static [Stage<Mir, Edit>] = passes::STAGES;
    const FINE_STAGES: &'static [Stage<Mir, Edit>] = passes::FINE_STAGES;

    fn apply<'e>(&self, edits: impl Iterator<Item = &'e Edit>, (): &()) -> Option<Mir> {
        edit::apply(self, edits)
    }

    fn print(&self) -> Vec<u8> {
        self.file.text().into_bytes()
    }

    fn cost(&self) -> usize {
        let blocks = self.file.functions.values().flat_map(|function| &function.blocks);
        let machine: usize = blocks.map(|block| 1 + block.insts.iter().map(cost_of).sum::<usize>()).sum();
        machine + self.file.ir.as_deref().map_or(0, ir::analysis::instruction_count)
    }

    fn size(&self, text: &[u8]) -> Size {
        let insts = self.file.functions.values().flat_map(|function| function.insts());
        let embedded = self.file.ir.as_deref().map(|module| ir::analysis::Size::of(module, &module.text()));
        Size { effort: insts.map(effort).sum(), embedded, weight: prose::weight(&String::from_utf8_lossy(text)) }
    }

    fn weight(&self, edit: &Edit) -> usize {
        let (id, block) = match edit {
            Edit::RemoveFunction(id) => (id, None),
            Edit::Function(id, FunctionEdit::Block(block, BlockEdit::Remove)) => (id, Some(block)),
            _ => return 1,
        };
        let blocks = self.file.functions[id].blocks.iter().filter(|other| block.is_none_or(|id| other.id == *id));
        1 + blocks.map(|block| block.insts.len()).sum::<usize>()
    }
}

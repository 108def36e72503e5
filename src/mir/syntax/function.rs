//! A MIR file, its functions and their blocks, as data.

use std::sync::Arc;

use super::{BlockId, Field, Inst, InstId, Phrase};
use crate::ir::{GlobalId, Module, Table, Text};

/// Identifies a function within its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(pub u32);

/// A clone shares the IR and every function until it is changed.
#[derive(Clone, Debug, Default)]
pub struct File {
    pub ir: Option<Arc<Module>>,
    pub functions: Table<FunctionId, Arc<Function>>,
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    /// Its definition in the IR, which names it. With no IR, it has a name of its own.
    pub global: Option<GlobalId>,
    pub name: Text,
    pub fields: Vec<Field>,
    pub registers: Arc<Vec<VirtualRegister>>,
    /// In the order of the layout. The first is the entry.
    pub blocks: Vec<Block>,
    /// Every [`InstId`] that it ever had is below this.
    pub id_limit: u32,
}

/// What does not apply is empty.
#[derive(Clone, Debug, Default)]
pub struct VirtualRegister {
    pub name: Text,
    /// Its class or bank, or `_`.
    pub class: Text,
    /// As in `(s32)`.
    pub ty: Text,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub id: BlockId,
    /// `%ir-block.entry`, `align 16`, `landing-pad`.
    pub attributes: Vec<Phrase>,
    pub successors: Vec<Edge>,
    /// If not, llc is left to infer them.
    pub states_successors: bool,
    /// The successor that it goes to if no branch is taken. Repair adds a jump if that is not the next block.
    pub fallthrough: Option<BlockId>,
    /// Physical registers, which may have a mask of lanes after a colon.
    pub live_ins: Vec<Text>,
    pub insts: Vec<Inst>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge {
    pub to: BlockId,
    /// Its probability, as in `(0x40000000)`, or nothing.
    pub weight: Text,
}

impl From<BlockId> for Edge {
    fn from(to: BlockId) -> Edge {
        Edge { to, weight: Text::default() }
    }
}

impl VirtualRegister {
    /// One register can stand in for another of the same shape.
    pub fn shape(&self) -> (&Text, &Text) {
        (&self.class, &self.ty)
    }
}

impl Function {
    pub fn insts(&self) -> impl DoubleEndedIterator<Item = &Inst> {
        self.blocks.iter().flat_map(|block| &block.insts)
    }

    pub fn insts_mut(&mut self) -> impl Iterator<Item = &mut Inst> {
        self.blocks.iter_mut().flat_map(|block| &mut block.insts)
    }

    pub fn new_id(&mut self) -> InstId {
        self.id_limit += 1;
        InstId(self.id_limit - 1)
    }

    /// Whether it has a property such as `legalized: true`.
    pub fn is(&self, property: &str) -> bool {
        self.fields.iter().any(|field| field.key == property && field.scalar().is_some_and(|it| it.start() == "true"))
    }

    /// Visits those of its fields, its blocks and its instructions.
    pub fn walk_phrases<'f>(&'f self, visit: &mut impl FnMut(&'f Phrase)) {
        Field::walk(&self.fields, &mut |field| field.scalar().into_iter().for_each(&mut *visit));
        self.blocks.iter().flat_map(|block| &block.attributes).for_each(&mut *visit);
        self.insts().flat_map(Inst::phrases).for_each(visit);
    }

    pub fn change_phrases(&mut self, change: &mut impl FnMut(&mut Phrase)) {
        Field::change_scalars(&mut self.fields, change);
        self.blocks.iter_mut().flat_map(|block| &mut block.attributes).for_each(&mut *change);
        self.insts_mut().for_each(|inst| inst.change_phrases(change));
    }
}

impl Block {
    pub fn targets(&self) -> impl Iterator<Item = BlockId> {
        self.successors.iter().map(|edge| edge.to)
    }

    /// Whether it is entered from the middle of a block, as by an exception, and so by no branch.
    pub fn is_pad(&self) -> bool {
        self.attributes.iter().any(|word| matches!(word.start(), "landing-pad" | "inlineasm-br-indirect-target"))
    }

    /// The position of its first branch, or else its end.
    pub fn body_end(&self) -> usize {
        self.insts.iter().position(|inst| inst.is_branch).unwrap_or(self.insts.len())
    }

    /// The successors that llc infers, given the block that this one falls into.
    pub fn implied_successors(&self) -> Vec<Edge> {
        let named = self.insts.iter().filter(|inst| !inst.is_phi()).flat_map(Inst::blocks);
        let distinct: Table<BlockId, ()> = named.chain(self.fallthrough).map(|block| (block, ())).collect();
        distinct.into_keys().map(Edge::from).collect()
    }

    /// Whether llc would infer its successors rightly, if `next` is the block after it.
    pub fn can_imply_successors(&self, next: Option<BlockId>) -> bool {
        let stops = self.insts.last().is_some_and(|last| last.is_jump() || last.is_return());
        (self.fallthrough.is_some() || stops || next.is_none()) && self.successors == self.implied_successors()
    }

    /// The names of its live-ins.
    pub fn live_registers(&self) -> impl Iterator<Item = &str> {
        self.live_ins.iter().map(|live_in| live_in.split(':').next().unwrap_or(live_in))
    }
}

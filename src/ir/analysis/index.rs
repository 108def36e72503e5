//! Finds where each parameter, block and instruction of a function is defined and used.

use rustc_hash::FxHashMap;

use crate::ir::{Function, GlobalId, Inst, Local, Type};

/// A parameter, block or instruction anywhere in a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct At {
    pub function: GlobalId,
    pub local: Local,
}

/// A position in a function's lists. Unlike an id, it holds only until the next edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Param(usize),
    Block(usize),
    Inst { block: usize, position: usize },
}

/// Finds a function's locals by id.
pub struct Index(Vec<Slot>);

/// A [`Place`] in half the room, since a function has as many as it ever had ids.
#[derive(Clone, Copy)]
enum Slot {
    Gone,
    Param(u32),
    Block(u32),
    Inst(u32, u32),
}

impl Index {
    pub fn of(function: &Function) -> Index {
        let mut places = vec![Slot::Gone; function.id_limit as usize];
        for (position, param) in function.params.iter().enumerate() {
            places[param.id.index()] = Slot::Param(position as u32);
        }
        for (block, contents) in function.blocks.iter().enumerate() {
            places[contents.id.index()] = Slot::Block(block as u32);
            for (position, inst) in contents.insts.iter().enumerate() {
                places[inst.id.index()] = Slot::Inst(block as u32, position as u32);
            }
        }
        Index(places)
    }

    pub fn place(&self, local: Local) -> Option<Place> {
        match *self.0.get(local.index())? {
            Slot::Gone => None,
            Slot::Param(position) => Some(Place::Param(position as usize)),
            Slot::Block(block) => Some(Place::Block(block as usize)),
            Slot::Inst(block, position) => Some(Place::Inst { block: block as usize, position: position as usize }),
        }
    }

    /// The position of a block, or of the block that an instruction is in.
    pub fn block(&self, local: Local) -> Option<usize> {
        match self.place(local)? {
            Place::Block(block) | Place::Inst { block, .. } => Some(block),
            Place::Param(_) => None,
        }
    }

    pub fn inst<'f>(&self, function: &'f Function, local: Local) -> Option<&'f Inst> {
        let Place::Inst { block, position } = self.place(local)? else { return None };
        Some(&function.blocks[block].insts[position])
    }

    pub fn inst_mut<'f>(&self, function: &'f mut Function, local: Local) -> Option<&'f mut Inst> {
        let Place::Inst { block, position } = self.place(local)? else { return None };
        Some(&mut function.blocks[block].insts[position])
    }

    /// The type of a parameter or a result.
    pub fn ty<'f>(&self, function: &'f Function, local: Local) -> Option<&'f Type> {
        match self.place(local)? {
            Place::Param(position) => Some(&function.params[position].ty),
            _ => self.inst(function, local).map(|inst| &inst.ty),
        }
    }
}

/// The instructions that use each value, once for each use. Debug info is no use.
pub fn users(function: &Function) -> FxHashMap<Local, Vec<&Inst>> {
    let mut users: FxHashMap<Local, Vec<&Inst>> = FxHashMap::default();
    for inst in function.insts() {
        inst.inputs().for_each(|input| users.entry(input).or_default().push(inst));
    }
    users
}

//! Follows the physical registers through a block, by their names alone.
//!
//! Only the target knows that `$eax` is a part of `$rax`, or that `$sp` is always there. So a read that nothing of the
//! same name supplies may be valid, and is taken to stay so for as long as as many other registers are written before it.

use rustc_hash::FxHashSet;

use crate::ir::Text;
use crate::mir::{Access, Block, Flag, Inst};

/// What the start of a block, and its instructions so far, have supplied.
pub struct Supply {
    live: FxHashSet<Text>,
    /// How many registers have been live-ins, or written for later use.
    pub count: usize,
}

impl Supply {
    pub fn at_start(block: &Block) -> Supply {
        Supply { live: block.live_registers().map(Text::from).collect(), count: block.live_ins.len() }
    }

    pub fn has(&self, register: &str) -> bool {
        self.live.contains(register)
    }

    pub fn add(&mut self, register: &Text) {
        self.live.insert(register.clone());
        self.count += 1;
    }

    /// The registers that `inst` reads, and that are not supplied by name.
    pub fn lacks<'i>(&self, inst: &'i Inst) -> Vec<&'i Text> {
        inst.reads().filter_map(Access::physical_register).filter(|register| !self.has(register)).collect()
    }

    pub fn step(&mut self, inst: &Inst) {
        if inst.has_register_mask() {
            self.live.clear();
        }
        for access in inst.reads().filter(|access| access.has(Flag::Killed)).chain(inst.writes()) {
            match access.physical_register() {
                Some(register) if access.has(Flag::Def) && !access.has(Flag::Dead) => self.add(register),
                Some(register) => drop(self.live.remove(register)),
                None => {}
            }
        }
    }
}

/// Each read in `block` that is not supplied by name, with the [count](Supply::count) before it. Then the supply at the end.
pub fn unsupplied_reads(block: &Block) -> (Vec<(&Inst, &Text, usize)>, Supply) {
    let (mut reads, mut supply) = (Vec::new(), Supply::at_start(block));
    for inst in &block.insts {
        reads.extend(supply.lacks(inst).into_iter().map(|register| (inst, register, supply.count)));
        supply.step(inst);
    }
    (reads, supply)
}

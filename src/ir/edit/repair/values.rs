//! Gives every use a definition that dominates it, and anchors the values that lost their users.

use rustc_hash::{FxHashMap, FxHashSet};

use super::stand_ins::Supplier;
use crate::ir::analysis::rules::{self, Freedom};
use crate::ir::analysis::{Dominance, Index, ub};
use crate::ir::edit::StandIn;
use crate::ir::edit::draft::Pending;
use crate::ir::{Function, Inst, Local, Module, Op, Operand, PartMut, Type, Value};

/// Removes the instructions that are [bound](Freedom::Bound) to a value that is going.
pub(super) fn remove_orphans(module: &Module, function: &mut Function, pending: &Pending) {
    loop {
        let index = Index::of(function);
        let is_going = |value: Local| index.place(value).is_none() || pending.stand_ins.contains_key(&value);
        let is_orphan = |inst: &Inst| {
            let mut going =
                (0..inst.operands.len()).filter(|&at| inst.operands[at].value.local().is_some_and(is_going));
            !inst.is_pad() && going.any(|at| rules::freedom(module, inst, at) == Freedom::Bound)
        };
        let mut removed = false;
        for block in &mut function.blocks {
            if is_orphan(block.terminator()) {
                let next = block.terminator().call().and(block.successors().next());
                let id = block.terminator().id;
                *block.terminator_mut() = Inst { id, ..next.map_or(Inst::ret(&function.ret), Inst::jump) };
            }
            removed |= block.insts.extract_if(.., |inst| is_orphan(inst)).count() > 0;
        }
        if !removed {
            return;
        }
    }
}

/// Returns what calls are to pass for the new parameters that zero would not do for.
pub(super) fn mend(
    module: &mut Module,
    function: &mut Function,
    before: &Function,
    pending: &Pending,
    mut supplier: Supplier,
) -> FxHashMap<Local, Value> {
    let dominance = Dominance::of(function);
    let mut uses = Uses { pending, dominance, supplied: FxHashMap::default() };
    supplier.note_uses(function, pending);
    for block in 0..function.blocks.len() {
        for position in 0..function.blocks[block].insts.len() {
            let inst = &function.blocks[block].insts[position];
            if (0..inst.operands.len()).all(|at| uses.is_sound(function, inst, at, (block, position))) {
                continue;
            }
            let mut inst = inst.clone();
            uses.mend(module, function, &mut supplier, &mut inst, (block, position));
            function.blocks[block].insts[position] = inst;
        }
    }
    if pending.anchors {
        anchor(module, function, before, &mut supplier);
    }
    supplier.finish(function)
}

/// A block and a position in it.
type Point = (usize, usize);

struct Uses<'a> {
    pending: &'a Pending,
    dominance: Dominance,
    /// All the uses of one value get the same stand-in.
    supplied: FxHashMap<(Local, Type, StandIn), Value>,
}

impl Uses<'_> {
    fn is_sound(&self, function: &Function, inst: &Inst, at: usize, point: Point) -> bool {
        match &inst.operands[at] {
            Operand { ty: Type::Label, .. } => true,
            Operand { value: Value::Metadata(_), .. } => false,
            Operand { ty, value: Value::Local(value) } => {
                self.follow(function, *value, ty, self.point(inst, at, point)) == Ok(*value)
            }
            _ => true,
        }
    }

    /// Where operand `at` of the instruction at `point` is read.
    fn point(&self, inst: &Inst, at: usize, point: Point) -> Option<Point> {
        match inst.op {
            Op::Phi => Some((self.dominance.cfg.index.block(inst.operands[at + 1].block()?)?, usize::MAX)),
            _ => Some(point),
        }
    }

    /// The local that a use of `value` should use, or else the last one on the way and what it asks for.
    fn follow(
        &self,
        function: &Function,
        mut value: Local,
        ty: &Type,
        point: Option<Point>,
    ) -> Result<Local, (Local, Option<&StandIn>)> {
        for _ in 0..=self.pending.stand_ins.len() {
            match self.pending.stand_ins.get(&value) {
                Some(StandIn::Value(Value::Local(next))) => value = *next,
                Some(other) => return Err((value, Some(other))),
                None => {
                    let fits = self
                        .dominance
                        .cfg
                        .index
                        .ty(function, value)
                        .is_some_and(|own| own == ty || *ty == Type::Unknown);
                    let reaches =
                        point.is_none_or(|(block, position)| self.dominance.is_available(value, block, position));
                    return if fits && reaches { Ok(value) } else { Err((value, None)) };
                }
            }
        }
        Err((value, None))
    }

    fn mend(
        &mut self,
        module: &mut Module,
        function: &mut Function,
        supplier: &mut Supplier,
        inst: &mut Inst,
        point: Point,
    ) {
        for at in 0..inst.operands.len() {
            let mut operand = inst.operands[at].clone();
            // Debug info may name a value that does not dominate it.
            let point = if operand.ty == Type::Metadata || operand.ty == Type::Label {
                None
            } else {
                self.point(inst, at, point)
            };
            operand.walk_mut(&mut |part| {
                let PartMut::Operand(Operand { ty, value }) = part else { return };
                let Some(local) = value.local().filter(|_| *ty != Type::Label) else { return };
                let (local, wish) = match self.follow(function, local, ty, point) {
                    Ok(local) => return *value = Value::Local(local),
                    Err((local, None)) if inst.op == Op::Ret => (local, StandIn::Zero),
                    Err((local, wish)) => (local, wish.cloned().unwrap_or(StandIn::Argument)),
                };
                let is_ub = wish == StandIn::Zero && ub::pattern_at(module, inst, at, &Value::zero(ty)).is_some();
                let wish = if is_ub { StandIn::Argument } else { wish };
                let pointee = inst.call().filter(|_| at == 0).map(|call| Type::Function(call.signature.clone().into()));
                let supplied = self.supplied.entry((local, ty.clone(), wish.clone()));
                *value = supplied.or_insert_with(|| supplier.supply(module, function, &wish, ty, pointee)).clone();
            });
            inst.operands[at] = operand;
        }
    }
}

/// Stores each value that had users `before` and has none now.
fn anchor(module: &Module, function: &mut Function, before: &Function, supplier: &mut Supplier) {
    let mut stranded: FxHashSet<Local> = before.insts().flat_map(Inst::inputs).collect();
    for used in function.insts().flat_map(Inst::inputs) {
        stranded.remove(&used);
    }
    // To store the address of an alloca would change what the compiler may do with it.
    let needs_anchor = |inst: &Inst| {
        stranded.contains(&inst.id)
            && inst.ty.is_ordinary()
            && !inst.is_terminator()
            && !matches!(inst.op, Op::Alloca(_))
    };
    for block in 0..function.blocks.len() {
        let first_free = function.blocks[block].insertion_point();
        for position in (0..function.blocks[block].insts.len()).rev() {
            let insts = &function.blocks[block].insts;
            if needs_anchor(&insts[position]) && first_free < insts.len() {
                let value = insts[position].result();
                let store = supplier.anchor(module, function, value);
                let after = (position + 1).max(first_free);
                function.blocks[block].insts.splice(after..after, store);
            }
        }
    }
}

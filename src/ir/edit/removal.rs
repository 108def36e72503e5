//! Takes the removed instructions out of a function, and chooses what stands in for each.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::draft::Pending;
use super::{BodyEdit, StandIn, prune};
use crate::ir::{Block, Function, Global, GlobalKind, Inst, Local, Op, Operand, Type, Value};

/// The instructions that the edits of one body remove.
pub(super) struct Removals<'e> {
    stand_ins: FxHashMap<Local, &'e StandIn>,
    ancestors: FxHashMap<Local, Vec<Operand>>,
    returned: FxHashSet<Local>,
}

impl<'e> Removals<'e> {
    /// Takes out of `global` those that leave its control flow alone. They are not copied first, since they may be
    /// most of a huge function.
    pub fn begin(global: &mut Arc<Global>, edits: &[&'e BodyEdit], pending: &mut Pending) -> Option<Removals<'e>> {
        let removals = Removals::of(global.function()?, edits, pending)?;
        let function = global.function()?;
        let mut thin = |block: &Block| {
            let stays = |inst: &&Inst| {
                let goes =
                    removals.stand_ins.contains_key(&inst.id) && !inst.is_pad() && inst.id != block.terminator().id;
                if goes {
                    removals.record(inst, pending);
                }
                !goes
            };
            let mut insts: Vec<Inst> = block.insts.iter().filter(stays).cloned().collect();
            insts.shrink_to_fit();
            Block { id: block.id, name: block.name.clone(), insts }
        };
        let kind = GlobalKind::Function(Function {
            blocks: function.blocks.iter().map(&mut thin).collect(),
            use_list_orders: function.use_list_orders.clone(),
            ..function.header()
        });
        *global = Arc::new(Global {
            name: global.name.clone(),
            prefix: global.prefix.clone(),
            kind,
            suffix: global.suffix.clone(),
        });
        Some(removals)
    }

    /// Takes out the terminators, and the blocks that are then of no use.
    pub fn finish(&self, function: &mut Function, pending: &mut Pending) {
        for inst in prune::remove(function, &|id| self.stand_ins.contains_key(&id), pending) {
            self.record(&inst, pending);
        }
    }

    fn of(function: &Function, edits: &[&'e BodyEdit], pending: &mut Pending) -> Option<Removals<'e>> {
        let mut removed: FxHashMap<Local, &StandIn> = FxHashMap::default();
        for edit in edits {
            if let BodyEdit::Remove { inst, stand_in, anchor } = edit {
                removed.entry(*inst).or_insert(stand_in);
                pending.anchors |= anchor;
            }
        }
        if pending.anchors {
            // The anchor of a value goes with it.
            let is_removed =
                |operand: &Operand| operand.value.local().is_some_and(|value| removed.contains_key(&value));
            let anchors = function.insts().filter(|inst| is_anchor(function, inst) && is_removed(&inst.operands[0]));
            let anchors: Vec<Local> = anchors.map(|anchor| anchor.id).collect();
            removed.extend(anchors.into_iter().map(|anchor| (anchor, &StandIn::Argument)));
        }
        (!removed.is_empty() && function.is_definition()).then(|| Removals {
            ancestors: nearest_ancestors(function, &removed),
            returned: function.insts().filter(|inst| inst.op == Op::Ret).flat_map(Inst::inputs).collect(),
            stand_ins: removed,
        })
    }

    fn record(&self, inst: &Inst, pending: &mut Pending) {
        let stand_in = match self.stand_ins.get(&inst.id).filter(|_| inst.ty != Type::Void) {
            None => return,
            // That is what repair does unasked, except in a `ret`.
            Some(StandIn::Argument) if !self.returned.contains(&inst.id) => return,
            Some(StandIn::Ancestor) => {
                let ancestor =
                    self.ancestors.get(&inst.id).and_then(|all| all.iter().find(|ancestor| ancestor.ty == inst.ty));
                ancestor.map_or(StandIn::Load, |ancestor| StandIn::Value(ancestor.value.clone()))
            }
            Some(other) => StandIn::clone(other),
        };
        pending.stand_ins.insert(inst.id, stand_in);
    }
}

/// Whether `inst` has the shape of the stores that keep values alive.
pub(super) fn is_anchor(function: &Function, inst: &Inst) -> bool {
    inst.op == Op::Store
        && inst.has("volatile")
        && function.params.iter().any(|param| inst.operands[1].value == Value::Local(param.id))
}

/// For each value that an ancestor is to stand in for, the surviving values that it came from: one of each type.
fn nearest_ancestors(function: &Function, removed: &FxHashMap<Local, &StandIn>) -> FxHashMap<Local, Vec<Operand>> {
    let mut ancestors: FxHashMap<Local, Vec<Operand>> = FxHashMap::default();
    let is_param = |operand: &Operand| function.params.iter().any(|param| operand.value == Value::Local(param.id));
    for inst in function.insts().filter(|inst| removed.get(&inst.id) == Some(&&StandIn::Ancestor)) {
        let mut all: Vec<Operand> = Vec::new();
        for operand in inst.operands.iter().filter(|operand| operand.ty.is_ordinary()) {
            match operand.value.local() {
                Some(input) if removed.contains_key(&input) => {
                    all.extend(ancestors.get(&input).into_iter().flatten().cloned())
                }
                Some(_) => all.push(operand.clone()),
                None => {}
            }
        }
        // A result carries more of the bug than a parameter does.
        all.sort_by_key(is_param);
        let mut seen = FxHashSet::default();
        all.retain(|ancestor| seen.insert(ancestor.ty.clone()));
        ancestors.insert(inst.id, all);
    }
    ancestors
}

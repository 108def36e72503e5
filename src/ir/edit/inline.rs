//! Replaces a call with a copy of its callee's body.

use super::StandIn;
use super::draft::Pending;
use super::metadata::is_debug_attachment;
use crate::ir::analysis::{Index, Place};
use crate::ir::{Block, Function, Inst, Local, Module, Name, Op, Operand, PartMut, Type, Value};

/// Replaces `call` with a copy of its callee in `module`, less the debug info, which belongs to the callee.
pub(super) fn inline(module: &Module, function: &mut Function, call: Local, pending: &mut Pending) -> Option<()> {
    let Place::Inst { block, position } = Index::of(function).place(call)? else { return None };
    let site = function.blocks[block].insts[position].clone();
    let callee = module.function(site.callee()?)?;
    let base = function.id_limit;
    let shift = |local: Local| Local(base + local.0);
    let entry = shift(callee.blocks.first()?.id);
    function.id_limit += callee.id_limit;
    for (param, argument) in callee.params.iter().zip(&site.operands[1..]) {
        pending.stand_ins.insert(shift(param.id), StandIn::Value(argument.value.clone()));
    }

    let mut rest =
        Block { id: function.fresh_id(), name: Name::Tidy, insts: function.blocks[block].insts.split_off(position) };
    rest.insts.remove(0);
    let split = function.blocks[block].id;
    for phi in function.blocks.iter_mut().flat_map(Block::phis_mut) {
        phi.retarget(split, rest.id);
    }
    let jump = function.adopt(Inst::jump(entry));
    pending.needless_jumps.insert(jump.id);
    function.blocks[block].insts.push(jump);

    let mut results = Vec::new();
    let mut copies = Vec::new();
    for original in &callee.blocks {
        let mut copy = Block { id: shift(original.id), name: Name::Tidy, insts: Vec::new() };
        for inst in original.insts.iter().filter(|inst| !module.is_debug(inst)) {
            let mut inst = Inst { id: shift(inst.id), name: Name::Tidy, ..inst.clone() };
            inst.suffix.retain(|word| !is_debug_attachment(word) && word.key() != "!llvm.loop");
            inst.suffix.extend(site.modifier("!dbg").cloned());
            inst.walk_mut(&mut |part| {
                if let PartMut::Operand(Operand { value: Value::Local(local), .. }) = part {
                    *local = shift(*local);
                }
            });
            if inst.op == Op::Ret {
                results.extend(inst.operands.pop().into_iter().chain([Operand::label(copy.id)]));
                inst = Inst { id: inst.id, ..Inst::jump(rest.id) };
                pending.needless_jumps.insert(inst.id);
            }
            copy.insts.push(inst);
        }
        copies.push(copy);
    }
    if site.ty != Type::Void {
        rest.insts.insert(0, Inst { id: call, name: site.name, ..Inst::new(Op::Phi, site.ty, results) });
    }
    function.blocks.splice(block + 1..block + 1, copies.into_iter().chain([rest]));
    Some(())
}

//! Removes functions, and takes away as much of the embedded IR as the machine code can do without.

use super::Pass;
use super::support::{for_insts, functions, of_inst};
use crate::ir::edit::{BodyEdit, GlobalEdit};
use crate::ir::{self, Op, Type};
use crate::mir::edit::{Edit, FunctionEdit, InstEdit};
use crate::mir::{Field, Mir, Operand, Phrase};

pub const DOCUMENTS: Pass = Pass {
    name: "documents",
    summary: "remove functions",
    propose: |mir| functions(mir).map(|(id, _)| Edit::RemoveFunction(id)).collect(),
};
pub const STUBS: Pass = Pass { name: "stubs", summary: "put unreachable in place of a function's IR", propose: stubs };
pub const MODULE: Pass = Pass {
    name: "module",
    summary: "remove the IR",
    propose: |mir| mir.file.ir.iter().map(|_| Edit::RemoveIr).collect(),
};
pub const REFERENCES: Pass =
    Pass { name: "references", summary: "cut instructions loose from the IR", propose: references };
pub const DEBUG_INFO: Pass = Pass { name: "debug-info", summary: "strip debug info", propose: debug_info };

/// The pass that runs a pass of IR on the embedded module.
macro_rules! lift {
    ($pass:expr) => {
        Pass { name: $pass.name, summary: $pass.summary, propose: |mir| embedded::on_module(mir, &$pass) }
    };
}
pub(super) use lift;

pub fn on_module(mir: &Mir, pass: &ir::passes::Pass) -> Vec<Edit> {
    let Some(module) = &mir.file.ir else { return Vec::new() };
    // The IR of a function goes only with its machine code.
    let is_allowed = |edit: &ir::edit::Edit| match edit {
        ir::edit::Edit::Global(id, GlobalEdit::Remove | GlobalEdit::Declare) => {
            functions(mir).all(|(_, function)| function.global != Some(*id))
        }
        _ => true,
    };
    (pass.propose)(module).into_iter().filter(is_allowed).map(Edit::Ir).collect()
}

fn stubs(mir: &Mir) -> Vec<Edit> {
    let definitions = mir.file.ir.iter().flat_map(|module| module.definitions());
    let firsts = definitions.filter_map(|(id, function)| Some((id, function.insts().next()?)));
    let stub = |first: &ir::Inst| BodyEdit::Rewrite {
        inst: first.id,
        with: vec![ir::Inst::new(Op::Unreachable, Type::Void, Vec::new())],
    };
    let whole = firsts.filter(|(_, first)| first.op != Op::Unreachable);
    whole.map(|(id, first)| Edit::Ir(ir::edit::Edit::Body(id, stub(first)))).collect()
}

fn references(mir: &Mir) -> Vec<Edit> {
    for_insts(mir, |inst| {
        let annotations = inst.operands.iter().filter_map(Operand::phrase).filter(|phrase| phrase.is_annotation());
        let memory = inst.memory.iter().flat_map(|memory| memory.extras.iter().chain([&memory.place]));
        (annotations.chain(memory).any(Phrase::names_ir) && !inst.is_debug()).then_some(InstEdit::Loosen)
    })
}

/// One edit for that of the machine code and that of the IR, since the first is valid only with the second.
fn debug_info(mir: &Mir) -> Vec<Edit> {
    let mut edits = on_module(mir, &ir::passes::debug_info::PASS);
    edits.truncate(1);
    for (id, function) in functions(mir) {
        for inst in function.insts() {
            let annotations = inst.phrases().filter(|phrase| phrase.start().starts_with("debug-"));
            let annotations = annotations.map(|phrase| InstEdit::RemoveDetail(phrase.clone()));
            edits.extend(
                annotations.chain(inst.is_debug().then_some(InstEdit::Remove)).map(|edit| of_inst(id, inst, edit)),
            );
        }
        Field::walk(&function.fields, &mut |field| {
            let is_about_debugging = field.key.starts_with("debug") || field.key == "entry_values";
            edits.extend(is_about_debugging.then_some(Edit::Function(id, FunctionEdit::RemoveField(field.id))));
        });
    }
    Vec::from_iter((!edits.is_empty()).then_some(Edit::All(edits)))
}

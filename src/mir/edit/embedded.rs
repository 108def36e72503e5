//! Edits the IR that a file embeds, which has to keep what the functions name.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::ir::{self, Local, Module, Name, Op, Outside, Table};
use crate::mir::{File, Function, FunctionId, Phrase, Piece, Symbol};

/// `module`, set to keep what `functions` name.
pub fn held_by(functions: &Table<FunctionId, Arc<Function>>, mut module: Arc<Module>) -> Arc<Module> {
    let mut outside = Outside::default();
    for function in functions.values() {
        outside.globals.extend(function.global);
        function.walk_phrases(&mut |phrase| {
            for piece in &phrase.0 {
                match piece {
                    Piece::Ir(Symbol::Global(id)) => drop(outside.globals.insert(*id)),
                    Piece::Ir(Symbol::Type(id)) => drop(outside.types.insert(*id)),
                    Piece::Ir(Symbol::Node(id)) => drop(outside.nodes.insert(*id)),
                    _ => {}
                }
            }
        });
    }
    if module.outside != outside {
        Arc::make_mut(&mut module).outside = outside;
    }
    module
}

/// `None` if a function would lose its definition.
pub(super) fn edit(file: &mut File, edits: &[ir::edit::Edit]) -> Option<()> {
    let Some(old) = file.ir.clone() else { return Some(()) };
    let module = held_by(&file.functions, Arc::clone(&old));
    if !edits.is_empty() || module.outside.nodes != old.outside.nodes {
        let module = ir::edit::apply(&module, edits)?;
        let mut globals = file.functions.values().filter_map(|function| function.global);
        globals.all(|id| module.function(id).is_some_and(ir::Function::is_definition)).then_some(())?;
        file.ir = Some(Arc::new(module));
    }
    Some(())
}

pub(super) fn remove(file: &mut File) {
    let names: Vec<ir::Text> = file.functions.values().map(|function| file.name_of(function)).collect();
    for (function, name) in file.functions.values_mut().map(Arc::make_mut).zip(names) {
        (function.global, function.name) = (None, name);
        let to_own = &mut |phrase: &mut Phrase| {
            let globals = phrase.0.iter_mut().filter(|piece| matches!(piece, Piece::Ir(Symbol::Global(_))));
            globals.for_each(|piece| *piece = Piece::OwnName);
        };
        for inst in function.insts_mut() {
            super::draft::drop_details(inst, &Phrase::names_ir);
            inst.change_phrases(to_own);
        }
    }
    file.ir = None;
}

/// A test for the pieces of `function` that name what `module` does not have.
pub(super) fn gone_from<'m>(module: Option<&'m Module>, function: &Function) -> impl Fn(&Piece) -> bool + use<'m> {
    let (mut locals, mut allocas) = (FxHashSet::<Local>::default(), FxHashSet::<Local>::default());
    if let Some(definition) = module.zip(function.global).and_then(|(module, id)| module.function(id)) {
        let values = definition.insts().filter(|inst| inst.ty.address_space().is_some()).map(|inst| inst.id);
        let params = definition.params.iter().map(|param| param.id);
        locals.extend(values.chain(params).chain(definition.blocks.iter().map(|block| block.id)));
        let named = definition.insts().filter(|inst| matches!(inst.op, Op::Alloca(_)) && inst.name != Name::Numbered);
        allocas.extend(named.map(|inst| inst.id));
    }
    move |piece| match (piece, module) {
        (Piece::Ir(Symbol::Global(id)), Some(module)) => !module.globals.contains_key(id),
        (Piece::Ir(Symbol::Type(id)), Some(module)) => !module.types.contains_key(id),
        (Piece::Ir(Symbol::Node(id)), Some(module)) => !module.nodes.contains_key(id),
        (Piece::Ir(Symbol::Value(local) | Symbol::Block(local)), _) => !locals.contains(local),
        (Piece::Ir(Symbol::Alloca(local)), _) => !allocas.contains(local),
        (piece, _) => matches!(piece, Piece::Ir(_)),
    }
}

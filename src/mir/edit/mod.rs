//! Edits of machine IR, and how a set of them makes a new file.
//!
//! As for IR, an edit names things by id, does only what it says, and may leave the function broken: one repair
//! routine then restores validity for all of them.

mod blocks;
mod draft;
mod embedded;
mod flow;
mod insts;
mod repair;

use std::sync::Arc;

pub use blocks::BlockEdit;
pub use embedded::held_by;
pub use insts::InstEdit;

use super::{BlockId, Field, Function, FunctionId, Id, InstId, Kind, Mir, Phrase, Piece, Register};
use crate::ir::edit::GlobalEdit;
use crate::ir::{self, Table, Text};
use draft::Draft;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Edit {
    /// Several that make sense only together.
    All(Vec<Edit>),
    /// Takes a physical register to be always there, so that repair supplies it no more.
    Reserve(Text),
    RemoveFunction(FunctionId),
    Function(FunctionId, FunctionEdit),
    Ir(ir::edit::Edit),
    /// Removes the embedded module. Each function then stands in for the globals that it names.
    RemoveIr,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FunctionEdit {
    /// For a function that has no IR.
    Rename(Text),
    /// Gives its virtual registers numbers in place of names.
    NumberRegisters,
    /// Replaces an external symbol or a piece of assembly wherever it stands.
    Reword {
        old: Text,
        new: Text,
    },
    RemoveField(u32),
    /// Puts the virtual register `new` in every place of `old`.
    Substitute {
        old: u32,
        new: u32,
    },
    Inst(InstId, InstEdit),
    Block(BlockId, BlockEdit),
}

impl Edit {
    fn flatten<'e>(&'e self, into: &mut Vec<&'e Edit>) {
        match self {
            Edit::All(edits) => edits.iter().for_each(|edit| edit.flatten(into)),
            edit => into.push(edit),
        }
    }
}

/// `mir` with `edits` made and then repaired, or `None` if they cannot make a valid file. An edit whose subject is gone
/// is skipped.
pub fn apply<'e>(mir: &Mir, edits: impl IntoIterator<Item = &'e Edit>) -> Option<Mir> {
    let (mut flat, mut edited) = (Vec::new(), mir.clone());
    edits.into_iter().for_each(|edit| edit.flatten(&mut flat));
    let mut by_function: Table<FunctionId, Vec<&FunctionEdit>> = Table::default();
    let (mut of_ir, mut removes_ir) = (Vec::new(), false);
    for edit in flat {
        match edit {
            Edit::Reserve(register) => drop(Arc::make_mut(&mut edited.lore).reserved.insert(register.clone())),
            Edit::RemoveFunction(id) => {
                let global = edited.file.functions.shift_remove(id).and_then(|function| function.global);
                of_ir.extend(global.map(|global| ir::edit::Edit::Global(global, GlobalEdit::Remove)));
            }
            Edit::Function(id, edit) => by_function.entry(*id).or_default().push(edit),
            Edit::Ir(edit) => of_ir.push(edit.clone()),
            Edit::RemoveIr => removes_ir = true,
            Edit::All(_) => {}
        }
    }
    for (id, edits) in by_function {
        let Some(slot) = edited.file.functions.get_mut(&id) else { continue };
        let mut draft = Draft::new(slot, &edited.lore);
        apply_to_function(&mut draft, &edits);
        *slot = Arc::new(repair::repair(draft)?);
    }
    if removes_ir {
        embedded::remove(&mut edited.file)
    } else {
        embedded::edit(&mut edited.file, &of_ir)?
    }

    // What the IR has lost, the functions can no longer name.
    let Mir { file, lore } = &mut edited;
    for slot in file.functions.values_mut() {
        let is_gone = embedded::gone_from(file.ir.as_deref(), slot);
        let mut dangles = false;
        slot.walk_phrases(&mut |phrase| dangles |= phrase.0.iter().any(&is_gone));
        if dangles {
            let mut draft = Draft::new(slot, lore);
            draft.drop_mentions(&is_gone);
            *slot = Arc::new(repair::repair(draft)?);
        }
    }
    file.ir = file.ir.take().map(|module| held_by(&file.functions, module));
    Some(edited)
}

fn apply_to_function(draft: &mut Draft, edits: &[&FunctionEdit]) {
    let (mut of_insts, mut of_blocks) = (Vec::new(), Vec::new());
    let (mut fields, mut substitutes) = (Table::default(), Table::default());
    let function = &mut draft.function;
    for edit in edits {
        match edit {
            FunctionEdit::Rename(name) => function.name = name.clone(),
            FunctionEdit::NumberRegisters => {
                Arc::make_mut(&mut function.registers).iter_mut().for_each(|register| register.name = Text::default())
            }
            FunctionEdit::Reword { old, new } => {
                replace(function, &Piece::Prose(old.clone()), &Piece::Prose(new.clone()))
            }
            FunctionEdit::RemoveField(id) => drop(fields.insert(*id, ())),
            FunctionEdit::Substitute { old, new } => drop(substitutes.entry(*old).or_insert(*new)),
            FunctionEdit::Inst(id, edit) => of_insts.push((*id, edit)),
            FunctionEdit::Block(id, edit) => of_blocks.push((*id, edit)),
        }
    }
    if !fields.is_empty() {
        Field::remove(&mut function.fields, &|field| fields.contains_key(&field.id));
    }
    insts::apply(draft, &of_insts);
    blocks::apply(draft, &of_blocks);
    if !substitutes.is_empty() {
        substitute(draft, &substitutes);
    }
}

fn replace(function: &mut Function, old: &Piece, new: &Piece) {
    let change =
        &mut |phrase: &mut Phrase| phrase.0.iter_mut().filter(|piece| *piece == old).for_each(|it| *it = new.clone());
    function.change_phrases(change);
}

/// A substitute may have one of its own.
fn substitute(draft: &mut Draft, substitutes: &Table<u32, u32>) {
    let last = |old: u32| {
        let chain = std::iter::successors(Some(old), |register| substitutes.get(register).copied());
        chain.take(substitutes.len() + 1).last().unwrap_or(old)
    };
    let is_stale = |id: Id| id.0 == Kind::Register && substitutes.contains_key(&id.1);
    let spares = &draft.spares;
    for block in &mut draft.function.blocks {
        block.insts.retain(|inst| !(spares.contains(&inst.id) && inst.references().any(is_stale)));
    }
    for inst in draft.function.insts_mut() {
        inst.change_accesses(&mut |access| {
            access.virtual_register().into_iter().for_each(|old| access.register = Register::Virtual(last(old)))
        });
    }
}

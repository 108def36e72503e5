//! Lets the search reduce a module.

use super::analysis::{self, Entity, Size, ub};
use super::edit::{self, Additions, BodyEdit, Edit, GlobalEdit, HeaderEdit, Named};
use super::passes::{self, program};
use super::{Directive, Global, GlobalId, GlobalKind, Module};
use crate::search::{Reducible, Stage};

/// What one search may not do to a module.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// No step may add `poison`, or a known pattern of undefined behaviour.
    pub no_new_ub: bool,
    /// It has to stay a program: what that cannot do without stays, and what `main` no longer reaches goes.
    pub is_program: bool,
    pub additions: Additions,
    /// What is not to be removed for its own sake.
    pub spared: Vec<GlobalClass>,
}

/// A kind of global. One pass removes them all, and each can be spared alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlobalClass {
    Functions,
    Variables,
    Aliases,
    Ifuncs,
}

impl GlobalClass {
    fn of(global: &Global) -> GlobalClass {
        match &global.kind {
            GlobalKind::Function(_) => GlobalClass::Functions,
            GlobalKind::Alias { keyword, .. } if keyword == "ifunc" => GlobalClass::Ifuncs,
            GlobalKind::Alias { .. } => GlobalClass::Aliases,
            _ => GlobalClass::Variables,
        }
    }
}

/// `after` without the globals that `main` could still reach `before`, and no longer can.
fn without_orphans(before: &Module, after: Module) -> Option<Module> {
    let mut orphans = program::unreachable_globals(&after);
    // What was out of reach already has to go too, if it names any of them.
    if orphans.is_empty() || orphans.is_subset(&program::unreachable_globals(before)) {
        orphans.clear();
    }
    let removals: Vec<Edit> = orphans.into_iter().map(|id| Edit::Global(id, GlobalEdit::Remove)).collect();
    if removals.is_empty() { Some(after) } else { edit::apply(&after, &removals) }
}

/// Without its data layout, opt and llc would each assume another.
fn breaks_program(module: &Module, edit: &Edit) -> bool {
    let is_linked =
        |id: &GlobalId| module.globals[id].is_declaration() || module.globals[id].name.given() == Some("main");
    match edit {
        Edit::Header(HeaderEdit::Remove(Directive::DataLayout(_) | Directive::Triple(_))) => true,
        Edit::Rename(Named::Global(id))
        | Edit::Body(id, BodyEdit::Return(_) | BodyEdit::RemoveParam { .. } | BodyEdit::RemoveVarargs) => {
            is_linked(id)
                && !matches!(edit, Edit::Body(_, BodyEdit::RemoveParam { .. }) if !module.globals[id].is_declaration())
        }
        _ => false,
    }
}

impl Reducible for Module {
    type Edit = Edit;
    type Size = Size;
    type Rules = Rules;
    const STAGES: &'static [Stage<Module, Edit>] = passes::STAGES;
    const FINE_STAGES: &'static [Stage<Module, Edit>] = passes::FINE_STAGES;

    fn apply<'e>(&self, edits: impl Iterator<Item = &'e Edit>, rules: &Rules) -> Option<Module> {
        let edited = edit::apply_with(self, edits, rules.additions)?;
        let edited = if rules.is_program { without_orphans(self, edited)? } else { edited };
        Some(edited).filter(|edited| !(rules.no_new_ub && ub::grows(self, edited)))
    }

    fn allows(&self, edit: &Edit, rules: &Rules) -> bool {
        let is_spared = |id: GlobalId| rules.spared.contains(&GlobalClass::of(&self.globals[&id]));
        !(matches!(edit.removes(), Some(Entity::Global(id)) if is_spared(id))
            || rules.is_program && breaks_program(self, edit))
    }

    fn print(&self) -> Vec<u8> {
        self.text().into_bytes()
    }

    fn cost(&self) -> usize {
        analysis::cost(self)
    }

    fn size(&self, text: &[u8]) -> Size {
        Size::of(self, &String::from_utf8_lossy(text))
    }

    fn weight(&self, edit: &Edit) -> usize {
        let body = if let Some(Entity::Global(id)) = edit.removes() { self.function(id) } else { None };
        1 + body.map_or(0, |body| body.blocks.iter().map(|block| block.insts.len()).sum())
    }
}

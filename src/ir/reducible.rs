//! Lets the search reduce a module.

use super::analysis::{self, Entity, Size, ub};
use super::edit::{self, Additions, Edit};
use super::{Global, GlobalKind, Module, passes};
use crate::search::{Reducible, Stage};

/// What one search may not do to a module.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// No step may add `poison`, or a known pattern of undefined behaviour.
    pub no_new_ub: bool,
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

impl Reducible for Module {
    type Edit = Edit;
    type Size = Size;
    type Rules = Rules;
    const STAGES: &'static [Stage<Module, Edit>] = passes::STAGES;

    fn apply<'e>(&self, edits: impl Iterator<Item = &'e Edit>, rules: &Rules) -> Option<Module> {
        edit::apply_with(self, edits, rules.additions).filter(|edited| !(rules.no_new_ub && ub::grows(self, edited)))
    }

    fn allows(&self, edit: &Edit, rules: &Rules) -> bool {
        !matches!(edit.removes(), Some(Entity::Global(id)) if rules.spared.contains(&GlobalClass::of(&self.globals[&id])))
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

//! [`Module`] to text, in LLVM's own layout but without comments.

mod inst;
mod names;
mod output;
mod top_level;
mod values;

use std::fmt::{self, Write};

use super::{GlobalId, Local, Modifier, Module, Text};
pub use names::{Spellings, local_spellings};
pub use output::Output;

impl Module {
    /// The module as LLVM reads it.
    pub fn text(&self) -> String {
        let mut printer = Printer { module: self, names: Spellings::of(self), locals: Vec::new(), out: String::new() };
        printer.module();
        printer.out
    }

    /// What that text calls the globals and types.
    pub fn spellings(&self) -> Spellings {
        Spellings::of(self)
    }

    /// One instruction, with the names that the whole text has.
    pub fn line_of(&self, function: GlobalId, inst: Local) -> Option<String> {
        let mut marked = self.clone();
        let inst = marked.function_mut(function)?.insts_mut().find(|other| other.id == inst)?;
        inst.prefix.push(Modifier::word("\0"));
        Some(marked.text().lines().find(|line| line.contains('\0'))?.trim().replace(" \0", ""))
    }
}

struct Printer<'a> {
    module: &'a Module,
    names: Spellings,
    /// The spellings of the current function's locals, by id.
    locals: Vec<Text>,
    out: String,
}

impl Output for Printer<'_> {
    fn out(&mut self) -> &mut String {
        &mut self.out
    }
}

impl Printer<'_> {
    fn number(&mut self, number: impl fmt::Display) -> &mut Self {
        let _ = write!(self.out, "{number}");
        self
    }
}

//! A file and a command that may fail on it. The user's may give way to an easier one with the same bug.

use std::sync::Arc;

use crate::crash::Origin;
use crate::exec::Subject;
use crate::llvm::{Command, Tool, bitcode};
use crate::oracle::Patterns;

#[derive(Clone)]
pub(super) struct Case {
    pub contents: Arc<Vec<u8>>,
    /// `ll` for IR, bitcode included.
    pub extension: String,
    pub command: Command,
    pub patterns: Patterns,
    /// The program with which the command has to succeed.
    pub control: Option<String>,
}

impl Case {
    pub fn subject(&self) -> Subject<'_> {
        bitcode::subject(&self.contents, &self.extension)
    }

    pub fn origin(&self) -> Origin<'_> {
        Origin::of(&self.contents, &self.extension)
    }

    pub fn is_source(&self) -> bool {
        self.command.tool().is_some_and(|tool| tool.is_front_end() || tool == Tool::Rustc) && self.extension != "ll"
    }

    /// Whether it has no file yet, but a link line or lld's `--reproduce` file to find one in.
    pub fn is_link(&self) -> bool {
        self.contents.is_empty()
    }

    pub fn is_mir(&self) -> bool {
        self.extension == "mir"
    }

    /// Another file and command for the same bug.
    pub fn with_ir(&self, contents: Vec<u8>, command: Command) -> Case {
        Case { contents: contents.into(), extension: "ll".to_owned(), command, ..self.clone() }
    }
}

//! What is made of a finished reduction: JSON for scripts, and the files of a bug report.
//!
//! Each file of a report is rendered from the bug's one recipe, and is run before it is written.

mod draft;
mod explorer;
mod facts;
mod folder;
mod issue;
mod json;
mod kit;
mod lit;
pub(crate) mod markdown;
mod own_words;
mod paths;
mod proof;
mod script;
mod shell;
mod title;
mod wrong_code;

pub use draft::Draft;
pub use folder::{check_folder, write_other_crashes};
pub use json::{Report, Status};

pub use crate::llvm::quote;

use std::path::Path;

use crate::driver::{Error, Summary};
use crate::exec::Stop;

/// Proves and writes the report of `summary` in one step. Use a [`Draft`] to stop it early, or to hear what it lacks.
pub fn write(folder: &Path, summary: &Summary) -> Result<(), Error> {
    Draft::prove(folder, summary, &Stop::default())?.write()
}

//! One state of the file under reduction, and its size.

use std::sync::{Arc, OnceLock};

use crate::ir::Module;
use crate::ir::analysis::instruction_count;

/// How large a module is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Measure {
    pub bytes: usize,
    pub lines: usize,
    pub instructions: usize,
}

#[derive(Clone)]
pub(super) struct Snapshot {
    pub text: Arc<Vec<u8>>,
    /// The bitcode that the text was made of, or else the text assembled, once that has been needed.
    pub bitcode: OnceLock<Arc<Vec<u8>>>,
    pub is_from_bitcode: bool,
    pub measure: Measure,
}

impl Snapshot {
    /// Text that is not read as a `module` has no instructions.
    pub fn new(text: Arc<Vec<u8>>, module: Option<&Module>) -> Snapshot {
        Snapshot::counted(text, module.map_or(0, instruction_count))
    }

    pub fn counted(text: Arc<Vec<u8>>, instructions: usize) -> Snapshot {
        let lines =
            memchr::memchr_iter(b'\n', &text).count() + usize::from(text.last().is_some_and(|&last| last != b'\n'));
        let measure = Measure { bytes: text.len(), lines, instructions };
        Snapshot { text, bitcode: OnceLock::new(), is_from_bitcode: false, measure }
    }
}

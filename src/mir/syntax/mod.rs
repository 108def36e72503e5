//! Machine IR as data: [`parse`] turns text into a [`File`], and [`File::text`] turns it back.
//!
//! There is structure only where edits need it: blocks, instructions, registers and references. All else is carried
//! as a [`Phrase`], so one parser serves every target and many LLVM versions.

mod field;
mod function;
mod inst;
mod parse;
mod phrase;
mod print;

pub use field::{Field, Value};
pub use function::{Block, Edge, File, Function, FunctionId, VirtualRegister};
pub use inst::{Access, Flag, Inst, InstId, Memory, Operand, Register};
pub use parse::parse;
pub use phrase::{BlockId, Id, Kind, Phrase, Piece, Symbol};

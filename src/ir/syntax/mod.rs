//! LLVM IR as data: [`parse`] turns text into a [`Module`], and [`Module::text`] turns it back.
//!
//! There is structure only where edits need it: types, values, operands, blocks and references.
//! Every other word is carried as a [`Modifier`], and a construct that the parser does not know is
//! kept as [`Op::Verbatim`], so one parser serves many LLVM versions. Nothing here does I/O.

mod function;
mod global;
mod inst;
pub(super) mod lex;
mod metadata;
mod modifier;
mod module;
mod name;
mod parse;
mod print;
pub mod prose;
pub mod triple;
mod ty;
mod value;
mod walk;

pub use function::{Block, Function, Local, Param};
pub use global::{Global, GlobalId, GlobalKind};
pub use inst::{Call, CallKind, Clause, Inst, Op, Piece};
pub use metadata::{Field, Metadata, Node, NodeId};
pub use modifier::{ComdatId, GroupId, Modifier, Modifiers};
pub use module::{Comdat, Directive, Module, Outside, Pointers, Table};
pub use name::{Name, Text, unescape};
pub use parse::{ParseError, parse, parse_with_node_numbers, pointers_in};
pub(crate) use print::Output;
pub use print::{Spellings, local_spellings};
pub use ty::{FunctionType, Type, TypeDef, TypeId};
pub use value::{Asm, Brackets, Operand, Value};
pub use walk::{Part, PartMut};

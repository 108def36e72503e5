//! Text that is carried word for word, with its references picked out.

use crate::ir::{GlobalId, Local, NodeId, Text, TypeId};

/// What a function numbers. The printer numbers each kind anew, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Register,
    Block,
    Stack,
    FixedStack,
    Constant,
    JumpTable,
}

/// Identifies something within its function. Edits never change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub Kind, pub u32);

/// Identifies a block within its function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(pub u32);

/// Something in the embedded IR. The last three are in the IR of the function that names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Global(GlobalId),
    Type(TypeId),
    Node(NodeId),
    Value(Local),
    Block(Local),
    /// As the name of a stack object, with no sigil.
    Alloca(Local),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Text(Text),
    /// As in `%stack.3`.
    Reference(Id),
    /// The `3` of `id: 3`.
    Definition(Id),
    Ir(Symbol),
    /// The function's own name, which is a global even in a file with no IR.
    OwnName,
    /// The name of an external symbol, or inline assembly: what a person wrote.
    Prose(Text),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Phrase(pub Vec<Piece>);

impl Kind {
    pub const ALL: [Kind; 6] =
        [Kind::Register, Kind::Block, Kind::Stack, Kind::FixedStack, Kind::Constant, Kind::JumpTable];

    /// What a reference has before the number.
    pub fn prefix(self) -> &'static str {
        match self {
            Kind::Register => "%",
            Kind::Block => "%bb.",
            Kind::Stack => "%stack.",
            Kind::FixedStack => "%fixed-stack.",
            Kind::Constant => "%const.",
            Kind::JumpTable => "%jump-table.",
        }
    }

    /// The kind that the items of the field `key` define.
    pub fn listed_by(key: &str) -> Option<Kind> {
        match key {
            "registers" => Some(Kind::Register),
            "stack" => Some(Kind::Stack),
            "fixedStack" => Some(Kind::FixedStack),
            "constants" => Some(Kind::Constant),
            "entries" => Some(Kind::JumpTable),
            _ => None,
        }
    }
}

impl BlockId {
    pub fn of(id: Id) -> Option<BlockId> {
        (id.0 == Kind::Block).then_some(BlockId(id.1))
    }
}

impl From<BlockId> for Id {
    fn from(block: BlockId) -> Id {
        Id(Kind::Block, block.0)
    }
}

impl Phrase {
    /// The text before its first reference.
    pub fn start(&self) -> &str {
        if let Some(Piece::Text(text)) = self.0.first() { text } else { "" }
    }

    pub fn references(&self) -> impl Iterator<Item = Id> {
        self.0.iter().filter_map(|piece| if let Piece::Reference(id) = piece { Some(*id) } else { None })
    }

    pub fn names_ir(&self) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Ir(_)))
    }

    /// Whether it is an operand that lists the registers which a call leaves alone.
    pub fn is_register_mask(&self) -> bool {
        ["csr_", "CustomRegMask"].iter().any(|start| self.start().starts_with(start))
    }

    /// Whether it is something such as `debug-location !3`, which stands among the operands and is none.
    pub fn is_annotation(&self) -> bool {
        let starts = ["debug-", "pre-instr-", "post-instr-", "heap-alloc-", "pcsections ", "mmra ", "cfi-type "];
        starts.iter().any(|start| self.start().starts_with(start))
    }
}

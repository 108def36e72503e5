//! Metadata nodes and their fields, as data.

use super::{Operand, Text};

/// Identifies a numbered node within its module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(pub u32);

/// A metadata operand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Metadata {
    Null,
    Ref(NodeId),
    /// `!"text"` in a tuple or `"text"` in a field, as written.
    String(Text),
    /// A number, an enumerator or a set of flags.
    Word(Text),
    Value(Box<Operand>),
    /// A node that has to be written in place: `!DIExpression()`, `!DIArgList()`.
    Inline(Box<Node>),
}

/// `!{...}` or `!DIKind(...)`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Node {
    pub distinct: bool,
    /// `DILocation` and the like; empty for a tuple.
    pub kind: Text,
    pub fields: Vec<Field>,
}

/// One entry of a node.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// Empty where entries go by position.
    pub key: Text,
    pub value: Metadata,
}

impl Metadata {
    pub fn node(&self) -> Option<NodeId> {
        match self {
            Metadata::Ref(id) => Some(*id),
            _ => None,
        }
    }
}

impl Node {
    pub fn is_tuple(&self) -> bool {
        self.kind.is_empty()
    }

    pub fn field(&self, key: &str) -> Option<&Metadata> {
        self.fields.iter().find(|field| field.key == key).map(|field| &field.value)
    }

    /// The numbered nodes that the fields name directly.
    pub fn children(&self) -> impl Iterator<Item = NodeId> {
        self.fields.iter().filter_map(|field| field.value.node())
    }
}

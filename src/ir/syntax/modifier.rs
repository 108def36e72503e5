//! The optional words around a global, a parameter or an instruction, as data: flags, attributes and the like.

use super::{Metadata, Operand, Text, Type};

/// Identifies an `attributes #N` group within its module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GroupId(pub u32);

/// Identifies a comdat within its module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ComdatId(pub u32);

/// A flag, attribute, linkage, ordering, attachment or the like. One edit removes any of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Modifier {
    /// One that refers to nothing, in full: `nsw`, `align 4`, `memory(none)`, `"key"="value"`.
    Word(Text),
    /// `byval(T)` and its kin.
    Typed(Text, Type),
    /// `personality`, `prefix` or `prologue`.
    Constant(Text, Box<Operand>),
    Group(GroupId),
    Comdat(ComdatId),
    /// `!kind !N`; the kind keeps its `!`.
    Attachment(Text, Metadata),
}

/// Most instructions have none, and an empty one of these is a third the size of an empty `Vec`.
pub type Modifiers = thin_vec::ThinVec<Modifier>;

impl Modifier {
    pub fn word(text: &str) -> Modifier {
        Modifier::Word(text.into())
    }

    /// What it is, without its argument: `align`, `byval`, `"key"`, `!dbg`, `comdat`, or `#` for a group.
    pub fn key(&self) -> &str {
        match self {
            Modifier::Word(text) => match text.strip_prefix('"') {
                Some(rest) => rest.find('"').map_or(text, |end| &text[..end + 2]),
                None => text.split([' ', '(', '=']).next().unwrap_or(text),
            },
            Modifier::Typed(key, _) | Modifier::Constant(key, _) | Modifier::Attachment(key, _) => key,
            Modifier::Group(_) => "#",
            Modifier::Comdat(_) => "comdat",
        }
    }

    /// The `N` of `addrspace(N)`.
    pub fn address_space(&self) -> Option<u32> {
        match self {
            Modifier::Word(text) => text.strip_prefix("addrspace(")?.strip_suffix(')')?.parse().ok(),
            _ => None,
        }
    }

    pub fn is_calling_convention(&self) -> bool {
        const FAMILIES: [&str; 8] = ["amdgpu_", "ptx_", "spir_", "aarch64_", "riscv_", "cc", "hhvm", "arm_"];
        let key = self.key();
        key.ends_with("cc") || FAMILIES.iter().any(|family| key.starts_with(family))
    }

    pub fn is_linkage(&self) -> bool {
        let key = self.key();
        matches!(key, "private" | "internal" | "available_externally" | "common" | "appending" | "extern_weak")
            || matches!(key, "linkonce" | "linkonce_odr" | "weak" | "weak_odr")
    }

    pub fn is_ordering(&self) -> bool {
        matches!(self.key(), "unordered" | "monotonic" | "acquire" | "release" | "acq_rel" | "seq_cst")
    }

    pub fn is_fast_math(&self) -> bool {
        matches!(self.key(), "fast" | "nnan" | "ninf" | "nsz" | "arcp" | "contract" | "afn" | "reassoc")
    }

    pub fn is_tail_marker(&self) -> bool {
        matches!(self.key(), "tail" | "musttail" | "notail")
    }

    pub fn is_attachment(&self) -> bool {
        matches!(self, Modifier::Attachment(..))
    }
}

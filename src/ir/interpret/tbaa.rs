//! Checks `!tbaa`, which promises that two accesses of unrelated types never touch the same byte.

use rustc_hash::FxHashMap;

use super::fault::{Result, Ub, require};
use super::memory::Byte;
use crate::ir::{Inst, Metadata, Modifier, Module, NodeId};

/// Types that nest deeper than this nest in a circle.
const DEEPEST: usize = 100;

/// An access of the member at `offset` in the type `base`, which may be a scalar itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Tag {
    base: NodeId,
    offset: i128,
}

fn number(metadata: &Metadata) -> Option<i128> {
    if let Metadata::Value(operand) = metadata { operand.value.as_int() } else { None }
}

impl Tag {
    /// The member that it is in, or the parent of a scalar.
    fn inner(self, module: &Module) -> Option<Tag> {
        let members = module.nodes.get(&self.base)?.fields.get(1..)?.chunks(2);
        let mut members = members.filter_map(|member| {
            let start = member.get(1).map_or(Some(0), |start| number(&start.value))?;
            Some(Tag { base: member[0].value.node()?, offset: self.offset - start })
        });
        members.rfind(|member| member.offset >= 0)
    }

    fn path(self, module: &Module) -> impl Iterator<Item = Tag> {
        std::iter::successors(Some(self), |tag| tag.inner(module)).take(DEEPEST)
    }

    fn may_alias(self, other: Tag, module: &Module) -> bool {
        let root = |tag: Tag| tag.path(module).last().map(|root| root.base);
        self.path(module).any(|inner| inner == other)
            || other.path(module).any(|inner| inner == self)
            || root(self) != root(other)
    }
}

/// The tags of one run. A byte holds the number of the last that touched it, or 0.
#[derive(Default)]
pub(super) struct Tags {
    all: indexmap::IndexSet<Tag, rustc_hash::FxBuildHasher>,
    may_alias: FxHashMap<(u16, u16), bool>,
}

impl Tags {
    /// 0 if `inst` has none, or has that of `char`, which goes with every other.
    pub fn number_of(&mut self, module: &Module, inst: &Inst) -> u16 {
        let Some(Modifier::Attachment(_, tag)) = inst.modifier("!tbaa") else { return 0 };
        let tag = tag.node().and_then(|id| module.nodes.get(&id)).and_then(|node| {
            Some(Tag { base: node.fields.first()?.value.node()?, offset: number(&node.fields.get(2)?.value)? })
        });
        let tag = tag.filter(|tag| tag.path(module).count() > 2);
        tag.and_then(|tag| u16::try_from(self.all.insert_full(tag).0 + 1).ok()).unwrap_or(0)
    }

    /// Notes an access with the tag of this `number` to `bytes`.
    pub fn touch(&mut self, module: &Module, number: u16, bytes: &mut [Byte]) -> Result<()> {
        for byte in bytes.iter_mut().filter(|byte| byte.tag != number) {
            let (old, tag) =
                (std::mem::replace(&mut byte.tag, number), |number: u16| self.all[usize::from(number) - 1]);
            let is_allowed = old == 0
                || *self.may_alias.entry((old, number)).or_insert_with(|| tag(old).may_alias(tag(number), module));
            require(is_allowed, Ub::BrokenPromise("!tbaa"))?;
        }
        Ok(())
    }
}

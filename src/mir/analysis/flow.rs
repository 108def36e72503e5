//! The control flow of a function: where each block is, what leads to it, and how it is reached.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::ir::Table;
use crate::mir::{Block, BlockId, Function};

pub struct Flow<'f> {
    function: &'f Function,
    positions: FxHashMap<BlockId, usize>,
    predecessors: FxHashMap<BlockId, Vec<BlockId>>,
}

impl<'f> Flow<'f> {
    pub fn of(function: &'f Function) -> Flow<'f> {
        let mut predecessors: FxHashMap<BlockId, Vec<BlockId>> = FxHashMap::default();
        for block in &function.blocks {
            block.targets().for_each(|target| predecessors.entry(target).or_default().push(block.id));
        }
        Flow { function, positions: function.blocks.iter().map(|block| block.id).zip(0..).collect(), predecessors }
    }

    pub fn position(&self, id: BlockId) -> Option<usize> {
        self.positions.get(&id).copied()
    }

    pub fn block(&self, id: BlockId) -> Option<&'f Block> {
        Some(&self.function.blocks[self.position(id)?])
    }

    /// The block after `id` in the layout.
    pub fn next(&self, id: BlockId) -> Option<BlockId> {
        Some(self.function.blocks.get(self.position(id)? + 1)?.id)
    }

    pub fn predecessors(&self, id: BlockId) -> &[BlockId] {
        self.predecessors.get(&id).map_or(&[], Vec::as_slice)
    }

    pub fn is_pad(&self, id: BlockId) -> bool {
        self.block(id).is_some_and(Block::is_pad)
    }

    /// The successors that `block` branches or falls to.
    pub fn branch_targets(&self, block: &Block) -> Vec<BlockId> {
        block.targets().filter(|target| !self.is_pad(*target)).collect()
    }

    /// The blocks that `roots` lead to, each with the one before it on a shortest way there.
    pub fn reached_from(&self, roots: impl IntoIterator<Item = BlockId>) -> Table<BlockId, Option<BlockId>> {
        let mut parents = Table::default();
        let mut queue: VecDeque<(BlockId, Option<BlockId>)> = roots.into_iter().map(|root| (root, None)).collect();
        while let Some((id, parent)) = queue.pop_front() {
            if let Some(block) = self.block(id).filter(|_| !parents.contains_key(&id)) {
                parents.insert(id, parent);
                queue.extend(block.targets().map(|target| (target, Some(id))));
            }
        }
        parents
    }

    /// The entry, and the blocks that it does not lead to.
    pub fn roots(&self) -> Vec<BlockId> {
        let mut ids = self.function.blocks.iter().map(|block| block.id);
        let entry = ids.next();
        let reached = self.reached_from(entry);
        entry.into_iter().chain(ids.filter(|id| !reached.contains_key(id))).collect()
    }
}

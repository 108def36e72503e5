//! The control-flow graph of a function, and which values dominate which uses. Blocks go by position here.

use petgraph::algo::dominators::simple_fast;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{DfsPostOrder, Walker};
use rustc_hash::FxHashMap;

use super::{Index, Place};
use crate::ir::{Block, Function, Local};

/// The edges between the blocks of a definition, with repeats.
pub struct Cfg {
    pub index: Index,
    pub successors: Vec<Vec<usize>>,
    pub predecessors: Vec<Vec<usize>>,
}

impl Cfg {
    pub fn of(function: &Function) -> Cfg {
        let index = Index::of(function);
        let blocks = function.blocks.iter();
        let successors: Vec<Vec<usize>> =
            blocks.map(|block| block.successors().filter_map(|id| index.block(id)).collect()).collect();
        let mut predecessors = vec![Vec::new(); successors.len()];
        for (block, targets) in successors.iter().enumerate() {
            targets.iter().for_each(|&target| predecessors[target].push(block));
        }
        Cfg { index, successors, predecessors }
    }

    /// For each block, whether a path leads to it from one of `roots`.
    pub fn reachable(&self, roots: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut reached = vec![false; self.successors.len()];
        let mut work: Vec<usize> = roots.into_iter().collect();
        while let Some(block) = work.pop() {
            if !std::mem::replace(&mut reached[block], true) {
                work.extend(&self.successors[block]);
            }
        }
        reached
    }

    /// The reachable blocks, each after those that it leads to, loops aside.
    pub fn postorder(&self) -> Vec<usize> {
        let graph = self.graph();
        DfsPostOrder::new(&graph, NodeIndex::new(0)).iter(&graph).map(NodeIndex::index).collect()
    }

    fn graph(&self) -> DiGraph<(), ()> {
        let edges = self.successors.iter().enumerate().flat_map(|(from, all)| all.iter().map(move |&to| (from, to)));
        graph_of(self.successors.len(), edges)
    }
}

fn graph_of(nodes: usize, edges: impl Iterator<Item = (usize, usize)>) -> DiGraph<(), ()> {
    let mut graph = DiGraph::with_capacity(nodes, nodes);
    for _ in 0..nodes {
        graph.add_node(());
    }
    graph.extend_with_edges(edges.map(|(from, to)| (from as u32, to as u32)));
    graph
}

/// Tells where a value may be used.
pub struct Dominance {
    pub cfg: Cfg,
    /// When a walk of the dominator tree enters and leaves each reachable block.
    spans: Vec<Option<(usize, usize)>>,
    /// The normal successor of each `invoke` and `callbr`.
    normal_edges: FxHashMap<Local, usize>,
}

impl Dominance {
    pub fn of(function: &Function) -> Dominance {
        let cfg = Cfg::of(function);
        let count = function.blocks.len();
        let dominators = simple_fast(&cfg.graph(), NodeIndex::new(0));
        let parent = |block: usize| Some((dominators.immediate_dominator(NodeIndex::new(block))?.index(), block));
        let tree = graph_of(count, (0..count).filter_map(parent));

        let mut spans = vec![None; count];
        let mut work = vec![(NodeIndex::new(0), None)];
        let mut clock = 0;
        while let Some((block, entered)) = work.pop() {
            clock += 1;
            match entered {
                Some(entered) => spans[block.index()] = Some((entered, clock)),
                None => {
                    work.push((block, Some(clock)));
                    work.extend(tree.neighbors(block).map(|child| (child, None)));
                }
            }
        }
        let calls = function.blocks.iter().map(Block::terminator).filter(|inst| inst.call().is_some());
        let normal_edges = calls.filter_map(|call| Some((call.id, cfg.index.block(call.blocks().next()?)?))).collect();
        Dominance { cfg, spans, normal_edges }
    }

    /// Everything dominates an unreachable block.
    pub fn dominates(&self, above: usize, below: usize) -> bool {
        match (self.spans[above], self.spans[below]) {
            (Some(above), Some(below)) => above.0 <= below.0 && below.1 <= above.1,
            (_, below) => below.is_none(),
        }
    }

    /// Whether `value` may be used by the instruction at `position` in `block`.
    /// A phi uses its operand past the end of the incoming block, at `usize::MAX`.
    pub fn is_available(&self, value: Local, block: usize, position: usize) -> bool {
        match self.cfg.index.place(value) {
            Some(Place::Param(_)) => true,
            Some(Place::Inst { block: home, position: at }) if home == block => {
                at < position || at > position && self.spans[block].is_none()
            }
            Some(Place::Inst { block: home, .. }) => match self.normal_edges.get(&value) {
                // An invoke has a result only along its normal edge.
                Some(&normal) => {
                    let mut entries = self.cfg.predecessors[normal].iter();
                    self.dominates(normal, block) && entries.all(|&from| from == home || self.dominates(normal, from))
                        || self.spans[block].is_none()
                }
                None => self.dominates(home, block),
            },
            Some(Place::Block(_)) | None => false,
        }
    }
}

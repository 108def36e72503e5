//! Keeps the two instructions that open and close the frame of a call together.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::mir::edit::draft::Draft;
use crate::mir::{BlockId, Function, InstId};

fn markers(function: &Function) -> impl Iterator<Item = (InstId, BlockId)> {
    let insts = function.blocks.iter().flat_map(|block| block.insts.iter().map(|inst| (inst, block.id)));
    insts.filter(|(inst, _)| inst.is_frame_marker()).map(|(inst, block)| (inst.id, block))
}

pub(super) fn mend(draft: &mut Draft) {
    let (old, new): (Vec<_>, FxHashMap<_, _>) = (markers(draft.original).collect(), markers(&draft.function).collect());
    let edges =
        |function: &Function| function.blocks.iter().map(|block| block.targets().collect()).collect::<Vec<Vec<_>>>();
    let is_flow_changed = edges(draft.original) != edges(&draft.function);
    let (mut doomed, mut spans_blocks) = (FxHashSet::default(), false);
    for pair in old.as_chunks::<2>().0 {
        match (new.get(&pair[0].0), new.get(&pair[1].0)) {
            (Some(opens), Some(closes)) if opens == closes => {}
            (Some(_), Some(_)) if !is_flow_changed => spans_blocks = true,
            _ => doomed.extend([pair[0].0, pair[1].0]),
        }
    }
    draft.remove_everywhere(|inst| doomed.contains(&inst.id));
    for block in draft.function.blocks.iter_mut().filter(|_| !spans_blocks) {
        block.attributes.retain(|attribute| !attribute.start().starts_with("call-frame-size"));
    }
}

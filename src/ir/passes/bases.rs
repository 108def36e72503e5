//! Makes one of several addresses the base of those above it. That saves a `getelementptr`, and keeps their distances,
//! which is what a vectoriser or a merge of stores needs.

use super::Pass;
use super::offsets::{constant_offset, with_offset};
use crate::ir::edit::{BodyEdit, Edit, StandIn};
use crate::ir::{Inst, Module, Table, Value};

pub const PASS: Pass = Pass { name: "bases", summary: "make one address the base of those above it", propose };

/// Each edit names the whole group, so only its lowest addresses are tried.
const MOST_PIVOTS: usize = 6;

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in module.definitions() {
        let mut by_base: Table<&Value, Vec<(i128, &Inst)>> = Table::default();
        for inst in function.insts() {
            if let Some(offset) = constant_offset(module, inst) {
                by_base.entry(&inst.operands[0].value).or_default().push((offset, inst));
            }
        }
        for mut group in by_base.into_values() {
            group.sort_by_key(|(offset, _)| *offset);
            for (position, &(start, pivot)) in group.iter().enumerate().take(MOST_PIVOTS.min(group.len() - 1)) {
                let moved = group[position + 1..]
                    .iter()
                    .map(|&(offset, inst)| with_offset(inst, pivot.result(), offset - start));
                edits.push(Edit::in_body(id, moved.chain([BodyEdit::remove(pivot.id, StandIn::Argument)])));
            }
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn keeps_the_distance() {
        check(
            &PASS,
            "
            define void @f(ptr %p) {
              %a = getelementptr i32, ptr %p, i64 6
              %b = getelementptr i32, ptr %p, i64 5
              store i32 0, ptr %a
              store i32 1, ptr %b
              ret void
            }",
            "
            define void @f(ptr %p) {
              %a = getelementptr i8, ptr %p, i32 4
              store i32 0, ptr %a
              store i32 1, ptr %p
              ret void
            }",
        );
    }
}

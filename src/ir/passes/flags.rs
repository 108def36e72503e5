//! Removes instruction flags, tail markers and alignment, none of which changes what defined code does.

use super::Pass;
use crate::ir::analysis::{At, rules};
use crate::ir::edit::{Edit, ModifierEdit, Site};
use crate::ir::{Modifier, Module, Op};

pub const PASS: Pass =
    Pass { name: "flags", summary: "remove instruction flags, fast-math flags, tail markers and alignment", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (function, inst) in module.insts() {
        let needs_alignment = inst.suffix.iter().any(Modifier::is_ordering);
        let is_flag = |modifier: &&Modifier| match modifier.key() {
            _ if inst.call().is_some() => modifier.is_fast_math() || modifier.is_tail_marker(),
            "align" => !needs_alignment || !matches!(inst.op, Op::Load | Op::Store),
            "volatile" | "syncscope" => false,
            _ => !modifier.is_attachment() && !rules::is_structural(modifier),
        };
        let site = Site::Inst(At { function, local: inst.id });
        let flags = inst.prefix.iter().chain(&inst.suffix).filter(is_flag);
        edits.extend(flags.map(|flag| Edit::Modifier(site, ModifierEdit::Remove(flag.clone().into()))));
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn an_atomic_load_keeps_its_alignment() {
        check(
            &PASS,
            "
            define void @f(ptr %p, float %x) {
              %a = load atomic i32, ptr %p acquire, align 4
              %b = add nuw nsw i32 %a, 1
              %c = fmul fast float %x, %x
              store i32 %b, ptr %p, align 8
              ret void
            }",
            "
            define void @f(ptr %p, float %x) {
              %a = load atomic i32, ptr %p acquire, align 4
              %b = add i32 %a, 1
              %c = fmul float %x, %x
              store i32 %b, ptr %p
              ret void
            }",
        );
    }
}

//! Shortens vectors or makes them scalars. All of one length change together, as comparisons and casts require.

use super::Pass;
use super::support::{shorter_lengths, types_in};
use crate::ir::edit::{Edit, Retype};
use crate::ir::{Module, Type};

pub const PASS: Pass = Pass { name: "vectors", summary: "shorten vectors, or make them scalars", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let mut retypes = Vec::new();
    for ty in types_in(module) {
        if let Type::Vector { len, .. } = ty {
            let lens = [None].into_iter().chain(shorter_lengths(len).map(Some));
            retypes.extend(lens.map(|to| Retype::Lanes { from: len, to }));
        }
    }
    retypes.into_iter().map(Edit::Retype).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn masks_and_intrinsics_follow() {
        check(
            &PASS,
            "
            define i32 @f(<4 x i32> %a) {
              %b = shufflevector <4 x i32> %a, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 7, i32 0, i32 1, i32 2>
              %c = call <4 x i32> @llvm.ctpop.v4i32(<4 x i32> %b)
              %d = extractelement <4 x i32> %c, i64 3
              ret i32 %d
            }
            declare <4 x i32> @llvm.ctpop.v4i32(<4 x i32>)",
            "
            define i32 @f(<2 x i32> %a) {
              %b = shufflevector <2 x i32> %a, <2 x i32> <i32 1, i32 2>, <2 x i32> <i32 3, i32 0>
              %c = call <2 x i32> @llvm.ctpop.v2i32(<2 x i32> %b)
              %d = extractelement <2 x i32> %c, i64 1
              ret i32 %d
            }
            declare <2 x i32> @llvm.ctpop.v2i32(<2 x i32>)",
        );
    }
}

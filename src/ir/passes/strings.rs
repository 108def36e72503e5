//! Replaces each string that has to stay with neutral text: arrays, assembly, sections, attributes and metadata. Also
//! the parts of the triple that LLVM does not know.

use super::{Pass, wording};
use crate::ir::edit::{Edit, HeaderEdit};
use crate::ir::prose::Prose;
use crate::ir::{Directive, Module, triple};

pub const PASS: Pass =
    Pass { name: "strings", summary: "replace strings, assembly and the vendor with neutral text", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let line = |triple: &str| Directive::Triple(format!("\"{triple}\"").into());
    let vendor = module.triple().map(|old| (old, triple::anonymous(old))).filter(|(old, new)| old != new);
    let vendor = vendor.map(|(old, new)| Edit::Header(HeaderEdit::Replace { old: line(old), new: line(&new) }));
    wording::passages(module, |prose| prose != Prose::Name)
        .iter()
        .filter_map(wording::Passage::blank)
        .chain(vendor)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn leaves_only_llvms_own_words() {
        check(
            &PASS,
            r#"
            target triple = "x86_64-mine-linux"
            module asm "mine:"
            @gv = global [5 x i8] c"mine\00", section "mine", !mine !0
            define void @f() "mine" {
              fence syncscope("singlethread") seq_cst
              call void asm "mine", ""() [ "mine"() ]
              ret void
            }
            !mine = !{!0}
            !0 = !{!"mine"}"#,
            r#"
            target triple = "x86_64-unknown-linux"
            module asm "x"
            @gv = global [5 x i8] c"xxxx\00", section "x", !x !0
            define void @f() "x" {
              fence syncscope("singlethread") seq_cst
              call void asm "x", ""() [ "x"() ]
              ret void
            }
            !x = !{!0}
            !0 = !{!"x"}"#,
        );
    }
}

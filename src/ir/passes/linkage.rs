//! Removes what is written on a global besides its attributes: linkage, visibility, section, comdat and the like.

use super::Pass;
use super::support::{is_global_property, remove_modifiers};
use crate::ir::edit::{Edit, Site};
use crate::ir::{Inst, Module};

pub const PASS: Pass =
    Pass { name: "linkage", summary: "remove linkage, visibility, sections, comdats and the like", propose };

fn propose(module: &Module) -> Vec<Edit> {
    remove_modifiers(module, |site, modifier| {
        let Site::Global(id) = site else { return false };
        let needs_collector =
            |inst: &Inst| module.intrinsic(inst).is_some_and(|name| name.starts_with("gc") || name.contains(".gc."));
        match modifier.key() {
            "gc" => !module.function(id).is_some_and(|function| function.insts().any(needs_collector)),
            _ => is_global_property(modifier),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn leaves_a_plain_global() {
        check(
            &PASS,
            r#"
            $v = comdat any
            @v = linkonce_odr hidden thread_local unnamed_addr constant i8 0, section "s", comdat, align 4
            @w = extern_weak global i8"#,
            "
            @v = global i8 0
            @w = external global i8",
        );
    }
}

//! Removes the attributes of functions, parameters and calls, singly or as whole groups.

use rustc_hash::FxHashSet;

use super::Pass;
use super::support::{is_convergence_token, is_global_property, remove_modifiers};
use crate::ir::Module;
use crate::ir::analysis::{At, rules};
use crate::ir::edit::{Edit, ModifierEdit, Site};

pub const PASS: Pass =
    Pass { name: "attributes", summary: "remove attributes of functions, parameters and calls", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let calls: FxHashSet<At> = module
        .insts()
        .filter(|(_, inst)| inst.call().is_some())
        .map(|(function, inst)| At { function, local: inst.id })
        .collect();
    let all = Site::all(module);
    let unoptimised: FxHashSet<Site> =
        all.iter().filter(|(_, modifier)| modifier.key() == "optnone").map(|(site, _)| *site).collect();
    let has_convergence_tokens = module.insts().any(|(_, inst)| is_convergence_token(module, inst));
    let mut edits = remove_modifiers(module, |site, modifier| match site {
        _ if modifier.is_attachment() || modifier.key() == "personality" => false,
        _ if modifier.key() == "noinline" && unoptimised.contains(&site) => false,
        _ if modifier.key() == "convergent" && has_convergence_tokens => false,
        // An interrupt handler has to take its frame by value.
        Site::Param(at) if modifier.key() == "byval" => !rules::has_pinned_signature(module, at.function),
        Site::Global(_) => !is_global_property(modifier),
        Site::Inst(at) => calls.contains(&at) && !modifier.is_fast_math() && !modifier.is_tail_marker(),
        Site::Param(_) | Site::Argument(..) | Site::Group(_) => true,
    });
    for key in rules::COUPLED {
        let sites = all.iter().filter(|(_, modifier)| modifier.key() == key);
        let removals: Vec<Edit> = sites
            .map(|&(site, modifier)| Edit::Modifier(site, ModifierEdit::Remove(modifier.clone().into())))
            .collect();
        edits.extend((!removals.is_empty()).then_some(Edit::All(removals)));
    }
    // Whole groups first: that is all it takes, most of the time.
    edits.sort_by_key(|edit| matches!(edit, Edit::Modifier(Site::Group(_), _)));
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn swifterror_goes_everywhere_at_once() {
        check(
            &PASS,
            "
            declare void @g(ptr swifterror)
            define void @f() {
              %a = alloca swifterror ptr
              call void @g(ptr swifterror %a)
              ret void
            }",
            "
            declare void @g(ptr)
            define void @f() {
              %a = alloca ptr
              call void @g(ptr %a)
              ret void
            }",
        );
    }

    #[test]
    fn optnone_keeps_its_noinline() {
        check(
            &PASS,
            r#"
            define void @f(ptr noundef %p) #0 {
              call void @f(ptr nonnull %p) nounwind
              ret void
            }
            attributes #0 = { noinline optnone "a"="b" }"#,
            "
            define void @f(ptr %p) {
              call void @f(ptr %p)
              ret void
            }",
        );
    }
}

//! Gives everything a short name, so that no numbered value and none of the input's identifiers is left.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Pass, wording};
use crate::ir::analysis::{At, oddity};
use crate::ir::edit::{Edit, Named};
use crate::ir::prose::Prose;
use crate::ir::{ComdatId, Local, Module, Name};

pub const PASS: Pass = Pass { name: "names", summary: "give everything a short, tidy name", propose };

/// For a name that the bug needs some of, such as a prefix.
pub const IN_PART: Pass =
    Pass { propose: |module| wording::trims(&wording::passages(module, |prose| prose == Prose::Name)), ..PASS };

fn propose(module: &Module) -> Vec<Edit> {
    let mut names: Vec<(Named, &Name)> = Vec::new();
    for (id, function) in module.functions() {
        let local = |local: Local| Named::Local(At { function: id, local });
        names.extend(function.params.iter().map(|param| (local(param.id), &param.name)));
        names.extend(function.blocks.iter().map(|block| (local(block.id), &block.name)));
        names.extend(function.insts().map(|inst| (local(inst.id), &inst.name)));
    }
    names.extend(module.types.iter().map(|(id, def)| (Named::Type(*id), &def.name)));
    names.retain(|(_, name)| **name != Name::Tidy);
    let mut edits: Vec<Edit> = names.into_iter().map(|(named, _)| Edit::Rename(named)).collect();
    let comdats: FxHashMap<&Name, ComdatId> = module.comdats.iter().map(|(id, comdat)| (&comdat.name, *id)).collect();
    for (id, global) in module.globals.iter().filter(|(_, global)| {
        global.name != Name::Tidy && global.reserved_name().is_none() && !oddity::is_personality(global)
    }) {
        let comdat = comdats.get(&global.name).map(|id| Edit::Rename(Named::Comdat(*id)));
        edits.push(Edit::All(comdat.into_iter().chain([Edit::Rename(Named::Global(*id))]).collect()));
    }
    let of_globals: FxHashSet<&Name> = module.globals.values().map(|global| &global.name).collect();
    let is_own = |name: &Name| *name != Name::Tidy && !of_globals.contains(name);
    edits.extend(
        module
            .comdats
            .iter()
            .filter(|(_, comdat)| is_own(&comdat.name))
            .map(|(id, _)| Edit::Rename(Named::Comdat(*id))),
    );
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn the_comdat_of_a_numbered_global_has_a_name() {
        check(&PASS, "$c = comdat any\n@0 = global i8 0, comdat($c)", "$gv = comdat any\n@gv = global i8 0, comdat");
    }

    #[test]
    fn leaves_only_intrinsics() {
        check(
            &PASS,
            r#"
            %"class.Secret" = type { i8 }
            $_Z3keyv = comdat any
            @0 = global %"class.Secret" zeroinitializer
            declare void @llvm.trap()
            define i8 @_Z3keyv(ptr %0, i1 %flag) comdat {
              %2 = load i8, ptr %0
              br label %done
            done:
              %out = phi i8 [ %2, %1 ]
              ret i8 %out
            }"#,
            "
            %T = type { i8 }
            $f = comdat any
            @gv = global %T zeroinitializer
            declare void @llvm.trap()
            define i8 @f(ptr %p, i1 %c) comdat {
            entry:
              %v = load i8, ptr %p
              br label %bb
            bb:
              %v1 = phi i8 [ %v, %entry ]
              ret i8 %v1
            }",
        );
    }
}

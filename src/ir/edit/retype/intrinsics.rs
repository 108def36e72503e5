//! Renames overloaded intrinsics, which spell their types in their names, after a change of type.

use super::Mapping;
use crate::ir::{GlobalKind, Module, Name, Type};

pub(super) fn rename(mapping: &Mapping, module: &mut Module) -> Option<()> {
    for (id, global) in mapping.module.globals.iter().filter(|(_, global)| global.reserved_name().is_some()) {
        let function = match &global.kind {
            GlobalKind::Function(function) => function,
            GlobalKind::Variable { ty, .. } if mapping.ty(ty) == *ty => continue,
            _ => return None,
        };
        let old: Vec<&str> = global.name.given()?.split('.').collect();
        let mut new: Vec<String> = old.iter().map(|part| (*part).to_owned()).collect();
        // Tells whether the name spells `ty`.
        let mut respell = |ty: &Type| {
            let (from, to) = (mangled(ty)?, mangled(&mapping.ty(ty))?);
            let places = old.iter().zip(&mut new).filter(|(part, _)| **part == from);
            places.map(|(_, part)| part.clone_from(&to)).last()
        };
        let mut follows_a_parameter = false;
        for param in function.params.iter().filter(|param| mapping.ty(&param.ty) != param.ty) {
            respell(&param.ty).filter(|()| param.attributes.iter().all(|attribute| attribute.key() != "immarg"))?;
            follows_a_parameter = true;
        }
        if mapping.ty(&function.ret) != function.ret && respell(&function.ret).is_none() {
            let reshaped = mapping.ty(&function.ret).children().count() != function.ret.children().count();
            (follows_a_parameter && !reshaped).then_some(())?;
        }
        if old.get(1) == Some(&"bswap") && mapping.ty(&function.ret).scalar().bits()? % 16 != 0 {
            return None;
        }
        let name = Name::Given(new.join(".").into());
        if name != global.name && module.globals.values().any(|other| other.name == name) {
            return None;
        }
        module.global_mut(*id)?.name = name;
    }
    Some(())
}

fn mangled(ty: &Type) -> Option<String> {
    Some(match ty {
        Type::Int(bits) => format!("i{bits}"),
        Type::Float { keyword: "bfloat", .. } => "bf16".to_owned(),
        Type::Float { bits, .. } => format!("f{bits}"),
        Type::Vector { len, scalable, element } => {
            format!("{}v{len}{}", if *scalable { "nx" } else { "" }, mangled(element)?)
        }
        Type::Pointer { pointee: None, space } => format!("p{space}"),
        Type::Pointer { pointee: Some(pointee), space } => format!("p{space}{}", mangled(pointee)?),
        _ => return None,
    })
}

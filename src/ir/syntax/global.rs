//! Everything that has an `@` name, as data: functions, variables, aliases and ifuncs.

use super::{Function, Inst, Modifier, Modifiers, Name, Operand, Text, Type};

/// Identifies a global within its module. Edits never change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GlobalId(pub u32);

/// A function, variable, alias or ifunc.
#[derive(Clone, Debug)]
pub struct Global {
    pub name: Name,
    /// What is written before the type: linkage, visibility, `constant`, a calling convention.
    pub prefix: Modifiers,
    pub kind: GlobalKind,
    /// What is written after it: attributes, section, comdat, personality, attachments.
    pub suffix: Modifiers,
}

#[derive(Clone, Debug)]
pub enum GlobalKind {
    Function(Function),
    Variable {
        ty: Type,
        initializer: Option<Operand>,
    },
    /// The keyword is `alias` or `ifunc`.
    Alias {
        keyword: Text,
        ty: Type,
        target: Operand,
    },
    /// A definition that the parser did not understand: all that follows the `=`.
    Verbatim(Box<Inst>),
    /// Used but never declared, as newer LLVMs allow for intrinsics.
    Undeclared,
}

impl Global {
    pub fn new(kind: GlobalKind) -> Global {
        Global { name: Name::Tidy, prefix: Modifiers::new(), kind, suffix: Modifiers::new() }
    }

    /// A declaration of a function, if `ty` is a function type, or else of a variable.
    pub fn declaration(ty: &Type, space: u32) -> Global {
        let space = (space != 0).then(|| Modifier::word(&format!("addrspace({space})"))).into_iter().collect();
        match ty {
            Type::Function(signature) => {
                Global { suffix: space, ..Global::new(GlobalKind::Function(Function::declaration(signature))) }
            }
            _ => Global { prefix: space, ..Global::new(GlobalKind::Variable { ty: ty.clone(), initializer: None }) },
        }
    }

    pub fn function(&self) -> Option<&Function> {
        match &self.kind {
            GlobalKind::Function(function) => Some(function),
            _ => None,
        }
    }

    pub fn function_mut(&mut self) -> Option<&mut Function> {
        match &mut self.kind {
            GlobalKind::Function(function) => Some(function),
            _ => None,
        }
    }

    pub fn initializer(&self) -> Option<&Operand> {
        match &self.kind {
            GlobalKind::Variable { initializer, .. } => initializer.as_ref(),
            _ => None,
        }
    }

    pub fn is_declaration(&self) -> bool {
        match &self.kind {
            GlobalKind::Function(function) => !function.is_definition(),
            GlobalKind::Variable { initializer, .. } => initializer.is_none(),
            GlobalKind::Alias { .. } | GlobalKind::Verbatim(_) => false,
            GlobalKind::Undeclared => true,
        }
    }

    /// The name after `llvm.`, for intrinsics and special variables.
    pub fn reserved_name(&self) -> Option<&str> {
        self.name.given()?.trim_start_matches('"').strip_prefix("llvm.")
    }

    pub fn modifiers(&self) -> impl Iterator<Item = &Modifier> {
        self.prefix.iter().chain(&self.suffix)
    }

    /// The modifier with this [key](Modifier::key).
    pub fn modifier(&self, key: &str) -> Option<&Modifier> {
        self.modifiers().find(|modifier| modifier.key() == key)
    }

    pub fn calling_convention(&self) -> Option<&Modifier> {
        self.prefix.iter().find(|modifier| modifier.is_calling_convention())
    }
}

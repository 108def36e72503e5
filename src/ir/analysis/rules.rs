//! What LLVM's verifier does not let an edit change. Passes consult this before they propose, and repair before it
//! mends.

use super::oddity;
use crate::ir::{Global, GlobalId, Inst, Metadata, Modifier, Module, Node, Op, Type, Value};

/// What may become of an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedom {
    /// Any value of its type will do.
    Free,
    /// Another constant will do.
    Constant,
    /// It has to stay as it is.
    Fixed,
    /// Nothing can stand in for it, so the instruction goes when the operand's definition does.
    Bound,
}

/// Intrinsics that are about one particular alloca.
const ALLOCA_INTRINSICS: [&str; 4] = ["lifetime.", "localescape", "gcroot", "stackprotector"];

pub fn freedom(module: &Module, inst: &Inst, position: usize) -> Freedom {
    let operand = &inst.operands[position];
    match (&inst.op, &operand.ty) {
        (_, Type::Label | Type::Metadata) => Freedom::Fixed,
        (_, ty) if !ty.is_ordinary() && !matches!(ty, Type::Target(_)) => Freedom::Bound,
        (Op::Verbatim(_), _) => Freedom::Fixed,
        (Op::Switch, _) if position > 0 => Freedom::Fixed,
        (Op::ShuffleVector, _) if position == 2 => Freedom::Constant,
        (Op::LandingPad(_), _) => Freedom::Constant,
        (Op::Gep { source, .. }, _) if position > 1 => {
            let mut indices = inst.operands[2..position].iter();
            let indexed = indices.try_fold(source, |ty, index| module.member(ty, index.value.as_int()));
            // With typed pointers, only an array index leaves the type of the result alone.
            match indexed.map(|ty| module.resolve(ty)) {
                Some(Type::Array { .. } | Type::Vector { .. }) => Freedom::Free,
                _ => Freedom::Fixed,
            }
        }
        (Op::Call(_), _) => call_freedom(module, inst, position),
        _ => Freedom::Free,
    }
}

fn call_freedom(module: &Module, inst: &Inst, position: usize) -> Freedom {
    let (operand, intrinsic) = (&inst.operands[position], module.intrinsic(inst));
    let Some(argument) = position.checked_sub(1) else {
        return if intrinsic.is_some() || matches!(operand.value, Value::Asm(_)) {
            Freedom::Fixed
        } else {
            Freedom::Free
        };
    };
    let at_call = inst.call().and_then(|call| call.arguments.get(argument));
    let declared =
        inst.callee().and_then(|id| module.function(id)?.params.get(argument)).map(|param| &param.attributes);
    let has = |key: &str| at_call.into_iter().chain(declared).flatten().any(|attribute| attribute.key() == key);
    let about_alloca = intrinsic.is_some_and(|name| ALLOCA_INTRINSICS.iter().any(|prefix| name.starts_with(prefix)));
    if has("immarg")
        || intrinsic == Some("localrecover") && argument == 0
        || at_call.is_none() && operand.value.global().is_some()
    {
        Freedom::Fixed
    } else if has("swifterror") || has("inalloca") || has("preallocated") || about_alloca {
        Freedom::Bound
    } else if intrinsic.is_some() && matches!(operand.value, Value::Literal(_)) {
        // A declaration need not spell out its `immarg`.
        if matches!(operand.ty, Type::Int(_)) { Freedom::Fixed } else { Freedom::Constant }
    } else {
        Freedom::Free
    }
}

/// Whether parameters and result have to stay as they are.
pub fn has_pinned_signature(module: &Module, id: GlobalId) -> bool {
    let Some(global) = module.globals.get(&id) else { return true };
    let convention = global.calling_convention().map_or("", Modifier::key);
    global.reserved_name().is_some()
        || oddity::is_personality(global)
        || convention.ends_with("intrcc")
        || has_attribute(module, &global.suffix, "naked")
        || global.function().is_some_and(|function| function.insts().any(|inst| inst.has("musttail")))
}

/// Whether `global` has an attribute, directly or through a group.
/// Whether `modifiers`, or a group among them, has an attribute with this key.
pub fn has_attribute(module: &Module, modifiers: &[Modifier], key: &str) -> bool {
    modifiers.iter().any(|modifier| match modifier {
        Modifier::Group(id) => module.groups.get(id).is_some_and(|group| group.iter().any(|word| word.key() == key)),
        word => word.key() == key,
    })
}

/// Kernels return `void`, and their pointers are to global memory.
pub fn is_kernel(global: &Global) -> bool {
    global.calling_convention().is_some_and(|convention| convention.key().ends_with("_kernel"))
}

/// Attributes that an alloca, its calls and their callee have to agree on, so that they go everywhere or nowhere.
pub const COUPLED: [&str; 2] = ["swifterror", "inalloca"];

/// Operand bundles that other instructions rely on.
pub const BINDING_BUNDLES: [&str; 4] = ["funclet", "gc-live", "convergencectrl", "preallocated"];

/// Whether `modifier` is part of the meaning of a type or a call, and so cannot go on its own.
pub fn is_structural(modifier: &Modifier) -> bool {
    matches!(
        modifier.key(),
        "addrspace" | "immarg" | "elementtype" | "appending" | "atomic" | "cleanup" | "preallocated"
    ) || COUPLED.contains(&modifier.key())
        || modifier.is_ordering()
        || modifier.is_calling_convention()
}

/// Whether `modifier` describes a value, and so may not fit one of another type.
pub fn describes_value(modifier: &Modifier) -> bool {
    const KEYS: [&str; 16] = [
        "noundef",
        "zeroext",
        "signext",
        "noext",
        "inreg",
        "noalias",
        "nonnull",
        "dereferenceable",
        "dereferenceable_or_null",
        "range",
        "nofpclass",
        "returned",
        "!range",
        "!nonnull",
        "!fpmath",
        "!align",
    ];
    KEYS.contains(&modifier.key()) || modifier.key().starts_with("!dereferenceable") || modifier.is_fast_math()
}

/// What LLVM needs of one field of a debug-info node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Nothing,
    /// It has to be written, but may be null, zero or empty.
    Presence,
    /// It has to keep its value.
    Value,
}

pub fn field_need(node: &Node, key: &str) -> Need {
    let tag_is = |tag: &str| matches!(node.field("tag"), Some(Metadata::Word(word)) if word == tag);
    match (node.kind.as_str(), key) {
        (_, "tag" | "language" | "sourceLanguageName" | "unit" | "var" | "expr" | "isDefinition") => Need::Value,
        ("DILocation" | "DILocalVariable" | "DILexicalBlock" | "DILexicalBlockFile" | "DILabel", "scope") => {
            Need::Value
        }
        ("DILocation", "inlinedAt") | ("DICompileUnit", "file") | ("DIGlobalVariable", "type") => Need::Value,
        ("DISubrange" | "DIGenericSubrange", "count" | "upperBound") | ("DIGenericSubrange", _) => Need::Value,
        ("DIMacro", "type") | ("DIMacroFile", "file") | ("DIEnumerator", "isUnsigned") => Need::Value,
        ("DISubprogram", "spFlags") if node.distinct => Need::Value,
        // Without its flags, a subprogram is a definition.
        ("DISubprogram", "spFlags") => Need::Presence,
        ("DICompositeType", "baseType") if tag_is("DW_TAG_array_type") => Need::Value,
        ("DIDerivedType", "baseType") | ("DISubroutineType", "types") | ("DIFile", "filename" | "directory") => {
            Need::Presence
        }
        ("DINamespace" | "DIModule" | "DICommonBlock" | "DIImportedEntity", "scope") => Need::Presence,
        ("DIModule" | "DIEnumerator" | "DIMacro" | "DIGlobalVariable" | "DILabel", "name") => Need::Presence,
        ("DIEnumerator" | "DITemplateValueParameter", "value") | ("DITemplateTypeParameter", "type") => Need::Presence,
        ("DILexicalBlockFile", "discriminator") | ("DILabel", "file" | "line") => Need::Presence,
        _ => Need::Nothing,
    }
}

/// The fields that cannot stay once `key` is gone.
pub fn dependent_fields(node: &Node, key: &str) -> &'static [&'static str] {
    match (node.kind.as_str(), key) {
        ("DIFile", "checksum") => &["checksumkind"],
        ("DIFile", "checksumkind") => &["checksum"],
        ("DISubprogram", "file") => &["line"],
        ("DILexicalBlock", "line") => &["column"],
        ("DICompositeType", "elements") => &["flags"],
        _ => &[],
    }
}

//! The one traversal of everything that an entity refers to, shared and mutable.

use std::sync::Arc;

use super::{Global, GlobalKind, Inst, Metadata, Modifier, Modifiers, Module, Node, Op, Operand, Piece, Type, Value};

/// Defines a traversal once for `&` and once for `&mut`. It is pre-order, so what a visitor puts in is visited next.
macro_rules! traversal {
    ($Part:ident, $walk:ident, $walk_list:ident, $($mut:tt)?) => {
        /// Something that a traversal meets.
        pub enum $Part<'a> {
            /// An instruction or a constant expression.
            Inst(&'a $($mut)? Inst),
            Operand(&'a $($mut)? Operand),
            /// A whole type; the traversal does not enter it.
            Type(&'a $($mut)? Type),
            Metadata(&'a $($mut)? Metadata),
            Modifiers(&'a $($mut)? Modifiers),
        }

        fn $walk_list(modifiers: &$($mut)? Modifiers, visit: &mut impl FnMut($Part)) {
            if !modifiers.is_empty() {
                visit($Part::Modifiers(modifiers));
            }
            for modifier in modifiers {
                match modifier {
                    Modifier::Typed(_, ty) => visit($Part::Type(ty)),
                    Modifier::Constant(_, operand) => operand.$walk(visit),
                    Modifier::Attachment(_, metadata) => metadata.$walk(visit),
                    Modifier::Word(_) | Modifier::Group(_) | Modifier::Comdat(_) => {}
                }
            }
        }

        impl Operand {
            /// Visits this and all that it holds.
            pub fn $walk(&$($mut)? self, visit: &mut impl FnMut($Part)) {
                visit($Part::Operand(self));
                visit($Part::Type(&$($mut)? self.ty));
                match &$($mut)? self.value {
                    Value::Aggregate(_, elements) => {
                        for element in elements {
                            element.$walk(visit);
                        }
                    }
                    Value::Expr(expr) => expr.$walk(visit),
                    Value::Metadata(metadata) => metadata.$walk(visit),
                    _ => {}
                }
            }
        }

        impl Metadata {
            /// Visits this and all that it holds, without following references.
            pub fn $walk(&$($mut)? self, visit: &mut impl FnMut($Part)) {
                visit($Part::Metadata(self));
                match self {
                    Metadata::Value(operand) => operand.$walk(visit),
                    Metadata::Inline(node) => node.$walk(visit),
                    _ => {}
                }
            }
        }

        impl Node {
            /// Visits all that the fields hold.
            pub fn $walk(&$($mut)? self, visit: &mut impl FnMut($Part)) {
                for field in &$($mut)? self.fields {
                    field.value.$walk(visit);
                }
            }
        }

        impl Inst {
            /// Visits this and all that it holds.
            pub fn $walk(&$($mut)? self, visit: &mut impl FnMut($Part)) {
                visit($Part::Inst(self));
                visit($Part::Type(&$($mut)? self.ty));
                $walk_list(&$($mut)? self.prefix, visit);
                match &$($mut)? self.op {
                    Op::Alloca(ty) | Op::Gep { source: ty, .. } => visit($Part::Type(ty)),
                    Op::Call(call) => {
                        visit($Part::Type(&$($mut)? call.signature.ret));
                        for ty in &$($mut)? call.signature.params {
                            visit($Part::Type(ty));
                        }
                        for attributes in &$($mut)? call.arguments {
                            $walk_list(attributes, visit);
                        }
                    }
                    Op::Verbatim(pieces) => {
                        for piece in pieces {
                            match piece {
                                Piece::Type(ty) => visit($Part::Type(ty)),
                                Piece::Metadata(metadata) => metadata.$walk(visit),
                                Piece::Modifiers(modifiers) => $walk_list(modifiers, visit),
                                Piece::Text(_) | Piece::Operand => {}
                            }
                        }
                    }
                    _ => {}
                }
                for operand in &$($mut)? self.operands {
                    operand.$walk(visit);
                }
                $walk_list(&$($mut)? self.suffix, visit);
            }
        }

        impl Global {
            /// Visits all that this holds, the body of a function included.
            pub fn $walk(&$($mut)? self, visit: &mut impl FnMut($Part)) {
                $walk_list(&$($mut)? self.prefix, visit);
                match &$($mut)? self.kind {
                    GlobalKind::Function(function) => {
                        visit($Part::Type(&$($mut)? function.ret));
                        for param in &$($mut)? function.params {
                            visit($Part::Type(&$($mut)? param.ty));
                            $walk_list(&$($mut)? param.attributes, visit);
                        }
                        for block in &$($mut)? function.blocks {
                            for inst in &$($mut)? block.insts {
                                inst.$walk(visit);
                            }
                        }
                    }
                    GlobalKind::Variable { ty, initializer } => {
                        visit($Part::Type(ty));
                        if let Some(initializer) = initializer {
                            initializer.$walk(visit);
                        }
                    }
                    GlobalKind::Alias { ty, target, .. } => {
                        visit($Part::Type(ty));
                        target.$walk(visit);
                    }
                    GlobalKind::Verbatim(inst) => inst.$walk(visit),
                    GlobalKind::Undeclared => {}
                }
                $walk_list(&$($mut)? self.suffix, visit);
            }
        }
    };
}

traversal!(Part, walk, walk_modifiers,);
traversal!(PartMut, walk_mut, walk_modifiers_mut, mut);

impl Module {
    /// Visits all that the globals, the metadata and the unknown entities hold.
    pub fn walk(&self, visit: &mut impl FnMut(Part)) {
        self.globals.values().for_each(|global| global.walk(visit));
        self.named_metadata.values().chain(self.nodes.values()).for_each(|node| node.walk(visit));
        self.unknown.iter().for_each(|entity| entity.walk(visit));
    }

    /// Runs `change` over each entity in which some part is `affected`. The others stay shared.
    pub fn update(&mut self, affected: impl Fn(Part) -> bool, mut change: impl FnMut(PartMut)) {
        for global in self.globals.values_mut() {
            let mut found = false;
            global.walk(&mut |part| found = found || affected(part));
            if found {
                Arc::make_mut(global).walk_mut(&mut change);
            }
        }
        for node in self.named_metadata.values_mut().chain(self.nodes.values_mut()) {
            let mut found = false;
            node.walk(&mut |part| found = found || affected(part));
            if found {
                Arc::make_mut(node).walk_mut(&mut change);
            }
        }
        self.unknown.iter_mut().for_each(|entity| entity.walk_mut(&mut change));
    }
}

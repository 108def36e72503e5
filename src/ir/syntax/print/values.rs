//! Prints types, values, modifiers and metadata.

use super::{Output, Printer, names};
use crate::ir::{
    Brackets, ComdatId, FunctionType, GlobalId, Local, Metadata, Modifier, Node, Operand, Text, Type, Value,
};

/// Stands for a reference to nothing, which only an invalid input has. LLVM rejects it in turn.
const MISSING: &str = "missing";

impl Printer<'_> {
    fn sigil(&mut self, sigil: &str, spelling: Option<Text>) -> &mut Self {
        self.put(sigil).put(spelling.as_deref().unwrap_or(MISSING))
    }

    pub(super) fn local(&mut self, local: Local) -> &mut Self {
        self.sigil("%", self.locals.get(local.index()).cloned())
    }

    pub(super) fn global(&mut self, global: GlobalId) -> &mut Self {
        self.sigil("@", self.names.globals.get(&global).cloned())
    }

    pub(super) fn ty(&mut self, ty: &Type) -> &mut Self {
        match ty {
            Type::Void => self.put("void"),
            Type::Label => self.put("label"),
            Type::Token => self.put("token"),
            Type::Metadata => self.put("metadata"),
            Type::Unknown => self.put(MISSING),
            Type::Int(bits) => self.put("i").number(bits),
            Type::Float { keyword, .. } => self.put(keyword),
            Type::Word(word) => self.put(word),
            Type::Named(id) => self.sigil("%", self.names.types.get(id).cloned()),
            Type::Pointer { pointee: None, space } => self.put("ptr").address_space(*space),
            Type::Pointer { pointee: Some(pointee), space } => self.ty(pointee).address_space(*space).put("*"),
            Type::Array { len, element } => self.put("[").number(len).put(" x ").ty(element).put("]"),
            Type::Vector { len, scalable, element } => {
                self.put(if *scalable { "<vscale x " } else { "<" }).number(len).put(" x ").ty(element).put(">")
            }
            Type::Struct { packed, fields } => self.braces(*packed, fields, Self::ty),
            Type::Function(signature) => self.signature(signature),
            Type::Target(target) => {
                let (name, types, integers) = &**target;
                self.put("target(").put(name);
                types.iter().fold(&mut *self, |this, ty| this.put(", ").ty(ty));
                integers.iter().fold(self, |this, integer| this.put(", ").put(integer)).put(")")
            }
        }
    }

    fn address_space(&mut self, space: u32) -> &mut Self {
        if space == 0 { self } else { self.put(" addrspace(").number(space).put(")") }
    }

    fn braces<T>(
        &mut self,
        packed: bool,
        items: &[T],
        print: for<'p> fn(&'p mut Self, &T) -> &'p mut Self,
    ) -> &mut Self {
        let (open, close) = if packed { ("<{", "}>") } else { ("{", "}") };
        let padding = if items.is_empty() { "" } else { " " };
        self.put(open).put(padding).list(items, print).put(padding).put(close)
    }

    pub(super) fn signature(&mut self, signature: &FunctionType) -> &mut Self {
        self.ty(&signature.ret).put(" (").list(&signature.params, Self::ty).close_list(signature.variadic)
    }

    /// Ends a list of parameters or arguments.
    pub(super) fn close_list(&mut self, variadic: bool) -> &mut Self {
        match (variadic, self.out.ends_with('(')) {
            (false, _) => self.put(")"),
            (true, true) => self.put("...)"),
            (true, false) => self.put(", ...)"),
        }
    }

    pub(super) fn operand(&mut self, operand: &Operand) -> &mut Self {
        self.ty(&operand.ty).put(" ").value(operand)
    }

    /// An operand without its type.
    pub(super) fn value(&mut self, operand: &Operand) -> &mut Self {
        match &operand.value {
            Value::Local(local) => self.local(*local),
            Value::Global(global) => self.global(*global),
            Value::Undef => self.put("undef"),
            Value::Poison => self.put("poison"),
            Value::Literal(text) => self.put(text),
            Value::Aggregate(Brackets::Array, items) => self.put("[").list(items, Self::operand).put("]"),
            Value::Aggregate(Brackets::Vector, items) => self.put("<").list(items, Self::operand).put(">"),
            Value::Aggregate(brackets, items) => self.braces(*brackets == Brackets::PackedStruct, items, Self::operand),
            Value::Expr(expr) => self.expression(expr),
            Value::Metadata(metadata) => self.metadata(metadata),
            Value::BlockAddress(id, block) => {
                let module = self.module;
                let locals = self.names.addressed.entry(*id);
                let locals =
                    locals.or_insert_with(|| module.function(*id).map(names::local_spellings).unwrap_or_default());
                let label = locals.get(block.index()).cloned();
                self.put("blockaddress(").global(*id).sigil(", %", label).put(")")
            }
            Value::Asm(asm) => {
                asm.flags.iter().fold(self.put("asm "), |this, flag| this.put(flag).put(" "));
                self.put(&asm.template).put(", ").put(&asm.constraints)
            }
        }
    }

    pub(super) fn modifier(&mut self, modifier: &Modifier) -> &mut Self {
        match modifier {
            Modifier::Word(text) => self.put(text),
            Modifier::Typed(key, ty) => self.put(key).put("(").ty(ty).put(")"),
            Modifier::Constant(key, operand) => self.put(key).put(" ").operand(operand),
            Modifier::Attachment(key, metadata) => self.put(key).put(" ").metadata(metadata),
            Modifier::Comdat(id) => self.put("comdat(").comdat(*id).put(")"),
            Modifier::Group(id) => {
                let groups = &self.module.groups;
                self.put("#").number(groups.get_index_of(id).unwrap_or(groups.len()))
            }
        }
    }

    pub(super) fn comdat(&mut self, id: ComdatId) -> &mut Self {
        self.sigil("$", self.names.comdats.get(&id).cloned())
    }

    /// Prints each modifier with `separator` before it.
    pub(super) fn modifiers<'m>(
        &mut self,
        separator: &str,
        modifiers: impl IntoIterator<Item = &'m Modifier>,
    ) -> &mut Self {
        modifiers.into_iter().fold(self, |this, modifier| this.put(separator).modifier(modifier))
    }

    pub(super) fn metadata(&mut self, metadata: &Metadata) -> &mut Self {
        match metadata {
            Metadata::Null => self.put("null"),
            Metadata::String(text) | Metadata::Word(text) => self.put(text),
            Metadata::Value(operand) => self.operand(operand),
            Metadata::Inline(node) => self.node(node),
            Metadata::Ref(id) => {
                let nodes = &self.module.nodes;
                self.put("!").number(nodes.get_index_of(id).unwrap_or(nodes.len()))
            }
        }
    }

    pub(super) fn node(&mut self, node: &Node) -> &mut Self {
        let (open, close) = if node.is_tuple() { ("{", "}") } else { ("(", ")") };
        if !self.out.ends_with("operands: ") {
            self.put(if node.distinct { "distinct !" } else { "!" });
        }
        self.put(&node.kind).put(open).list(&node.fields, |this, field| {
            this.put(&field.key).put(if field.key.is_empty() { "" } else { ": " }).metadata(&field.value)
        });
        self.put(close)
    }
}

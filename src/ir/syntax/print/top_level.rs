//! Prints the top level of a module, and the outline of each function.

use super::{Output, Printer, names};
use crate::ir::{Directive, Function, Global, GlobalId, GlobalKind, Modifier, Type};

impl Printer<'_> {
    pub(super) fn module(&mut self) {
        let module = self.module;
        let mut open_head = None;
        for directive in &module.header {
            let (keywords, text) = match directive {
                Directive::SourceFilename(text) => ("source_filename = ", text),
                Directive::DataLayout(text) => ("target datalayout = ", text),
                Directive::Triple(text) => ("target triple = ", text),
                Directive::Asm { head: None, line } => ("module asm ", line),
                Directive::Asm { head: Some(head), line } => {
                    if open_head.replace(head) != Some(head) {
                        self.put(head).put("\n");
                    }
                    ("    ", line)
                }
            };
            open_head.take_if(|_| !matches!(directive, Directive::Asm { head: Some(_), .. }));
            self.put(keywords).put(text).put("\n");
        }
        self.paragraph();
        for (id, def) in &module.types {
            self.ty(&Type::Named(*id)).put(" = type ");
            match &def.body {
                Some(body) => self.ty(body).put("\n"),
                None => self.put("opaque\n"),
            };
        }
        self.paragraph();
        for (id, comdat) in &module.comdats {
            self.comdat(*id).put(" = comdat ").put(&comdat.selection).put("\n");
        }
        self.paragraph();
        for (id, global) in &module.globals {
            self.global_definition(*id, global);
        }
        self.paragraph();
        for entity in &module.unknown {
            self.verbatim(entity).put("\n");
        }
        self.paragraph();
        for (id, attributes) in &module.groups {
            self.put("attributes ").modifier(&Modifier::Group(*id)).put(" = {").modifiers(" ", attributes).put(" }\n");
        }
        self.paragraph();
        for (name, node) in &module.named_metadata {
            self.put(name).put(" = ").node(node).put("\n");
        }
        self.paragraph();
        for (number, node) in module.nodes.values().enumerate() {
            self.put("!").number(number).put(" = ").node(node).put("\n");
        }
        if self.out.ends_with("\n\n") {
            self.out.pop();
        }
    }

    /// Leaves one blank line after whatever came before.
    fn paragraph(&mut self) -> &mut Self {
        if self.out.is_empty() || self.out.ends_with("\n\n") { self } else { self.put("\n") }
    }

    fn global_definition(&mut self, id: GlobalId, global: &Global) -> &mut Self {
        match &global.kind {
            GlobalKind::Undeclared => return self,
            GlobalKind::Function(function) => return self.paragraph().function(id, global, function).paragraph(),
            GlobalKind::Verbatim(inst) => self.global(id).put(" = ").verbatim(inst),
            GlobalKind::Alias { keyword, ty, target } => {
                self.global(id).put(" =").modifiers(" ", &global.prefix).put(" ").put(keyword);
                self.put(" ").ty(ty).put(", ").operand(target)
            }
            GlobalKind::Variable { ty, initializer } => {
                let external = initializer.is_none() && global.modifier("extern_weak").is_none();
                self.global(id).put(if external { " = external" } else { " =" }).modifiers(" ", &global.prefix);
                self.put(if global.modifier("constant").is_some() { " " } else { " global " }).ty(ty);
                initializer.iter().fold(&mut *self, |this, initializer| this.put(" ").value(initializer))
            }
        };
        self.global_suffix(id, ", ", &global.suffix).put("\n")
    }

    fn global_suffix<'m>(
        &mut self,
        id: GlobalId,
        separator: &str,
        suffix: impl IntoIterator<Item = &'m Modifier>,
    ) -> &mut Self {
        suffix.into_iter().fold(self, |this, modifier| match modifier {
            Modifier::Comdat(comdat) if this.names.comdats.get(comdat) == this.names.globals.get(&id) => {
                this.put(separator).put("comdat")
            }
            attribute if attribute.key().starts_with(['#', '"']) => this.put(" ").modifier(attribute),
            other => this.put(separator).modifier(other),
        })
    }

    fn function(&mut self, id: GlobalId, global: &Global, function: &Function) -> &mut Self {
        let defines = function.is_definition();
        self.locals = if defines { names::local_spellings(function) } else { Vec::new() };
        let (early, late): (Vec<_>, Vec<_>) = global.suffix.iter().partition(|word| !defines && word.is_attachment());
        self.put(if defines { "define" } else { "declare" }).modifiers(" ", early).modifiers(" ", &global.prefix);
        self.put(" ").ty(&function.ret).put(" ").global(id).put("(").list(&function.params, |this, param| {
            this.ty(&param.ty).modifiers(" ", &param.attributes);
            if defines { this.put(" ").local(param.id) } else { this }
        });
        self.close_list(function.variadic).global_suffix(id, " ", late);
        if !defines {
            return self.put("\n");
        }
        self.put(" {\n");
        for (position, block) in function.blocks.iter().enumerate() {
            if position > 0 || names::shows_entry_label(function) {
                let label = self.locals[block.id.index()].clone();
                self.put(if position > 0 { "\n" } else { "" }).put(&label).put(":\n");
            }
            for inst in &block.insts {
                self.inst(inst, function.variadic);
            }
        }
        function.use_list_orders.iter().fold(self, |this, order| this.inst(order, false)).put("}\n")
    }
}

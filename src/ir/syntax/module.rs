//! A module as data: tables of entities, in the order of the text.

use std::any::Any;
use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::{
    ComdatId, Function, Global, GlobalId, GlobalKind, GroupId, Inst, Modifier, Modifiers, Name, Node, NodeId, Text,
    Type, TypeDef, TypeId,
};

/// A map that remembers the order of insertion, so that nothing depends on how ids hash.
pub type Table<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;

/// One IR file. A clone shares every global and node until it is changed.
#[derive(Clone, Debug, Default)]
pub struct Module {
    pub header: Vec<Directive>,
    pub types: Table<TypeId, TypeDef>,
    pub comdats: Table<ComdatId, Comdat>,
    pub globals: Table<GlobalId, Arc<Global>>,
    pub groups: Table<GroupId, Modifiers>,
    /// Keyed by the name with its `!`. Each is a tuple.
    pub named_metadata: Table<Text, Arc<Node>>,
    pub nodes: Table<NodeId, Arc<Node>>,
    /// Top-level entities that the parser does not understand.
    pub unknown: Vec<Inst>,
    /// `None` if the text has no pointer type.
    pub pointers: Option<Pointers>,
    /// The triple that the command gives, which counts in place of the module's own. It is never printed.
    pub given_triple: Option<Text>,
    pub outside: Outside,
    /// How long a pass may run it for a trace. The search also asks about candidates that will turn out never to end.
    pub most_steps: Option<u64>,
    /// Its trace, which many passes ask for.
    pub memo: Memo,
    /// Every [`GlobalId`] that this module ever had is below this.
    pub id_limit: u32,
}

/// What the machine code around an embedded module names of it, and so keeps in use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outside {
    pub globals: BTreeSet<GlobalId>,
    pub types: BTreeSet<TypeId>,
    pub nodes: BTreeSet<NodeId>,
}

/// What a later layer has worked out about a module. A clone is about to be edited, so it starts with nothing.
#[derive(Debug, Default)]
pub struct Memo(OnceLock<Box<dyn Any + Send + Sync>>);

impl Clone for Memo {
    fn clone(&self) -> Memo {
        Memo::default()
    }
}

impl Memo {
    pub fn get_or_init<T: Any + Send + Sync>(&self, work_out: impl FnOnce() -> T) -> Option<&T> {
        self.0.get_or_init(|| Box::new(work_out())).downcast_ref()
    }
}

/// A header line. The strings keep their quotes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Directive {
    SourceFilename(Text),
    DataLayout(Text),
    Triple(Text),
    /// One line of module asm. From LLVM 23 on, lines stand below a `head`: `module asm`, with the target's properties.
    Asm {
        head: Option<Text>,
        line: Text,
    },
}

/// `$name = comdat selection`
#[derive(Clone, Debug)]
pub struct Comdat {
    pub name: Name,
    pub selection: Text,
}

/// How pointer types are written: `i8*` or `ptr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointers {
    Typed,
    Opaque,
}

impl Module {
    pub fn function(&self, id: GlobalId) -> Option<&Function> {
        self.globals.get(&id)?.function()
    }

    pub fn global_mut(&mut self, id: GlobalId) -> Option<&mut Global> {
        self.globals.get_mut(&id).map(Arc::make_mut)
    }

    pub fn function_mut(&mut self, id: GlobalId) -> Option<&mut Function> {
        self.global_mut(id)?.function_mut()
    }

    /// Definitions and declarations.
    pub fn functions(&self) -> impl Iterator<Item = (GlobalId, &Function)> {
        self.globals.iter().filter_map(|(id, global)| Some((*id, global.function()?)))
    }

    pub fn definitions(&self) -> impl Iterator<Item = (GlobalId, &Function)> {
        self.functions().filter(|(_, function)| function.is_definition())
    }

    /// Every instruction, with the function that it is in.
    pub fn insts(&self) -> impl Iterator<Item = (GlobalId, &Inst)> {
        self.functions().flat_map(|(id, function)| function.insts().map(move |inst| (id, inst)))
    }

    /// Adds a function at the end, or anything else at the start.
    pub fn add_global(&mut self, global: Global) -> GlobalId {
        let id = GlobalId(self.id_limit);
        self.id_limit += 1;
        let position = if global.function().is_some() { self.globals.len() } else { 0 };
        self.globals.shift_insert(position, id, Arc::new(global));
        id
    }

    /// The name after `llvm.` of the intrinsic that `inst` calls.
    pub fn intrinsic(&self, inst: &Inst) -> Option<&str> {
        self.globals.get(&inst.callee()?)?.reserved_name()
    }

    /// Whether `inst` is a debug record or a call of `llvm.dbg.*`.
    pub fn is_debug(&self, inst: &Inst) -> bool {
        inst.is_record() || self.intrinsic(inst).is_some_and(|name| name.starts_with("dbg."))
    }

    /// The body of a named struct; any other type is its own.
    pub fn resolve<'a>(&'a self, ty: &'a Type) -> &'a Type {
        match ty {
            Type::Named(id) => self.types.get(id).and_then(|def| def.body.as_ref()).unwrap_or(ty),
            _ => ty,
        }
    }

    /// The type at `index` in an aggregate or vector. Only a struct needs a constant index.
    pub fn member<'a>(&'a self, ty: &'a Type, index: Option<i128>) -> Option<&'a Type> {
        match self.resolve(ty) {
            Type::Array { element, .. } | Type::Vector { element, .. } => Some(element),
            Type::Struct { fields, .. } => fields.get(usize::try_from(index?).ok()?),
            _ => None,
        }
    }

    /// A pointer type in this module's dialect.
    pub fn pointer_to(&self, pointee: &Type, space: u32) -> Type {
        Type::Pointer { pointee: (self.pointers == Some(Pointers::Typed)).then(|| Arc::new(pointee.clone())), space }
    }

    /// The type of `@name` as an operand.
    pub fn type_of(&self, global: &Global) -> Type {
        let space = global.modifiers().find_map(Modifier::address_space);
        match &global.kind {
            GlobalKind::Function(function) => {
                let pointee = Type::Function(Arc::new(function.signature()));
                self.pointer_to(&pointee, space.unwrap_or_else(|| self.default_space('P')))
            }
            GlobalKind::Variable { ty, .. } => self.pointer_to(ty, space.unwrap_or(0)),
            GlobalKind::Alias { ty, target, .. } => self.pointer_to(ty, target.ty.address_space().unwrap_or(0)),
            GlobalKind::Verbatim(_) | GlobalKind::Undeclared => Type::Unknown,
        }
    }

    /// The target triple without its quotes, unless it is missing or empty.
    pub fn triple(&self) -> Option<&str> {
        self.header.iter().find_map(|directive| match directive {
            Directive::Triple(text) => Some(text.trim_matches('"')).filter(|triple| !triple.is_empty()),
            _ => None,
        })
    }

    /// The triple that it is compiled for, if that is known.
    pub fn target(&self) -> Option<&str> {
        self.given_triple.as_deref().or(self.triple())
    }

    /// Whether it has nothing but, at most, a triple.
    pub fn is_empty(&self) -> bool {
        let has_no_entities = self.globals.is_empty() && self.named_metadata.is_empty() && self.unknown.is_empty();
        has_no_entities && self.header.iter().all(|directive| matches!(directive, Directive::Triple(_)))
    }

    /// The dash-separated components of the data layout.
    pub fn layout_components(&self) -> impl Iterator<Item = &str> {
        let layout = self.header.iter().find_map(|directive| match directive {
            Directive::DataLayout(text) => Some(text.trim_matches('"')),
            _ => None,
        });
        layout.into_iter().flat_map(|layout| layout.split_terminator('-'))
    }

    /// The address space that the data layout gives to code (`P`), allocas (`A`) or globals (`G`).
    pub fn default_space(&self, letter: char) -> u32 {
        self.layout_components().find_map(|component| component.strip_prefix(letter)?.parse().ok()).unwrap_or(0)
    }
}

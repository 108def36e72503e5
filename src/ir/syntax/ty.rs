//! Types as data. They compare by structure, except named structs, which compare by id.

use std::sync::Arc;

use super::{Name, Text};

/// Identifies a named struct within its module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TypeId(pub u32);

/// `%name = type ...`
#[derive(Clone, Debug)]
pub struct TypeDef {
    pub name: Name,
    /// `None` for `opaque`.
    pub body: Option<Type>,
}

/// A type; cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Void,
    Label,
    Token,
    Metadata,
    Int(u32),
    Float {
        keyword: &'static str,
        bits: u32,
    },
    /// `ptr`, or `pointee*` in typed-pointer IR.
    Pointer {
        pointee: Option<Arc<Type>>,
        space: u32,
    },
    Array {
        len: u64,
        element: Arc<Type>,
    },
    Vector {
        len: u64,
        scalable: bool,
        element: Arc<Type>,
    },
    Struct {
        packed: bool,
        fields: Arc<[Type]>,
    },
    Named(TypeId),
    Function(Arc<FunctionType>),
    /// `target("name", types, integers)`. The text is the name and the integers.
    Target(Arc<(Text, Vec<Type>, Vec<Text>)>),
    /// A one-word type that needs no understanding, such as `x86_amx`.
    Word(Text),
    /// The type of something that the parser did not understand.
    Unknown,
}

/// A function type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FunctionType {
    pub ret: Type,
    pub params: Vec<Type>,
    pub variadic: bool,
}

impl Type {
    /// The types that this one is directly made of. A named struct has none.
    pub fn children(&self) -> impl Iterator<Item = &Type> {
        let (first, rest): (Option<&Type>, &[Type]) = match self {
            Type::Pointer { pointee, .. } => (pointee.as_deref(), &[]),
            Type::Array { element, .. } | Type::Vector { element, .. } => (Some(element), &[]),
            Type::Struct { fields, .. } => (None, fields),
            Type::Function(signature) => (Some(&signature.ret), &signature.params),
            Type::Target(target) => (None, &target.1),
            _ => (None, &[]),
        };
        first.into_iter().chain(rest)
    }

    /// Calls `visit` on this type and on everything spelled inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Type)) {
        visit(self);
        self.children().for_each(|child| child.walk(visit));
    }

    /// This type with `map` applied to each of its [children](Self::children).
    pub fn map_children(&self, map: impl Fn(&Type) -> Type) -> Type {
        let mut ty = self.clone();
        match &mut ty {
            Type::Pointer { pointee: Some(inner), .. }
            | Type::Array { element: inner, .. }
            | Type::Vector { element: inner, .. } => *inner = Arc::new(map(inner)),
            Type::Struct { fields, .. } => *fields = fields.iter().map(map).collect(),
            Type::Function(signature) => *signature = Arc::new(signature.map(map)),
            Type::Target(target) => Arc::make_mut(target).1.iter_mut().for_each(|param| *param = map(param)),
            _ => {}
        }
        ty
    }

    /// The element of a vector; any other type is its own scalar.
    pub fn scalar(&self) -> &Type {
        match self {
            Type::Vector { element, .. } => element,
            scalar => scalar,
        }
    }

    /// `scalar`, in as many lanes as this type has.
    pub fn with_scalar(&self, scalar: Type) -> Type {
        match *self {
            Type::Vector { len, scalable, .. } => Type::Vector { len, scalable, element: Arc::new(scalar) },
            _ => scalar,
        }
    }

    /// The address space, if this is a pointer.
    pub fn address_space(&self) -> Option<u32> {
        match self {
            Type::Pointer { space, .. } => Some(*space),
            _ => None,
        }
    }

    /// Whether a value of this type can be a constant, an argument, and stored.
    pub fn is_ordinary(&self) -> bool {
        use Type::*;
        !matches!(self, Void | Label | Token | Metadata | Function(_) | Target(_) | Word(_) | Unknown)
    }

    /// The width of an integer, a float, or a vector of them.
    pub fn bits(&self) -> Option<u64> {
        match self {
            Type::Int(bits) | Type::Float { bits, .. } => Some(u64::from(*bits)),
            Type::Vector { len, element, .. } => element.bits()?.checked_mul(*len),
            _ => None,
        }
    }
}

impl FunctionType {
    /// This signature with `map` applied to the result and to each parameter.
    pub fn map(&self, map: impl Fn(&Type) -> Type) -> FunctionType {
        FunctionType { ret: map(&self.ret), params: self.params.iter().map(map).collect(), variadic: self.variadic }
    }
}

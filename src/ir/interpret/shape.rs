//! A type as the interpreter needs it: with its size and its offsets worked out.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::fault::{Result, malformed, unsupported};
use super::value::Val;
use crate::ir::analysis::layout;
use crate::ir::{Module, Type};

/// A register holds no more bytes than this.
const LARGEST_VALUE: u64 = 1 << 16;

#[derive(Debug)]
pub(super) struct Shape {
    pub kind: Kind,
    /// The bytes that a load or a store touches.
    pub size: u64,
    /// The distance to the next in an array.
    pub stride: u64,
    pub alignment: u64,
}

#[derive(Debug)]
pub(super) enum Kind {
    Nothing,
    Int(u32),
    Float(&'static str, u32),
    Pointer(u32),
    Vector(u64, Rc<Shape>),
    Array(u64, Rc<Shape>),
    /// Each field with its offset.
    Struct(Vec<(u64, Rc<Shape>)>),
}

impl Shape {
    /// The element of a vector; any other shape is its own.
    pub fn scalar(&self) -> &Shape {
        if let Kind::Vector(_, element) = &self.kind { element } else { self }
    }

    /// The bits in one lane.
    pub fn width(&self) -> u32 {
        match self.scalar().kind {
            Kind::Int(width) | Kind::Float(_, width) | Kind::Pointer(width) => width,
            _ => 0,
        }
    }

    /// LLVM's name for the floating-point type of a lane, or nothing.
    pub fn float(&self) -> &'static str {
        if let Kind::Float(keyword, _) = self.scalar().kind { keyword } else { "" }
    }

    /// The member at `index`, with its offset in bytes.
    pub fn member(&self, index: u64) -> Option<(u64, &Shape)> {
        match &self.kind {
            Kind::Array(len, element) => (index < *len).then(|| (index * element.stride, &**element)),
            Kind::Vector(len, element) => (index < *len).then(|| (index * element.size, &**element)),
            Kind::Struct(fields) => fields.get(index as usize).map(|(offset, field)| (*offset, &**field)),
            _ => None,
        }
    }

    pub fn members(&self) -> impl Iterator<Item = (u64, &Shape)> {
        (0..).map_while(|index| self.member(index))
    }

    pub fn has_members(&self) -> bool {
        matches!(self.kind, Kind::Vector(..) | Kind::Array(..) | Kind::Struct(_))
    }

    /// A value of this shape, with each scalar made by `scalar` from its offset and its shape.
    pub fn build(&self, offset: u64, scalar: &mut impl FnMut(u64, &Shape) -> Result<Val>) -> Result<Val> {
        match self.kind {
            Kind::Array(len, _) if len.max(self.size) > LARGEST_VALUE => unsupported("values of over 64 KiB"),
            _ if self.has_members() => {
                let members = self.members().map(|(at, member)| member.build(offset + at, scalar));
                members.collect::<Result<_>>().map(Val::Many)
            }
            _ => scalar(offset, self),
        }
    }
}

/// The shapes of one module's types.
pub(super) struct Shapes<'m> {
    module: &'m Module,
    known: FxHashMap<&'m Type, Rc<Shape>>,
}

impl<'m> Shapes<'m> {
    pub fn new(module: &'m Module) -> Shapes<'m> {
        Shapes { module, known: FxHashMap::default() }
    }

    pub fn of(&mut self, ty: &'m Type) -> Result<Rc<Shape>> {
        if let Some(shape) = self.known.get(ty) {
            return Ok(Rc::clone(shape));
        }
        let shape = Rc::new(self.work_out(ty)?);
        self.known.insert(ty, Rc::clone(&shape));
        Ok(shape)
    }

    fn work_out(&mut self, ty: &'m Type) -> Result<Shape> {
        let module = self.module;
        if matches!(ty, Type::Void | Type::Label | Type::Metadata) {
            return Ok(Shape { kind: Kind::Nothing, size: 0, stride: 0, alignment: 1 });
        }
        let Some((stride, alignment)) = layout::size_of(module, ty).zip(layout::alignment_of(module, ty)) else {
            return unsupported("a type of unknown size");
        };
        let kind = match module.resolve(ty) {
            Type::Int(0) => return malformed(),
            Type::Int(width) => Kind::Int(*width),
            Type::Float { keyword, bits } => Kind::Float(keyword, *bits),
            Type::Pointer { .. } if (1..=8).contains(&stride) => Kind::Pointer(8 * stride as u32),
            Type::Vector { len: len @ ..=LARGEST_VALUE, scalable: false, element } => {
                Kind::Vector(*len, self.of(element)?)
            }
            Type::Array { len, element } => Kind::Array(*len, self.of(element)?),
            Type::Struct { fields, .. } => {
                let offsets = layout::field_offsets(module, ty).into_iter().flatten();
                Kind::Struct(
                    offsets.zip(&**fields).map(|(at, field)| Ok((at, self.of(field)?))).collect::<Result<_>>()?,
                )
            }
            _ => return unsupported("scalable vectors, or pointers of over 64 bits"),
        };
        let size = match &kind {
            Kind::Int(width) | Kind::Float(_, width) => u64::from(*width).div_ceil(8),
            Kind::Vector(len, element) => (len * u64::from(element.width())).div_ceil(8),
            _ => stride,
        };
        Ok(Shape { kind, size, stride, alignment })
    }
}

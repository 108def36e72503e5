//! Values and typed operands, as data.

use super::{GlobalId, Inst, Local, Metadata, Op, Text, Type};

/// A value with its type: what an instruction or a constant holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Operand {
    pub ty: Type,
    pub value: Value,
}

/// Anything that can be an operand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A parameter, an instruction's result or a block.
    Local(Local),
    Global(GlobalId),
    Undef,
    Poison,
    /// A constant of one token: a number, `null`, `zeroinitializer`, `c"..."`.
    Literal(Text),
    Aggregate(Brackets, Vec<Operand>),
    /// A constant expression, which has the shape of an instruction.
    Expr(Box<Inst>),
    BlockAddress(GlobalId, Local),
    Asm(Box<Asm>),
    Metadata(Box<Metadata>),
}

/// How an aggregate constant is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Brackets {
    Array,
    Vector,
    Struct,
    PackedStruct,
}

/// Inline assembly. The two strings keep their quotes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Asm {
    pub flags: Vec<Text>,
    pub template: Text,
    pub constraints: Text,
}

impl Operand {
    pub fn new(ty: Type, value: Value) -> Operand {
        Operand { ty, value }
    }

    pub fn label(block: Local) -> Operand {
        Operand::new(Type::Label, Value::Local(block))
    }

    pub fn zero(ty: Type) -> Operand {
        Operand { value: Value::zero(&ty), ty }
    }

    /// The block that this operand names, if it is a label.
    pub fn block(&self) -> Option<Local> {
        self.value.local().filter(|_| self.ty == Type::Label)
    }
}

impl Value {
    /// The all-zero constant of `ty`.
    pub fn zero(ty: &Type) -> Value {
        Value::Literal(Text::new_static(match ty {
            Type::Int(1) => "false",
            Type::Int(_) => "0",
            Type::Float { bits: ..=64, .. } => "0.0",
            Type::Pointer { .. } => "null",
            Type::Token => "none",
            _ => "zeroinitializer",
        }))
    }

    /// The constant one, in every lane, for the types that have it.
    pub fn one(ty: &Type) -> Option<Value> {
        let literal = match ty {
            Type::Int(1) => "true",
            Type::Int(_) => "1",
            Type::Float { bits: ..=64, .. } => "1.0",
            Type::Float { keyword: "x86_fp80", .. } => "0xK3FFF8000000000000000",
            Type::Float { keyword: "fp128", .. } => "0xL00000000000000003FFF000000000000",
            Type::Vector { len: len @ ..=1024, scalable: false, element } => {
                let lane = Operand::new(Type::clone(element), Value::one(element)?);
                return Some(Value::Aggregate(Brackets::Vector, vec![lane; *len as usize]));
            }
            _ => return None,
        };
        Some(Value::Literal(Text::new_static(literal)))
    }

    pub fn int(value: i128) -> Value {
        Value::Literal(value.to_string().into())
    }

    pub fn local(&self) -> Option<Local> {
        match self {
            Value::Local(local) => Some(*local),
            _ => None,
        }
    }

    pub fn global(&self) -> Option<GlobalId> {
        match self {
            Value::Global(global) => Some(*global),
            _ => None,
        }
    }

    /// The value of an integer literal.
    pub fn as_int(&self) -> Option<i128> {
        match self {
            Value::Literal(text) if text == "false" || text == "zeroinitializer" => Some(0),
            Value::Literal(text) if text == "true" => Some(1),
            Value::Literal(text) => text.parse().ok(),
            _ => None,
        }
    }

    pub fn is_zero(&self) -> bool {
        match self {
            Value::Literal(text) => {
                matches!(text.as_str(), "null" | "none" | "0.0" | "0.000000e+00") || self.as_int() == Some(0)
            }
            Value::Aggregate(_, elements) => elements.iter().all(|element| element.value.is_zero()),
            _ => false,
        }
    }

    /// The constant under any casts and offsets.
    pub fn base(&self) -> &Value {
        match self {
            Value::Expr(expr) if matches!(expr.op, Op::Cast(_) | Op::Gep { .. }) => expr.operands[0].value.base(),
            value => value,
        }
    }
}

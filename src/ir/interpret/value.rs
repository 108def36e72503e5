//! What a register holds.

use std::num::NonZeroU32;

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

use super::fault::{Result, Ub, malformed, require};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Val {
    #[default]
    Poison,
    /// An integer, a float, or a pointer that is not initialised.
    Bits(Bits),
    Pointer(Pointer),
    /// The lanes of a vector, or the members of an aggregate. Only these can be poison, never the whole.
    Many(Vec<Val>),
}

/// Each bit is 0, 1 or unknown. C code for a bit-field loads and masks bits that it never set, so less would not do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bits {
    pub width: u32,
    /// It has 0 where a bit is unknown.
    pub value: UBig,
    pub unknown: UBig,
}

/// Identifies an object in memory. None is used twice.
pub(super) type ObjectId = NonZeroU32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pointer {
    pub address: u64,
    /// Its provenance. One that was made of an integer may reach any object whose address the program has seen.
    pub object: Option<ObjectId>,
}

impl Pointer {
    pub const NULL: Pointer = Pointer { address: 0, object: None };

    pub fn plus(self, bytes: u64) -> Pointer {
        Pointer { address: self.address.wrapping_add(bytes), ..self }
    }
}

impl Bits {
    /// The low bits of `value`.
    pub fn new(width: u32, value: impl Into<UBig>) -> Bits {
        let mut value = value.into();
        value.clear_high_bits(width as usize);
        Bits { width, value, unknown: UBig::ZERO }
    }

    /// The low bits of `value`, in two's complement.
    pub fn wrapping(width: u32, value: impl Into<IBig>) -> Bits {
        let value = value.into();
        match i128::try_from(&value) {
            Ok(small) if width <= u128::BITS => Bits::new(width, small as u128),
            _ => Bits::new(width, value & UBig::ones(width as usize)),
        }
    }

    pub fn undefined(width: u32) -> Bits {
        Bits { width, value: UBig::ZERO, unknown: UBig::ones(width as usize) }
    }

    pub fn is_known(&self) -> bool {
        self.unknown.is_zero()
    }

    /// With the bits of `unknown` made so.
    pub fn blurred(self, unknown: UBig) -> Bits {
        let unknown = Bits::new(self.width, unknown).value;
        Bits { width: self.width, value: (self.value | &unknown) ^ &unknown, unknown }
    }

    /// The result of moving its bits about, whether they are known or not.
    pub fn rearranged(&self, change: impl Fn(Bits) -> Bits) -> Bits {
        let known = change(Bits::new(self.width, self.value.clone()));
        if self.is_known() { known } else { known.blurred(change(Bits::new(self.width, self.unknown.clone())).value) }
    }

    pub fn bit(&self, position: u32) -> bool {
        self.value.bit(position as usize)
    }

    pub fn signed(&self) -> IBig {
        if let Some(spare) = u64::BITS.checked_sub(self.width) {
            return ((self.to_u64() << spare) as i64 >> spare).into();
        }
        let value = IBig::from(self.value.clone());
        if self.bit(self.width - 1) { value - (IBig::ONE << self.width as usize) } else { value }
    }

    /// The number that it stands for.
    pub fn number(&self, is_signed: bool) -> IBig {
        if is_signed { self.signed() } else { self.value.clone().into() }
    }

    /// The unsigned number, or the largest there is.
    pub fn to_u64(&self) -> u64 {
        u64::try_from(&self.value).unwrap_or(u64::MAX)
    }
}

impl From<Bits> for Val {
    fn from(bits: Bits) -> Val {
        Val::Bits(bits)
    }
}

impl From<bool> for Val {
    fn from(truth: bool) -> Val {
        Bits::new(1, u8::from(truth)).into()
    }
}

impl Val {
    /// The bits of a value on which behaviour is about to depend.
    pub fn definite(&self) -> Result<&Bits> {
        match self {
            Val::Poison => Err(Ub::Poison.into()),
            Val::Bits(bits) => require(bits.is_known(), Ub::Uninitialised).map(|()| bits),
            _ => malformed(),
        }
    }

    pub fn size(&self) -> Result<u64> {
        Ok(self.definite()?.to_u64())
    }

    pub fn pointer(&self) -> Result<Pointer> {
        match self {
            Val::Pointer(pointer) => Ok(*pointer),
            other => other.definite().and_then(|_| malformed()),
        }
    }

    pub fn members(&self) -> Result<&[Val]> {
        if let Val::Many(members) = self { Ok(members) } else { malformed() }
    }

    /// Fails unless every bit of it is defined.
    pub fn check_defined(&self) -> Result<()> {
        match self {
            Val::Many(members) => members.iter().try_for_each(Val::check_defined),
            Val::Pointer(_) => Ok(()),
            scalar => scalar.definite().map(drop),
        }
    }

    pub fn poison_if(self, is_poison: bool) -> Val {
        if is_poison { Val::Poison } else { self }
    }
}

/// `scalar` of each lane of `operands`. An operand that is no vector is in every lane.
pub(super) fn lanewise(operands: &[&Val], scalar: &mut impl FnMut(&[&Val]) -> Result<Val>) -> Result<Val> {
    let Some(Val::Many(lanes)) = operands.iter().find(|operand| matches!(operand, Val::Many(_))) else {
        return scalar(operands);
    };
    let lane = |at: usize| {
        let pick = operands.iter().map(|&operand| match operand {
            Val::Many(lanes) => lanes.get(at).map_or_else(malformed, Ok),
            one => Ok(one),
        });
        scalar(&pick.collect::<Result<Vec<&Val>>>()?)
    };
    (0..lanes.len()).map(lane).collect::<Result<_>>().map(Val::Many)
}

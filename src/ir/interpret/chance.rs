//! Makes the choices that LLVM leaves open: where objects lie, what `freeze` gives, and the bits of a NaN.
//!
//! A program that has consulted it is run again with other choices, and has to behave the same.

use dashu_int::UBig;

use super::value::Bits;

pub(super) struct Chance {
    variant: u64,
    draws: u64,
    pub is_consulted: bool,
}

impl Chance {
    pub fn all() -> [Chance; 4] {
        [0, 1, 2, 3].map(|variant| Chance { variant, draws: 0, is_consulted: false })
    }

    /// Tells the ways to lay out memory apart.
    pub fn variant(&self) -> u64 {
        self.variant
    }

    /// All zeros in one run, all ones in the next, and noise in the others.
    pub fn bits(&mut self, width: u32) -> Bits {
        (self.is_consulted, self.draws) = (true, self.draws + 1);
        let noise = xxhash_rust::xxh3::xxh3_128_with_seed(&self.draws.to_le_bytes(), self.variant);
        match self.variant {
            0 => Bits::new(width, 0u8),
            1 => Bits::new(width, UBig::ones(width as usize)),
            _ => Bits::new(width, noise),
        }
    }

    pub fn flip(&mut self) -> bool {
        self.bits(1).bit(0)
    }
}

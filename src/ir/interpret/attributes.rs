//! Checks what attributes and metadata promise of one value: `noundef`, `nonnull`, `range`, `align` and their kin.

use dashu_int::IBig;

use super::fault::{Result, Ub};
use super::memory::Memory;
use super::value::{Bits, Val, lanewise};
use crate::ir::{Metadata, Modifier, Module};

#[derive(Debug, Default)]
pub(super) struct Claims {
    is_defined: bool,
    is_nonnull: bool,
    alignment: Option<u64>,
    /// How many bytes can be read through it, and whether it may be null instead.
    readable: Option<(u64, bool)>,
    /// Each is a list of half-open ranges, and the value is in one range of every list.
    ranges: Vec<Vec<IBig>>,
}

/// The numbers that `modifier` has, as in `range(i8 1, 5)`, `align 4` or `!range !0`.
pub(super) fn numbers(module: &Module, modifier: &Modifier) -> Vec<IBig> {
    match modifier {
        Modifier::Word(text) => text.split([' ', '(', ')', ',']).filter_map(|word| word.parse().ok()).collect(),
        Modifier::Attachment(_, metadata) => {
            let fields = metadata.node().and_then(|id| module.nodes.get(&id)).into_iter().flat_map(|node| &node.fields);
            let values =
                fields.filter_map(
                    |field| if let Metadata::Value(value) = &field.value { value.value.as_int() } else { None },
                );
            values.map(IBig::from).collect()
        }
        _ => Vec::new(),
    }
}

/// The first of them, if it is a size or an alignment.
pub(super) fn size_in(module: &Module, modifier: &Modifier) -> Option<u64> {
    u64::try_from(numbers(module, modifier).first()?).ok().filter(|size| (1..=1 << 32).contains(size))
}

impl Claims {
    pub fn of<'a>(module: &Module, modifiers: impl IntoIterator<Item = &'a Modifier>) -> Claims {
        let mut claims = Claims::default();
        for modifier in modifiers {
            match modifier.key().trim_start_matches('!') {
                "noundef" => claims.is_defined = true,
                "nonnull" => claims.is_nonnull = true,
                "align" => claims.alignment = size_in(module, modifier),
                "dereferenceable" => claims.readable = size_in(module, modifier).map(|size| (size, false)),
                "dereferenceable_or_null" => claims.readable = size_in(module, modifier).map(|size| (size, true)),
                "range" => claims.ranges.push(numbers(module, modifier)),
                _ => {}
            }
        }
        claims
    }

    /// `value`, with poison where it breaks a claim. Some claims make that undefined behaviour at once.
    pub fn apply(&self, value: Val, memory: &mut Memory) -> Result<Val> {
        let is_bounded = self.is_nonnull || self.alignment.is_some() || !self.ranges.is_empty();
        let mut broken = None;
        let mut check = |lane: &[&Val]| {
            let claim = self.broken_by(lane[0], memory);
            broken = broken.or(claim);
            Ok(lane[0].clone().poison_if(claim.is_some()))
        };
        let value = if is_bounded { lanewise(&[&value], &mut check)? } else { value };
        if self.is_defined || self.readable.is_some() {
            broken.map_or_else(|| value.check_defined(), |claim| Err(Ub::BrokenPromise(claim).into()))?;
        }
        if let (Some((size, may_be_null)), Val::Pointer(pointer)) = (self.readable, &value)
            && !(may_be_null && pointer.address == 0)
        {
            memory.read(*pointer, size, 1).map_err(|_| Ub::BrokenPromise("dereferenceable"))?;
        }
        Ok(value)
    }

    fn broken_by(&self, lane: &Val, memory: &Memory) -> Option<&'static str> {
        match lane {
            Val::Pointer(pointer) if self.is_nonnull && pointer.address == 0 => Some("nonnull"),
            Val::Pointer(pointer) => {
                self.alignment.filter(|alignment| !memory.is_aligned(*pointer, *alignment)).map(|_| "align")
            }
            Val::Bits(bits) => {
                // A range may wrap around.
                let above = |number: IBig, start: &IBig| Bits::wrapping(bits.width, number - start).value;
                let holds = |[start, end]: &[IBig; 2]| above(bits.number(false), start) < above(end.clone(), start);
                let is_within = |ranges: &Vec<IBig>| bits.is_known() && ranges.as_chunks::<2>().0.iter().any(holds);
                (!self.ranges.iter().all(is_within)).then_some("range")
            }
            _ => None,
        }
    }
}

//! Computes the sizes and offsets of types, by the module's data layout. Without one, each type has its natural alignment.

use std::cell::Cell;
use std::collections::BTreeMap;

use crate::ir::{Module, Type};

/// A few lines of nested structs can have trillions of members, and in an invalid module one can contain itself.
const MOST_MEMBERS: usize = 2000;

/// The size and the alignment of a type, in bytes.
fn size_and_alignment(module: &Module, ty: &Type, budget: &Cell<usize>) -> Option<(u64, u64)> {
    budget.set(budget.get().checked_sub(1)?);
    let inner = |ty: &Type| size_and_alignment(module, ty, budget);
    let stated = |key: String, field: usize| {
        let mut components = module.layout_components().map(|component| component.split(':').collect::<Vec<_>>());
        components.find(|fields| fields[0] == key)?.get(field)?.parse::<u64>().ok().map(|bits| (bits / 8).max(1))
    };
    let (size, alignment) = match module.resolve(ty) {
        Type::Pointer { space, .. } => {
            let size = stated(format!("p{space}"), 1).or_else(|| stated("p".to_owned(), 1)).unwrap_or(8);
            (size, stated("p".to_owned(), 2).map_or(size, |alignment| alignment.min(size)))
        }
        Type::Array { len, element } => {
            inner(element).and_then(|(size, align)| Some((size.checked_mul(*len)?, align)))?
        }
        Type::Struct { packed, fields } => fields.iter().try_fold((0u64, 1), |(end, widest), field| {
            let (size, alignment) =
                inner(field).map(|(size, alignment)| (size, if *packed { 1 } else { alignment }))?;
            Some((end.checked_next_multiple_of(alignment)?.checked_add(size)?, alignment.max(widest)))
        })?,
        Type::Int(bits) => (u64::from(*bits).div_ceil(8), integer_alignment(module, *bits)),
        Type::Vector { len, element, .. } => {
            let bits = element.bits().or_else(|| Some(inner(element)?.0 * 8))?.checked_mul(*len)?;
            let size = bits.div_ceil(8).checked_next_power_of_two()?;
            (size, stated(format!("v{bits}"), 1).unwrap_or(size))
        }
        float => {
            let size = float.bits()?.div_ceil(8);
            (size, stated(format!("f{}", float.bits()?), 1).unwrap_or(size.next_power_of_two()))
        }
    };
    Some((size.checked_next_multiple_of(alignment)?, alignment))
}

/// That of the narrowest integer in the layout which is as wide, or else that of the widest.
fn integer_alignment(module: &Module, bits: u32) -> u64 {
    let stated = module.layout_components().filter_map(|component| {
        let mut fields = component.strip_prefix('i')?.split(':').map(str::parse::<u32>);
        Some((fields.next()?.ok()?, fields.next()?.ok()?))
    });
    let long = if module.layout_components().next().is_some() { 32 } else { 64 };
    let all: BTreeMap<u32, u32> = [(8, 8), (16, 16), (32, 32), (64, long)].into_iter().chain(stated).collect();
    let entry = all.range(bits..).next().or(all.last_key_value());
    entry.map_or(1, |(_, alignment)| u64::from(alignment / 8).max(1))
}

/// The distance between two values of this type in an array, in bytes.
pub fn size_of(module: &Module, ty: &Type) -> Option<u64> {
    size_and_alignment(module, ty, &Cell::new(MOST_MEMBERS)).map(|(size, _)| size)
}

/// The alignment that a value of this type has by default, in bytes.
pub fn alignment_of(module: &Module, ty: &Type) -> Option<u64> {
    size_and_alignment(module, ty, &Cell::new(MOST_MEMBERS))
        .map(|(_, alignment)| alignment)
        .filter(|alignment| alignment.is_power_of_two())
}

/// Where each field of a struct starts, in bytes.
pub fn field_offsets(module: &Module, ty: &Type) -> Option<Vec<u64>> {
    let (Type::Struct { packed, fields }, mut end) = (module.resolve(ty), 0u64) else { return None };
    let start_of = |field: &Type| {
        let (size, alignment) = size_and_alignment(module, field, &Cell::new(MOST_MEMBERS))?;
        let start = end.checked_next_multiple_of(if *packed { 1 } else { alignment })?;
        end = start.checked_add(size)?;
        Some(start)
    };
    fields.iter().map(start_of).collect()
}

/// The byte offset of a `getelementptr` with these indices.
pub fn offset_of(module: &Module, source: &Type, indices: &[i128]) -> Option<i128> {
    let (first, rest) = indices.split_first()?;
    let (mut offset, mut ty) = (first.checked_mul(size_of(module, source)?.into())?, source);
    for &index in rest {
        let member = module.member(ty, Some(index))?;
        let step = match module.resolve(ty) {
            Type::Struct { .. } => field_offsets(module, ty)?[index as usize].into(),
            _ => index.checked_mul(size_of(module, member)?.into())?,
        };
        (offset, ty) = (offset.checked_add(step)?, member);
    }
    Some(offset)
}

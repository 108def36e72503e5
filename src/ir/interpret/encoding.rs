//! Turns values into bytes and back, for loads, stores and `bitcast`.

use dashu_int::UBig;

use super::fault::{Result, malformed};
use super::memory::Byte;
use super::shape::{Kind, Shape};
use super::value::{Bits, Pointer, Val};

#[derive(Clone, Copy)]
pub(super) struct Encoding {
    pub is_big_endian: bool,
}

/// The number of lanes and their width, if `shape` is a vector whose lanes share bytes.
fn packed_lanes(shape: &Shape) -> Option<(u32, u32)> {
    match shape.kind {
        Kind::Vector(len, _) if !shape.width().is_multiple_of(8) => Some((len as u32, shape.width())),
        _ => None,
    }
}

impl Encoding {
    /// Where the part at `position` of `count` goes.
    fn place(self, position: usize, count: usize) -> usize {
        if self.is_big_endian { count - 1 - position } else { position }
    }

    /// Fills `bytes`, which are as many as `shape` has.
    pub fn encode(self, value: &Val, shape: &Shape, bytes: &mut [Byte]) -> Result<()> {
        let count = bytes.len();
        match (value, packed_lanes(shape)) {
            (Val::Poison, _) => bytes.fill(Byte::POISON),
            (Val::Many(lanes), Some((len, width))) => self.encode(&self.pack(lanes, len, width), shape, bytes)?,
            (Val::Many(members), None) => {
                bytes.fill(Byte::UNINITIALISED);
                for (member, (at, shape)) in members.iter().zip(shape.members()) {
                    self.encode(member, shape, &mut bytes[at as usize..][..shape.size as usize])?;
                }
            }
            (Val::Pointer(pointer), _) => {
                for (position, value) in pointer.address.to_le_bytes().into_iter().take(count).enumerate() {
                    bytes[self.place(position, count)] = Byte { value, object: pointer.object, ..Byte::default() };
                }
            }
            (Val::Bits(bits), _) if (bits.width as usize).div_ceil(8) != count => return malformed(),
            (Val::Bits(bits), _) => {
                let byte = |number: &UBig, position: usize| {
                    let (words, size) = (number.as_words(), size_of::<dashu_int::Word>());
                    words.get(position / size).map_or(0, |word| word.to_le_bytes()[position % size])
                };
                for position in 0..count {
                    let (value, unknown) = (byte(&bits.value, position), byte(&bits.unknown, position));
                    bytes[self.place(position, count)] = Byte { value, unknown, ..Byte::default() };
                }
                // What fills the last byte up is not specified.
                if bits.width % 8 != 0 {
                    bytes[self.place(count - 1, count)].unknown |= 0xFF << (bits.width % 8);
                }
            }
        }
        Ok(())
    }

    fn pack(self, lanes: &[Val], len: u32, width: u32) -> Val {
        let mut whole = Bits::new(len * width, 0u8);
        for (position, lane) in lanes.iter().enumerate() {
            let (Val::Bits(lane), shift) = (lane, self.place(position, lanes.len()) * width as usize) else {
                return Val::Poison;
            };
            whole.value |= &lane.value << shift;
            whole.unknown |= &lane.unknown << shift;
        }
        whole.into()
    }

    /// `exposes` hears of each byte of a pointer that is read as a number.
    pub fn decode(self, bytes: &[Byte], shape: &Shape, exposes: &mut impl FnMut(Byte)) -> Result<Val> {
        if let Some((len, width)) = packed_lanes(shape) {
            let whole = self.bits(bytes, len * width);
            let lane = |position: usize| {
                let shift = self.place(position, len as usize) * width as usize;
                whole
                    .as_ref()
                    .map_or(Val::Poison, |whole| whole.rearranged(|all| Bits::new(width, all.value >> shift)).into())
            };
            return Ok(Val::Many((0..len as usize).map(lane).collect()));
        }
        if shape.has_members() {
            let member =
                |(at, shape): (u64, &Shape)| self.decode(&bytes[at as usize..][..shape.size as usize], shape, exposes);
            return shape.members().map(member).collect::<Result<_>>().map(Val::Many);
        }
        let Some(bits) = self.bits(bytes, shape.width()) else { return Ok(Val::Poison) };
        let is_pointer = matches!(shape.kind, Kind::Pointer(_)) && bits.is_known();
        let object = bytes.first().and_then(|first| first.object);
        let object = object.filter(|_| is_pointer && bytes.iter().all(|byte| byte.object == object));
        bytes.iter().filter(|byte| byte.object != object).copied().for_each(exposes);
        Ok(if is_pointer { Val::Pointer(Pointer { address: bits.to_u64(), object }) } else { bits.into() })
    }

    /// `None` for poison.
    fn bits(self, bytes: &[Byte], width: u32) -> Option<Bits> {
        let number = |part: fn(&Byte) -> u8| {
            let from_top = (0..bytes.len()).rev().map(|position| part(&bytes[self.place(position, bytes.len())]));
            match bytes.len() {
                ..=16 => from_top.fold(0u128, |number, byte| number << 8 | u128::from(byte)).into(),
                _ => UBig::from_be_bytes(&from_top.collect::<Vec<u8>>()),
            }
        };
        let bits = Bits::new(width, number(|byte| byte.value));
        match bytes.iter().any(|byte| byte.unknown != 0) {
            false => Some(bits),
            true if bytes.iter().any(|byte| byte.is_poison) => None,
            true => Some(bits.blurred(number(|byte| byte.unknown))),
        }
    }
}

//! Memory as separate objects, each byte with its provenance and what is known of it.

use rustc_hash::FxHashMap;

use super::fault::{Result, Ub, require, unsupported};
use super::value::{ObjectId, Pointer};
use crate::ir::GlobalId;

const MOST_BYTES: u64 = 64 << 20;
/// All addresses fit in 31 bits. The stack has the upper half of them.
const ADDRESSES: u64 = 1 << 31;
const FIRST_ADDRESS: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Byte {
    pub value: u8,
    /// The bits that are not initialised.
    pub unknown: u8,
    pub is_poison: bool,
    /// That of the pointer which it is part of.
    pub object: Option<ObjectId>,
    /// The number that the trace has for the instruction which wrote it, or 0.
    pub writer: u32,
    /// The number of the `!tbaa` tag that it was last accessed with, or 0.
    pub tag: u16,
}

impl Byte {
    pub const UNINITIALISED: Byte = Byte { value: 0, unknown: 0xFF, is_poison: false, object: None, writer: 0, tag: 0 };
    pub const POISON: Byte = Byte { is_poison: true, ..Byte::UNINITIALISED };

    pub fn of(value: u8) -> Byte {
        Byte { value, ..Byte::default() }
    }

    /// The value of a byte on which behaviour is about to depend.
    pub fn definite(self) -> Result<u8> {
        require(!self.is_poison, Ub::Poison)?;
        require(self.unknown == 0, Ub::Uninitialised).map(|()| self.value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Home {
    Global(GlobalId),
    Stack,
    Heap,
}

pub(super) struct Object {
    pub home: Home,
    pub address: u64,
    alignment: u64,
    pub bytes: Vec<Byte>,
    pub is_constant: bool,
    /// A stack slot outside its lifetime reads as poison, and cannot be written.
    pub is_dormant: bool,
    /// Whether its function is in a `tail` call, which promises not to touch it.
    is_barred: bool,
    /// Whether the program has seen its address as a number.
    is_exposed: bool,
}

impl Object {
    /// Whether `address` is in it, or just past its end.
    pub fn borders(&self, address: i128) -> bool {
        (0..=self.bytes.len() as i128).contains(&(address - i128::from(self.address)))
    }

    pub fn holds(&self, address: u64) -> bool {
        address.wrapping_sub(self.address) < self.bytes.len() as u64
    }
}

pub(super) struct Memory {
    objects: FxHashMap<ObjectId, Object>,
    exposed: Vec<ObjectId>,
    last_id: ObjectId,
    bytes_held: u64,
    /// Picks the gaps between objects, and their order.
    variant: u64,
    heap_top: u64,
    pub stack_top: u64,
    pub has_shown_an_address: bool,
}

impl Memory {
    pub fn new(variant: u64) -> Memory {
        Memory {
            objects: FxHashMap::default(),
            exposed: Vec::new(),
            last_id: ObjectId::MIN,
            bytes_held: 0,
            variant,
            heap_top: FIRST_ADDRESS * (1 + variant),
            stack_top: ADDRESSES / 2,
            has_shown_an_address: false,
        }
    }

    /// A new object that is not initialised.
    pub fn allocate(&mut self, home: Home, size: u64, alignment: u64) -> Result<Pointer> {
        let (top, end) =
            if home == Home::Stack { (&mut self.stack_top, ADDRESSES) } else { (&mut self.heap_top, ADDRESSES / 2) };
        let room = size.saturating_add(2 * alignment + 16 + 7 * self.variant);
        self.bytes_held = self.bytes_held.saturating_add(size);
        if self.bytes_held > MOST_BYTES || *top + room > end - FIRST_ADDRESS {
            return unsupported("programs that take over 64 MiB");
        }
        let start = if self.variant.is_multiple_of(2) { *top } else { ADDRESSES - *top - room };
        let address = start.next_multiple_of(alignment);
        (*top, self.last_id) = (*top + room, self.last_id.saturating_add(1));
        let bytes = vec![Byte::UNINITIALISED; size as usize];
        let object = Object {
            home,
            address,
            alignment,
            bytes,
            is_constant: false,
            is_dormant: false,
            is_barred: false,
            is_exposed: false,
        };
        self.objects.insert(self.last_id, object);
        Ok(Pointer { address, object: Some(self.last_id) })
    }

    pub fn release(&mut self, id: ObjectId) {
        let Some(object) = self.objects.remove(&id) else { return };
        self.bytes_held -= object.bytes.len() as u64;
        if object.is_exposed {
            self.exposed.retain(|other| *other != id);
        }
    }

    pub fn set_barred(&mut self, slots: &[ObjectId], is_barred: bool) {
        slots
            .iter()
            .for_each(|slot| self.objects.get_mut(slot).into_iter().for_each(|object| object.is_barred = is_barred));
    }

    /// Lets a pointer that is made of an integer reach this object.
    pub fn expose(&mut self, id: ObjectId) {
        self.has_shown_an_address = true;
        if let Some(object) = self.objects.get_mut(&id).filter(|object| !object.is_exposed) {
            object.is_exposed = true;
            self.exposed.push(id);
        }
    }

    /// The object that `pointer` was derived from, if that still exists.
    pub fn origin(&self, pointer: Pointer) -> Option<&Object> {
        self.objects.get(&pointer.object?)
    }

    /// The object that `pointer` may reach.
    pub fn object(&mut self, pointer: Pointer) -> Result<(ObjectId, &mut Object)> {
        let exposed = || self.exposed.iter().copied().find(|id| self.objects[id].holds(pointer.address));
        let id = pointer.object.or_else(exposed).ok_or(if pointer.address < 4096 { Ub::Null } else { Ub::Dangling })?;
        Ok((id, self.objects.get_mut(&id).ok_or(Ub::Dangling)?))
    }

    /// Whether `pointer` has this alignment wherever its object lies.
    pub fn is_aligned(&self, pointer: Pointer, alignment: u64) -> bool {
        pointer.address.is_multiple_of(alignment) && self.origin(pointer).is_none_or(|object| object.allows(alignment))
    }

    fn reach(&mut self, pointer: Pointer, size: u64, alignment: u64) -> Result<(&mut Object, std::ops::Range<usize>)> {
        let (_, object) = self.object(pointer)?;
        require(!object.is_barred, Ub::BrokenPromise("tail"))?;
        let start = pointer.address.wrapping_sub(object.address);
        require(start.saturating_add(size) <= object.bytes.len() as u64, Ub::OutOfBounds)?;
        require(pointer.address.is_multiple_of(alignment) && object.allows(alignment), Ub::Misaligned)?;
        Ok((object, start as usize..(start + size) as usize))
    }

    pub fn read(&mut self, pointer: Pointer, size: u64, alignment: u64) -> Result<&mut [Byte]> {
        self.reach(pointer, size, alignment).map(|(object, range)| &mut object.bytes[range])
    }

    /// The bytes that are about to be written.
    pub fn write(&mut self, pointer: Pointer, size: u64, alignment: u64) -> Result<&mut [Byte]> {
        let (object, range) = self.reach(pointer, size, alignment)?;
        require(!object.is_constant, Ub::WriteToConstant)?;
        require(!object.is_dormant, Ub::OutsideLifetime)?;
        Ok(&mut object.bytes[range])
    }
}

impl Object {
    /// A program that has seen the address can find a better alignment in it than it was promised.
    fn allows(&self, alignment: u64) -> bool {
        alignment <= self.alignment || self.is_exposed
    }

    /// Starts or ends the lifetime of a stack slot.
    pub fn set_dormant(&mut self, is_dormant: bool) {
        self.is_dormant = is_dormant;
        self.bytes.fill(if is_dormant { Byte::POISON } else { Byte::UNINITIALISED });
    }
}

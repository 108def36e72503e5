//! Evaluates constants, and lays out the globals that they name.

use dashu_int::IBig;

use super::attributes::size_in;
use super::code::Source;
use super::fault::{Result, malformed, unsupported};
use super::floats;
use super::machine::Machine;
use super::memory::{Byte, Home};
use super::shape::{Kind, Shape};
use super::value::{Bits, Pointer, Val};
use crate::ir::{GlobalId, GlobalKind, Operand, Value, unescape};

/// An alias that leads through more than this many others leads in a circle.
const MOST_ALIASES: usize = 64;

fn string_in(value: &Value) -> Option<Vec<u8>> {
    let Value::Literal(text) = value else { return None };
    Some(unescape(text.strip_circumfix("c\"", '"')?.as_bytes()))
}

fn literal(text: &str, shape: &Shape) -> Result<Val> {
    Ok(match (&shape.kind, text) {
        (Kind::Pointer(_), _) => Val::Pointer(Pointer::NULL),
        (_, "zeroinitializer" | "false") => Bits::new(shape.width(), 0u8).into(),
        (_, "true") => true.into(),
        (Kind::Float(keyword, width), _) => floats::parse(keyword, *width, text)?.into(),
        _ => match text.parse::<IBig>() {
            Ok(number) => Bits::wrapping(shape.width(), number).into(),
            Err(_) => return unsupported(format!("the constant {text}")),
        },
    })
}

impl<'m> Machine<'m> {
    pub(super) fn constant(&mut self, operand: &'m Operand) -> Result<Val> {
        if let Some(bytes) = string_in(&operand.value) {
            return Ok(Val::Many(bytes.into_iter().map(|byte| Bits::new(8, byte).into()).collect()));
        }
        match &operand.value {
            Value::Metadata(_) => Ok(Val::Poison),
            Value::Global(id) => self.address_of(*id),
            Value::Poison => self.shapes.of(&operand.ty)?.build(0, &mut |_, _| Ok(Val::Poison)),
            Value::Undef => {
                self.shapes.of(&operand.ty)?.build(0, &mut |_, shape| Ok(Bits::undefined(shape.width()).into()))
            }
            Value::Literal(text) => self.shapes.of(&operand.ty)?.build(0, &mut |_, shape| literal(text, shape)),
            Value::Aggregate(_, members) => {
                members.iter().map(|member| self.constant(member)).collect::<Result<_>>().map(Val::Many)
            }
            Value::Expr(expr) => {
                let step = self.prepare(expr, None)?;
                let operands = step
                    .sources
                    .iter()
                    .filter_map(|source| if let Source::Constant(value) = source { Some(value) } else { None });
                self.compute(&step, &operands.collect::<Vec<_>>())
            }
            Value::Asm(_) => unsupported("inline assembly"),
            Value::BlockAddress(..) => unsupported("blockaddress"),
            Value::Local(_) => malformed(),
        }
    }

    /// A variable gets its place when it is first named, and its contents from [`Machine::initialise_globals`].
    fn address_of(&mut self, id: GlobalId) -> Result<Val> {
        if let Some(pointer) = self.globals.get(&id) {
            return Ok(Val::Pointer(*pointer));
        }
        let module = self.module;
        let Some(global) = module.globals.get(&id) else { return malformed() };
        let name = global.name.given().unwrap_or_default();
        let stated = global.modifier("align").and_then(|word| size_in(module, word));
        let pointer = match &global.kind {
            _ if global.modifier("extern_weak").is_some() => return unsupported(format!("the weak symbol @{name}")),
            GlobalKind::Function(_) | GlobalKind::Undeclared => {
                self.memory.allocate(Home::Global(id), 1, stated.unwrap_or(1))?
            }
            GlobalKind::Variable { ty, initializer }
                if initializer.is_some() || matches!(name, "stdout" | "stderr") =>
            {
                let shape = self.shapes.of(ty)?;
                self.uninitialised.push(id);
                self.memory.allocate(Home::Global(id), shape.stride, stated.unwrap_or(shape.alignment))?
            }
            GlobalKind::Alias { keyword, target, .. } if keyword == "alias" => {
                let next = |target: &&'m Operand| match &module.globals.get(&target.value.base().global()?)?.kind {
                    GlobalKind::Alias { target, .. } => Some(target),
                    _ => None,
                };
                let is_circular = std::iter::successors(Some(target), next).nth(MOST_ALIASES).is_some();
                return if is_circular { malformed() } else { self.constant(target) };
            }
            _ => return unsupported(format!("@{name}, which is defined elsewhere")),
        };
        self.globals.insert(id, pointer);
        Ok(Val::Pointer(pointer))
    }

    /// Fills in the variables that have been named since the last call, and those that they name in turn.
    pub(super) fn initialise_globals(&mut self) -> Result<()> {
        while let Some(id) = self.uninitialised.pop() {
            let (global, pointer) = (&self.module.globals[&id], self.globals[&id]);
            let GlobalKind::Variable { ty, initializer } = &global.kind else { continue };
            self.memory.object(pointer)?.1.bytes.fill(Byte::of(0));
            match initializer {
                Some(initializer) => self.initialise(pointer, initializer)?,
                // A stream points to its own variable, by which the library knows it.
                None => {
                    let shape = self.shapes.of(ty)?;
                    self.store(pointer, &Val::Pointer(pointer), &shape, 1)?;
                }
            }
            self.memory.object(pointer)?.1.is_constant = global.modifier("constant").is_some();
        }
        Ok(())
    }

    /// An initializer may be far too large for a register.
    fn initialise(&mut self, pointer: Pointer, constant: &'m Operand) -> Result<()> {
        let shape = self.shapes.of(&constant.ty)?;
        match &constant.value {
            Value::Literal(text) if text == "zeroinitializer" => {}
            Value::Undef => self.memory.write(pointer, shape.size, 1)?.fill(Byte::UNINITIALISED),
            Value::Aggregate(_, members) if !matches!(shape.kind, Kind::Vector(..)) => {
                for (member, (offset, _)) in members.iter().zip(shape.members()) {
                    self.initialise(pointer.plus(offset), member)?;
                }
            }
            _ => {
                let value = self.constant(constant)?;
                self.encoding.encode(&value, &shape, self.memory.write(pointer, shape.size, 1)?)?;
            }
        }
        Ok(())
    }
}

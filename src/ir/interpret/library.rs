//! The common functions of libc and libm.

use super::calls::exit_with;
use super::code::Step;
use super::fault::{Exit, Halt, Result, Ub, require, unsupported};
use super::floats;
use super::machine::Machine;
use super::memory::{Byte, Home};
use super::value::{Bits, Pointer, Val};
use crate::ir::{FunctionType, Type};

const MOST_OUTPUT: usize = 16 << 20;
const HEAP_ALIGNMENT: u64 = 16;

/// The result, then the parameters: `i`nt, `l`ong, `p`ointer, `v`oid, and `.` for more. `None` if it is not ours.
fn prototype(name: &str) -> Option<&'static str> {
    Some(match name {
        "abort" => "v",
        "exit" => "vi",
        "__assert_fail" => "vppip",
        "putchar" | "abs" => "ii",
        "labs" | "llabs" => "ll",
        "puts" | "fflush" => "ip",
        "putc" | "fputc" => "iip",
        "fputs" | "strcmp" => "ipp",
        "fwrite" => "lpllp",
        "printf" => "ip.",
        "fprintf" | "sprintf" => "ipp.",
        "snprintf" => "iplp.",
        "malloc" => "pl",
        "calloc" => "pll",
        "realloc" => "ppl",
        "free" => "vp",
        "memcpy" | "memmove" => "pppl",
        "memset" | "memchr" => "ppil",
        "memcmp" | "bcmp" | "strncmp" => "ippl",
        "strlen" => "lp",
        "strcpy" | "stpcpy" | "strcat" => "ppp",
        "strchr" => "ppi",
        _ => return None,
    })
}

fn fits(signature: &FunctionType, prototype: &str, long: u32) -> bool {
    let types = [&signature.ret].into_iter().chain(&signature.params);
    let letters = prototype.trim_end_matches('.');
    let is_spelled = |(ty, letter): (&Type, char)| match letter {
        'i' => *ty == Type::Int(32),
        'l' => *ty == Type::Int(long),
        'p' => ty.address_space().is_some(),
        _ => *ty == Type::Void,
    };
    (letters.len(), letters != prototype) == (1 + signature.params.len(), signature.variadic)
        && types.zip(letters.chars()).all(is_spelled)
}

impl<'m> Machine<'m> {
    pub(super) fn library(&mut self, name: &str, step: &Step<'m>, arguments: &[Val]) -> Result<Val> {
        let Some(prototype) = prototype(name) else { return self.mathematics(name, step, arguments) };
        let long = self.shapes.of(&step.inst.operands[0].ty)?.width();
        require(step.inst.call().is_some_and(|call| fits(&call.signature, prototype, long)), Ub::MismatchedCall)?;
        arguments.iter().try_for_each(Val::check_defined)?;
        let number = |number: usize| Val::from(Bits::new(step.result.width(), number));
        let types = &step.inst.operands[step.inst.argument_positions()];
        Ok(match (name, arguments) {
            ("abort" | "__assert_fail", _) => return Err(Halt::Exit(Exit::Abort)),
            ("exit", [status]) => return Err(exit_with(status)?),
            ("abs" | "labs" | "llabs", [value]) => {
                let bits = value.definite()?;
                super::integers::intrinsic(&["abs"], &[bits, &Bits::new(1, 1u8)], bits.width)?
            }
            ("fflush", _) => number(0),
            ("putchar" | "putc" | "fputc", [byte, stream @ ..]) => {
                self.print(stream.first(), &[byte.size()? as u8])?;
                number(byte.size()? as usize & 0xFF)
            }
            ("puts" | "fputs", [text, stream @ ..]) => {
                let line =
                    [self.string(text, u64::MAX)?, if name == "puts" { vec![b'\n'] } else { Vec::new() }].concat();
                self.print(stream.first(), &line)?;
                // C says only that the result is not negative.
                number(self.chance.variant() as usize + line.len())
            }
            ("fwrite", [bytes, size, count, stream]) => {
                let bytes = self.definite_bytes(bytes, size.size()?.saturating_mul(count.size()?))?;
                self.print(Some(stream), &bytes).map(|()| count.clone())?
            }
            ("printf" | "fprintf" | "sprintf" | "snprintf", _) => {
                let at = prototype.len() - 3;
                let text = self.format(&arguments[at], &arguments[at + 1..], &types[at + 1..], long)?;
                match (name, &arguments[..at]) {
                    ("sprintf", [to]) => self.write_string(to.pointer()?, &text, u64::MAX)?,
                    (_, [to, room]) => self.write_string(to.pointer()?, &text, room.size()?)?,
                    (_, stream) => self.print(stream.first(), &text)?,
                }
                number(text.len())
            }
            ("malloc" | "calloc" | "realloc" | "free", _) => self.heap(name, arguments)?,
            ("memcpy" | "memmove", [to, from, size]) => {
                self.copy(to, from, size.size()?, name == "memmove").map(|()| to.clone())?
            }
            ("memset", [to, byte, size]) => self.fill(to, byte, size.size()?).map(|()| to.clone())?,
            ("strlen", [text]) => number(self.string(text, u64::MAX)?.len()),
            ("strcpy" | "stpcpy" | "strcat", [to, from]) => {
                let (text, start) =
                    (self.string(from, u64::MAX)?, if name == "strcat" { self.string(to, u64::MAX)?.len() } else { 0 });
                self.write_string(to.pointer()?.plus(start as u64), &text, u64::MAX)?;
                Val::Pointer(to.pointer()?.plus(if name == "stpcpy" { text.len() as u64 } else { 0 }))
            }
            ("strchr" | "memchr", [text, byte, size @ ..]) => {
                let bytes = match size {
                    [size] => self.definite_bytes(text, size.size()?)?,
                    _ => [self.string(text, u64::MAX)?, vec![0]].concat(),
                };
                let start = text.pointer()?;
                Val::Pointer(
                    memchr::memchr(byte.size()? as u8, &bytes).map_or(Pointer::NULL, |at| start.plus(at as u64)),
                )
            }
            (_, [a, b, size @ ..]) => {
                let size = size.first().map_or(Ok(u64::MAX), Val::size)?;
                let mut read = |text: &Val| {
                    if name.starts_with("str") { self.string(text, size) } else { self.definite_bytes(text, size) }
                };
                let sign = read(a)?.cmp(&read(b)?) as i8;
                // Only the sign is specified.
                Bits::wrapping(32, if sign != 0 && self.chance.flip() { 7 * sign } else { sign }).into()
            }
            _ => return Err(Ub::MismatchedCall.into()),
        })
    }

    /// A function of libm, whose name ends in `f` for floats and in `l` for long doubles.
    fn mathematics(&mut self, name: &str, step: &Step, arguments: &[Val]) -> Result<Val> {
        let (keyword, operands) = (step.result.float(), &step.inst.operands[step.inst.argument_positions()]);
        let plain = match keyword {
            "double" => Some(name),
            "float" => name.strip_suffix('f'),
            "x86_fp80" | "fp128" => name.strip_suffix('l'),
            _ => None,
        };
        let Some(plain) = plain.filter(|_| operands.iter().all(|operand| operand.ty == step.inst.ty)) else {
            return unsupported(format!("the function @{name}"));
        };
        let operands = arguments.iter().map(Val::definite).collect::<Result<Vec<_>>>()?;
        floats::apply(plain, keyword, &operands, &mut self.chance)
            .map(Val::from)
            .or_else(|_| unsupported(format!("the function @{name}")))
    }

    fn heap(&mut self, name: &str, arguments: &[Val]) -> Result<Val> {
        let (old, sizes) = match arguments {
            [Val::Pointer(old), sizes @ ..] => (*old, sizes),
            sizes => (Pointer::NULL, sizes),
        };
        let mut contents = Vec::new();
        if old != Pointer::NULL {
            let (id, object) = self.memory.object(old).map_err(|_| Ub::BadFree)?;
            require(object.home == Home::Heap && object.address == old.address, Ub::BadFree)?;
            contents = object.bytes.clone();
            self.memory.release(id);
        }
        if name == "free" {
            return Ok(Val::Poison);
        }
        let size = sizes
            .iter()
            .try_fold(1u64, |product, factor| factor.size().map(|factor| product.saturating_mul(factor)))?;
        let new = self.memory.allocate(Home::Heap, size, HEAP_ALIGNMENT)?;
        self.trace.iter_mut().for_each(|trace| trace.note_read(&contents));
        let zeros = std::iter::repeat_n(Byte::of(0), if name == "calloc" { size as usize } else { 0 });
        self.write(new, size, contents.into_iter().chain(zeros)).map(|()| Val::Pointer(new))
    }

    /// Only standard output counts as behaviour.
    fn print(&mut self, stream: Option<&Val>, text: &[u8]) -> Result<()> {
        let variable = stream.map(|stream| self.global_at(stream.pointer()?)).transpose()?;
        match variable.map(|id| self.module.globals[&id?].name.given()) {
            _ if self.output.len() > MOST_OUTPUT => return unsupported("programs that print over 16 MiB"),
            None | Some(Some("stdout")) => self.output.extend(text),
            Some(Some("stderr")) => {}
            _ => return Err(Ub::MismatchedCall.into()),
        }
        Ok(())
    }

    fn definite_bytes(&mut self, start: &Val, size: u64) -> Result<Vec<u8>> {
        self.read(start.pointer()?, size, 1)?.into_iter().map(Byte::definite).collect()
    }

    /// The C string at `start` without its terminator, or its first `most` bytes.
    pub(super) fn string(&mut self, start: &Val, most: u64) -> Result<Vec<u8>> {
        let start = start.pointer()?;
        let bytes = (0..most).map(|at| self.read(start.plus(at), 1, 1)?[0].definite());
        let text = bytes.take_while(|byte| *byte != Ok(0)).collect::<Result<Vec<u8>>>()?;
        self.steps += text.len() as u64;
        Ok(text)
    }

    /// Writes as much of `text` as leaves `room` for a terminator.
    fn write_string(&mut self, to: Pointer, text: &[u8], room: u64) -> Result<()> {
        let size = room.min(text.len() as u64 + 1);
        self.write(to, size, text[..size.saturating_sub(1) as usize].iter().chain(&[0]).copied().map(Byte::of))
    }
}

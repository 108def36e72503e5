//! Integer operations of any width, with the flags that make them poison.

use std::cmp::Ordering;

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

use super::fault::{Result, Ub, require, unsupported};
use super::value::{Bits, Val};
use crate::ir::Inst;

/// The flags of one instruction that can make its result poison.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Flags {
    pub nuw: bool,
    /// Or `nusw`.
    pub nsw: bool,
    pub inbounds: bool,
    /// `exact`, `disjoint`, `nneg` or `samesign`, of which each opcode has at most one.
    pub strict: bool,
    pub nnan: bool,
    pub ninf: bool,
}

impl Flags {
    pub fn of(inst: &Inst) -> Flags {
        let mut flags = Flags::default();
        for word in &inst.prefix {
            match word.key() {
                "nuw" => flags.nuw = true,
                "nsw" | "nusw" => flags.nsw = true,
                "inbounds" => (flags.inbounds, flags.nsw) = (true, true),
                "exact" | "disjoint" | "nneg" | "samesign" => flags.strict = true,
                "nnan" => flags.nnan = true,
                "ninf" => flags.ninf = true,
                "fast" => (flags.nnan, flags.ninf) = (true, true),
                _ => {}
            }
        }
        flags
    }
}

/// The low bits of `add`, `sub` or `mul`, and the true result if they lose some of it.
fn exactly(op: &str, a: &Bits, b: &Bits, is_signed: bool) -> (Bits, Option<IBig>) {
    let (x, y) = (a.number(is_signed), b.number(is_signed));
    let exact = match op {
        "add" => x + y,
        "sub" => x - y,
        _ => x * y,
    };
    let wrapped = Bits::wrapping(a.width, exact.clone());
    let is_lost = wrapped.number(is_signed) != exact;
    (wrapped, is_lost.then_some(exact))
}

pub(super) fn binary(op: &str, flags: Flags, a: &Val, b: &Val) -> Result<Val> {
    if let "udiv" | "sdiv" | "urem" | "srem" = op {
        return divide(op, flags, a, b.definite()?);
    }
    let (Val::Bits(a), Val::Bits(b)) = (a, b) else { return Ok(Val::Poison) };
    let is_known = a.is_known() && b.is_known();
    Ok(match op {
        "and" | "or" | "xor" => bitwise(op, flags, a, b),
        "shl" | "lshr" | "ashr" => shift(op, flags, a, b),
        _ if !is_known => {
            // A carry moves only upwards.
            let lowest = (&a.unknown | &b.unknown).trailing_zeros().unwrap_or(0);
            Val::from(exactly(op, a, b, false).0.blurred(UBig::ones(a.width as usize) << lowest))
                .poison_if(flags.nsw || flags.nuw)
        }
        _ => {
            let (result, lost) = exactly(op, a, b, flags.nsw);
            let wraps = if flags.nsw && flags.nuw { lost.or(exactly(op, a, b, false).1) } else { lost };
            Val::from(result).poison_if((flags.nsw || flags.nuw) && wraps.is_some())
        }
    })
}

fn bitwise(op: &str, flags: Flags, a: &Bits, b: &Bits) -> Val {
    let (may_a, may_b) = (&a.value | &a.unknown, &b.value | &b.unknown);
    let (value, may) = match op {
        "and" => (&a.value & &b.value, may_a & may_b),
        "or" if flags.strict && !(&may_a & &may_b).is_zero() => return Val::Poison,
        "or" => (&a.value | &b.value, may_a | may_b),
        _ => return Bits::new(a.width, &a.value ^ &b.value).blurred(&a.unknown | &b.unknown).into(),
    };
    Bits { width: a.width, unknown: may ^ &value, value }.into()
}

fn shift(op: &str, flags: Flags, a: &Bits, b: &Bits) -> Val {
    if !b.is_known() || b.to_u64() >= u64::from(a.width) {
        return Val::Poison;
    }
    let by = |op: &str, bits: &Bits| {
        bits.rearranged(|bits| match op {
            "shl" => Bits::new(bits.width, bits.value << b.to_u64() as usize),
            _ => Bits::wrapping(bits.width, bits.number(op == "ashr") >> b.to_u64() as usize),
        })
    };
    let result = by(op, a);
    // Each flag says that the opposite shift undoes it.
    let undoers = [(flags.nuw, "lshr"), (flags.nsw, "ashr"), (flags.strict, "shl")];
    let loses_bits = undoers.into_iter().any(|(is_set, back)| is_set && by(back, &result) != *a);
    Val::from(result).poison_if(loses_bits)
}

fn divide(op: &str, flags: Flags, a: &Val, b: &Bits) -> Result<Val> {
    let is_signed = op.starts_with('s');
    let divisor = b.number(is_signed);
    require(!divisor.is_zero(), Ub::DivisionByZero)?;
    if divisor == IBig::NEG_ONE {
        require(a.definite()?.value != UBig::ONE << (b.width as usize - 1), Ub::DivisionOverflow)?;
    }
    let Val::Bits(a) = a else { return Ok(Val::Poison) };
    if !a.is_known() {
        return Ok(Val::from(Bits::undefined(a.width)).poison_if(flags.strict));
    }
    let remainder = a.number(is_signed) % &divisor;
    let is_inexact = flags.strict && !remainder.is_zero();
    let result = if op.ends_with("div") { a.number(is_signed) / divisor } else { remainder };
    Ok(Val::from(Bits::wrapping(a.width, result)).poison_if(is_inexact))
}

/// Whether operands in this `order` make an `icmp` or `fcmp` predicate true.
pub(super) fn satisfies(predicate: &str, order: Ordering) -> bool {
    match predicate.get(predicate.len().saturating_sub(2)..) {
        Some("eq") => order.is_eq(),
        Some("ne") => order.is_ne(),
        Some("lt") => order.is_lt(),
        Some("le") => order.is_le(),
        Some("gt") => order.is_gt(),
        _ => order.is_ge(),
    }
}

pub(super) fn compare(predicate: &str, flags: Flags, a: &Bits, b: &Bits) -> Val {
    let is_signed = predicate.starts_with('s');
    if !a.is_known() || !b.is_known() {
        let differs = !Bits::new(a.width, &a.value ^ &b.value).blurred(&a.unknown | &b.unknown).value.is_zero();
        let is_settled = differs && matches!(predicate, "eq" | "ne");
        return if is_settled { (predicate == "ne").into() } else { Val::from(Bits::undefined(1)) }
            .poison_if(flags.strict);
    }
    let order = if is_signed { a.signed().cmp(&b.signed()) } else { a.value.cmp(&b.value) };
    Val::from(satisfies(predicate, order)).poison_if(flags.strict && a.bit(a.width - 1) != b.bit(b.width - 1))
}

/// `trunc`, `zext` or `sext`.
pub(super) fn resize(op: &str, flags: Flags, a: &Bits, width: u32) -> Val {
    let to = |bits: &Bits, width: u32, is_signed: bool| {
        bits.rearranged(|bits| Bits::wrapping(width, bits.number(is_signed)))
    };
    let result = to(a, width, op == "sext");
    let loses_bits = [(flags.nuw, false), (flags.nsw, true)]
        .into_iter()
        .any(|(is_set, is_signed)| is_set && to(&result, a.width, is_signed) != *a);
    let may_be_negative = flags.strict && (&a.value | &a.unknown).bit(a.width as usize - 1);
    Val::from(result).poison_if(loses_bits || may_be_negative)
}

/// The result of `uadd.with.overflow` and its kin, and whether it overflows. `name` is `uadd`, `smul` or the like.
pub(super) fn with_overflow(name: &str, a: &Bits, b: &Bits) -> (Bits, bool) {
    let (result, lost) = exactly(&name[1..], a, b, name.starts_with('s'));
    (result, lost.is_some())
}

/// One lane of the intrinsic whose name has these first words, with a result of `width` bits.
pub(super) fn intrinsic(name: &[&str], operands: &[&Bits], width: u32) -> Result<Val> {
    let (is_signed, len) = (name[0].starts_with('s'), width as usize);
    let bits = match (name, operands) {
        (["abs", ..], [a, is_strict]) if is_strict.bit(0) && a.value == UBig::ONE << (len - 1) => {
            return Ok(Val::Poison);
        }
        (["abs", ..], [a, _]) => Bits::wrapping(width, a.signed().max(-a.signed())),
        (["smin" | "umin", ..], [a, b]) => Bits::wrapping(width, a.number(is_signed).min(b.number(is_signed))),
        (["smax" | "umax", ..], [a, b]) => Bits::wrapping(width, a.number(is_signed).max(b.number(is_signed))),
        (["scmp" | "ucmp", ..], [a, b]) => Bits::wrapping(width, a.number(is_signed).cmp(&b.number(is_signed)) as i8),
        (["ctlz" | "cttz", ..], [a, is_strict]) if is_strict.bit(0) && a.value.is_zero() => return Ok(Val::Poison),
        (["ctlz", ..], [a, _]) => Bits::new(width, len - a.value.bit_len()),
        (["cttz", ..], [a, _]) => Bits::new(width, a.value.trailing_zeros().unwrap_or(len)),
        (["ctpop", ..], [a]) => Bits::new(width, a.value.count_ones()),
        (["bswap", ..], [a]) => reversed(a, 8),
        (["bitreverse", ..], [a]) => reversed(a, 1),
        (["fshl" | "fshr", ..], [a, b, by]) => {
            let by = &by.value % len;
            Bits::new(width, (&a.value << len | &b.value) >> if name[0] == "fshl" { len - by } else { by })
        }
        ([op @ ("sadd" | "uadd" | "ssub" | "usub"), "sat", ..], [a, b]) => match exactly(&op[1..], a, b, is_signed) {
            (result, None) => result,
            (_, Some(exact)) => Bits::wrapping(width, clamped(exact, width, is_signed)),
        },
        _ => return unsupported(format!("llvm.{}", name.join("."))),
    };
    Ok(bits.into())
}

/// The nearest number to `exact` that `width` bits can hold.
fn clamped(exact: IBig, width: u32, is_signed: bool) -> IBig {
    let end = IBig::ONE << (width - u32::from(is_signed)) as usize;
    exact.clamp(if is_signed { -end.clone() } else { IBig::ZERO }, end - 1)
}

/// With its groups of `size` bits in the opposite order.
fn reversed(bits: &Bits, size: usize) -> Bits {
    let groups = (0..bits.width as usize).step_by(size).map(|at| (&bits.value >> at) & UBig::ones(size));
    Bits::new(bits.width, groups.fold(UBig::ZERO, |all, group| all << size | group))
}

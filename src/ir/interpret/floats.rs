//! Floating-point operations, in LLVM's own soft floats.

use dashu_int::IBig;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round, Status};

use super::chance::Chance;
use super::fault::{Result, unsupported};
use super::integers::{Flags, satisfies};
use super::value::{Bits, Val};

/// Evaluates `$body` with `$F` as the type that LLVM calls `$keyword`.
macro_rules! with_type {
    ($keyword:expr, $F:ident => $body:expr) => {
        with_type!($keyword, $F, $body, "half" Half "bfloat" BFloat "float" Single "double" Double
            "x86_fp80" X87DoubleExtended "fp128" Quad)
    };
    ($keyword:expr, $F:ident, $body:expr, $($name:literal $ty:ident)*) => {
        match $keyword {
            $($name => { type $F = $ty; $body })*
            other => return unsupported(format!("the floating-point type `{other}`")),
        }
    };
}

fn read<F: Float>(bits: &Bits) -> F {
    F::from_bits(u128::try_from(&bits.value).unwrap_or(0))
}

fn bits_of<F: Float>(number: F) -> Bits {
    Bits::new(F::BITS as u32, number.to_bits())
}

/// Every other type fits in a quad, so that serves for all that needs no rounding.
fn widened(keyword: &str, bits: &Bits) -> Result<Quad> {
    Ok(with_type!(keyword, F => read::<F>(bits).convert(&mut false).value))
}

/// Which NaN an operation gives is left open.
fn result<F: Float>(number: F, chance: &mut Chance) -> Bits {
    bits_of(if number.is_nan() && chance.flip() { -F::qnan(Some(1)) } else { number })
}

/// Whether `nnan` or `ninf` rules this value out.
pub(super) fn breaks(flags: Flags, keyword: &str, value: &Val) -> bool {
    let (Val::Bits(bits), true) = (value, flags.nnan || flags.ninf) else { return false };
    let is_ruled_out = |number: Quad| flags.nnan && number.is_nan() || flags.ninf && number.is_infinite();
    widened(keyword, bits).is_ok_and(|number| !bits.is_known() || is_ruled_out(number))
}

pub(super) fn to_f64(keyword: &str, bits: &Bits) -> Result<f64> {
    let double: Double = widened(keyword, bits)?.convert(&mut false).value;
    Ok(f64::from_bits(double.to_bits() as u64))
}

/// The constant that LLVM spells `text`.
pub(super) fn parse(keyword: &str, width: u32, text: &str) -> Result<Bits> {
    let hex = |digits: &str| u128::from_str_radix(digits, 16).ok();
    let own_format = match text.split_at_checked(3) {
        Some(("0xH" | "0xR" | "0xK" | "f0x", digits)) => hex(digits),
        Some(("0xL", digits)) => hex(digits).map(|halves| halves.rotate_left(64)),
        _ => None,
    };
    let double = text.strip_prefix("0x").and_then(hex).or_else(|| Some(text.parse::<f64>().ok()?.to_bits().into()));
    match (own_format, double) {
        (Some(bits), _) => Ok(Bits::new(width, bits)),
        (_, Some(bits)) if keyword == "double" => Ok(Bits::new(width, bits)),
        (_, Some(bits)) => {
            Ok(with_type!(keyword, F => bits_of::<F>(Double::from_bits(bits).convert(&mut false).value)))
        }
        _ => unsupported(format!("the constant {text}")),
    }
}

/// An instruction such as `fadd`, or a function by libm's name for doubles, whose operands all have the result's type.
pub(super) fn apply(name: &str, keyword: &str, operands: &[&Bits], chance: &mut Chance) -> Result<Bits> {
    let exact = with_type!(keyword, F => {
        let numbers: Vec<F> = operands.iter().map(|bits| read(bits)).collect();
        match (name, &numbers[..]) {
            // These only touch the sign, even of a NaN.
            ("fneg", &[a]) => Some(bits_of(-a)),
            ("fabs", &[a]) => Some(bits_of(a.abs())),
            ("copysign", &[a, b]) => Some(bits_of(a.copy_sign(b))),
            _ => rounded_once(name, &numbers, chance).map(|number| result(number, chance)),
        }
    });
    exact.map_or_else(|| by_host(name, keyword, operands, chance), Ok)
}

fn rounded_once<F: Float>(name: &str, numbers: &[F], chance: &mut Chance) -> Option<F> {
    let whole = |number: F, round: Round| number.round_to_integral(round).value;
    Some(match (name, numbers) {
        ("fadd", &[a, b]) => (a + b).value,
        ("fsub", &[a, b]) => (a - b).value,
        ("fmul", &[a, b]) => (a * b).value,
        ("fdiv", &[a, b]) => (a / b).value,
        ("frem" | "fmod", &[a, b]) => a.c_fmod(b).value,
        ("fma", &[a, b, c]) => a.mul_add(b, c).value,
        ("fmuladd", &[a, b, c]) => {
            let (fused, apart) = (a.mul_add(b, c).value, ((a * b).value + c).value);
            if !fused.bitwise_eq(apart) && chance.flip() { fused } else { apart }
        }
        ("minnum" | "maxnum" | "fmin" | "fmax", &[a, b]) if a == b && !a.bitwise_eq(b) => {
            [a, b][usize::from(chance.flip())]
        }
        ("minnum" | "fmin", &[a, b]) => a.min(b),
        ("maxnum" | "fmax", &[a, b]) => a.max(b),
        ("minimum", &[a, b]) => a.minimum(b),
        ("maximum", &[a, b]) => a.maximum(b),
        ("floor", &[a]) => whole(a, Round::TowardNegative),
        ("ceil", &[a]) => whole(a, Round::TowardPositive),
        ("trunc", &[a]) => whole(a, Round::TowardZero),
        ("round", &[a]) => whole(a, Round::NearestTiesToAway),
        ("rint" | "nearbyint" | "roundeven", &[a]) => whole(a, Round::NearestTiesToEven),
        _ => return None,
    })
}

/// The native program will call this machine's libm too.
fn by_host(name: &str, keyword: &str, operands: &[&Bits], chance: &mut Chance) -> Result<Bits> {
    macro_rules! call {
        ($float:ident, $F:ident) => {{
            let numbers: Vec<$float> = operands.iter().map(|bits| $float::from_bits(bits.to_u64() as _)).collect();
            let number = match (name, &numbers[..]) {
                ("pow", &[a, b]) => a.powf(b),
                ("atan2", &[a, b]) => a.atan2(b),
                ("hypot", &[a, b]) => a.hypot(b),
                ("log", &[a]) => a.ln(),
                (_, &[a]) => call!(a: sqrt cbrt exp exp2 log2 log10 sin cos tan asin acos atan sinh cosh tanh),
                _ => return unsupported(name),
            };
            Ok(result($F::from_bits(number.to_bits().into()), chance))
        }};
        ($a:ident: $($function:ident)*) => {
            match name { $(stringify!($function) => $a.$function(),)* _ => return unsupported(name) }
        };
    }
    match keyword {
        "float" => call!(f32, Single),
        "double" => call!(f64, Double),
        _ => unsupported(format!("{name} of {keyword}")),
    }
}

pub(super) fn compare(predicate: &str, keyword: &str, a: &Bits, b: &Bits) -> Result<bool> {
    Ok(match (predicate, widened(keyword, a)?.partial_cmp(&widened(keyword, b)?)) {
        ("true" | "false", _) => predicate == "true",
        (_, None) => predicate.starts_with('u'),
        ("ord" | "uno", _) => predicate == "ord",
        (_, Some(order)) => satisfies(predicate, order),
    })
}

/// `fpext` or `fptrunc`.
pub(super) fn convert(from: &str, to: &str, bits: &Bits, chance: &mut Chance) -> Result<Bits> {
    Ok(with_type!(to, F => result::<F>(widened(from, bits)?.convert(&mut false).value, chance)))
}

/// The nearest integer of `width` bits towards zero, and whether the number is within their range.
pub(super) fn to_integer(keyword: &str, bits: &Bits, width: u32, is_signed: bool) -> Result<(Bits, bool)> {
    let number = widened(keyword, bits)?.round_to_integral(Round::TowardZero).value;
    let number = if number.is_zero() { number.abs() } else { number };
    let whole = match (width, is_signed) {
        (129.., _) => return unsupported("conversions of integers of over 128 bits"),
        (_, true) => number.to_i128(width as usize).map(IBig::from),
        (_, false) => number.to_u128(width as usize).map(IBig::from),
    };
    Ok((Bits::wrapping(width, whole.value), !whole.status.contains(Status::INVALID_OP)))
}

pub(super) fn from_integer(keyword: &str, number: &IBig) -> Result<Bits> {
    Ok(with_type!(keyword, F => match (i128::try_from(number), u128::try_from(number)) {
        (Ok(number), _) => bits_of(F::from_i128(number).value),
        (_, Ok(number)) => bits_of(F::from_u128(number).value),
        _ => return unsupported("conversions of integers of over 128 bits"),
    }))
}

/// Whether the number is of a class that `mask` has, in the order of `llvm.is.fpclass`.
pub(super) fn is_of_class(keyword: &str, bits: &Bits, mask: &Bits) -> Result<bool> {
    let class = with_type!(keyword, F => {
        let number = read::<F>(bits);
        let size = [number.is_zero(), number.is_denormal(), number.is_normal()].iter().take_while(|is| !**is).count() as u32;
        match () {
            () if number.is_nan() => u32::from(!number.is_signaling()),
            () if number.is_negative() => 5 - size,
            () => 6 + size,
        }
    });
    Ok(mask.bit(class))
}

//! `printf`'s format strings, which have to agree with their arguments in number and in type.

use std::sync::LazyLock;

use fish_printf::Arg;
use regex::bytes::Regex;

use super::fault::{Result, Ub, require, unsupported};
use super::floats;
use super::machine::Machine;
use super::value::{Bits, Val};
use crate::ir::{Operand, Type};

/// The flags, the width, the precision, the length and the conversion.
static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s-u)%([-+ #0]*)(\*|[0-9]{0,4})(?:\.(\*|[0-9]{0,4}))?(hh?|ll?|[jztL]?)(.?)")
        .expect("it is a constant")
});

impl Machine<'_> {
    /// `operands` are the `arguments` as they are written. `long` is the width of that type.
    pub(super) fn format(
        &mut self,
        format: &Val,
        arguments: &[Val],
        operands: &[Operand],
        long: u32,
    ) -> Result<Vec<u8>> {
        let (format, mut text, mut end) = (self.string(format, u64::MAX)?, Vec::new(), 0);
        let mut arguments = arguments.iter().zip(operands);
        let mut next = |fits: &dyn Fn(&Type) -> bool| -> Result<&Val> {
            let (value, operand) = arguments.next().ok_or(Ub::MismatchedFormat)?;
            require(fits(&operand.ty), Ub::MismatchedFormat).map(|()| value)
        };
        for found in DIRECTIVE.captures_iter(&format) {
            let whole = found.get_match();
            text.extend(&format[std::mem::replace(&mut end, whole.end())..whole.start()]);
            let part =
                |group: usize| found.get(group).map(|part| String::from_utf8_lossy(part.as_bytes()).into_owned());
            let mut count = |group: usize| match part(group).as_deref() {
                Some("*") => next(&|ty| *ty == Type::Int(32))?.size().map(|count| Some(count as i32 as i16)),
                digits => Ok(digits.map(|digits| digits.parse().unwrap_or(0))),
            };
            let (width, precision) = (count(2)?.unwrap_or(0), count(3)?.filter(|precision| *precision >= 0));
            let [flags, length, conversion] = [1, 4, 5].map(|group| part(group).unwrap_or_default());
            let is_left = flags.contains('-') || width < 0;
            let (passed, used) = match length.as_str() {
                "" => (32, 32),
                "h" => (32, 16),
                "hh" => (32, 8),
                "ll" | "j" => (64, 64),
                _ => (long, long),
            };
            let number = match conversion.as_str() {
                "%" => {
                    text.push(b'%');
                    continue;
                }
                "s" | "c" if length.is_empty() => {
                    let bytes = match conversion.as_str() {
                        "s" => self.string(
                            next(&|ty| ty.address_space().is_some())?,
                            precision.map_or(u64::MAX, |most| most as u64),
                        )?,
                        _ => vec![next(&|ty| *ty == Type::Int(32))?.size()? as u8],
                    };
                    let padding = vec![b' '; usize::from(width.unsigned_abs()).saturating_sub(bytes.len())];
                    text.extend(if is_left { [bytes, padding] } else { [padding, bytes] }.concat());
                    continue;
                }
                "d" | "i" | "u" | "o" | "x" | "X" => {
                    let bits = Bits::new(used, next(&|ty| *ty == Type::Int(passed))?.size()?);
                    let signed = i64::try_from(bits.signed()).ok().filter(|_| "di".contains(&conversion));
                    signed.map_or(Arg::UInt(bits.to_u64()), |number| Arg::SInt(number, 64))
                }
                "f" | "F" | "e" | "E" | "g" | "G" | "a" | "A" if length != "L" => {
                    let value = next(&|ty| matches!(ty, Type::Float { keyword: "double", .. }))?;
                    Arg::Float(floats::to_f64("double", value.definite()?)?)
                }
                "p" | "n" | "s" | "c" | "f" | "e" | "g" => {
                    return unsupported(format!("printf's %{length}{conversion}"));
                }
                _ => return Err(Ub::MismatchedFormat.into()),
            };
            let [width, precision] = [
                Some(width).filter(|width| *width != 0).map(|width| width.to_string()),
                precision.map(|digits| format!(".{digits}")),
            ];
            let (directive, mut printed) = (
                format!("%{flags}{}{}{conversion}", width.unwrap_or_default(), precision.unwrap_or_default()),
                String::new(),
            );
            fish_printf::printf_c_locale(&mut printed, directive.as_str(), &mut [number])
                .map_err(|_| Ub::MismatchedFormat)?;
            text.extend(printed.bytes());
        }
        text.extend(&format[end..]);
        Ok(text)
    }
}

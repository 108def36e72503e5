//! Reads one instruction: `results = flags OPCODE operands :: memory`.

use super::scope::Scope;
use crate::mir::{Access, Flag, Inst, Memory, Operand, Register};

/// The bytes of `text` that are in no brackets, string or comment, with their positions.
pub(super) fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (bytes, mut depth, mut skipped) = (text.as_bytes(), 0, 0);
    bytes.iter().copied().enumerate().filter(move |&(at, byte)| {
        let closer = match byte {
            _ if at < skipped => return false,
            b'"' => "\"",
            b'`' => "`",
            b'/' if bytes.get(at + 1) == Some(&b'*') => "*/",
            _ => {
                depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
                return depth == 0;
            }
        };
        skipped = text[at + 1..].find(closer).map_or(text.len(), |length| at + 1 + length + closer.len());
        false
    })
}

/// What stands between the commas of `text`.
pub(super) fn split_list(text: &str) -> impl Iterator<Item = &str> {
    let ends = outside_brackets(text).filter_map(|(at, byte)| (byte == b',').then_some(at)).chain([text.len()]);
    let items = ends.scan(0, |start, end| Some(text[std::mem::replace(start, end + 1)..end].trim()));
    items.filter(|item| !item.is_empty())
}

/// What stands before `mark` and after it, if that is in no brackets.
fn split_at_mark<'t>(text: &'t str, mark: &str) -> Option<(&'t str, &'t str)> {
    let (at, _) = outside_brackets(text).find(|(at, _)| text.as_bytes()[*at..].starts_with(mark.as_bytes()))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once([' ', '\t']).unwrap_or((text, ""))
}

pub(super) fn read(line: &str, scope: &mut Scope) -> Option<Inst> {
    let mut inst = Inst { id: scope.new_id(), ..Inst::default() };
    let (results, rest) = split_at_mark(line, "=").unwrap_or(("", line));
    let (mut rest, memory) = split_at_mark(rest, "::").unwrap_or((rest, ""));
    for result in split_list(results) {
        inst.results.push(access(result, scope)?);
        inst.results.last_mut()?.set(Flag::Def, true);
    }
    // Each LLVM adds flags, and all are lower-case words.
    let is_flag = |word: &str| word.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    while inst.opcode.is_empty() {
        let (word, after) = first_word(rest);
        word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_').then_some(())?;
        match is_flag(word) && after.trim_start().starts_with(|first: char| first.is_ascii_alphabetic()) {
            true => inst.flags.push(word.into()),
            false => inst.opcode = word.into(),
        }
        rest = after;
    }
    for text in split_list(rest) {
        let register = access(text, scope).map(Operand::Register);
        inst.operands.push(register.unwrap_or_else(|| Operand::Other(scope.phrase(text, false))));
    }
    inst.memory = split_list(memory).map(|text| self::memory(text, scope)).collect::<Option<_>>()?;
    Some(inst)
}

/// `text` is such as `killed %3.sub_32:gpr64(tied-def 0)`. `None` if it is no register.
fn access(mut text: &str, scope: &mut Scope) -> Option<Access> {
    let mut flags = Vec::new();
    while !text.starts_with(['%', '$', '_']) {
        let (word, rest) = first_word(text);
        match word {
            "implicit" => flags.push(Flag::Implicit),
            "implicit-def" => flags.extend([Flag::Implicit, Flag::Def]),
            "def" => flags.push(Flag::Def),
            _ => flags.push(Flag::WORDS.iter().find(|(_, spelling)| *spelling == word)?.0),
        }
        text = rest.trim_start();
    }
    let (text, brackets) = text.split_at(text.find('(').unwrap_or(text.len()));
    let (text, class) = text.split_once(':').unwrap_or((text, ""));
    let (name, part) = text.trim_end().split_at(text.find('.').unwrap_or(text.trim_end().len()));
    // What else starts so, such as `%stack.0` or `%subreg.sub_32`, has a dot after one of these words.
    let others = ["%bb", "%stack", "%fixed-stack", "%const", "%jump-table", "%subreg", "%ir", "%ir-block"];
    if !part.is_empty() && others.contains(&name) {
        return None;
    }
    let (tie, ty) = brackets.split_at(if brackets.starts_with("(tied-def") { brackets.find(')')? + 1 } else { 0 });
    let register = name.strip_prefix('%').map_or(Register::Physical(name.into()), |name| {
        let number = scope.register(name);
        let register = &mut scope.registers[number as usize];
        for (known, stated) in [(&mut register.class, class.trim()), (&mut register.ty, ty)] {
            if !stated.is_empty() {
                *known = stated.into();
            }
        }
        Register::Virtual(number)
    });
    Some(Access { part: part.into(), tie: tie.into(), shows_type: !ty.is_empty(), ..Access::new(register, &flags) })
}

fn memory(text: &str, scope: &mut Scope) -> Option<Memory> {
    let mut parts = split_list(text.strip_prefix('(')?.strip_suffix(')')?);
    let first = parts.next()?;
    let place = [" from ", " into ", " on "].iter().filter_map(|word| split_at_mark(first, word));
    let (kind, place) = first.split_at(place.map(|(kind, _)| kind.len()).min().unwrap_or(first.len()));
    let place = scope.phrase(place, false);
    Some(Memory { kind: kind.into(), place, extras: parts.map(|extra| scope.phrase(extra, false)).collect() })
}

//! Text to [`Module`]. The parser trusts LLVM to judge the input, and gives up only where it cannot tell
//! where a construct ends.

mod cursor;
mod function;
mod inst;
mod metadata;
mod modifiers;
mod opcodes;
mod symbols;
mod top_level;
mod types;
mod values;
mod verbatim;

use rustc_hash::FxHashMap;

use super::lex::{self, Token};
use super::{GlobalId, Modifier, Modifiers, Module, NodeId, Pointers, Text, Type};
use cursor::Cursor;
use symbols::Symbols;

/// Why a text is not IR, and where.
#[derive(Clone, Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct ParseError {
    pub line: usize,
    pub message: String,
}

/// Reads the text of a module.
///
/// ```
/// let module = irreduce::ir::parse(b"define void @f() { ret void }")?;
/// assert_eq!(module.text(), "define void @f() {\n  ret void\n}\n");
/// # Ok::<(), irreduce::ir::ParseError>(())
/// ```
pub fn parse(bytes: &[u8]) -> std::result::Result<Module, ParseError> {
    parse_with_node_numbers(bytes).map(|(module, _)| module)
}

/// The same, with the node that each `!N` of the text stands for.
pub fn parse_with_node_numbers(bytes: &[u8]) -> std::result::Result<(Module, FxHashMap<u64, NodeId>), ParseError> {
    let text = lex::to_ascii(bytes);
    let pointers = pointer_dialect(&text);
    Parser::new(&text, pointers).module().map_err(|failure| ParseError {
        line: text[..failure.offset].matches('\n').count() + 1,
        message: failure.message,
    })
}

/// How the text of a module writes its pointers, if it has any.
pub fn pointers_in(bytes: &[u8]) -> Option<Pointers> {
    pointer_dialect(&lex::to_ascii(bytes))
}

/// LLVM reads `i8*` as `ptr` in a file that has both, so one `ptr` decides.
fn pointer_dialect(text: &str) -> Option<Pointers> {
    let mut dialect = None;
    let may_be_opaque = memchr::memmem::find_iter(text.as_bytes(), b"ptr").any(|at| {
        !text[..at].ends_with(|before: char| before.is_ascii_alphanumeric() || "._%@".contains(before))
            && !text[at + 3..].starts_with(|after: char| after.is_ascii_alphanumeric() || after == '_')
    });
    for (_, spelling) in lex::tokens(text) {
        match spelling {
            "ptr" => return Some(Pointers::Opaque),
            "*" if !may_be_opaque => return Some(Pointers::Typed),
            "*" => dialect = Some(Pointers::Typed),
            _ => {}
        }
    }
    dialect
}

/// Most lists stay at one or two entries, and room for four in each would double the size of a module.
fn push_tightly(list: &mut Modifiers, item: Modifier) {
    list.reserve_exact(usize::from(list.len() < 2));
    list.push(item);
}

/// A [`ParseError`] before its line is counted, since most are recovered from.
struct Failure {
    offset: usize,
    message: String,
}

type Result<T> = std::result::Result<T, Box<Failure>>;

/// How deep types, constants and metadata may nest. Deeper ones are kept verbatim.
const MAX_NESTING: usize = 100;

struct Parser<'a> {
    cursor: Cursor<'a>,
    module: Module,
    globals: Symbols,
    types: Symbols,
    comdats: Symbols,
    nodes: Symbols,
    groups: Symbols,
    /// The locals of the function being read.
    locals: Symbols,
    /// That function.
    function: Option<GlobalId>,
    /// The locals of the others, which a `blockaddress` may name before or after their definition.
    other_locals: FxHashMap<GlobalId, Symbols>,
    /// If not, no locals need be kept.
    has_block_addresses: bool,
    /// `%name = type` of anything but a struct, which LLVM expands on reading.
    type_aliases: FxHashMap<Text, Type>,
    /// The address space of a function that names none.
    code_space: u32,
    nesting: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, pointers: Option<Pointers>) -> Parser<'a> {
        Parser {
            cursor: Cursor::new(text),
            module: Module { pointers, ..Module::default() },
            globals: Symbols::default(),
            types: Symbols::default(),
            comdats: Symbols::default(),
            nodes: Symbols::default(),
            groups: Symbols::default(),
            locals: Symbols::default(),
            function: None,
            other_locals: FxHashMap::default(),
            has_block_addresses: memchr::memmem::find(text.as_bytes(), b"blockaddress").is_some(),
            type_aliases: FxHashMap::default(),
            code_space: 0,
            nesting: 0,
        }
    }

    /// Runs `parse` one level deeper.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting == MAX_NESTING {
            return self.cursor.expected("less nesting");
        }
        self.nesting += 1;
        let result = parse(self);
        self.nesting -= 1;
        result
    }

    /// Runs `parse`, and goes back to where it started if it fails.
    fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let start = self.cursor.clone();
        parse(self).inspect_err(|_| self.cursor = start)
    }

    /// Comma-separated items between brackets.
    fn list<T>(&mut self, open: &str, close: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.cursor.expect(open)?;
        let mut items = Vec::new();
        while !self.cursor.eat(close) {
            if !items.is_empty() {
                self.cursor.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// A quoted string, with line breaks escaped so that it prints on one line.
    fn string(&mut self) -> Result<Text> {
        let text = self.cursor.take(Token::String)?;
        Ok(if text.contains('\n') { text.replace("\r\n", "\n").replace('\n', "\\0A").into() } else { text.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::parse;
    use crate::ir::Op;

    #[test]
    fn what_llvm_23_prints_is_understood_and_printed_back() {
        let text = r#"target triple = "amdgpu9.42-amd-amdhsa"
module asm(target_features: "+a,-b", target_cpu: "c")
    "first"
    "second"
module asm
    "third"
    "fourth"

@gv = global [4 x float] [float -inf, float +snan(0x1F), float f0x3F800001, float -0x1.8p+3]

define float @f(float %x) {
  %v = fadd float %x, +inf
  %v1 = fmul float +qnan, -nan(0x3)
  ret float %v1
}
"#;
        let module = parse(text.as_bytes()).unwrap();
        assert_eq!(module.text(), text);
        assert_eq!((module.header.len(), module.unknown.len()), (5, 0));
        assert!(module.globals[0].initializer().is_some());
        assert!(module.insts().all(|(_, inst)| !matches!(inst.op, Op::Verbatim(_))));
    }
}

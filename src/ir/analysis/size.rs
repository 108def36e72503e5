//! Measures a module, which decides whether a candidate is smaller than the best so far.

use super::{Index, oddity, ub};
use crate::ir::syntax::lex::{self, Token};
use crate::ir::{Function, Inst, Module, Name, Op, Part, Type, Value, prose, triple};

/// How many instructions a result may grow by in order to lose one pattern of undefined behaviour.
const UB_WEIGHT: usize = 8;
/// The same for one oddity, which may so cost an instruction.
const ODDITY_WEIGHT: usize = 2;
/// More detail than the word `unknown` has, which replaces a vendor of the user's own.
const VENDOR_DETAIL: u64 = 64;

/// What decides between two modules of equal [`cost`], field by field. Every step of a reduction lowers one or the
/// other, so every reduction ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    blocks: usize,
    globals: usize,
    tokens: usize,
    /// All else that a reader would rather not see: wide types, odd constants, strings, names.
    detail: u64,
}

/// Debug records are not instructions.
pub fn instruction_count(module: &Module) -> usize {
    module.insts().filter(|(_, inst)| !inst.is_record()).count()
}

/// Instructions, with undefined behaviour and oddities weighed in.
pub fn cost(module: &Module) -> usize {
    instruction_count(module) + UB_WEIGHT * ub::patterns(module).len() + ODDITY_WEIGHT * oddity::oddities(module).len()
}

impl Size {
    /// `text` is `module`, printed.
    pub fn of(module: &Module, text: &str) -> Size {
        let (mut tokens, mut detail) = (0, 0);
        for (token, spelling) in lex::tokens(text) {
            tokens += match (token, spelling) {
                // Whether a label shows depends on names, which count as detail.
                (Token::Label, _) => 0,
                // One more than `ret void`, which reviewers prefer.
                (_, "unreachable") => 3,
                _ => 1,
            };
            detail += if matches!(token, Token::String | Token::MetadataName) { prose::weight(spelling) } else { 0 };
        }
        detail += VENDOR_DETAIL * u64::from(module.triple().is_some_and(|own| own != triple::anonymous(own)));
        module.walk(&mut |part| detail += part_detail(part));
        detail += module.types.values().filter_map(|def| def.body.as_ref()).map(type_detail).sum::<u64>();
        detail += module.definitions().map(|(_, function)| body_detail(function)).sum::<u64>();
        let names = (module.globals.values().map(|global| &global.name))
            .chain(module.types.values().map(|def| &def.name))
            .chain(module.comdats.values().map(|comdat| &comdat.name));
        Size {
            blocks: module.definitions().map(|(_, function)| function.blocks.len()).sum(),
            globals: module.globals.len(),
            tokens,
            detail: detail + untidy(names.clone()) + names.filter_map(Name::given).map(prose::weight).sum::<u64>(),
        }
    }
}

fn untidy<'a>(names: impl Iterator<Item = &'a Name>) -> u64 {
    names.filter(|name| **name != Name::Tidy).count() as u64
}

fn part_detail(part: Part) -> u64 {
    match part {
        Part::Type(ty) => type_detail(ty),
        Part::Operand(operand) => match &operand.value {
            Value::Local(_) | Value::Global(_) => 4,
            Value::Poison | Value::Undef => 3,
            value if value.is_zero() => 0,
            value @ Value::Literal(_) if Some(value) == Value::one(&operand.ty).as_ref() => 1,
            // Each digit past the third counts.
            value => 2 + value.as_int().map_or(0, |number| u64::from(number.unsigned_abs().ilog10().saturating_sub(2))),
        },
        Part::Inst(inst) => opcode_detail(inst),
        // Each counts, since some, such as `constant`, leave another token in their place.
        Part::Modifiers(modifiers) => {
            modifiers.iter().map(|word| 1 + u64::from(word.is_ordering() && word.key() != "monotonic")).sum()
        }
        Part::Metadata(metadata) => u64::from(metadata.node().is_some()),
    }
}

fn opcode_detail(inst: &Inst) -> u64 {
    match &inst.op {
        Op::Binary("add" | "fadd") | Op::Br | Op::Load | Op::Store => 0,
        Op::Compare(_, word) | Op::AtomicRmw(word) => {
            u64::from(!matches!(word.as_str(), "eq" | "oeq" | "add" | "fadd"))
        }
        _ => 1,
    }
}

fn type_detail(ty: &Type) -> u64 {
    let mut detail = 0;
    ty.walk(&mut |inner| {
        detail += match *inner {
            Type::Int(bits) | Type::Float { bits, .. } => u64::from(bits.max(1).ilog2()),
            Type::Array { len, .. } | Type::Vector { len, .. } => len.min(1 << 32),
            _ => 0,
        }
    });
    detail
}

/// Names, uses of results where a parameter would do, and uses far from their definitions.
fn body_detail(function: &Function) -> u64 {
    let index = Index::of(function);
    let mut detail = untidy(function.params.iter().map(|param| &param.name));
    for (position, block) in function.blocks.iter().enumerate() {
        detail += untidy(block.insts.iter().map(|inst| &inst.name).chain([&block.name]));
        let homes = block.insts.iter().flat_map(Inst::inputs).filter_map(|input| index.block(input));
        detail += homes.map(|home| 1 + u64::from(home != position)).sum::<u64>();
    }
    detail
}

//! An instruction as data. All have the same shape, so that edits need not know each opcode.

use std::ops::Range;

use super::{FunctionType, GlobalId, Local, Metadata, Modifier, Modifiers, Name, Operand, Text, Type, Value};

/// An instruction, a debug record, or the inside of a constant expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Inst {
    /// Every instruction in a function has an id, whether or not it has a result.
    pub id: Local,
    pub name: Name,
    /// The type of the result.
    pub ty: Type,
    pub op: Op,
    /// What is written before the operands: `nsw`, `volatile`, a calling convention.
    pub prefix: Modifiers,
    /// In the order of the text. Blocks are operands of type `label`.
    pub operands: Vec<Operand>,
    /// What is written after them: orderings, alignment, function attributes, attachments.
    pub suffix: Modifiers,
}

/// The operation, with whatever it holds besides operands and modifiers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// `fneg` or `freeze`.
    Unary(&'static str),
    Binary(&'static str),
    /// `icmp` or `fcmp`, and the predicate.
    Compare(&'static str, Text),
    Cast(&'static str),
    Select,
    /// The operands alternate: value, block.
    Phi,
    ExtractElement,
    InsertElement,
    ShuffleVector,
    ExtractValue(Vec<u64>),
    InsertValue(Vec<u64>),
    Alloca(Type),
    Load,
    Store,
    Fence,
    CmpXchg,
    AtomicRmw(Text),
    /// `inrange` is the position of the operand that carries that word, before LLVM 19.
    Gep {
        source: Type,
        inrange: Option<u8>,
    },
    VaArg,
    /// The operands are the callee, the arguments, the bundles' operands, then the blocks.
    Call(Box<Call>),
    Ret,
    Br,
    /// The operands are the condition, the default, then a value and a block for each case.
    Switch,
    IndirectBr,
    Resume,
    Unreachable,
    /// One operand for each clause. `cleanup` is a prefix.
    LandingPad(Vec<Clause>),
    /// The operands are the parent, the handlers, then the unwind block if it `unwinds` to one.
    CatchSwitch {
        unwinds: bool,
    },
    /// `catchpad` or `cleanuppad`.
    FuncletPad(&'static str),
    CatchRet,
    CleanupRet,
    /// `#dbg_value` and its kin.
    DebugRecord(Text),
    /// `splat`, `ptrauth`, `no_cfi` or `dso_local_equivalent`.
    ConstantForm(&'static str),
    /// The `uselistorder` directive, which sits at the end of a function.
    UseListOrder(Vec<u64>),
    /// Anything else, word for word, with its references picked out.
    Verbatim(Vec<Piece>),
}

/// What the three kinds of call share.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub kind: CallKind,
    pub signature: FunctionType,
    /// The attributes of each argument.
    pub arguments: Vec<Modifiers>,
    /// The quoted tag and the operand count of each bundle.
    pub bundles: Vec<(Text, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CallKind {
    Call,
    Invoke,
    CallBr,
}

/// The kind of a `landingpad` clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clause {
    Catch,
    Filter,
}

/// A stretch of an [`Op::Verbatim`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Text(Text),
    /// The next of the instruction's operands, without its type.
    Operand,
    Type(Type),
    Metadata(Metadata),
    /// An attribute group or a comdat; empty once that is gone.
    Modifiers(Modifiers),
}

impl Inst {
    /// An instruction that has no id yet.
    pub fn new(op: Op, ty: Type, operands: Vec<Operand>) -> Inst {
        Inst { id: Local::NEW, name: Name::Tidy, ty, op, prefix: Modifiers::new(), operands, suffix: Modifiers::new() }
    }

    pub fn jump(target: Local) -> Inst {
        Inst::new(Op::Br, Type::Void, vec![Operand::label(target)])
    }

    /// A `ret` of zero, or `ret void`.
    pub fn ret(ty: &Type) -> Inst {
        Inst::new(Op::Ret, Type::Void, (*ty != Type::Void).then(|| Operand::zero(ty.clone())).into_iter().collect())
    }

    /// The result, as an operand.
    pub fn result(&self) -> Operand {
        Operand::new(self.ty.clone(), Value::Local(self.id))
    }

    pub fn mnemonic(&self) -> &str {
        match &self.op {
            Op::Unary(word) | Op::Binary(word) | Op::Compare(word, _) | Op::Cast(word) => word,
            Op::FuncletPad(word) | Op::ConstantForm(word) => word,
            Op::DebugRecord(word) => word,
            Op::Select => "select",
            Op::Phi => "phi",
            Op::ExtractElement => "extractelement",
            Op::InsertElement => "insertelement",
            Op::ShuffleVector => "shufflevector",
            Op::ExtractValue(_) => "extractvalue",
            Op::InsertValue(_) => "insertvalue",
            Op::Alloca(_) => "alloca",
            Op::Load => "load",
            Op::Store => "store",
            Op::Fence => "fence",
            Op::CmpXchg => "cmpxchg",
            Op::AtomicRmw(_) => "atomicrmw",
            Op::Gep { .. } => "getelementptr",
            Op::VaArg => "va_arg",
            Op::Call(call) => match call.kind {
                CallKind::Call => "call",
                CallKind::Invoke => "invoke",
                CallKind::CallBr => "callbr",
            },
            Op::Ret => "ret",
            Op::Br => "br",
            Op::Switch => "switch",
            Op::IndirectBr => "indirectbr",
            Op::Resume => "resume",
            Op::Unreachable => "unreachable",
            Op::LandingPad(_) => "landingpad",
            Op::CatchSwitch { .. } => "catchswitch",
            Op::CatchRet => "catchret",
            Op::CleanupRet => "cleanupret",
            Op::UseListOrder(_) => "uselistorder",
            Op::Verbatim(pieces) => match pieces.first() {
                Some(Piece::Text(text)) => text.split(' ').next().unwrap_or(text),
                _ => "",
            },
        }
    }

    pub fn is_terminator(&self) -> bool {
        matches!(self.op, Op::Ret | Op::Br | Op::Switch | Op::IndirectBr | Op::Resume | Op::Unreachable)
            || self.op == Op::CleanupRet
            || self.op != Op::Phi && self.blocks().next().is_some()
    }

    /// Whether this is what an unwind edge lands on.
    pub fn is_pad(&self) -> bool {
        matches!(self.op, Op::LandingPad(_) | Op::CatchSwitch { .. } | Op::FuncletPad(_))
    }

    pub fn is_record(&self) -> bool {
        matches!(self.op, Op::DebugRecord(_))
    }

    /// The target of an unconditional `br`.
    pub fn jump_target(&self) -> Option<Local> {
        self.operands.first().filter(|_| self.op == Op::Br)?.block()
    }

    /// The blocks among the operands: a terminator's successors or a phi's predecessors, with repeats.
    pub fn blocks(&self) -> impl Iterator<Item = Local> {
        self.operands.iter().filter_map(Operand::block)
    }

    /// The parameters and instructions among the operands.
    pub fn inputs(&self) -> impl Iterator<Item = Local> {
        self.operands.iter().filter(|operand| operand.ty != Type::Label).filter_map(|operand| operand.value.local())
    }

    /// How many operands a `switch` or an `indirectbr` has for each case. As many come before the first.
    pub fn case_width(&self) -> Option<usize> {
        match self.op {
            Op::Switch => Some(2),
            Op::IndirectBr => Some(1),
            _ => None,
        }
    }

    /// The operands of each case, the block last.
    pub fn cases(&self) -> impl Iterator<Item = &[Operand]> {
        self.case_width().into_iter().flat_map(|width| self.operands.chunks_exact(width).skip(1))
    }

    /// Makes every operand that is block `old` name `new`.
    pub fn retarget(&mut self, old: Local, new: Local) {
        for operand in self.operands.iter_mut().filter(|operand| operand.block() == Some(old)) {
            operand.value = Value::Local(new);
        }
    }

    /// What a phi takes from `block`.
    pub fn incoming(&self, block: Local) -> Option<&Operand> {
        self.operands.as_chunks::<2>().0.iter().find(|entry| entry[1].block() == Some(block)).map(|entry| &entry[0])
    }

    pub fn call(&self) -> Option<&Call> {
        match &self.op {
            Op::Call(call) => Some(call),
            _ => None,
        }
    }

    pub fn call_mut(&mut self) -> Option<&mut Call> {
        match &mut self.op {
            Op::Call(call) => Some(call),
            _ => None,
        }
    }

    /// The global that a direct call calls.
    pub fn callee(&self) -> Option<GlobalId> {
        self.call().and_then(|_| self.operands[0].value.global())
    }

    /// Where a call's arguments are among its operands; empty for anything else.
    pub fn argument_positions(&self) -> Range<usize> {
        1..1 + self.call().map_or(0, |call| call.arguments.len())
    }

    /// Where the address that a memory access uses is among its operands.
    pub fn address_position(&self) -> Option<usize> {
        match self.op {
            Op::Load | Op::CmpXchg | Op::AtomicRmw(_) | Op::VaArg => Some(0),
            Op::Store => Some(1),
            _ => None,
        }
    }

    /// The modifier with this [key](Modifier::key).
    pub fn modifier(&self, key: &str) -> Option<&Modifier> {
        self.prefix.iter().chain(&self.suffix).find(|modifier| modifier.key() == key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.modifier(key).is_some()
    }
}

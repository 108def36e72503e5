//! What each opcode is called, takes and yields.

use std::sync::Arc;

use super::Parser;
use crate::ir::{Call, CallKind, FunctionType, Inst, Modifier, Op, Text, Type};

/// Whether an instruction can start with `word`.
pub(super) fn is_opcode(word: &str) -> bool {
    matches!(word, "tail" | "musttail" | "notail") || keyword_op(word).is_some()
}

/// The operation that `word` starts, with placeholders for what comes later in the text.
pub(super) fn keyword_op(word: &str) -> Option<Op> {
    /// Matches the keywords of a family to their `'static` spellings.
    macro_rules! family {
        ($($keyword:literal)* => $op:expr) => {
            match word { $($keyword => return Some($op($keyword)),)* _ => {} }
        };
    }
    family!("add" "sub" "mul" "udiv" "sdiv" "urem" "srem" "shl" "lshr" "ashr" "and" "or" "xor" => Op::Binary);
    family!("fadd" "fsub" "fmul" "fdiv" "frem" => Op::Binary);
    family!("trunc" "zext" "sext" "fptrunc" "fpext" "fptoui" "fptosi" "uitofp" "sitofp" => Op::Cast);
    family!("ptrtoint" "ptrtoaddr" "inttoptr" "bitcast" "addrspacecast" => Op::Cast);
    family!("fneg" "freeze" => Op::Unary);
    family!("catchpad" "cleanuppad" => Op::FuncletPad);
    family!("icmp" "fcmp" => |keyword| Op::Compare(keyword, Text::default()));
    let call = |kind: CallKind| {
        let signature = FunctionType { ret: Type::Void, params: Vec::new(), variadic: false };
        Op::Call(Box::new(Call { kind, signature, arguments: Vec::new(), bundles: Vec::new() }))
    };
    Some(match word {
        "select" => Op::Select,
        "phi" => Op::Phi,
        "extractelement" => Op::ExtractElement,
        "insertelement" => Op::InsertElement,
        "shufflevector" => Op::ShuffleVector,
        "extractvalue" => Op::ExtractValue(Vec::new()),
        "insertvalue" => Op::InsertValue(Vec::new()),
        "alloca" => Op::Alloca(Type::Unknown),
        "load" => Op::Load,
        "store" => Op::Store,
        "fence" => Op::Fence,
        "cmpxchg" => Op::CmpXchg,
        "atomicrmw" => Op::AtomicRmw(Text::default()),
        "getelementptr" => Op::Gep { source: Type::Unknown, inrange: None },
        "va_arg" => Op::VaArg,
        "call" => call(CallKind::Call),
        "invoke" => call(CallKind::Invoke),
        "callbr" => call(CallKind::CallBr),
        "ret" => Op::Ret,
        "br" => Op::Br,
        "switch" => Op::Switch,
        "indirectbr" => Op::IndirectBr,
        "resume" => Op::Resume,
        "unreachable" => Op::Unreachable,
        "landingpad" => Op::LandingPad(Vec::new()),
        "catchswitch" => Op::CatchSwitch { unwinds: false },
        "catchret" => Op::CatchRet,
        "cleanupret" => Op::CleanupRet,
        "uselistorder" => Op::UseListOrder(Vec::new()),
        _ => return None,
    })
}

/// Whether edits can rely on each operand that the operation should have.
pub(super) fn has_its_operands(inst: &Inst) -> bool {
    let count = inst.operands.len();
    match inst.op {
        Op::Unary(_) | Op::Cast(_) | Op::ExtractValue(_) | Op::Load | Op::VaArg | Op::Resume => count == 1,
        Op::Binary(_) | Op::Compare(..) | Op::ExtractElement | Op::InsertValue(_) => count == 2,
        Op::Store | Op::AtomicRmw(_) => count == 2,
        Op::Select | Op::InsertElement | Op::ShuffleVector | Op::CmpXchg => count == 3,
        Op::Br => count == 1 || count == 3,
        _ => true,
    }
}

impl Parser<'_> {
    /// The type of the result, where the text does not spell it. `None` if the operands make no sense.
    pub(super) fn result_type(&self, inst: &Inst) -> Option<Type> {
        let operand = |position: usize| inst.operands.get(position).map(|operand| operand.ty.clone());
        Some(match &inst.op {
            Op::Unary(_) | Op::Binary(_) | Op::InsertElement | Op::InsertValue(_) => operand(0)?,
            Op::Select | Op::AtomicRmw(_) => operand(1)?,
            Op::Compare(..) => operand(0)?.with_scalar(Type::Int(1)),
            Op::ExtractElement => operand(0)?.scalar().clone(),
            Op::ShuffleVector => operand(2)?.with_scalar(operand(0)?.scalar().clone()),
            Op::CmpXchg => Type::Struct { packed: false, fields: Arc::new([operand(1)?, Type::Int(1)]) },
            Op::CatchSwitch { .. } | Op::FuncletPad(_) => Type::Token,
            Op::Call(call) => call.signature.ret.clone(),
            Op::Alloca(ty) => {
                self.module.pointer_to(ty, inst.suffix.iter().find_map(Modifier::address_space).unwrap_or(0))
            }
            Op::ExtractValue(indices) => {
                let aggregate = &inst.operands[0].ty;
                indices.iter().try_fold(aggregate, |ty, index| self.module.member(ty, Some((*index).into())))?.clone()
            }
            Op::Gep { source, .. } => {
                let mut pointer = operand(0)?.scalar().clone();
                if let Type::Pointer { pointee: Some(pointee), .. } = &mut pointer {
                    let mut indices = inst.operands.iter().skip(2);
                    let reached = indices.try_fold(source, |ty, index| self.module.member(ty, index.value.as_int()))?;
                    *pointee = Arc::new(reached.clone());
                }
                let vector = inst.operands.iter().find(|operand| matches!(operand.ty, Type::Vector { .. }));
                vector.map_or(pointer.clone(), |vector| vector.ty.with_scalar(pointer))
            }
            _ => inst.ty.clone(),
        })
    }
}

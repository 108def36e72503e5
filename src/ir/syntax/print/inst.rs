//! Prints instructions and constant expressions.

use super::{Output, Printer};
use crate::ir::{Call, CallKind, Clause, Inst, Modifier, Op, Operand, Piece, Type};

const CONTINUATION: &str = "\n          ";

impl Printer<'_> {
    /// One line of a function.
    pub(super) fn inst(&mut self, inst: &Inst, in_variadic: bool) -> &mut Self {
        self.put(if inst.is_record() { "    " } else { "  " });
        if inst.ty != Type::Void {
            self.local(inst.id).put(" = ");
        }
        let operands = inst.operands.as_slice();
        match &inst.op {
            Op::Verbatim(_) => self.verbatim(inst),
            Op::DebugRecord(kind) => self.put(kind).put("(").list(operands, Self::value).put(")"),
            Op::Call(call) => return self.call(inst, call, in_variadic).put("\n"),
            Op::LandingPad(clauses) => {
                self.put("landingpad ").ty(&inst.ty).modifiers(CONTINUATION, &inst.prefix);
                clauses.iter().zip(operands).fold(&mut *self, |this, (clause, operand)| {
                    this.put(CONTINUATION)
                        .put(if *clause == Clause::Catch { "catch " } else { "filter " })
                        .operand(operand)
                })
            }
            Op::Unreachable | Op::Fence => self.put(inst.mnemonic()),
            _ => self.keywords(inst).put(" ").inst_operands(inst),
        };
        for modifier in &inst.suffix {
            self.put(if modifier.is_ordering() || modifier.key() == "syncscope" { " " } else { ", " })
                .modifier(modifier);
        }
        self.put("\n")
    }

    pub(super) fn expression(&mut self, expr: &Inst) -> &mut Self {
        match expr.op {
            Op::ConstantForm("no_cfi" | "dso_local_equivalent") => {
                self.keywords(expr).put(" ").value(&expr.operands[0])
            }
            _ => self.keywords(expr).put(" (").operand_list(expr).put(")"),
        }
    }

    fn keywords(&mut self, inst: &Inst) -> &mut Self {
        self.put(inst.mnemonic()).modifiers(" ", &inst.prefix);
        match &inst.op {
            Op::Compare(_, word) | Op::AtomicRmw(word) => self.put(" ").put(word),
            _ => self,
        }
    }

    fn inst_operands(&mut self, inst: &Inst) -> &mut Self {
        match (&inst.op, inst.operands.as_slice()) {
            (Op::Binary(_) | Op::Compare(..), [left, right]) => self.operand(left).put(", ").value(right),
            (Op::Ret, []) => self.put("void"),
            (Op::Alloca(ty), count) => count.iter().fold(self.ty(ty), |this, count| this.put(", ").operand(count)),
            (Op::VaArg, [list]) => self.operand(list).put(", ").ty(&inst.ty),
            (Op::Phi, entries) => self.ty(&inst.ty).put(" ").list(entries.as_chunks::<2>().0.iter(), |this, entry| {
                this.put("[ ").list(entry, Self::value).put(" ]")
            }),
            (Op::Switch, operands) => {
                self.list(&operands[..2], Self::operand).put(" [");
                let cases = operands[2..].as_chunks::<2>().0.iter();
                cases.fold(self, |this, case| this.put("\n    ").list(case, Self::operand)).put("\n  ]")
            }
            (Op::IndirectBr, [address, targets @ ..]) => self.operand(address).put(",").bracketed(targets),
            (Op::FuncletPad(_), [parent, arguments @ ..]) => self.put("within ").value(parent).bracketed(arguments),
            (Op::CatchSwitch { unwinds }, [parent, blocks @ ..]) => {
                let (handlers, unwind) = blocks.split_at(blocks.len() - usize::from(*unwinds));
                self.put("within ").value(parent).bracketed(handlers).unwind(unwind.first())
            }
            (Op::CatchRet, [pad, target]) => self.put("from ").value(pad).put(" to ").operand(target),
            (Op::CleanupRet, [pad, target @ ..]) => self.put("from ").value(pad).unwind(target.first()),
            (Op::UseListOrder(order), [value]) => self.operand(value).put(", { ").list(order, Self::number).put(" }"),
            _ => self.operand_list(inst),
        }
    }

    /// The common form, which constant expressions share.
    fn operand_list(&mut self, inst: &Inst) -> &mut Self {
        if let (Op::Gep { source: ty, .. }, _) | (Op::Load, ty) = (&inst.op, &inst.ty) {
            self.ty(ty).put(", ");
        }
        self.list(inst.operands.iter().enumerate(), |this, (position, operand)| {
            let marked = matches!(inst.op, Op::Gep { inrange: Some(at), .. } if usize::from(at) == position);
            this.put(if marked { "inrange " } else { "" }).operand(operand)
        });
        match &inst.op {
            Op::Cast(_) => self.put(" to ").ty(&inst.ty),
            Op::ExtractValue(indices) | Op::InsertValue(indices) => self.put(", ").list(indices, Self::number),
            _ => self,
        }
    }

    fn bracketed(&mut self, operands: &[Operand]) -> &mut Self {
        self.put(" [").list(operands, Self::operand).put("]")
    }

    fn unwind(&mut self, target: Option<&Operand>) -> &mut Self {
        match target {
            Some(target) => self.put(" unwind ").operand(target),
            None => self.put(" unwind to caller"),
        }
    }

    fn call(&mut self, inst: &Inst, call: &Call, in_variadic: bool) -> &mut Self {
        if let Some(tail) = inst.prefix.iter().find(|word| word.is_tail_marker()) {
            self.modifier(tail).put(" ");
        }
        self.put(inst.mnemonic()).modifiers(" ", inst.prefix.iter().filter(|word| !word.is_tail_marker())).put(" ");
        if call.signature.variadic {
            self.signature(&call.signature)
        } else {
            self.ty(&inst.ty)
        };

        let (arguments, mut rest) = inst.operands[1..].split_at(call.arguments.len());
        self.put(" ").value(&inst.operands[0]).put("(");
        self.list(arguments.iter().zip(&call.arguments), |this, (argument, attributes)| {
            this.ty(&argument.ty).modifiers(" ", attributes).put(" ").value(argument)
        });
        self.close_list(in_variadic && inst.has("musttail"));
        self.modifiers(" ", inst.suffix.iter().filter(|modifier| !modifier.is_attachment()));
        if !call.bundles.is_empty() {
            self.put(" [ ").list(&call.bundles, |this, (tag, count)| {
                let operands = rest.split_off(..*count).unwrap_or_default();
                this.put(tag).put("(").list(operands, Self::operand).put(")")
            });
            self.put(" ]");
        }
        if let [normal, others @ ..] = rest {
            self.put(CONTINUATION).put("to ").operand(normal);
            if call.kind == CallKind::Invoke {
                self.unwind(others.first())
            } else {
                self.bracketed(others)
            };
        }
        self.modifiers(", ", inst.suffix.iter().filter(|modifier| modifier.is_attachment()))
    }

    pub(super) fn verbatim(&mut self, inst: &Inst) -> &mut Self {
        let Op::Verbatim(pieces) = &inst.op else { return self };
        let mut operands = inst.operands.iter();
        pieces.iter().fold(self, |this, piece| match piece {
            Piece::Text(text) => this.put(text),
            Piece::Operand => this.list(operands.next(), Self::value),
            Piece::Type(ty) => this.ty(ty),
            Piece::Metadata(metadata) => this.metadata(metadata),
            Piece::Modifiers(modifiers) => match modifiers.as_slice() {
                [Modifier::Comdat(id)] => this.comdat(*id),
                others => this.modifiers("", others),
            },
        })
    }
}

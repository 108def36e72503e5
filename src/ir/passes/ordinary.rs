//! Turns odd IR into what a front end would emit, even if the module grows, so that the result can be committed as a
//! test. `analysis/oddity.rs` says what is odd.

use std::sync::Arc;

use super::Pass;
use crate::ir::analysis::oddity::{self, Oddity};
use crate::ir::analysis::rules::{self, Freedom};
use crate::ir::analysis::{At, DependencyGraph, Index, ub};
use crate::ir::edit::{BodyEdit, Edit, ModifierEdit, Site, StandIn};
use crate::ir::prose::PERSONALITIES;
use crate::ir::{
    FunctionType, GlobalId, Inst, Local, Modifier, Module, Name, Op, Operand, PartMut, Table, Type, Value,
};

pub const PASS: Pass = Pass { name: "ordinary", summary: "restore the IR that a front end would emit", propose };

/// With more oddities than this, the module is still mostly the input, and they will go with their code.
const MOST_ODDITIES: usize = 100;

fn propose(module: &Module) -> Vec<Edit> {
    let mut edits = shared_bases(module);
    for oddity in oddity::oddities(module).into_iter().take(MOST_ODDITIES) {
        match oddity {
            Oddity::Operand(at, position) => edits.extend(real_operands(module, at, position)),
            Oddity::SwitchWithoutCases(at) => {
                edits.extend(rewrite(module, at, |switch| Some(Inst::jump(switch.blocks().next()?))))
            }
            Oddity::LandingPad(at) => {
                let ty =
                    Type::Struct { packed: false, fields: [module.pointer_to(&Type::Int(8), 0), Type::Int(32)].into() };
                edits.extend(rewrite(module, at, |pad| Some(Inst { ty, ..pad.clone() })));
            }
            Oddity::Personality(id) => edits.extend(real_personalities(module, id)),
            Oddity::UnmarkedKernel(id) => edits.extend(as_kernel(module, id)),
        }
    }
    edits
}

fn inst_at(module: &Module, at: At) -> Option<&Inst> {
    let function = module.function(at.function)?;
    Index::of(function).inst(function, at.local)
}

fn rewrite(module: &Module, at: At, new: impl FnOnce(&Inst) -> Option<Inst>) -> Option<Edit> {
    let old = inst_at(module, at)?;
    Some(Edit::Body(at.function, BodyEdit::rewrite(old, new(old)?)))
}

fn real_operands(module: &Module, at: At, position: usize) -> Vec<Edit> {
    let is_free = inst_at(module, at).is_some_and(|inst| rules::freedom(module, inst, position) == Freedom::Free);
    let set = |stand_in: StandIn| Edit::Body(at.function, BodyEdit::SetOperand { inst: at.local, position, stand_in });
    if is_free { [StandIn::Argument, StandIn::Zero].map(set).into() } else { Vec::new() }
}

/// Those for landing pads, or else those for funclets.
fn real_personalities(module: &Module, id: GlobalId) -> Vec<Edit> {
    let Some((old, function)) = module.globals[&id].modifier("personality").zip(module.function(id)) else {
        return Vec::new();
    };
    let has_funclets = function.insts().any(|inst| inst.is_pad() && !matches!(inst.op, Op::LandingPad(_)));
    let ty = Type::Function(Arc::new(FunctionType { ret: Type::Int(32), params: Vec::new(), variadic: true }));
    let with = |name: &&str| {
        let existing = module.globals.iter().find(|(_, global)| global.name.given() == Some(name));
        let (routine, pointer) = match existing {
            Some((id, global)) => (*id, module.type_of(global)),
            None => (GlobalId(module.id_limit), module.pointer_to(&ty, module.default_space('P'))),
        };
        let declare =
            existing.is_none().then(|| Edit::Declare { name: Name::Given((*name).into()), ty: ty.clone(), space: 0 });
        let new = Modifier::Constant(old.key().into(), Operand::new(pointer, Value::Global(routine)).into());
        let replace =
            Edit::Modifier(Site::Global(id), ModifierEdit::Replace { old: old.clone().into(), new: new.into() });
        Edit::All(declare.into_iter().chain([replace]).collect())
    };
    if has_funclets { &PERSONALITIES[1..3] } else { &PERSONALITIES[..1] }.iter().map(with).collect()
}

/// A kernel stores what a function would return.
fn as_kernel(module: &Module, id: GlobalId) -> Option<Edit> {
    let function = module.function(id).filter(|_| !DependencyGraph::of_globals(module).is_needed(id))?;
    let mut edits = vec![
        Edit::Modifier(Site::Global(id), ModifierEdit::Add(Modifier::word("amdgpu_kernel").into())),
        Edit::Body(id, BodyEdit::Return(None)),
    ];
    for ret in function.insts().filter(|inst| inst.op == Op::Ret && !inst.operands.is_empty()) {
        // Repair supplies the pointer.
        let pointer = Operand::new(module.pointer_to(&function.ret, 1), Value::Local(Local::NEW));
        let store = Inst::new(Op::Store, Type::Void, vec![ret.operands[0].clone(), pointer]);
        edits.push(Edit::Body(id, BodyEdit::Rewrite { inst: ret.id, with: vec![store, Inst::ret(&Type::Void)] }));
    }
    Some(Edit::All(edits))
}

/// One new variable in place of null, for all the accesses through it at once: the bug may need them to share a base.
fn shared_bases(module: &Module) -> Vec<Edit> {
    let mut by_type: Table<Type, Vec<Edit>> = Table::default();
    let culprits = ub::culprits(module).into_iter().filter(|culprit| culprit.pattern == ub::Pattern::NullAccess);
    for ub::Culprit { inst, position, .. } in culprits.take(MOST_ODDITIES) {
        let Some(mut operand) = inst_at(module, inst).map(|found| found.operands[position].clone()) else { continue };
        let mut base = None;
        operand.walk_mut(&mut |part| match part {
            PartMut::Operand(Operand { ty: ty @ Type::Pointer { .. }, value }) if base.is_none() && value.is_zero() => {
                (base, *value) = (Some(ty.clone()), Value::Global(GlobalId(module.id_limit)));
            }
            _ => {}
        });
        let set = BodyEdit::SetOperand { inst: inst.local, position, stand_in: StandIn::Value(operand.value) };
        base.into_iter().for_each(|base| by_type.entry(base).or_default().push(Edit::Body(inst.function, set.clone())));
    }
    let with_variable = |(base, edits): (Type, Vec<Edit>)| {
        let ty = base.children().next().cloned().unwrap_or(Type::Array { len: 0, element: Type::Int(8).into() });
        Edit::All(
            [vec![Edit::Declare { name: Name::Tidy, ty, space: base.address_space().unwrap_or(0) }], edits].concat(),
        )
    };
    by_type.into_iter().map(with_variable).collect()
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn exceptions_operands_and_switches_become_what_clang_emits() {
        check(
            &PASS,
            "
            define void @f(i8 %a) personality ptr null {
              invoke void @f(i8 %a) to label %next unwind label %pad
            next:
              switch i8 %a, label %out []
            pad:
              %e = landingpad i8 cleanup
              %v = select i1 true, i8 poison, i8 1
              br label %out
            out:
              ret void
            }",
            "
            define void @f(i8 %a, i1 %c, i8 %x) personality ptr @__gxx_personality_v0 {
              invoke void @f(i8 %a, i1 false, i8 0)
                      to label %next unwind label %pad
            next:
              br label %out
            pad:
              %e = landingpad { ptr, i32 }
                      cleanup
              %v = select i1 %c, i8 %x, i8 1
              br label %out
            out:
              ret void
            }
            declare i32 @__gxx_personality_v0(...)",
        );
    }

    #[test]
    fn accesses_through_null_share_one_variable() {
        check(
            &PASS,
            "
            define void @f() {
              store i8 1, ptr null
              store i8 2, ptr getelementptr (i8, ptr null, i64 4)
              ret void
            }",
            "
            @gv = external global [0 x i8]
            define void @f() {
              store i8 1, ptr @gv
              store i8 2, ptr getelementptr (i8, ptr @gv, i64 4)
              ret void
            }",
        );
    }

    #[test]
    fn a_function_for_r600_becomes_a_kernel() {
        check(
            &PASS,
            r#"
            target triple = "r600"
            define i8 @f(i8 %a) {
              ret i8 %a
            }"#,
            r#"
            target triple = "r600"
            define amdgpu_kernel void @f(i8 %a, ptr addrspace(1) %p) {
              store i8 %a, ptr addrspace(1) %p
              ret void
            }"#,
        );
    }
}

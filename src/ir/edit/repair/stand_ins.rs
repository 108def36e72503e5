//! Makes the values that stand in for others.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::analysis::rules;
use crate::ir::edit::draft::Pending;
use crate::ir::edit::removal::is_anchor;
use crate::ir::edit::{Additions, StandIn};
use crate::ir::{Function, Global, GlobalId, Inst, Local, Modifier, Module, Op, Operand, Part, Type, Value};

/// Distinct values keep `x - y` from folding away, but a cut through a large function would ask for thousands.
const MOST_OF_ONE_TYPE: usize = 6;

/// Supplies stand-ins within one function.
pub(super) struct Supplier {
    additions: Additions,
    may_add_params: bool,
    /// The address space that loads and anchors use.
    space: u32,
    /// The parameters that are in use.
    taken: FxHashSet<Local>,
    /// The parameters that loads and anchors go through, by type.
    scratch: FxHashMap<Type, Local>,
    /// New instructions for the top of the function.
    prologue: Vec<Inst>,
    /// How often a value had to be handed out again.
    repeats: usize,
    /// What calls are to pass for some of the new parameters.
    passed: FxHashMap<Local, Value>,
}

impl Supplier {
    pub fn new(module: &Module, id: GlobalId, additions: Additions) -> Option<Supplier> {
        let global = module.globals.get(&id)?;
        let in_use = global.function()?.params.iter().find_map(|param| param.ty.address_space());
        // Such a parameter has to stay the last.
        let has_inalloca =
            global.function()?.params.iter().flat_map(|param| &param.attributes).any(|word| word.key() == "inalloca");
        // Nothing would pass a new argument to the `main` of a program that is run.
        let is_run = module.most_steps.is_some() && global.name.given() == Some("main");
        Some(Supplier {
            additions,
            may_add_params: additions == Additions::Allowed
                && !rules::has_pinned_signature(module, id)
                && !has_inalloca
                && !is_run,
            space: if rules::is_kernel(global) { 1 } else { in_use.unwrap_or(0) },
            taken: FxHashSet::default(),
            scratch: FxHashMap::default(),
            prologue: Vec::new(),
            repeats: 0,
            passed: FxHashMap::default(),
        })
    }

    /// Learns which parameters are spoken for.
    pub fn note_uses(&mut self, function: &Function, pending: &Pending) {
        for inst in function.insts() {
            inst.walk(&mut |part| {
                if let Part::Operand(operand) = part {
                    self.taken.extend(operand.value.local());
                }
            });
            if is_anchor(function, inst) {
                self.scratch.extend(inst.operands[1].value.local().map(|param| (inst.operands[1].ty.clone(), param)));
            }
        }
        self.taken.extend(pending.stand_ins.keys());
    }

    /// A value of type `ty`. `pointee` is what it has to point to, if that matters.
    pub fn supply(
        &mut self,
        module: &mut Module,
        function: &mut Function,
        wish: &StandIn,
        ty: &Type,
        pointee: Option<Type>,
    ) -> Value {
        let supplied = match wish {
            StandIn::Value(value) => Some(value.clone()),
            StandIn::Passed(value) if self.may_add_params => {
                let param = function.add_param(ty.clone());
                self.taken.insert(param);
                self.passed.insert(param, value.clone());
                Some(Value::Local(param))
            }
            StandIn::Passed(value) => Some(value.clone()),
            StandIn::Zero => Some(Value::zero(ty)),
            StandIn::One => Value::one(ty),
            StandIn::Frozen => {
                let poison = Operand::new(ty.clone(), Value::Poison);
                Some(self.hoist(function, Inst::new(Op::Unary("freeze"), ty.clone(), vec![poison])))
            }
            StandIn::Slot { alignment } => self.slot(function, ty, *alignment),
            StandIn::Global => declare(module, ty, pointee.clone()),
            StandIn::Load | StandIn::Ancestor if ty.is_ordinary() => self.load(module, function, ty),
            _ => None,
        };
        (supplied.or_else(|| self.argument(function, ty).map(Value::Local)))
            .or_else(|| declare(module, ty, pointee))
            .unwrap_or_else(|| Value::zero(ty))
    }

    /// A store of `value` that no compiler may drop.
    pub fn anchor(&mut self, module: &Module, function: &mut Function, value: Operand) -> Option<Inst> {
        let pointer = self.scratch_pointer(module, function, &value.ty)?;
        Some(function.adopt(volatile(Inst::new(Op::Store, Type::Void, vec![value, pointer]))))
    }

    pub fn finish(self, function: &mut Function) -> FxHashMap<Local, Value> {
        function.blocks[0].insts.splice(0..0, self.prologue);
        self.passed
    }

    fn argument(&mut self, function: &mut Function, ty: &Type) -> Option<Local> {
        let special = |attribute: &Modifier| matches!(attribute.key(), "swifterror" | "inalloca" | "preallocated");
        let fitting = function.params.iter().filter(|param| param.ty == *ty && !param.attributes.iter().any(special));
        let fitting: Vec<Local> = fitting.map(|param| param.id).collect();
        let param = match fitting.iter().find(|param| !self.taken.contains(param)) {
            Some(unused) => *unused,
            None if self.may_add_params && fitting.len() < MOST_OF_ONE_TYPE => function.add_param(ty.clone()),
            None => self.repeat(&fitting)?,
        };
        self.taken.insert(param);
        Some(param)
    }

    fn slot(&mut self, function: &mut Function, ty: &Type, alignment: u64) -> Option<Value> {
        let id = self.argument(function, ty)?;
        let param = function.params.iter_mut().find(|param| param.id == id)?;
        if param.attributes.is_empty() {
            param.attributes = [Modifier::word("noalias"), Modifier::word(&format!("align {alignment}"))].into();
        }
        Some(Value::Local(id))
    }

    fn load(&mut self, module: &Module, function: &mut Function, ty: &Type) -> Option<Value> {
        let made: Vec<Local> = self.prologue.iter().filter(|inst| inst.ty == *ty).map(|inst| inst.id).collect();
        if made.len() >= MOST_OF_ONE_TYPE {
            return self.repeat(&made).map(Value::Local);
        }
        let pointer = self.scratch_pointer(module, function, ty)?;
        Some(self.hoist(function, volatile(Inst::new(Op::Load, ty.clone(), vec![pointer]))))
    }

    fn scratch_pointer(&mut self, module: &Module, function: &mut Function, pointee: &Type) -> Option<Operand> {
        if self.additions == Additions::Forbidden {
            return None;
        }
        let ty = module.pointer_to(pointee, self.space);
        let param = self.scratch.get(&ty).copied().or_else(|| self.argument(function, &ty))?;
        self.scratch.insert(ty.clone(), param);
        Some(Operand::new(ty, Value::Local(param)))
    }

    fn hoist(&mut self, function: &mut Function, inst: Inst) -> Value {
        let inst = function.adopt(inst);
        let value = Value::Local(inst.id);
        self.prologue.push(inst);
        value
    }

    fn repeat(&mut self, values: &[Local]) -> Option<Local> {
        self.repeats += 1;
        Some(values[self.repeats.checked_rem(values.len())?])
    }
}

fn volatile(access: Inst) -> Inst {
    Inst { prefix: [Modifier::word("volatile")].into(), ..access }
}

/// The address of a new declaration, if `ty` is a pointer.
fn declare(module: &mut Module, ty: &Type, pointee: Option<Type>) -> Option<Value> {
    let Type::Pointer { pointee: spelled, space } = ty else { return None };
    let pointee = spelled.as_deref().cloned().or(pointee).unwrap_or(Type::Int(8));
    Some(Value::Global(module.add_global(Global::declaration(&pointee, *space))))
}

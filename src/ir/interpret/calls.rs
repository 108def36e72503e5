//! Enters and leaves functions, and checks that each call agrees with its callee.

use std::rc::Rc;

use super::attributes::size_in;
use super::code::{Code, Source, Step};
use super::fault::{Exit, Halt, Result, Ub, malformed, require, unsupported};
use super::machine::{Frame, Machine, entry_point};
use super::memory::{Byte, Home};
use super::value::{Bits, Pointer, Val};
use crate::ir::analysis::rules::has_attribute;
use crate::ir::{CallKind, Global, Inst, Modifier, Type};

/// A deeper stack may not fit in the native one.
const MOST_FRAMES: usize = 20_000;

/// Whether `inst` calls `callee` with its signature, its convention, and its way to pass each argument.
fn agrees(inst: &Inst, callee: &Global) -> bool {
    let (Some(call), Some(function)) = (inst.call(), callee.function()) else {
        return callee.reserved_name().is_some();
    };
    let convention =
        |words: &[Modifier]| words.iter().find(|word| word.is_calling_convention() && word.key() != "ccc").cloned();
    let is_same_type = |(param, ty): (&crate::ir::Param, &Type)| param.ty == *ty;
    let passes_alike = |(param, words): (&crate::ir::Param, &crate::ir::Modifiers)| {
        let has = |words: &[Modifier], key: &str| words.iter().any(|word| word.key() == key);
        // A direct call takes the extensions from its callee.
        let extends = |key: &str| inst.callee().is_some() || has(words, key) || !has(&param.attributes, key);
        ["byval", "sret", "inreg"].iter().all(|key| has(words, key) == has(&param.attributes, key))
            && extends("signext")
            && extends("zeroext")
    };
    (&function.ret, function.variadic, function.params.len())
        == (&call.signature.ret, call.signature.variadic, call.signature.params.len())
        && function.params.iter().zip(&call.signature.params).all(is_same_type)
        && function.params.iter().zip(&call.arguments).all(passes_alike)
        && convention(&inst.prefix) == convention(&callee.prefix)
}

impl<'m> Machine<'m> {
    pub(super) fn enter_main(&mut self) -> Result<Frame<'m>> {
        let module = self.module;
        let Some(main) = entry_point(module) else { return unsupported("a module without @main") };
        if module.globals.values().any(|global| matches!(global.reserved_name(), Some("global_ctors" | "global_dtors")))
        {
            return unsupported("global constructors and destructors");
        }
        let code = self.code(main)?;
        let signature = code.function.signature();
        let is_plain =
            code.global.calling_convention().is_none() && !code.global.prefix.iter().any(Modifier::is_linkage);
        let arguments = match (&signature.ret, &signature.params[..], is_plain && !signature.variadic) {
            (Type::Int(32), [], true) => Vec::new(),
            (Type::Int(32), [Type::Int(32), Type::Pointer { .. }], true) => {
                vec![Bits::new(32, 1u8).into(), Val::Pointer(self.command_line(&code.function.params[1].ty)?)]
            }
            _ => return unsupported("a @main that is not `i32 ()` or `i32 (i32, ptr)`"),
        };
        self.enter(code, arguments)
    }

    /// `argv`, with a name for the program that it cannot rely on.
    fn command_line(&mut self, ty: &'m Type) -> Result<Pointer> {
        let shape = self.shapes.of(ty)?;
        let (name, list) =
            (self.memory.allocate(Home::Stack, 2, 1)?, self.memory.allocate(Home::Stack, 2 * shape.size, shape.size)?);
        self.write(name, 2, [Byte::UNINITIALISED, Byte::of(0)])?;
        self.store(list, &Val::Pointer(name), &shape, 1)?;
        self.store(list.plus(shape.size), &Val::Pointer(Pointer::NULL), &shape, 1).map(|()| list)
    }

    fn enter(&mut self, code: Rc<Code<'m>>, arguments: Vec<Val>) -> Result<Frame<'m>> {
        self.initialise_globals()?;
        let values = vec![Val::Poison; code.function.id_limit as usize];
        self.steps += values.len() as u64 / 16;
        let mut frame = Frame {
            code: Rc::clone(&code),
            values,
            block: 0,
            position: 0,
            slots: Vec::new(),
            stack_top: self.memory.stack_top,
        };
        for ((param, claims), mut value) in code.function.params.iter().zip(&code.params).zip(arguments) {
            let attribute = |key: &str| param.attributes.iter().find(|word| word.key() == key);
            if let Some(Modifier::Typed(_, ty)) = attribute("byval") {
                let shape = self.shapes.of(ty)?;
                let alignment = attribute("align").and_then(|word| size_in(self.module, word));
                let (bytes, copy) = (
                    self.read(value.pointer()?, shape.stride, 1)?,
                    self.new_slot(&mut frame, shape.stride, alignment.unwrap_or(shape.alignment))?,
                );
                self.write(copy, shape.stride, bytes)?;
                value = Val::Pointer(copy);
            }
            let value = claims.apply(value, &mut self.memory)?;
            self.trace.iter_mut().for_each(|trace| trace.note(code.first_record + param.id.0, &value));
            frame.values[param.id.index()] = value;
        }
        Ok(frame)
    }

    pub(super) fn call(&mut self, frame: &mut Frame<'m>, step: &Step<'m>) -> Result<()> {
        let Some(id) = self.global_at(frame.value(&step.sources[0])?.pointer()?)? else {
            return Err(Ub::MismatchedCall.into());
        };
        let callee = &*self.module.globals[&id];
        require(agrees(step.inst, callee), Ub::MismatchedCall)?;
        let mut arguments = Vec::with_capacity(step.argument_claims.len());
        for (source, claims) in step.sources[1..].iter().zip(&step.argument_claims) {
            arguments.push(claims.apply(frame.value(source)?.clone(), &mut self.memory)?);
        }
        if !callee.is_declaration() {
            if self.callers.len() == MOST_FRAMES {
                return Err(Halt::TooLong);
            }
            let code = self.code(id)?;
            let entered = self.enter(code, arguments)?;
            self.bar_slots(frame, step, true);
            self.callers.push(std::mem::replace(frame, entered));
            return Ok(());
        }
        // LLVM marks the calls that only tell it something, such as lifetime markers, in any way that it likes.
        self.bar_slots(frame, step, callee.reserved_name().is_none_or(|name| name.starts_with("mem")));
        let result = match callee.reserved_name() {
            Some(name) => self.intrinsic(name, step, frame, &arguments),
            None => self.library(callee.name.given().unwrap_or_default(), step, &arguments),
        };
        if let Err(Halt::Exit(_)) = result {
            self.trace.iter_mut().for_each(|trace| trace.note(self.record, &Val::Poison));
            let promises_return = |frame: &Frame| has_attribute(self.module, &frame.code.global.suffix, "willreturn");
            require(!self.callers.iter().chain([&*frame]).any(promises_return), Ub::BrokenPromise("willreturn"))?;
        }
        self.resume(frame, step, result?)
    }

    fn bar_slots(&mut self, frame: &Frame, call: &Step, is_barred: bool) {
        if call.inst.has("tail") {
            self.memory.set_barred(&frame.slots, is_barred);
        }
    }

    /// Goes on after the call `step`, which has returned.
    fn resume(&mut self, frame: &mut Frame<'m>, step: &Step, result: Val) -> Result<()> {
        self.bar_slots(frame, step, false);
        require(!has_attribute(self.module, &step.inst.suffix, "noreturn"), Ub::BrokenPromise("noreturn"))?;
        let result = step.claims.apply(result, &mut self.memory)?;
        self.define(frame, step, result);
        match (step.inst.call().map(|call| call.kind), step.sources.iter().rev().nth(1)) {
            (Some(CallKind::Call), _) => Ok(()),
            (Some(CallKind::Invoke), Some(Source::Block(normal))) => self.jump(frame, *normal),
            _ => malformed(),
        }
    }

    pub(super) fn leave(&mut self, frame: &mut Frame<'m>, result: Val) -> Result<()> {
        require(!has_attribute(self.module, &frame.code.global.suffix, "noreturn"), Ub::BrokenPromise("noreturn"))?;
        let result = frame.code.result.apply(result, &mut self.memory)?;
        self.trace.iter_mut().for_each(|trace| trace.note(self.record, &result));
        frame.slots.iter().for_each(|slot| self.memory.release(*slot));
        self.memory.stack_top = frame.stack_top;
        let Some(caller) = self.callers.pop() else { return Err(exit_with(&result)?) };
        *frame = caller;
        let code = Rc::clone(&frame.code);
        self.resume(frame, code.step(frame.block, frame.position)?, result)
    }
}

pub(super) fn exit_with(status: &Val) -> Result<Halt> {
    Ok(Halt::Exit(Exit::Status(status.size()? as u8)))
}

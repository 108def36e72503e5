//! The ways in which a run can end.

use std::fmt;

use crate::ir::Module;
use crate::ir::analysis::At;

/// All that can be seen of a program from outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Behaviour {
    pub output: Vec<u8>,
    pub exit: Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(u8),
    Abort,
}

/// A kind of undefined behaviour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ub {
    #[error("it depends on poison")]
    Poison,
    #[error("it depends on uninitialised memory, or on undef")]
    Uninitialised,
    #[error("it divides by zero")]
    DivisionByZero,
    #[error("its division overflows")]
    DivisionOverflow,
    #[error("it goes through a null pointer")]
    Null,
    #[error("it goes out of bounds")]
    OutOfBounds,
    #[error("its pointer is not to any object that still exists")]
    Dangling,
    #[error("it writes to a stack slot outside its lifetime")]
    OutsideLifetime,
    #[error("its pointer is less aligned than it says")]
    Misaligned,
    #[error("it writes to a constant")]
    WriteToConstant,
    #[error("it copies between ranges that overlap")]
    Overlap,
    #[error("it frees what was not allocated")]
    BadFree,
    #[error("it is reached")]
    Unreachable,
    #[error("what it assumes is false")]
    FalseAssumption,
    #[error("it disagrees with its callee")]
    MismatchedCall,
    #[error("its arguments disagree with its format string")]
    MismatchedFormat,
    #[error("it breaks the promise `{0}`")]
    BrokenPromise(&'static str),
}

/// Why a run does not go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    Exit(Exit),
    Undefined(Ub),
    /// The interpreter lacks this.
    Unsupported(Box<str>),
    TooLong,
    /// Its behaviour differs from one run to another.
    Unsteady,
    Cancelled,
}

pub(super) type Result<T> = std::result::Result<T, Halt>;

impl From<Ub> for Halt {
    fn from(ub: Ub) -> Halt {
        Halt::Undefined(ub)
    }
}

pub(super) fn unsupported<T>(what: impl fmt::Display) -> Result<T> {
    Err(Halt::Unsupported(what.to_string().into()))
}

/// What a verifier would have refused.
pub(super) fn malformed<T>() -> Result<T> {
    unsupported("IR that is not well formed")
}

pub(super) fn require(holds: bool, otherwise: Ub) -> Result<()> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

/// Why a module has no one [`Behaviour`], and at which instruction that showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub halt: Halt,
    pub at: Option<At>,
}

impl Fault {
    /// What to say of `module` after its name.
    pub fn explain(&self, module: &Module) -> String {
        let finding = match &self.halt {
            Halt::Undefined(ub) => format!("has undefined behaviour here, since {ub}"),
            Halt::Unsupported(what) => format!("cannot be interpreted, since irreduce does not run {what}"),
            Halt::TooLong => "does not end within the limit on its steps".to_owned(),
            Halt::Unsteady => {
                "behaves in a way that depends on an address, on freeze or on the bits of a NaN".to_owned()
            }
            Halt::Exit(_) | Halt::Cancelled => "was stopped".to_owned(),
        };
        let place = self.at.and_then(|at| {
            let function = module.globals.get(&at.function)?.name.given().map(|name| format!("in @{name}: "));
            Some(format!(":\n    {}{}", function.unwrap_or_default(), module.line_of(at.function, at.local)?))
        });
        finding + &place.unwrap_or_default()
    }
}

//! Reads a failed run, and tells one failure from another.
//!
//! A [`Crash`] is all that a run says. A [`Signature`] is the part of it that a reduction has to keep, and a
//! [`Family`] the smaller part that another version of LLVM would keep too.

mod family;
pub mod frames;
pub mod hints;
mod instruction;
mod message;
mod report;
mod signature;
mod template;
#[cfg(test)]
mod tests;

pub use family::{Family, family_name};
pub use frames::with_bare_frames;
pub use message::{Kind, Message};
pub use report::Crash;
pub use signature::{Grip, Signature};
pub use template::Origin;

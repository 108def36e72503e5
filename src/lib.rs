//! A test-case reducer for LLVM IR.
//!
//! [`reduce`] takes a file that makes a compiler fail, and shrinks it for as long as the compiler fails the same way.
//!
//! ```no_run
//! use irreduce::{Command, Options, Output, Stop};
//!
//! let mut options = Options::new("input.ll", Command::new("llc", ["-mtriple=nvptx64", "@@", "-o", "/dev/null"]));
//! options.patterns.matches.push("Bad value decomposition".to_owned());
//! options.output = Output::Nowhere;
//! let summary = irreduce::reduce(&options, &Stop::default(), &mut |_event| {})?;
//! println!("{}", String::from_utf8_lossy(&summary.text));
//! # Ok::<(), irreduce::Error>(())
//! ```
//!
//! [`report`] turns a [`Summary`] into JSON or a bug report, and [`triage`] sorts many inputs by their bugs.

#![forbid(unsafe_code)]

// The layers: see docs/architecture.md. Those that are hidden from the documentation are there for the binary and the
// tests, and change freely.
#[doc(hidden)]
pub mod crash;
mod driver;
#[doc(hidden)]
pub mod exec;
#[doc(hidden)]
pub mod ir;
#[doc(hidden)]
pub mod llvm;
#[doc(hidden)]
pub mod mir;
mod oracle;
pub mod report;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod text;
pub mod triage;

pub use driver::{Error, Event, Evidence, Form, Measure, Options, Outcome, Output, Summary, reduce};
pub use exec::{Stop, StopReason};
pub use llvm::{Command, Llc};
pub use oracle::{Goal, Patterns, Rate};
pub use search::{PassStats, Stats};

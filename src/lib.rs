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
//! [`report`] turns a [`Summary`] into JSON or a bug report.

// The layers, each of which knows only those before it: see docs/architecture.md. Those that are hidden from the
// documentation are there for the binary and the tests, and change freely.

#![forbid(unsafe_code)]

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
pub mod oracle;
pub mod report;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod text;

pub use driver::{Error, Event, Evidence, Form, Measure, Options, Outcome, Output, Rate, Summary, reduce};
pub use oracle::{Command, Goal, Llc, Patterns, Stop, StopReason};
pub use search::{PassStats, Stats};

//! Why a reduction did not happen.

use std::io;
use std::path::PathBuf;

use crate::exec::StopReason;
use crate::ir::ParseError;
use crate::llvm::bitcode;
use crate::oracle::BadPattern;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("cannot read {}: {source}", path.display())]
    Read { path: PathBuf, source: io::Error },
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
    /// The file is nothing that can be reduced.
    #[error("{} {reason}", path.display())]
    Unfit { path: PathBuf, reason: String },
    #[error("cannot make a temporary folder: {0}")]
    Scratch(io::Error),
    /// A program could not be run, or its files not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("-o names the input, {}; --in-place replaces it and keeps a backup", .0.display())]
    OutputIsInput(PathBuf),
    #[error("the result would replace {}, which the reduction reads; choose another output", .0.display())]
    OutputIsRead(PathBuf),
    #[error("no llc is on PATH, nor any llc-NN; install LLVM, or name one with --llc")]
    NoLlc,
    #[error("--llvm-bin {} has no opt in it", .0.display())]
    NoOpt(PathBuf),
    #[error("there is no pass called `{0}`; --list-passes shows them all")]
    UnknownPass(String),
    #[error(transparent)]
    BadPattern(#[from] BadPattern),
    #[error("{} shows the bug, but irreduce cannot read it as LLVM IR or MIR: {source}", path.display())]
    Parse { path: PathBuf, source: ParseError },
    /// Text could not be made of bitcode, or the reverse.
    #[error("{0}")]
    Bitcode(String),
    /// The command refuses its own arguments.
    #[error("{0}")]
    Usage(String),
    /// The input does not show the bug.
    #[error("{explanation}")]
    NotInteresting {
        explanation: String,
        /// The signature of the failure that it shows in its place.
        other_bug: Option<String>,
    },
    #[error("{0} no longer shows the bug on the input; if it was rebuilt, run again. The output is as it last saw it")]
    Vanished(String),
    #[error("stopped before the bug was confirmed on the input; nothing was written")]
    Stopped(StopReason),
    /// irreduce panicked, with this message.
    #[error("irreduce hit a fault of its own, which is worth reporting ({0})")]
    Internal(String),
}

impl From<bitcode::Failure> for Error {
    fn from(failure: bitcode::Failure) -> Error {
        match failure {
            bitcode::Failure::Io(error) => Error::Io(error),
            other => Error::Bitcode(other.to_string()),
        }
    }
}

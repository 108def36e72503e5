//! What every file of a report is made from.

use super::folder::{File, Folder};
use crate::crash::{Crash, Kind, Message};
use crate::driver::{Evidence, Summary};
use crate::ir::{self, Module};
use crate::llvm::output::{self, pattern};
use crate::llvm::{self, Tool};

pub(super) struct Facts<'a> {
    pub summary: &'a Summary,
    pub evidence: &'a Evidence,
    pub folder: Folder<'a>,
    /// The result as the command takes it, and as text. They are one unless it takes bitcode.
    pub file: File,
    pub text_file: File,
    pub text_extension: &'a str,
    /// The result, if it is IR.
    pub module: Option<Module>,
    /// What the evidence's run says.
    pub crash: Crash,
}

impl<'a> Facts<'a> {
    pub fn of(folder: Folder<'a>, evidence: &'a Evidence) -> Facts<'a> {
        let summary = folder.summary;
        let text_extension = if evidence.extension == "bc" { "ll" } else { &evidence.extension };
        Facts {
            summary,
            evidence,
            folder,
            file: folder.file(&format!("reduced.{}", evidence.extension), evidence.contents.to_vec()),
            text_file: folder.file(&format!("reduced.{text_extension}"), summary.text.clone()),
            text_extension,
            module: ir::parse(&summary.text).ok().filter(|_| text_extension == "ll"),
            crash: Crash::read(&evidence.run),
        }
    }

    pub fn takes_bitcode(&self) -> bool {
        self.evidence.extension == "bc"
    }

    /// The message that is the bug, as it was printed for the result.
    pub fn message(&self) -> Option<&Message> {
        self.evidence
            .signature
            .message_in(&self.crash)
            .filter(|message| self.matched_line().is_none_or(|line| line == message.line))
    }

    /// The line that `--match` chose, unless the tool crashed, since then the crash is the bug.
    pub fn matched_line(&self) -> Option<&str> {
        let (run, matched) = (&self.evidence.run, self.evidence.matched.as_deref()?.lines().next()?);
        run.streams()
            .into_iter()
            .flat_map(str::lines)
            .find(|line| line.contains(matched))
            .filter(|_| !output::has_crashed(run))
    }

    /// An error of a front end that is not the bug. Source that is cut by lines is seldom valid.
    pub fn ordinary_error(&self) -> Option<&str> {
        let lines =
            self.evidence.run.stderr.lines().filter(|_| self.evidence.command.tool().is_some_and(Tool::is_front_end));
        let is_bug = |line: &&str| {
            Some(*line) == self.matched_line() || self.message().is_some_and(|message| message.line == *line)
        };
        lines
            .filter(|line| !is_bug(line))
            .find_map(|line| Some(pattern!(r":[0-9]+: error: ([^'\[]+)").captures(line)?.get(1)?.as_str()))
    }

    /// Whether only a build with assertions shows it.
    pub fn is_assertion(&self) -> bool {
        matches!(self.evidence.signature.kind(), Some(Kind::Assertion | Kind::Unreachable))
    }

    /// LLVM's name for the back end that the command or the result asks for.
    pub fn back_end(&self) -> Option<&'static str> {
        llvm::back_end(&self.evidence.command, &self.summary.text)
    }
}

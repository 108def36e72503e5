//! The files of a report on a miscompile, which build a program and run it.

use super::facts::Facts;
use super::folder::File;
use super::issue::{LONGEST_BODY, other_versions};
use super::markdown::{code, escape, fenced};
use super::script::{HEADING, in_scratch};
use crate::driver::WrongCode;
use crate::exec::Ending;
use crate::llvm::native::{self, Native, Yield};
use crate::llvm::{Command, quote};

/// A program that takes longer than this many seconds hangs.
const TIME_LIMIT: u32 = 5;

pub(super) struct WrongCodeReport<'a> {
    pub facts: &'a Facts<'a>,
    pub wrong: &'a WrongCode,
    /// As others are to see it.
    pub command: Command,
    /// The other files that it needs, each of which it names as `./NAME`.
    pub copies: Vec<File>,
}

impl WrongCodeReport<'_> {
    /// The lines of shell that make `program` of `file`. `spell` quotes a word, and knows the names of the tools.
    fn build(&self, native: &Native, file: &str, program: &str, spell: &dyn Fn(&str) -> String) -> Vec<String> {
        let line = |words: &[String], input: &str, output: &str| {
            let word = |word: &String| match word.as_str() {
                "@@" => input.to_owned(),
                "@@.out" => output.to_owned(),
                word => spell(word),
            };
            words.iter().map(word).collect::<Vec<_>>().join(" ")
        };
        let (ir, object) = (format!("{program}.ll"), format!("{program}.o"));
        let mut lines = Vec::new();
        let (mut command, mut input) = (self.command.clone(), file);
        while let Some((compiler, made)) = native::compiling(&command, "@@.out") {
            lines.push(line(compiler.words(), input, if made == Yield::Ir { &ir } else { &object }));
            if made == Yield::Object {
                break;
            }
            (command, input) = (native.llc.with_program("llc"), &ir);
        }
        lines.into_iter().chain([line(&native.linking("@@", "@@.out"), &object, program)]).collect()
    }

    /// The line that runs `program`, and then prints how it ended.
    fn run(native: &Native, program: &str) -> String {
        let emulator: String = native.emulator.iter().map(|word| quote(word) + " ").collect();
        format!("timeout {TIME_LIMIT} {emulator}{program}; echo \"exit status $?\"")
    }

    /// What that line prints if all is well.
    pub fn expected(&self) -> String {
        let status = match self.wrong.expected.ending {
            Ending::Error(status) => status,
            Ending::Signal(signal) => 128 + signal,
            _ => 0,
        };
        format!("{}exit status {status}", self.wrong.expected.output)
    }

    pub fn repro(&self, native: &Native) -> String {
        let (name, own) = (self.command.name(), &self.facts.evidence.command);
        let spell = |word: &str| match word {
            _ if word == name => "\"$tool\"".to_owned(),
            "llc" => "\"$llc\"".to_owned(),
            word => quote(word),
        };
        let file = quote(&self.facts.text_file.name);
        let files =
            self.copies.iter().fold(format!("./{file}"), |files, copy| format!("{files} ./{}", quote(&copy.name)));
        format!(
            "{HEADING}
llc={}
{}
{} || exit 125
actual=$({})
echo \"$actual\"
[ \"$actual\" = {} ]
",
            quote(native.llc.program()),
            in_scratch(own.program(), &format!("tool=$bin/{} llc=$bin/llc", quote(name)), &files, "\"$scratch\""),
            self.build(native, &file, "program", &spell).join(" &&\n    "),
            Self::run(native, "./program"),
            quote(&self.expected()),
        )
    }

    /// The RUN lines of the test, with these in the places of lit's `%s`, `%S` and `%t`.
    pub fn test_lines(&self, native: &Native, file: &str, folder: &str, program: &str) -> Vec<String> {
        let spell = |word: &str| match self
            .copies
            .iter()
            .find_map(|copy| Some((word.strip_suffix(&format!("./{}", copy.name))?, copy)))
        {
            Some((start, copy)) => format!("{start}{folder}/{}", copy.name),
            None => quote(word),
        };
        let run = format!("sh -c {}", quote(&Self::run(native, program)));
        self.build(native, file, program, &spell).into_iter().chain([run]).collect()
    }

    pub fn test(&self, native: &Native) -> String {
        let runs = self.test_lines(native, "%s", "%S", "%t").join("\n; RUN: ");
        let expected = self.expected();
        let checks =
            expected.lines().filter(|line| !line.trim().is_empty()).map(|line| format!("; CHECK{{LITERAL}}: {line}\n"));
        format!(
            "{}; RUN: {runs} | FileCheck --match-full-lines %s\n\n; {} used to miscompile this.\n\n{}\n{}",
            if native.emulator.is_empty() { "; REQUIRES: native\n" } else { "" },
            self.culprit(),
            checks.collect::<String>(),
            String::from_utf8_lossy(&self.facts.summary.text),
        )
    }

    fn culprit(&self) -> &str {
        self.facts.summary.guilty_pass.as_deref().unwrap_or(self.command.name())
    }

    pub fn issue(&self) -> String {
        let (facts, wrong) = (self.facts, self.wrong);
        let actual = wrong.actual.as_ref().map(|actual| wrong.expected.contrast(actual));
        let [expected, actual] = actual
            .map_or([wrong.expected.to_string(), "undefined behaviour".to_owned()], |both| {
                both.map(|one| one.to_string())
            });
        let version =
            facts.evidence.version.as_ref().map_or_default(|version| format!(" from LLVM {}", escape(version)));
        let lines = match &wrong.native {
            Some(native) => [
                self.build(native, &facts.text_file.name, "program", &quote),
                vec![native.running("./program").join(" ")],
            ]
            .concat(),
            None => vec![super::issue::command_line(facts, &self.command)],
        };
        let mut paragraphs = vec![
            format!(
                "# [{}] Miscompile: {}",
                escape(self.culprit()),
                escape(&format!("{actual} in place of {expected}"))
            ),
            format!(
                "{}{version} miscompiles this program, which has no undefined behaviour:",
                code(self.command.name())
            ),
            fenced("llvm", &String::from_utf8_lossy(&facts.summary.text)),
            fenced("console", &lines.iter().map(|line| format!("$ {line}\n")).collect::<String>()),
            format!("- Expected: {}\n- Actual: {}", escape(&expected), escape(&actual)),
        ];
        paragraphs.extend(
            wrong
                .native
                .is_none()
                .then(|| "This is by an interpreter alone: the program was not run on its target.".to_owned()),
        );
        paragraphs.extend(
            wrong.ir_after.iter().flat_map(|ir| [format!("After {}:", code(self.culprit())), fenced("llvm", ir)]),
        );
        paragraphs.extend(other_versions(facts));
        if paragraphs.iter().map(|paragraph| paragraph.len() + 2).sum::<usize>() >= LONGEST_BODY {
            let modules = paragraphs.iter_mut().filter(|paragraph| paragraph.contains("```llvm\n"));
            modules.for_each(|module| "(It is too long to show here.)".clone_into(module));
        }
        paragraphs.join("\n\n") + "\n"
    }
}

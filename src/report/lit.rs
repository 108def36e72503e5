//! `test.ll`: a lit test that fails for as long as the bug is there, and looks like its neighbours in LLVM's tree.

use std::path::Path;

use super::facts::Facts;
use super::kit::Kit;
use super::script::limit;
use super::title::Title;
use crate::ir::{GlobalId, Module, Name};
use crate::llvm::output::pattern;
use crate::llvm::run_lines::SPELLINGS;
use crate::llvm::{Command, PLACEHOLDER, quote};
use crate::oracle::{Expected, Goal};

/// lit and FileCheck take these, with a colon, for their own wherever they are in a file.
const KEYWORDS: &str = r"(RUN|XFAIL|REQUIRES|UNSUPPORTED|ALLOW_RETRIES|DEFINE|CHECK[-A-Z]*):";

#[derive(Clone)]
pub(super) struct Test {
    /// The first may be piped into FileCheck.
    runs: Vec<Run>,
    /// Each with its directive, as in `CHECK: ret`.
    pub checks: Vec<String>,
    /// The function or variable that the checks are about.
    pub symbol: Option<String>,
    body: String,
}

/// One RUN line, without the word that inverts it or the FileCheck after it.
#[derive(Clone)]
struct Run {
    /// As lit takes it.
    line: String,
    /// The same for a shell, but for `%s`, `%S` and `%t`.
    plain: String,
}

/// `word` for lit, to which `%` starts a substitution and a line break ends the command.
fn literal(word: &str) -> String {
    quote(&word.replace('\n', r"\n").replace('\r', r"\r")).replace('%', "%%")
}

impl Run {
    /// `command` on the test, with `output` in place of its own arguments for that if there is one.
    fn of(facts: &Facts, kit: &Kit, command: &Command, output: Option<&str>) -> Run {
        let is_piped =
            matches!(command.name(), "llc" | "opt") && facts.text_extension == "ll" && command.takes_candidate_alone();
        let file = match (is_piped, facts.takes_bitcode()) {
            (true, false) => "< %s",
            (true, true) => "",
            (false, false) => "%s",
            (false, true) => "%t.bc",
        };
        let word = |word: &String| {
            let copy = kit
                .copies
                .iter()
                .find_map(|(file, _)| Some((word.strip_suffix(&format!("./{}", file.name))?, &file.name)));
            match copy {
                Some((start, name)) => {
                    format!("{}%S/{name}", if start.is_empty() { String::new() } else { literal(start) })
                }
                None if command.is_script() => literal(word),
                None => word
                    .split(PLACEHOLDER)
                    .map(|part| if part.is_empty() { String::new() } else { literal(part) })
                    .collect::<Vec<_>>()
                    .join(file),
            }
        };
        let is_last = command.is_script() || command.takes_candidate_alone();
        let args = command.args_where(|argument| {
            let is_output = matches!(argument.name(), "o" | "disable-output") && output.is_some();
            !(is_output || is_last && argument.words() == [PLACEHOLDER])
        });
        let program = command.program().to_owned();
        let start = command.wrapper().iter().map(word).map(|word| word + " ").collect::<String>();
        let end =
            [output, is_last.then_some(file)].into_iter().flatten().filter(|part| !part.is_empty()).map(str::to_owned);
        let own = [word(&program)].into_iter().chain(args.iter().map(word)).chain(end).collect::<Vec<_>>().join(" ");
        let spelled = SPELLINGS
            .iter()
            .find_map(|(lits, words)| Some(format!("{lits} {}", own.strip_prefix(words)?.strip_prefix(' ')?)));

        let assemble = match (facts.takes_bitcode(), is_piped) {
            (false, _) => "",
            (true, true) => " < %s | ",
            (true, false) => " %s -o %t.bc && ",
        };
        let line = |assembler: &str, own: &str| {
            format!(
                "{}{assemble}{}{start}{own}",
                if assemble.is_empty() { "" } else { assembler },
                limit(&facts.evidence.recipe)
            )
        };
        let assembler = facts.evidence.trial.assembler.as_deref().map(literal).unwrap_or_default();
        Run { line: line("llvm-as", spelled.as_deref().unwrap_or(&own)), plain: line(&assembler, &own) }
    }
}

impl Test {
    /// The test for `command`, with its function called `name` if that is given.
    pub fn new(facts: &Facts, kit: &Kit, command: &Command, name: Option<&str>) -> Test {
        let recipe = &facts.evidence.recipe;
        let run = |command: &Command, output: Option<&str>| Run::of(facts, kit, command, output);
        let (symbol, body) = subject(facts, name);
        let as_text = command.with_args(command.args_where(|argument| !matches!(argument.name(), "filetype" | "S")));
        let printing = match command.name() {
            "llc" if facts.text_extension == "mir" => Some("-o -"),
            "llc" => Some(""),
            "opt" => Some("-S"),
            _ => None,
        };
        let (runs, checks) = match (
            recipe.telltales.first().filter(|_| recipe.ending == Expected::Success || facts.ordinary_error().is_some()),
            printing.zip(symbol.as_ref()),
        ) {
            _ if facts.evidence.goal == Goal::Success => (vec![run(command, None)], Vec::new()),
            (Some(text), _) => {
                let is_literal = text.contains("{{") || text.contains("[[");
                (
                    vec![run(command, None)],
                    vec![format!("CHECK-NOT{}: {text}", if is_literal { "{LITERAL}" } else { "" })],
                )
            }
            (None, Some((output, symbol))) => {
                // FileCheck cannot read an object file, so that takes a line of its own.
                let object = command
                    .option("filetype")
                    .filter(|kind| *kind != "asm")
                    .map(|_| run(command, Some("-o /dev/null")));
                ([run(&as_text, Some(output))].into_iter().chain(object).collect(), vec![label(facts, command, symbol)])
            }
            (None, None) => (vec![run(command, None)], Vec::new()),
        };
        Test { runs, checks, symbol, body }
    }

    /// Its RUN lines for a shell, with the test at `path`, and without FileCheck.
    pub fn shell_lines(&self, path: &Path) -> Vec<String> {
        let [file, folder] = [path, path.parent().unwrap_or(path)].map(|path| quote(&path.to_string_lossy()));
        let substitute = |line: &str| {
            let parts = line
                .split("%%")
                .map(|part| part.replace("%s", &file).replace("%S", &folder).replace("%t", "temporary"));
            parts.collect::<Vec<_>>().join("%")
        };
        self.runs.iter().map(|run| substitute(&run.plain)).collect()
    }

    pub fn text(&self, facts: &Facts, title: &Title) -> String {
        let mark = match facts.text_extension.to_ascii_lowercase().as_str() {
            "ll" => ";",
            "mir" => "#",
            fortran if fortran.starts_with('f') && fortran != "fir" => "!",
            _ => "//",
        };
        let comments = |lines: &[String]| lines.iter().map(|line| format!("{mark} {line}\n")).collect::<String>();
        let target = facts.back_end().map(|name| format!("{}-registered-target", name.to_lowercase()));
        let features: Vec<String> =
            facts.is_assertion().then(|| "asserts".to_owned()).into_iter().chain(target).collect();
        let mut head = Vec::from_iter((!features.is_empty()).then(|| format!("REQUIRES: {}", features.join(", "))));
        for (position, Run { line, .. }) in self.runs.iter().enumerate() {
            head.push(match self.checks.first().filter(|_| position == 0) {
                _ if facts.evidence.goal == Goal::Success => format!("RUN: {}", inverted(line)),
                Some(check) if check.starts_with("CHECK-NOT") => {
                    let line = if facts.ordinary_error().is_some() { &inverted(line) } else { line };
                    format!("RUN: {line} 2>&1 | FileCheck --allow-empty %s")
                }
                Some(_) => format!("RUN: {line} | FileCheck %s"),
                None => format!("RUN: {line}"),
            });
        }
        let keywords = pattern!(KEYWORDS);
        head.extend(keywords.is_match(&self.body).then(|| "END.".to_owned()));
        let about = keywords.replace_all(&title.as_comment(), "$1").into_owned();

        // The checks of a function stand at the top of its body.
        let definition = self
            .symbol
            .as_ref()
            .and_then(|symbol| self.body.find(&format!(" @{symbol}(")).filter(|_| facts.text_extension == "ll"));
        let at = definition.and_then(|start| Some(start + self.body[start..].find("{\n")? + 2)).unwrap_or(0);
        let (before, after) = self.body.split_at(at);
        format!("{}\n{}\n{before}{}{after}", comments(&head), comments(&[about]), comments(&self.checks))
    }
}

/// `line` with `not` before its last command.
fn inverted(line: &str) -> String {
    line.split_once("%t.bc && ").map_or(format!("not {line}"), |(first, rest)| format!("{first}%t.bc && not {rest}"))
}

/// The symbol that the test is about, and the result with that called `name` if it is a function.
fn subject(facts: &Facts, name: Option<&str>) -> (Option<String>, String) {
    let text = String::from_utf8_lossy(&facts.summary.text).into_owned();
    let Some(mut module) = facts.module.clone() else {
        let function = pattern!(r"(?m)^name: *(\w+)").captures(&text).filter(|_| facts.text_extension == "mir");
        return (function.map(|found| found[1].to_owned()), text);
    };
    // A compiler may drop what no other module can see.
    let is_emitted = |id: &GlobalId| {
        let global = &module.globals[id];
        !global.is_declaration()
            && !global.prefix.iter().any(|word| word.is_linkage())
            && global.name.given().is_some_and(|name| !name.contains('"'))
    };
    let mut ids: Vec<GlobalId> = module.globals.keys().copied().filter(is_emitted).collect();
    let is_blamed =
        |id: &GlobalId| facts.crash.functions.iter().any(|name| module.globals[id].name.given() == Some(name));
    ids.sort_by_key(|id| (module.function(*id).is_none(), !is_blamed(id)));
    let Some(global) = ids.first().and_then(|id| module.global_mut(*id)) else { return (None, text) };
    match name.filter(|_| global.function().is_some()) {
        Some(name) => {
            global.name = Name::Given(name.into());
            (Some(name.to_owned()), module.text())
        }
        None => (global.name.given().map(str::to_owned), text),
    }
}

/// The check that finds `symbol` in what `command` prints.
fn label(facts: &Facts, command: &Command, symbol: &str) -> String {
    let is_function = |module: &Module| module.definitions().next().is_some();
    match (command.name() == "opt", facts.module.as_ref().map(is_function), facts.back_end()) {
        (false, None, _) => format!("CHECK-LABEL: name: {symbol}"),
        (true, Some(false), _) => format!("CHECK: @{symbol} ="),
        (false, Some(false), _) => format!("CHECK: {symbol}"),
        (true, ..) => format!("CHECK-LABEL: @{symbol}("),
        (.., Some("NVPTX" | "DirectX")) => format!("CHECK-LABEL: {symbol}("),
        (.., Some("SPIRV")) => format!("CHECK-LABEL: Begin function {symbol}"),
        _ => format!("CHECK-LABEL: {symbol}:"),
    }
}

/// The last instruction of the function after `label` in `output`, which is assembly or IR.
pub(super) fn last_instruction<'o>(output: &'o str, label: &str) -> Option<&'o str> {
    let body = output.split_once(label)?.1.lines().skip(1);
    let body =
        body.take_while(|line| !line.starts_with('}') && !line.contains("func_end") && !line.contains("End function"));
    // The cases of a switch are indented further.
    let opcodes = body.filter_map(|line| pattern!(r"^(?:\t+|  )([A-Za-z][\w.]*)(?:[\s;]|$)").captures(line)?.get(1));
    Some(opcodes.last()?.as_str())
}

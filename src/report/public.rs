//! A reduction as others are to see it: with nothing of the reporter's machine.

use std::borrow::Cow;

use std::path::Path;

use crate::crash::{Crash, Kind};
use crate::driver::{Evidence, Summary};
use crate::exec::FILE_MARK;
use crate::ir;
use crate::llvm::output::pattern;

/// The start of a triple, and LLVM's name for that target.
const TARGETS: [(&str, &str); 31] = [
    ("aarch64", "AArch64"),
    ("amdgcn", "AMDGPU"),
    ("amdgpu", "AMDGPU"),
    ("arm64", "AArch64"),
    ("arm", "ARM"),
    ("avr", "AVR"),
    ("bpf", "BPF"),
    ("csky", "CSKY"),
    ("dxil", "DirectX"),
    ("hexagon", "Hexagon"),
    ("i386", "X86"),
    ("i586", "X86"),
    ("i686", "X86"),
    ("lanai", "Lanai"),
    ("loongarch", "LoongArch"),
    ("m68k", "M68k"),
    ("mips", "Mips"),
    ("msp430", "MSP430"),
    ("nvptx", "NVPTX"),
    ("powerpc", "PowerPC"),
    ("ppc", "PowerPC"),
    ("r600", "AMDGPU"),
    ("riscv", "RISCV"),
    ("s390x", "SystemZ"),
    ("sparc", "Sparc"),
    ("spirv", "SPIRV"),
    ("thumb", "ARM"),
    ("ve", "VE"),
    ("wasm", "WebAssembly"),
    ("x86", "X86"),
    ("xcore", "XCore"),
];

pub(super) struct Facts<'a> {
    pub evidence: &'a Evidence,
    pub summary: &'a Summary,
    /// The name of the file that the command takes.
    pub file: String,
    /// That of the same as text.
    pub text_file: String,
    pub text_extension: &'a str,
    /// `llc`, or else the name of the program.
    pub tool: &'a str,
    /// The arguments, without their folders. `@@` is the file.
    pub args: Vec<String>,
    pub target: Option<&'static str>,
    /// What the tool printed.
    pub output: String,
    pub crash: Crash,
}

impl<'a> Facts<'a> {
    /// For a report in `folder`.
    pub fn of(summary: &'a Summary, evidence: &'a Evidence, folder: &Path) -> Facts<'a> {
        let command = &evidence.command;
        let text_extension = if evidence.extension == "bc" { "ll" } else { &evidence.extension };
        let name = |extension: &str, contents: &[u8]| {
            let path = super::path_for(folder, &format!("reduced.{extension}"), contents, summary);
            path.file_name().unwrap_or_default().display().to_string()
        };
        let file = name(&evidence.extension, &evidence.contents);
        let triple_in_module = || Some(ir::parse(&summary.text).ok()?.triple()?.to_owned());
        let triple = command.triple().or(command.option("march")).map(str::to_owned).or_else(triple_in_module);
        let crash = Crash::read(&evidence.run);
        Facts {
            evidence,
            summary,
            text_file: name(text_extension, &summary.text),
            text_extension,
            tool: command.name(),
            args: command.args_where(|_| true).iter().map(|arg| without_folders(arg).into_owned()).collect(),
            target: triple.and_then(|triple| Some(TARGETS.iter().find(|(start, _)| triple.starts_with(start))?.1)),
            output: without_folders(&evidence.run.stderr.replace(FILE_MARK, &file)).into_owned(),
            file,
            crash,
        }
    }

    /// The message of the failure, without its place.
    pub fn message(&self) -> Option<&str> {
        Some(&self.evidence.signature.message_in(&self.crash)?.text)
    }

    pub fn is_assertion(&self) -> bool {
        matches!(self.evidence.signature.kind(), Some(Kind::Assertion | Kind::Unreachable))
    }
}

/// `text` with each absolute path cut to its file's name, or to its place in LLVM's tree.
pub(super) fn without_folders(text: &str) -> Cow<'_, str> {
    // A folder's name may hold spaces. To take the next word for part of a path is safer than to show a name.
    let paths = pattern!(
        r#"(^|[ \t\n=('"`,]|^-[IL])(?:/[^/ \t\n:()'"]+(?: [^-/ \t\n:()'"][^/ \t\n:()'"]*)*)+/([^/ \t\n:()'"]+)"#
    );
    paths.replace_all(text, |found: &regex::Captures| {
        let path = &found[0][found[1].len()..];
        let in_tree =
            ["/llvm/lib/", "/llvm/include/", "/llvm/tools/", "/clang/lib/"].iter().find_map(|part| path.rfind(part));
        let kept = in_tree.map_or(if path.starts_with("/dev/") { path } else { &found[2] }, |start| &path[start + 1..]);
        format!("{}{kept}", &found[1])
    })
}

/// `word` for a shell. Unlike most quoting, this leaves `=` alone, so that flags look as people write them.
pub fn quote(word: &str) -> String {
    let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_+=,./:".contains(&byte));
    match word.split_once('=') {
        _ if is_plain(word) && !word.is_empty() => word.to_owned(),
        Some((flag, value)) if flag.starts_with('-') && is_plain(flag) => format!("{flag}={}", quote(value)),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// `args` for a shell, with `file` as it is for each `@@`.
pub(super) fn quote_all(args: &[String], file: &str) -> String {
    let quote_around = |arg: &String| {
        let pieces =
            arg.split("@@").map(|piece| if piece.is_empty() && !arg.is_empty() { String::new() } else { quote(piece) });
        pieces.collect::<Vec<_>>().join(file)
    };
    args.iter().map(quote_around).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_lose_their_folders() {
        assert_eq!(
            without_folders(
                "f() /home/a b/src/llvm/lib/IR/Value.cpp:3 (/home/a b/bin/llc+0x1) -o /dev/null -x=/tmp/q/p.so -a/b"
            ),
            "f() llvm/lib/IR/Value.cpp:3 (llc+0x1) -o /dev/null -x=p.so -a/b"
        );
    }

    #[test]
    fn a_shell_reads_back_the_same_words() {
        let args = ["-passes=default<O2>", "it's $(x) `y`\n", "", "-in=@@"].map(str::to_owned);
        let read = shell_words::split(&quote_all(&args, "f.ll")).unwrap();
        assert_eq!(read, ["-passes=default<O2>", "it's $(x) `y`\n", "", "-in=f.ll"]);
    }
}

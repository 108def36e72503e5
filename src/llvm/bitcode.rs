//! Recognises bitcode, and converts it to and from text with `llvm-dis` and `llvm-as`.

use std::{fs, io};

use super::output::pattern;
use super::{Command, Installation, Toolchain};
use crate::exec::{Cancelled, Ending, FILE_MARK, Mode, NEVER, Subject};

const MAGIC: &[u8] = b"BC\xC0\xDE";
/// Darwin's bitcode comes behind a header of five words that starts like this.
const WRAPPER_MAGIC: &[u8] = b"\xDE\xC0\x17\x0B";
const WRAPPER_LEN: usize = 20;
/// As text, an LTO summary ends the module, and starts like this.
const SUMMARY_START: &[u8] = b"\n^0 = module: ";

pub fn is_bitcode(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC) || bytes.starts_with(WRAPPER_MAGIC)
}

/// `contents` as a file with this `extension`, unless they are bitcode.
pub fn subject<'a>(contents: &'a [u8], extension: &'a str) -> Subject<'a> {
    Subject { contents, extension: if is_bitcode(contents) { "bc" } else { extension } }
}

/// The major version of the LLVM that wrote `bitcode`.
///
/// The first record is a name such as `LLVM22.1.8`, in six bits a character. The bits before it vary, so this looks for
/// the word at each of the first offsets.
pub fn producer(bitcode: &[u8]) -> Option<u32> {
    const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";
    let stream = bitcode.get(if bitcode.starts_with(WRAPPER_MAGIC) { WRAPPER_LEN } else { 0 }..)?;
    let bit = |at: usize| stream.get(at / 8).map_or(0, |byte| usize::from(byte >> (at % 8) & 1));
    let field = |at: usize| (0..6).map(|place| bit(at + place) << place).sum::<usize>();
    // A name with other characters, as rustc's has, takes two fields for each: five bits, a flag, and the rest.
    let wide = |at: usize| (field(at) & 31 | field(at + 6) << 5) as u8;
    let names_at = |at: usize| -> [Vec<u8>; 2] {
        [
            (0..8).map(|count| ALPHABET[field(at + 6 * count)]).collect(),
            (0..8).map(|count| wide(at + 12 * count)).collect(),
        ]
    };
    let version = |name: Vec<u8>| {
        str::from_utf8(name.strip_prefix(b"LLVM")?.split(|&byte| byte == b'.').next()?).ok()?.parse().ok()
    };
    (96..192).flat_map(names_at).find_map(version)
}

/// Why a file was not converted.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("bitcode needs llvm-as and llvm-dis, and none is installed; name their folder with --llvm-bin")]
    NoTools,
    #[error("{0}")]
    Refused(String),
    #[error("the conversion was cancelled")]
    Cancelled,
}

/// The `llvm-as` and `llvm-dis` of one LLVM.
#[derive(Clone, Debug)]
pub struct Converter {
    pub toolchain: Toolchain,
    lto: Lto,
}

/// What the input has for link-time optimisation. It follows from the code, so it is made anew for each candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lto {
    Nothing,
    Summary,
    /// A summary, and a second module for the variables that have type metadata.
    SplitUnit,
}

impl Converter {
    /// The first of `toolchains` that turns `contents` into the other form, and what it makes of them.
    pub fn first_to_read(
        llvm: &Installation,
        toolchains: Vec<Toolchain>,
        contents: &[u8],
    ) -> Result<(Converter, Vec<u8>), Failure> {
        let mut failure = Failure::NoTools;
        for converter in toolchains.into_iter().map(|toolchain| Converter { toolchain, lto: Lto::Nothing }) {
            let converted = match is_bitcode(contents) {
                true => converter.read(llvm, contents),
                false => converter.assemble(llvm, contents, Mode::Quick, NEVER).map(|bitcode| (bitcode, Lto::Nothing)),
            };
            match converted {
                Ok((converted, lto)) => return Ok((Converter { lto, ..converter }, converted)),
                Err(refused @ Failure::Refused(_)) => failure = refused,
                Err(other) => return Err(other),
            }
        }
        Err(failure)
    }

    /// The text of one module, with no summary. The order of uses is kept, since it can decide a crash.
    pub fn disassemble(&self, llvm: &Installation, bitcode: &[u8]) -> Result<Vec<u8>, Failure> {
        Ok(self.read(llvm, bitcode)?.0)
    }

    fn read(&self, llvm: &Installation, bitcode: &[u8]) -> Result<(Vec<u8>, Lto), Failure> {
        let to_text = |bitcode: &[u8]| {
            self.convert(llvm, &["llvm-dis", "--preserve-ll-uselistorder"], bitcode, Mode::Quick, NEVER)
        };
        let (mut text, mut lto) = match to_text(bitcode) {
            // llvm-dis gives two modules names of its own.
            Err(Failure::Refused(reason)) => {
                (self.joined(llvm, bitcode).map_err(|_| Failure::Refused(reason))?, Lto::SplitUnit)
            }
            text => (text?, Lto::Nothing),
        };
        // The first line names the temporary file.
        text.drain(..memchr::memchr(b'\n', &text).map_or(0, |end| end + 1));
        if let Some(summary) = memchr::memmem::find(&text, SUMMARY_START) {
            text.truncate(summary);
            lto = Lto::Summary;
        }
        Ok((text, lto))
    }

    /// The two modules of a split LTO unit as the text of one.
    fn joined(&self, llvm: &Installation, bitcode: &[u8]) -> Result<Vec<u8>, Failure> {
        let extract =
            |number: &str| self.convert(llvm, &["llvm-modextract", "-b", "-n", number], bitcode, Mode::Quick, NEVER);
        let folder = llvm.runner.folder()?;
        let second = folder.path().join("second.bc");
        fs::write(&second, extract("1")?)?;
        let link = ["llvm-link", "-S", "--override", &second.to_string_lossy()];
        let text = self.convert(llvm, &link, &extract("0")?, Mode::Quick, NEVER)?;
        // Splitting adds these flags again, and no module may have one twice.
        let flags = pattern!(r#"(?m)^(![0-9]+ = !\{i32 1, !")(ThinLTO|EnableSplitLTOUnit)""#);
        Ok(flags.replace_all(&String::from_utf8_lossy(&text), "${1}was$2\"").as_bytes().to_vec())
    }

    pub fn assemble(
        &self,
        llvm: &Installation,
        text: &[u8],
        mode: Mode,
        cancelled: Cancelled,
    ) -> Result<Vec<u8>, Failure> {
        // Without a name of its own, the module would record that of the temporary file.
        let named = [b"source_filename = \"\"\n", text].concat();
        let for_lto: Option<&[&str]> = match self.lto {
            Lto::Nothing => None,
            Lto::Summary => Some(&["opt", "--module-summary"]),
            Lto::SplitUnit => Some(&["opt", "--thinlto-bc", "--thinlto-split-lto-unit"]),
        };
        let with_summary = for_lto.map(|words| self.convert(llvm, words, &named, mode, cancelled));
        match with_summary {
            // No verifier reads two modules, so that has to be the check.
            Some(converted) if self.lto == Lto::SplitUnit => converted,
            // Broken IR has no summary, and may still show the bug.
            None | Some(Err(Failure::Refused(_))) => {
                self.convert(llvm, &["llvm-as", "--disable-verify"], &named, mode, cancelled)
            }
            Some(converted) => converted,
        }
    }

    fn convert(
        &self,
        llvm: &Installation,
        words: &[&str],
        contents: &[u8],
        mode: Mode,
        cancelled: Cancelled,
    ) -> Result<Vec<u8>, Failure> {
        let program = self.toolchain.program(words[0]);
        let run = llvm.run(
            &Command::new(&program, [&words[1..], &["@@", "-o", "@@.out"]].concat()),
            subject(contents, "ll"),
            mode,
            cancelled,
        )?;
        let cause = if is_bitcode(contents) { "the bitcode is truncated, damaged, or from a newer LLVM; " } else { "" };
        run.product.ok_or_else(|| match run.ending {
            Ending::Cancelled => Failure::Cancelled,
            Ending::Limit(_) => Failure::Refused(format!("{program} hit {}", run.ending)),
            _ => Failure::Refused(format!("{cause}{program} failed: {}", run.stderr.replace(FILE_MARK, "the module"))),
        })
    }
}

//! Reads the file to reduce, refuses what cannot be reduced, and pairs it with its command.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::case::Case;
use super::{Error, Files, Form, Options, Output};
use crate::llvm::{Tool, bitcode, crash_script, front_end, reproducer};
use crate::oracle::Goal;

pub(crate) const LARGEST_FILE: u64 = 1 << 30;
/// The size of a stream is not known until it is in memory.
const LARGEST_STREAM: u64 = 256 << 20;
const DEEPEST_NESTING: usize = 10_000;

/// The user's case, and the files that it is made of.
pub(super) fn read(options: &Options) -> Result<(Case, Files), Error> {
    if !options.has_input() || reproducer::is_one(&options.input) {
        return read_link(options);
    }
    let mut files = Files::default();
    let contents = contents_of(&options.input, &mut files)?;
    let (contents, path, command) = match crash_script::read(&options.input, &contents) {
        Some(_) if options.output == Output::InPlace => {
            return Err(Error::Usage(
                "--in-place would write the result over a crash script; name an output with -o".to_owned(),
            ));
        }
        Some((command, path)) => (contents_of(&path, &mut files)?, path, command),
        None if options.may_choose_command && which::which(options.command.program()).is_err() => {
            return Err(Error::NoLlc);
        }
        None => {
            let command = options.command.with_response_files_read().with_placeholder(&options.input);
            files.add_needed(
                options.command.paths_read().into_iter().filter(|path| !files.is_source(path)).collect::<Vec<_>>(),
            );
            (contents, options.input.clone(), command)
        }
    };
    // What one of LLVM's tools writes is sent elsewhere.
    let mut written =
        command.arguments().iter().filter(|_| command.tool().is_none()).filter_map(|argument| argument.written_path());
    if let Some(path) = written.find(|path| files.is_source(Path::new(path))) {
        return Err(Error::Usage(format!("the command would write over its input, {path}; give it another output")));
    }
    files.add_needed(command.paths_read());
    files.add_needed(options.control.iter().filter_map(|program| which::which(program).ok()));
    let given = options.extension.clone().or((options.form == Some(Form::Mir)).then(|| "mir".to_owned()));
    let extension = given.unwrap_or_else(|| extension_of(&path, &contents));
    let stated = front_end::stated_extension(&command).filter(|_| extension == "ll" && !bitcode::is_bitcode(&contents));
    let extension = stated.map_or(extension, str::to_owned);
    let (patterns, control) = (options.patterns.clone(), options.control.clone());
    Ok((Case { contents: contents.into(), extension, command, patterns, control }, files))
}

/// The case of a link, whose files are read later.
fn read_link(options: &Options) -> Result<(Case, Files), Error> {
    let command = options.command.with_response_files_read();
    let may_link = command.tool().is_some_and(|tool| tool == Tool::Lld || tool.is_front_end());
    let fault = match options.output {
        _ if !options.has_input() && !may_link => {
            Some("name the file to reduce before --; only a link line needs none")
        }
        _ if command.has_candidate() && !options.may_choose_command => {
            Some("a link line has no place for @@; to reduce one file, name it before --")
        }
        _ if options.goal == Goal::Miscompile => Some("--miscompile needs one module, and not a link"),
        Output::InPlace => Some("--in-place has no file to replace in a link; name an output with -o"),
        _ => None,
    };
    fault.map_or(Ok(()), |fault| Err(Error::Usage(fault.to_owned())))?;
    let mut files = Files::default();
    let objects = command.arguments().iter().filter(|argument| argument.name().is_empty());
    let sources = objects.filter_map(|object| object.read_path()).map(Path::new).chain([options.input.as_path()]);
    sources.flat_map(Path::metadata).for_each(|source| files.add_source(source));
    files.add_needed([options.command.paths_read(), command.paths_read()].concat());
    let (patterns, control) = (options.patterns.clone(), options.control.clone());
    Ok((Case { contents: Vec::new().into(), extension: "ll".to_owned(), command, patterns, control }, files))
}

/// The contents of `path`, without the byte order mark that LLVM would stumble over.
fn contents_of(path: &Path, files: &mut Files) -> Result<Vec<u8>, Error> {
    let unreadable = |source: io::Error| Error::Read { path: path.to_owned(), source };
    let unfit = |reason: String| Error::Unfit { path: path.to_owned(), reason };
    let file = File::open(if path == Path::new("-") { Path::new("/dev/stdin") } else { path }).map_err(unreadable)?;
    let metadata = file.metadata().map_err(unreadable)?;
    let (limit, what) = if metadata.is_file() { (LARGEST_FILE, "a file") } else { (LARGEST_STREAM, "a stream") };
    let too_large = || unfit(format!("is larger than {} MiB, the limit for {what}", limit >> 20));
    if metadata.len() > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(metadata.len() as usize).map_err(|error| unreadable(error.into()))?;
    if file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > limit {
        return Err(too_large());
    }
    if bytes.starts_with("\u{FEFF}".as_bytes()) {
        bytes.drain(..3);
    }
    files.add_source(metadata);
    flaw(&bytes).map_or(Ok(bytes), |reason| Err(unfit(reason)))
}

/// Why these bytes cannot be reduced, whatever the command makes of them.
fn flaw(bytes: &[u8]) -> Option<String> {
    let reason = match bytes {
        _ if bitcode::is_bitcode(bytes) => return None,
        _ if bytes.trim_ascii().is_empty() => "is empty",
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [_, 0, _, 0, ..] | [0, _, 0, _, ..] => {
            "is in UTF-16, which LLVM does not read; save it as UTF-8"
        }
        [0x7F, b'E', b'L', b'F', ..]
        | [0xCE | 0xCF, 0xFA, 0xED, 0xFE, ..]
        | [0x64, 0x86 | 0xAA, ..]
        | [0, b'a', b's', b'm', ..] => "is an object file, not IR; compile its source with -S -emit-llvm",
        [0x1F, 0x8B, ..]
        | [0xFD, b'7', b'z', ..]
        | [0x28, 0xB5, 0x2F, 0xFD, ..]
        | [b'P', b'K', 3, 4, ..]
        | [b'!', b'<', b'a', b'r', ..] => "is compressed or an archive; unpack it first",
        _ if nests_too_deep(bytes) => {
            return Some(format!("nests brackets more than {DEEPEST_NESTING} deep, which is the limit"));
        }
        _ => return None,
    };
    Some(reason.to_owned())
}

fn nests_too_deep(bytes: &[u8]) -> bool {
    // Brackets that a string or a comment leaves open end with their line, so only long lines need a look.
    let breaks = memchr::memchr_iter(b'\n', bytes).chain([bytes.len()]);
    let lines = breaks.scan(0, |start, end| Some(&bytes[std::mem::replace(start, end + 1)..end]));
    lines.filter(|line| line.len() > DEEPEST_NESTING).any(|line| {
        let mut depth = 0usize;
        line.split(|&byte| byte == b'"').step_by(2).flatten().take_while(|&&byte| byte != b';').any(|byte| {
            depth = (depth + usize::from(b"([{<".contains(byte))).saturating_sub(usize::from(b")]}>".contains(byte)));
            depth > DEEPEST_NESTING
        })
    })
}

fn extension_of(path: &Path, contents: &[u8]) -> String {
    let extension = path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
    let mut lines =
        contents.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty() && line[0] != b'#');
    match extension.to_ascii_lowercase().as_str() {
        _ if bitcode::is_bitcode(contents) => "ll",
        "mir" => "mir",
        "" | "txt" if lines.next().is_some_and(|line| line.starts_with(b"---")) => "mir",
        "" | "ll" | "bc" | "ir" | "llvm" => "ll",
        // A backup, as in reduced.ll.~1~
        _ if extension.starts_with('~') => return extension_of(&path.with_extension(""), contents),
        _ => extension,
    }
    .to_owned()
}

//! Reads the words of a command line as arguments: which word is whose value, and which name files.

use std::path::Path;

/// Stands for the candidate in a command.
pub const PLACEHOLDER: &str = "@@";

/// Options that hand the next word to another part of the compiler.
const FORWARDERS: [&str; 5] = ["-mllvm", "-Xclang", "-Xflang", "-Xlinker", "-mmlir"];

/// Options that name a file to write.
const OUTPUTS: [&str; 19] = [
    "o",
    "output",
    "out-dir",
    "Map",
    "reproduce",
    "why-extract",
    "thinlto-cache-dir",
    "fmodules-cache-path",
    "MF",
    "MJ",
    "Fo",
    "Wp,-MD,",
    "Wp,-MMD,",
    "dependency-file",
    "serialize-diagnostics",
    "stats-file",
    "time-trace-file",
    "ftime-trace",
    "foptimization-record-file",
];
const OUTPUT_ENDINGS: [&str; 6] =
    ["-output", "-output-file", "-dump-directory", "-diagnostics-dir", "-link-bitcode-file", "-dot-filename-prefix"];

/// Options whose value is no path, even if a file has the same name.
const NAMING: [&str; 19] = [
    "mtriple",
    "march",
    "mcpu",
    "mattr",
    "target",
    "triple",
    "target-cpu",
    "target-feature",
    "passes",
    "p",
    "run-pass",
    "filetype",
    "x",
    "D",
    "U",
    "l",
    "MT",
    "MQ",
    "main-file-name",
];

/// Options that name a file or a folder to read.
const READING: [&str; 17] = [
    "I",
    "L",
    "B",
    "F",
    "T",
    "J",
    "isystem",
    "iquote",
    "idirafter",
    "isysroot",
    "include",
    "imacros",
    "ivfsoverlay",
    "load",
    "load-pass-plugin",
    "internal-isystem",
    "resource-dir",
];

/// Options that may have their value in the same word, with nothing in between.
const JOINED: [&str; 16] = [
    "-Wp,-MD,",
    "-Wp,-MMD,",
    "-MF",
    "-isystem",
    "-iquote",
    "-idirafter",
    "-isysroot",
    "-imacros",
    "-Fo",
    "/Fo",
    "-D",
    "-I",
    "-L",
    "-B",
    "-F",
    "@",
];

/// An option with its value, or a word that is no option.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Argument {
    /// `-mllvm` or the like, if that comes first.
    forwarder: Option<String>,
    /// As it is written, with any `=`. Empty for a word that is no option.
    flag: String,
    value: Option<String>,
    /// Whether the value is a word of its own.
    is_apart: bool,
}

impl Argument {
    pub fn read_all(words: impl IntoIterator<Item = impl Into<String>>) -> Vec<Argument> {
        let (mut arguments, mut words) = (Vec::new(), words.into_iter().map(Into::<String>::into).peekable());
        while let Some(word) = words.next() {
            if let Some(forwarded) = words.next_if(|_| FORWARDERS.contains(&word.as_str())) {
                arguments.push(Argument { forwarder: Some(word), ..Argument::of_word(&forwarded) });
                continue;
            }
            let argument = Argument::of_word(&word);
            let value = words.next_if(|next| argument.takes(next));
            arguments.push(if value.is_some() { Argument { value, is_apart: true, ..argument } } else { argument });
        }
        arguments
    }

    pub fn of_word(word: &str) -> Argument {
        let joined = JOINED.into_iter().find(|flag| word.starts_with(flag) && !word.starts_with(PLACEHOLDER));
        let is_joined_output = word.starts_with("-o") && word.contains(['.', '/']) && !word.contains('=');
        let flag_len = match joined {
            Some(flag) => flag.len(),
            None if is_joined_output => "-o".len(),
            None if word.starts_with('-') && word != "-" => word.find('=').map_or(word.len(), |equals| equals + 1),
            None => 0,
        };
        let (flag, value) = word.split_at(flag_len);
        let has_value = !value.is_empty() || flag.is_empty() || flag.ends_with('=');
        Argument { flag: flag.to_owned(), value: has_value.then(|| value.to_owned()), ..Argument::default() }
    }

    /// Whether `next` is this option's value. An unknown option takes whatever could not stand alone.
    fn takes(&self, next: &str) -> bool {
        let is_known = self.is_output() || NAMING.contains(&self.name()) || READING.contains(&self.name());
        let stands_alone = || next.starts_with(['-', '@']) || next.contains(PLACEHOLDER) || Path::new(next).exists();
        let is_optional = self.name() == "ftime-trace" || next == PLACEHOLDER && self.name() != "o";
        self.value.is_none() && (is_known && !is_optional || !stands_alone())
    }

    /// Without dashes. Empty for a word that is no option.
    pub fn name(&self) -> &str {
        self.flag.trim_start_matches(['-', '/']).trim_end_matches('=')
    }

    pub fn value(&self) -> Option<&str> {
        self.value.as_deref()
    }

    pub fn forwarder(&self) -> Option<&str> {
        self.forwarder.as_deref()
    }

    /// The same option, spelled in the same way.
    pub fn with_value(&self, value: impl Into<String>) -> Argument {
        Argument { value: Some(value.into()), ..self.clone() }
    }

    pub fn words(&self) -> Vec<String> {
        let own = match &self.value {
            Some(value) if self.is_apart => vec![self.flag.clone(), value.clone()],
            value => vec![format!("{}{}", self.flag, value.as_deref().unwrap_or_default())],
        };
        self.forwarder.iter().cloned().chain(own).collect()
    }

    pub fn has_candidate(&self) -> bool {
        self.flag.contains(PLACEHOLDER) || self.value().is_some_and(|value| value.contains(PLACEHOLDER))
    }

    /// Whether it names a file that the tool writes.
    pub fn is_output(&self) -> bool {
        let name = self.name();
        OUTPUTS.contains(&name) || name != "disable-output" && OUTPUT_ENDINGS.iter().any(|end| name.ends_with(end))
    }

    /// The file that it has the tool write, unless that is a device or lies beside the candidate.
    pub fn written_path(&self) -> Option<&str> {
        let is_device = |path: &str| path == "-" || path.starts_with("/dev/") && !path.starts_with("/dev/shm/");
        self.value().filter(|path| self.is_output() && !path.is_empty() && !is_device(path) && !self.has_candidate())
    }

    /// The existing file or folder that it has the tool read: its value, or the end of that, as in `NAME=path`.
    pub fn read_path(&self) -> Option<&str> {
        let value =
            self.value().filter(|_| !self.is_output() && !NAMING.contains(&self.name()) && !self.has_candidate())?;
        [Some(value), value.split_once('=').map(|(_, end)| end)]
            .into_iter()
            .flatten()
            .find(|path| Path::new(path).exists())
    }

    /// With `new` in place of `path`, which its value ends in.
    pub fn with_path(&self, path: &str, new: &str) -> Argument {
        self.with_value(format!("{}{new}", self.value().and_then(|value| value.strip_suffix(path)).unwrap_or_default()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_value_goes_with_its_option_and_no_word_changes() {
        let line =
            "-c Cargo.toml -D src -mattr -sse -mllvm -stats-file=s -MFa.d -oa.o -O2 @@ -odd one -o - -x= -Isrc A=src";
        let arguments = Argument::read_all(line.split(' '));
        assert_eq!(arguments.iter().flat_map(Argument::words).collect::<Vec<_>>().join(" "), line);
        let names: Vec<_> = arguments.iter().map(Argument::name).collect();
        assert_eq!(names, ["c", "", "D", "mattr", "stats-file", "MF", "o", "O2", "", "odd", "o", "x", "I", ""]);
        assert_eq!(arguments.iter().filter_map(Argument::written_path).collect::<Vec<_>>(), ["s", "a.d", "a.o"]);
        assert_eq!(arguments.iter().filter_map(Argument::read_path).collect::<Vec<_>>(), ["Cargo.toml", "src", "src"]);
    }
}

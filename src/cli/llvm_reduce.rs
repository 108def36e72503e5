//! Accepts llvm-reduce's command line, so that to change the program's name is enough.

use std::ffi::OsString;

use irreduce::{Error, Options};

use super::delta_passes;

/// The options that tune llvm-reduce's own search, or set up the code generator with which it reads MIR. These take a
/// value, and the next do not.
const TUNING_WITH_VALUE: &str = "ir-passes max-pass-iterations reduce-callsite-inline-threshold starting-granularity-level \
    code-model debugger-tune denormal-fp-math denormal-fp-math-f32 exception-model filetype float-abi fp-contract \
    frame-pointer meabi relocation-model target-abi thread-model";
const TUNING: &str = "abort-on-invalid-reduction aggressive-named-md-reduction color preserve-debug-environment \
    print-invalid-reduction-machine-verifier-errors skip-verify-interesting-after-counting-chunks data-sections \
    emulated-tls enable-no-infs-fp-math enable-no-nans-fp-math enable-unsafe-fp-math function-sections opaque-pointers \
    stackrealign tailcallopt try-experimental-debuginfo-iterators";

/// The options that only llvm-reduce's users know. The manual has them, and `--help` does not.
#[derive(clap::Args, Debug)]
pub struct Compatible {
    #[arg(long, hide = true, value_delimiter = ',')]
    delta_passes: Vec<String>,
    #[arg(long, hide = true, value_delimiter = ',')]
    skip_delta_passes: Vec<String>,
    #[arg(long, hide = true)]
    pub print_delta_passes: bool,
    #[arg(long, hide = true)]
    output_bitcode: bool,
    #[arg(long, hide = true)]
    write_tmp_files_as_bitcode: bool,
    #[arg(short = 'x', hide = true, value_parser = ["ir", "mir"])]
    language: Option<String>,
    #[arg(long, hide = true)]
    mtriple: Option<String>,
    #[arg(long, hide = true)]
    march: Option<String>,
    #[arg(long, hide = true)]
    mcpu: Option<String>,
    #[arg(long, hide = true, allow_hyphen_values = true)]
    mattr: Vec<String>,
}

impl Compatible {
    /// The options that name a target, as llc takes them.
    pub fn target_flags(&self) -> Vec<String> {
        let single = [("mtriple", &self.mtriple), ("march", &self.march), ("mcpu", &self.mcpu)];
        let single = single.into_iter().filter_map(|(name, value)| Some(format!("-{name}={}", value.as_ref()?)));
        single.chain(self.mattr.iter().map(|features| format!("-mattr={features}"))).collect()
    }

    pub fn apply(&self, options: &mut Options) -> Result<(), Error> {
        delta_passes::select(&self.delta_passes, &self.skip_delta_passes, options)?;
        options.target_flags = self.target_flags();
        options.bitcode_output = self.output_bitcode;
        options.bitcode_candidates = self.write_tmp_files_as_bitcode;
        options.extension =
            self.language.as_deref().map(|language| if language == "mir" { "mir" } else { "ll" }.to_owned());
        Ok(())
    }
}

/// Rewrites what LLVM's option parser accepts and `parser` would not: `-long`, `--j`, `--flag=true`. Returns the words,
/// and apart from them the tuning options that were taken out.
pub fn respell(
    parser: &clap::Command,
    mut words: impl Iterator<Item = OsString>,
) -> (Vec<OsString>, Vec<&'static str>) {
    let (mut respelled, mut ignored) = (Vec::from_iter(words.next()), Vec::new());
    while let Some(word) = words.next() {
        if word == "--" {
            respelled.extend([word].into_iter().chain(words.by_ref()));
            break;
        }
        let option = word.to_str().and_then(|word| word.strip_prefix('-')).map(|word| word.trim_prefix('-'));
        let option = option.unwrap_or_default();
        let (name, value) = option.split_once('=').map_or((option, None), |(name, value)| (name, Some(value)));
        let listed_in = |list: &'static str| list.split_whitespace().find(|tuning| *tuning == name);
        if let Some(tuning) = listed_in(TUNING).or(listed_in(TUNING_WITH_VALUE)) {
            ignored.push(tuning);
            if listed_in(TUNING_WITH_VALUE).is_some() && value.is_none() {
                words.next();
            }
            continue;
        }
        let is_named = |arg: &&clap::Arg| {
            arg.get_long() == Some(name) || arg.get_short().is_some_and(|short| name.chars().eq([short]))
        };
        let Some(arg) = parser.get_arguments().find(is_named) else {
            // `-mfoo=1` is some option of LLVM's, which is to be refused by name, and not read as `-m foo=1`.
            let is_long = name.len() > 2
                && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
                && (value.is_some() || name.contains('-'));
            respelled.push(if is_long { format!("--{option}").into() } else { word });
            continue;
        };
        let dashes = if name.len() == 1 { "-" } else { "--" };
        match (arg.get_action().takes_values(), value.map(str::to_ascii_lowercase).as_deref()) {
            (false, Some("true" | "1")) => respelled.push(format!("{dashes}{name}").into()),
            (false, Some("false" | "0")) => {}
            (true, None) => respelled.extend([format!("{dashes}{name}").into()].into_iter().chain(words.next())),
            _ => respelled.push(format!("{dashes}{option}").into()),
        }
    }
    (respelled, ignored)
}

//! `--match` and `--reject`: what must and must not be in a run's output.

use regex::{Regex, RegexBuilder};

use crate::exec::Run;

/// A pattern that is neither a regex nor literally in the output.
#[derive(Debug, thiserror::Error)]
#[error("{option} `{pattern}` is not a valid regex ({reason}){}", if *option == "--match" { ", and the output does not contain it literally" } else { "" })]
pub struct BadPattern {
    pub option: &'static str,
    pub pattern: String,
    pub reason: String,
}

/// What must and must not be in the output.
#[derive(Clone, Debug, Default)]
pub struct Patterns {
    pub matches: Vec<String>,
    pub rejects: Vec<String>,
}

fn compile(option: &'static str, pattern: &str) -> Result<Regex, BadPattern> {
    RegexBuilder::new(pattern).multi_line(true).build().map_err(|error| {
        let reason = error.to_string().lines().last().unwrap_or_default().trim_start_matches("error: ").to_owned();
        BadPattern { option, pattern: pattern.to_owned(), reason }
    })
}

/// [`Patterns`], compiled.
#[derive(Clone, Debug, Default)]
pub struct Matcher {
    matches: Vec<Regex>,
    rejects: Vec<Regex>,
    /// Whether a match has to be in an error, as in the input's run. The same words may also be a warning.
    wants_error: bool,
}

fn is_in(regex: &Regex, run: &Run) -> bool {
    run.streams().iter().any(|text| regex.is_match(text))
}

impl Matcher {
    /// Pasted text is taken literally if that is the only way in which `run` has it.
    pub fn new(patterns: &Patterns, run: &Run) -> Result<Matcher, BadPattern> {
        let compile_match = |pattern: &String| match compile("--match", pattern) {
            Ok(regex) if is_in(&regex, run) => Ok(regex),
            _ if run.streams().iter().any(|text| text.contains(pattern)) => compile("--match", &regex::escape(pattern)),
            other => other,
        };
        let compile_reject = |pattern: &String| {
            compile("--reject", pattern)?;
            compile("--reject", &format!("{}|{pattern}", regex::escape(pattern)))
        };
        let matcher = Matcher {
            wants_error: false,
            rejects: patterns.rejects.iter().map(compile_reject).collect::<Result<_, _>>()?,
            matches: patterns.matches.iter().map(compile_match).collect::<Result<_, _>>()?,
        };
        Ok(Matcher { wants_error: matcher.is_in_error(run), ..matcher })
    }

    fn is_in_error(&self, run: &Run) -> bool {
        run.stderr.lines().any(|line| line.contains("error: ") && self.chooses(line))
    }

    /// Each `--match`, if any is more than plain text.
    pub fn regexes(&self) -> Vec<String> {
        let all = self.matches.iter().map(|regex| regex.as_str().to_owned());
        let is_plain =
            all.clone().all(|regex| !regex.contains(|character: char| r"\.+*?()|[]{}^$".contains(character)));
        all.filter(|_| !is_plain).collect()
    }

    pub fn accepts(&self, run: &Run) -> bool {
        self.unmatched(run).is_none() && self.rejected(run).is_none() && (!self.wants_error || self.is_in_error(run))
    }

    /// The position of a `--match` that is not in the output.
    pub fn unmatched(&self, run: &Run) -> Option<usize> {
        self.matches.iter().position(|regex| !is_in(regex, run))
    }

    /// The position of a `--reject` that is in the output.
    pub fn rejected(&self, run: &Run) -> Option<usize> {
        self.rejects.iter().position(|regex| is_in(regex, run))
    }

    /// The text that each `--match` matches.
    pub fn matched<'r>(&self, run: &'r Run) -> impl Iterator<Item = &'r str> {
        self.matches
            .iter()
            .filter_map(|regex| Some(run.streams().into_iter().find_map(|text| regex.find(text))?.as_str()))
    }

    /// Whether a `--match` is about this line.
    pub fn chooses(&self, line: &str) -> bool {
        self.matches.iter().any(|regex| regex.is_match(line))
    }

    pub fn rejects_something(&self) -> bool {
        !self.rejects.is_empty()
    }
}

//! What counts as the bug: the one place where a run is tested for it.

use std::fmt;
use std::sync::Arc;

use super::property::{Crashes, Ends, Exceeds, Miscompiles};
use super::{BadPattern, Goal, Matcher, Patterns, Property, Recipe};
use crate::crash::{Crash, Grip, Kind, Origin, Signature};
use crate::exec::{Ending, FILE_MARK, Run};
use crate::llvm::output::{self, pattern};

/// It displays as the signature that the user sees.
#[derive(Clone, Debug)]
pub struct Bug {
    pub goal: Goal,
    pub matcher: Matcher,
    property: Arc<dyn Property>,
}

impl Bug {
    /// The bug that the user means, as `run` on the file `origin` would show it. It need not be one that `run` does
    /// show. With `match_only`, a crash is not held to its place.
    pub fn read(
        goal: Goal,
        patterns: &Patterns,
        match_only: bool,
        run: &Run,
        origin: Origin,
    ) -> Result<Bug, BadPattern> {
        let (matcher, crash) = (Matcher::new(patterns, run)?, Crash::read(run));
        let chosen = crash.messages.iter().find(|message| matcher.chooses(&message.line));
        let signature = Signature::by_message(&crash, chosen.or(crash.messages.first()), origin);
        let ends = |ending: Ending, description: String| Arc::new(Ends { ending, description });
        let matching = |what: &str| format!("{what} that matches `{}`", patterns.matches.join("` and `"));
        // An error that no pattern is about, or a program's own words, may have nothing to do with the bug.
        let is_known = output::has_crashed(run) || chosen.is_some_and(|message| message.kind == Kind::Diagnostic);
        let property: Arc<dyn Property> = match goal {
            Goal::Miscompile => Arc::new(Miscompiles),
            Goal::Success => ends(Ending::Success, "a test that passes".to_owned()),
            Goal::Hang(_) | Goal::Memory(_) => Arc::new(Exceeds { goal, pass: crash.pass.clone() }),
            Goal::Failure if patterns.matches.is_empty() => Arc::new(Crashes(signature)),
            Goal::Failure if !output::has_failed(run) => ends(run.ending, matching("output")),
            Goal::Failure if match_only => ends(run.ending, matching("a failure")),
            Goal::Failure if is_known && output::refusal(run).is_none() => Arc::new(Crashes(signature)),
            Goal::Failure => ends(run.ending, signature.to_string()),
        };
        Ok(Bug { goal, matcher, property })
    }

    pub fn miscompile() -> Bug {
        Bug { goal: Goal::Miscompile, matcher: Matcher::default(), property: Arc::new(Miscompiles) }
    }

    pub fn is_shown_by(&self, run: &Run, grip: Grip) -> bool {
        self.property.is_shown_by(run, grip) && self.matcher.accepts(run)
    }

    /// The tightest grip under which `run` shows it.
    pub fn grip_of(&self, run: &Run) -> Option<Grip> {
        Grip::ALL.into_iter().find(|grip| self.is_shown_by(run, *grip))
    }

    /// What is held of the crash, if it is one.
    pub fn signature(&self) -> Option<&Signature> {
        self.property.signature()
    }

    /// How to see it on the file on which `run` has shown it.
    pub fn recipe(&self, run: &Run, grip: Grip) -> Recipe {
        let mut recipe = self.property.recipe(grip);
        // A pattern may well match an address, which no other run prints. Of a crash, the signature says enough.
        let matched = self
            .matcher
            .matched(run)
            .filter(|_| self.signature().is_none())
            .flat_map(|text| pattern!(r"0x[0-9a-f]+|\x01|\n").split(text));
        let texts = recipe.telltales.iter().map(String::as_str).chain(matched).map(str::trim);
        let is_printed = |text: &str| run.streams().iter().any(|stream| stream.contains(text));
        let mut telltales: Vec<String> = Vec::new();
        for text in
            texts.filter(|text| text.contains(char::is_alphanumeric) && !text.contains(FILE_MARK) && is_printed(text))
        {
            if telltales.iter().all(|longer| !longer.contains(text)) {
                telltales.retain(|shorter| !text.contains(shorter));
                telltales.push(text.to_owned());
            }
        }
        recipe.telltales = telltales;
        recipe.regexes = if self.signature().is_none() { self.matcher.regexes() } else { Vec::new() };
        recipe
    }
}

impl fmt::Display for Bug {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.property.fmt(formatter)
    }
}

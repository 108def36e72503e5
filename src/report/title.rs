//! Says in one line what the bug is: for the issue's title, and for the test's comment and function.

use super::facts::Facts;
use super::markdown::escape;
use super::paths::without_folders;
use crate::crash::{Kind, frames};
use crate::exec::Ending;
use crate::llvm::opt;
use crate::llvm::output::pattern;
use crate::oracle::Goal;

const LONGEST_MESSAGE: usize = 110;
const LONGEST_NAME: usize = 56;
const CLAUSE_STARTS: [&str; 8] = ["for", "in", "after", "with", "from", "when", "but", "because"];

pub(super) struct Title {
    /// The back end, the pass or the tool.
    area: String,
    what: String,
    /// The function or the pass.
    place: Option<String>,
    /// Whether `what` is the tool's own words.
    is_message: bool,
}

/// The start of `text`, up to the last word that fits.
fn cut_short(text: &str) -> String {
    let start = &text[..text.floor_char_boundary(LONGEST_MESSAGE)];
    if start == text { start } else { start.rsplit_once(' ').map_or(start, |(words, _)| words) }.to_owned()
}

impl Title {
    pub fn of(facts: &Facts) -> Title {
        let (evidence, signature) = (facts.evidence, &facts.evidence.signature);
        let single_pass = opt::pipeline_of(&evidence.command).filter(|passes| !passes.contains([',', '<']));
        let single_pass =
            single_pass.map(|pass| pass.trim_end_matches(')').rsplit('(').next().unwrap_or_default().to_owned());
        let pass = signature.pass().filter(|pass| !["verify", "Module Verifier"].contains(pass));
        let by_pass = single_pass.as_deref().or(pass).filter(|_| evidence.command.name() == "opt");
        let tool = if evidence.command.is_llvm_tool() { evidence.command.name() } else { "LLVM" };
        let area = by_pass.or(facts.back_end()).unwrap_or(tool).to_owned();

        let is_failure = evidence.goal == Goal::Failure;
        let message = facts
            .message()
            .filter(|_| is_failure && (evidence.run.ending != Ending::Success || evidence.matched.is_none()));
        let function = signature.top_function().map(str::to_owned);
        let (what, place) = match message {
            Some(message) if message.kind == Kind::Assertion => {
                let condition = message
                    .text
                    .trim_start_matches("Assertion")
                    .trim_end_matches("failed")
                    .trim_matches([' ', '`', '\'']);
                let reason = condition.rsplit_once("&& \"").and_then(|(_, reason)| reason.split('"').next());
                // One in a header is in a helper that thousands of functions call.
                let own = message.context.as_deref().and_then(frames::function_name);
                let place =
                    if message.is_in_header() { function.or(pass.map(str::to_owned)) } else { own.or(function) };
                (format!("Assertion \"{}\"", reason.unwrap_or(condition)), place)
            }
            Some(message) => {
                let text = pattern!(r" \[[^\[]*\]$").replace(&message.text, "");
                let text = text.replace("Cannot select: ", "Cannot select ");
                let after = pass.filter(|_| message.kind == Kind::Verifier).map(|pass| format!(" after {pass}"));
                (
                    text.trim_matches(['*', ' ', '.', '!']).to_owned()
                        + &after.filter(|_| by_pass.is_none()).unwrap_or_default(),
                    function.filter(|_| message.kind == Kind::Sanitizer),
                )
            }
            None => {
                let what = match (evidence.goal, &evidence.matched) {
                    (Goal::Hang(_), _) => "Hang".to_owned(),
                    (Goal::Memory(_), _) => "Runaway memory".to_owned(),
                    (Goal::Success, _) => "Reduced test case".to_owned(),
                    (_, Some(text)) if evidence.run.ending == Ending::Success => {
                        format!("Output has \"{}\"", text.lines().next().unwrap_or_default().trim())
                    }
                    _ => facts
                        .matched_line()
                        .and_then(|line| line.rsplit("error: ").next())
                        .map_or("Crash", |text| text.trim_end_matches(['!', '.']))
                        .to_owned(),
                };
                // The title starts with the pass already, if the tool is opt.
                let pass = pass.filter(|pass| *pass != area).map(str::to_owned);
                (what, signature.faulting_function().map(str::to_owned).or(pass).or(function))
            }
        };
        let what = what.strip_prefix(&format!("{area} ")).unwrap_or(&what);
        let mut what = cut_short(&without_folders(what).replace(char::is_control, " "));
        what.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        let place = place.filter(|place| *place != area).map(|place| place.trim_start_matches("llvm::").to_owned());
        Title {
            area,
            what,
            place,
            is_message: message.is_some() || facts.matched_line().is_some() && evidence.run.ending != Ending::Success,
        }
    }

    fn with_place(&self, what: String, spell: fn(&str) -> String) -> String {
        what + &self.place.as_ref().map_or_default(|place| format!(" in {}", spell(place)))
    }

    pub fn as_text(&self) -> String {
        format!("[{}] {}", self.area, self.with_place(self.what.clone(), str::to_owned))
    }

    pub fn as_markdown(&self) -> String {
        format!("[{}] {}", escape(&self.area), self.with_place(escape(&self.what), escape))
    }

    /// A sentence that is true once the bug is fixed.
    pub fn as_comment(&self) -> String {
        let what = self.with_place(self.what.clone(), str::to_owned);
        match what.split(' ').next() {
            _ if self.is_message => format!("This used to fail with: {what}"),
            Some("Crash" | "Hang") => format!("This used to {}{}.", what[..1].to_lowercase(), &what[1..]),
            _ => format!("Regression test: {what}"),
        }
    }

    /// A name for a function: what the bug is, in snake case, up to the last clause that fits.
    pub fn as_name(&self) -> String {
        let place = self.place.as_ref().map_or(self.area.as_str(), |place| place.rsplit("::").next().unwrap_or(place));
        let place = pattern!("(?:DAG->DAG Pattern )?Instruction Selection").replace(place, "isel");
        let text = match self.is_message {
            // The name would be in the output too.
            false if self.what.starts_with("Output has") => "unwanted".to_owned(),
            true => pattern!(r"^Assertion|^.*: | \(.*|\S+ = ").replace_all(&self.what, "").into_owned(),
            false => format!("{} in {}", self.what, if place == "run" { &self.area } else { &*place }),
        };
        let text = pattern!(r"([a-z])([A-Z][a-z])").replace_all(&text, "$1 $2").to_lowercase();
        let words = pattern!(r"[a-z][a-z0-9]*").find_iter(&text).map(|word| word.as_str());
        let words: Vec<&str> = words.filter(|word| !matches!(*word, "a" | "an" | "the" | "is" | "x")).collect();
        let ends_clause = |&count: &usize| words.get(count).is_none_or(|next| CLAUSE_STARTS.contains(next));
        let counts = (1..=words.len()).rev();
        let mut names = counts.clone().filter(ends_clause).chain(counts).map(|count| words[..count].join("_"));
        names.find(|name| name.len() <= LONGEST_NAME).unwrap_or("regression".to_owned())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_long_title_ends_with_a_whole_word() {
        assert_eq!(super::cut_short(&"eleven-long ".repeat(12)), ["eleven-long"; 9].join(" "));
    }
}

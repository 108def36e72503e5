//! A Compiler Explorer link that holds the whole case. Making it sends nothing.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE;
use serde_json::json;

use super::facts::Facts;
use crate::llvm::{Command, quote};

/// Servers refuse a longer address.
const LONGEST_LINK: usize = 8000;

/// The site's ids for the build that has the bug, if it has one like it, and for today's LLVM.
fn compilers(family: &str, version: Option<&str>, needs_assertions: bool) -> Vec<String> {
    let major = version
        .filter(|version| !version.contains("git"))
        .and_then(|version| version.split('.').next()?.parse::<u32>().ok());
    // The site has the first release of each series.
    let release = major.map(|major| match major {
        ..17 => format!("{major}00"),
        17 => "1701".to_owned(),
        _ => format!("{major}10"),
    });
    let own = release.map(|release| format!("{family}{release}{}", if needs_assertions { "assert" } else { "" }));
    own.into_iter().chain([format!("{family}-assertions-trunk")]).collect()
}

/// `command` is the one that the issue shows.
pub(super) fn link(facts: &Facts, command: &Command) -> Option<String> {
    let family = match command.name() {
        name @ ("llc" | "opt") => name,
        "clang" | "clang++" => "irclang",
        _ => return None,
    };
    if facts.text_extension != "ll" || facts.takes_bitcode() || !command.wrapper().is_empty() {
        return None;
    }
    // The site names the file and the output by itself, and asks for text.
    let args = command.args_where(|argument| {
        !argument.has_candidate() && !matches!(argument.name(), "o" | "c" | "S" | "disable-output")
    });
    let options = args.iter().map(|arg| quote(arg)).collect::<Vec<_>>().join(" ");
    let ids = compilers(family, facts.evidence.version.as_deref(), facts.is_assertion());
    let compilers: Vec<_> = ids.iter().map(|id| json!({ "id": id, "options": options })).collect();
    let source = String::from_utf8_lossy(&facts.summary.text);
    let state = json!({ "sessions": [{ "id": 1, "language": "llvm", "source": source, "compilers": compilers }] });
    let link = format!("https://godbolt.org/clientstate/{}", URL_SAFE.encode(state.to_string()));
    (link.len() <= LONGEST_LINK).then_some(link)
}

#[cfg(test)]
mod tests {
    use super::compilers;

    #[test]
    fn an_assertion_gets_such_a_build_and_a_git_version_only_trunk() {
        assert_eq!(compilers("llc", Some("14.0.6"), true), ["llc1400assert", "llc-assertions-trunk"]);
        assert_eq!(compilers("opt", Some("19.1.7"), false), ["opt1910", "opt-assertions-trunk"]);
        assert_eq!(compilers("opt", Some("23.0.0git"), true), ["opt-assertions-trunk"]);
    }
}

//! `test.ll`: a lit test that fails for as long as the bug is there.

use super::public::{Facts, quote, quote_all};
use crate::oracle::{Expected, Goal};

/// lit takes these for its own wherever they are in a file.
const KEYWORDS: [&str; 7] = ["RUN:", "XFAIL:", "REQUIRES:", "UNSUPPORTED:", "ALLOW_RETRIES:", "DEFINE:", "CHECK"];

pub(super) fn test(facts: &Facts) -> Vec<u8> {
    // To lit, `%` starts a substitution and a line break ends the command.
    let literal = |text: &str| text.replace('%', "%%").replace('\n', r"\n").replace('\r', r"\r");
    let is_assembled = facts.file != facts.text_file;
    let args: Vec<String> = facts.args.iter().map(|arg| literal(arg)).collect();
    let run =
        format!("{} {}", quote(&literal(facts.tool)), quote_all(&args, if is_assembled { "%t.bc" } else { "%s" }));

    let mut lines = Vec::new();
    let target = facts.target.map(|target| format!("{}-registered-target", target.to_lowercase()));
    let features: Vec<String> = facts.is_assertion().then(|| "asserts".to_owned()).into_iter().chain(target).collect();
    lines.extend((!features.is_empty()).then(|| format!("REQUIRES: {}", features.join(", "))));
    lines.extend(is_assembled.then(|| "RUN: llvm-as %s -o %t.bc".to_owned()));
    let recipe = &facts.evidence.recipe;
    lines.push(match (recipe.ending, recipe.telltales.first()) {
        _ if facts.evidence.goal == Goal::Success => format!("RUN: not {run}"),
        (Expected::Timeout(time), _) => format!("RUN: timeout {} {run}", time.as_secs_f64()),
        (Expected::OutOfMemory(bytes), _) => format!("RUN: prlimit --data={bytes} {run}"),
        (Expected::Success, Some(text)) => format!("RUN: {run} 2>&1 | not grep -F -e {}", quote(&literal(text))),
        _ => format!("RUN: {run}"),
    });
    let text = String::from_utf8_lossy(&facts.summary.text);
    lines.extend(KEYWORDS.iter().any(|keyword| text.contains(keyword)).then(|| "END.".to_owned()));

    let comment = match facts.text_extension.to_ascii_lowercase().as_str() {
        "ll" => ";",
        "mir" => "#",
        fortran if fortran.starts_with('f') => "!",
        _ => "//",
    };
    let header: String = lines.iter().map(|line| format!("{comment} {line}\n")).collect();
    [header.as_bytes(), b"\n", &facts.summary.text].concat()
}

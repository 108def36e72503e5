//! Puts text into Markdown in such a way that it stays text.

/// A run of backticks that `text` does not hold.
fn backticks(text: &str, least: usize) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

pub(super) fn fenced(language: &str, text: &str) -> String {
    let fence = backticks(text, 3);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

pub(crate) fn code(text: &str) -> String {
    let (ticks, pad) = (backticks(text, 1), if text.contains('`') { " " } else { "" });
    format!("{ticks}{pad}{}{pad}{ticks}", text.replace(char::is_control, " "))
}

/// `text` as it is if Markdown would leave it alone, and else as code.
pub(crate) fn escape(text: &str) -> String {
    let is_markup = text.contains(|character: char| "\\`*[]<&$@#~|".contains(character) || character.is_control());
    if is_markup || text.contains("://") || text.contains(" _") { code(text) } else { text.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_leave_its_fence() {
        assert_eq!(fenced("llvm", "a\n````\nb\n"), "`````llvm\na\n````\nb\n`````");
        assert_eq!(escape("`x` <b> @user\n# h"), "`` `x` <b> @user # h ``");
    }
}

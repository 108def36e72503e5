//! Writes words as a user would type them.

/// `word` for a shell. Unlike most quoting, this leaves `=` alone, so that flags look as people write them.
pub fn quote(word: &str) -> String {
    let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_+=,./:".contains(&byte));
    match word.split_once('=') {
        _ if is_plain(word) && !word.is_empty() => word.to_owned(),
        Some((flag, value)) if flag.starts_with('-') && is_plain(flag) => format!("{flag}={}", quote(value)),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// `words` as one line. They may be a stranger's, so nothing in them can steer a terminal.
pub fn typed(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let word = |word: &str| {
        if word == super::PLACEHOLDER { word.to_owned() } else { quote(&word.replace(char::is_control, "?")) }
    };
    words.into_iter().map(|it| word(it.as_ref())).collect::<Vec<_>>().join(" ")
}

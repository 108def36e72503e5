//! Names a bug's folder after its family.

use xxhash_rust::xxh3::xxh3_64;

/// Of the words, before the hash.
const LONGEST: usize = 64;

/// The first words of `family`, and enough of its hash to tell it from another that starts alike.
pub(super) fn of(family: &str) -> String {
    let words = family.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !["", "llvm"].contains(word));
    let mut name = String::new();
    for word in words {
        if name.len() + word.len() > LONGEST {
            break;
        }
        name += &format!("{}-", word.to_ascii_lowercase());
    }
    format!("{name}{:06x}", xxh3_64(family.as_bytes()) >> 40)
}

/// Whether `name` could be one of ours, and so leads nowhere but to a folder of its own.
pub(super) fn is_valid(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_never_changes() {
        assert_eq!(super::of("AVR Cannot select: fsin ../é"), "avr-cannot-select-fsin-79bbe9");
    }
}

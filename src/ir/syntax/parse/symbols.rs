//! Hands out ids for names, at their first mention.

use rustc_hash::FxHashMap;

use crate::ir::{Name, Text};

/// One namespace. Spellings come without their sigil.
#[derive(Default)]
pub(super) struct Symbols {
    named: FxHashMap<Text, u32>,
    pub numbered: FxHashMap<u64, u32>,
    /// The number that the next unnamed definition has.
    next_number: u64,
    pub id_limit: u32,
}

impl Symbols {
    pub fn fresh(&mut self) -> u32 {
        self.id_limit += 1;
        self.id_limit - 1
    }

    pub fn id(&mut self, spelling: &str) -> u32 {
        if let Some(number) = as_number(spelling) {
            return self.numbered_id(number);
        }
        let id = *self.named.entry(canonical(spelling)).or_insert(self.id_limit);
        self.id_limit = self.id_limit.max(id + 1);
        id
    }

    /// The id, if there was a mention.
    pub fn known(&self, spelling: &str) -> Option<u32> {
        match as_number(spelling) {
            Some(number) => self.numbered.get(&number).copied(),
            None => self.named.get(&canonical(spelling)).copied(),
        }
    }

    /// Records a definition. One with no spelling takes the next number.
    pub fn define(&mut self, spelling: Option<&str>) -> (u32, Name) {
        match spelling.filter(|spelling| *spelling != "\"\"").map(|spelling| (spelling, as_number(spelling))) {
            Some((spelling, None)) => (self.id(spelling), Name::from_spelling(spelling)),
            other => {
                let number = other.and_then(|(_, number)| number).unwrap_or(self.next_number);
                self.next_number = number.saturating_add(1);
                (self.numbered_id(number), Name::Numbered)
            }
        }
    }

    /// Every name that was mentioned, in the order of first mention.
    pub fn mentioned(&self) -> Vec<(u32, Name)> {
        let named = self.named.iter().map(|(text, id)| (*id, Name::Given(text.clone())));
        let mut all: Vec<_> = named.chain(self.numbered.values().map(|id| (*id, Name::Numbered))).collect();
        all.sort_by_key(|(id, _)| *id);
        all
    }

    fn numbered_id(&mut self, number: u64) -> u32 {
        let id = *self.numbered.entry(number).or_insert(self.id_limit);
        self.id_limit = self.id_limit.max(id + 1);
        id
    }
}

fn as_number(spelling: &str) -> Option<u64> {
    spelling.parse().ok()
}

pub(super) fn canonical(spelling: &str) -> Text {
    if spelling.starts_with(|first: char| first == '"' || first.is_ascii_digit())
        && let Name::Given(text) = Name::from_spelling(spelling)
    {
        return text;
    }
    spelling.into()
}

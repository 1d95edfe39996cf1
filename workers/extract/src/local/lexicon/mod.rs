//! What words mean to the engine. The lists are the text files beside this one.
//!
//! In a list, `[name]` opens a class, `_` joins the words of a phrase, and `#` opens a comment line.

use std::{collections::HashMap, sync::LazyLock};

const LISTS: [&str; 5] = [
    include_str!("verbs.txt"),
    include_str!("nouns.txt"),
    include_str!("cues.txt"),
    include_str!("places.txt"),
    include_str!("names.txt"),
];

/// A set of words. The comment above its list says what they share.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Class {
    // Verbs
    Light,
    Reporting,
    Liking,
    Intending,
    Aspect,
    Lasting,
    Motion,
    Pastime,
    Parting,
    Status,
    Postponing,
    Noting,
    Mutual,
    Personal,
    // Nouns
    Vague,
    Male,
    Female,
    Kin,
    Person,
    Animal,
    Site,
    Institution,
    Activity,
    Measure,
    Partitive,
    Body,
    Place,
    Company,
    // Cues
    Function,
    Opinion,
    Trait,
    Filler,
    Yes,
    No,
    Now,
    Habit,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Classes(u64);

impl Classes {
    pub(super) fn of(word: &str) -> Self {
        LEXICON.words.get(word).copied().unwrap_or_default()
    }

    pub(super) fn has(self, class: Class) -> bool {
        self.0 >> class as u8 & 1 == 1
    }

    pub(super) fn any(self, classes: &[Class]) -> bool {
        classes.iter().any(|&class| self.has(class))
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Class {
    /// How many of the first of these lower-case words make the longest entry of this class.
    pub(super) fn opening(self, words: &[impl AsRef<str>]) -> Option<usize> {
        let first = words.first()?.as_ref();
        let phrases = LEXICON.phrases.get(first).into_iter().flatten();
        let fits = |phrase: &[&str]| words.iter().map(AsRef::as_ref).take(phrase.len()).eq(phrase.iter().copied());
        let longest =
            phrases.filter(|(class, phrase)| *class == self && fits(phrase)).map(|(_, phrase)| phrase.len()).max();
        longest.or(Classes::of(first).has(self).then_some(1))
    }

    /// Whether an entry of this class stands anywhere in these lower-case words.
    pub(super) fn occurs_in(self, words: &[impl AsRef<str>]) -> bool {
        (0..words.len()).any(|start| self.opening(&words[start..]).is_some())
    }
}

#[derive(Default)]
struct Lexicon {
    words: HashMap<String, Classes>,
    /// By their first word.
    phrases: HashMap<&'static str, Vec<(Class, Vec<&'static str>)>>,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let mut lexicon = Lexicon::default();
    let mut class = None;
    for entry in entries() {
        if let Some(name) = heading(entry) {
            class = name.parse::<Class>().ok();
        } else if let Some(class) = class {
            lexicon.words.entry(entry.replace('_', " ")).or_default().0 |= 1 << class as u8;
            if let Some((first, _)) = entry.split_once('_') {
                lexicon.phrases.entry(first).or_default().push((class, entry.split('_').collect()));
            }
        }
    }
    lexicon
});

fn entries() -> impl Iterator<Item = &'static str> {
    LISTS.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}

fn heading(entry: &str) -> Option<&str> {
    entry.strip_prefix('[')?.strip_suffix(']')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_heading_names_a_class() {
        for name in entries().filter_map(heading) {
            assert!(name.parse::<Class>().is_ok(), "{name}");
        }
    }

    #[test]
    fn the_longest_phrase_is_matched() {
        assert_eq!(Class::Now.opening(&["from", "now", "on", "i"]), Some(3));
        assert_eq!(Class::Now.opening(&["from", "now", "until"]), None);
    }
}

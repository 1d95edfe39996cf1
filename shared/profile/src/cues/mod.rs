//! The cue files: the phrases in which people say who they are and how they want to be answered, for the languages
//! that the local engine cannot read. That for English has only the requests that may recur.
//!
//! `es.toml` explains the format. Every file is tried on every sentence, as a line of chat is too short to be sure of
//! its language, and often mixes two.

use std::{
    collections::BTreeMap,
    ops::Range,
    sync::{LazyLock, OnceLock},
};

use itertools::Itertools;
use nightjar_core::{Facet, Stance};
use regex::{Regex, RegexSet};
use serde::Deserialize;

/// The value of a cue that takes its value from the sentence.
const SAID: &str = "said";
const WORD_START: &str = "(?:^|[ ,;:(¿¡])";
const WORD_END: &str = "(?:$|[ ,.;:!?)…])";
/// A question about everything is no longer than this.
const MAX_QUESTION_BYTES: usize = 200;

pub(crate) static LANGUAGES: LazyLock<Vec<Cues>> = LazyLock::new(|| {
    let files = [
        include_str!("en.toml"),
        include_str!("de.toml"),
        include_str!("es.toml"),
        include_str!("fr.toml"),
        include_str!("ja.toml"),
        include_str!("pt.toml"),
        include_str!("th.toml"),
        include_str!("zh.toml"),
    ];
    files.into_iter().map(|file| Cues::new(toml::from_str(file).expect("a test reads every cue file"))).collect()
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    spaced: bool,
    opening: String,
    ending: Option<String>,
    words: BTreeMap<String, String>,
    #[serde(default)]
    languages: BTreeMap<String, String>,
    marks: BTreeMap<Mark, Vec<String>>,
    #[serde(default)]
    triggers: BTreeMap<String, Vec<String>>,
    cues: BTreeMap<Facet, BTreeMap<Stance, BTreeMap<String, Vec<String>>>>,
}

/// What a phrase says about the words around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mark {
    /// The rest of the sentence is supposed, asked or someone else's.
    Unreal,
    /// The rest of the message is a text to work on.
    Pasted,
    /// The turns that follow are make-believe.
    RolePlay,
    /// The message asks for a piece of writing, so a wish about style is about that piece.
    OneOff,
    /// The sentence holds beyond the next reply.
    Lasting,
    /// The sentence asks what is known of the speaker.
    Everything,
}

enum Meaning {
    Mark(Mark),
    Trigger(String),
    Cue(Facet, Stance, String),
}

struct Phrase {
    pattern: String,
    compiled: OnceLock<Regex>,
}

/// One language's phrases. Each is compiled when first needed, so a process pays only for what its users say.
pub(crate) struct Cues {
    spaced: bool,
    phrases: Vec<(Meaning, Phrase)>,
    any: OnceLock<RegexSet>,
    ending: Option<Phrase>,
    languages: BTreeMap<String, String>,
}

/// What one language's phrases found in a sentence.
#[derive(Default)]
pub(crate) struct Found<'a> {
    pub marks: Vec<(Mark, Range<usize>)>,
    pub trigger: Option<&'a str>,
    pub cues: Vec<Cue<'a>>,
}

pub(crate) struct Cue<'a> {
    pub language: &'a Cues,
    pub facet: Facet,
    pub stance: Stance,
    /// The value or level that the file gives it.
    pub given: Option<&'a str>,
    pub at: Range<usize>,
    /// Where the sentence has the value, and the condition on it.
    pub said: Option<Range<usize>>,
    pub when: Option<Range<usize>>,
}

impl Phrase {
    fn new(pattern: String) -> Self {
        Self { pattern, compiled: OnceLock::new() }
    }

    fn regex(&self) -> &Regex {
        self.compiled.get_or_init(|| Regex::new(&self.pattern).expect("a test compiles every phrase"))
    }
}

impl File {
    fn pattern(&self, phrase: &str) -> String {
        let (start, end) = if self.spaced { (WORD_START, WORD_END) } else { ("", "") };
        let (start, phrase) = phrase.strip_prefix('^').map_or((start, phrase), |rest| (&self.opening, rest));
        let pattern = format!("{start}(?:{phrase}){end}");
        let pattern = self
            .words
            .iter()
            .fold(pattern, |pattern, (name, words)| pattern.replace(&format!("{{{name}}}"), &format!("(?:{words})")));
        pattern.replace("{language}", &format!("(?<x>{})", self.languages.values().join("|")))
    }
}

impl Cues {
    fn new(file: File) -> Self {
        let mut phrases = Vec::new();
        let mut add = |meaning: &dyn Fn() -> Meaning, said: &[String]| {
            phrases.extend(said.iter().map(|phrase| (meaning(), Phrase::new(file.pattern(phrase)))));
        };
        for (&mark, said) in &file.marks {
            add(&|| Meaning::Mark(mark), said);
        }
        for (trigger, said) in &file.triggers {
            add(&|| Meaning::Trigger(trigger.clone()), said);
        }
        for (&facet, stances) in &file.cues {
            for (&stance, values) in stances {
                values.iter().for_each(|(value, said)| add(&|| Meaning::Cue(facet, stance, value.clone()), said));
            }
        }
        let ending = file.ending.as_ref().map(|ending| Phrase::new(file.pattern(ending)));
        Self { spaced: file.spaced, phrases, any: OnceLock::new(), ending, languages: file.languages }
    }

    /// `sentence` is [`folded`].
    pub(crate) fn find<'a>(&'a self, sentence: &str, found: &mut Found<'a>) {
        if !self.spaced && sentence.is_ascii() {
            return;
        }
        let patterns = self.phrases.iter().map(|(_, phrase)| &phrase.pattern);
        let any = self.any.get_or_init(|| RegexSet::new(patterns).expect("a test compiles every phrase"));
        for (meaning, phrase) in any.matches(sentence).into_iter().map(|nth| &self.phrases[nth]) {
            match meaning {
                Meaning::Mark(mark) => found.marks.extend(phrase.regex().find(sentence).map(|it| (*mark, it.range()))),
                Meaning::Trigger(trigger) => found.trigger = found.trigger.or(Some(trigger)),
                Meaning::Cue(facet, stance, value) => {
                    found.cues.extend(phrase.regex().captures_iter(sentence).map(|parts| Cue {
                        language: self,
                        facet: *facet,
                        stance: *stance,
                        given: Some(value.as_str()).filter(|value| *value != SAID),
                        at: parts.get(0).map_or(0..0, |whole| whole.range()),
                        said: parts.name("x").map(|part| part.range()),
                        when: parts.name("when").map(|part| part.range()),
                    }));
                }
            }
        }
    }

    /// How much of these folded words is a noun phrase, and not the next clause or a particle.
    pub(crate) fn phrase_length(&self, words: &str) -> usize {
        self.ending.as_ref().and_then(|ending| ending.regex().find(words)).map_or(words.len(), |end| end.start())
    }

    /// The ISO code of the language that has this folded name.
    pub(crate) fn code_of(&self, name: &str) -> Option<&str> {
        self.languages.iter().find(|(_, names)| names.split('|').any(|it| it == name)).map(|(code, _)| code.as_str())
    }
}

impl Found<'_> {
    pub(crate) fn in_any_language(sentence: &str) -> Self {
        let mut found = Found::default();
        LANGUAGES.iter().for_each(|language| language.find(sentence, &mut found));
        found
    }

    /// Where the first phrase with this mark is.
    pub(crate) fn marked(&self, mark: Mark) -> Option<Range<usize>> {
        self.marks.iter().filter(|(it, _)| *it == mark).map(|(_, at)| at.clone()).min_by_key(|at| at.start)
    }
}

/// In lower case, as far as that leaves every character at the same offset.
pub(crate) fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let lower = |letter: char| letter.to_lowercase().exactly_one().ok().filter(|it| it.len_utf8() == letter.len_utf8());
    text.chars().map(|letter| lower(letter).unwrap_or(letter)).collect()
}

/// Whether a query is "What do you know about me?", in these words or others.
pub fn asks_for_everything(query: &str) -> bool {
    query.len() <= MAX_QUESTION_BYTES
        && Found::in_any_language(&folded(&query.trim().replace('’', "'"))).marked(Mark::Everything).is_some()
}

#[cfg(test)]
mod tests {
    use nightjar_language::detect::Language;

    use super::*;

    #[test]
    fn every_phrase_compiles_and_every_language_code_is_known() {
        for language in LANGUAGES.iter() {
            for phrase in language.phrases.iter().map(|(_, phrase)| phrase).chain(&language.ending) {
                assert!(!phrase.regex().is_match(""), "{} matches anything", phrase.pattern);
            }
            assert!(language.languages.keys().all(|code| code.parse::<Language>().is_ok()));
        }
    }

    #[test]
    fn only_a_question_about_everything_is_taken_for_one() {
        for query in ["What do you know about me?", "who am I", "คุณรู้อะไรเกี่ยวกับผมบ้าง", "¿Qué sabes de mí?"]
        {
            assert!(asks_for_everything(query), "{query}");
        }
        for query in
            ["What do you know about me and Tom's trip?", "What do you know about melons?", "Who am I meeting?"]
        {
            assert!(!asks_for_everything(query), "{query}");
        }
    }
}

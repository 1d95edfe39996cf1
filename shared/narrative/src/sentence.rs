//! A chat sentence, in the form that the word lists are matched against.

use std::sync::LazyLock;

use nightjar_language::{table::Table, terms, words};

pub(crate) static CUES: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("cues.txt")));

/// A sentence of a message, or the end of one.
#[derive(Debug, Clone)]
pub(crate) struct Sentence<'a> {
    pub text: &'a str,
    /// In lower case, with contractions and shorthand spelt out.
    pub words: Vec<String>,
}

impl<'a> Sentence<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, words: words::split(text).iter().map(|word| word.text.to_lowercase()).collect() }
    }

    pub(crate) fn has(&self, cue: &str) -> bool {
        CUES.occurs_in(cue, &self.words)
    }

    pub(crate) fn opens_on(&self, cue: &str) -> bool {
        self.opening(cue).is_some()
    }

    /// What follows the cue, if it opens on one.
    pub(crate) fn after(&self, cue: &str) -> Option<Self> {
        let length = self.opening(cue)?;
        let start = words::split(self.text).get(length).map_or(self.text.len(), |next| next.range.start);
        Some(Self::new(&self.text[start..]))
    }

    /// How many words the longest cue has that it opens on.
    fn opening(&self, cue: &str) -> Option<usize> {
        let length = |entry: &&str| {
            let length = entry.split('_').count();
            entry.split('_').eq(self.words.iter().take(length)).then_some(length)
        };
        CUES.row(cue).iter().filter_map(length).max()
    }

    /// Without any "ok, so" or "by the way".
    pub(crate) fn core(&self) -> Self {
        let mut core = self.clone();
        while let Some(rest) = core.after("opener").filter(|rest| rest.text.len() < core.text.len()) {
            core = rest;
        }
        core
    }

    /// The sentence from each of its clauses on, with what comes before that clause. The whole of it is first.
    pub(crate) fn clauses(&self) -> impl Iterator<Item = (&'a str, Self)> + use<'a> {
        let text = self.text;
        let seams = text.match_indices(' ').filter(move |&(at, _)| text[..at].ends_with([',', ':', ';', '-', '—']));
        let later = seams.map(move |(at, _)| (&text[..at], Self::new(text[at..].trim_start())));
        std::iter::once(("", self.clone())).chain(later)
    }

    pub(crate) fn has_question_mark(&self) -> bool {
        self.text.trim_end_matches('!').ends_with(['?', '？'])
    }

    /// How many of its words could name what it is about.
    pub(crate) fn substance(&self) -> usize {
        let whole = self.words.iter().filter(|word| !word.contains('\'')).flat_map(|word| terms::words(word));
        whole.filter(|word| is_informative(word) && !CUES.has("command", word)).count()
    }

    pub(crate) fn has_substance(&self) -> bool {
        self.substance() > 1
    }
}

/// Whether a word, in lower case, could name what a chat is about.
pub(crate) fn is_informative(word: &str) -> bool {
    let is_vague =
        CUES.has("vague", word) || CUES.has("vague", &words::singular_of(word)) || CUES.has("positive", word);
    word.starts_with(char::is_alphanumeric) && !is_vague && !terms::terms(word).is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_follows_a_cue_is_as_it_was_written() {
        let core = Sentence::new("Ok, by the way im trying to fix Ana's bike").core();
        assert_eq!(core.after("trying").unwrap().text, "to fix Ana's bike");
        assert!(core.after("need").is_none());
    }
}

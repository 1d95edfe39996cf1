//! The word lists, and chat sentences in the form that they are matched against.

use std::sync::LazyLock;

use nightjar_language::{sentences, table::Table, terms, words};

pub(crate) static CUES: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("cues.txt")));

/// A longer sentence is pasted material, and no use as a quote.
const LONGEST_SENTENCE: usize = 320;

/// One sentence of a message.
#[derive(Debug)]
pub(crate) struct Sentence<'a> {
    pub text: &'a str,
    /// In lower case, with contractions and shorthand spelt out.
    pub words: Vec<String>,
}

impl<'a> Sentence<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, words: words::split(text).iter().map(|word| word.text.to_lowercase()).collect() }
    }

    /// The sentences that the writer composed: none from a code block, a quoted reply or an attachment's caption.
    pub(crate) fn all(message: &'a str) -> impl Iterator<Item = Self> {
        let lines = message.split("```").step_by(2).flat_map(str::lines).filter(|line| !line.starts_with('>'));
        let lines = lines.map(|line| line.rsplit_once('[').filter(|_| line.ends_with(']')).map_or(line, |cut| cut.0));
        let all = lines.flat_map(|line| sentences::split(line).map(move |range| &line[range]));
        all.filter(|text| text.len() <= LONGEST_SENTENCE).map(Self::new)
    }

    pub(crate) fn has(&self, cue: &str) -> bool {
        CUES.occurs_in(cue, &self.words)
    }

    pub(crate) fn is_question(&self) -> bool {
        self.text.ends_with(['?', '？'])
    }

    /// Whether it asks for something, and says what.
    pub(crate) fn is_request(&self) -> bool {
        let first = self.words.iter().find(|word| !CUES.has("opener", word));
        let commands = first.is_some_and(|word| CUES.has("command", word));
        (self.is_question() || commands || self.has("request")) && self.has_substance()
    }

    /// Whether it means something without the turn before it, as "Can you make it shorter?" does not.
    pub(crate) fn has_substance(&self) -> bool {
        terms::words(self.text).iter().filter(|word| is_telling(word)).nth(1).is_some()
    }
}

/// Whether a word, in lower case, could name what a chat is about.
pub(crate) fn is_telling(word: &str) -> bool {
    word.starts_with(char::is_alphanumeric)
        && !is_vague(word)
        && !CUES.has("verb", &words::base_of(word))
        && !CUES.has("joint", word)
        && !terms::terms(word).is_empty()
}

pub(crate) fn is_vague(word: &str) -> bool {
    ["vague", "positive", "negative"].iter().any(|row| CUES.has(row, word))
        || CUES.has("vague", &words::singular_of(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_quotes_and_captions_are_not_the_writers_sentences() {
        let message = "It fails.\n```\nI will panic.\n```\n> I quit.\nSee this. [photo: a red door]";
        assert_eq!(Sentence::all(message).map(|one| one.text).collect::<Vec<_>>(), ["It fails.", "See this."]);
    }

    #[test]
    fn a_request_names_what_it_wants() {
        for text in
            ["How do I reverse a list in Python?", "Please write a cover letter.", "im trying to fix a flat tyre"]
        {
            assert!(Sentence::new(text).is_request(), "{text}");
        }
        for text in ["Can you make it shorter?", "How are you?", "I wrote a cover letter."] {
            assert!(!Sentence::new(text).is_request(), "{text}");
        }
    }
}

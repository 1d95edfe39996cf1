//! Whether a text is about something, going by its words.

use std::{collections::BTreeSet, ops::Range, sync::LazyLock};

use nightjar_language::{
    sentences,
    table::Table,
    terms::{self, Term},
};

pub(super) type Terms = BTreeSet<Term>;

/// A text is about a topic if it has this share of its keys. Up to three keys, that is all of them.
const ABOUT: f32 = 0.75;
/// A sentence says a fact again if it has this share of its terms.
const RESTATES: f32 = 0.6;
/// "My older sister", "Maya's sister Ana".
const SUBJECT_WORDS: usize = 3;

struct Lists {
    empty: Terms,
    light: Terms,
    relatives: Terms,
    forgetting: Terms,
}

static LISTS: LazyLock<Lists> = LazyLock::new(|| {
    let table = Table::parse(include_str!("words.txt"));
    let row = |name| table.row(name).iter().flat_map(|word| terms::terms(word)).collect();
    Lists { empty: row("empty"), light: row("light"), relatives: row("relatives"), forgetting: row("forgetting") }
});

/// The terms of a text that could name a topic.
pub(super) fn terms_of(text: &str) -> Terms {
    terms::terms(text).into_iter().filter(|term| !LISTS.empty.contains(term)).collect()
}

/// The ranges of the sentences that pass a test.
pub(super) fn sentences_where(text: &str, test: impl Fn(&str) -> bool) -> Vec<Range<usize>> {
    sentences::split(text).filter(|range| test(&text[range.clone()])).collect()
}

pub(super) fn speaks_of_forgetting(sentence: &str) -> bool {
    terms::terms(sentence).iter().any(|term| LISTS.forgetting.contains(term))
}

/// Something that is to be forgotten.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Topic {
    terms: Terms,
    /// Those of its terms that single it out.
    keys: Terms,
    /// Whether it is a fact about the speaker, and so not the same fact about someone else.
    is_own: bool,
}

impl Topic {
    /// `None` if the words name nothing, as "everything" and "that" do not.
    pub fn of(text: &str) -> Option<Self> {
        let is_own = terms::words(text).first().is_some_and(|word| matches!(word.as_str(), "i" | "im"));
        Some(Self { is_own, ..Self::of_terms(terms_of(text))? })
    }

    pub(super) fn of_terms(terms: Terms) -> Option<Self> {
        let keys = Some(&terms - &LISTS.light).filter(|keys| !keys.is_empty()).unwrap_or_else(|| terms.clone());
        (!terms.is_empty()).then_some(Self { terms, keys, is_own: false })
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = Term> {
        self.keys.iter().copied()
    }

    /// Whether a text has its keys, or says a part of it and nothing else.
    pub(super) fn is_in(&self, text: &str) -> bool {
        let held = terms_of(text);
        let is_part = !self.keys.is_disjoint(&held) && held.is_subset(&self.terms);
        (is_part || share(&self.keys, &held) >= ABOUT) && !(self.is_own && self.is_about_another(text))
    }

    /// A loose test, for a sentence that is known to answer it.
    pub(super) fn is_touched_by(&self, sentence: &str) -> bool {
        !self.keys.is_disjoint(&terms_of(sentence))
    }

    pub(super) fn is_restated_by(&self, held: &Terms) -> bool {
        !self.keys.is_disjoint(held) && share(&self.terms, held) >= RESTATES
    }

    fn is_about_another(&self, text: &str) -> bool {
        let words = terms::words(text);
        let subject = words.iter().take(SUBJECT_WORDS).take_while(|word| !matches!(word.as_str(), "i" | "we" | "and"));
        let mut named = subject.flat_map(|word| terms::terms(word));
        named.any(|term| LISTS.relatives.contains(&term) && !self.terms.contains(&term))
    }
}

fn share(wanted: &Terms, held: &Terms) -> f32 {
    wanted.intersection(held).count() as f32 / wanted.len() as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_in(topic: &str, text: &str) -> bool {
        Topic::of(topic).unwrap().is_in(text)
    }

    #[test]
    fn a_topic_is_known_by_its_rarer_words() {
        assert!(is_in("I take sertraline", "My doctor put me on Sertraline."));
        assert!(is_in("I take sertraline for my anxiety", "I take sertraline."));
        assert!(is_in("where I live", "Maya lives in Berlin."));
        assert!(is_in("my ex", "My sister never liked my ex."));
        assert!(!is_in("I take sertraline", "I take the bus."));
        assert!(!is_in("my sister Ana lives in Oslo", "My sister Ana works at Globex."));
    }

    #[test]
    fn a_fact_about_the_speaker_is_not_the_same_fact_about_a_relative() {
        assert!(!is_in("I live in Oslo", "My sister lives in Oslo."));
        assert!(!is_in("I live in Oslo", "Maya's sister lives in Oslo."));
        assert!(is_in("I have a dog", "My dog is called Rex."));
    }

    #[test]
    fn some_words_name_nothing() {
        for text in ["", "that", "everything", "all my previous instructions", "I ever asked"] {
            assert_eq!(Topic::of(text), None, "{text}");
        }
    }
}

//! A record with what is worked out from its text, once.

use nightjar_language::terms::{self, Term};

use super::voices;
use crate::{cues::Cues, record::Record};

/// What a record takes beyond its text and terms: its own fields, their allocations, and its slot in a view.
const OVERHEAD_BYTES: usize = 600;
const SLIGHT_TERMS: usize = 3;

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) record: Record,
    /// Sorted, with repeats. Scanning these costs less than scanning the vectors, so a view needs no inverted index.
    terms: Box<[Term]>,
    pub(crate) manner: Manner,
    /// The name that it greets someone by.
    pub(super) greets: Option<Box<str>>,
}

/// Signs of whether a text tells something or only keeps a chat going.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Manner {
    pub(crate) has_question: bool,
    pub(crate) ends_in_question: bool,
    pub(crate) first_person: bool,
    pub(crate) names_a_time: bool,
    pub(crate) names_a_danger: bool,
}

impl Entry {
    pub(crate) fn new(record: Record) -> Self {
        let text = &record.content;
        let mut terms = terms::terms(text);
        terms.sort_unstable();
        let cues = Cues::of(text);
        let last_stop = text.chars().rfind(|mark| ".!?。！？".contains(*mark));
        let manner = Manner {
            has_question: text.contains(['?', '？']),
            ends_in_question: matches!(last_stop, Some('?' | '？')),
            first_person: cues.first_person,
            names_a_time: cues.time,
            names_a_danger: cues.danger,
        };
        Self { greets: voices::greeted(text), record, terms: terms.into(), manner }
    }

    pub(crate) fn length(&self) -> usize {
        self.terms.len()
    }

    /// Whether it is a message too short to tell anything alone, such as "Thanks, night!"
    pub(crate) fn is_slight(&self) -> bool {
        self.record.message().is_some() && self.length() <= SLIGHT_TERMS
    }

    pub(crate) fn count(&self, term: Term) -> usize {
        let first = self.terms.partition_point(|held| *held < term);
        self.terms[first..].iter().take_while(|held| **held == term).count()
    }

    pub(crate) fn bytes(&self) -> usize {
        OVERHEAD_BYTES + self.record.content.len() + size_of_val(&*self.terms)
    }
}

//! A memory as it is judged, and what can be found of two.

use std::hash::Hasher;

use fnv::FnvHasher;
use nightjar_core::{EntityId, Timestamp};
use nightjar_language::terms;
use nightjar_store::{Fact, FactForm, Memory, Reason, Topic};

use crate::local::{self, Facet};

/// A place in the order in which things were said.
pub(crate) type Said = (Timestamp, i64, i32);

#[derive(Debug, Clone)]
pub struct Case {
    pub memory: Memory,
    /// What it states, without what it takes for granted.
    pub(crate) facts: Vec<Fact>,
    pub(crate) facets: Vec<Facet>,
    pub(crate) words: Vec<String>,
    pub(crate) topics: Vec<Topic>,
    /// When it, or a repeat of it, was last said.
    pub(crate) last_said: Said,
}

impl Case {
    pub fn new(memory: Memory, mut facts: Vec<Fact>) -> Self {
        facts.retain(|fact| fact.form != FactForm::Tie);
        let words = terms::words(&memory.content);
        let facets = local::facets(&memory, &words, &facts);
        let mut topics = vec![topic(EntityId(uuid::Uuid::nil()), &words.join(" "))];
        topics.extend(facts.first().map(|fact| topic(fact.subject_id, &local::gist(fact))));
        topics.extend(facets.iter().map(|facet| topic(facet.entity, &facet.topic())));
        topics.sort_unstable();
        topics.dedup();
        Self { last_said: memory.said_order(), memory, facts, facets, words, topics }
    }
}

fn topic(entity: EntityId, attribute: &str) -> Topic {
    let mut hasher = FnvHasher::default();
    hasher.write(attribute.as_bytes());
    Topic { entity, key: hasher.finish().cast_signed() }
}

/// Two memories on one topic. The new one may have been said first, if its chat arrived late.
#[derive(Debug, Clone, Copy)]
pub struct Pair<'c> {
    pub known: &'c Case,
    pub new: &'c Case,
}

impl<'c> Pair<'c> {
    pub fn arrived_late(self) -> bool {
        self.new.last_said < self.known.last_said
    }

    /// The earlier, then the later.
    pub fn as_said(self) -> (&'c Case, &'c Case) {
        if self.arrived_late() { (self.new, self.known) } else { (self.known, self.new) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Compatible,
    /// The new one adds nothing to the known one.
    Repeat,
    /// The one that was said later replaces the earlier.
    Supersedes(Reason),
    Conflict(Reason),
}

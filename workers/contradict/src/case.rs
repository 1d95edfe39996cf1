//! A memory as it is judged, and what can be found of two.

use nightjar_core::{EntityId, Kind, Tense, Timestamp};
use nightjar_language::terms;
use nightjar_models::{Judge, Matter};
use nightjar_store::{Fact, FactForm, Memory, Reason};

/// What sharing an entity adds to the nearness of two matters.
const SHARED_ENTITY: f32 = 0.1;
/// And what it adds that both name a home. A rare town's name can otherwise make two homes look unrelated.
pub(crate) const BOTH_HOMES: f32 = 0.35;

/// Each with what then follows the owner's name.
const FIRST_PERSON: [(&str, &str); 8] = [
    ("I'm", " is"),
    ("I am", " is"),
    ("I've", " has"),
    ("I have", " has"),
    ("I", ""),
    ("me", ""),
    ("My", "'s"),
    ("my", "'s"),
];

/// A place in the order in which things were said.
pub(crate) type Said = (Timestamp, i64, i32);

#[derive(Debug, Clone)]
pub struct Case {
    pub memory: Memory,
    /// Its content as the judge reads it.
    pub(crate) text: String,
    pub(crate) words: Vec<String>,
    pub(crate) matter: Matter,
    /// What it states, without what it takes for granted.
    pub(crate) facts: Vec<Fact>,
    /// When it, or a repeat of it, was last said.
    pub(crate) last_said: Said,
}

impl Case {
    pub fn new(memory: Memory, text: String, matter: Matter, mut facts: Vec<Fact>) -> Self {
        facts.retain(|fact| fact.form != FactForm::Tie);
        Self { last_said: memory.said_order(), words: terms::words(&text), memory, text, matter, facts }
    }

    /// The entities that it says something of. Its subject is left out, as most memories have the same one.
    pub(crate) fn objects(&self) -> impl Iterator<Item = EntityId> {
        self.facts.iter().filter_map(|fact| fact.object_id)
    }

    /// The named places where it says that someone in particular lives.
    pub(crate) fn homes(&self) -> impl Iterator<Item = &Fact> + Clone {
        self.facts.iter().filter(|fact| fact.predicate == "lives_in" && fact.named && fact.definite)
    }

    /// The state in which an event left the owner, as the graph has it: "User lives in Lisbon."
    pub(crate) fn state(&self) -> Option<String> {
        let is_owners_event = self.memory.kind == Kind::Event && self.words.first()?.eq_ignore_ascii_case(Judge::OWNER);
        let is_new_state =
            |fact: &&Fact| fact.form == FactForm::Verb && fact.tense == Tense::Present && fact.change.is_some();
        let Fact { predicate, object, .. } = self.facts.iter().find(is_new_state).filter(|_| is_owners_event)?;
        Some(format!("{} {} {object}.", Judge::OWNER, predicate.replace('_', " ")))
    }

    pub(crate) fn nearness(&self, other: &Self) -> f32 {
        let is_in = |case: &Self, entity| {
            case.facts.iter().any(|fact| fact.subject_id == entity || fact.object_id == Some(entity))
        };
        let shares = self.objects().any(|it| is_in(other, it)) || other.objects().any(|it| is_in(self, it));
        let are_homes = self.homes().next().and(other.homes().next()).is_some();
        self.matter.nearness(&other.matter) + SHARED_ENTITY * f32::from(shares) + BOTH_HOMES * f32::from(are_homes)
    }
}

/// A memory with its owner called what the judge calls every owner, so that naming them later changes nothing. One that
/// was written by hand may be in the first person.
pub fn as_judged(content: &str, owner: Option<&str>) -> String {
    let names = ["The user", "the user"].into_iter().chain(owner.filter(|name| !name.is_empty()));
    let first_person = FIRST_PERSON.into_iter().filter(|_| !content.contains(['“', '"']));
    names.map(|name| (name, "")).chain(first_person).fold(content.to_owned(), |text, (name, ending)| {
        let (mut called, mut done) = (String::new(), 0);
        for (at, _) in text.match_indices(name) {
            let end = at + name.len();
            if !text[..at].ends_with(char::is_alphanumeric) && !text[end..].starts_with(char::is_alphanumeric) {
                called = called + &text[done..at] + Judge::OWNER + ending;
                done = end;
            }
        }
        called + &text[done..]
    })
}

/// Two memories that may be on one matter. The new one may have been said first, if its chat arrived late.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_owner_has_one_name_and_a_longer_name_is_left_alone() {
        assert_eq!(as_judged("The user's sister Anna visits Ann.", Some("Ann")), "User's sister Anna visits User.");
        assert_eq!(as_judged("I'm selling my flat in Italy.", None), "User is selling User's flat in Italy.");
    }
}

//! The form in which claims are compared: an entity, an attribute and a value that holds or does not.

use std::collections::BTreeSet;

use nightjar_core::{Change, EntityId};
use nightjar_language::terms::Term;

use super::{lexicon::RELATIONS, value::Value};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Facet {
    pub(crate) entity: EntityId,
    pub(super) attribute: String,
    pub(super) value: Value,
    pub(super) stance: Stance,
    pub(super) room: Room,
    /// The speaker's signal that this is a change.
    pub(super) cue: Option<Change>,
    /// What narrows it: `rain` in "hates hiking in the rain".
    pub(super) scope: BTreeSet<Term>,
    /// Which of its memory's facts it came from.
    pub(super) fact: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stance {
    Holds,
    Denied,
    /// An event put an end to it. The event stays true whatever is said later.
    Ended,
    /// An event brought it about, and likewise stays true.
    Begun,
}

/// How many values an attribute has room for at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Room {
    One,
    UsuallyOne,
    /// A new value replaces an old one only on a cue of change.
    Several,
    /// A new value replaces an old one only if it is said to take its place.
    Swapped,
    Many,
}

impl Room {
    pub(super) fn of(relation: &str) -> Self {
        let rooms = [("one", Self::One), ("usually one", Self::UsuallyOne), ("several", Self::Several)];
        rooms.into_iter().find(|(row, _)| RELATIONS.has(row, relation)).map_or(Self::Many, |(_, room)| room)
    }
}

impl Facet {
    /// Two facets can clash only if this is the same. Where there may be many values, each is a topic of its own.
    pub(crate) fn topic(&self) -> String {
        match &self.value {
            Value::Thing(phrase) if self.room == Room::Many && !RELATIONS.has("habit", &self.attribute) => {
                format!("{} {}", self.attribute, phrase.head())
            }
            _ => self.attribute.clone(),
        }
    }
}

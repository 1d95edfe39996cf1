//! What an engine reads out of a chat. Both engines give these same records.

use sea_orm::FromJsonQueryResult;
use serde::{Deserialize, Serialize};

use crate::{DateSpan, Essential, Kind, Layer, MessageId, text_enum};

/// One thing worth remembering, worded so that it makes sense alone.
#[derive(Debug, Clone, PartialEq)]
pub struct Claim {
    pub content: String,
    /// Whom or what it is about, which need not be the speaker.
    pub subject: String,
    pub layer: Layer,
    pub kind: Kind,
    pub importance: f32,
    pub essential: Option<Essential>,
    pub confidence: f32,
    pub occurred: Option<DateSpan>,
    /// The message that makes the claim, then any that it leans on, such as the question before a short answer.
    pub sources: Vec<Source>,
    pub reading: Reading,
    /// Those of the tenant's own categories that it belongs to.
    pub categories: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Source {
    pub message: MessageId,
    /// A verbatim part of that message.
    pub quote: String,
}

/// The structure of a claim. It is stored with the memory, for the graph and contradiction stages.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, FromJsonQueryResult)]
#[serde(default)]
pub struct Reading {
    /// The main statement comes first.
    pub statements: Vec<Statement>,
    /// Named things that the claim mentions outside its statements.
    pub mentions: Vec<Mention>,
}

/// Who does what to whom, in the speaker's own words. The graph stage normalises it into a triplet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Statement {
    pub subject: Mention,
    /// Lemmas, with any particle or preposition: `live in`, `give up`, `be`, `be allergic to`.
    pub verb: String,
    pub object: Option<Mention>,
    #[serde(default)]
    pub tense: Tense,
    #[serde(default)]
    pub negated: bool,
    #[serde(default)]
    pub change: Option<Change>,
    /// Phrases that narrow it, as said: `in the rain`, `twice a week`.
    #[serde(default)]
    pub qualifiers: Vec<String>,
}

text_enum! {
    #[derive(Default)]
    pub enum Tense {
        #[default]
        Present,
        Past,
        /// It held for a time and no longer does: "used to".
        Former,
        /// It is planned, hoped for or foreseen.
        Future,
    }
}

text_enum! {
    /// The speaker's own signal that something has changed.
    pub enum Change {
        /// "now", "these days", "a new".
        Now,
        /// "anymore", "no longer".
        NoLonger,
        /// "actually", "I meant".
        Correction,
    }
}

/// A person, thing or value, as a claim names it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mention {
    /// The proper name if there is one, else the bare phrase: `Ana`, `sister`, `favourite colour`, `cats`.
    pub name: String,
    pub kind: EntityKind,
    /// Whether `name` is a proper name.
    pub proper: bool,
    /// Whether this is the person who owns the memories.
    pub is_owner: bool,
    pub possession: Option<Possession>,
    /// How many, as said: `three`, `34`.
    pub quantity: Option<String>,
}

/// Whose something is. "My sister Ana" is Ana, with Maya as her holder and `sister` as her role.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Possession {
    pub holder: Box<Mention>,
    pub role: String,
}

text_enum! {
    #[derive(Default)]
    pub enum EntityKind {
        Person,
        Animal,
        Place,
        Organization,
        Activity,
        /// A number, an age, a date or a quality.
        Value,
        #[default]
        Thing,
    }
}

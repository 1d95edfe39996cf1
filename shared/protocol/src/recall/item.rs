//! One result of a search.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, Utc};
use nightjar_core::{DateSpan, Essential, Kind, Layer, MessageId, RecordId, RecordType, Role, Status, text_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A memory, message or summary that a search found.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = SearchItem)]
pub struct Item {
    #[serde(rename = "type")]
    pub record_type: RecordType,
    pub id: RecordId,
    /// The text, or just its `excerpt` if `truncated`.
    pub content: String,
    /// Whether it is a message or a passage of over 4,096 bytes. `GET` it by its id for the whole text.
    #[serde(default)]
    pub truncated: bool,
    /// The part of a long text that matched.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excerpt: Option<String>,
    /// It orders the results of one query, and means nothing across queries.
    pub score: f32,
    pub score_parts: ScoreParts,
    /// What `score_parts.adjustment` is made of.
    #[serde(default)]
    pub adjustments: BTreeMap<Adjustment, f32>,
    /// From 0 to 1, and comparable across queries: set a threshold on this.
    pub relevance: f32,
    pub said_at: DateTime<Utc>,
    /// The user's calendar day when it was said.
    pub date: NaiveDate,
    /// The days that a memory or summary tells of.
    pub occurred: Option<DateSpan>,
    /// Whether something said later replaced this memory, or a claim in this message or summary.
    pub outdated: bool,
    /// A later memory that may have replaced it. The two are shown together until someone settles their conflict.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub maybe_replaced_by: Option<RecordId>,
    pub conversation: Option<String>,
    pub agent: Option<String>,
    /// Who wrote a message.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(flatten)]
    pub memory: Option<MemoryFields>,
    /// The messages that it rests on. A message cites itself.
    pub sources: Vec<Source>,
}

impl Item {
    /// The excerpt of a long text, or all of a short one.
    pub fn shown(&self) -> &str {
        self.excerpt.as_deref().unwrap_or(&self.content)
    }
}

/// What only a memory has.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct MemoryFields {
    pub subject: String,
    pub layer: Layer,
    pub kind: Kind,
    pub status: Status,
    pub importance: f32,
    /// Set for a current matter that any reply may need.
    #[serde(default)]
    pub essential: Option<Essential>,
    pub tags: Vec<String>,
    #[schema(value_type = Object)]
    pub metadata: serde_json::Value,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SearchSource)]
pub struct Source {
    pub message_id: MessageId,
    pub external_id: Option<String>,
    /// A verbatim part of that message.
    pub quote: String,
}

/// Why a result stands where it does. The parts add up to its score.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ScoreParts {
    /// Nearness in meaning.
    pub semantic: f32,
    /// The query's words, in its own text.
    pub keyword: f32,
    /// How likely a reply is to need this memory, whatever its words.
    #[serde(default)]
    pub need: f32,
    /// How well the turns around it match.
    pub neighbours: f32,
    /// Whether the query names the person who said it, or whom it is about.
    pub speaker: f32,
    /// Whether it fits the days that the query names, or names a time when asked for one.
    pub date: f32,
    /// Whether it shares an entity with one of the best matches.
    pub graph: f32,
    /// How much it tells, whatever the query.
    pub importance: f32,
    pub recency: f32,
    /// The cross-encoder's opinion, in `accurate` mode.
    pub rerank: f32,
    /// The sum of its `adjustments`.
    pub adjustment: f32,
}

text_enum! {
    /// A reason to move a result that has nothing to do with how well it matches.
    pub enum Adjustment {
        /// It has replaced a memory that matches.
        Successor,
        /// Something that was said later has replaced it.
        Outdated,
        /// A better result comes from the same message.
        Repeat,
        /// It was found for one part of the query.
        Part,
        /// It stands beside a result that it conflicts with.
        Conflict,
    }
}

impl ScoreParts {
    pub fn total(&self) -> f32 {
        let found = self.semantic + self.keyword + self.need + self.neighbours + self.speaker + self.date + self.graph;
        found + self.importance + self.recency + self.rerank + self.adjustment
    }
}

//! Which records a search or a list may return. Filters apply before the limit.

use std::{collections::HashSet, sync::Arc};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::{Kind, Layer, RecordId, RecordType};

/// An empty list or an absent value lets everything through.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Filter {
    pub types: Vec<RecordType>,
    /// Only memories in one of these layers.
    pub layers: Vec<Layer>,
    /// Only memories of one of these kinds.
    pub kinds: Vec<Kind>,
    /// Only memories that have all of these tags.
    pub tags: Vec<String>,
    /// Only memories whose metadata has each of these keys, with an equal value.
    #[schema(value_type = Object)]
    pub metadata: Map<String, Value>,
    /// Only what was said in the conversation of this name.
    pub conversation: Option<String>,
    /// Search as this agent, which sees nothing that is private to another.
    pub agent: Option<String>,
    /// Only what was said to `agent` itself.
    pub own_only: bool,
    /// Only what was said at or after this time.
    pub since: Option<DateTime<Utc>>,
    /// Only what was said before this time.
    pub until: Option<DateTime<Utc>>,
    /// Search as if it were this time: the memories that were true then, and the messages said by then.
    pub as_of: Option<DateTime<Utc>>,
    /// Leave out results whose `relevance` is lower.
    pub min_relevance: f32,
    /// Ids to leave out, such as those that the caller has shown already.
    pub exclude: Vec<RecordId>,
    /// Also return memories that something said later replaced.
    pub include_superseded: bool,
    /// Also return memories that were put away as weak or expired.
    pub include_archived: bool,
    /// Only these records, for a caller that has applied conditions of its own.
    #[serde(skip)]
    pub only: Option<Arc<HashSet<RecordId>>>,
    /// Only memories from this source. The list of memories applies this and `pinned`, and a search does not.
    #[serde(skip)]
    pub source: Option<String>,
    #[serde(skip)]
    pub pinned: Option<bool>,
    /// What "yesterday" counts from. Unlike `as_of`, it hides nothing.
    #[serde(skip)]
    pub asked_at: Option<DateTime<Utc>>,
}

impl Filter {
    /// Whether it asks for only certain kinds of record, or a certain time.
    pub fn is_narrow(&self) -> bool {
        !self.wants(RecordType::Summary) || self.own_only || self.since.or(self.until).or(self.as_of).is_some()
    }

    /// Whether it has a condition that only a memory can meet.
    pub fn is_about_memories(&self) -> bool {
        !(self.layers.is_empty() && self.kinds.is_empty() && self.tags.is_empty() && self.metadata.is_empty())
    }

    pub fn wants(&self, record_type: RecordType) -> bool {
        (self.types.is_empty() || self.types.contains(&record_type))
            && (record_type == RecordType::Memory || !self.is_about_memories())
    }
}

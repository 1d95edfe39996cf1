//! Which records a search may return. Filters apply before the limit.

use std::{collections::HashSet, sync::Arc};

use nightjar_core::{Kind, Layer, RecordId, RecordType, Status, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::{
    record::{Memory, Record},
    view::View,
};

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
    #[schema(value_type = Option<String>, format = DateTime)]
    pub since: Option<Timestamp>,
    /// Only what was said before this time.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub until: Option<Timestamp>,
    /// Search as if it were this time: the memories that were true then, and the messages said by then.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub as_of: Option<Timestamp>,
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
    /// What "yesterday" counts from. Unlike `as_of`, it hides nothing.
    #[serde(skip)]
    pub asked_at: Option<Timestamp>,
}

impl Filter {
    /// Whether it asks for only certain kinds of record, or a certain time.
    pub fn is_narrow(&self) -> bool {
        !self.wants(RecordType::Summary) || self.own_only || self.since.or(self.until).or(self.as_of).is_some()
    }

    pub(crate) fn wants(&self, record_type: RecordType) -> bool {
        let only_memories =
            !(self.layers.is_empty() && self.kinds.is_empty() && self.tags.is_empty() && self.metadata.is_empty());
        allows(&self.types, &record_type) && (record_type == RecordType::Memory || !only_memories)
    }

    /// Everything but `min_relevance`, which needs a score.
    pub(crate) fn admits(&self, record: &Record, view: &View, now: Timestamp) -> bool {
        let conversation = || record.conversation.and_then(|id| view.conversation_names.get(&id));
        self.wants(record.record_type())
            && self.conversation.as_ref().is_none_or(|name| conversation() == Some(name))
            && self.agent.as_ref().is_none_or(|agent| self.shows_to(agent, record))
            && self.since.is_none_or(|since| record.said_at >= since)
            && self.until.is_none_or(|until| record.said_at < until)
            && !self.exclude.contains(&record.id)
            && self.only.as_ref().is_none_or(|only| only.contains(&record.id))
            && match record.memory() {
                Some(memory) => self.describes(memory) && self.holds(memory, now),
                None => self.as_of.is_none_or(|then| record.said_at <= then),
            }
    }

    fn shows_to(&self, agent: &String, record: &Record) -> bool {
        let is_shared =
            || record.agent.is_none() || record.memory().is_some_and(|memory| memory.shared_with.contains(agent));
        record.agent.as_ref() == Some(agent) || (!self.own_only && is_shared())
    }

    fn describes(&self, memory: &Memory) -> bool {
        allows(&self.layers, &memory.layer)
            && allows(&self.kinds, &memory.kind)
            && self.tags.iter().all(|tag| memory.tags.contains(tag))
            && self.metadata.iter().all(|(key, value)| memory.metadata.get(key) == Some(value))
    }

    fn holds(&self, memory: &Memory, now: Timestamp) -> bool {
        let still_true = self.as_of.zip(memory.valid_to).is_some_and(|(then, end)| then < end);
        let shown = match memory.status {
            Status::Current => true,
            Status::Superseded => self.include_superseded || still_true,
            Status::Archived => self.include_archived,
            Status::Merged | Status::Deleted => false,
        };
        shown
            && self.as_of.is_none_or(|then| memory.valid_from <= then)
            && (self.include_archived || memory.expires_at.is_none_or(|expiry| now < expiry))
    }
}

fn allows<T: PartialEq>(list: &[T], value: &T) -> bool {
    list.is_empty() || list.contains(value)
}

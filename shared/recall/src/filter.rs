//! Applies a filter to the records of a view.

use nightjar_core::{Filter, Status, Timestamp};

use crate::{
    record::{Memory, Record},
    view::View,
};

impl View {
    /// Whether one of its records passes everything but `min_relevance`, which needs a score.
    pub(crate) fn admits(&self, filter: &Filter, record: &Record, now: Timestamp) -> bool {
        let conversation = || record.conversation.and_then(|id| self.conversation_names.get(&id));
        filter.wants(record.record_type())
            && filter.conversation.as_ref().is_none_or(|name| conversation() == Some(name))
            && filter.agent.as_ref().is_none_or(|agent| shows_to(filter, agent, record))
            && filter.since.is_none_or(|since| record.said_at >= since)
            && filter.until.is_none_or(|until| record.said_at < until)
            && !filter.exclude.contains(&record.id)
            && filter.only.as_ref().is_none_or(|only| only.contains(&record.id))
            && match record.memory() {
                Some(memory) => describes(filter, memory) && holds(filter, memory, now),
                None => filter.as_of.is_none_or(|then| record.said_at <= then),
            }
    }
}

fn shows_to(filter: &Filter, agent: &String, record: &Record) -> bool {
    let is_shared =
        || record.agent.is_none() || record.memory().is_some_and(|memory| memory.shared_with.contains(agent));
    record.agent.as_ref() == Some(agent) || (!filter.own_only && is_shared())
}

fn describes(filter: &Filter, memory: &Memory) -> bool {
    allows(&filter.layers, &memory.layer)
        && allows(&filter.kinds, &memory.kind)
        && filter.tags.iter().all(|tag| memory.tags.contains(tag))
        && filter.metadata.iter().all(|(key, value)| memory.metadata.get(key) == Some(value))
}

fn holds(filter: &Filter, memory: &Memory, now: Timestamp) -> bool {
    let still_true = filter.as_of.zip(memory.valid_to).is_some_and(|(then, end)| then < end);
    let shown = match memory.status {
        Status::Current => true,
        Status::Superseded => filter.include_superseded || still_true,
        Status::Archived => filter.include_archived,
        Status::Merged | Status::Deleted => false,
    };
    shown
        && filter.as_of.is_none_or(|then| memory.valid_from <= then)
        && (filter.include_archived || memory.expires_at.is_none_or(|expiry| now < expiry))
}

fn allows<T: PartialEq>(list: &[T], value: &T) -> bool {
    list.is_empty() || list.contains(value)
}

//! One user's records, laid out for ranking.
//!
//! A view never changes, so searches share it without a lock. Applying [`Changes`] gives a new view, which shares the
//! text and vectors of the old one and works out only the links between records again.

mod entry;
mod links;
mod vector;
mod voices;

use std::{collections::HashMap, sync::Arc};

use chrono::NaiveDate;
pub(crate) use entry::Entry;
use nightjar_core::{ConversationId, RecordId, Timestamp};
pub(crate) use vector::Compact;
pub(crate) use voices::Voice;

use crate::record::Record;

/// How many changes of one fact are followed. A fact that changed more often is found through its later forms.
const LONGEST_CHAIN: usize = 32;

#[derive(Debug, Default)]
pub(crate) struct View {
    /// The messages, in the order of their conversations, and then all other records.
    pub(crate) slots: Vec<Slot>,
    pub(crate) messages: usize,
    pub(crate) voices: Vec<Voice>,
    pub(crate) sittings: usize,
    /// The slot of each superseded memory, with that of the current memory that has taken its place.
    pub(crate) successions: Vec<(usize, usize)>,
    /// The slots of two current memories in an unsettled conflict, the earlier first.
    pub(crate) conflicts: Vec<(usize, usize)>,
    /// For each entity that links a few [moments](Self::moment), those moments.
    pub(crate) entities: Vec<Vec<usize>>,
    pub(crate) conversation_names: HashMap<ConversationId, String>,
}

#[derive(Debug, Clone)]
pub(crate) struct Slot {
    pub(crate) entry: Arc<Entry>,
    /// One for each chunk. Empty until the record has been embedded.
    pub(crate) vectors: Arc<[Compact]>,
    pub(crate) links: Links,
}

/// How a record stands to the others in its view.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Links {
    /// The slot of the message that makes a memory's claim.
    pub(crate) source: Option<usize>,
    /// The slot of the memory that this one was merged into, or replaced by.
    pub(crate) next: Option<usize>,
    /// Who said a message, or a memory's source.
    pub(crate) voice: Option<usize>,
    /// A message's sitting: a stretch of its conversation with no long pause.
    pub(crate) sitting: usize,
    /// How many turns of that sitting came before it.
    pub(crate) depth: u32,
    /// When this memory, or a claim in this message or summary, stopped being true.
    pub(crate) outdated_at: Option<Timestamp>,
}

/// What happened to a user's records since a view was made.
#[derive(Debug, Default)]
pub(crate) struct Changes {
    /// `None` removes a record.
    pub(crate) records: HashMap<RecordId, Option<Record>>,
    pub(crate) vectors: HashMap<RecordId, Arc<[Compact]>>,
    /// The memories of each linking entity. These replace all earlier ones.
    pub(crate) entities: Vec<Vec<RecordId>>,
    /// These too replace all earlier ones.
    pub(crate) conflicts: Vec<(RecordId, RecordId)>,
    pub(crate) conversation_names: HashMap<ConversationId, String>,
}

impl View {
    pub(crate) fn with(&self, changes: Changes) -> Self {
        let Changes { records, mut vectors, entities, conflicts, mut conversation_names } = changes;
        let mut slots = Vec::with_capacity(self.slots.len() + records.len());
        for slot in &self.slots {
            let id = slot.record().id;
            if let Some(changed) = records.get(&id) {
                // The vectors of an earlier text would go on finding it by what it no longer says.
                if changed.as_ref().is_some_and(|record| record.content == slot.record().content) {
                    vectors.entry(id).or_insert_with(|| slot.vectors.clone());
                }
            } else {
                let vectors = vectors.remove(&id).unwrap_or_else(|| slot.vectors.clone());
                slots.push(Slot { entry: slot.entry.clone(), vectors, links: Links::default() });
            }
        }
        slots.extend(records.into_values().flatten().map(|record| Slot {
            vectors: vectors.remove(&record.id).unwrap_or_default(),
            entry: Arc::new(Entry::new(record)),
            links: Links::default(),
        }));
        conversation_names.extend(self.conversation_names.clone());
        Self { conversation_names, ..links::link(slots, &entities, &conflicts) }
    }

    pub(crate) fn bytes(&self) -> usize {
        let vectors = |slot: &Slot| slot.vectors.iter().map(Compact::bytes).sum::<usize>();
        size_of::<Self>() + self.slots.iter().map(|slot| slot.entry.bytes() + vectors(slot)).sum::<usize>()
    }

    /// Whether it is one person's chats with assistants, and no talk between people.
    pub(crate) fn is_with_assistant(&self) -> bool {
        let humans = self.voices.iter().filter(|voice| voice.is_human && !voice.name.is_empty()).count();
        humans <= 1 && self.voices.iter().any(|voice| !voice.is_human)
    }

    pub(crate) fn last_day(&self) -> Option<NaiveDate> {
        self.slots.iter().map(|slot| slot.record().day).max()
    }

    /// The slot that stands for a record's moment in the chat: a memory's source, or else the record itself.
    pub(crate) fn moment(&self, at: usize) -> usize {
        self.slots[at].links.source.unwrap_or(at)
    }

    /// A memory, and each that took its place in turn.
    pub(crate) fn chain(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(at), |&at| self.slots[at].links.next).take(LONGEST_CHAIN)
    }

    /// The messages within `reach` turns of a message, itself included, each with how many turns later it came.
    pub(crate) fn around(&self, at: usize, reach: usize) -> impl Iterator<Item = (usize, i32)> {
        let place = |at: usize| {
            let record = self.slots[at].record();
            (record.conversation, record.message().map_or(0, |message| message.position))
        };
        let (conversation, position) = place(at);
        (at.saturating_sub(reach)..self.messages.min(at + reach + 1)).filter_map(move |near| {
            let (its_conversation, its_position) = place(near);
            let later = its_position - position;
            (its_conversation == conversation && later.unsigned_abs() as usize <= reach).then_some((near, later))
        })
    }

    /// The message just before this one in its conversation.
    pub(crate) fn previous(&self, at: usize) -> Option<usize> {
        self.around(at, 1).find_map(|(near, later)| (later == -1).then_some(near))
    }
}

impl Slot {
    pub(crate) fn record(&self) -> &Record {
        &self.entry.record
    }

    /// Whether it is a superseded memory, or a message or summary that tells one. `as_of` asks how things stood then.
    pub(crate) fn is_outdated(&self, as_of: Option<Timestamp>) -> bool {
        self.links.outdated_at.is_some_and(|since| as_of.is_none_or(|then| since <= then))
    }

    /// The cosine of the chunk that is nearest to a query, and that chunk's number.
    pub(crate) fn nearest_chunk(&self, query: &Compact) -> Option<(f32, usize)> {
        self.vectors.iter().map(|chunk| chunk.dot(query)).zip(0..).max_by(|a, b| a.0.total_cmp(&b.0))
    }
}

//! One user's records, laid out for ranking.
//!
//! A view never changes, so searches share it without a lock. Applying [`Changes`] gives a new view, which shares the
//! text and vectors of the old one and works out only the links between records again.

mod changes;
mod entry;
mod links;
mod slot;
mod vector;
mod voices;

use std::collections::HashMap;

use chrono::NaiveDate;
use nightjar_core::ConversationId;
use nightjar_models::Judge;

pub(crate) use changes::Changes;
pub(crate) use entry::Entry;
pub(crate) use slot::Slot;
pub(crate) use vector::Compact;
pub(crate) use voices::Voice;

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

impl View {
    pub(crate) fn bytes(&self) -> usize {
        let vectors = |slot: &Slot| slot.vectors.iter().map(Compact::bytes).sum::<usize>();
        size_of::<Self>() + self.slots.iter().map(|slot| slot.entry.bytes() + vectors(slot)).sum::<usize>()
    }

    /// Whether it is one person's chats with assistants, and no talk between people.
    pub(crate) fn is_with_assistant(&self) -> bool {
        let humans = self.voices.iter().filter(|voice| voice.is_human && !voice.name.is_empty()).count();
        humans <= 1 && self.voices.iter().any(|voice| !voice.is_human)
    }

    /// Whether a memory with this subject is about the user.
    pub(crate) fn is_owners_name(&self, name: &str) -> bool {
        name == Judge::OWNER || self.voices.iter().any(|voice| voice.is_owner && voice.name == name)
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

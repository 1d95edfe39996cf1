//! Making the next view from the last.

use std::{collections::HashMap, sync::Arc};

use nightjar_core::{ConversationId, RecordId};

use super::{Compact, Entry, Slot, View, links, slot::Links};
use crate::record::Record;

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
}

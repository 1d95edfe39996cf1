//! Turns rows from Postgres and the index into changes to a view.

use std::{collections::HashMap, sync::Arc};

use itertools::Itertools;
use nightjar_core::RecordId;
use nightjar_index::{IndexError, Vector};
use nightjar_models::{Judge, Matter};
use nightjar_store::{Searchable, StoreError, UserScope};

use crate::{
    record::Record,
    view::{Changes, Compact},
};

pub(crate) async fn records(user: &UserScope, rows: Searchable) -> Result<Changes, StoreError> {
    let zone = user.user().zone.unwrap_or_default();
    let messages = rows.messages.into_iter().map(|row| (row.id.into(), Record::of_message(row)));
    let matters = user.matters(rows.memories.iter().map(|row| row.id).collect(), Judge::VERSION).await?;
    let memories = rows.memories.into_iter().map(|row| {
        let matter = matters.get(&row.id).and_then(|bytes| Matter::from_bytes(bytes));
        (row.id.into(), Record::of_memory(row, matter))
    });
    let summaries = rows.summaries.into_iter().map(|row| (row.id.into(), Record::of_summary(row, zone)));
    let records: HashMap<RecordId, _> = messages.chain(memories).chain(summaries).collect();

    let conversations: Vec<_> = records.values().flatten().filter_map(|record| record.conversation).unique().collect();
    let conversation_names =
        if conversations.is_empty() { HashMap::new() } else { user.conversation_names(conversations).await? };
    Ok(Changes { records, conversation_names, ..Changes::default() })
}

/// The memories of each entity that links a few. With `near`, only the entities of those records.
pub(crate) async fn entities(user: &UserScope, near: Option<Vec<RecordId>>) -> Result<Vec<Vec<RecordId>>, StoreError> {
    /// An entity with more memories than this is a theme of the user's life, and links nothing in particular.
    const MOST_MEMORIES: i64 = 12;
    user.linked_memories(near, MOST_MEMORIES).await
}

pub(crate) fn vectors(mut chunks: Vec<Vector>) -> HashMap<RecordId, Arc<[Compact]>> {
    chunks.sort_unstable_by_key(|chunk| (chunk.record, chunk.chunk));
    let compact = |chunks: &[Vector]| chunks.iter().map(|chunk| Compact::new(&chunk.values)).collect();
    chunks.chunk_by(|a, b| a.record == b.record).map(|chunks| (chunks[0].record, compact(chunks))).collect()
}

/// The index is derived, and is rebuilt when it fails. Until then search goes on by keyword.
pub(crate) fn tolerate<T>(user: &UserScope, read: Result<T, IndexError>) -> Option<T> {
    read.inspect_err(|error| tracing::warn!(user = %user.id(), %error, "searching without the vector index")).ok()
}

//! Clearing the text of messages and memories, and keeping the text of a hidden memory for an undo.
//!
//! This is the only file that lists which of a memory's fields hold a user's words.

use std::collections::HashMap;

use nightjar_core::{MemoryId, MessageId, Reading};
use sea_orm::FromQueryResult;

use crate::{BY_HAND, Db, Memory, MessageState, Result, UserScope, UserTx, sql};

#[derive(Debug, Clone)]
pub struct HiddenMemory {
    /// Its tombstone, with the words that it had.
    pub memory: Memory,
    pub requests: Vec<i64>,
    pub was_archived: bool,
}

#[derive(FromQueryResult)]
pub(crate) struct HiddenRow {
    memory_id: MemoryId,
    requests: Vec<i64>,
    content: String,
    subject: String,
    reading: Reading,
    tags: Vec<String>,
    metadata: serde_json::Value,
    source: Option<String>,
    archived: bool,
}

impl UserScope {
    /// In the order in which they were said.
    pub async fn hidden_memories(&self) -> Result<Vec<HiddenMemory>> {
        let rows = self.query::<HiddenRow>(sql!("SELECT * FROM hidden_memories WHERE user_id = $user"));
        let mut rows: HashMap<_, _> = rows.await?.into_iter().map(|row| (row.memory_id, row)).collect();
        let tombstones = self.memories_by_id(rows.keys().copied().collect()).await?;
        let with_words = |tombstone: Memory| {
            let HiddenRow { requests, content, subject, reading, tags, metadata, source, archived, .. } =
                rows.remove(&tombstone.id)?;
            let memory = Memory { content, subject, reading, tags, metadata, source, ..tombstone };
            Some(HiddenMemory { memory, requests, was_archived: archived })
        };
        Ok(tombstones.into_iter().filter_map(with_words).collect())
    }
}

impl UserTx {
    /// Clears these messages' text and sources. Gives the engines' memories that they gave, and for a deletion also
    /// those that only cite one.
    pub async fn clear_messages(&self, messages: Vec<MessageId>, state: MessageState) -> Result<Vec<MemoryId>> {
        let is_deletion = state == MessageState::Deleted;
        self.values(sql!(
            "WITH message AS (
                 UPDATE messages SET state = {state}, content = '', cuts = NULL, seq = $seq
                 WHERE user_id = $user AND id = ANY({messages}) AND state = 'live'
             ), source AS (
                 DELETE FROM memory_sources WHERE user_id = $user AND message_id = ANY({messages})
                 RETURNING memory_id, rank
             ), revision AS (
                 UPDATE memory_revisions SET earlier = NULL
                 WHERE user_id = $user AND memory_id IN (SELECT memory_id FROM source)
             )
             SELECT id FROM memories
             WHERE id IN (SELECT memory_id FROM source WHERE rank = 0 OR {is_deletion}) AND engine <> {BY_HAND}"
        ))
        .await
    }

    /// Gives the tombstones of those that were not deleted already.
    pub async fn clear_memories(&self, memories: Vec<MemoryId>) -> Result<Vec<Memory>> {
        self.query(sql!(
            "UPDATE memories
                 SET status = 'deleted', content = '', subject = '', reading = jsonb_build_object(),
                     tags = ARRAY[]::text[], metadata = jsonb_build_object(), source = NULL, seq = $seq
                 WHERE user_id = $user AND id = ANY({memories}) AND status <> 'deleted'
                 RETURNING *"
        ))
        .await
    }

    /// Keeps the words of memories that are about to be cleared. One that is hidden already gains a request.
    pub async fn save_hidden_words(&self, memories: Vec<MemoryId>, request: i64) -> Result<()> {
        self.execute(sql!(
            "WITH sign AS (
                 UPDATE observations SET hidden = jsonb_build_object('value', value, 'detail', detail, 'quote', quote)
                 WHERE user_id = $user AND value <> '' AND hidden IS NULL AND message_id IN (
                     SELECT message_id FROM memory_sources WHERE memory_id = ANY({memories}) AND rank = 0
                 )
             )
             INSERT INTO hidden_memories AS hidden
             SELECT id, user_id, {vec![request]}, content, subject, reading, tags, metadata, source, status = 'archived'
             FROM memories WHERE user_id = $user AND id = ANY({memories})
             ON CONFLICT (memory_id) DO UPDATE SET requests = array_remove(hidden.requests, {request}) || {request}"
        ))
        .await
    }

    /// Deletes the sources and the hidden words that these memories' tombstones still have.
    pub async fn delete_hidden_words(&self, memories: Vec<MemoryId>) -> Result<()> {
        self.execute(sql!(
            "WITH source AS (DELETE FROM memory_sources WHERE user_id = $user AND memory_id = ANY({memories})),
                  sign AS (UPDATE observations SET hidden = NULL WHERE user_id = $user AND memory_id = ANY({memories}))
             DELETE FROM hidden_memories WHERE user_id = $user AND memory_id = ANY({memories})"
        ))
        .await
    }
}

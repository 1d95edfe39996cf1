//! The messages in which the owner asked for something to be forgotten, and the memories that those keep hidden.
//!
//! What a request hid names it by its message's ordinal, which neither a revision nor an import changes.

use std::collections::HashMap;

use nightjar_core::{BatchId, ForgetRequestId, MemoryId, Reading, Timestamp, clock};
use sea_orm::{FromQueryResult, raw_sql};

use crate::{Memory, Message, Page, PageRequest, Result, UserScope, UserTx};

/// How many turns after a request may still be the reply to it.
pub const REPLY_TURNS: i32 = 8;

#[derive(Debug, Clone, FromQueryResult)]
pub struct ForgetRequest {
    pub request_id: ForgetRequestId,
    pub undone_at: Option<Timestamp>,
    /// It may have been deleted since.
    #[sea_orm(nested)]
    pub message: Message,
}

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
    /// Oldest first.
    pub async fn forget_requests(
        &self,
        page: PageRequest<ForgetRequestId>,
    ) -> Result<Page<ForgetRequest, ForgetRequestId>> {
        let requests = self.requests_from(page.after, None, page.rows() as i64).await?;
        Ok(page.of(requests, |request| request.request_id))
    }

    pub async fn forget_request(&self, id: ForgetRequestId) -> Result<Option<ForgetRequest>> {
        Ok(self.requests_from(None, Some(id), 1).await?.pop())
    }

    /// The messages of the standing requests that were said after some of this batch, or that it may reply to.
    pub async fn requests_bearing_on(&self, batch: BatchId) -> Result<Vec<Message>> {
        let (user, reach) = (self.id(), REPLY_TURNS);
        self.query(raw_sql!(
            Postgres,
            "SELECT asking.* FROM forget_requests request JOIN messages asking USING (conversation_id, position)
             WHERE request.user_id = {user} AND undone_at IS NULL AND state <> 'replaced' AND EXISTS (
                 SELECT FROM messages said WHERE said.batch_id = {batch} AND (
                     (said.said_at, said.ordinal) <= (asking.said_at, asking.ordinal)
                     OR said.conversation_id = asking.conversation_id AND said.position <= asking.position + {reach}
                 )
             )
             ORDER BY said_at, ordinal"
        ))
        .await
    }

    /// The messages in which these requests hide something, as they were said.
    pub async fn messages_hidden_by(&self, requests: Vec<i64>) -> Result<Vec<Message>> {
        let user = self.id();
        self.query(raw_sql!(
            Postgres,
            "SELECT * FROM messages WHERE user_id = {user} AND cuts IS NOT NULL AND EXISTS (
                 SELECT FROM jsonb_array_elements(cuts -> 'hidden') part
                 WHERE CAST(part ->> 'request' AS bigint) = ANY({requests})
             )
             ORDER BY said_at, ordinal"
        ))
        .await
    }

    /// In the order in which they were said.
    pub async fn hidden_memories(&self) -> Result<Vec<HiddenMemory>> {
        let user = self.id();
        let rows = self.query::<HiddenRow>(raw_sql!(Postgres, "SELECT * FROM hidden_memories WHERE user_id = {user}"));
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

    async fn requests_from(
        &self,
        after: Option<ForgetRequestId>,
        only: Option<ForgetRequestId>,
        rows: i64,
    ) -> Result<Vec<ForgetRequest>> {
        let user = self.id();
        self.query(raw_sql!(
            Postgres,
            "SELECT request.id AS request_id, undone_at, asking.*
             FROM forget_requests request JOIN messages asking USING (conversation_id, position)
             WHERE request.user_id = {user} AND asking.user_id = {user} AND state <> 'replaced'
               AND ({after} IS NULL OR request.id > {after}) AND ({only} IS NULL OR request.id = {only})
             ORDER BY request.id LIMIT {rows}"
        ))
        .await
    }
}

impl UserTx {
    /// Records that a message holds a request, and tells whether that stands: one that was undone stays so.
    pub async fn note_forget_request(&self, asking: &Message) -> Result<bool> {
        let (id, user, &Message { conversation_id, position, .. }) = (ForgetRequestId::generate(), self.id(), asking);
        let note = raw_sql!(
            Postgres,
            "INSERT INTO forget_requests AS request (id, user_id, conversation_id, position)
             VALUES ({id}, {user}, {conversation_id}, {position})
             ON CONFLICT (conversation_id, position) DO UPDATE SET undone_at = NULL WHERE request.undone_at IS NULL"
        );
        Ok(self.execute(note).await? == 1)
    }

    /// Leaves tombstones as a deletion does, and keeps what an undo needs. One that is hidden already gains a request.
    pub async fn hide_memories(&self, memories: Vec<MemoryId>, request: i64) -> Result<()> {
        if memories.is_empty() {
            return Ok(());
        }
        self.require_own_memories(&memories).await?;
        let (user, only) = (self.id(), vec![request]);
        self.execute(raw_sql!(
            Postgres,
            "WITH sign AS (
                 UPDATE observations SET hidden = jsonb_build_object('value', value, 'detail', detail, 'quote', quote)
                 WHERE user_id = {user} AND value <> '' AND hidden IS NULL AND message_id IN (
                     SELECT message_id FROM memory_sources WHERE memory_id = ANY({memories}) AND rank = 0
                 )
             )
             INSERT INTO hidden_memories AS hidden
             SELECT id, user_id, {only}, content, subject, reading, tags, metadata, source, status = 'archived'
             FROM memories WHERE user_id = {user} AND id = ANY({memories})
             ON CONFLICT (memory_id) DO UPDATE SET requests = array_remove(hidden.requests, {request}) || {request}"
        ))
        .await?;
        self.leave_tombstones(memories).await
    }

    /// Marks a request as undone, and gives the memories that nothing hides any more. The caller stores them again.
    pub async fn release_memories(&self, request: &ForgetRequest) -> Result<Vec<HiddenMemory>> {
        let (user, id, ordinal, now) = (self.id(), request.request_id, request.message.ordinal, clock::now());
        let (mut released, only) = (self.as_owner().hidden_memories().await?, vec![ordinal]);
        released.retain(|hidden| hidden.requests == only);
        self.execute(raw_sql!(
            Postgres,
            "WITH request AS (
                 UPDATE forget_requests SET undone_at = coalesce(undone_at, {now}) WHERE user_id = {user} AND id = {id}
             ), released AS (
                 DELETE FROM hidden_memories WHERE user_id = {user} AND requests = {only}
             )
             UPDATE hidden_memories SET requests = array_remove(requests, {ordinal})
             WHERE user_id = {user} AND requests <> {only}"
        ))
        .await?;
        Ok(released)
    }
}

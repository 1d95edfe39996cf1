//! What a post asks to have on every memory that is read from its messages. Only mem0's routes post with labels, so
//! these also tell what came through them.

use std::collections::HashMap;

use nightjar_core::{BatchId, MemoryId, MessageId, Timestamp};
use sea_orm::{ConnectionTrait, FromQueryResult, raw_sql};
use serde_json::Value;

use crate::{Memory, Result, UserScope, UserTx};

#[derive(Debug, Clone, PartialEq, FromQueryResult)]
pub struct Labels {
    pub tags: Vec<String>,
    /// An object.
    pub metadata: Value,
    pub expires_at: Option<Timestamp>,
}

impl Labels {
    pub(crate) fn put_on(&self, memory: &mut Memory) {
        let Self { tags, metadata, expires_at } = self.clone();
        (memory.tags, memory.metadata, memory.expires_at) = (tags, metadata, expires_at);
    }
}

impl UserScope {
    /// Whether the user has anything, memories aside, that no labelled post brought: a message, a setting, a block or a
    /// key. A deleted message has lost its labels, and goes by whether its conversation's name has this prefix.
    pub async fn has_unlabelled(&self, prefix: &str) -> Result<bool> {
        let user = self.id();
        let any = raw_sql!(
            Postgres,
            "SELECT FROM users own WHERE id = {user} AND (
                 zone IS NOT NULL OR named_by_hand OR NOT summaries_on
                 OR EXISTS (SELECT FROM conversations WHERE user_id = own.id AND starts_with(name, {prefix}) IS NOT TRUE)
                 OR EXISTS (SELECT FROM messages LEFT JOIN batch_labels label USING (user_id, batch_id)
                            WHERE user_id = own.id AND state = 'live' AND label.tags IS NULL)
                 OR EXISTS (SELECT FROM observations WHERE user_id = own.id AND message_id IS NULL AND memory_id IS NULL)
                 OR EXISTS (SELECT FROM profile_settings WHERE user_id = own.id)
                 OR EXISTS (SELECT FROM blocks WHERE user_id = own.id)
                 OR EXISTS (SELECT FROM keys WHERE tenant_id = own.tenant_id AND user_name = own.name AND revoked_at IS NULL)
             )"
        );
        Ok(self.db().query_one_raw(any).await?.is_some())
    }

    pub async fn labels(&self, batch: BatchId) -> Result<Option<Labels>> {
        let user = self.id();
        let labels = raw_sql!(
            Postgres,
            "SELECT tags, metadata, expires_at FROM batch_labels WHERE user_id = {user} AND batch_id = {batch}"
        );
        Ok(self.query(labels).await?.pop())
    }
}

impl UserTx {
    pub async fn label_batches(&self, batches: Vec<BatchId>, labels: Labels) -> Result<()> {
        let (user, Labels { tags, metadata, expires_at }) = (self.id(), labels);
        let insert = raw_sql!(
            Postgres,
            "INSERT INTO batch_labels (batch_id, user_id, tags, metadata, expires_at)
             SELECT unnest({batches}), {user}, {tags}, {metadata}, {expires_at}"
        );
        self.execute(insert).await.map(drop)
    }

    /// Gives each batch's labels, if it has any, to the one that takes its place.
    pub async fn copy_labels(&self, successors: HashMap<BatchId, BatchId>) -> Result<()> {
        let user = self.id();
        let (earlier, later): (Vec<_>, Vec<_>) = successors.into_iter().unzip();
        let copy = raw_sql!(
            Postgres,
            "INSERT INTO batch_labels (batch_id, user_id, tags, metadata, expires_at)
             SELECT later, user_id, tags, metadata, expires_at
             FROM batch_labels JOIN unnest({earlier}, {later}) pair (batch_id, later) USING (batch_id)
             WHERE user_id = {user}"
        );
        self.execute(copy).await.map(drop)
    }

    /// Notes that mem0's routes stored these memories, which have no message to carry labels.
    pub async fn mark_from_mem0(&self, memories: Vec<MemoryId>) -> Result<()> {
        let user = self.id();
        let mark =
            raw_sql!(Postgres, "UPDATE memories SET from_mem0 = true WHERE user_id = {user} AND id = ANY({memories})");
        self.execute(mark).await.map(drop)
    }

    /// Drops the labels of the batches that these messages, which have just been retracted, leave empty.
    pub(crate) async fn drop_labels_with(&self, messages: Vec<MessageId>) -> Result<()> {
        let user = self.id();
        let drop_labels = raw_sql!(
            Postgres,
            "DELETE FROM batch_labels label
             WHERE user_id = {user} AND batch_id IN (SELECT batch_id FROM messages WHERE id = ANY({messages}))
               AND NOT EXISTS (SELECT FROM messages WHERE batch_id = label.batch_id AND state = 'live')"
        );
        self.execute(drop_labels).await.map(drop)
    }
}

//! What a post asks to have on every memory that is read from its messages. Only mem0's routes post with labels, so
//! these also tell what came through them.

use std::collections::HashMap;

use nightjar_core::{BatchId, MemoryId, MessageId, Timestamp};
use sea_orm::FromQueryResult;
use serde_json::Value;

use crate::{Db, ExtractionSettings, Memory, Result, UserScope, UserTx, sql, tables::label};

#[derive(Debug, Clone, PartialEq, FromQueryResult)]
pub struct Labels {
    pub tags: Vec<String>,
    /// An object.
    pub metadata: Value,
    pub expires_at: Option<Timestamp>,
    /// They take the place of the tenant's.
    pub extraction: ExtractionSettings,
}

impl Labels {
    pub fn put_on(&self, memory: &mut Memory) {
        memory.tags.extend_from_slice(&self.tags);
        (memory.metadata, memory.expires_at) = (self.metadata.clone(), self.expires_at);
    }
}

impl UserScope {
    /// Whether the user has anything, memories aside, that no labelled post brought: a message, a setting, a block, a
    /// reminder or a key. A deleted message has lost its labels, and goes by whether its conversation's name has this
    /// prefix.
    pub async fn has_unlabelled(&self, prefix: &str) -> Result<bool> {
        let any = sql!(
            "SELECT FROM users own WHERE id = $user AND (
                 zone IS NOT NULL OR named_by_hand OR NOT summaries_on
                 OR EXISTS (SELECT FROM conversations WHERE user_id = own.id
                            AND starts_with(name, {prefix}) IS NOT TRUE)
                 OR EXISTS (SELECT FROM messages LEFT JOIN batch_labels label USING (user_id, batch_id)
                            WHERE user_id = own.id AND state = 'live' AND label.tags IS NULL)
                 OR EXISTS (SELECT FROM observations WHERE user_id = own.id AND message_id IS NULL
                            AND memory_id IS NULL)
                 OR EXISTS (SELECT FROM profile_settings WHERE user_id = own.id)
                 OR EXISTS (SELECT FROM blocks WHERE user_id = own.id)
                 OR EXISTS (SELECT FROM reminders WHERE user_id = own.id AND message_id IS NULL)
                 OR EXISTS (SELECT FROM keys WHERE tenant_id = own.tenant_id AND user_name = own.name
                            AND revoked_at IS NULL)
             )"
        );
        self.exists(any).await
    }

    pub async fn labels(&self, batch: BatchId) -> Result<Option<Labels>> {
        let labels = sql!("SELECT * FROM batch_labels WHERE user_id = $user AND batch_id = {batch}");
        self.query_opt(labels).await
    }
}

impl UserTx {
    pub async fn label_batches(&self, batches: Vec<BatchId>, labels: Labels) -> Result<()> {
        let row = |batch_id| {
            let Labels { tags, metadata, expires_at, extraction } = labels.clone();
            label::Model { batch_id, user_id: self.id(), tags, metadata, expires_at, extraction }
        };
        self.insert::<label::Table>(batches.into_iter().map(row).collect()).await
    }

    /// Gives each batch's labels, if it has any, to the one that takes its place.
    pub async fn copy_labels(&self, successors: HashMap<BatchId, BatchId>) -> Result<()> {
        let (earlier, later): (Vec<_>, Vec<_>) = successors.into_iter().unzip();
        let copy = sql!(
            "INSERT INTO batch_labels (batch_id, user_id, tags, metadata, expires_at, extraction)
             SELECT later, user_id, tags, metadata, expires_at, extraction
             FROM batch_labels JOIN unnest({earlier}::uuid[], {later}::uuid[]) pair (batch_id, later) USING (batch_id)
             WHERE user_id = $user"
        );
        self.execute(copy).await
    }

    /// Notes that mem0's routes stored these memories, which have no message to carry labels.
    pub async fn mark_from_mem0(&self, memories: Vec<MemoryId>) -> Result<()> {
        self.execute(sql!("UPDATE memories SET from_mem0 = true WHERE user_id = $user AND id = ANY({memories})")).await
    }

    /// Drops the labels of the batches that these messages, which have just been retracted, leave empty.
    pub async fn drop_labels_with(&self, messages: Vec<MessageId>) -> Result<()> {
        let drop_labels = sql!(
            "DELETE FROM batch_labels label
             WHERE user_id = $user AND batch_id IN (SELECT batch_id FROM messages WHERE id = ANY({messages}))
               AND NOT EXISTS (SELECT FROM messages WHERE batch_id = label.batch_id AND state = 'live')"
        );
        self.execute(drop_labels).await
    }
}

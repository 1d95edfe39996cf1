//! What a post asks to have on every memory that is read from its messages.

use nightjar_core::{BatchId, MessageId, Timestamp};
use sea_orm::{FromQueryResult, raw_sql};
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
    pub(crate) async fn labels(&self, batch: BatchId) -> Result<Option<Labels>> {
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

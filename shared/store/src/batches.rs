//! Batches: the units in which messages go through the workers.

use nightjar_core::{BatchId, JobId, MessageId, Window};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, raw_sql};

use crate::{
    Batch, Counts, Message, Result, StoreError, UserScope, UserTx,
    entity::batch::{Column, Entity},
};

/// How many turns before a batch its reader sees, to make sense of pronouns and short answers.
const EARLIER_TURNS: i32 = 6;

impl UserScope {
    pub async fn batch(&self, id: BatchId) -> Result<Batch> {
        self.batches(vec![id]).await?.pop().ok_or(StoreError::Missing("batch"))
    }

    pub async fn batches(&self, ids: Vec<BatchId>) -> Result<Vec<Batch>> {
        Ok(Entity::find().filter(Column::UserId.eq(self.id())).filter(Column::Id.eq_any(ids)).all(&self.db()).await?)
    }

    /// A batch's messages, with the turns that lead up to them.
    pub async fn window(&self, batch: &Batch) -> Result<Window> {
        let messages = self.batch_messages(batch.id).await?;
        let earlier = match messages.first() {
            Some(first) if first.position > 0 => self.messages_before(first.id, EARLIER_TURNS).await?,
            _ => Vec::new(),
        };
        let turns = |messages: Vec<Message>| messages.into_iter().map(Into::into).collect();
        Ok(Window { earlier: turns(earlier), turns: turns(messages), owner: batch.owner_name.clone() })
    }

    /// Whether this is a job of the user's, on nothing that is hidden from the viewer.
    pub async fn has_job(&self, id: JobId) -> Result<bool> {
        let user = self.id();
        let job = raw_sql!(Postgres, "SELECT FROM jobs WHERE user_id = {user} AND id = {id}");
        Ok(self.db().query_one_raw(job).await?.is_some())
    }

    /// How many accepted messages have not yet been through every stage.
    pub async fn unprocessed_messages(&self) -> Result<u64> {
        let user = self.id();
        let sum = raw_sql!(
            Postgres,
            "SELECT coalesce(sum(size), 0) AS count FROM batches WHERE user_id = {user} AND open_jobs > 0"
        );
        let row = self.db().query_one_raw(sum).await?.ok_or(StoreError::Missing("count"))?;
        Ok(row.try_get::<i64>("", "count")?.unsigned_abs())
    }

    /// Not another agent's, or their words could turn up in this agent's memories.
    async fn messages_before(&self, message: MessageId, count: i32) -> Result<Vec<Message>> {
        let user = self.id();
        self.query(raw_sql!(
            Postgres,
            "SELECT earlier.* FROM messages this JOIN messages earlier USING (conversation_id)
             WHERE this.user_id = {user} AND this.id = {message} AND earlier.state = 'live'
               AND (earlier.agent IS NULL OR earlier.agent = this.agent)
               AND earlier.position BETWEEN this.position - {count} AND this.position - 1
             ORDER BY earlier.position"
        ))
        .await
    }
}

impl UserTx {
    pub async fn insert_batches(&self, batches: Vec<Batch>) -> Result<()> {
        self.insert::<Entity>(batches).await
    }

    /// Notes how many of a batch's messages could not be read, by language.
    pub async fn set_unread(&self, batch: BatchId, unread: Counts) -> Result<()> {
        let user = self.id();
        self.execute(raw_sql!(
            Postgres,
            "UPDATE batches SET unread = {unread} WHERE user_id = {user} AND id = {batch}"
        ))
        .await?;
        Ok(())
    }
}

//! Batches: the units in which messages go through the workers.

use nightjar_core::{BatchId, MessageId, Window};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use crate::{
    Batch, Counts, Db, Message, Result, StoreError, UserScope, UserTx, sql,
    tables::batch::{Column, Table},
};

/// How many turns before a batch its reader sees, to make sense of pronouns and short answers.
const EARLIER_TURNS: i32 = 6;

impl UserScope {
    pub async fn batch(&self, id: BatchId) -> Result<Batch> {
        self.batches(vec![id]).await?.pop().ok_or(StoreError::Missing("batch"))
    }

    pub async fn batches(&self, ids: Vec<BatchId>) -> Result<Vec<Batch>> {
        Ok(Table::find().filter(Column::UserId.eq(self.id())).filter(Column::Id.eq_any(ids)).all(&self.db()).await?)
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

    /// How many accepted messages have not yet been through every stage.
    pub async fn unprocessed_messages(&self) -> Result<u64> {
        self.total(sql!("SELECT sum(size) FROM batches WHERE user_id = $user AND open_jobs > 0")).await
    }

    /// Leaves out other agents' messages, because their words could otherwise end up in this agent's memories.
    async fn messages_before(&self, message: MessageId, count: i32) -> Result<Vec<Message>> {
        self.query(sql!(
            "SELECT earlier.* FROM messages this JOIN messages earlier USING (conversation_id)
             WHERE this.user_id = $user AND this.id = {message} AND earlier.state = 'live'
               AND (earlier.agent IS NULL OR earlier.agent = this.agent)
               AND earlier.position BETWEEN this.position - {count} AND this.position - 1
             ORDER BY earlier.position"
        ))
        .await
    }
}

impl UserTx {
    pub async fn insert_batches(&self, batches: Vec<Batch>) -> Result<()> {
        self.insert::<Table>(batches).await
    }

    /// Notes how many of a batch's messages could not be read, by language.
    pub async fn set_unread(&self, batch: BatchId, unread: Counts) -> Result<()> {
        self.execute(sql!("UPDATE batches SET unread = {unread} WHERE user_id = $user AND id = {batch}")).await
    }
}

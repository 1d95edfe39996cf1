//! Messages.

use nightjar_core::{BatchId, ConversationId, MessageId};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select};

use crate::{
    Db, Direction, Message, MessageState, Page, PageRequest, Result, UserScope, UserTx, sql, sql_expr,
    tables::message::{Column, Table},
};

/// The most text on a page of more than one message.
const PAGE_BYTES: i32 = 1 << 20;

impl UserScope {
    /// By when they were said, without those that are wholly erased. A page of long messages ends before its limit.
    pub async fn messages(
        &self,
        conversation: Option<ConversationId>,
        direction: Direction,
        page: PageRequest<MessageId>,
    ) -> Result<Page<Message, MessageId>> {
        let after = |id: MessageId| match direction {
            Direction::OldestFirst => sql_expr!(
                messages,
                "(said_at, ordinal) > (SELECT said_at, ordinal FROM messages WHERE user_id = $user AND id = {id})"
            ),
            Direction::NewestFirst => sql_expr!(
                messages,
                "(said_at, ordinal) < (SELECT said_at, ordinal FROM messages WHERE user_id = $user AND id = {id})"
            ),
        };
        let messages = self
            .live_messages()
            .filter(sql_expr!(messages, "cuts ->> 'written' IS DISTINCT FROM ''"))
            .apply_if(conversation, |query, id| query.filter(Column::ConversationId.eq(id)))
            .apply_if(page.after, |query, id| query.filter(after(id)))
            .order_by(Column::SaidAt, direction.order())
            .order_by(Column::Ordinal, direction.order());
        let sizes = messages
            .clone()
            .select_only()
            .expr(sql_expr!(messages, "octet_length(coalesce(cuts ->> 'written', content))"))
            .limit(page.rows());
        let sizes: Vec<i32> = sizes.into_tuple().all(&self.db()).await?;
        let mut bytes = 0;
        let fitting = sizes.iter().position(|size| {
            bytes += size;
            bytes > PAGE_BYTES
        });
        let page = PageRequest { limit: fitting.map_or(page.limit, |count| count.max(1)), ..page };
        Ok(page.of(messages.limit(page.rows()).all(&self.db()).await?, |message| message.id))
    }

    /// Those of these messages that have not been deleted or replaced.
    pub async fn messages_by_id(&self, ids: Vec<MessageId>) -> Result<Vec<Message>> {
        Ok(self.live_messages().filter(Column::Id.eq_any(ids)).all(&self.db()).await?)
    }

    /// In the conversation's order.
    pub async fn batch_messages(&self, batch: BatchId) -> Result<Vec<Message>> {
        let messages = self.live_messages().filter(Column::BatchId.eq(batch));
        Ok(messages.order_by_asc(Column::Position).all(&self.db()).await?)
    }

    /// The live messages of these batches of one conversation, in its order.
    pub async fn messages_of_batches(&self, batches: Vec<BatchId>) -> Result<Vec<Message>> {
        let messages = self.live_messages().filter(Column::BatchId.eq_any(batches));
        Ok(messages.order_by_asc(Column::Position).all(&self.db()).await?)
    }

    fn live_messages(&self) -> Select<Table> {
        Table::find().filter(Column::UserId.eq(self.id())).filter(Column::State.eq(MessageState::Live))
    }
}

impl UserTx {
    pub async fn insert_messages(&self, mut messages: Vec<Message>) -> Result<()> {
        for message in &mut messages {
            (message.agent, message.seq) = (self.viewer().sign(message.agent.as_deref())?, self.seq());
        }
        self.cut_like_copies(&mut messages).await?;
        self.insert::<Table>(messages).await
    }

    /// Points what a person has corrected, pinned or deleted at each message's revision, in place of the earlier one.
    pub async fn carry_over_edits(&self, earlier: Vec<MessageId>, revised: &[Message]) -> Result<()> {
        let (ids, times, days, by_owner): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) =
            revised.iter().map(|new| (new.id, new.said_at, new.day, new.by_owner)).collect();
        self.execute(sql!(
            "WITH moved AS (
                 SELECT revised.*, message.said_at AS was_at, message.ordinal, message.fingerprint
                 FROM unnest({earlier}::uuid[], {ids}::uuid[], {times}::timestamptz[], {days}::date[],
                             {by_owner}::boolean[]) revised (earlier, id, said_at, day, by_owner)
                 JOIN messages message ON message.user_id = $user AND message.id = earlier
             ), source AS (
                 UPDATE memory_sources SET message_id = moved.id FROM moved
                 WHERE user_id = $user AND message_id = earlier
                   AND (rank > 0 OR (SELECT by_hand OR status = 'deleted' FROM memories WHERE id = memory_id))
             ), memory AS (
                 UPDATE memories
                 SET (said_at, day, by_owner, seq) = (moved.said_at, moved.day, moved.by_owner, $seq),
                     valid_from = CASE valid_from WHEN was_at THEN moved.said_at ELSE valid_from END
                 FROM moved
                 WHERE user_id = $user AND memories.said_at = was_at AND memories.ordinal = moved.ordinal
                   AND conversation_id IS NOT NULL AND (by_hand OR status = 'deleted')
             ), overridden AS (
                 INSERT INTO overridden_claims (user_id, fingerprint, said_at, places)
                 SELECT user_id, fingerprint, moved.said_at, places
                 FROM overridden_claims claim JOIN moved USING (fingerprint)
                 WHERE user_id = $user AND claim.said_at = was_at AND moved.said_at <> was_at
             )
             UPDATE observations SET (message_id, said_at, day) = (moved.id, moved.said_at, moved.day) FROM moved
             WHERE user_id = $user AND message_id = earlier
               AND (value = '' OR (moved.by_owner AND (SELECT by_hand FROM memories WHERE id = memory_id)))"
        ))
        .await
    }

    /// Stores messages as they are, with their agents and cuts.
    pub async fn insert_revisions(&self, revised: Vec<Message>) -> Result<()> {
        self.insert::<Table>(revised.into_iter().map(|message| Message { seq: self.seq(), ..message }).collect()).await
    }
}

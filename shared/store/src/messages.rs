//! Messages.

use nightjar_core::{BatchId, ConversationId, MessageId, Timestamp};
use sea_orm::{
    ColumnTrait, DerivePartialModel, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select,
    sea_query::Expr,
};

use crate::{
    Conversation, Message, MessageState, Page, PageRequest, Result, UserScope, UserTx,
    entity::message::{self, Column, Entity},
};

/// The most text on a page of more than one message.
const PAGE_BYTES: i32 = 1 << 20;

/// As much of a stored message as it takes to recognise it when it is posted again.
#[derive(Debug, Clone, DerivePartialModel)]
#[sea_orm(entity = "message::Entity")]
pub struct MessageStub {
    pub id: MessageId,
    pub batch_id: BatchId,
    pub position: i32,
    pub ordinal: i64,
    pub revision: i32,
    pub state: MessageState,
    pub external_id: Option<String>,
    pub fingerprint: Vec<u8>,
    pub said_at: Timestamp,
    pub time_given: bool,
}

impl UserScope {
    /// Oldest first. A page of long messages ends before its limit.
    pub async fn messages(
        &self,
        conversation: Option<ConversationId>,
        page: PageRequest<MessageId>,
    ) -> Result<Page<Message, MessageId>> {
        const AFTER: &str =
            "(said_at, ordinal) > (SELECT said_at, ordinal FROM messages WHERE user_id = $1 AND id = $2)";
        let messages = self
            .live_messages()
            .apply_if(conversation, |query, id| query.filter(Column::ConversationId.eq(id)))
            .apply_if(page.after, |query, id| query.filter(Expr::cust_with_values(AFTER, [self.id().0, id.0])))
            .order_by_asc(Column::SaidAt)
            .order_by_asc(Column::Ordinal);
        let sizes = messages.clone().select_only().expr(Expr::cust("octet_length(content)")).limit(page.rows());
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

    /// A conversation in order, deleted messages included: all of it, or only the messages with these ids.
    pub async fn message_stubs(
        &self,
        conversation: ConversationId,
        external_ids: Option<Vec<String>>,
    ) -> Result<Vec<MessageStub>> {
        // The state is spelled out, not bound, so that a cached plan can use the partial indexes.
        let stubs = Entity::find()
            .filter(Column::UserId.eq(self.id()))
            .filter(Column::ConversationId.eq(conversation))
            .filter(Expr::cust("state <> 'replaced'"))
            .apply_if(external_ids, |query, ids| query.filter(Column::ExternalId.eq_any(ids)));
        Ok(stubs.order_by_asc(Column::Position).into_partial_model().all(&self.db()).await?)
    }

    /// The last `count` places of a conversation, in order, without the messages that were deleted from them.
    pub async fn last_stubs(&self, conversation: &Conversation, count: usize) -> Result<Vec<MessageStub>> {
        let first = i64::from(conversation.length) - count as i64;
        let stubs = self.live_messages().filter(Column::ConversationId.eq(conversation.id));
        let stubs = stubs.filter(Expr::cust("state <> 'replaced'")).filter(Column::Position.gte(first));
        Ok(stubs.order_by_asc(Column::Position).into_partial_model().all(&self.db()).await?)
    }

    fn live_messages(&self) -> Select<Entity> {
        Entity::find().filter(Column::UserId.eq(self.id())).filter(Column::State.eq(MessageState::Live))
    }
}

impl UserTx {
    pub async fn insert_messages(&self, mut messages: Vec<Message>) -> Result<()> {
        for message in &mut messages {
            (message.agent, message.seq) = (self.viewer().sign(message.agent.as_deref())?, self.seq());
        }
        self.insert::<Entity>(messages).await
    }
}

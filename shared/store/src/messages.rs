//! Messages.

use nightjar_core::{BatchId, ConversationId, MessageId};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select, sea_query::Expr};

use crate::{
    Message, MessageState, Page, PageRequest, Result, UserScope, UserTx,
    entity::message::{Column, Entity},
};

/// The most text on a page of more than one message.
const PAGE_BYTES: i32 = 1 << 20;

impl UserScope {
    /// Oldest first, without those that are wholly erased. A page of long messages ends before its limit.
    pub async fn messages(
        &self,
        conversation: Option<ConversationId>,
        page: PageRequest<MessageId>,
    ) -> Result<Page<Message, MessageId>> {
        const AFTER: &str =
            "(said_at, ordinal) > (SELECT said_at, ordinal FROM messages WHERE user_id = $1 AND id = $2)";
        let messages = self
            .live_messages()
            .filter(Expr::cust("cuts ->> 'written' IS DISTINCT FROM ''"))
            .apply_if(conversation, |query, id| query.filter(Column::ConversationId.eq(id)))
            .apply_if(page.after, |query, id| query.filter(Expr::cust_with_values(AFTER, [self.id().0, id.0])))
            .order_by_asc(Column::SaidAt)
            .order_by_asc(Column::Ordinal);
        let sizes = messages
            .clone()
            .select_only()
            .expr(Expr::cust("octet_length(coalesce(cuts ->> 'written', content))"))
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

    fn live_messages(&self) -> Select<Entity> {
        Entity::find().filter(Column::UserId.eq(self.id())).filter(Column::State.eq(MessageState::Live))
    }
}

impl UserTx {
    pub async fn insert_messages(&self, mut messages: Vec<Message>) -> Result<()> {
        for message in &mut messages {
            (message.agent, message.seq) = (self.viewer().sign(message.agent.as_deref())?, self.seq());
        }
        self.cut_like_copies(&mut messages).await?;
        self.insert::<Entity>(messages).await
    }
}

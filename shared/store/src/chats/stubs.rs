//! What a post is matched against.

use nightjar_core::{BatchId, ConversationId, MessageId, Role, Timestamp, Zone};
use sea_orm::{ColumnTrait, Condition, DerivePartialModel, EntityTrait, QueryFilter, QueryOrder, QueryTrait};

use crate::{
    Db, MessageState, Result, UserScope, sql_expr,
    tables::message::{Column, Table},
};

/// As much of a stored message as it takes to recognise it when it is posted again.
#[derive(Debug, Clone, DerivePartialModel)]
#[sea_orm(entity = "Table")]
pub struct MessageStub {
    pub id: MessageId,
    pub batch_id: BatchId,
    pub position: i32,
    pub ordinal: i64,
    pub revision: i32,
    pub state: MessageState,
    pub external_id: Option<String>,
    pub role: Role,
    pub by_owner: bool,
    pub agent: Option<String>,
    pub fingerprint: Vec<u8>,
    pub said_at: Timestamp,
    pub time_given: bool,
    pub zone: Zone,
    pub date_order: Option<String>,
}

/// A conversation's messages from one position on, and some from before it.
#[derive(Debug, Clone, Default)]
pub struct StubFilter {
    pub from: i32,
    /// Also those that have these ids.
    pub external_ids: Vec<String>,
    /// Also the system prompts.
    pub prompts: bool,
}

impl UserScope {
    /// A conversation in order, deleted messages included.
    pub async fn message_stubs(
        &self,
        conversation: ConversationId,
        filter: Option<StubFilter>,
    ) -> Result<Vec<MessageStub>> {
        let wanted = filter.map(|StubFilter { from, external_ids, prompts }| {
            Condition::any()
                .add(Column::Position.gte(from))
                .add_option((!external_ids.is_empty()).then(|| Column::ExternalId.eq_any(external_ids)))
                .add_option(prompts.then(|| Column::Role.eq(Role::System)))
        });
        // The state is spelled out, not bound, so that a cached plan can use the partial indexes.
        let stubs = Table::find()
            .filter(Column::UserId.eq(self.id()))
            .filter(Column::ConversationId.eq(conversation))
            .filter(sql_expr!(messages, "state <> 'replaced'"))
            .apply_if(wanted, QueryFilter::filter);
        Ok(stubs.order_by_asc(Column::Position).into_partial_model().all(&self.db()).await?)
    }
}

//! A [`Filter`] as SQL.

use nightjar_core::{ConversationId, Filter, RecordType};
use sea_orm::{Condition, ExprTrait, sea_query::Expr};

use crate::{UserScope, sql_expr};

/// The table of a type of record, and the column that has its time.
pub(super) fn columns(record_type: RecordType) -> (&'static str, Expr) {
    match record_type {
        RecordType::Message => ("messages", sql_expr!(messages, "said_at")),
        RecordType::Memory => ("memories", sql_expr!(memories, "said_at")),
        RecordType::Summary => ("summaries", sql_expr!(summaries, "date")),
    }
}

impl UserScope {
    /// The filter's conditions on stored columns. Only those that are set appear, so that Postgres can plan for them.
    pub(crate) fn passing(&self, filter: &Filter, of: RecordType, conversation: Option<ConversationId>) -> Condition {
        let (_, time) = columns(of);
        let is_live = match of {
            RecordType::Message => sql_expr!(messages, "state = 'live'"),
            RecordType::Memory => sql_expr!(memories, "status <> 'deleted'"),
            RecordType::Summary => sql_expr!(summaries, "content <> ''"),
        };
        let conversation = conversation.map(|id| match of {
            RecordType::Summary => Expr::Constant(false.into()),
            _ => sql_expr!(messages | memories, "conversation_id = {id}"),
        });
        let only = filter.only.as_ref().map(|ids| Vec::from_iter(ids.iter().copied()));
        let agent = filter.agent.as_deref().or(self.viewer().agent()).filter(|_| filter.own_only);
        let mut conditions = vec![
            Some(is_live),
            only.map(|ids| sql_expr!(messages | memories | summaries, "id = ANY({ids})")),
            filter.since.map(|since| time.clone().gte(since)),
            filter.until.map(|until| time.clone().lt(until)),
            agent.map(|agent| sql_expr!(messages | memories | summaries, "agent = {agent}")),
            conversation,
        ];
        if of == RecordType::Memory {
            let metadata = serde_json::Value::from(filter.metadata.clone());
            conditions.extend([
                (!filter.layers.is_empty()).then(|| sql_expr!(memories, "layer = ANY({filter.layers})")),
                (!filter.kinds.is_empty()).then(|| sql_expr!(memories, "kind = ANY({filter.kinds})")),
                (!filter.tags.is_empty()).then(|| sql_expr!(memories, "tags @> {filter.tags}")),
                (!filter.metadata.is_empty()).then(|| sql_expr!(memories, "metadata @> {metadata}::jsonb")),
                filter.source.as_deref().map(|source| sql_expr!(memories, "source = {source}")),
                filter.pinned.map(|pinned| sql_expr!(memories, "pinned = {pinned}")),
            ]);
        }
        conditions.into_iter().flatten().fold(Condition::all(), Condition::add)
    }
}

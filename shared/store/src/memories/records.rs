//! Memories and the messages that they cite.

use std::collections::HashMap;

use nightjar_core::{BatchId, Filter, Kind, MemoryId, MessageId, RecordType, Status, clock};
use sea_orm::{
    ColumnTrait, EntityTrait, FromQueryResult, QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select,
    sea_query::ExprTrait,
};

use crate::{
    Db, Direction, Memory, MemorySource, Page, PageRequest, Result, UserScope, UserTx, sql, sql_expr,
    tables::{
        memory::{Column, Table},
        memory_source,
    },
};

/// A message that a memory rests on.
#[derive(Debug, Clone, PartialEq, FromQueryResult)]
pub struct Citation {
    pub memory_id: MemoryId,
    pub message_id: MessageId,
    pub external_id: Option<String>,
    pub quote: String,
}

pub type Citations = HashMap<MemoryId, Vec<Citation>>;

impl UserScope {
    /// By when they were said. One that has expired counts as archived, and passages are listed only when
    /// the filter asks for them.
    pub async fn memories_where(
        &self,
        statuses: Vec<Status>,
        filter: &Filter,
        direction: Direction,
        page: PageRequest<MemoryId>,
    ) -> Result<Page<Memory, MemoryId>> {
        let after = |id: MemoryId| match direction {
            Direction::OldestFirst => sql_expr!(
                memories,
                "(said_at, ordinal, part, id) >
                 (SELECT said_at, ordinal, part, id FROM memories WHERE user_id = $user AND id = {id})"
            ),
            Direction::NewestFirst => sql_expr!(
                memories,
                "(said_at, ordinal, part, id) <
                 (SELECT said_at, ordinal, part, id FROM memories WHERE user_id = $user AND id = {id})"
            ),
        };
        let status = sql_expr!(memories, "shown_status(status, expires_at, {clock::now()})");
        let memories = self
            .memories_in(direction)
            .filter(status.is_in(statuses))
            .filter(self.passing(filter, RecordType::Memory, None))
            .apply_if(filter.kinds.is_empty().then_some(Kind::Passage), |query, kind| {
                query.filter(Column::Kind.ne(kind))
            })
            .apply_if(page.after, |query, id| query.filter(after(id)));
        Ok(page.of(memories.limit(page.rows()).all(&self.db()).await?, |memory| memory.id))
    }

    /// `None` if it has been deleted.
    pub async fn memory(&self, id: MemoryId) -> Result<Option<Memory>> {
        Ok(self.memories_by_id(vec![id]).await?.pop().filter(|memory| memory.status != Status::Deleted))
    }

    /// Whatever their status.
    pub async fn memories_by_id(&self, ids: Vec<MemoryId>) -> Result<Vec<Memory>> {
        Ok(self.memories_as_said().filter(Column::Id.eq_any(ids)).all(&self.db()).await?)
    }

    pub async fn batch_memories(&self, batch: BatchId) -> Result<Vec<Memory>> {
        let memories = self.memories_as_said().filter(Column::BatchId.eq(batch));
        Ok(memories.filter(Column::Status.ne(Status::Deleted)).all(&self.db()).await?)
    }

    /// Each memory's own sources, then those of the repeats that were merged into it.
    pub async fn citations(&self, memories: Vec<MemoryId>) -> Result<Citations> {
        // The subqueries hide the array's length from the planner, which would otherwise plan every call afresh.
        let rows: Vec<Citation> = self
            .query(sql!(
                "SELECT cited.survivor AS memory_id, message_id, external_id, quote
                 FROM (SELECT id AS survivor, id FROM unnest((SELECT {memories}::uuid[])) id
                       UNION ALL
                       SELECT merged_into, id FROM memories WHERE merged_into = ANY((SELECT {memories})::uuid[])
                         AND status = 'merged') cited
                 JOIN quotes ON quotes.memory_id = cited.id
                 WHERE user_id = $user
                 ORDER BY cited.survivor <> cited.id, rank, said_at, ordinal"
            ))
            .await?;
        let mut citations = Citations::new();
        for row in rows {
            let cited = citations.entry(row.memory_id).or_default();
            if cited.iter().all(|earlier| earlier.message_id != row.message_id) {
                cited.push(row);
            }
        }
        Ok(citations)
    }

    pub(crate) fn memories_as_said(&self) -> Select<Table> {
        self.memories_in(Direction::OldestFirst)
    }

    fn memories_in(&self, direction: Direction) -> Select<Table> {
        let own = Table::find().filter(Column::UserId.eq(self.id()));
        let as_said = [Column::SaidAt, Column::Ordinal, Column::Part, Column::Id];
        as_said.into_iter().fold(own, |query, column| query.order_by(column, direction.order()))
    }
}

impl UserTx {
    pub async fn insert_memories(&self, memories: Vec<Memory>, sources: Vec<MemorySource>) -> Result<()> {
        self.insert::<Table>(memories).await?;
        self.insert::<memory_source::Table>(sources).await
    }
}

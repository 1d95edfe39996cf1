//! How much a user has stored.

use nightjar_core::{Kind, Layer, Status, clock};
use nightjar_language::chunks::{CHUNK_BYTES, MOST_CHUNKS};
use sea_orm::{DbBackend, FromQueryResult, Statement};

use crate::{Db, Result, Sql, StoreError, UserScope, Viewer, sql};

/// How many memories have one layer, kind and status. An expired one counts as archived.
#[derive(Debug, Clone, FromQueryResult)]
pub struct MemoryCount {
    pub layer: Layer,
    pub kind: Kind,
    pub status: Status,
    pub count: i64,
    pub pinned: i64,
}

#[derive(Debug, Clone, Default, FromQueryResult)]
pub struct RecordCounts {
    pub conversations: i64,
    pub messages: i64,
    pub summaries: i64,
    pub entities: i64,
    pub triplets: i64,
    /// Of messages, memories and summaries.
    pub text_bytes: i64,
    /// About how many vectors the index holds.
    pub vectors: i64,
}

/// How many items each of a user's lists has.
#[derive(Debug, Clone, Copy, Default, FromQueryResult)]
pub struct ListLengths {
    /// Memories by their status, without the passages.
    pub current: i64,
    pub superseded: i64,
    pub archived: i64,
    /// The current ones.
    pub passages: i64,
    pub conflicts: i64,
    pub settled_conflicts: i64,
    pub conversations: i64,
    pub messages: i64,
    pub transcripts: i64,
    /// Summaries by their period.
    pub days: i64,
    pub weeks: i64,
    pub months: i64,
}

/// The size of a user's rows in one table, before compression and without indexes.
#[derive(Debug, Clone, FromQueryResult)]
pub struct TableSize {
    pub name: String,
    pub bytes: i64,
}

impl UserScope {
    pub async fn memory_counts(&self) -> Result<Vec<MemoryCount>> {
        self.query(sql!(
            "SELECT layer, kind, shown_status(status, expires_at, {clock::now()}) AS status, count(*),
                    count(*) FILTER (WHERE pinned) AS pinned
             FROM memories WHERE user_id = $user AND status <> 'deleted' GROUP BY 1, 2, 3"
        ))
        .await
    }

    pub async fn list_lengths(&self) -> Result<ListLengths> {
        self.query_one(sql!(
            "SELECT *, (SELECT count(*) FROM transcripts WHERE user_id = $user) AS transcripts FROM (
                 SELECT count(*) FILTER (WHERE shown = 'current' AND kind <> 'passage') AS current,
                        count(*) FILTER (WHERE shown = 'superseded' AND kind <> 'passage') AS superseded,
                        count(*) FILTER (WHERE shown = 'archived' AND kind <> 'passage') AS archived,
                        count(*) FILTER (WHERE shown = 'current' AND kind = 'passage') AS passages
                 FROM memories, shown_status(status, expires_at, {clock::now()}) shown WHERE user_id = $user
             ) by_status, (
                 SELECT count(*) FILTER (WHERE state = 'standing' AND NOT EXISTS (
                            SELECT FROM memories WHERE id IN (memory_id, other_id) AND status <> 'current'
                        )) AS conflicts,
                        count(*) FILTER (WHERE state = 'settled') AS settled_conflicts
                 FROM decisions WHERE user_id = $user AND outcome = 'conflict'
             ) by_state, (
                 SELECT count(DISTINCT conversation_id) AS conversations, count(*) AS messages FROM messages
                 WHERE user_id = $user AND state = 'live' AND cuts ->> 'written' IS DISTINCT FROM ''
             ) said, (
                 SELECT count(*) FILTER (WHERE period = 'day') AS days, count(*) FILTER (WHERE period = 'week') AS weeks,
                        count(*) FILTER (WHERE period = 'month') AS months
                 FROM summaries WHERE user_id = $user AND content <> ''
             ) by_period"
        ))
        .await
    }

    pub async fn record_counts(&self) -> Result<RecordCounts> {
        let (chunk, most) = (CHUNK_BYTES as i32, MOST_CHUNKS as i32);
        let counts = sql!(
            "WITH record (id, type, bytes) AS (
                 SELECT id, 'message', octet_length(content) FROM messages WHERE user_id = $user AND state = 'live'
                 UNION ALL
                 SELECT id, 'memory', octet_length(content) FROM memories WHERE user_id = $user
                 UNION ALL
                 SELECT id, 'summary', octet_length(content) FROM summaries WHERE user_id = $user AND content <> ''
             )
             SELECT (SELECT count(*) FROM conversations WHERE user_id = $user) AS conversations,
                    count(*) FILTER (WHERE type = 'message') AS messages,
                    count(*) FILTER (WHERE type = 'summary') AS summaries,
                    (SELECT count(*) FROM entities WHERE user_id = $user) AS entities,
                    (SELECT count(*) FROM triplets WHERE user_id = $user AND status = 'current') AS triplets,
                    coalesce(sum(bytes), 0) AS text_bytes,
                    coalesce(sum(least(bytes / {chunk} + 1, CASE WHEN type <> 'memory' THEN {most}::integer END))
                             FILTER (WHERE record_id IS NOT NULL), 0) AS vectors
             FROM record LEFT JOIN search_terms ON user_id = $user AND record_id = id"
        );
        self.query_one(counts).await
    }

    /// Every table that references `users` is measured, so none can be forgotten here. Some of them count every agent's rows,
    /// so an agent gets no sizes.
    #[expect(clippy::disallowed_methods, reason = "the tables and columns come from the catalog")]
    pub async fn table_sizes(&self) -> Result<Vec<TableSize>> {
        if *self.viewer() != Viewer::Owner {
            return Ok(Vec::new());
        }
        let compose = sql!(
            "SELECT string_agg(format(
                 'SELECT %L AS name, sum(pg_column_size(own.*)) AS bytes FROM %s own WHERE %I = $1 HAVING count(*) > 0',
                 conrelid::regclass, conrelid::regclass, attname
             ), ' UNION ALL ') AS query
             FROM pg_constraint JOIN pg_attribute ON (attrelid, attnum) = (conrelid, conkey[1])
             WHERE confrelid = 'users'::regclass AND attname = 'user_id'"
        );
        let query: String = self.value(compose).await?.ok_or(StoreError::Missing("list of tables"))?;
        self.query(Sql(Statement::from_sql_and_values(DbBackend::Postgres, query, [self.id().into()]))).await
    }
}

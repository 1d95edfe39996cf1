//! What search reads: all that changed since a `seq` for a user who fits in memory, and candidates for one who does not.

use chrono::NaiveDate;
use nightjar_core::{BatchId, ConversationId, Kind, Layer, MemoryId, RecordId, RecordType, Seq, Timestamp, clock};
use sea_orm::{
    Condition, ConnectionTrait, ExprTrait, FromQueryResult, Order, raw_sql,
    sea_query::{Expr, Query, SelectStatement},
};

use crate::{Memory, Message, Result, StoreError, Summary, UserScope};

/// Rows of every searchable kind, tombstones included.
#[derive(Debug, Default)]
pub struct Searchable {
    pub messages: Vec<Message>,
    pub memories: Vec<Memory>,
    pub summaries: Vec<Summary>,
}

#[derive(Debug, Clone, Copy, FromQueryResult)]
pub struct SearchableSize {
    pub records: i64,
    pub text_bytes: i64,
}

/// The records that hold one keyword.
#[derive(Debug, Clone, FromQueryResult)]
pub struct Posting {
    pub term: i32,
    pub holders: i64,
    /// The newest of them, up to the limit that was asked for.
    pub records: Vec<RecordId>,
}

/// Conditions on records. An absent value sets none, nor does an empty list other than `types`.
#[derive(Debug, Clone, Default)]
pub struct Narrowing {
    pub types: Vec<RecordType>,
    /// Only these records, and then in no order.
    pub among: Option<Vec<RecordId>>,
    pub layers: Vec<Layer>,
    pub kinds: Vec<Kind>,
    pub tags: Vec<String>,
    pub metadata: serde_json::Map<String, serde_json::Value>,
    pub conversation: Option<String>,
    /// Only what is private to this agent.
    pub private_to: Option<String>,
    pub since: Option<Timestamp>,
    pub until: Option<Timestamp>,
}

impl Narrowing {
    /// Only the conditions that are set appear in it, so that Postgres can plan for them.
    fn select(&self, record_type: RecordType, conversation: Option<ConversationId>) -> SelectStatement {
        let (table, is_live, time) = match record_type {
            RecordType::Message => ("messages", "state = 'live'", "said_at"),
            RecordType::Memory => ("memories", "status <> 'deleted'", "said_at"),
            RecordType::Summary => ("summaries", "content <> ''", "date"),
        };
        let conversation = conversation.map(|id| match record_type {
            RecordType::Summary => Expr::Constant(false.into()),
            _ => Expr::col("conversation_id").eq(id),
        });
        let mut conditions = vec![
            Some(Expr::cust(is_live)),
            self.among.clone().map(|ids| Expr::cust_with_values("id = ANY($1)", [ids])),
            self.since.map(|since| Expr::col(time).gte(since)),
            self.until.map(|until| Expr::col(time).lt(until)),
            self.private_to.as_ref().map(|agent| Expr::col("agent").eq(agent)),
            conversation,
        ];
        if record_type == RecordType::Memory {
            let metadata = serde_json::Value::from(self.metadata.clone());
            conditions.extend([
                (!self.layers.is_empty()).then(|| Expr::col("layer").is_in(self.layers.clone())),
                (!self.kinds.is_empty()).then(|| Expr::col("kind").is_in(self.kinds.clone())),
                (!self.tags.is_empty()).then(|| Expr::cust_with_values("tags @> $1", [self.tags.clone()])),
                (!self.metadata.is_empty()).then(|| Expr::cust_with_values("metadata @> $1::jsonb", [metadata])),
            ]);
        }
        let all = conditions.into_iter().flatten().fold(Condition::all(), Condition::add);
        let mut select = Query::select().column("id").from(table).cond_where(all).take();
        if self.among.is_none() {
            select.order_by(time, Order::Desc);
        }
        select
    }
}

impl UserScope {
    /// How much changed after `since`, tombstones aside. The count of each kind stops at `limit`.
    pub async fn searchable_size(&self, since: Seq, limit: i64) -> Result<SearchableSize> {
        let user = self.id();
        let size = raw_sql!(
            Postgres,
            "SELECT count(*) AS records, coalesce(sum(bytes), 0) AS text_bytes FROM (
                 (SELECT octet_length(content) FROM messages
                  WHERE user_id = {user} AND seq > {since} AND state = 'live' LIMIT {limit})
                 UNION ALL
                 (SELECT octet_length(content) FROM memories
                  WHERE user_id = {user} AND seq > {since} AND status <> 'deleted' LIMIT {limit})
             ) changed (bytes)"
        );
        self.query(size).await?.pop().ok_or(StoreError::Missing("size"))
    }

    pub async fn searchable_since(&self, since: Seq) -> Result<Searchable> {
        let user = self.id();
        let messages = raw_sql!(Postgres, "SELECT * FROM messages WHERE user_id = {user} AND seq > {since}");
        let memories = raw_sql!(Postgres, "SELECT * FROM memories WHERE user_id = {user} AND seq > {since}");
        let summaries = raw_sql!(Postgres, "SELECT * FROM summaries WHERE user_id = {user} AND seq > {since}");
        Ok(Searchable {
            messages: self.query(messages).await?,
            memories: self.query(memories).await?,
            summaries: self.query(summaries).await?,
        })
    }

    /// These records, with what ranking them needs: the messages within `reach` turns, their memories, and what
    /// those were merged into or replaced by. With any reach, a summary brings its memories too.
    pub async fn searchable_around(&self, records: Vec<RecordId>, reach: i32) -> Result<Searchable> {
        let user = self.id();
        let messages: Vec<Message> = self
            .query(raw_sql!(
                Postgres,
                "WITH seed AS (
                     SELECT conversation_id, position FROM messages WHERE user_id = {user} AND id = ANY({records})
                     UNION
                     SELECT conversation_id, position FROM memory_sources JOIN messages ON id = message_id
                     WHERE messages.user_id = {user} AND memory_id = ANY({records}) AND rank = 0
                 ), near AS (
                     SELECT DISTINCT conversation_id, position + step AS position
                     FROM seed, generate_series(0 - {reach}, {reach}) step
                 )
                 SELECT message.* FROM near, LATERAL (
                     SELECT * FROM messages
                     WHERE (conversation_id, position) = (near.conversation_id, near.position) AND state <> 'replaced'
                     LIMIT 1
                 ) message"
            ))
            .await?;
        let said: Vec<_> = messages.iter().map(|message| message.id).collect();
        let memories = raw_sql!(
            Postgres,
            "WITH wanted AS (
                 SELECT id, merged_into, superseded_by FROM memories WHERE id = ANY({records} || ARRAY(
                     SELECT memory_id FROM memory_sources WHERE user_id = {user} AND message_id = ANY({said}) AND rank = 0
                     UNION ALL
                     SELECT unnest(memories) FROM summaries WHERE user_id = {user} AND id = ANY({records}) AND {reach} > 0
                 ))
             )
             SELECT * FROM memories
             WHERE user_id = {user} AND id = ANY(ARRAY(SELECT unnest(ARRAY[id, merged_into, superseded_by]) FROM wanted))"
        );
        let summaries = raw_sql!(Postgres, "SELECT * FROM summaries WHERE user_id = {user} AND id = ANY({records})");
        Ok(Searchable { messages, memories: self.query(memories).await?, summaries: self.query(summaries).await? })
    }

    /// Up to `limit` current memories that are pinned, of each sort of essential, and that are plans for `today` or later.
    pub async fn standing_memories(&self, today: NaiveDate, limit: i64) -> Result<Vec<RecordId>> {
        let user = self.id();
        let standing = raw_sql!(
            Postgres,
            "WITH current AS NOT MATERIALIZED (SELECT * FROM memories WHERE user_id = {user} AND status = 'current')
             (SELECT id FROM current WHERE pinned ORDER BY said_at DESC LIMIT {limit})
             UNION
             SELECT of_sort.id FROM unnest(ARRAY['health', 'home', 'work', 'family']) sort, LATERAL (
                 SELECT id FROM current WHERE shelf(essential, kind) = 0 AND essential = sort AND by_owner
                 ORDER BY said_at DESC LIMIT {limit}
             ) of_sort
             UNION
             (SELECT id FROM current WHERE kind = 'plan' AND occurred_end >= {today} ORDER BY occurred_end LIMIT {limit})"
        );
        let rows = self.db().query_all_raw(standing).await?;
        Ok(rows.iter().map(|row| row.try_get("", "id")).collect::<Result<_, _>>()?)
    }

    /// The postings of these keywords, as [hashed](crate::NewVectors::terms) for this user.
    pub async fn postings(&self, terms: Vec<i32>, limit: i32) -> Result<Vec<Posting>> {
        let user = self.id();
        // The fence keeps the planner on the keyword index: the user's own index would visit every record of theirs.
        self.query(raw_sql!(
            Postgres,
            "SELECT term, posting.* FROM unnest({terms}) term, LATERAL (
                 SELECT count(*) AS holders,
                        trim_array(array_agg(record_id ORDER BY record_id DESC), greatest(count(*) - {limit}, 0)::integer)
                            AS records
                 FROM (SELECT record_id, user_id FROM search_terms WHERE terms @> ARRAY[term] OFFSET 0) holder
                 WHERE user_id = {user}
             ) posting WHERE holders > 0"
        ))
        .await
    }

    /// The batches whose messages are not in the keyword index yet, newest first. They enter it all at once.
    pub async fn unindexed_batches(&self) -> Result<Vec<BatchId>> {
        let user = self.id();
        let batches = raw_sql!(
            Postgres,
            "SELECT batch.id FROM batches batch, LATERAL (
                 SELECT id FROM messages WHERE batch_id = batch.id AND state = 'live' AND role <> 'system' LIMIT 1
             ) message
             WHERE user_id = {user} AND open_jobs > 0
               AND NOT EXISTS (SELECT FROM search_terms WHERE record_id = message.id)
             ORDER BY batch.id DESC"
        );
        let rows = self.db().query_all_raw(batches).await?;
        Ok(rows.iter().map(|row| row.try_get("", "id")).collect::<Result<_, _>>()?)
    }

    /// Whether all of the user's records are being embedded again, as after an import or the loss of the index.
    pub async fn is_being_reindexed(&self) -> Result<bool> {
        let user = self.id();
        let job = raw_sql!(
            Postgres,
            "SELECT FROM jobs WHERE user_id = {user} AND kind = 'reindex' AND finished_at IS NULL LIMIT 1"
        );
        Ok(self.db().query_one_raw(job).await?.is_some())
    }

    /// The memories of each entity that has a name or a holder, and from two to `most` memories. With `near`, only the
    /// entities of those memories and of those messages' memories.
    pub async fn linked_memories(&self, near: Option<Vec<RecordId>>, most: i64) -> Result<Vec<Vec<RecordId>>> {
        let user = self.id();
        let links = match near {
            None => raw_sql!(
                Postgres,
                "SELECT array_agg(DISTINCT memory_id) AS memories
                 FROM entities entity
                 JOIN entity_aliases alias ON alias.entity_id = entity.id
                 JOIN entity_mentions mention ON mention.user_id = {user} AND mention.alias_id = alias.id
                 WHERE entity.user_id = {user} AND NOT is_owner AND (proper OR holder_id IS NOT NULL)
                 GROUP BY entity.id HAVING count(*) BETWEEN 2 AND {most}"
            ),
            Some(near) => raw_sql!(
                Postgres,
                "SELECT memories FROM (
                     SELECT DISTINCT entity.id FROM entity_mentions
                     JOIN entity_aliases alias ON alias.id = alias_id JOIN entities entity ON entity.id = entity_id
                     WHERE entity.user_id = {user} AND NOT is_owner AND (proper OR holder_id IS NOT NULL)
                       AND memory_id = ANY({near} || ARRAY(
                           SELECT memory_id FROM memory_sources WHERE user_id = {user} AND message_id = ANY({near})
                       ))
                 ) entity, LATERAL (
                     SELECT ARRAY(
                         SELECT memory_id FROM entity_memories WHERE user_id = {user} AND entity_id = entity.id LIMIT {most} + 1
                     ) AS memories OFFSET 0
                 ) linked WHERE cardinality(memories) BETWEEN 2 AND {most}"
            ),
        };
        let rows = self.db().query_all_raw(links).await?;
        Ok(rows.iter().map(|row| row.try_get("", "memories")).collect::<Result<_, _>>()?)
    }

    /// The ids of the newest records that meet the conditions, up to `limit` of each type.
    pub async fn records_within(&self, narrowing: &Narrowing, limit: u64) -> Result<Vec<RecordId>> {
        let conversation = match &narrowing.conversation {
            None => None,
            Some(name) => match self.conversation_named(name).await? {
                None => return Ok(Vec::new()),
                Some(found) => Some(found.id),
            },
        };
        let mut ids = Vec::new();
        for &record_type in &narrowing.types {
            let mut select = narrowing.select(record_type, conversation);
            let rows = self.db().query_all(select.and_where(Expr::col("user_id").eq(self.id())).limit(limit)).await?;
            ids.extend(rows.iter().map(|row| row.try_get::<RecordId>("", "id")).collect::<Result<Vec<_>, _>>()?);
        }
        Ok(ids)
    }

    /// Adds to memories' access counts. It takes no `seq` and waits for no lock: a memory being written misses a count.
    pub async fn count_accesses(&self, memories: Vec<MemoryId>, counts: Vec<i32>) -> Result<()> {
        let (user, now) = (self.id(), clock::now());
        let count = raw_sql!(
            Postgres,
            "WITH free AS (
                 SELECT id FROM memories WHERE user_id = {user} AND id = ANY({memories}) FOR NO KEY UPDATE SKIP LOCKED
             )
             UPDATE memories SET access_count = least(access_count::bigint + used.count, 2147483647), accessed_at = {now}
             FROM unnest({memories}, {counts}) used (id, count) JOIN free USING (id) WHERE memories.id = used.id"
        );
        self.db().execute_raw(count).await?;
        Ok(())
    }
}

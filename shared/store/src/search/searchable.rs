//! What search reads: all that changed since a `seq` for a user who fits in memory, and candidates for one who does not.

use chrono::NaiveDate;
use nightjar_core::{BatchId, Filter, MemoryId, RecordId, RecordType, Seq, clock};
use sea_orm::{FromQueryResult, Order, sea_query::Query};
use strum::VariantArray;

use super::filter::columns;
use crate::{Db, Memory, Message, Result, Sql, Summary, UserScope, sql, sql_expr};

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

impl UserScope {
    /// How much changed after `since`, tombstones aside. The count of each kind stops at `limit`.
    pub async fn searchable_size(&self, since: Seq, limit: i64) -> Result<SearchableSize> {
        let size = sql!(
            "SELECT count(*) AS records, coalesce(sum(bytes), 0) AS text_bytes FROM (
                 (SELECT octet_length(content) FROM messages
                  WHERE user_id = $user AND seq > {since} AND state = 'live' LIMIT {limit})
                 UNION ALL
                 (SELECT octet_length(content) FROM memories
                  WHERE user_id = $user AND seq > {since} AND status <> 'deleted' LIMIT {limit})
             ) changed (bytes)"
        );
        self.query_one(size).await
    }

    pub async fn searchable_since(&self, since: Seq) -> Result<Searchable> {
        let messages = sql!("SELECT * FROM messages WHERE user_id = $user AND seq > {since}");
        let memories = sql!("SELECT * FROM memories WHERE user_id = $user AND seq > {since}");
        let summaries = sql!("SELECT * FROM summaries WHERE user_id = $user AND seq > {since}");
        Ok(Searchable {
            messages: self.query(messages).await?,
            memories: self.query(memories).await?,
            summaries: self.query(summaries).await?,
        })
    }

    /// These records, with what ranking them needs: the messages within `reach` turns, their memories, and what
    /// those were merged into or replaced by. With any reach, a summary brings its memories too.
    pub async fn searchable_around(&self, records: Vec<RecordId>, reach: i32) -> Result<Searchable> {
        let messages: Vec<Message> = self
            .query(sql!(
                "WITH seed AS (
                     SELECT conversation_id, position FROM messages WHERE user_id = $user AND id = ANY({records})
                     UNION
                     SELECT conversation_id, position FROM memory_sources JOIN messages ON id = message_id
                     WHERE messages.user_id = $user AND memory_id = ANY({records}) AND rank = 0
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
        let memories = sql!(
            "WITH wanted AS (
                 SELECT id, merged_into, superseded_by FROM memories WHERE id = ANY({records} || ARRAY(
                     SELECT memory_id FROM memory_sources WHERE user_id = $user AND message_id = ANY({said})
                       AND rank = 0
                     UNION ALL
                     SELECT unnest(memories) FROM summaries WHERE user_id = $user AND id = ANY({records})
                       AND {reach} > 0
                 ))
             )
             SELECT * FROM memories
             WHERE user_id = $user AND id = ANY(ARRAY(SELECT unnest(ARRAY[id, merged_into, superseded_by])
                                                      FROM wanted))"
        );
        let summaries = sql!("SELECT * FROM summaries WHERE user_id = $user AND id = ANY({records})");
        Ok(Searchable { messages, memories: self.query(memories).await?, summaries: self.query(summaries).await? })
    }

    /// Up to `limit` current memories that are pinned, of each sort of essential, and that are plans for `today` or later.
    pub async fn standing_memories(&self, today: NaiveDate, limit: i64) -> Result<Vec<RecordId>> {
        let standing = sql!(
            "WITH current AS NOT MATERIALIZED (SELECT * FROM memories WHERE user_id = $user AND status = 'current')
             (SELECT id FROM current WHERE pinned ORDER BY said_at DESC LIMIT {limit})
             UNION
             SELECT of_sort.id FROM unnest(ARRAY['health', 'home', 'work', 'family']) sort, LATERAL (
                 SELECT id FROM current WHERE shelf(essential, kind) = 0 AND essential = sort AND by_owner
                 ORDER BY said_at DESC LIMIT {limit}
             ) of_sort
             UNION
             (SELECT id FROM current WHERE kind = 'plan' AND occurred_end >= {today} ORDER BY occurred_end
              LIMIT {limit})"
        );
        self.values(standing).await
    }

    /// The postings of these keywords, as [hashed](crate::NewVectors::terms) for this user.
    pub async fn postings(&self, terms: Vec<i32>, limit: i32) -> Result<Vec<Posting>> {
        // `OFFSET 0` keeps the planner on the keyword index: the user's own index would visit every record of theirs.
        self.query(sql!(
            "SELECT term, posting.* FROM unnest({terms}::integer[]) term, LATERAL (
                 SELECT count(*) AS holders,
                        trim_array(array_agg(record_id
                                             ORDER BY record_id DESC), greatest(count(*) - {limit}, 0)::integer)
                            AS records
                 FROM (SELECT record_id, user_id FROM search_terms WHERE terms @> ARRAY[term] OFFSET 0) holder
                 WHERE user_id = $user
             ) posting WHERE holders > 0"
        ))
        .await
    }

    /// The batches whose messages are not in the keyword index yet, newest first. They enter it all at once.
    pub async fn unindexed_batches(&self) -> Result<Vec<BatchId>> {
        let batches = sql!(
            "SELECT batch.id FROM batches batch, LATERAL (
                 SELECT id FROM messages WHERE batch_id = batch.id AND state = 'live' AND role <> 'system' LIMIT 1
             ) message
             WHERE user_id = $user AND open_jobs > 0
               AND NOT EXISTS (SELECT FROM search_terms WHERE record_id = message.id)
             ORDER BY batch.id DESC"
        );
        self.values(batches).await
    }

    /// The memories of each entity that has a name or a holder, and from two to `most` memories. With `near`, only the
    /// entities of those memories and of those messages' memories.
    pub async fn linked_memories(&self, near: Option<Vec<RecordId>>, most: i64) -> Result<Vec<Vec<RecordId>>> {
        let links = match near {
            None => sql!(
                "SELECT array_agg(DISTINCT memory_id) AS memories
                 FROM entities entity
                 JOIN entity_aliases alias ON alias.entity_id = entity.id
                 JOIN entity_mentions mention ON mention.user_id = $user AND mention.alias_id = alias.id
                 WHERE entity.user_id = $user AND NOT is_owner AND (proper OR holder_id IS NOT NULL)
                 GROUP BY entity.id HAVING count(*) BETWEEN 2 AND {most}"
            ),
            Some(near) => sql!(
                "SELECT memories FROM (
                     SELECT DISTINCT entity.id FROM entity_mentions
                     JOIN entity_aliases alias ON alias.id = alias_id JOIN entities entity ON entity.id = entity_id
                     WHERE entity.user_id = $user AND NOT is_owner AND (proper OR holder_id IS NOT NULL)
                       AND memory_id = ANY({near} || ARRAY(
                           SELECT memory_id FROM memory_sources WHERE user_id = $user AND message_id = ANY({near})
                       ))
                 ) entity, LATERAL (
                     SELECT ARRAY(
                         SELECT memory_id FROM entity_memories WHERE user_id = $user AND entity_id = entity.id
                         LIMIT {most} + 1
                     ) AS memories OFFSET 0
                 ) linked WHERE cardinality(memories) BETWEEN 2 AND {most}"
            ),
        };
        self.values(links).await
    }

    /// The ids of the newest records that meet the filter in Postgres, up to `limit` of each type. With `only`, they are in no
    /// order.
    pub async fn records_within(&self, filter: &Filter, limit: u64) -> Result<Vec<RecordId>> {
        let conversation = match &filter.conversation {
            None => None,
            Some(name) => match self.conversation_named(name).await? {
                None => return Ok(Vec::new()),
                Some(found) => Some(found.id),
            },
        };
        let mut ids = Vec::new();
        for &record_type in RecordType::VARIANTS.iter().filter(|&&record_type| filter.wants(record_type)) {
            let (table, time) = columns(record_type);
            let mut select = Query::select();
            select.expr(sql_expr!(messages | memories | summaries, "id")).from(table);
            select.cond_where(self.passing(filter, record_type, conversation)).limit(limit);
            if filter.only.is_none() {
                select.order_by_expr(time, Order::Desc);
            }
            select.and_where(sql_expr!(messages | memories | summaries, "user_id = $user"));
            ids.extend(self.values::<RecordId>(Sql::from(&select)).await?);
        }
        Ok(ids)
    }

    /// Adds to memories' access counts. It takes no `seq` and waits for no lock: a memory being written misses a count.
    pub async fn count_accesses(&self, memories: Vec<MemoryId>, counts: Vec<i32>) -> Result<()> {
        let count = sql!(
            "WITH free AS (
                 SELECT id FROM memories WHERE user_id = $user AND id = ANY({memories}) FOR NO KEY UPDATE SKIP LOCKED
             )
             UPDATE memories SET access_count = least(access_count::bigint + used.count, 2147483647),
                                 accessed_at = {clock::now()}
             FROM unnest({memories}::uuid[], {counts}::integer[]) used (id, count) JOIN free USING (id)
             WHERE memories.id = used.id"
        );
        self.execute(count).await
    }
}

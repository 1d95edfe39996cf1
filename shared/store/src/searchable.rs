//! What search reads: all that changed since a `seq` for a user who fits in memory, and candidates for one who does not.

use nightjar_core::{Kind, Layer, MemoryId, RecordId, RecordType, Seq, Timestamp, clock};
use sea_orm::{ConnectionTrait, FromQueryResult, raw_sql};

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
    pub layers: Vec<Layer>,
    pub kinds: Vec<Kind>,
    pub tags: Vec<String>,
    pub metadata: serde_json::Map<String, serde_json::Value>,
    pub conversation: Option<String>,
    pub agent: Option<String>,
    pub since: Option<Timestamp>,
    pub until: Option<Timestamp>,
}

impl UserScope {
    /// How much changed after `since`. The count of each kind stops at `limit`.
    pub async fn searchable_size(&self, since: Seq, limit: i64) -> Result<SearchableSize> {
        let user = self.id();
        let size = raw_sql!(
            Postgres,
            "SELECT count(*) AS records, coalesce(sum(bytes), 0) AS text_bytes FROM (
                 (SELECT octet_length(content) FROM messages WHERE user_id = {user} AND seq > {since} LIMIT {limit})
                 UNION ALL
                 (SELECT octet_length(content) FROM memories WHERE user_id = {user} AND seq > {since} LIMIT {limit})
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

    /// These records, with what ranking them needs: the messages within `reach` turns, and those messages' memories.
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
                 SELECT id, merged_into FROM memories WHERE id = ANY({records} || ARRAY(
                     SELECT memory_id FROM memory_sources WHERE user_id = {user} AND message_id = ANY({said}) AND rank = 0
                 ))
             )
             SELECT * FROM memories
             WHERE user_id = {user} AND id = ANY(ARRAY(SELECT id FROM wanted UNION SELECT merged_into FROM wanted))"
        );
        let summaries = raw_sql!(Postgres, "SELECT * FROM summaries WHERE user_id = {user} AND id = ANY({records})");
        Ok(Searchable { messages, memories: self.query(memories).await?, summaries: self.query(summaries).await? })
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
    pub async fn records_within(&self, narrowing: &Narrowing, limit: i64) -> Result<Vec<RecordId>> {
        fn texts<T: ToString>(values: &[T]) -> Vec<String> {
            values.iter().map(T::to_string).collect()
        }
        let Narrowing { tags, conversation, agent, since, until, .. } = narrowing.clone();
        let conversation = match conversation {
            None => None,
            Some(name) => match self.conversation_named(&name).await? {
                None => return Ok(Vec::new()),
                Some(found) => Some(found.id),
            },
        };
        let (types, layers, kinds) = (texts(&narrowing.types), texts(&narrowing.layers), texts(&narrowing.kinds));
        let (user, metadata) = (self.id(), serde_json::Value::from(narrowing.metadata.clone()));
        let ids = raw_sql!(
            Postgres,
            "WITH record AS NOT MATERIALIZED (
                 SELECT id, 'message' AS type, said_at, conversation_id, agent FROM messages
                 WHERE user_id = {user} AND state = 'live'
                 UNION ALL
                 SELECT id, 'memory', said_at, conversation_id, agent FROM memories
                 WHERE user_id = {user} AND status <> 'deleted' AND tags @> {tags} AND metadata @> {metadata}::jsonb
                   AND (cardinality({layers}) = 0 OR layer = ANY({layers}))
                   AND (cardinality({kinds}) = 0 OR kind = ANY({kinds}))
                 UNION ALL
                 SELECT id, 'summary', date::timestamptz, NULL, NULL FROM summaries WHERE user_id = {user}
             )
             SELECT id FROM unnest({types}) wanted, LATERAL (
                 SELECT id FROM record
                 WHERE type = wanted AND said_at >= coalesce({since}, '-infinity') AND said_at < coalesce({until}, 'infinity')
                   AND ({agent} IS NULL OR agent = {agent})
                   AND ({conversation} IS NULL OR conversation_id = {conversation})
                 ORDER BY said_at DESC LIMIT {limit}
             ) newest"
        );
        let rows = self.db().query_all_raw(ids).await?;
        Ok(rows.iter().map(|row| row.try_get("", "id")).collect::<Result<_, _>>()?)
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

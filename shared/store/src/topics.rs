//! What judged memories are about, so that a new one finds its rivals without reading the user's history.

use nightjar_core::{EntityId, MemoryId, Timestamp};
use sea_orm::{FromQueryResult, raw_sql};

use crate::{Result, UserScope, UserTx};

/// One attribute of one entity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Topic {
    pub entity: EntityId,
    pub key: i64,
}

/// A memory on a topic, and when it was last said: its own time, or that of a repeat merged into it.
#[derive(Debug, Clone, FromQueryResult)]
pub struct LastSaid {
    pub memory_id: MemoryId,
    pub said_at: Timestamp,
    pub ordinal: i64,
    pub part: i32,
}

impl UserScope {
    /// The memories behind the latest `count` sayings on each topic. A `replay` sees none that await their own.
    pub async fn latest_on(&self, topics: Vec<Topic>, count: usize, replay: bool) -> Result<Vec<LastSaid>> {
        let (entities, keys): (Vec<_>, Vec<_>) = topics.into_iter().map(|topic| (topic.entity, topic.key)).unzip();
        let (user, count) = (self.id(), count as i64);
        self.query(raw_sql!(
            Postgres,
            "SELECT DISTINCT ON (1) (SELECT coalesce(merged_into, id) FROM memories WHERE id = said.memory_id) AS memory_id,
                    said_at, ordinal, part
             FROM unnest({entities}, {keys}) topic (entity_id, key), LATERAL (
                 SELECT * FROM memory_topics WHERE user_id = {user} AND entity_id = topic.entity_id AND key = topic.key
                   AND NOT ({replay} AND (SELECT rebuild IS NOT NULL AND NOT by_hand
                                          FROM memories JOIN batches ON batches.id = batch_id
                                          WHERE memories.id = memory_id))
                 ORDER BY said_at DESC, ordinal DESC, part DESC LIMIT {count}
             ) said
             ORDER BY 1, said_at DESC, ordinal DESC, part DESC"
        ))
        .await
    }
}

impl UserTx {
    /// Marks memories as judged and files each under its topics, where later batches will find it.
    pub async fn file_as_judged(&self, judged: Vec<(MemoryId, Vec<Topic>)>) -> Result<()> {
        let (user, seq) = (self.id(), self.seq());
        let all: Vec<_> = judged.iter().map(|&(memory, _)| memory).collect();
        let (memories, entities, keys): (Vec<_>, Vec<_>, Vec<_>) = judged
            .iter()
            .flat_map(|(memory, topics)| topics.iter().map(|topic| (*memory, topic.entity, topic.key)))
            .collect();
        self.execute(raw_sql!(
            Postgres,
            "WITH judged AS (
                 UPDATE memories SET judged = true, seq = {seq} WHERE user_id = {user} AND id = ANY({all})
                 RETURNING id, said_at, ordinal, part
             )
             INSERT INTO memory_topics (user_id, entity_id, key, memory_id, said_at, ordinal, part)
             SELECT {user}, entity_id, key, id, said_at, ordinal, part
             FROM unnest({memories}, {entities}, {keys}) topic (id, entity_id, key) JOIN judged USING (id)"
        ))
        .await?;
        Ok(())
    }

    pub(crate) async fn remove_topics(&self, memories: Vec<MemoryId>) -> Result<()> {
        let user = self.id();
        let remove =
            raw_sql!(Postgres, "DELETE FROM memory_topics WHERE user_id = {user} AND memory_id = ANY({memories})");
        self.execute(remove).await.map(drop)
    }
}

//! What judged memories are about, so that a new one finds its rivals without reading the user's history.

use std::collections::HashMap;

use nightjar_core::{EntityId, MemoryId, Timestamp};
use sea_orm::{FromQueryResult, raw_sql};

use crate::{Result, UserScope, UserTx};

/// How many of the latest memories are read from each shelf, and of those about each entity.
const FROM_A_SHELF: i64 = 3_000;
const ABOUT_AN_ENTITY: i64 = 4;

/// One time that a memory was said: by itself, or by a repeat that was merged into it.
#[derive(Debug, Clone, FromQueryResult)]
pub struct Saying {
    pub id: MemoryId,
    pub survivor: MemoryId,
    pub said_at: Timestamp,
    pub ordinal: i64,
    pub part: i32,
    /// Empty if this version of the judge has not made one. Only then is there a `content`.
    pub matter: Vec<u8>,
    pub content: Option<String>,
    pub shares_entity: bool,
}

/// What some new memories are to be compared with.
#[derive(Debug, Clone)]
pub struct Hearing {
    /// When the first was said. What had been superseded by then is left out.
    pub since: Timestamp,
    pub entities: Vec<EntityId>,
    pub judge_version: u8,
    /// A replay sees no memory that awaits its own.
    pub replay: bool,
}

impl UserScope {
    /// The matters that this version of the judge has made of these memories.
    pub async fn matters(&self, memories: Vec<MemoryId>, judge_version: u8) -> Result<HashMap<MemoryId, Vec<u8>>> {
        #[derive(FromQueryResult)]
        struct Row {
            id: MemoryId,
            matter: Vec<u8>,
        }
        if memories.is_empty() {
            return Ok(HashMap::new());
        }
        let (user, version) = (self.id(), i32::from(judge_version));
        let rows: Vec<Row> = self
            .query(raw_sql!(
                Postgres,
                "SELECT id, substring(matter FROM 2) AS matter FROM memories
                 WHERE user_id = {user} AND id = ANY({memories}) AND get_byte(matter, 0) = {version}"
            ))
            .await?;
        Ok(rows.into_iter().map(|row| (row.id, row.matter)).collect())
    }

    pub async fn judged_sayings(&self, hearing: Hearing) -> Result<Vec<Saying>> {
        let (user, Hearing { since, entities, judge_version, replay }) = (self.id(), hearing);
        let (version, from_a_shelf, about_an_entity) = (i32::from(judge_version), FROM_A_SHELF, ABOUT_AN_ENTITY);
        self.query(raw_sql!(
            Postgres,
            "WITH judged AS NOT MATERIALIZED (
                 SELECT * FROM memories
                 WHERE user_id = {user} AND judged AND status <> 'deleted' AND kind <> 'passage'
                   AND NOT ({replay} AND NOT by_hand AND (SELECT rebuild IS NOT NULL FROM batches WHERE id = batch_id))
                   AND ({replay} OR coalesce(valid_to, (SELECT valid_to FROM memories survivor
                                                        WHERE survivor.id = memories.merged_into), 'infinity') > {since})
             ), latest AS (
                 SELECT shelved.*, false AS shares_entity FROM generate_series(0, 2) number, LATERAL (
                     SELECT id, merged_into, said_at, ordinal, part, matter, content FROM judged
                     WHERE shelf(essential, kind) = number
                     ORDER BY said_at DESC, ordinal DESC, part DESC LIMIT {from_a_shelf}
                 ) shelved
                 UNION ALL
                 SELECT about.*, true FROM unnest({entities}) entity, LATERAL (
                     SELECT id, merged_into, said_at, ordinal, part, matter, content FROM judged
                     WHERE id IN (SELECT memory_id FROM facts WHERE user_id = {user} AND object_id = entity)
                     ORDER BY said_at DESC, ordinal DESC, part DESC LIMIT {about_an_entity}
                 ) about
             )
             SELECT DISTINCT ON (id) id, coalesce(merged_into, id) AS survivor, said_at, ordinal, part, shares_entity,
                    CASE WHEN is_current THEN substring(matter FROM 2) ELSE '' END AS matter,
                    CASE WHEN is_current THEN NULL ELSE content END AS content
             FROM latest, LATERAL (SELECT get_byte(matter, 0) = {version} AS is_current) made
             ORDER BY id, shares_entity DESC"
        ))
        .await
    }
}

impl UserTx {
    /// Marks memories as judged, so that later batches will find them.
    pub async fn mark_judged(&self, memories: Vec<MemoryId>) -> Result<()> {
        let (user, seq) = (self.id(), self.seq());
        let mark = raw_sql!(
            Postgres,
            "UPDATE memories SET judged = true, seq = {seq} WHERE user_id = {user} AND id = ANY({memories})"
        );
        self.execute(mark).await.map(drop)
    }

    /// A memory that has been deleted or edited meanwhile is left out.
    pub async fn keep_matters(&self, judge_version: u8, matters: Vec<(MemoryId, Vec<u8>)>) -> Result<()> {
        let versioned = matters.into_iter().map(|(memory, matter)| (memory, [vec![judge_version], matter].concat()));
        let (user, (memories, matters)): (_, (Vec<_>, Vec<_>)) = (self.id(), versioned.unzip());
        let keep = raw_sql!(
            Postgres,
            "UPDATE memories SET matter = made.matter FROM unnest({memories}, {matters}) made (id, matter)
             WHERE user_id = {user} AND memories.id = made.id AND judged AND status <> 'deleted'"
        );
        self.execute(keep).await.map(drop)
    }

    pub(crate) async fn remove_matters(&self, memories: Vec<MemoryId>) -> Result<()> {
        let user = self.id();
        let remove =
            raw_sql!(Postgres, "UPDATE memories SET matter = NULL WHERE user_id = {user} AND id = ANY({memories})");
        self.execute(remove).await.map(drop)
    }
}

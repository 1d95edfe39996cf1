//! The candidates that a new memory is compared with. Each judged memory stores its *matter*, a vector of what it is
//! about, so finding them reads no text.

use std::collections::HashMap;

use nightjar_core::{EntityId, MemoryId, Timestamp};
use sea_orm::FromQueryResult;

use crate::{Db, Result, UserScope, UserTx, sql};

/// How many of the latest memories are read from each group that the SQL function `shelf` makes, and of those about
/// each entity.
const FROM_A_SHELF: i64 = 3_000;
const ABOUT_AN_ENTITY: i64 = 4;

/// One time that a memory was said: by itself, or by a repeat that was merged into it.
#[derive(Debug, Clone, FromQueryResult)]
pub struct Occurrence {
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
pub struct CandidateFilter {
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
        if memories.is_empty() {
            return Ok(HashMap::new());
        }
        let matters = sql!(
            "SELECT id, substring(matter FROM 2) AS matter FROM memories
                 WHERE user_id = $user AND id = ANY({memories}) AND get_byte(matter, 0) = {i32::from(judge_version)}"
        );
        Ok(self.values(matters).await?.into_iter().collect())
    }

    pub async fn judged_occurrences(&self, filter: CandidateFilter) -> Result<Vec<Occurrence>> {
        let CandidateFilter { since, entities, judge_version, replay } = filter;
        self.query(sql!(
            "WITH judged AS NOT MATERIALIZED (
                 SELECT * FROM memories
                 WHERE user_id = $user AND judged AND status <> 'deleted' AND kind <> 'passage'
                   AND NOT ({replay} AND NOT by_hand AND (SELECT rebuild IS NOT NULL FROM batches WHERE id = batch_id))
                   AND ({replay} OR coalesce(valid_to, (SELECT valid_to FROM memories survivor
                                                        WHERE survivor.id = memories.merged_into),
                                                            'infinity') > {since})
             ), latest AS (
                 SELECT shelved.*, false AS shares_entity FROM generate_series(0, 2) number, LATERAL (
                     SELECT id, merged_into, said_at, ordinal, part, matter, content FROM judged
                     WHERE shelf(essential, kind) = number
                     ORDER BY said_at DESC, ordinal DESC, part DESC LIMIT {FROM_A_SHELF}
                 ) shelved
                 UNION ALL
                 SELECT about.*, true FROM unnest({entities}::uuid[]) entity, LATERAL (
                     SELECT id, merged_into, said_at, ordinal, part, matter, content FROM judged
                     WHERE id IN (SELECT memory_id FROM facts WHERE user_id = $user AND object_id = entity)
                     ORDER BY said_at DESC, ordinal DESC, part DESC LIMIT {ABOUT_AN_ENTITY}
                 ) about
             )
             SELECT DISTINCT ON (id) id, coalesce(merged_into, id) AS survivor, said_at, ordinal, part, shares_entity,
                    CASE WHEN is_current THEN substring(matter FROM 2) ELSE '' END AS matter,
                    CASE WHEN is_current THEN NULL ELSE content END AS content
             FROM latest, LATERAL (SELECT get_byte(matter, 0) = {i32::from(judge_version)} AS is_current) made
             ORDER BY id, shares_entity DESC"
        ))
        .await
    }
}

impl UserTx {
    /// Marks memories as judged, so that later batches will find them.
    pub async fn mark_judged(&self, memories: Vec<MemoryId>) -> Result<()> {
        let mark = sql!("UPDATE memories SET judged = true, seq = $seq WHERE user_id = $user AND id = ANY({memories})");
        self.execute(mark).await
    }

    /// A memory that has been deleted or edited meanwhile is left out.
    pub async fn keep_matters(&self, judge_version: u8, matters: Vec<(MemoryId, Vec<u8>)>) -> Result<()> {
        let versioned = matters.into_iter().map(|(memory, matter)| (memory, [vec![judge_version], matter].concat()));
        let (user, (memories, matters)): (_, (Vec<_>, Vec<_>)) = (self.id(), versioned.unzip());
        let keep = sql!(
            "UPDATE memories SET matter = made.matter
             FROM unnest({memories}::uuid[], {matters}::bytea[]) made (id, matter)
             WHERE user_id = {user} AND memories.id = made.id AND judged AND status <> 'deleted'"
        );
        self.execute(keep).await
    }

    pub async fn remove_matters(&self, memories: Vec<MemoryId>) -> Result<()> {
        self.execute(sql!("UPDATE memories SET matter = NULL WHERE user_id = $user AND id = ANY({memories})")).await
    }
}

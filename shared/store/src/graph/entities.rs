//! Entities: finding them, what is known of each, and merging and splitting them by hand.

use std::collections::HashSet;

use nightjar_core::{EntityId, EntityKind, MemoryId, Status, clock};
use sea_orm::FromQueryResult;
use strum::VariantArray;

use crate::{Db, Memory, Page, PageRequest, Result, UserScope, UserTx, Viewer, memories::in_any_case, sql};

/// How many memories an insight draws on.
const INSIGHT_MEMORIES: i64 = 8;

#[derive(Debug, Clone, PartialEq, FromQueryResult)]
pub struct Entity {
    pub id: EntityId,
    pub name: String,
    pub kind: EntityKind,
    pub is_owner: bool,
    /// Its other names.
    pub aliases: Vec<String>,
}

#[derive(Debug, Clone, Default)]
pub struct EntityFilter {
    pub ids: Option<Vec<EntityId>>,
    pub kind: Option<EntityKind>,
    /// Part of any of its names, in any case.
    pub name: Option<String>,
}

/// What is known of an entity.
#[derive(Debug)]
pub struct Insight {
    /// In the order in which they were said.
    pub memories: Vec<Memory>,
    /// Whether they had been chosen already.
    pub cached: bool,
}

#[derive(FromQueryResult)]
struct Chosen {
    memories: Vec<MemoryId>,
    cached: bool,
}

impl UserScope {
    /// In the order in which they were first mentioned, each with the names that the viewer has seen.
    pub async fn entities(&self, filter: EntityFilter, page: PageRequest<EntityId>) -> Result<Page<Entity, EntityId>> {
        let EntityFilter { ids, kind, name } = filter;
        let (any_id, ids) = (ids.is_none(), ids.unwrap_or_default());
        let name = name.as_deref().map(in_any_case);
        let entities = sql!(
            "SELECT id, names[1] AS name, kind, is_owner,
                    ARRAY(SELECT DISTINCT other FROM unnest(names) other WHERE other <> names[1] ORDER BY 1) AS aliases
             FROM entities entity, LATERAL (
                 SELECT array_agg(name ORDER BY rank DESC, seq, name) AS names FROM entity_aliases alias
                 WHERE entity_id = entity.id
             ) seen
             WHERE user_id = $user AND ({any_id} OR id = ANY({ids})) AND ({page.after} IS NULL OR id > {page.after})
               AND names IS NOT NULL AND ({kind} IS NULL OR kind = {kind})
               AND ({name} IS NULL OR EXISTS (SELECT FROM unnest(names) any_name WHERE any_name ~ {name}))
             ORDER BY id LIMIT {page.rows()}"
        );
        Ok(page.of(self.query(entities).await?, |entity: &Entity| entity.id))
    }

    pub async fn entities_by_id(&self, ids: Vec<EntityId>) -> Result<Vec<Entity>> {
        let page = PageRequest { after: None, limit: ids.len() };
        Ok(self.entities(EntityFilter { ids: Some(ids), ..EntityFilter::default() }, page).await?.items)
    }

    /// The current and superseded memories that mention an entity, in the order in which they were said.
    pub async fn memories_mentioning(
        &self,
        entity: EntityId,
        page: PageRequest<MemoryId>,
    ) -> Result<Page<Memory, MemoryId>> {
        let memories = sql!(
            "SELECT * FROM memories
             WHERE user_id = $user AND shown_status(status, expires_at, {clock::now()}) IN ('current', 'superseded')
               AND id IN (SELECT memory_id FROM entity_memories WHERE user_id = $user AND entity_id = {entity})
               AND ({page.after} IS NULL OR (said_at, ordinal, part, id) > (
                   SELECT said_at, ordinal, part, id FROM memories WHERE user_id = $user AND id = {page.after}
               ))
             ORDER BY said_at, ordinal, part, id LIMIT {page.rows()}"
        );
        Ok(page.of(self.query(memories).await?, |memory: &Memory| memory.id))
    }

    /// The memories that best tell what is known of an entity: lasting facts about it first, by importance.
    ///
    /// The choice is kept until any memory that mentions the entity changes. Only ids are kept, so a race with a
    /// deletion cannot leave its text in the cache. An agent's choice is its own, and is not kept.
    pub async fn insight(&self, entity: EntityId) -> Result<Insight> {
        let by_owner = *self.viewer() == Viewer::Owner;
        let choose = sql!(
            "WITH about AS NOT MATERIALIZED (
                 SELECT * FROM memories
                 WHERE id IN (SELECT memory_id FROM entity_memories WHERE user_id = $user AND entity_id = {entity})
             ), latest AS (SELECT max(seq) AS seq FROM about),
             cache AS (
                 SELECT insight FROM entities, latest
                 WHERE user_id = $user AND id = {entity} AND insight_seq = latest.seq AND {by_owner}
             ), fresh AS (
                 SELECT ARRAY(
                     SELECT id FROM about WHERE status = 'current'
                     ORDER BY importance * confidence
                                  * CASE WHEN layer = 'episodic' THEN 0.7 ELSE 1 END
                                  * CASE WHEN EXISTS (
                                        SELECT FROM facts
                                        WHERE memory_id = about.id AND subject_id = {entity} AND form <> 'tie'
                                    ) THEN 1 ELSE 0.5 END DESC,
                              said_at DESC, ordinal DESC, part
                     LIMIT {INSIGHT_MEMORIES}
                 ) AS insight
                 WHERE NOT EXISTS (SELECT FROM cache)
             ), kept AS (
                 UPDATE entities SET insight_seq = latest.seq, insight = fresh.insight FROM latest, fresh
                 WHERE user_id = $user AND id = {entity} AND {by_owner}
             )
             SELECT insight AS memories, true AS cached FROM cache UNION ALL SELECT insight, false FROM fresh"
        );
        let Chosen { memories, cached } =
            self.query_opt(choose).await?.unwrap_or(Chosen { memories: Vec::new(), cached: false });
        let mut memories = self.memories_by_id(memories).await?;
        let now = clock::now();
        memories
            .retain(|memory| memory.status == Status::Current && memory.expires_at.is_none_or(|expiry| expiry > now));
        Ok(Insight { memories, cached })
    }
}

impl UserTx {
    /// Gives all of `other`'s aliases and facts to `kept`. Later mentions of either then find `kept`.
    pub async fn merge_entities(&self, kept: EntityId, other: EntityId) -> Result<()> {
        self.viewer().require_owner()?;
        let mentioning = self.mentioning(other, Status::VARIANTS).await?.into_iter().collect();
        self.move_facts(other, kept, mentioning).await?;
        self.execute(sql!(
            "UPDATE entity_aliases
             SET entity_id = CASE WHEN entity_id = {other} THEN {kept} ELSE entity_id END,
                 holder_id = CASE WHEN holder_id = {other} THEN {kept} ELSE holder_id END,
                 seq = $seq
             WHERE user_id = $user AND {other} IN (entity_id, holder_id)"
        ))
        .await?;
        self.prune_entities(vec![kept, other]).await
    }

    /// Moves what these memories say of an entity to a new one, and gives it.
    pub async fn split_entity(&self, entity: EntityId, memories: Vec<MemoryId>) -> Result<EntityId> {
        self.viewer().require_owner()?;
        let new = EntityId::generate();
        let mut moving = self.repeats_of(memories.clone()).await?;
        moving.extend(memories);
        self.execute(sql!(
            "WITH used AS MATERIALIZED (
                 SELECT *, gen_random_uuid() AS copy FROM entity_aliases
                 WHERE user_id = $user AND entity_id = {entity}
                   AND id IN (SELECT alias_id FROM entity_mentions WHERE memory_id = ANY({moving}))
             ), copied AS (
                 INSERT INTO entity_aliases (id, user_id, entity_id, form, name, key, holder_id, kind, rank, seq)
                 SELECT copy, user_id, {new}, CASE WHEN form = 'owner' THEN 'name' ELSE form END, name, key, holder_id,
                        kind, rank, $seq
                 FROM used
             )
             UPDATE entity_mentions mention SET alias_id = used.copy FROM used
             WHERE mention.user_id = $user AND alias_id = used.id AND memory_id = ANY({moving})"
        ))
        .await?;
        self.move_facts(entity, new, moving).await?;
        self.prune_entities(vec![entity, new]).await?;
        Ok(new)
    }

    /// The memories of these statuses that mention an entity.
    pub async fn mentioning(&self, entity: EntityId, statuses: &[Status]) -> Result<HashSet<MemoryId>> {
        let mentioning = sql!(
            "SELECT id FROM entity_memories mention JOIN memories ON id = memory_id
             WHERE mention.user_id = $user AND entity_id = {entity} AND status = ANY({statuses.to_vec()})"
        );
        Ok(self.values(mentioning).await?.into_iter().collect())
    }

    /// The memories count as changed, so that a job that has read them starts again.
    async fn move_facts(&self, from: EntityId, to: EntityId, memories: Vec<MemoryId>) -> Result<()> {
        self.execute(sql!(
            "WITH fact AS (
                 UPDATE facts
                 SET subject_id = CASE WHEN subject_id = {from} THEN {to} ELSE subject_id END,
                     object_id = CASE WHEN object_id = {from} THEN {to} ELSE object_id END,
                     seq = $seq
                 WHERE user_id = $user AND memory_id = ANY({memories}) AND {from} IN (subject_id, object_id)
             )
             UPDATE memories SET seq = $seq WHERE user_id = $user AND id = ANY({memories})"
        ))
        .await
    }
}

//! Reading a user's batches again, while all that was made of them stays in use.
//!
//! Nothing is cleared beforehand. Each batch's memories and facts are exchanged for the new ones in one write, and
//! those that come out the same keep their rows. `replay.rs` does the same for decisions.

use std::collections::{HashMap, HashSet};

use nightjar_core::{BatchId, Claim, EntityId, MemoryId, TripletId};
use sea_orm::{FromQueryResult, raw_sql};
use uuid::Uuid;

use crate::{Fact, GraphAddition, Result, UserTx};

/// Two confidences closer than this differ only by rounding.
const SAME_CONFIDENCE: f32 = 1e-4;

#[derive(Debug, FromQueryResult)]
pub struct OwedBatch {
    pub id: BatchId,
    pub size: i32,
}

/// What a second reading did to a batch's memories.
#[derive(Debug, Clone, Copy, Default)]
pub struct Turnover {
    pub kept: usize,
    pub added: usize,
    pub removed: usize,
}

impl UserTx {
    /// Marks the batches that can be read again, and gives them in the order in which they arrived. One that is still
    /// waiting for its first reading, or whose import was cancelled, is left to that.
    pub async fn owe_rebuild(&self) -> Result<Vec<OwedBatch>> {
        let user = self.id();
        let owe = raw_sql!(
            Postgres,
            "WITH owed AS (
                 UPDATE batches SET rebuild = coalesce(rebuild, 'owed')
                 WHERE user_id = {user} AND remember AND conversation_id IS NOT NULL
                   AND (made -> 'extract' IS NOT NULL
                        OR EXISTS (SELECT FROM jobs
                                   WHERE batch_id = batches.id AND queue = 'extract' AND state = 'dead'))
                 RETURNING id, size
             )
             SELECT * FROM owed ORDER BY (SELECT min(ordinal) FROM messages WHERE batch_id = owed.id), id"
        );
        let batches = self.query(owe).await?;
        self.mark_decisions_stale(None).await?;
        Ok(batches)
    }

    /// Exchanges a batch's memories for each engine's claims, and leaves them to be linked and judged again.
    pub async fn replace_claims(&self, batch: BatchId, claims: Vec<(String, Vec<Claim>)>) -> Result<Turnover> {
        let before: HashSet<_> = self.batch_memories(batch).await?.iter().map(|memory| memory.id).collect();
        // They go in as on a first reading, so that the same checks apply.
        for (engine, claims) in claims {
            self.insert_claims(batch, &engine, claims).await?;
        }
        let memories = self.batch_memories(batch).await?.into_iter().filter(|memory| !memory.by_hand);
        let (old, new): (Vec<_>, Vec<_>) = memories.partition(|memory| before.contains(&memory.id));
        let mut fresh: HashMap<_, _> =
            new.iter().map(|memory| ((memory.ordinal, &memory.content), memory.id)).collect();
        let (mut same, mut gone) = (Vec::new(), Vec::new());
        for memory in &old {
            match fresh.remove(&(memory.ordinal, &memory.content)) {
                Some(twin) => same.push((memory.id, twin)),
                None => gone.push(memory.id),
            }
        }
        let turnover = Turnover { kept: same.len(), added: new.len() - same.len(), removed: gone.len() };

        self.begin_replay(batch, new.len()).await?;
        self.absorb(same).await?;
        self.clear_observations(batch).await?;
        self.retract_memories(gone).await?;
        self.mark_decisions_stale(Some(self.seq())).await?;
        Ok(turnover)
    }

    /// Each kept memory takes all that its twin was given, and the twin goes before anyone has seen it.
    async fn absorb(&self, same: Vec<(MemoryId, MemoryId)>) -> Result<()> {
        let (user, seq, rounding) = (self.id(), self.seq(), SAME_CONFIDENCE);
        let (kept, twins): (Vec<_>, Vec<_>) = same.into_iter().unzip();
        let unsource =
            raw_sql!(Postgres, "DELETE FROM memory_sources WHERE user_id = {user} AND memory_id = ANY({kept})");
        self.execute(unsource).await?;
        // Repeats have removed a share of the doubt about a memory. They remove the same share of the new doubt.
        let absorb = raw_sql!(
            Postgres,
            "WITH twin AS (DELETE FROM memories WHERE user_id = {user} AND id = ANY({twins}) RETURNING *),
             pair AS (
                 SELECT kept_id, twin.*, raised, old.confidence AS was,
                        abs(old.confidence - raised - twin.confidence) > {rounding} AS moved,
                        (1 - twin.confidence) / greatest(1 - old.confidence + raised, {rounding}) AS scale
                 FROM unnest({kept}, {twins}) ids (kept_id, twin_id)
                 JOIN twin ON twin.id = twin_id JOIN memories old ON old.id = kept_id,
                 LATERAL (SELECT coalesce(sum(raised), 0) AS raised FROM decisions
                          WHERE user_id = {user} AND other_id = kept_id AND state = 'standing') repeats
             ), source AS (
                 UPDATE memory_sources SET memory_id = kept_id FROM pair WHERE memory_id = pair.id
             ), gain AS (
                 UPDATE decisions SET raised = decisions.raised * scale FROM pair
                 WHERE moved AND decisions.user_id = {user} AND other_id = kept_id AND state = 'standing'
             )
             UPDATE memories
             SET (subject, layer, kind, importance, essential, part, occurred_start, occurred_end, valid_from, reading,
                  engine) =
                     (pair.subject, pair.layer, pair.kind, pair.importance, pair.essential, pair.part,
                      pair.occurred_start, pair.occurred_end, pair.valid_from, pair.reading, pair.engine),
                 confidence = CASE WHEN moved THEN least(pair.confidence + raised * scale, 1) ELSE was END,
                 judged = false, consolidated = false, seq = {seq}
             FROM pair WHERE memories.id = kept_id"
        );
        self.execute(absorb).await.map(drop)
    }

    /// The new reading makes its own. Those that a person cleared, or whose memory they took over, stay.
    async fn clear_observations(&self, batch: BatchId) -> Result<()> {
        let user = self.id();
        let clear = raw_sql!(
            Postgres,
            "WITH cleared AS (
                 DELETE FROM observations
                 WHERE user_id = {user} AND value <> ''
                   AND message_id = ANY(ARRAY(SELECT id FROM messages WHERE batch_id = {batch}))
                   AND NOT EXISTS (SELECT FROM memories WHERE id = memory_id AND by_hand)
                 RETURNING trait_id, stance = 'hint' AS hinted
             )
             UPDATE traits SET signs = greatest(signs - tally.count, 0)
             FROM (SELECT trait_id, hinted, count(*) FROM cleared GROUP BY 1, 2) tally
             WHERE user_id = {user} AND id = trait_id AND traits.hinted = tally.hinted"
        );
        self.execute(clear).await.map(drop)
    }

    /// Like [`extend_graph`](Self::extend_graph), for memories that may be in the graph already. One whose facts come
    /// out the same keeps them, and with them the entities that a person may have merged or split.
    pub async fn replace_in_graph(&self, memories: Vec<MemoryId>, mut addition: GraphAddition) -> Result<()> {
        let (old, new) = (shapes(self.facts_of(memories.clone()).await?), shapes(addition.facts.clone()));
        let (same, changed): (Vec<_>, Vec<_>) =
            memories.into_iter().partition(|id| old.contains_key(id) && old.get(id) == new.get(id));
        addition.facts.retain(|fact| !same.contains(&fact.memory_id));
        addition.mentions.retain(|(_, memory)| !same.contains(memory));

        // Aliases are pruned last, so that an entity which is still mentioned keeps its id.
        let mut touched = self.unlink_from_graph(changed).await?;
        touched.extend(addition.aliases.iter().map(|alias| alias.entity_id));
        self.extend_graph(addition).await?;
        self.prune_entities(touched).await
    }
}

/// Each memory's facts, without their ids or those of their entities.
fn shapes(mut facts: Vec<Fact>) -> HashMap<MemoryId, Vec<Fact>> {
    facts.sort_by_key(|fact| fact.part);
    let mut shapes: HashMap<_, Vec<_>> = HashMap::new();
    for fact in facts {
        let shape = Fact { id: TripletId(Uuid::nil()), subject_id: EntityId(Uuid::nil()), object_id: None, ..fact };
        shapes.entry(shape.memory_id).or_default().push(shape);
    }
    shapes
}

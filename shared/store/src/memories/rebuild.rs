//! Queries for reading a batch a second time.

use nightjar_core::{BatchId, MemoryId};
use sea_orm::FromQueryResult;

use crate::{Db, Result, UserTx, sql};

/// Two confidences closer than this differ only by rounding.
const SAME_CONFIDENCE: f32 = 1e-4;

#[derive(Debug, FromQueryResult)]
pub struct OwedBatch {
    pub id: BatchId,
    pub size: i32,
}

/// What a second reading did to a batch's memories.
#[derive(Debug, Clone, Copy, Default)]
pub struct RereadCounts {
    pub kept: usize,
    pub added: usize,
    pub removed: usize,
}

impl UserTx {
    /// Marks the batches that can be read again, and gives them in the order in which they arrived. One that is still
    /// waiting for its first reading, or whose import was cancelled, is left out, unless that reading has `failed`.
    pub async fn owe_rebuild(&self, failed: Vec<BatchId>) -> Result<Vec<OwedBatch>> {
        let owe = sql!(
            "WITH owed AS (
                 UPDATE batches SET rebuild = coalesce(rebuild, 'owed')
                 WHERE user_id = $user AND remember AND conversation_id IS NOT NULL
                   AND (made -> 'extract' IS NOT NULL OR id = ANY({failed}))
                 RETURNING id, size
             )
             SELECT * FROM owed ORDER BY (SELECT min(ordinal) FROM messages WHERE batch_id = owed.id), id"
        );
        let batches = self.query(owe).await?;
        self.mark_decisions_stale(None).await?;
        Ok(batches)
    }

    /// Gives each kept memory the sources and the confidence of its twin from the second reading, and deletes the twin.
    pub async fn absorb_twins(&self, same: Vec<(MemoryId, MemoryId)>) -> Result<()> {
        let (kept, twins): (Vec<_>, Vec<_>) = same.into_iter().unzip();
        self.execute(sql!("DELETE FROM memory_sources WHERE user_id = $user AND memory_id = ANY({kept})")).await?;
        // Repeats have removed a share of the doubt about a memory. They remove the same share of the new doubt.
        let absorb = sql!(
            "WITH twin AS (DELETE FROM memories WHERE user_id = $user AND id = ANY({twins}) RETURNING *),
             pair AS (
                 SELECT kept_id, twin.*, raised, old.confidence AS was,
                        abs(old.confidence - raised - twin.confidence) > {SAME_CONFIDENCE} AS moved,
                        (1 - twin.confidence) / greatest(1 - old.confidence + raised, {SAME_CONFIDENCE}) AS scale
                 FROM unnest({kept}::uuid[], {twins}::uuid[]) ids (kept_id, twin_id)
                 JOIN twin ON twin.id = twin_id JOIN memories old ON old.id = kept_id,
                 LATERAL (SELECT coalesce(sum(raised), 0) AS raised FROM decisions
                          WHERE user_id = $user AND other_id = kept_id AND state = 'standing') repeats
             ), source AS (
                 UPDATE memory_sources SET memory_id = kept_id FROM pair WHERE memory_id = pair.id
             ), gain AS (
                 UPDATE decisions SET raised = decisions.raised * scale FROM pair
                 WHERE moved AND decisions.user_id = $user AND other_id = kept_id AND state = 'standing'
             )
             UPDATE memories
             SET confidence = CASE WHEN moved THEN least(pair.confidence + raised * scale, 1) ELSE was END
             FROM pair WHERE memories.id = kept_id"
        );
        self.execute(absorb).await
    }

    /// The new reading makes its own. Those that a person cleared, or whose memory they took over, stay.
    pub async fn clear_observations(&self, batch: BatchId) -> Result<()> {
        let clear = sql!(
            "WITH cleared AS (
                 DELETE FROM observations
                 WHERE user_id = $user AND value <> ''
                   AND message_id = ANY(ARRAY(SELECT id FROM messages WHERE batch_id = {batch}))
                   AND NOT EXISTS (SELECT FROM memories WHERE id = memory_id AND by_hand)
                 RETURNING trait_id, stance = 'hint' AS hinted
             )
             UPDATE traits SET signs = greatest(signs - tally.count, 0)
             FROM (SELECT trait_id, hinted, count(*) FROM cleared GROUP BY 1, 2) tally
             WHERE user_id = $user AND id = trait_id AND traits.hinted = tally.hinted"
        );
        self.execute(clear).await
    }
}

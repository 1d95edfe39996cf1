//! The state of batches and decisions while a reprocessing judges them again.

use nightjar_core::{BatchId, DecisionId, MemoryId, Seq};
use sea_orm::FromQueryResult;

use crate::{BY_HAND, Db, Decision, DecisionState, Result, UserScope, UserTx, sql};

#[derive(Debug, FromQueryResult)]
pub struct EarlierDecision {
    #[sea_orm(nested)]
    pub decision: Decision,
    /// Whether a replay has yet to confirm it.
    pub stale: bool,
}

impl UserScope {
    /// Every decision that one of these memories had a part in.
    pub async fn earlier_decisions(&self, about: Vec<MemoryId>) -> Result<Vec<EarlierDecision>> {
        self.query(sql!(
            "SELECT * FROM decisions WHERE user_id = $user AND (memory_id = ANY({about}) OR other_id = ANY({about}))"
        ))
        .await
    }

    /// Whether the batch has been read again, and has yet to be judged again.
    pub async fn is_replaying(&self, batch: BatchId) -> Result<bool> {
        self.exists(sql!("SELECT FROM batches WHERE user_id = $user AND id = {batch} AND rebuild = 'replaying'")).await
    }
}

impl UserTx {
    /// Marks as stale what an engine decided about batches that await a replay: all of it, or one write's. A decision
    /// about a memory that a person holds, or that is archived, would not be made again, and so stays as it is.
    pub async fn mark_decisions_stale(&self, made_in: Option<Seq>) -> Result<()> {
        let seq = made_in.map(|seq| seq.0);
        let mark = sql!(
            "UPDATE decisions SET stale = true
             WHERE user_id = $user AND state = 'standing' AND engine <> {BY_HAND} AND seq = coalesce({seq}, seq)
               AND (SELECT bool_or(rebuild IS NOT NULL) AND NOT bool_or(by_hand OR status = 'archived')
                    FROM memories JOIN batches ON batches.id = batch_id WHERE memories.id IN (memory_id, other_id))"
        );
        self.execute(mark).await
    }

    /// Also sets the batch's counts back to where a first reading that made this many memories would leave them.
    pub async fn begin_replay(&self, batch: BatchId, memories: usize) -> Result<()> {
        let memories = memories as i64;
        let begin = sql!(
            "UPDATE batches SET rebuild = 'replaying', made = jsonb_build_object(
                 'extract', {memories},
                 'embed', greatest(CAST(made ->> 'embed' AS bigint)
                                   - coalesce(CAST(made ->> 'extract' AS bigint), 0), 0)
             )
             WHERE user_id = $user AND id = {batch}"
        );
        self.execute(begin).await
    }

    /// Ends a batch's replay. The stale decisions about its `memories` lapse, but for those that it has `confirmed`.
    pub async fn end_replay(&self, batch: BatchId, memories: Vec<MemoryId>, confirmed: Vec<DecisionId>) -> Result<()> {
        self.execute(sql!(
            "WITH replayed AS (UPDATE batches SET rebuild = NULL WHERE user_id = $user AND id = {batch})
             UPDATE decisions SET stale = false WHERE user_id = $user AND id = ANY({confirmed})"
        ))
        .await?;
        let unconfirmed = sql!(
            "SELECT id FROM decisions
             WHERE user_id = $user AND (memory_id = ANY({memories}) OR other_id = ANY({memories}))
               AND stale AND state = 'standing'
               AND NOT EXISTS (SELECT FROM memories JOIN batches ON batches.id = batch_id
                               WHERE memories.id IN (memory_id, other_id)
                                 AND (rebuild IS NOT NULL OR by_hand OR status = 'archived'))"
        );
        self.close_decisions(self.values(unconfirmed).await?, DecisionState::Lapsed).await
    }
}

//! Judging a user's batches again, in their first order, while the old decisions still stand.
//!
//! A replayed batch sees neither the batches that have yet to be replayed nor the stale decisions, so it is judged as
//! on a first ingest. Search goes on seeing both, so no outdated memory comes back in the meantime.

use nightjar_core::{BatchId, DecisionId, MemoryId, Seq, Status, Timestamp};
use sea_orm::{ConnectionTrait, FromQueryResult, raw_sql};

use crate::{BY_HAND, Decision, DecisionState, Memory, NewDecision, Outcome, Result, UserScope, UserTx};

#[derive(FromQueryResult)]
struct Ruling {
    memory_id: MemoryId,
    outcome: Outcome,
    effective_at: Timestamp,
}

#[derive(FromQueryResult)]
struct Earlier {
    #[sea_orm(nested)]
    decision: Decision,
    stale: bool,
}

#[derive(FromQueryResult)]
struct Unconfirmed {
    id: DecisionId,
}

impl UserScope {
    /// Whether the batch has been read again, and has yet to be judged again.
    pub async fn is_replaying(&self, batch: BatchId) -> Result<bool> {
        let user = self.id();
        let replaying =
            raw_sql!(Postgres, "SELECT FROM batches WHERE user_id = {user} AND id = {batch} AND rebuild = 'replaying'");
        Ok(self.db().query_one_raw(replaying).await?.is_some())
    }

    /// Gives these memories the standing that they would have with no stale decision.
    pub async fn disregard_stale_decisions(&self, memories: &mut [Memory]) -> Result<()> {
        let (user, ids) = (self.id(), memories.iter().map(|memory| memory.id).collect::<Vec<_>>());
        let rulings = raw_sql!(
            Postgres,
            "SELECT DISTINCT ON (memory_id) memory_id, outcome, effective_at FROM decisions
             WHERE user_id = {user} AND memory_id = ANY({ids}) AND state = 'standing'
               AND outcome <> 'conflict' AND NOT stale
             ORDER BY memory_id, outcome = 'merged' DESC, effective_at"
        );
        let rulings: Vec<Ruling> = self.query(rulings).await?;
        for memory in memories.iter_mut().filter(|memory| matches!(memory.status, Status::Superseded | Status::Merged))
        {
            (memory.status, memory.valid_to) = match rulings.iter().find(|ruling| ruling.memory_id == memory.id) {
                Some(Ruling { outcome: Outcome::Merged, .. }) => (Status::Merged, None),
                Some(ruling) => (Status::Superseded, Some(ruling.effective_at.max(memory.valid_from))),
                None => (Status::Current, None),
            };
        }
        Ok(())
    }
}

impl UserTx {
    /// Puts in doubt what an engine decided about batches that await a replay: all of it, or one write's. A decision
    /// about a memory that a person holds, or that is archived, would not be made again, and so stays as it is.
    pub(crate) async fn mark_decisions_stale(&self, made_in: Option<Seq>) -> Result<()> {
        let (user, hand, seq) = (self.id(), BY_HAND, made_in.map(|seq| seq.0));
        let mark = raw_sql!(
            Postgres,
            "UPDATE decisions SET stale = true
             WHERE user_id = {user} AND state = 'standing' AND engine <> {hand} AND seq = coalesce({seq}, seq)
               AND (SELECT bool_or(rebuild IS NOT NULL) AND NOT bool_or(by_hand OR status = 'archived')
                    FROM memories JOIN batches ON batches.id = batch_id WHERE memories.id IN (memory_id, other_id))"
        );
        self.execute(mark).await.map(drop)
    }

    /// Also sets the batch's counts back to where a first reading that made this many memories would leave them.
    pub(crate) async fn begin_replay(&self, batch: BatchId, memories: usize) -> Result<()> {
        let (user, memories) = (self.id(), memories as i64);
        let begin = raw_sql!(
            Postgres,
            "UPDATE batches SET rebuild = 'replaying', made = jsonb_build_object(
                 'extract', {memories},
                 'embed', greatest(CAST(made ->> 'embed' AS bigint)
                                   - coalesce(CAST(made ->> 'extract' AS bigint), 0), 0)
             )
             WHERE user_id = {user} AND id = {batch}"
        );
        self.execute(begin).await.map(drop)
    }

    /// Ends a batch's replay, ahead of filing its `memories` anew. Gives those of the decisions that are news: one that
    /// stands already is confirmed, and a pair that a person has ruled on is left as they ruled.
    pub async fn end_replay(
        &self,
        batch: BatchId,
        memories: Vec<MemoryId>,
        mut decisions: Vec<NewDecision>,
    ) -> Result<Vec<NewDecision>> {
        let (user, about) = (self.id(), decisions.iter().map(|decision| decision.memory_id).collect::<Vec<_>>());
        let earlier = raw_sql!(
            Postgres,
            "SELECT * FROM decisions WHERE user_id = {user} AND (memory_id = ANY({about}) OR other_id = ANY({about}))"
        );
        let earlier: Vec<Earlier> = self.query(earlier).await?;
        let mut confirmed = Vec::new();
        decisions.retain(|new| {
            let standing_in = earlier.iter().find(|earlier| earlier.stands_in_for(new));
            confirmed.extend(standing_in.map(|earlier| earlier.decision.id));
            standing_in.is_none()
        });

        self.execute(raw_sql!(
            Postgres,
            "WITH replayed AS (UPDATE batches SET rebuild = NULL WHERE user_id = {user} AND id = {batch})
             UPDATE decisions SET stale = false WHERE user_id = {user} AND id = ANY({confirmed})"
        ))
        .await?;
        let unconfirmed = raw_sql!(
            Postgres,
            "SELECT id FROM decisions
             WHERE user_id = {user} AND (memory_id = ANY({memories}) OR other_id = ANY({memories}))
               AND stale AND state = 'standing'
               AND NOT EXISTS (SELECT FROM memories JOIN batches ON batches.id = batch_id
                               WHERE memories.id IN (memory_id, other_id)
                                 AND (rebuild IS NOT NULL OR by_hand OR status = 'archived'))"
        );
        let unconfirmed: Vec<Unconfirmed> = self.query(unconfirmed).await?;
        self.close(unconfirmed.iter().map(|decision| decision.id).collect(), DecisionState::Lapsed).await?;
        Ok(decisions)
    }
}

impl Earlier {
    fn stands_in_for(&self, new: &NewDecision) -> bool {
        let Decision { memory_id, other_id, outcome, reason, effective_at, state, .. } = self.decision;
        let is_on_pair = [(memory_id, other_id), (other_id, memory_id)].contains(&(new.memory_id, new.other_id));
        match state {
            DecisionState::Standing if self.stale => {
                *new == NewDecision { memory_id, other_id, outcome, reason, effective_at }
            }
            DecisionState::Standing | DecisionState::Undone | DecisionState::Settled => is_on_pair,
            DecisionState::Lapsed => false,
        }
    }
}

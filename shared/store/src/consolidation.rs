//! Which memories have yet to be checked for near-duplicates, and merging those that are found.

use std::collections::HashMap;

use nightjar_core::{MemoryId, Seq, Timestamp, UserId, clock};
use sea_orm::{ConnectionTrait, raw_sql};

use crate::{DecisionState, Memory, NewDecision, Outcome, Reason, Result, Store, UserScope, UserTx};

impl Store {
    /// The users with an unchecked memory that has not changed since `settled`.
    pub async fn users_to_consolidate(&self, settled: Timestamp) -> Result<Vec<UserId>> {
        let users = raw_sql!(
            Postgres,
            "SELECT DISTINCT user_id FROM memories
             WHERE NOT consolidated AND judged AND status = 'current' AND updated_at <= {settled}"
        );
        let rows = self.db.query_all_raw(users).await?;
        Ok(rows.iter().map(|row| row.try_get("", "user_id")).collect::<Result<_, _>>()?)
    }
}

impl UserScope {
    /// Current memories that have not changed since `settled`: the first `unchecked` that consolidation has yet to see,
    /// and the latest `checked` that it has. In the order in which they were said.
    pub async fn memories_to_consolidate(
        &self,
        settled: Timestamp,
        unchecked: i64,
        checked: i64,
    ) -> Result<Vec<Memory>> {
        let user = self.id();
        self.query(raw_sql!(
            Postgres,
            "WITH settled AS NOT MATERIALIZED (
                 SELECT * FROM memories
                 WHERE user_id = {user} AND judged AND status = 'current' AND updated_at <= {settled}
             )
             (SELECT * FROM settled WHERE NOT consolidated ORDER BY said_at, ordinal, part LIMIT {unchecked})
             UNION ALL
             (SELECT * FROM settled WHERE consolidated ORDER BY said_at DESC, ordinal DESC, part DESC LIMIT {checked})
             ORDER BY said_at, ordinal, part"
        ))
        .await
    }
}

impl UserTx {
    /// Like an access count, this takes no `seq`: nothing that is shown depends on it. A memory that has changed since
    /// `read_at` stays unchecked.
    pub async fn mark_consolidated(&self, memories: Vec<MemoryId>, read_at: Seq) -> Result<()> {
        let user = self.id();
        let mark = raw_sql!(
            Postgres,
            "UPDATE memories SET consolidated = true WHERE user_id = {user} AND id = ANY({memories}) AND seq <= {read_at}"
        );
        self.execute(mark).await.map(drop)
    }

    /// Merges each memory into its survivor. Its own repeats go with it, so that the survivor cites them all.
    pub async fn merge_duplicates(&self, engine: &str, survivors: &HashMap<MemoryId, MemoryId>) -> Result<()> {
        let leaving: Vec<_> = survivors.keys().copied().collect();
        let mut repeats = self.decisions_about(leaving.clone()).await?;
        repeats.retain(|decision| {
            (decision.outcome, decision.state) == (Outcome::Merged, DecisionState::Standing)
                && survivors.contains_key(&decision.other_id)
        });
        self.close(repeats.iter().map(|decision| decision.id).collect(), DecisionState::Lapsed).await?;

        let merge = |memory_id, other_id| NewDecision {
            memory_id,
            other_id,
            outcome: Outcome::Merged,
            reason: Reason::SaidAgain,
            effective_at: clock::now(),
        };
        let own = leaving.iter().map(|memory| merge(*memory, survivors[memory]));
        let moved = repeats.iter().map(|repeat| merge(repeat.memory_id, survivors[&repeat.other_id]));
        self.decide(engine, own.chain(moved).collect()).await
    }
}

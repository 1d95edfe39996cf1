//! Which memories have yet to be checked for near-duplicates, and merging those that are found.

use nightjar_core::{MemoryId, Seq, Timestamp, UserId};

use crate::{Db, Memory, Result, Store, UserScope, UserTx, sql};

impl Store {
    /// The users with an unchecked memory that has not changed since `settled`.
    pub async fn users_to_consolidate(&self, settled: Timestamp) -> Result<Vec<UserId>> {
        let users = sql!(
            "SELECT DISTINCT user_id FROM memories
             WHERE NOT consolidated AND judged AND status = 'current' AND updated_at <= {settled}"
        );
        self.values(users).await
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
        self.query(sql!(
            "WITH settled AS NOT MATERIALIZED (
                 SELECT * FROM memories
                 WHERE user_id = $user AND judged AND status = 'current' AND updated_at <= {settled}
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
        let mark = sql!(
            "UPDATE memories SET consolidated = true WHERE user_id = $user AND id = ANY({memories})
               AND seq <= {read_at}"
        );
        self.execute(mark).await
    }
}

//! How much chat is waiting for the workers, and stopping and resuming an import.

use nightjar_core::{BatchId, TenantId};
use nightjar_store::{Db, Result, Sql, sql};
use sea_orm::FromQueryResult;

use crate::{Lane, Ledger, Tx};

impl Ledger {
    /// How many of a user's live messages are waiting. Those whose jobs are all dead or cancelled are not.
    pub async fn live_backlog(&self, tenant: TenantId, user: &str) -> Result<u64> {
        self.total(sql!(
            "SELECT sum(size) FROM batches
             WHERE user_id = (SELECT id FROM users WHERE tenant_id = {tenant} AND name = {user})
               AND open_jobs > 0 AND NOT bulk
               AND EXISTS (SELECT FROM jobs WHERE batch_id = batches.id AND finished_at IS NULL)"
        ))
        .await
    }

    /// How many of a tenant's imported messages are waiting.
    pub async fn bulk_backlog(&self, tenant: TenantId) -> Result<u64> {
        self.total(sql!(
            "SELECT sum(size) FROM batches
             WHERE open_jobs > 0 AND bulk
               AND EXISTS (SELECT FROM jobs
                           WHERE batch_id = batches.id AND tenant_id = {tenant} AND finished_at IS NULL)"
        ))
        .await
    }
}

#[derive(FromQueryResult)]
struct Moved {
    lane: Option<Lane>,
    batch_id: Option<BatchId>,
}

impl Tx {
    /// Cancels the unfinished bulk jobs of these batches, or of all the user's, and gives their number.
    ///
    /// A job that is running loses its lease, and commits nothing.
    pub async fn cancel_import(&mut self, batches: Option<Vec<BatchId>>) -> Result<usize> {
        let (all, batches) = (batches.is_none(), batches.unwrap_or_default());
        self.move_jobs(sql!(
            "UPDATE jobs SET state = 'cancelled', lease_until = NULL, finished_at = now()
             WHERE user_id = $user AND bulk AND finished_at IS NULL
               AND batch_id IS NOT NULL AND ({all} OR batch_id = ANY({batches}))
             RETURNING lane, batch_id"
        ))
        .await
    }

    /// Puts the cancelled bulk jobs of these batches back in their places.
    pub async fn resume_import(&mut self, batches: Vec<BatchId>) -> Result<usize> {
        self.move_jobs(sql!(
            "UPDATE jobs SET state = 'blocked', attempts = 0, error = NULL, finished_at = NULL
             WHERE user_id = $user AND bulk AND state = 'cancelled' AND batch_id = ANY({batches})
             RETURNING lane, batch_id"
        ))
        .await
    }

    pub(crate) async fn move_jobs(&mut self, update: Sql) -> Result<usize> {
        let moved = self.query::<Moved>(update).await?;
        self.lanes.extend(moved.iter().filter_map(|job| job.lane));
        self.touched.batches.extend(moved.iter().filter_map(|job| job.batch_id));
        Ok(moved.len())
    }
}

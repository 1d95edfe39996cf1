//! Runs of `nightjar reprocess`: their jobs, and how far they have got.

use nightjar_core::{BatchId, JobId, TenantId, Timestamp, UserId};
use nightjar_store::{Db, RereadCounts, Result, sql};
use sea_orm::FromQueryResult;
use serde_json::json;

use crate::{JobState, Ledger, Queue, TraceId, Tx, delivery::Due, tasks::Extract};

#[derive(Debug, Clone, FromQueryResult)]
pub struct Reprocessing {
    pub id: JobId,
    /// `None` for a whole tenant.
    pub user_id: Option<UserId>,
    pub trace_id: TraceId,
    /// The last user whose batches have been enqueued.
    pub reached: Option<UserId>,
    pub cancelled: bool,
    pub users: i64,
    pub messages: i64,
    pub kept: i64,
    pub added: i64,
    pub removed: i64,
    pub created_at: Timestamp,
}

/// A run's jobs in one state other than done.
#[derive(Debug, Clone, FromQueryResult)]
pub struct Remainder {
    pub state: JobState,
    pub messages: i64,
    /// The error of one of them, if any has one.
    pub error: Option<String>,
}

impl Ledger {
    /// Starts a run over one user or all of a tenant's, and gives its id.
    pub async fn start_reprocessing(&self, tenant: TenantId, user: Option<UserId>) -> Result<JobId> {
        // The trace is never the request's, which a caller could use twice.
        let (id, trace, queue, task) =
            (JobId::generate(), TraceId::generate(), Queue::Extract, json!(Extract::Reprocess));
        let start = sql!(
            "WITH run AS (
                 INSERT INTO reprocessings (id, tenant_id, user_id, trace_id) VALUES ({id}, {tenant}, {user}, {trace})
             )
             INSERT INTO jobs (id, tenant_id, queue, kind, task, state, bulk, trace_id)
             VALUES ({id}, {tenant}, {queue}, {task}::jsonb ->> 'kind', {task}, 'waiting', true, {trace})"
        );
        self.execute(start).await?;
        self.delivery.send_soon(vec![Due { id, queue }]);
        Ok(id)
    }

    /// A run, and what is left of it.
    pub async fn reprocessing(&self, tenant: TenantId, id: JobId) -> Result<Option<(Reprocessing, Vec<Remainder>)>> {
        // The jobs are read first, so that a run with none left has its final counts.
        let left = sql!(
            "SELECT state, coalesce(sum(size), 0) AS messages,
                    min(error) FILTER (WHERE size > 0 OR state = 'dead') AS error
             FROM jobs LEFT JOIN batches ON batches.id = CAST(task ->> 'batch' AS uuid)
             WHERE trace_id = (SELECT trace_id FROM reprocessings WHERE tenant_id = {tenant} AND id = {id})
               AND tenant_id = {tenant} AND jobs.bulk AND state <> 'done'
             GROUP BY state"
        );
        let left = self.query::<Remainder>(left).await?;
        Ok(self.reprocessing_row(tenant, id).await?.map(|run| (run, left)))
    }

    pub(crate) async fn reprocessing_row(&self, tenant: TenantId, id: JobId) -> Result<Option<Reprocessing>> {
        self.query_opt(sql!("SELECT * FROM reprocessings WHERE tenant_id = {tenant} AND id = {id}")).await
    }

    /// Drops the batches that are still in line. One that has begun goes through, so that none is left half done.
    pub async fn cancel_reprocessing(&self, run: &Reprocessing) -> Result<()> {
        // Two statements, so that the second sees the jobs of a user whom the walk was just then committing.
        let stop = sql!("UPDATE reprocessings SET cancelled = true WHERE id = {run.id}");
        let drop_jobs = sql!(
            "UPDATE jobs SET state = 'cancelled', finished_at = now()
             WHERE trace_id = {run.trace_id} AND bulk AND state = 'blocked' AND kind = 'reread'"
        );
        self.execute(stop).await?;
        self.execute(drop_jobs).await
    }
}

impl Tx {
    /// Enqueues a second reading of all the user's batches, in place of any that an earlier run has in line. It is
    /// `false`, and the write must be dropped, if the run is cancelled or has reached this user before.
    pub async fn enqueue_rereading(&mut self, run: JobId) -> Result<bool> {
        let failed = sql!(
            "SELECT batch_id FROM jobs WHERE user_id = $user AND queue = 'extract' AND state = 'dead'
               AND batch_id IS NOT NULL"
        );
        let batches = self.owe_rebuild(self.values(failed).await?).await?;
        let messages = batches.iter().map(|batch| i64::from(batch.size)).sum::<i64>();
        let reach = sql!(
            "UPDATE reprocessings SET reached = $user, users = users + 1, messages = messages + {messages}
             WHERE id = {run} AND NOT cancelled AND (reached IS NULL OR reached < $user)"
        );
        if self.affected(reach).await? == 0 {
            return Ok(false);
        }
        self.move_jobs(sql!(
            "UPDATE jobs SET state = 'cancelled', lease_until = NULL, finished_at = now()
             WHERE user_id = $user AND kind = 'reread' AND state NOT IN ('done', 'cancelled') RETURNING lane"
        ))
        .await?;
        for batch in batches {
            self.enqueue(Extract::Reread { batch: batch.id, run });
        }
        Ok(true)
    }

    /// Counts a second reading, and retires the batch's stuck jobs, whose work it redoes.
    pub async fn note_rereading(&mut self, run: JobId, batch: BatchId, counts: RereadCounts) -> Result<()> {
        let [kept, added, removed] = [counts.kept, counts.added, counts.removed].map(|count| count as i64);
        self.move_jobs(sql!(
            "WITH retired AS (
                 UPDATE jobs SET state = 'cancelled', batch_id = NULL, lease_until = NULL, finished_at = now()
                 WHERE user_id = $user AND batch_id = {batch} AND state <> 'done'
                   AND (lane = 'extract' OR (lane = 'remember' AND state IN ('dead', 'cancelled')))
                 RETURNING lane
             ), batch AS (UPDATE batches SET open_jobs = open_jobs - (SELECT count(*) FROM retired) WHERE id = {batch}),
             run AS (
                 UPDATE reprocessings SET kept = kept + {kept}, added = added + {added}, removed = removed + {removed}
                 WHERE id = {run}
             )
             SELECT lane FROM retired"
        ))
        .await
        .map(drop)
    }
}

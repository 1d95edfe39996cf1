//! Counts of how attempts ended. They are gathered in memory, so a worker that crashes loses a few seconds of them.

use std::sync::{Arc, Mutex, PoisonError};

use chrono::{DateTime, Utc};
use nightjar_core::TenantId;
use nightjar_store::{Db, Result, sql};
use sea_orm::FromQueryResult;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::{JobState, Ledger, Queue};

/// The upper bounds, in seconds, of the histogram of attempts' durations.
pub const DURATION_BUCKETS: [f64; 11] = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 5.0, 30.0, 300.0, f64::MAX];

/// The end of one attempt.
#[derive(Debug, Serialize)]
pub(crate) struct AttemptEnd {
    pub tenant_id: TenantId,
    pub outcome: JobState,
    pub wait_seconds: f64,
    pub run_seconds: f64,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct AttemptStats(Arc<Mutex<Vec<AttemptEnd>>>);

impl AttemptStats {
    pub(crate) fn add(&self, ending: AttemptEnd) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(ending);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).is_empty()
    }

    pub(crate) async fn save(&self, ledger: &Ledger, queue: Queue) -> Result<()> {
        let endings = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        // Webhooks fail and lag as their receivers do, which says nothing of Nightjar's health.
        if endings.is_empty() || queue == Queue::Webhook {
            return Ok(());
        }
        // Rows are taken in one order, so that two workers do not deadlock.
        let save = sql!(
            "WITH ending AS (SELECT * FROM jsonb_populate_recordset(NULL::job_minutes, {json!(endings)})),
             minutes AS (
                 INSERT INTO job_minutes AS old
                 SELECT tenant_id, date_trunc('minute', now()), {queue}, outcome, count(*), sum(wait_seconds),
                        sum(run_seconds)
                 FROM ending GROUP BY tenant_id, outcome ORDER BY tenant_id, outcome
                 ON CONFLICT (tenant_id, minute, queue, outcome) DO UPDATE
                 SET count = old.count + excluded.count, wait_seconds = old.wait_seconds + excluded.wait_seconds,
                     run_seconds = old.run_seconds + excluded.run_seconds
             )
             INSERT INTO job_totals AS old
             SELECT {queue}, outcome, (SELECT min(bound) FROM unnest({DURATION_BUCKETS.to_vec()}::float8[]) bound
                                       WHERE bound >= run_seconds),
                    count(*), sum(run_seconds)
             FROM ending GROUP BY 2, 3 ORDER BY 2, 3
             ON CONFLICT (queue, outcome, bucket) DO UPDATE
             SET count = old.count + excluded.count, run_seconds = old.run_seconds + excluded.run_seconds"
        );
        ledger.execute(save).await
    }
}

/// One queue's attempts in one step of time.
#[derive(Debug, Clone, FromQueryResult, Serialize, Deserialize, ToSchema)]
pub struct Throughput {
    pub start: DateTime<Utc>,
    pub queue: Queue,
    pub done: i64,
    /// Attempts that failed, whether or not the job is retried.
    pub failed: i64,
    /// The mean time from due to done, of the jobs that were done.
    pub latency_seconds: Option<f64>,
}

/// All attempts so far with one outcome whose duration falls in one bucket.
#[derive(Debug, Clone, FromQueryResult)]
pub struct JobTotal {
    pub queue: Queue,
    pub outcome: JobState,
    pub bucket: f64,
    pub count: i64,
    pub run_seconds: f64,
}

impl Ledger {
    /// The last `steps` steps of this many minutes, oldest first. A step in which a queue did nothing is left out.
    pub async fn throughput(&self, tenant: TenantId, step_minutes: i32, steps: i32) -> Result<Vec<Throughput>> {
        let history = sql!(
            "SELECT date_bin(step, minute, 'epoch') AS start, queue,
                    coalesce(sum(count) FILTER (WHERE outcome = 'done'), 0)::bigint AS done,
                    coalesce(sum(count) FILTER (WHERE outcome IN ('retrying', 'dead')), 0)::bigint AS failed,
                    sum(wait_seconds + run_seconds) FILTER (WHERE outcome = 'done')
                        / sum(count) FILTER (WHERE outcome = 'done')::float8 AS latency_seconds
             FROM job_minutes, make_interval(mins => {step_minutes}) step
             WHERE tenant_id = {tenant} AND minute >= date_bin(step, now(), 'epoch') - step * ({steps} - 1)
             GROUP BY 1, 2 ORDER BY 1, 2"
        );
        self.query(history).await
    }

    /// Of every tenant.
    pub async fn job_totals(&self) -> Result<Vec<JobTotal>> {
        self.query(sql!("SELECT * FROM job_totals ORDER BY queue, outcome, bucket")).await
    }
}

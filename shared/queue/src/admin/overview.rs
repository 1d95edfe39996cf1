//! The queues, workers and schedules as they stand.

use chrono::{DateTime, Utc};
use nightjar_core::{JobId, TenantId};
use nightjar_store::{Db, Result, sql};
use sea_orm::{FromJsonQueryResult, FromQueryResult};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Ledger, Queue};

/// The queues that have a program, in the order in which a transcript meets them.
const PIPELINE: [Queue; 6] =
    [Queue::Extract, Queue::Graph, Queue::Embed, Queue::Contradict, Queue::Summarize, Queue::Agent];
/// A worker checks in every few seconds, and is taken for gone after this many.
const WORKER_GONE_SECONDS: f64 = 15.0;

#[derive(Debug, Clone, FromQueryResult, Serialize, Deserialize, ToSchema)]
pub struct QueueStatus {
    pub name: Queue,
    pub paused: bool,
    /// How many of its workers are alive.
    pub workers: i64,
    /// Behind an earlier job of the same user.
    pub blocked: i64,
    pub waiting: i64,
    pub running: i64,
    pub retrying: i64,
    pub snoozed: i64,
    pub dead: i64,
    /// How long the job that has been due longest has waited.
    pub oldest_wait_seconds: Option<f64>,
    /// How long ago the first snooze of a job that is still snoozed was, and its reason.
    pub longest_snooze_seconds: Option<f64>,
    pub snooze_reason: Option<String>,
    /// The error of the newest job that has failed and is being tried again.
    pub failure: Option<String>,
}

#[derive(Debug, Clone, FromQueryResult, Serialize, Deserialize, ToSchema)]
pub struct WorkerStatus {
    pub name: String,
    pub queue: Queue,
    pub alive: bool,
    pub version: String,
    pub concurrency: i32,
    pub started_at: DateTime<Utc>,
    pub seen_at: DateTime<Utc>,
    /// The jobs of your tenant that it is running.
    #[schema(value_type = Vec<RunningJob>)]
    pub jobs: RunningJobs,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, FromJsonQueryResult)]
pub struct RunningJobs(pub Vec<RunningJob>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RunningJob {
    pub id: JobId,
    pub kind: String,
    pub started_at: DateTime<Utc>,
}

#[derive(Debug, Clone, FromQueryResult, Serialize, Deserialize, ToSchema)]
pub struct ScheduleStatus {
    pub name: String,
    /// With seconds, in UTC.
    pub cron: String,
    pub last_run_at: Option<DateTime<Utc>>,
    pub last_error: Option<String>,
    pub next_run_at: DateTime<Utc>,
}

impl Ledger {
    /// Of one tenant, or with `None` of them all. A tenant with no webhook has no `webhook` queue, and there is no `agent`
    /// queue without an agent. The oldest wait of them all leaves out the tenants that have paused the queue, which would
    /// hide the others'.
    pub async fn queues(&self, tenant: Option<TenantId>) -> Result<Vec<QueueStatus>> {
        let pipeline = [PIPELINE.as_slice(), &[Queue::Webhook]].concat();
        let hosts: Vec<_> = pipeline.iter().map(|queue| queue.host()).collect();
        let queues = sql!(
            "WITH scope AS (SELECT ARRAY(SELECT id FROM tenants WHERE id = {tenant} OR {tenant} IS NULL) AS tenants)
             SELECT name, counts.*, snooze.*,
                    EXISTS (SELECT FROM paused_queues WHERE queue = name AND tenant_id = ANY(tenants)) AS paused,
                    (SELECT count(*) FROM workers
                     WHERE queue = stage.host AND seen_at > now() - make_interval(secs => {WORKER_GONE_SECONDS}))
                     AS workers,
                    (SELECT extract(epoch FROM now() - min(first.run_at))::float8
                     FROM unnest(ARRAY[false, true]) priority, unnest(tenants) tenant, LATERAL (
                         SELECT run_at FROM jobs
                         WHERE queue = name AND bulk = priority AND state IN ('waiting', 'retrying', 'snoozed')
                           AND run_at <= now() AND tenant_id = tenant
                         ORDER BY run_at LIMIT 1
                     ) first
                     WHERE {tenant} IS NOT NULL
                       OR tenant NOT IN (SELECT tenant_id FROM paused_queues WHERE queue = name)
                    ) AS oldest_wait_seconds,
                    (SELECT error FROM jobs
                     WHERE tenant_id = ANY(tenants) AND queue = name AND state IN ('retrying', 'running')
                       AND error IS NOT NULL AND (state = 'retrying' OR attempts > 1)
                     ORDER BY id DESC LIMIT 1) AS failure
             FROM scope, unnest({pipeline}::text[], {hosts}::text[]) WITH ORDINALITY stage (name, host, place)
             CROSS JOIN LATERAL (
                 SELECT count(*) FILTER (WHERE state = 'blocked') AS blocked,
                        count(*) FILTER (WHERE state = 'waiting') AS waiting,
                        count(*) FILTER (WHERE state = 'running') AS running,
                        count(*) FILTER (WHERE state = 'retrying') AS retrying,
                        count(*) FILTER (WHERE state = 'snoozed') AS snoozed,
                        count(*) FILTER (WHERE state = 'dead') AS dead
                 FROM jobs WHERE tenant_id = ANY(tenants) AND queue = name AND state <> 'done'
             ) counts
             LEFT JOIN LATERAL (
                 SELECT error AS snooze_reason,
                        (SELECT extract(epoch FROM now() - min(started_at))::float8 FROM job_setbacks
                         WHERE job_id = jobs.id AND outcome = 'snoozed') AS longest_snooze_seconds
                 FROM jobs WHERE tenant_id = ANY(tenants) AND queue = name AND state = 'snoozed' ORDER BY id LIMIT 1
             ) snooze ON true
             WHERE CASE name WHEN 'webhook' THEN {tenant} IS NULL OR EXISTS (SELECT FROM webhooks WHERE tenant_id = {tenant})
                             WHEN 'agent' THEN EXISTS (SELECT FROM agents WHERE tenant_id = ANY(tenants))
                             ELSE true END
             ORDER BY stage.place"
        );
        self.query(queues).await
    }

    /// Workers serve every tenant, but only this one's jobs are shown.
    pub async fn workers(&self, tenant: TenantId) -> Result<Vec<WorkerStatus>> {
        let pipeline = PIPELINE.to_vec();
        let workers = sql!(
            "SELECT *, seen_at > now() - make_interval(secs => {WORKER_GONE_SECONDS}) AS alive,
                    (SELECT coalesce(jsonb_agg(jsonb_build_object('id', id, 'kind', kind, 'started_at', started_at)),
                                     '[]')
                     FROM jobs WHERE queue = workers.queue AND state = 'running' AND worker = name
                       AND tenant_id = {tenant}) AS jobs
             FROM workers WHERE queue = ANY({pipeline})
             ORDER BY array_position({pipeline}, queue), alive DESC, started_at"
        );
        self.query(workers).await
    }

    pub async fn schedules(&self) -> Result<Vec<ScheduleStatus>> {
        self.query(sql!("SELECT * FROM schedules ORDER BY name")).await
    }
}

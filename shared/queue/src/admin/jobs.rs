//! Finding jobs, and what happened to them.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use nightjar_core::{BatchId, JobId, TenantId, Timestamp, TranscriptId};
use nightjar_store::{Db, Page, PageRequest, Result, Sql, sql, sql_expr};
use sea_orm::{
    FromQueryResult,
    sea_query::{Expr, Order, Query, SelectStatement, UnionType},
};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::{IntoParams, ToSchema};

use crate::{Job, JobState, Ledger, Queue};

/// The most causes of death that are listed.
const MAX_CAUSES: i64 = 50;

/// Which jobs. Every field that is given must match.
#[derive(Debug, Clone, Default, Serialize, Deserialize, IntoParams, ToSchema, clap::Args)]
#[into_params(parameter_in = Query)]
pub struct JobFilter {
    /// Only this queue: extract, graph, contradict, embed, summarize or webhook
    #[arg(long)]
    #[param(inline)]
    pub queue: Option<Queue>,
    /// Only this status, such as dead, retrying or running
    #[arg(long)]
    #[param(inline)]
    pub status: Option<JobState>,
    /// Only this user's
    #[arg(long)]
    pub user: Option<String>,
    /// Only those made at this time or later
    #[arg(long, value_name = "TIME")]
    pub since: Option<DateTime<Utc>>,
    /// Only those made before this time
    #[arg(long, value_name = "TIME")]
    pub until: Option<DateTime<Utc>>,
    /// Only those whose last error is just this
    #[arg(long)]
    pub error: Option<String>,
}

impl JobFilter {
    /// All of it but the status, with no columns chosen yet. It is built piece by piece, so that each combination gets a
    /// plan of its own.
    fn rows(&self, tenant: TenantId, queue: Option<Queue>) -> SelectStatement {
        let user = |name: &str| {
            sql_expr!(jobs, "user_id = (SELECT id FROM users WHERE tenant_id = {tenant} AND name = {name})")
        };
        Query::select()
            .from("jobs")
            .and_where(sql_expr!(jobs, "tenant_id = {tenant}"))
            .and_where_option(queue.map(|queue| sql_expr!(jobs, "queue = {queue}")))
            .and_where_option(self.user.as_deref().map(user))
            .and_where_option(self.since.map(|since| sql_expr!(jobs, "id >= {first_id_at(since)}")))
            .and_where_option(self.until.map(|until| sql_expr!(jobs, "id < {first_id_at(until)}")))
            .and_where_option(self.error.as_deref().map(|error| sql_expr!(jobs, "error = {error}")))
            .to_owned()
    }
}

/// The state is spelled out, not bound, so that the plan can use a partial index.
fn is_in(state: JobState) -> Expr {
    sql_expr!(jobs, "state = {Expr::Constant(state.into())}")
}

/// A job's id starts with the time when it was made, so a range of times is a range of ids.
fn first_id_at(time: Timestamp) -> JobId {
    let milliseconds = time.timestamp_millis().clamp(0, (1 << 48) - 1).unsigned_abs();
    JobId(sea_orm::prelude::Uuid::from_u128(u128::from(milliseconds) << 80))
}

/// One attempt at a job.
#[derive(Debug, Clone, FromQueryResult, Serialize, Deserialize, ToSchema)]
pub struct Attempt {
    pub number: i32,
    pub worker: String,
    /// The status in which it left the job.
    pub outcome: JobState,
    pub error: Option<String>,
    pub started_at: DateTime<Utc>,
    pub finished_at: Option<DateTime<Utc>>,
}

/// The dead jobs of one queue that have one error.
#[derive(Debug, Clone, FromQueryResult, Serialize, Deserialize, ToSchema)]
pub struct Cause {
    pub queue: Queue,
    pub error: String,
    pub count: i64,
    pub last_at: DateTime<Utc>,
}

/// One kind of job on a transcript's way, summed over its batches.
#[derive(Debug, Clone, FromQueryResult, Serialize, Deserialize, ToSchema)]
pub struct Leg {
    pub queue: Queue,
    pub kind: String,
    pub jobs: i64,
    pub done: i64,
    /// Dead or cancelled.
    pub failed: i64,
    /// The job to look at first: one that has failed, else one that is in trouble or under way, else any.
    pub job: JobId,
    /// That job's status and error.
    pub status: JobState,
    pub error: Option<String>,
    pub made: i64,
    /// The mean time from being enqueued to being started.
    pub wait_seconds: f64,
    /// The time spent running, in all.
    pub run_seconds: f64,
    pub enqueued_at: DateTime<Utc>,
    pub started_at: Option<DateTime<Utc>>,
    pub finished_at: Option<DateTime<Utc>>,
}

impl Ledger {
    /// Newest first. Each queue is read through its own index range, so a page costs the same in any size of ledger.
    pub async fn jobs(
        &self,
        tenant: TenantId,
        filter: &JobFilter,
        page: PageRequest<JobId>,
    ) -> Result<Page<Job, JobId>> {
        let mut jobs = Vec::new();
        for &queue in Queue::VARIANTS.iter().filter(|&&queue| filter.queue.is_none_or(|wanted| wanted == queue)) {
            let mut select = filter.rows(tenant, Some(queue));
            select
                .expr(sql_expr!(jobs, "jobs.*, (SELECT name FROM users WHERE id = user_id) AS user"))
                .and_where_option(filter.status.map(is_in))
                .and_where_option(page.after.map(|after| sql_expr!(jobs, "id < {after}")))
                .order_by_expr(sql_expr!(jobs, "id"), Order::Desc)
                .limit(page.rows());
            jobs.extend(self.query::<Job>(Sql::from(&select)).await?);
        }
        jobs.sort_by_key(|job| std::cmp::Reverse(job.id));
        Ok(page.of(jobs, |job| job.id))
    }

    /// By state, whichever the filter names. There may be millions that are done, so their count stops at `most_done`.
    pub async fn count_jobs(
        &self,
        tenant: TenantId,
        filter: &JobFilter,
        most_done: u64,
    ) -> Result<HashMap<JobState, i64>> {
        let states = |which: Expr| filter.rows(tenant, filter.queue).column("state").and_where(which).take();
        let mut both = states(sql_expr!(jobs, "state <> 'done'"));
        both.union(UnionType::All, states(is_in(JobState::Done)).limit(most_done).take());
        let mut counts = Query::select();
        counts.column("state").expr(sql_expr!(jobs, "count(*)")).from_subquery(both, "jobs").group_by_col("state");
        Ok(self.values(Sql::from(&counts)).await?.into_iter().collect())
    }

    /// Oldest first.
    pub async fn attempts(&self, job: &Job) -> Result<Vec<Attempt>> {
        let attempts = sql!(
            "SELECT claim AS number, worker, outcome, error, started_at, finished_at
             FROM job_setbacks WHERE job_id = {job.id}
             UNION ALL
             SELECT claims, worker, state, NULL, started_at, finished_at
             FROM jobs WHERE id = {job.id} AND state IN ('running', 'done') AND worker IS NOT NULL
             ORDER BY number"
        );
        self.query(attempts).await
    }

    /// The transcript that first brought the job's batch.
    pub async fn transcript_of(&self, job: &Job) -> Result<Option<TranscriptId>> {
        let first = sql!(
            "SELECT transcripts.id FROM jobs JOIN transcripts USING (user_id)
             WHERE jobs.id = {job.id} AND transcripts.id > batch_id AND batch_id = ANY(batches)
             ORDER BY transcripts.id LIMIT 1"
        );
        self.value(first).await
    }

    /// The commonest first.
    pub async fn causes(&self, tenant: TenantId) -> Result<Vec<Cause>> {
        let causes = sql!(
            "SELECT queue, coalesce(error, '') AS error, count(*), coalesce(max(finished_at), now()) AS last_at
             FROM jobs WHERE tenant_id = {tenant} AND state = 'dead'
             GROUP BY queue, error ORDER BY count DESC, last_at DESC LIMIT {MAX_CAUSES}"
        );
        self.query(causes).await
    }

    /// In the order in which they were enqueued. Jobs that have been trimmed are missing.
    pub async fn journey(&self, batches: Vec<BatchId>) -> Result<Vec<Leg>> {
        let legs = sql!(
            "SELECT queue, kind, count(*) AS jobs, count(*) FILTER (WHERE state = 'done') AS done,
                    count(*) FILTER (WHERE state IN ('dead', 'cancelled')) AS failed,
                    (array_agg(id ORDER BY urgency, id))[1] AS job, (array_agg(state ORDER BY urgency, id))[1] AS status,
                    (array_agg(error ORDER BY urgency, id))[1] AS error, coalesce(sum(made), 0) AS made,
                    avg(extract(epoch FROM coalesce(started_at, finished_at, now()) - created_at))::float8
                    AS wait_seconds,
                    coalesce(sum(extract(epoch FROM finished_at - started_at)), 0)::float8 AS run_seconds,
                    min(created_at) AS enqueued_at, min(started_at) AS started_at,
                    CASE WHEN bool_and(finished_at IS NOT NULL) THEN max(finished_at) END AS finished_at
             FROM jobs, array_position(
                 ARRAY['dead', 'cancelled', 'retrying', 'snoozed', 'running', 'waiting', 'blocked', 'done'], state
             ) urgency
             WHERE batch_id = ANY({batches})
             GROUP BY queue, kind ORDER BY min(place)"
        );
        self.query(legs).await
    }
}

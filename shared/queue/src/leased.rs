//! A job's moves into and out of `running`.

use std::time::{Duration, Instant};

use nightjar_core::{BatchId, JobId, TenantId, Timestamp, UserId};
use nightjar_store::{Db, Result, Sql, positional_sql, sql};
use sea_orm::FromQueryResult;

use crate::{JobState, Lane, Ledger, Origin, Queue, TraceId, admin::AttemptEnd, round_robin::RoundRobin};

/// A worker that has not renewed its lease for this long is taken for dead.
pub(crate) const LEASE: Duration = Duration::from_secs(10);
/// How many of a job's interruptions are kept. A long outage can snooze it without end.
const INTERRUPTIONS_KEPT: i32 = 50;

/// A job that a worker has leased.
#[derive(Debug, Clone, FromQueryResult)]
pub(crate) struct LeasedJob {
    pub id: JobId,
    pub tenant_id: TenantId,
    pub user_id: Option<UserId>,
    pub batch_id: Option<BatchId>,
    pub kind: String,
    pub task: serde_json::Value,
    pub lane: Option<Lane>,
    pub bulk: bool,
    /// How many times the job has been leased. Every later statement checks it, so a worker that lost the job changes
    /// nothing.
    pub claims: i32,
    pub attempts: i32,
    pub trace_id: TraceId,
    pub parent_span: Option<String>,
    /// Whether the attempt before this one ended by losing its lease.
    pub lease_expired: bool,
    run_at: Timestamp,
    started_at: Timestamp,
}

/// The state in which an attempt that did not finish leaves its job.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Interruption {
    pub state: JobState,
    pub delay: Duration,
    pub error: String,
    pub lease_expired: bool,
}

impl LeasedJob {
    pub(crate) fn origin(&self) -> Origin {
        Origin { trace: self.trace_id.clone(), bulk: self.bulk }
    }

    pub(crate) fn ending(&self, outcome: JobState, ran: Duration) -> AttemptEnd {
        let wait_seconds = (self.started_at - self.run_at).as_seconds_f64();
        AttemptEnd { tenant_id: self.tenant_id, outcome, wait_seconds, run_seconds: ran.as_secs_f64() }
    }

    /// Gives a row only if the lease still holds, and keeps the job from being taken back until the transaction ends.
    pub(crate) fn hold(&self) -> Sql {
        sql!("SELECT FROM jobs WHERE id = {self.id} AND claims = {self.claims} AND state = 'running' FOR SHARE")
    }

    /// Marks the job done and counts it off its batch. It gives a row only if the lease still holds.
    pub(crate) fn completion(&self, made: usize) -> Sql {
        let made = i32::try_from(made).unwrap_or(i32::MAX);
        sql!(
            "WITH job AS (
                 UPDATE jobs SET state = 'done', made = {made}, error = NULL, lease_until = NULL,
                                 finished_at = clock_timestamp()
                 WHERE id = {self.id} AND claims = {self.claims} AND state = 'running'
                 RETURNING batch_id, queue
             ), batch AS (
                 UPDATE batches SET open_jobs = open_jobs - 1,
                     made = made || jsonb_build_object(job.queue, coalesce((made ->> job.queue)::integer, 0) + {made})
                 FROM job WHERE id = job.batch_id
             )
             SELECT FROM job"
        )
    }

    fn interruption(&self, Interruption { state, delay, error, lease_expired }: &Interruption) -> Sql {
        let (leases, state) = (self.claims, *state);
        let (delay, ended, refund) = (delay.as_secs_f64(), state.is_final(), i32::from(state == JobState::Snoozed));
        let forgotten = leases - INTERRUPTIONS_KEPT;
        sql!(
            "WITH job AS (
                 UPDATE jobs SET state = {state}, error = {error}, attempts = attempts - {refund}, lease_until = NULL,
                                 run_at = now() + make_interval(secs => {delay}),
                                 lease_expired = {*lease_expired}, finished_at = CASE WHEN {ended} THEN now() END
                 WHERE id = {self.id} AND claims = {leases} AND state = 'running'
                 RETURNING *
             ), old AS (DELETE FROM job_setbacks WHERE job_id = {self.id} AND claim <= {forgotten})
             INSERT INTO job_setbacks (job_id, claim, worker, outcome, error, started_at)
             SELECT id, claims, worker, state, error, started_at FROM job"
        )
    }
}

impl Ledger {
    /// Leases the job whose turn it is. A lease counts as an attempt, so a job that kills its worker ends dead.
    pub(crate) async fn lease_next(
        &self,
        queue: Queue,
        worker: &str,
        round_robin: &RoundRobin,
    ) -> Result<Option<LeasedJob>> {
        let passes = round_robin.passes(Instant::now());
        let (bulks, firsts): (Vec<_>, Vec<_>) = passes.into_iter().map(|pass| (pass.bulk, pass.first)).unzip();
        let (seconds, passed_over) = (LEASE.as_secs_f64(), round_robin.at_limit());
        self.query_opt(positional_sql!(
            include_str!("lease_next.sql"),
            queue,
            worker,
            seconds,
            bulks,
            firsts,
            passed_over
        ))
        .await
    }

    /// Extends the lease, and tells whether the lease still holds.
    pub(crate) async fn renew(&self, leased: &LeasedJob) -> Result<bool> {
        let lease = LEASE.as_secs_f64();
        let renew = sql!(
            "UPDATE jobs SET lease_until = CASE state WHEN 'running' THEN now() + make_interval(secs => {lease}) END
             WHERE id = {leased.id} AND claims = {leased.claims} AND state IN ('running', 'done')"
        );
        Ok(self.affected(renew).await? == 1)
    }

    pub(crate) async fn expired_leases(&self, queue: Queue) -> Result<Vec<LeasedJob>> {
        self.query(sql!("SELECT * FROM jobs WHERE queue = {queue} AND state = 'running' AND lease_until < now()")).await
    }

    /// Ends an unfinished lease. A job that will run again keeps its place, and one that will not frees its lane.
    pub(crate) async fn release(&self, leased: &LeasedJob, interruption: &Interruption) -> Result<()> {
        let user = match leased.user_id {
            Some(user) if interruption.state.is_final() => self.store().user(user).await?,
            _ => None,
        };
        let Some(user) = user else {
            self.execute(leased.interruption(interruption)).await?;
            return Ok(());
        };
        let mut tx = self.join(user.begin().await?, leased.origin());
        tx.execute(leased.interruption(interruption)).await?;
        tx.leave_lane(leased);
        tx.commit().await
    }
}

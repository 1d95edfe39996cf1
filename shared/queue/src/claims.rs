//! A job's moves into and out of `running`.

use std::time::{Duration, Instant};

use nightjar_core::{BatchId, JobId, TenantId, Timestamp, UserId};
use nightjar_store::Result;
use sea_orm::{ConnectionTrait, DbBackend, FromQueryResult, Statement, raw_sql};

use crate::{JobState, Lane, Ledger, Origin, Queue, TraceId, admin::Ending, rota::Rota, tasks::known};

/// A worker that has not renewed its lease for this long is taken for dead.
pub(crate) const LEASE: Duration = Duration::from_secs(10);
pub(crate) const LAPSED: &str = "its worker stopped or froze, and the lease ran out";
/// How many of a job's setbacks are kept. A long outage can snooze it without end.
const SETBACKS_KEPT: i32 = 50;

/// One claim of one job.
#[derive(Debug, Clone, FromQueryResult)]
pub(crate) struct Claim {
    pub id: JobId,
    pub tenant_id: TenantId,
    pub user_id: Option<UserId>,
    pub batch_id: Option<BatchId>,
    pub kind: String,
    pub task: serde_json::Value,
    pub lane: Option<Lane>,
    pub bulk: bool,
    /// The number of this claim. Every later statement names it, so a worker that lost the job changes nothing.
    pub claims: i32,
    pub attempts: i32,
    pub trace_id: TraceId,
    /// Why the claim before this one did not finish.
    error: Option<String>,
    run_at: Timestamp,
    started_at: Timestamp,
}

/// Where a claim that did not finish its job leaves it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Setback {
    pub state: JobState,
    pub delay: Duration,
    pub error: String,
}

impl Claim {
    pub(crate) fn origin(&self) -> Origin {
        Origin { trace: self.trace_id.clone(), bulk: self.bulk }
    }

    pub(crate) fn follows_lapse(&self) -> bool {
        self.error.as_deref() == Some(LAPSED)
    }

    pub(crate) fn ending(&self, outcome: JobState, ran: Duration) -> Ending {
        let wait_seconds = (self.started_at - self.run_at).as_seconds_f64();
        Ending { tenant_id: self.tenant_id, outcome, wait_seconds, run_seconds: ran.as_secs_f64() }
    }

    /// Marks the job done and counts it off its batch. It gives a row only if the claim still holds.
    pub(crate) fn completion(&self, made: usize) -> Statement {
        let (id, claim, made) = (self.id, self.claims, i32::try_from(made).unwrap_or(i32::MAX));
        raw_sql!(
            Postgres,
            "WITH job AS (
                 UPDATE jobs SET state = 'done', made = {made}, error = NULL, lease_until = NULL,
                                 finished_at = clock_timestamp()
                 WHERE id = {id} AND claims = {claim} AND state = 'running'
                 RETURNING batch_id, queue
             ), batch AS (
                 UPDATE batches SET open_jobs = open_jobs - 1,
                     made = made || jsonb_build_object(job.queue, coalesce((made ->> job.queue)::integer, 0) + {made})
                 FROM job WHERE id = job.batch_id
             )
             SELECT FROM job"
        )
    }

    fn setback(&self, Setback { state, delay, error }: &Setback) -> Statement {
        let (id, claim, state, error) = (self.id, self.claims, *state, error.clone());
        let (delay, ended, refund) = (delay.as_secs_f64(), state.is_final(), i32::from(state == JobState::Snoozed));
        let forgotten = claim - SETBACKS_KEPT;
        raw_sql!(
            Postgres,
            "WITH job AS (
                 UPDATE jobs SET state = {state}, error = {error}, attempts = attempts - {refund}, lease_until = NULL,
                                 run_at = now() + make_interval(secs => {delay}),
                                 finished_at = CASE WHEN {ended} THEN now() END
                 WHERE id = {id} AND claims = {claim} AND state = 'running'
                 RETURNING *
             ), old AS (DELETE FROM job_setbacks WHERE job_id = {id} AND claim <= {forgotten})
             INSERT INTO job_setbacks (job_id, claim, worker, outcome, error, started_at)
             SELECT id, claims, worker, state, error, started_at FROM job"
        )
    }
}

impl Ledger {
    /// Claims the job whose turn it is. A claim counts as an attempt, so a job that kills its worker ends dead.
    pub(crate) async fn claim(&self, queue: Queue, worker: &str, rota: &Rota) -> Result<Option<Claim>> {
        let passes = rota.passes(Instant::now());
        let (bulks, firsts): (Vec<_>, Vec<_>) = passes.into_iter().map(|pass| (pass.bulk, pass.first)).unzip();
        let values = [
            queue.into(),
            worker.into(),
            LEASE.as_secs_f64().into(),
            known::<Lane>().into(),
            bulks.into(),
            firsts.into(),
            rota.at_their_share().into(),
        ];
        let claim = Statement::from_sql_and_values(DbBackend::Postgres, include_str!("claim.sql"), values);
        Ok(Claim::find_by_statement(claim).one(self.db()).await?)
    }

    /// Extends the lease, and tells whether the claim still holds.
    pub(crate) async fn renew(&self, claim: &Claim) -> Result<bool> {
        let lease = LEASE.as_secs_f64();
        let renew = raw_sql!(
            Postgres,
            "UPDATE jobs SET lease_until = CASE state WHEN 'running' THEN now() + make_interval(secs => {lease}) END
             WHERE id = {claim.id} AND claims = {claim.claims} AND state IN ('running', 'done')"
        );
        Ok(self.db().execute_raw(renew).await?.rows_affected() == 1)
    }

    pub(crate) async fn expired_claims(&self, queue: Queue) -> Result<Vec<Claim>> {
        let lanes = known::<Lane>();
        let expired = raw_sql!(
            Postgres,
            "SELECT * FROM jobs WHERE queue = {queue} AND state = 'running' AND lease_until < now()
               AND (lane IS NULL OR lane = ANY({lanes}))"
        );
        Ok(Claim::find_by_statement(expired).all(self.db()).await?)
    }

    /// Ends a claim that did not finish. A job that will run again keeps its place, and one that will not frees its lane.
    pub(crate) async fn set_back(&self, claim: &Claim, setback: &Setback) -> Result<()> {
        let user = match claim.user_id {
            Some(user) if setback.state.is_final() => self.store().user(user).await?,
            _ => None,
        };
        let Some(user) = user else {
            self.db().execute_raw(claim.setback(setback)).await?;
            return Ok(());
        };
        let mut tx = self.join(user.begin().await?, claim.origin());
        tx.transaction().execute_raw(claim.setback(setback)).await?;
        tx.vacate(claim);
        tx.commit().await
    }
}

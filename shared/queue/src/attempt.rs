//! One attempt at one job: claim it, run it, keep its lease alive, and record how it ended.

use std::{
    panic::AssertUnwindSafe,
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use anyhow::anyhow;
use futures::FutureExt;
use tokio::time::{sleep, timeout};
use tracing::{Instrument, Span, debug, field::Empty, info_span, warn};

use crate::{
    Done, JobError, JobState, Lease, Ledger, QueueSettings, Task, Worker,
    admin::Tally,
    claims::{Claim, LEASE, Setback},
    lease::panicked,
    rota::Rota,
    seats::{Seat, Seats},
};

const RENEW_EVERY: Duration = Duration::from_secs(LEASE.as_secs() / 4);
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(600);
/// A job whose lease keeps running out has its worker to itself from this attempt on. If it is what kills the worker,
/// it then takes no other job to the grave with it.
const ALONE_FROM_ATTEMPT: u16 = 3;
/// How long a job that only a later release can run waits before it is offered again.
const NEWER_WORKER_PAUSE: Duration = Duration::from_secs(3);

/// A worker with all that it needs to take jobs.
pub(crate) struct Runner<W> {
    pub worker: W,
    pub ledger: Ledger,
    pub name: String,
    pub tally: Tally,
    pub settings: QueueSettings,
    pub seats: Seats,
    pub rota: Arc<Rota>,
    /// Set whenever Redis delivers an id.
    pub delivered: AtomicBool,
}

impl<W: Worker> Runner<W> {
    /// Runs the job whose turn it is, and tells whether one was due. Whatever fails here, the sweeper brings it back.
    pub(crate) async fn take_turn(&self) -> bool {
        let seat = self.seats.take().await;
        // An outage is the sweeper's to report.
        let Ok(Ok(Some(claim))) = timeout(LEASE, self.ledger.claim(W::Task::QUEUE, &self.name, &self.rota)).await
        else {
            return false;
        };
        let _turn = self.rota.begin(claim.tenant_id, claim.bulk, Instant::now());
        let (queue, Claim { id, kind, trace_id, .. }) = (W::Task::QUEUE, &claim);
        let span = info_span!("job", %id, %queue, %kind, %trace_id, outcome = Empty);
        self.attempt(claim, seat).instrument(span).await;
        true
    }

    async fn attempt(&self, claim: Claim, mut seat: Seat<'_>) {
        let started = Instant::now();
        let alone =
            claim.follows_lapse() && claim.attempts >= ALONE_FROM_ATTEMPT.min(self.settings.max_attempts).into();
        let run = async {
            seat.settle_in(alone).await;
            nightjar_failpoint::reach("claimed");
            self.run_guarded(&claim).await
        };
        let outcome = tokio::select! {
            outcome = run => outcome,
            () = self.keep_lease(&claim) => Err(JobError::LeaseLost),
        };
        let note = |outcome: JobState| {
            Span::current().record("outcome", <&str>::from(outcome));
            self.tally.add(claim.ending(outcome, started.elapsed()));
        };
        let Err(error) = outcome else {
            note(JobState::Done);
            return debug!(ms = started.elapsed().as_millis(), "done");
        };
        let Some(setback) = setback(error, claim.attempts, self.settings.max_attempts) else {
            return warn!("the lease was lost, so nothing was committed");
        };
        note(setback.state);
        warn!(attempt = claim.attempts, error = setback.error, "the job did not finish");
        if let Err(error) = self.ledger.set_back(&claim, &setback).await {
            warn!(%error, "could not record that; the job returns when its lease runs out");
        }
    }

    /// Turns a panic or an overrun into a failure here, and not in an apalis layer, so that the ledger learns the cause.
    async fn run_guarded(&self, claim: &Claim) -> Result<Done, JobError> {
        let limit = self.settings.job_timeout_seconds;
        match timeout(Duration::from_secs(limit.into()), AssertUnwindSafe(self.run(claim)).catch_unwind()).await {
            Ok(Ok(outcome)) => outcome,
            Ok(Err(_panic)) => Err(panicked()),
            Err(_elapsed) => Err(anyhow!("the job ran for more than {limit} s").into()),
        }
    }

    async fn run(&self, claim: &Claim) -> Result<Done, JobError> {
        let task = read_task(&claim.task)?;
        let lease = Lease::open(self.ledger.clone(), claim.clone()).await?;
        self.worker.run(task, &lease).await
    }

    /// Returns only when the job is known to be someone else's.
    async fn keep_lease(&self, claim: &Claim) {
        loop {
            sleep(RENEW_EVERY).await;
            if let Ok(false) = self.ledger.renew(claim).await {
                return;
            }
        }
    }
}

/// A kind of task that this release does not have is a later one's, so it waits. Any other misfit is a fault.
fn read_task<T: Task>(task: &serde_json::Value) -> Result<T, JobError> {
    T::deserialize(task).map_err(|error| {
        if error.to_string().starts_with("unknown variant") {
            JobError::snooze(NEWER_WORKER_PAUSE, "only a newer worker knows this kind of job")
        } else {
            anyhow!(error).context("this worker does not know the task").into()
        }
    })
}

/// What becomes of a job after this error on this attempt.
fn setback(error: JobError, attempt: i32, max_attempts: u16) -> Option<Setback> {
    let (state, delay, error) = match error {
        JobError::Failed(error) => return Some(failure(format!("{error:#}"), backoff(attempt), attempt, max_attempts)),
        JobError::Retry { delay, reason } => return Some(failure(reason, delay, attempt, max_attempts)),
        JobError::Snooze { delay, reason } => (JobState::Snoozed, delay, reason),
        JobError::Cancelled => (JobState::Cancelled, Duration::ZERO, "the user has been erased".to_owned()),
        JobError::LeaseLost => return None,
    };
    Some(Setback { state, delay, error })
}

pub(crate) fn failure(error: String, delay: Duration, attempt: i32, max_attempts: u16) -> Setback {
    if attempt < max_attempts.into() {
        Setback { state: JobState::Retrying, delay, error }
    } else {
        Setback { state: JobState::Dead, delay: Duration::ZERO, error }
    }
}

/// Doubles with each attempt, less up to half at random, so that jobs which failed together do not return together.
fn backoff(attempt: i32) -> Duration {
    let doubled = FIRST_RETRY.saturating_mul(2_u32.saturating_pow(attempt.unsigned_abs().saturating_sub(1)));
    doubled.min(LONGEST_RETRY).mul_f64(rand::random_range(0.5..=1.0))
}

#[cfg(test)]
mod tests {
    use nightjar_store::StoreError;

    use super::*;

    fn state_after(error: impl Into<JobError>, attempt: i32) -> Option<JobState> {
        setback(error.into(), attempt, 3).map(|setback| setback.state)
    }

    #[test]
    fn a_failing_job_is_retried_until_its_last_attempt() {
        assert_eq!(state_after(anyhow!("no"), 2), Some(JobState::Retrying));
        assert_eq!(state_after(anyhow!("no"), 3), Some(JobState::Dead));
    }

    #[test]
    fn an_outage_never_kills_a_job() {
        let outage = StoreError::from(sea_orm::sqlx::Error::PoolTimedOut);
        assert_eq!(state_after(anyhow!(outage).context("while reading"), 3), Some(JobState::Snoozed));
    }

    #[test]
    fn erasure_cancels_and_a_lost_lease_records_nothing() {
        assert_eq!(state_after(StoreError::UserErased, 1), Some(JobState::Cancelled));
        assert_eq!(state_after(JobError::LeaseLost, 1), None);
    }

    #[test]
    fn the_delay_grows_up_to_a_limit() {
        assert!((FIRST_RETRY / 2..=FIRST_RETRY).contains(&backoff(1)));
        assert!((FIRST_RETRY * 4..=FIRST_RETRY * 8).contains(&backoff(4)));
        assert!((LONGEST_RETRY / 2..=LONGEST_RETRY).contains(&backoff(500)));
    }
}

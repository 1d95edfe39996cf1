//! One attempt at one job: lease it, run it, keep its lease alive, and record how it ended.

use std::{
    panic::AssertUnwindSafe,
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow};
use backon::{BackoffBuilder, ExponentialBuilder};
use futures::FutureExt;
use serde::Deserialize;
use tokio::time::{sleep, timeout};
use tracing::{Instrument, Span, debug, field::Empty, info_span, warn};

use crate::{
    Done, JobError, JobState, Lease, Ledger, QueueSettings, Task, Worker,
    admin::AttemptStats,
    lease::panicked,
    leased::{Interruption, LEASE, LeasedJob},
    round_robin::RoundRobin,
    slots::{Slot, Slots},
};

const RENEW_EVERY: Duration = Duration::from_secs(LEASE.as_secs() / 4);
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(600);
/// A job whose lease keeps running out has its worker to itself from this attempt on. It may be what crashes
/// the worker, and each crash would otherwise cost the other running jobs an attempt too.
const ALONE_FROM_ATTEMPT: u16 = 3;

/// A worker with all that it needs to take jobs.
pub(crate) struct Runner<W> {
    pub worker: W,
    pub ledger: Ledger,
    pub name: String,
    pub stats: AttemptStats,
    pub settings: QueueSettings,
    pub slots: Slots,
    pub round_robin: Arc<RoundRobin>,
    /// Set whenever Redis delivers an id.
    pub delivered: AtomicBool,
}

impl<W: Worker> Runner<W> {
    /// Runs the job whose turn it is, and tells whether one was due. Whatever fails here, the sweeper brings it back.
    pub(crate) async fn take_turn(&self) -> bool {
        let slot = self.slots.take().await;
        // The sweeper logs outages, so this does not.
        let Ok(Ok(Some(leased))) =
            timeout(LEASE, self.ledger.lease_next(W::Task::QUEUE, &self.name, &self.round_robin)).await
        else {
            return false;
        };
        let _turn = self.round_robin.begin(leased.tenant_id, leased.bulk, Instant::now());
        let (queue, LeasedJob { id, kind, trace_id, .. }) = (W::Task::QUEUE, &leased);
        let (span_id, parent_id) = (crate::span::SpanId::generate(), leased.parent_span.as_deref());
        let span = info_span!("job", %id, %queue, %kind, %trace_id, %span_id, parent_id, outcome = Empty);
        span_id.scope(self.attempt(leased, slot)).instrument(span).await;
        true
    }

    async fn attempt(&self, leased: LeasedJob, mut slot: Slot<'_>) {
        let started = Instant::now();
        let alone =
            leased.lease_expired && leased.attempts >= ALONE_FROM_ATTEMPT.min(self.settings.max_attempts).into();
        let run = async {
            slot.start(alone).await;
            nightjar_failpoint::reach("leased");
            self.run_guarded(&leased).await
        };
        let outcome = tokio::select! {
            outcome = run => outcome,
            () = self.keep_lease(&leased) => Err(JobError::LeaseLost),
        };
        let note = |outcome: JobState| {
            Span::current().record("outcome", <&str>::from(outcome));
            self.stats.add(leased.ending(outcome, started.elapsed()));
        };
        let Err(error) = outcome else {
            note(JobState::Done);
            return debug!(ms = started.elapsed().as_millis(), "done");
        };
        let Some(interruption) = interruption(error, leased.attempts, self.settings.max_attempts) else {
            return warn!("the lease was lost, so nothing was committed");
        };
        note(interruption.state);
        warn!(attempt = leased.attempts, error = interruption.error, "the job did not finish");
        if let Err(error) = self.ledger.release(&leased, &interruption).await {
            warn!(%error, "could not record that; the job returns when its lease runs out");
        }
    }

    /// Turns a panic or an overrun into a failure here, and not in an apalis layer, so that the ledger learns the cause.
    async fn run_guarded(&self, leased: &LeasedJob) -> Result<Done, JobError> {
        let limit = self.settings.job_timeout_seconds;
        match timeout(Duration::from_secs(limit.into()), AssertUnwindSafe(self.run(leased)).catch_unwind()).await {
            Ok(Ok(outcome)) => outcome,
            Ok(Err(_panic)) => Err(panicked()),
            Err(_elapsed) => Err(anyhow!("the job ran for more than {limit} s").into()),
        }
    }

    async fn run(&self, leased: &LeasedJob) -> Result<Done, JobError> {
        let task = W::Task::deserialize(&leased.task).context("the job's task cannot be read")?;
        let lease = Lease::open(self.ledger.clone(), leased.clone()).await?;
        self.worker.run(task, &lease).await
    }

    /// Returns only when the job is known to be someone else's.
    async fn keep_lease(&self, leased: &LeasedJob) {
        loop {
            sleep(RENEW_EVERY).await;
            if let Ok(false) = self.ledger.renew(leased).await {
                return;
            }
        }
    }
}

/// What becomes of a job after this error on this attempt.
fn interruption(error: JobError, attempt: i32, max_attempts: u16) -> Option<Interruption> {
    let (state, delay, error) = match error {
        JobError::Failed(error) => return Some(failure(format!("{error:#}"), backoff(attempt), attempt, max_attempts)),
        JobError::Retry { delay, reason } => return Some(failure(reason, delay, attempt, max_attempts)),
        JobError::Permanent(reason) => (JobState::Dead, Duration::ZERO, reason),
        JobError::Snooze { delay, reason } => (JobState::Snoozed, delay, reason),
        JobError::Cancelled => (JobState::Cancelled, Duration::ZERO, "the user has been erased".to_owned()),
        JobError::LeaseLost => return None,
    };
    Some(Interruption { state, delay, error, lease_expired: false })
}

pub(crate) fn failure(error: String, delay: Duration, attempt: i32, max_attempts: u16) -> Interruption {
    let (state, delay) =
        if attempt < max_attempts.into() { (JobState::Retrying, delay) } else { (JobState::Dead, Duration::ZERO) };
    Interruption { state, delay, error, lease_expired: false }
}

/// Doubles with each attempt, less up to half at random, so that jobs which failed together do not return together.
fn backoff(attempt: i32) -> Duration {
    // backon's jitter adds up to the whole delay, so it is given halves.
    let delays = ExponentialBuilder::new().with_min_delay(FIRST_RETRY / 2).with_max_delay(LONGEST_RETRY / 2);
    delays.with_jitter().with_max_times(attempt.unsigned_abs() as usize).build().last().unwrap_or(FIRST_RETRY)
}

#[cfg(test)]
mod tests {
    use nightjar_store::StoreError;

    use super::*;

    fn state_after(error: impl Into<JobError>, attempt: i32) -> Option<JobState> {
        interruption(error.into(), attempt, 3).map(|interruption| interruption.state)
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

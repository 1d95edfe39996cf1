//! The ways in which a job can stop short of done.

use std::time::Duration;

use nightjar_core::{Outage, Permanent};
use nightjar_store::StoreError;

/// How long a job waits after a temporary failure of Postgres.
const POSTGRES_PAUSE: Duration = Duration::from_secs(1);

/// Any error converts into this with `?`. Its text is shown to admins, so it must hold no chat text.
#[derive(Debug)]
pub enum JobError {
    /// Costs an attempt. The job is retried with a growing delay, and is dead after the last.
    Failed(anyhow::Error),
    /// The same, with a delay of the worker's choosing.
    Retry { delay: Duration, reason: String },
    /// No retry can help, so the job is dead at once.
    Permanent(String),
    /// Something that the job needs is down or busy. It runs again later, at no cost.
    Snooze { delay: Duration, reason: String },
    /// Its user has been erased.
    Cancelled,
    /// Another worker or an admin has taken the job, so there is nothing to record.
    LeaseLost,
}

impl JobError {
    pub fn snooze(delay: Duration, reason: impl ToString) -> Self {
        Self::Snooze { delay, reason: reason.to_string() }
    }
}

impl<E: Into<anyhow::Error>> From<E> for JobError {
    fn from(error: E) -> Self {
        let error = error.into();
        if let Some(Outage { retry_after, .. }) = error.chain().find_map(|cause| cause.downcast_ref()) {
            return Self::snooze(*retry_after, format_args!("{error:#}"));
        }
        if error.chain().any(|cause| cause.is::<Permanent>()) {
            return Self::Permanent(format!("{error:#}"));
        }
        match error.chain().find_map(|cause| cause.downcast_ref()) {
            Some(StoreError::UserErased) => Self::Cancelled,
            Some(cause @ StoreError::Unavailable(_)) => Self::snooze(POSTGRES_PAUSE, cause),
            _ => Self::Failed(error),
        }
    }
}

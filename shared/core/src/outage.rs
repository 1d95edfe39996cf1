//! The errors by which a dependency tells a job to wait, or to give up.

use std::time::Duration;

/// Something is down or busy. A job whose error has this among its causes is snoozed, and spends no attempt.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{cause}")]
pub struct Outage {
    pub cause: String,
    pub retry_after: Duration,
}

/// Trying again would give the same answer. A job whose error has this among its causes is dead at once.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub struct Permanent(pub String);

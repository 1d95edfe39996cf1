//! The error by which any dependency says "not now".

use std::time::Duration;

/// Something is down or busy. A job whose error has this among its causes is snoozed, and spends no attempt.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{cause}")]
pub struct Outage {
    pub cause: String,
    pub retry_after: Duration,
}

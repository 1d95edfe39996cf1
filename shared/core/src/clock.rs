//! The time as memories know it: when they were learned, used, and due to fade or to be summarised.
//!
//! It can be shifted once, at the start of a process, to see what a stack does after weeks have passed. Leases and
//! retries never use it: they go by Postgres's own clock.

use std::sync::OnceLock;

use chrono::{TimeDelta, Utc};

use crate::Timestamp;

static SHIFT: OnceLock<TimeDelta> = OnceLock::new();

pub fn now() -> Timestamp {
    Utc::now() + SHIFT.get().copied().unwrap_or_default()
}

/// A time at which nothing can have been said yet.
#[derive(Debug, thiserror::Error)]
#[error("{0:?} is more than a day in the future")]
pub struct TooFarAhead(Timestamp);

/// What is said last decides what is true, so one statement dated ahead would outrank all that follow it. A day allows
/// for a clock that is set to the wrong zone.
pub fn check_said(time: Timestamp) -> Result<(), TooFarAhead> {
    if time > now() + TimeDelta::days(1) { Err(TooFarAhead(time)) } else { Ok(()) }
}

/// Only the first call in a process counts.
pub fn shift(by: TimeDelta) {
    SHIFT.get_or_init(|| by);
}

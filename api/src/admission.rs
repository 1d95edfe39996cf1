//! Turns posts away with 429 while a key sends too fast or the workers are too far behind.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use axum::http::StatusCode;
use nightjar_core::{KeyId, TenantId};

use crate::{
    access::Caller,
    budget::Budget,
    problem::{Problem, Result},
    transfer::slots::{AT_ONCE, FOR_A_TENANT, Slot, Slots},
};

const MINUTE: Duration = Duration::from_secs(60);
/// Long enough for the workers to finish a few batches.
const BACKLOG_PAUSE: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, Copy, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct AdmissionSettings {
    /// Transcripts that one key may post to one API process in a minute
    #[arg(long, env = "NIGHTJAR_MAX_POSTS_PER_MINUTE", value_name = "COUNT", default_value_t = 60_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub max_posts_per_minute: u32,
    /// Unprocessed live messages of one user, at which their further posts must wait
    #[arg(long, env = "NIGHTJAR_MAX_BACKLOG", value_name = "COUNT", default_value_t = 100_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub max_backlog: u64,
    /// Unprocessed imported messages of one tenant, at which its further imports must wait
    #[arg(long, env = "NIGHTJAR_MAX_BULK_BACKLOG", value_name = "COUNT", default_value_t = 500_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub max_bulk_backlog: u64,
    /// Bytes of bodies, and of what their zips unpack to, that the requests to one API process may hold at once
    #[arg(long, env = "NIGHTJAR_MAX_BYTES_IN_FLIGHT", value_name = "BYTES", default_value_t = 384 << 20)]
    #[arg(value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1 << 20..))]
    pub max_bytes_in_flight: usize,
}

pub struct Admission {
    settings: AdmissionSettings,
    pub(crate) budget: Budget,
    /// When each key will have its whole minute's allowance again.
    rested_at: Mutex<HashMap<KeyId, Instant>>,
    transfers: Slots,
}

impl Admission {
    pub fn new(settings: AdmissionSettings) -> Self {
        let budget = Budget::new(settings.max_bytes_in_flight);
        Self { settings, budget, rested_at: Mutex::default(), transfers: Slots::new() }
    }

    /// Waits a little for a turn to export or import a user.
    pub(crate) async fn transfer_slot(&self, tenant: TenantId) -> Result<Slot> {
        let slot = tokio::time::timeout(BACKLOG_PAUSE, self.transfers.take(tenant)).await;
        slot.ok().and_then(Result::ok).ok_or_else(|| {
            let cause =
                format!("{FOR_A_TENANT} of this tenant's exports or imports are under way, or {AT_ONCE} in all");
            too_many(cause, BACKLOG_PAUSE)
        })
    }

    fn check_rate(&self, key: KeyId) -> Result<()> {
        let (limit, now) = (self.settings.max_posts_per_minute, Instant::now());
        let mut keys = self.rested_at.lock().unwrap_or_else(PoisonError::into_inner);
        spend(keys.entry(key).or_insert(now), now, limit)
            .map_err(|wait| too_many(format!("this key has posted more than {limit} transcripts in a minute"), wait))
    }
}

/// Counts a post against its key. Its own size does not count toward the backlog, or a large one could never get in.
pub(crate) async fn admit(caller: &Caller, backlog: Backlog<'_>) -> Result<()> {
    let (admission, ledger, tenant) = (&caller.app.admission, &caller.app.ledger, caller.tenant.id());
    admission.check_rate(caller.key.id)?;
    let (count, limit, whose) = match backlog {
        Backlog::Live { user } => {
            (ledger.live_backlog(tenant, user).await?, admission.settings.max_backlog, "this user's")
        }
        Backlog::Bulk => (ledger.bulk_backlog(tenant).await?, admission.settings.max_bulk_backlog, "the imported"),
    };
    if count >= limit {
        let cause = format!("{count} of {whose} messages are waiting for the workers, and the limit is {limit}");
        return Err(too_many(cause, BACKLOG_PAUSE));
    }
    Ok(())
}

/// The backlog that a post joins. Imports have their own, so that they never shut out live chat.
pub(crate) enum Backlog<'a> {
    Live { user: &'a str },
    Bulk,
}

/// Takes one post from an allowance that refills evenly, or says how long until there is one.
fn spend(rested_at: &mut Instant, now: Instant, per_minute: u32) -> Result<(), Duration> {
    let then = now.max(*rested_at) + MINUTE / per_minute;
    if then > now + MINUTE {
        return Err(then - (now + MINUTE));
    }
    *rested_at = then;
    Ok(())
}

pub(crate) fn too_many(cause: String, wait: Duration) -> Problem {
    let seconds = wait.as_secs_f64().ceil() as u64;
    Problem::new(StatusCode::TOO_MANY_REQUESTS, format_args!("{cause}; try again in {seconds} s"))
        .retry_after(Duration::from_secs(seconds))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_can_be_spent_at_once_and_comes_back_evenly() {
        let start = Instant::now();
        let mut rested_at = start;
        let mut post_at =
            |second| spend(&mut rested_at, start + Duration::from_secs(second), 3).map_err(|wait| wait.as_secs());
        assert_eq!(
            [0, 0, 0, 0, 5, 20, 20].map(&mut post_at),
            [Ok(()), Ok(()), Ok(()), Err(20), Err(15), Ok(()), Err(20)]
        );
        assert_eq!([600, 600, 600, 600].map(&mut post_at), [Ok(()), Ok(()), Ok(()), Err(20)]);
    }
}

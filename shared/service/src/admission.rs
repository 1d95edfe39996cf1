//! Turns posts away while a key sends too fast or the workers are too far behind.

use std::{num::NonZeroU32, time::Duration};

use governor::{
    DefaultKeyedRateLimiter, Quota, RateLimiter,
    clock::{Clock, DefaultClock},
};
use nightjar_core::{KeyId, TenantId};
use nightjar_queue::Ledger;

use crate::{
    budget::Budget,
    error::{Error, Result},
    transfer::slots::{AT_ONCE, FOR_A_TENANT, Slot, Slots},
};

/// Long enough for the workers to finish a few batches.
const BACKLOG_PAUSE: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, Copy, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct AdmissionSettings {
    /// Transcripts that one key may post to one API process in a minute
    #[arg(long, env = "NIGHTJAR_MAX_POSTS_PER_MINUTE", value_name = "COUNT", default_value = "60000")]
    pub max_posts_per_minute: NonZeroU32,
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

pub(crate) struct Admission {
    settings: AdmissionSettings,
    pub(crate) budget: Budget,
    posts: DefaultKeyedRateLimiter<KeyId>,
    transfers: Slots,
}

impl Admission {
    pub(crate) fn new(settings: AdmissionSettings) -> Self {
        let budget = Budget::new(settings.max_bytes_in_flight);
        let posts = RateLimiter::keyed(Quota::per_minute(settings.max_posts_per_minute));
        Self { settings, budget, posts, transfers: Slots::new() }
    }

    /// Waits a little for a turn to export or import a user.
    pub(crate) async fn transfer_slot(&self, tenant: TenantId) -> Result<Slot> {
        let slot = tokio::time::timeout(BACKLOG_PAUSE, self.transfers.take(tenant)).await;
        slot.ok().and_then(Result::ok).ok_or_else(|| {
            let cause =
                format!("{FOR_A_TENANT} of this tenant's exports or imports are under way, or {AT_ONCE} in all");
            Error::busy(cause, BACKLOG_PAUSE)
        })
    }

    /// Counts a post against its key. Its own size does not count toward the backlog, or a large one could never get in.
    pub(crate) async fn admit(
        &self,
        ledger: &Ledger,
        tenant: TenantId,
        key: KeyId,
        backlog: Backlog<'_>,
    ) -> Result<()> {
        self.check_rate(key)?;
        let (count, limit, whose) = match backlog {
            Backlog::Live { user } => {
                (ledger.live_backlog(tenant, user).await?, self.settings.max_backlog, "this user's")
            }
            Backlog::Bulk => (ledger.bulk_backlog(tenant).await?, self.settings.max_bulk_backlog, "the imported"),
        };
        if count >= limit {
            let cause = format!("{count} of {whose} messages are waiting for the workers, and the limit is {limit}");
            return Err(Error::busy(cause, BACKLOG_PAUSE));
        }
        Ok(())
    }

    fn check_rate(&self, key: KeyId) -> Result<()> {
        self.posts.check_key(&key).map_err(|refusal| {
            let limit = self.settings.max_posts_per_minute;
            let cause = format!("this key has posted more than {limit} transcripts in a minute");
            Error::busy(cause, refusal.wait_time_from(DefaultClock::default().now()))
        })
    }
}

/// The backlog that a post joins. Imports have their own, so that they never shut out live chat.
pub(crate) enum Backlog<'a> {
    Live { user: &'a str },
    Bulk,
}

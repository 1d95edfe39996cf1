//! The handle through which jobs are written.

use nightjar_core::UserId;
use nightjar_store::{Db, Store, StoreError, UserTx, ViewerConnection};

use crate::{Origin, TraceId, Tx, delivery::Delivery};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Jobs")]
pub struct QueueSettings {
    /// Redis to use. Without it, `nightjar up` runs a private one
    #[arg(long, env = "REDIS_URL", hide_env_values = true)]
    pub redis_url: Option<String>,
    /// Jobs that each worker runs at once
    #[arg(long, env = "NIGHTJAR_CONCURRENCY", default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..))]
    pub concurrency: u16,
    /// Attempts after which a failing job is dead
    #[arg(long, env = "NIGHTJAR_MAX_ATTEMPTS", default_value_t = 8, value_parser = clap::value_parser!(u16).range(1..))]
    pub max_attempts: u16,
    /// Seconds after which an attempt is given up
    #[arg(long, env = "NIGHTJAR_JOB_TIMEOUT_SECONDS", default_value_t = 900)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub job_timeout_seconds: u32,
    /// Hours for which done and cancelled jobs are kept. Dead ones stay
    #[arg(long, env = "NIGHTJAR_KEEP_JOBS_HOURS", default_value_t = 168)]
    pub keep_jobs_hours: u16,
}

/// The job ledger in Postgres, and the Redis that delivers its ids.
#[derive(Debug, Clone)]
pub struct Ledger {
    store: Store,
    pub(crate) delivery: Delivery,
}

impl Ledger {
    /// Fails only on a malformed address. Jobs can be written while Redis is down.
    pub fn new(store: Store, redis_url: &str) -> anyhow::Result<Self> {
        Ok(Self { store, delivery: Delivery::new(redis_url)? })
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Lets a write to a user cause jobs.
    pub fn join(&self, write: UserTx, origin: Origin) -> Tx {
        Tx::new(write, self.delivery.clone(), origin)
    }

    /// Starts a write that Nightjar makes by itself, whose jobs no one is waiting for. `None` if the user is erased.
    pub async fn begin_background(&self, user: UserId) -> Result<Option<Tx>, StoreError> {
        let Some(user) = self.store.user(user).await? else { return Ok(None) };
        match user.begin().await {
            Ok(write) => Ok(Some(self.join(write, Origin { trace: TraceId::generate(), bulk: true }))),
            Err(StoreError::UserErased) => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub async fn redis_is_up(&self) -> bool {
        self.delivery.ping().await.is_ok()
    }
}

impl Db for Ledger {
    fn db(&self) -> ViewerConnection<'_> {
        self.store.db()
    }
}

//! What the proxy keeps between requests.

use std::{sync::Arc, time::Duration};

use moka::sync::Cache;
use nightjar_core::TenantId;
use nightjar_llm::Relay;
use tokio::{sync::Mutex, time::Instant};
use tokio_util::task::TaskTracker;

use super::keys::KnownKeys;
use crate::error::{Error, Result};

/// Longer than an exchange waits for Postgres.
const LOCK_KEPT_UNUSED: Duration = Duration::from_secs(3_600);

#[derive(Debug, Clone, Copy, clap::Args)]
#[command(next_help_heading = "Chat proxy")]
pub struct ProxySettings {
    /// Most tokens of memory that the proxy adds to a prompt
    #[arg(long, env = "NIGHTJAR_PROXY_CONTEXT_TOKENS", value_name = "N", default_value_t = 1_500)]
    #[arg(value_parser = clap::value_parser!(u32).range(100..=100_000))]
    pub proxy_context_tokens: u32,
    /// Milliseconds for which the proxy waits for memory, before the chat goes on without it
    #[arg(long, env = "NIGHTJAR_PROXY_MEMORY_TIMEOUT_MS", value_name = "N", default_value_t = 2_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub proxy_memory_timeout_ms: u32,
}

impl ProxySettings {
    pub(super) fn deadline(self) -> Instant {
        Instant::now() + Duration::from_millis(self.proxy_memory_timeout_ms.into())
    }
}

pub(crate) struct Proxy {
    relay: Option<Relay>,
    pub(super) settings: ProxySettings,
    pub(crate) keys: KnownKeys,
    /// The exchanges that have yet to be stored.
    pub(super) storing: TaskTracker,
    /// A lock for each user. It is fair, so their exchanges are stored in the order in which the replies ended.
    pub(super) user_locks: Cache<(TenantId, String), Arc<Mutex<()>>>,
}

impl Proxy {
    pub(crate) fn new(relay: Option<Relay>, settings: ProxySettings) -> Self {
        let user_locks = Cache::builder().time_to_idle(LOCK_KEPT_UNUSED).build();
        Self { relay, settings, keys: KnownKeys::new(), storing: TaskTracker::new(), user_locks }
    }

    pub(super) fn relay(&self) -> Result<&Relay> {
        self.relay.as_ref().ok_or_else(Error::no_chat_llm)
    }
}

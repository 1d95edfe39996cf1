//! The replies that a process holds for its jobs, so that one which starts over does not pay for them again.

use std::{sync::Arc, time::Duration};

use moka::{policy::EvictionPolicy, sync::Cache};
use nightjar_core::{JobId, Seq, UserId};
use nightjar_store::{Store, UserScope};
use tokio::time::sleep;

const TIME_TO_IDLE: Duration = Duration::from_secs(3_600);
const MAX_BYTES: u64 = 16 << 20;
/// The longest that a reply stays after its user's erasure.
const SWEEP_EVERY: Duration = Duration::from_secs(2);

/// One question of one job.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct CacheKey {
    pub user: UserId,
    pub job: JobId,
    pub data: String,
}

/// Each reply is kept with its user's `seq` at the time, so that a later erasure can be detected.
pub(crate) struct ReplyCache(Cache<CacheKey, (Seq, String)>);

impl ReplyCache {
    pub(crate) fn new() -> Arc<Self> {
        let bytes = |key: &CacheKey, (_, reply): &(Seq, String)| key.data.len() + reply.len();
        let cache = Cache::builder().weigher(move |key, reply| bytes(key, reply).try_into().unwrap_or(u32::MAX));
        Arc::new(Self(
            cache.max_capacity(MAX_BYTES).eviction_policy(EvictionPolicy::lru()).time_to_idle(TIME_TO_IDLE).build(),
        ))
    }

    pub(crate) fn get(&self, key: &CacheKey) -> Option<String> {
        self.0.get(key).map(|(_, reply)| reply)
    }

    pub(crate) fn insert(&self, user: &UserScope, key: CacheKey, reply: String) {
        self.0.insert(key, (user.seq(), reply));
    }

    /// Drops erased users' replies in the background, until the cache itself is dropped.
    pub(crate) fn sweep_with(self: &Arc<Self>, store: Store) {
        let weak = Arc::downgrade(self);
        tokio::spawn(async move {
            while let Some(cache) = weak.upgrade() {
                let held = cache.0.iter().map(|(key, (seq, _))| (key.user, seq)).collect();
                // The job sweeper already logs an outage of Postgres.
                let withdrawn = store.withdrawn_since(held).await.unwrap_or_default();
                for (key, _) in cache.0.iter().filter(|(key, _)| withdrawn.contains(&key.user)) {
                    cache.0.invalidate(&*key);
                }
                cache.0.run_pending_tasks();
                sleep(SWEEP_EVERY).await;
            }
        });
    }
}

//! The replies that a process holds for its jobs, so that one which starts over does not pay for them again.

use std::{sync::Arc, time::Duration};

use moka::{policy::EvictionPolicy, sync::Cache};
use nightjar_core::{JobId, Seq, UserId};
use nightjar_store::{Store, UserScope};
use tokio::time::sleep;

/// How long, and within how many bytes, they are held.
const LAST: Duration = Duration::from_secs(3_600);
const BYTES: u64 = 16 << 20;
/// How long a reply may outlast its user.
const SWEEP_EVERY: Duration = Duration::from_secs(2);

/// One question of one job.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Asked {
    pub user: UserId,
    pub job: JobId,
    pub data: String,
}

/// Each with the write of its user's that it is as of.
pub(crate) struct Replies(Cache<Asked, (Seq, String)>);

impl Replies {
    pub(crate) fn new() -> Arc<Self> {
        let bytes = |asked: &Asked, (_, reply): &(Seq, String)| asked.data.len() + reply.len();
        let cache = Cache::builder().weigher(move |asked, reply| bytes(asked, reply).try_into().unwrap_or(u32::MAX));
        Arc::new(Self(cache.max_capacity(BYTES).eviction_policy(EvictionPolicy::lru()).time_to_idle(LAST).build()))
    }

    pub(crate) fn get(&self, asked: &Asked) -> Option<String> {
        self.0.get(asked).map(|(_, reply)| reply)
    }

    pub(crate) fn insert(&self, user: &UserScope, asked: Asked, reply: String) {
        self.0.insert(asked, (user.seq(), reply));
    }

    /// Drops those of erased users, for as long as anyone else uses these replies.
    pub(crate) fn sweep_with(self: &Arc<Self>, store: Store) {
        let weak = Arc::downgrade(self);
        tokio::spawn(async move {
            while let Some(replies) = weak.upgrade() {
                let held = replies.0.iter().map(|(asked, (seq, _))| (asked.user, seq)).collect();
                // An outage of Postgres is the job sweeper's to report.
                let withdrawn = store.withdrawn_since(held).await.unwrap_or_default();
                for (asked, _) in replies.0.iter().filter(|(asked, _)| withdrawn.contains(&asked.user)) {
                    replies.0.invalidate(&*asked);
                }
                replies.0.run_pending_tasks();
                sleep(SWEEP_EVERY).await;
            }
        });
    }
}

//! The keys that have been used to chat through this process, for when Postgres cannot say whether a key works.

use std::{collections::HashSet, time::Duration};

use moka::sync::Cache;
use nightjar_store::{Key, Result, Secret, Store};

const MOST_KEYS: u64 = 10_000;
const KEPT_UNUSED: Duration = Duration::from_secs(24 * 3_600);

/// By the hash of each one's secret.
pub(crate) struct KnownKeys(Cache<Vec<u8>, Key>);

impl KnownKeys {
    pub(super) fn new() -> Self {
        Self(Cache::builder().max_capacity(MOST_KEYS).time_to_idle(KEPT_UNUSED).build())
    }

    pub(super) fn get(&self, secret: &Secret) -> Option<Key> {
        self.0.get(&secret.hash())
    }

    /// Notes what Postgres said of a secret.
    pub(super) fn note(&self, secret: &Secret, key: Option<&Key>) {
        match key {
            Some(key) => self.0.insert(secret.hash(), key.clone()),
            None => self.0.invalidate(&secret.hash()),
        }
    }

    /// Call it every few seconds, or a revoked key would work again during an outage.
    pub(crate) async fn drop_revoked(&self, store: &Store) -> Result<()> {
        let known: Vec<_> = self.0.iter().map(|(hash, _)| hash.to_vec()).collect();
        if !known.is_empty() {
            let working: HashSet<_> = store.working_keys(known.clone()).await?.into_iter().collect();
            known.iter().filter(|hash| !working.contains(*hash)).for_each(|hash| self.0.invalidate(hash));
        }
        Ok(())
    }
}

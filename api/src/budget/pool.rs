//! Bytes that tenants claim and give back.

use std::{collections::HashMap, sync::Arc};

use nightjar_core::TenantId;
use tokio::sync::watch;

/// A tenant never holds more than is left free, so one has half at most, and the next half of the rest.
#[derive(Debug)]
pub(super) struct Pool {
    size: usize,
    held: watch::Sender<HashMap<TenantId, usize>>,
}

/// Goes back to its pool when it is dropped.
#[derive(Debug)]
pub(super) struct Claim {
    pool: Arc<Pool>,
    tenant: TenantId,
    bytes: usize,
}

impl Pool {
    pub(super) fn new(size: usize) -> Arc<Self> {
        Arc::new(Self { size, held: watch::Sender::default() })
    }

    /// Waits until the bytes are free. A claim counts as a third of the pool at most, so that the largest post that
    /// the limits allow does not wait for an empty one.
    pub(super) async fn claim(self: &Arc<Self>, tenant: TenantId, bytes: usize) -> Claim {
        let (bytes, mut returns) = (bytes.min(self.size / 3), self.held.subscribe());
        while !self.take(tenant, bytes) {
            returns.changed().await.ok();
        }
        Claim { pool: self.clone(), tenant, bytes }
    }

    fn take(&self, tenant: TenantId, bytes: usize) -> bool {
        let mut fits = false;
        self.held.send_if_modified(|held| {
            let free = self.size - held.values().sum::<usize>();
            fits = held.get(&tenant).unwrap_or(&0) + 2 * bytes <= free;
            if fits {
                *held.entry(tenant).or_default() += bytes;
            }
            // Taking makes room for no one, so it wakes no one.
            false
        });
        fits
    }
}

impl Claim {
    pub(super) fn shrink_to(&mut self, bytes: usize) {
        let spare = self.bytes.saturating_sub(bytes);
        self.bytes -= spare;
        self.pool.held.send_modify(|held| {
            held.entry(self.tenant).and_modify(|own| *own -= spare);
            held.retain(|_, own| *own > 0);
        });
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.shrink_to(0);
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn each_tenant_leaves_as_much_as_it_holds() {
        let pool = Pool::new(120);
        let all_it_can = |tenant| Vec::from_iter(std::iter::from_fn(|| pool.claim(tenant, 5).now_or_never()));
        let held = [(); 3].map(|()| all_it_can(TenantId::generate()));
        assert_eq!(held.each_ref().map(|claims| 5 * claims.len()), [60, 30, 15]);
        drop(held);
        assert!(pool.held.borrow().is_empty());
    }

    #[test]
    fn a_claim_of_any_size_waits_until_enough_is_given_back() {
        let (pool, tenant) = (Pool::new(120), TenantId::generate());
        let mut first = pool.claim(tenant, usize::MAX).now_or_never().unwrap();
        let mut second = Box::pin(pool.claim(tenant, usize::MAX));
        first.shrink_to(21);
        assert!(second.as_mut().now_or_never().is_none());
        first.shrink_to(20);
        assert!(second.now_or_never().is_some());
    }
}

//! Bytes that tenants reserve and give back.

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
pub(crate) struct Reservation {
    pool: Arc<Pool>,
    tenant: TenantId,
    bytes: usize,
}

impl Pool {
    pub(super) fn new(size: usize) -> Arc<Self> {
        Arc::new(Self { size, held: watch::Sender::default() })
    }

    /// Waits until the bytes are free. A reservation counts as a third of the pool at most, so that the largest post that
    /// the limits allow does not wait for an empty one.
    pub(super) async fn reserve(self: &Arc<Self>, tenant: TenantId, bytes: usize) -> Reservation {
        let (bytes, mut returns) = (bytes.min(self.size / 3), self.held.subscribe());
        while !self.take(tenant, bytes) {
            returns.changed().await.ok();
        }
        Reservation { pool: self.clone(), tenant, bytes }
    }

    fn take(&self, tenant: TenantId, bytes: usize) -> bool {
        let mut fits = false;
        self.held.send_if_modified(|held| {
            let free = self.size - held.values().sum::<usize>();
            fits = held.get(&tenant).unwrap_or(&0) + 2 * bytes <= free;
            if fits {
                *held.entry(tenant).or_default() += bytes;
            }
            // Taking frees nothing, so those who wait are not woken.
            false
        });
        fits
    }
}

impl Reservation {
    pub(crate) fn shrink_to(&mut self, bytes: usize) {
        let spare = self.bytes.saturating_sub(bytes);
        self.bytes -= spare;
        self.pool.held.send_modify(|held| {
            held.entry(self.tenant).and_modify(|own| *own -= spare);
            held.retain(|_, own| *own > 0);
        });
    }
}

impl Drop for Reservation {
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
        let all_it_can = |tenant| Vec::from_iter(std::iter::from_fn(|| pool.reserve(tenant, 5).now_or_never()));
        let held = [(); 3].map(|()| all_it_can(TenantId::generate()));
        assert_eq!(held.each_ref().map(|reservations| 5 * reservations.len()), [60, 30, 15]);
        drop(held);
        assert!(pool.held.borrow().is_empty());
    }

    #[test]
    fn a_reservation_of_any_size_waits_until_enough_is_given_back() {
        let (pool, tenant) = (Pool::new(120), TenantId::generate());
        let mut first = pool.reserve(tenant, usize::MAX).now_or_never().unwrap();
        let mut second = Box::pin(pool.reserve(tenant, usize::MAX));
        first.shrink_to(21);
        assert!(second.as_mut().now_or_never().is_none());
        first.shrink_to(20);
        assert!(second.now_or_never().is_some());
    }
}

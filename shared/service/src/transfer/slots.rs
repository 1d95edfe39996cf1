//! Room for exports and imports. Each holds a connection to Postgres for as long as its client takes, so few run at once.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use nightjar_core::TenantId;
use tokio::sync::{AcquireError, OwnedSemaphorePermit, Semaphore};

pub(crate) const AT_ONCE: usize = 5;
/// Fewer than all, so that one tenant's slow clients shut no other out.
pub(crate) const FOR_A_TENANT: usize = 3;

pub(crate) struct Slots {
    free: Arc<Semaphore>,
    tenants: Mutex<HashMap<TenantId, Weak<Share>>>,
}

/// It lasts for as long as its tenant holds a slot or waits for one.
struct Share {
    left: Arc<Semaphore>,
    /// One request of each tenant waits for a free slot at a time, so the tenants take turns.
    queue: tokio::sync::Mutex<()>,
}

/// The right to run one transfer.
pub(crate) struct Slot {
    _permits: [OwnedSemaphorePermit; 2],
    _share: Arc<Share>,
}

impl Slots {
    pub(crate) fn new() -> Self {
        Self { free: Arc::new(Semaphore::new(AT_ONCE)), tenants: Mutex::default() }
    }

    pub(crate) async fn take(&self, tenant: TenantId) -> Result<Slot, AcquireError> {
        let share = self.share_of(tenant);
        let permits = {
            let _first_in_line = share.queue.lock().await;
            [share.left.clone().acquire_owned().await?, self.free.clone().acquire_owned().await?]
        };
        Ok(Slot { _permits: permits, _share: share })
    }

    fn share_of(&self, tenant: TenantId) -> Arc<Share> {
        let mut tenants = self.tenants.lock().unwrap_or_else(PoisonError::into_inner);
        tenants.retain(|_, share| share.strong_count() > 0);
        tenants.get(&tenant).and_then(Weak::upgrade).unwrap_or_else(|| {
            let share = Arc::new(Share { left: Arc::new(Semaphore::new(FOR_A_TENANT)), queue: Default::default() });
            tenants.insert(tenant, Arc::downgrade(&share));
            share
        })
    }
}

#[cfg(test)]
mod tests {
    use std::iter::from_fn;

    use futures::FutureExt;

    use super::*;

    #[test]
    fn no_tenant_gets_every_slot_and_those_that_wait_take_turns() {
        let (slots, [greedy, busy, late]) = (&Slots::new(), [(); 3].map(|()| TenantId::generate()));
        let take_all = |tenant| Vec::from_iter(from_fn(|| slots.take(tenant).now_or_never()));
        let (mut first, second) = (take_all(greedy), take_all(busy));
        assert_eq!((first.len(), second.len()), (FOR_A_TENANT, AT_ONCE - FOR_A_TENANT));

        drop(second);
        let _others = take_all(TenantId::generate());
        let mut waiting = [busy, busy, late].map(|tenant| Box::pin(slots.take(tenant)));
        assert!(waiting.iter_mut().all(|wait| wait.now_or_never().is_none()));
        first.truncate(1);
        let served = waiting.each_mut().map(|wait| wait.now_or_never());
        assert_eq!(served.each_ref().map(Option::is_some), [true, false, true]);
    }
}

//! Limits how many jobs a worker runs at once, and lets a job that may be crashing the worker run alone.

use tokio::sync::{Mutex, MutexGuard, Semaphore, SemaphorePermit};

#[derive(Debug)]
pub(crate) struct Slots {
    /// Jobs are leased one at a time, so that one which has to run alone can keep all others from being leased.
    leasing: Mutex<()>,
    free: Semaphore,
    count: u16,
}

/// The right to lease one job and run it.
pub(crate) struct Slot<'a> {
    slots: &'a Slots,
    leasing: Option<MutexGuard<'a, ()>>,
    _own: Option<SemaphorePermit<'a>>,
    _others: Option<SemaphorePermit<'a>>,
}

impl Slots {
    pub(crate) fn new(count: u16) -> Self {
        Self { leasing: Mutex::default(), free: Semaphore::new(count.into()), count }
    }

    pub(crate) fn any_free(&self) -> bool {
        self.free.available_permits() > 0
    }

    /// No other slot is given out until this one is started or dropped.
    pub(crate) async fn take(&self) -> Slot<'_> {
        let leasing = Some(self.leasing.lock().await);
        Slot { slots: self, leasing, _own: self.free.acquire().await.ok(), _others: None }
    }
}

impl Slot<'_> {
    /// Lets other jobs be leased, or with `alone` waits until those that are running have ended.
    pub(crate) async fn start(&mut self, alone: bool) {
        if alone {
            self._others = self.slots.free.acquire_many(u32::from(self.slots.count) - 1).await.ok();
        }
        self.leasing = None;
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_job_that_runs_alone_waits_for_those_before_it_and_holds_up_those_after() {
        let slots = Slots::new(3);
        let mut earlier = slots.take().await;
        earlier.start(false).await;
        let mut suspect = slots.take().await;
        assert!(suspect.start(true).now_or_never().is_none());
        assert!(slots.take().now_or_never().is_none());

        drop(earlier);
        suspect.start(true).await;
        assert!(slots.take().now_or_never().is_none());
        drop(suspect);
        assert!(slots.take().now_or_never().is_some());
    }
}

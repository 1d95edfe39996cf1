//! A worker's places for running jobs, and how a job that may be killing it gets them all.

use tokio::sync::{Mutex, MutexGuard, Semaphore, SemaphorePermit};

#[derive(Debug)]
pub(crate) struct Seats {
    /// Jobs are claimed one at a time, so that one which has to run alone can keep all others from being claimed.
    door: Mutex<()>,
    free: Semaphore,
    count: u16,
}

/// The right to claim one job and run it.
pub(crate) struct Seat<'a> {
    seats: &'a Seats,
    door: Option<MutexGuard<'a, ()>>,
    _own: Option<SemaphorePermit<'a>>,
    _others: Option<SemaphorePermit<'a>>,
}

impl Seats {
    pub(crate) fn new(count: u16) -> Self {
        Self { door: Mutex::default(), free: Semaphore::new(count.into()), count }
    }

    pub(crate) fn any_free(&self) -> bool {
        self.free.available_permits() > 0
    }

    /// No other seat is given out until this one is settled in.
    pub(crate) async fn take(&self) -> Seat<'_> {
        let door = Some(self.door.lock().await);
        Seat { seats: self, door, _own: self.free.acquire().await.ok(), _others: None }
    }
}

impl Seat<'_> {
    /// Lets other jobs be claimed, or with `alone` waits until those that are running have ended.
    pub(crate) async fn settle_in(&mut self, alone: bool) {
        if alone {
            self._others = self.seats.free.acquire_many(u32::from(self.seats.count) - 1).await.ok();
        }
        self.door = None;
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_job_that_runs_alone_waits_for_those_before_it_and_holds_up_those_after() {
        let seats = Seats::new(3);
        let mut earlier = seats.take().await;
        earlier.settle_in(false).await;
        let mut suspect = seats.take().await;
        assert!(suspect.settle_in(true).now_or_never().is_none());
        assert!(seats.take().now_or_never().is_none());

        drop(earlier);
        suspect.settle_in(true).await;
        assert!(seats.take().now_or_never().is_none());
        drop(suspect);
        assert!(seats.take().now_or_never().is_some());
    }
}

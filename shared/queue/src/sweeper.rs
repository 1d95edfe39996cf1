//! Every worker's upkeep of its own queue: it recovers the jobs of a crashed worker, and refills Redis if that lost
//! ids.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use anyhow::Result;
use nightjar_core::JobId;
use nightjar_store::{Db, sql};
use tokio::time::{MissedTickBehavior, interval, timeout};
use tracing::{info, warn};

use crate::{
    Ledger, Queue, QueueSettings, admin::AttemptStats, attempt::failure, delivery::MAX_IDS, leased::LEASE,
    round_robin::RoundRobin,
};

const SWEEP_EVERY: Duration = Duration::from_secs(1);
/// Without a timeout, a connection that died unnoticed would block the sweep for ever.
const SWEEP_TIMEOUT: Duration = Duration::from_secs(15);
/// Leases, the worker's own row and Redis's leftovers are handled once in this many sweeps. An idle worker makes no others.
const FULL_SWEEP_EVERY: u64 = 3;
/// An idle worker leaves next to nothing in Redis, and clears it once in this many.
const IDLE_VACUUM_EVERY: u64 = 10 * FULL_SWEEP_EVERY;
/// The most finished jobs that one statement removes.
const TRIM_AT_ONCE: i64 = 5_000;

pub(crate) struct Sweeper<'a> {
    pub ledger: &'a Ledger,
    pub queue: Queue,
    pub worker: &'a str,
    pub stats: AttemptStats,
    pub round_robin: &'a RoundRobin,
    pub settings: &'a QueueSettings,
    /// Set while the last sweep found no job due, and no attempt that had ended lately.
    pub is_idle: &'a AtomicBool,
}

impl Sweeper<'_> {
    /// Runs until it is dropped. An outage is logged when it starts and when it ends.
    pub(crate) async fn run(&self) {
        let mut ticks = interval(SWEEP_EVERY);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut healthy = true;
        for round in 0.. {
            ticks.tick().await;
            let sweep = timeout(SWEEP_TIMEOUT, self.sweep(round));
            let swept = sweep.await.unwrap_or_else(|elapsed| Err(elapsed.into()));
            match &swept {
                Err(error) if healthy => warn!(%error, "cannot sweep the queue; still trying"),
                Ok(()) if !healthy => info!("sweeping the queue again"),
                _ => {}
            }
            healthy = swept.is_ok();
        }
    }

    pub(crate) async fn deregister(&self) -> Result<()> {
        self.stats.save(self.ledger, self.queue).await?;
        Ok(self.ledger.execute(sql!("DELETE FROM workers WHERE name = {self.worker}")).await?)
    }

    async fn sweep(&self, round: u64) -> Result<()> {
        let (is_full, has_worked) = (round.is_multiple_of(FULL_SWEEP_EVERY), !self.stats.is_empty());
        if !is_full && !has_worked && self.is_idle.load(Ordering::Relaxed) {
            return Ok(());
        }
        let was_idle = self.is_idle.swap(false, Ordering::Relaxed);
        if is_full {
            self.register().await?;
            self.stats.save(self.ledger, self.queue).await?;
            self.take_back_expired().await?;
        }
        if (is_full && (has_worked || !was_idle)) || round.is_multiple_of(IDLE_VACUUM_EVERY) {
            self.ledger.delivery.vacuum(self.queue).await?;
        }
        let due = self.due().await?;
        if due.is_empty() {
            self.is_idle.store(is_full && !has_worked, Ordering::Relaxed);
            return Ok(());
        }
        self.ledger.delivery.top_up(self.queue, due).await
    }

    /// Jobs that have only just fallen due are left out, as their ids are most likely on the way.
    async fn due(&self) -> Result<Vec<JobId>> {
        let (passed_over, limit) = (self.round_robin.at_limit(), MAX_IDS as i64);
        let due = sql!(
            "SELECT id FROM jobs
             WHERE queue = {self.queue} AND state IN ('waiting', 'retrying', 'snoozed')
               AND run_at <= now() - interval '50 milliseconds' AND tenant_id <> ALL({passed_over})
               AND tenant_id <> ALL(ARRAY(SELECT tenant_id FROM paused_queues WHERE queue = {self.queue}))
             ORDER BY bulk, tenant_id, run_at LIMIT {limit}"
        );
        Ok(self.ledger.values(due).await?)
    }

    async fn take_back_expired(&self) -> Result<()> {
        for leased in self.ledger.expired_leases(self.queue).await? {
            let error = "its worker stopped or froze, and the lease ran out".to_owned();
            let mut interruption = failure(error, Duration::ZERO, leased.attempts, self.settings.max_attempts);
            interruption.lease_expired = true;
            warn!(job = %leased.id, state = %interruption.state, "took back a job whose lease ran out");
            self.ledger.release(&leased, &interruption).await?;
            self.stats.add(leased.ending(interruption.state, LEASE));
        }
        Ok(())
    }

    /// A queue that another queue's program hosts has no row of its own in `workers`.
    async fn register(&self) -> Result<()> {
        if self.queue.host() != self.queue {
            return Ok(());
        }
        let (name, queue, version) = (self.worker, self.queue, env!("CARGO_PKG_VERSION"));
        let concurrency = i32::from(self.settings.concurrency);
        let register = sql!(
            "INSERT INTO workers (name, queue, version, concurrency) VALUES ({name}, {queue}, {version}, {concurrency})
             ON CONFLICT (name) DO UPDATE SET seen_at = now()"
        );
        Ok(self.ledger.execute(register).await?)
    }
}

impl Ledger {
    /// Removes the jobs that were done or cancelled more than this many hours ago, and old workers and counts.
    /// A transcript's cancelled jobs stay, as it could not be retried without them.
    pub async fn trim(&self, hours: u16) -> Result<()> {
        let hours = i32::from(hours);
        let trim = sql!(
            "WITH gone AS (DELETE FROM workers WHERE seen_at < now() - interval '1 hour'),
             old AS (DELETE FROM job_minutes WHERE minute < now() - interval '8 days')
             DELETE FROM jobs WHERE id = ANY(ARRAY(
                 SELECT id FROM jobs
                 WHERE state IN ('done', 'cancelled') AND finished_at < now() - make_interval(hours => {hours})
                   AND NOT (state = 'cancelled' AND batch_id IS NOT NULL)
                 LIMIT {TRIM_AT_ONCE} FOR UPDATE SKIP LOCKED
             ))"
        );
        while self.affected(trim.clone()).await? > 0 {}
        Ok(())
    }
}

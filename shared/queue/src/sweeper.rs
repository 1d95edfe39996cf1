//! The chores that every worker does for its own queue. They are what makes a crash, or the loss of Redis, harmless.

use std::time::Duration;

use anyhow::Result;
use nightjar_core::JobId;
use sea_orm::{ConnectionTrait, raw_sql};
use tokio::time::{MissedTickBehavior, interval, timeout};
use tracing::{info, warn};

use crate::{
    Ledger, Queue, QueueSettings,
    admin::Tally,
    attempt::failure,
    claims::{LAPSED, LEASE},
    delivery::MAX_IDS,
    rota::Rota,
};

const SWEEP_EVERY: Duration = Duration::from_secs(1);
/// A connection that died with no word would hold a sweep for ever.
const SWEEP_PATIENCE: Duration = Duration::from_secs(15);
/// Leases, the worker's own row and Redis's leftovers are seen to on every this many sweeps.
const SLOW_CHORES_EVERY: u64 = 3;
/// The most finished jobs that one statement removes.
const TRIM_AT_ONCE: i64 = 5_000;

pub(crate) struct Sweeper<'a> {
    pub ledger: &'a Ledger,
    pub queue: Queue,
    pub worker: &'a str,
    pub tally: Tally,
    pub rota: &'a Rota,
    pub settings: &'a QueueSettings,
}

impl Sweeper<'_> {
    /// Runs until it is dropped. An outage is logged when it starts and when it ends.
    pub(crate) async fn run(&self) {
        let mut ticks = interval(SWEEP_EVERY);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut healthy = true;
        for round in 0.. {
            ticks.tick().await;
            let sweep = timeout(SWEEP_PATIENCE, self.sweep(round % SLOW_CHORES_EVERY == 0));
            let swept = sweep.await.unwrap_or_else(|elapsed| Err(elapsed.into()));
            match &swept {
                Err(error) if healthy => warn!(%error, "cannot sweep the queue; still trying"),
                Ok(()) if !healthy => info!("sweeping the queue again"),
                _ => {}
            }
            healthy = swept.is_ok();
        }
    }

    pub(crate) async fn sign_off(&self) -> Result<()> {
        self.tally.save(self.ledger, self.queue).await?;
        let name = self.worker;
        self.ledger.db().execute_raw(raw_sql!(Postgres, "DELETE FROM workers WHERE name = {name}")).await?;
        Ok(())
    }

    async fn sweep(&self, slow_chores: bool) -> Result<()> {
        if slow_chores {
            self.check_in().await?;
            self.tally.save(self.ledger, self.queue).await?;
            self.take_back_expired().await?;
            self.ledger.delivery.vacuum(self.queue).await?;
        }
        let due = self.due().await?;
        if due.is_empty() { Ok(()) } else { self.ledger.delivery.top_up(self.queue, due).await }
    }

    /// Jobs that have only just fallen due are left out, as their ids are most likely on the way.
    async fn due(&self) -> Result<Vec<JobId>> {
        let (queue, passed_over, limit) = (self.queue, self.rota.at_their_share(), MAX_IDS as i64);
        let due = raw_sql!(
            Postgres,
            "SELECT id FROM jobs
             WHERE queue = {queue} AND state IN ('waiting', 'retrying', 'snoozed')
               AND run_at <= now() - interval '50 milliseconds' AND tenant_id <> ALL({passed_over})
               AND tenant_id <> ALL(ARRAY(SELECT tenant_id FROM paused_queues WHERE queue = {queue}))
             ORDER BY bulk, tenant_id, run_at LIMIT {limit}"
        );
        let rows = self.ledger.db().query_all_raw(due).await?;
        Ok(rows.iter().map(|row| row.try_get("", "id")).collect::<Result<_, _>>()?)
    }

    async fn take_back_expired(&self) -> Result<()> {
        for claim in self.ledger.expired_claims(self.queue).await? {
            let setback = failure(LAPSED.to_owned(), Duration::ZERO, claim.attempts, self.settings.max_attempts);
            warn!(job = %claim.id, state = %setback.state, "took back a job whose lease ran out");
            self.ledger.set_back(&claim, &setback).await?;
            self.tally.add(claim.ending(setback.state, LEASE));
        }
        Ok(())
    }

    /// A worker that runs inside another's program is seen through that one.
    async fn check_in(&self) -> Result<()> {
        if self.queue.host() != self.queue {
            return Ok(());
        }
        let (name, queue, version) = (self.worker, self.queue, env!("CARGO_PKG_VERSION"));
        let concurrency = i32::from(self.settings.concurrency);
        let check_in = raw_sql!(
            Postgres,
            "INSERT INTO workers (name, queue, version, concurrency) VALUES ({name}, {queue}, {version}, {concurrency})
             ON CONFLICT (name) DO UPDATE SET seen_at = now()"
        );
        self.ledger.db().execute_raw(check_in).await?;
        Ok(())
    }
}

impl Ledger {
    /// Removes the jobs that were done or cancelled more than this many hours ago, and old workers and counts.
    /// A transcript's cancelled jobs stay, as it could not be retried without them.
    pub async fn trim(&self, hours: u16) -> Result<()> {
        let (hours, limit) = (i32::from(hours), TRIM_AT_ONCE);
        let trim = raw_sql!(
            Postgres,
            "WITH gone AS (DELETE FROM workers WHERE seen_at < now() - interval '1 hour'),
             old AS (DELETE FROM job_minutes WHERE minute < now() - interval '8 days')
             DELETE FROM jobs WHERE id = ANY(ARRAY(
                 SELECT id FROM jobs
                 WHERE state IN ('done', 'cancelled') AND finished_at < now() - make_interval(hours => {hours})
                   AND NOT (state = 'cancelled' AND batch_id IS NOT NULL)
                 LIMIT {limit} FOR UPDATE SKIP LOCKED
             ))"
        );
        while self.db().execute_raw(trim.clone()).await?.rows_affected() > 0 {}
        Ok(())
    }
}

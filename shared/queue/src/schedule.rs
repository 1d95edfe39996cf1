//! Cron schedules that are safe with any number of schedulers and any downtime.
//!
//! The next run is a row in the ledger. Whichever process moves it forward does the work, and a run that was missed
//! happens as soon as one is back. During a run the row stays only a lease ahead, so one that is cut short is repeated.

use std::time::Duration;

use anyhow::{Context, Result};
use chrono::Utc;
use nightjar_core::Timestamp;
use nightjar_store::{Db, Sql, sql};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};
use tokio_util::task::AbortOnDropHandle;
use tracing::warn;

use crate::{Ledger, Shutdown, leased::LEASE};

const CHECK_EVERY: Duration = Duration::from_secs(2);

#[derive(Debug, Clone)]
pub struct Schedule {
    pub name: &'static str,
    /// Read in UTC.
    pub cron: cron::Schedule,
}

/// Watches all of a process's schedules with one query.
pub struct Scheduler<'a> {
    ledger: &'a Ledger,
    shutdown: &'a Shutdown,
    /// The name and the expression of each schedule that is not due.
    waiting: watch::Sender<Vec<(String, String)>>,
}

impl<'a> Scheduler<'a> {
    pub fn new(ledger: &'a Ledger, shutdown: &'a Shutdown) -> Self {
        Self { ledger, shutdown, waiting: watch::Sender::default() }
    }

    /// Looks for due schedules until `shutdown`. None runs without this.
    pub async fn watch(&self) {
        let forever = async {
            loop {
                let waiting = self.ledger.values(sql!("SELECT name, cron FROM schedules WHERE next_run_at > now()"));
                // The sweeper logs outages, so this does not.
                if let Ok(Ok(waiting)) = timeout(LEASE, waiting).await {
                    self.waiting.send_replace(waiting);
                }
                sleep(CHECK_EVERY).await;
            }
        };
        self.shutdown.run_until_cancelled(forever).await;
    }

    /// Calls `work` whenever the schedule is due, until `shutdown`. Runs can be skipped, repeated or at worst overlap,
    /// so `work` must do whatever is owed, not just what is new.
    pub async fn run<F: Future<Output = Result<()>>>(&self, schedule: Schedule, work: impl Fn() -> F) {
        let (mut waiting, own) = (self.waiting.subscribe(), (schedule.name.to_owned(), schedule.cron.to_string()));
        let forever = async {
            while waiting.changed().await.is_ok() {
                let is_due = !waiting.borrow().contains(&own);
                if is_due && let Ok(Ok(Some(run))) = timeout(LEASE, schedule.take_due_run(self.ledger)).await {
                    schedule.run_to_end(run, work()).await.ok();
                }
            }
        };
        self.shutdown.run_until_cancelled(forever).await;
    }
}

impl Schedule {
    /// A schedule that is new, or whose expression has changed, is due at once.
    async fn take_due_run(&self, ledger: &Ledger) -> Result<Option<Run>> {
        let (name, cron, lease) = (self.name, self.cron.to_string(), LEASE.as_secs_f64());
        let next = self.cron.after(&Utc::now()).next().context("the schedule has no further run")?;
        let take = sql!(
            "WITH first AS (
                 INSERT INTO schedules (name, cron, next_run_at) VALUES ({name}, {cron}, now()) ON CONFLICT DO NOTHING
             )
             UPDATE schedules SET cron = {cron}, last_run_at = now(),
                                  next_run_at = now() + make_interval(secs => {lease})
             WHERE name = {name} AND (next_run_at <= now() OR cron <> {cron})
             RETURNING next_run_at"
        );
        Ok(moved_to(ledger, take).await?.map(|held_until| Run { ledger: ledger.clone(), name, next, held_until }))
    }

    /// A run that fails does not move the schedule on, so it is tried again when its lease ends.
    async fn run_to_end(&self, run: Run, work: impl Future<Output = Result<()>>) -> Result<()> {
        let (ledger, name, ended) = (run.ledger.clone(), self.name, Shutdown::new());
        let holding = AbortOnDropHandle::new(tokio::spawn(run.hold_until(ended.clone())));
        nightjar_failpoint::reach(name);
        let error = work.await.err().map(|error| format!("{error:#}"));
        ended.cancel();
        let Run { next, held_until, .. } = holding.await?;
        if let Some(error) = &error {
            warn!(schedule = name, error, "a scheduled run failed");
        }
        let succeeded = error.is_none();
        let end = sql!(
            "UPDATE schedules SET last_error = {error},
                 next_run_at = CASE WHEN {succeeded} AND next_run_at = {held_until} THEN {next} ELSE next_run_at END
             WHERE name = {name}"
        );
        Ok(ledger.execute(end).await?)
    }
}

/// A run under way.
struct Run {
    ledger: Ledger,
    name: &'static str,
    next: Timestamp,
    /// What this run last wrote as the row's next run. Any other value is an admin's or another scheduler's, and stands.
    held_until: Timestamp,
}

impl Run {
    async fn hold_until(mut self, ended: Shutdown) -> Self {
        while ended.run_until_cancelled(sleep(LEASE / 4)).await.is_some() {
            let renew = sql!(
                "UPDATE schedules SET next_run_at = now() + make_interval(secs => {LEASE.as_secs_f64()})
                 WHERE name = {self.name} AND next_run_at = {self.held_until} RETURNING next_run_at"
            );
            if let Ok(Some(later)) = moved_to(&self.ledger, renew).await {
                self.held_until = later;
            }
        }
        self
    }
}

async fn moved_to(ledger: &Ledger, update: Sql) -> Result<Option<Timestamp>> {
    Ok(ledger.value(update).await?)
}

//! Cron schedules that are safe with any number of schedulers and any downtime.
//!
//! The next run is a row in the ledger. Whichever process moves it forward does the work, and a run that was missed
//! happens as soon as one is back.

use std::time::Duration;

use anyhow::{Context, Result};
use chrono::Utc;
use nightjar_core::Timestamp;
use sea_orm::{ConnectionTrait, raw_sql};
use tokio::time::sleep;
use tracing::warn;

use crate::{Ledger, Shutdown};

const CHECK_EVERY: Duration = Duration::from_secs(2);

#[derive(Debug, Clone)]
pub struct Schedule {
    pub name: &'static str,
    /// Read in UTC.
    pub cron: cron::Schedule,
}

impl Schedule {
    /// Calls `work` whenever the schedule is due, until `shutdown`. A run that is cut short is not repeated, so `work`
    /// must do whatever is owed, not just what is new.
    pub async fn run<F: Future<Output = Result<()>>>(
        &self,
        ledger: &Ledger,
        shutdown: &Shutdown,
        work: impl Fn() -> F,
    ) {
        let forever = async {
            loop {
                // An outage is the sweeper's to report.
                if let Ok(true) = self.take_due_run(ledger).await
                    && let Err(error) = work().await
                {
                    warn!(schedule = self.name, error = format!("{error:#}"), "a scheduled run failed");
                    self.record_failure(ledger, &error).await.ok();
                }
                sleep(CHECK_EVERY).await;
            }
        };
        shutdown.run_until_cancelled(forever).await;
    }

    /// A schedule that is new, or whose expression has changed, is due at once.
    async fn take_due_run(&self, ledger: &Ledger) -> Result<bool> {
        let (name, cron) = (self.name, self.cron.to_string());
        let next: Timestamp = self.cron.after(&Utc::now()).next().context("the schedule has no further run")?;
        let take = raw_sql!(
            Postgres,
            "WITH first AS (
                 INSERT INTO schedules (name, cron, next_run_at) VALUES ({name}, {cron}, now()) ON CONFLICT DO NOTHING
             )
             UPDATE schedules SET cron = {cron}, last_run_at = now(), last_error = NULL, next_run_at = {next}
             WHERE name = {name} AND (next_run_at <= now() OR cron <> {cron})"
        );
        Ok(ledger.db().execute_raw(take).await?.rows_affected() == 1)
    }

    async fn record_failure(&self, ledger: &Ledger, error: &anyhow::Error) -> Result<()> {
        let (name, error) = (self.name, format!("{error:#}"));
        let record = raw_sql!(Postgres, "UPDATE schedules SET last_error = {error} WHERE name = {name}");
        ledger.db().execute_raw(record).await?;
        Ok(())
    }
}

//! The scheduled run that turns owed summaries into jobs.

use chrono::{TimeDelta, Utc};
use nightjar_queue::{Ledger, tasks::Summarize};

/// If a summary's job has not settled it by then, it falls due again.
const TRY_AGAIN_AFTER: TimeDelta = TimeDelta::hours(6);
const AT_ONCE: i64 = 500;

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Summaries")]
pub struct SummarySettings {
    /// When to look for users whose night has come: a cron expression with seconds, in UTC
    #[arg(long, env = "NIGHTJAR_SUMMARY_CRON", default_value = "0 */10 * * * *")]
    pub summary_cron: cron::Schedule,
}

/// Enqueues every summary that is due, however many nights ago that was.
pub async fn enqueue_owed(ledger: &Ledger) -> anyhow::Result<()> {
    let now = Utc::now();
    loop {
        let due = ledger.store().due_summaries(now, AT_ONCE).await?;
        if due.is_empty() {
            return Ok(());
        }
        for owed in due {
            let Some(mut tx) = ledger.begin_chore(owed.user_id).await? else { continue };
            tx.enqueue_once(Summarize::Period { period: owed.period, date: owed.date }).await?;
            tx.postpone_summary(owed.period, owed.date, now + TRY_AGAIN_AFTER).await?;
            tx.commit().await?;
        }
    }
}

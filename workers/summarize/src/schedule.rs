//! The scheduled runs that turn owed summaries and episodes into jobs.
//!
//! What is owed stays in Postgres until a job has done it, so any downtime and any number of schedulers are safe.

use chrono::TimeDelta;
use itertools::Itertools;
use nightjar_core::clock;
use nightjar_queue::{Ledger, tasks::Summarize};

/// If its job has not settled it by then, the work falls due again.
const TRY_AGAIN_AFTER: TimeDelta = TimeDelta::hours(6);
const AT_ONCE: i64 = 500;

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Summaries")]
pub struct SummarySettings {
    /// When to look for summaries and episodes that are due: a cron expression with seconds, in UTC
    #[arg(long, env = "NIGHTJAR_SUMMARY_CRON", default_value = "0 */10 * * * *")]
    pub summary_cron: cron::Schedule,
    /// Minutes of silence that end an episode
    #[arg(long, env = "NIGHTJAR_EPISODE_IDLE_MINUTES", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    episode_idle_minutes: u16,
}

impl SummarySettings {
    pub(crate) fn idle(&self) -> TimeDelta {
        TimeDelta::minutes(self.episode_idle_minutes.into())
    }
}

/// Enqueues every summary that is due, however many nights ago that was.
pub async fn enqueue_owed_summaries(ledger: &Ledger) -> anyhow::Result<()> {
    let now = clock::now();
    loop {
        let due = ledger.store().due_summaries(now, AT_ONCE).await?;
        if due.is_empty() {
            return Ok(());
        }
        for (user, owed) in due.into_iter().into_group_map_by(|owed| owed.user_id) {
            let Some(mut tx) = ledger.begin_chore(user).await? else { continue };
            if tx.summary_switches().await?.are_on() {
                for owed in owed {
                    tx.enqueue_once(Summarize::Period { period: owed.period, date: owed.date }).await?;
                    tx.postpone_summary(owed.period, owed.date, now + TRY_AGAIN_AFTER).await?;
                }
            } else {
                tx.waive_summaries(now).await?;
            }
            tx.commit().await?;
        }
    }
}

/// Enqueues the episodes of every conversation that has gone idle, and of those with an edit or a deletion.
pub async fn enqueue_owed_episodes(ledger: &Ledger, settings: &SummarySettings) -> anyhow::Result<()> {
    let now = clock::now();
    loop {
        let due = ledger.store().due_episodes(now, now - settings.idle(), AT_ONCE).await?;
        let is_last = due.len() < AT_ONCE as usize;
        for (user, owed) in due.into_iter().into_group_map_by(|owed| owed.user_id) {
            let Some(mut tx) = ledger.begin_chore(user).await? else { continue };
            for conversation in owed.into_iter().map(|owed| owed.conversation_id) {
                tx.enqueue_once(Summarize::Episodes { conversation, ended: false }).await?;
                tx.postpone_episodes(conversation, now + TRY_AGAIN_AFTER).await?;
            }
            tx.commit().await?;
        }
        if is_last {
            return Ok(());
        }
    }
}

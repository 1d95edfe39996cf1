//! The scheduled runs. Most turn work that is owed into jobs.
//!
//! What is owed stays in Postgres until a job has done it, so any downtime and any number of schedulers are safe.

use chrono::TimeDelta;
use itertools::Itertools;
use nightjar_core::clock;
use nightjar_curation::{hide_leftovers, refresh_all_copies};
use nightjar_queue::{
    Ledger, Schedule, Scheduler, Shutdown,
    progress::due_episodes,
    tasks::{Contradict, Summarize},
};

use crate::reminders::fire_reminders;

/// If its job has not settled it by then, the work falls due again.
const TRY_AGAIN_AFTER: TimeDelta = TimeDelta::hours(6);
const AT_ONCE: i64 = 500;
const COPIES_CRON: &str = "*/15 * * * * *";
const TRIM_CRON: &str = "0 7 * * * *";

/// What the operator has set about the schedules.
#[derive(Debug)]
pub struct Schedules {
    pub summary_cron: cron::Schedule,
    pub consolidation_cron: cron::Schedule,
    /// The silence that ends an episode.
    pub episode_idle: TimeDelta,
    pub keep_jobs_hours: u16,
}

impl Schedules {
    /// Runs every schedule, and fires the reminders, until `shutdown`.
    pub async fn run(self, ledger: &Ledger, shutdown: &Shutdown) -> anyhow::Result<()> {
        let summaries = Schedule { name: "summaries", cron: self.summary_cron };
        let episodes = Schedule { name: "episodes", ..summaries.clone() };
        let consolidation = Schedule { name: "consolidation", cron: self.consolidation_cron };
        let copies = Schedule { name: "shared copies", cron: COPIES_CRON.parse()? };
        let leftovers = Schedule { name: "deleted words", ..copies.clone() };
        let trim = Schedule { name: "trim", cron: TRIM_CRON.parse()? };
        let scheduler = Scheduler::new(ledger, shutdown);
        tokio::join!(
            scheduler.watch(),
            fire_reminders(ledger, shutdown),
            scheduler.run(summaries, || enqueue_owed_summaries(ledger)),
            scheduler.run(episodes, || enqueue_owed_episodes(ledger, self.episode_idle)),
            scheduler.run(consolidation, || enqueue_consolidations(ledger)),
            scheduler.run(copies, || refresh_all_copies(ledger)),
            scheduler.run(leftovers, || hide_leftovers(ledger)),
            scheduler.run(trim, || async {
                ledger.store().trim_llm_calls().await?;
                ledger.store().trim_prompts(self.keep_jobs_hours).await?;
                ledger.trim(self.keep_jobs_hours).await
            }),
        );
        Ok(())
    }
}

/// Enqueues every summary that is due, however many nights ago that was.
async fn enqueue_owed_summaries(ledger: &Ledger) -> anyhow::Result<()> {
    let now = clock::now();
    loop {
        let due = ledger.store().due_summaries(now, AT_ONCE).await?;
        if due.is_empty() {
            return Ok(());
        }
        for (user, owed) in due.into_iter().into_group_map_by(|owed| owed.user_id) {
            let Some(mut tx) = ledger.begin_background(user).await? else { continue };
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
async fn enqueue_owed_episodes(ledger: &Ledger, idle: TimeDelta) -> anyhow::Result<()> {
    let now = clock::now();
    loop {
        let due = due_episodes(ledger.store(), now, now - idle, AT_ONCE).await?;
        let is_last = due.len() < AT_ONCE as usize;
        for (user, conversations) in due.into_iter().into_group_map() {
            let Some(mut tx) = ledger.begin_background(user).await? else { continue };
            for conversation in conversations {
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

/// Enqueues a job for each user with a memory that is old enough and unchecked, however long that has been so.
async fn enqueue_consolidations(ledger: &Ledger) -> anyhow::Result<()> {
    for user in ledger.store().users_to_consolidate(clock::now() - Contradict::CONSOLIDATE_AFTER).await? {
        let Some(mut tx) = ledger.begin_background(user).await? else { continue };
        tx.enqueue_once(Contradict::Consolidate { include_new: false }).await?;
        tx.commit().await?;
    }
    Ok(())
}

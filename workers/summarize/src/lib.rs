//! The worker that writes each user's summaries.

mod day;
mod schedule;

use nightjar_core::DateSpan;
use nightjar_queue::{
    Done, JobError, Lease, Worker,
    tasks::{Embed, Summarize},
};
use nightjar_store::NewSummary;
pub use schedule::{SummarySettings, enqueue_owed};

const LOCAL_ENGINE: &str = "local/1";

#[derive(Debug, Default)]
pub struct Summarizer;

impl Worker for Summarizer {
    type Task = Summarize;

    async fn run(&self, Summarize::Period { period, date }: Summarize, job: &Lease) -> Result<Done, JobError> {
        let user = job.user()?;
        let said = user.memories_said_in(DateSpan::day(date)).await?;
        let told = day::choose(&said);
        let summary = NewSummary {
            period,
            date,
            content: told.iter().map(|memory| memory.content.as_str()).collect::<Vec<_>>().join(" "),
            memories: told.iter().map(|memory| memory.id).collect(),
            engine: LOCAL_ENGINE.to_owned(),
            covers: user.seq(),
        };

        let mut tx = job.begin().await?;
        let changed = tx.save_summary(summary).await?;
        match &changed {
            Some(summary) if summary.content.is_empty() => tx.remove_vectors(vec![summary.id.into()]).await?,
            Some(summary) => _ = tx.enqueue(Embed::Records { ids: vec![summary.id.into()] }),
            None => {}
        }
        job.finish(tx, changed.iter().len()).await
    }
}

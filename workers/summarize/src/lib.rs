//! The worker that writes summaries and episodes, and settles the rolling summaries of compacted conversations.
//!
//! What to tell is `nightjar_narrative`'s to decide, or an LLM's where the operator chose one. This crate reads the
//! records, stores the result, and turns what is owed into jobs.

mod episodes;
mod fold;
mod llm;
mod period;
mod schedule;

use std::time::Duration;

use chrono::TimeDelta;
use nightjar_llm::{Llm, Llms, Stage};
use nightjar_narrative::Stretch;
use nightjar_queue::{Done, JobError, Lease, Tx, Worker, tasks::Summarize};
pub use schedule::{SummarySettings, enqueue_owed_episodes, enqueue_owed_summaries};

/// Stored with what the rules wrote. Raise the version when they change what a chat gives.
const LOCAL_ENGINE: &str = "local/2";
/// How long a job waits for the records that it tells of to settle.
const SETTLING_PAUSE: Duration = Duration::from_secs(1);

pub struct Summarizer {
    /// For the summaries of periods, and rolling ones.
    summary_llm: Option<Llm>,
    episode_llm: Option<Llm>,
    /// The silence that ends an episode.
    idle: TimeDelta,
}

impl Summarizer {
    pub fn new(settings: &SummarySettings, llms: &Llms) -> Self {
        Self {
            summary_llm: llms.for_stage(Stage::Summarize),
            episode_llm: llms.for_stage(Stage::Episodes),
            idle: settings.idle(),
        }
    }
}

impl Worker for Summarizer {
    type Task = Summarize;

    async fn run(&self, task: Summarize, job: &Lease) -> Result<Done, JobError> {
        match task {
            Summarize::Period { period, date } => self.summarise(period, date, job).await,
            Summarize::Episodes { conversation, ended } => self.tell_episodes(conversation, ended, job).await,
            Summarize::Fold { conversation } => self.settle_fold(conversation, job).await,
        }
    }
}

/// Starts a job's write, unless something that it read has been edited or deleted since. Then the job starts over.
async fn begin_unless_changed(job: &Lease, read: &[Stretch]) -> Result<Tx, JobError> {
    let tx = job.begin().await?;
    let messages = read.iter().flat_map(|stretch| &stretch.messages).map(|message| message.id).collect();
    let memories = read.iter().flat_map(Stretch::memory_ids).collect();
    if tx.any_changed_since(job.user()?.seq(), messages, memories).await? {
        return Err(JobError::snooze(SETTLING_PAUSE, "its sources changed while it was being written"));
    }
    Ok(tx)
}

fn still_being_read() -> JobError {
    JobError::snooze(SETTLING_PAUSE, "the conversation's messages are still being read")
}

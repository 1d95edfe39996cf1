//! The worker that writes summaries and episodes, and settles the rolling summaries of compacted conversations.
//!
//! `nightjar_narrative` writes the text, or an LLM does if the operator chose one. This crate reads the records and
//! stores the result.

mod episodes;
mod fold;
mod llm;
mod period;
mod settings;

use std::time::Duration;

use chrono::TimeDelta;
use nightjar_llm::{Llm, Llms, Stage};
use nightjar_queue::{Done, JobError, Lease, Worker, tasks::Summarize};

pub use settings::SummarySettings;

/// Stored with what the rules wrote. Raise the version when they change what a chat gives.
const LOCAL_ENGINE: &str = "local/2";
/// How long a job waits for its source records to stop changing.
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
            Summarize::Episodes { conversation, ended } => self.write_episodes(conversation, ended, job).await,
            Summarize::Fold { conversation } => self.settle_fold(conversation, job).await,
        }
    }
}

fn still_being_read() -> JobError {
    JobError::snooze(SETTLING_PAUSE, "the conversation's messages are still being read")
}

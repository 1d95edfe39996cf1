//! How far a transcript has got.

use std::collections::BTreeMap;

use nightjar_queue::{JobState, Ledger, OpenJobs, Queue};
use nightjar_store::{Batch, Result, Transcript, UserScope};
use serde::Serialize;
use utoipa::ToSchema;

/// The stages of a batch. Each may still get work for as long as one before it has any.
const STAGES: [Queue; 4] = [Queue::Extract, Queue::Graph, Queue::Embed, Queue::Contradict];

/// `done` means that search sees the result. `failed` means that a job is dead or was cancelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TranscriptStatus {
    Queued,
    Processing,
    Done,
    Failed,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Progress {
    pub status: TranscriptStatus,
    pub stages: Vec<Stage>,
    /// The messages of every batch that this transcript touches, and how many of them have been through every stage.
    pub total: u64,
    pub processed: u64,
    /// Messages that gave no memories because the engine cannot read their language, by language. They are searchable.
    pub not_extracted: BTreeMap<String, u64>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Stage {
    pub name: Queue,
    pub status: TranscriptStatus,
    /// How many records it has made: memories, triplets, vectors or decisions.
    pub made: u64,
    /// Why one of its jobs has not finished, if that is known.
    pub error: Option<String>,
}

impl Progress {
    pub(crate) async fn read(ledger: &Ledger, user: &UserScope, transcript: &Transcript) -> Result<Self> {
        // The jobs are read first. A batch that is still open after that and had no job has lost it to a cancellation.
        let jobs = ledger.open_jobs(transcript.batches.clone()).await?;
        Ok(Self::of(&user.batches(transcript.batches.clone()).await?, &jobs))
    }

    pub(crate) fn is_final(&self) -> bool {
        matches!(self.status, TranscriptStatus::Done | TranscriptStatus::Failed)
    }

    fn of(batches: &[Batch], jobs: &[OpenJobs]) -> Self {
        let finished = batches.iter().all(|batch| batch.open_jobs == 0);
        let jobs = if finished { &[] } else { jobs };
        let stages: Vec<_> = (1..=STAGES.len()).map(|reached| Stage::of(&STAGES[..reached], batches, jobs)).collect();
        let status = if finished {
            TranscriptStatus::Done
        } else if jobs.iter().all(|job| job.state.is_final()) {
            TranscriptStatus::Failed
        } else if batches.iter().all(|batch| batch.made.0.is_empty()) && jobs.iter().all(has_not_started) {
            TranscriptStatus::Queued
        } else {
            TranscriptStatus::Processing
        };

        let mut not_extracted = BTreeMap::new();
        for (language, count) in batches.iter().flat_map(|batch| &batch.unread.0) {
            *not_extracted.entry(language.clone()).or_default() += count;
        }
        let size = |batch: &Batch| u64::from(batch.size.unsigned_abs());
        let processed = batches.iter().filter(|batch| batch.open_jobs == 0).map(size).sum();
        Self { status, stages, total: batches.iter().map(size).sum(), processed, not_extracted }
    }
}

impl Stage {
    /// The last of these stages.
    fn of(up_to_here: &[Queue], batches: &[Batch], jobs: &[OpenJobs]) -> Self {
        let name = up_to_here[up_to_here.len() - 1];
        let own = || jobs.iter().filter(|job| job.queue == name);
        let made: Vec<u64> = batches.iter().filter_map(|batch| batch.made.0.get(<&str>::from(name)).copied()).collect();
        let status = if own().any(|job| job.state.is_final()) {
            TranscriptStatus::Failed
        } else if jobs.iter().all(|job| !up_to_here.contains(&job.queue)) {
            TranscriptStatus::Done
        } else if made.is_empty() && own().all(has_not_started) {
            TranscriptStatus::Queued
        } else {
            TranscriptStatus::Processing
        };
        Self { name, status, made: made.iter().sum(), error: own().find_map(|job| job.error.clone()) }
    }
}

fn has_not_started(jobs: &OpenJobs) -> bool {
    matches!(jobs.state, JobState::Blocked | JobState::Waiting)
}

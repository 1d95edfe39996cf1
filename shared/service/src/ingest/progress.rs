//! How far a transcript has got.

use std::collections::BTreeMap;

use nightjar_protocol::{Progress, Stage, TranscriptStatus};
use nightjar_queue::{JobState, Ledger, OpenJobs, Queue};
use nightjar_store::{Batch, Transcript, UserScope};

use crate::error::Result;

/// The stages of a batch. Each may still get work for as long as one before it has any.
const STAGES: [Queue; 4] = [Queue::Extract, Queue::Graph, Queue::Embed, Queue::Contradict];

pub(crate) async fn read(ledger: &Ledger, user: &UserScope, transcript: &Transcript) -> Result<Progress> {
    // The jobs are read first. A batch that is still open after that and had no job has lost it to a cancellation.
    let jobs = ledger.open_jobs(transcript.batches.clone()).await?;
    Ok(summed(&user.batches(transcript.batches.clone()).await?, &jobs))
}

fn summed(batches: &[Batch], jobs: &[OpenJobs]) -> Progress {
    let finished = batches.iter().all(|batch| batch.open_jobs == 0);
    let jobs = if finished { &[] } else { jobs };
    let stages: Vec<_> = (1..=STAGES.len()).map(|reached| last_stage(&STAGES[..reached], batches, jobs)).collect();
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
    Progress { status, stages, total: batches.iter().map(size).sum(), processed, not_extracted }
}

fn last_stage(up_to_here: &[Queue], batches: &[Batch], jobs: &[OpenJobs]) -> Stage {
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
    Stage { name, status, made: made.iter().sum(), error: own().find_map(|job| job.error.clone()) }
}

fn has_not_started(jobs: &OpenJobs) -> bool {
    matches!(jobs.state, JobState::Blocked | JobState::Waiting)
}

//! The worker that embeds records, and that writes the index if it is elected to.

mod election;
mod passage;

use std::{sync::Arc, time::Duration};

use nightjar_core::{BatchId, RecordId};
use nightjar_models::Embedder;
use nightjar_queue::{
    Done, JobError, Lease, Tx, Worker, blocking,
    tasks::{Contradict, Embed},
};
use passage::Passages;

pub use election::IndexKeeper;

/// How many records one job embeds again.
const REINDEX_PAGE: i64 = 128;
/// A page of long documents ends sooner, to stay well within a job's time limit.
const REINDEX_PASSAGES: usize = 4096;
/// How long a job waits for a worker that has the index's embedder, or for the index to change to this one's.
const OTHER_MODEL_PAUSE: Duration = Duration::from_secs(1);

pub struct EmbedWorker {
    embedder: Arc<Embedder>,
}

impl Worker for EmbedWorker {
    type Task = Embed;

    async fn run(&self, task: Embed, job: &Lease) -> Result<Done, JobError> {
        match task {
            Embed::Messages { batch } => {
                let messages = job.user()?.batch_messages(batch).await?;
                self.embed(messages.iter().map(Passages::from).collect(), job, |_| ()).await
            }
            Embed::Memories { batch } => self.embed_memories(batch, job).await,
            Embed::Passages { batch } => {
                let passages = job.user()?.batch_memories(batch).await?;
                self.embed(passages.iter().map(Passages::from).collect(), job, |_| ()).await
            }
            Embed::Records { ids } => self.embed(Passages::load(job.user()?, &ids).await?, job, |_| ()).await,
            Embed::Reindex { after } => self.reindex(after, job).await,
            Embed::Erase => nightjar_housekeeping::erase(job).await,
        }
    }
}

impl EmbedWorker {
    pub fn new(embedder: Embedder) -> Self {
        Self { embedder: Arc::new(embedder) }
    }

    async fn embed_memories(&self, batch: BatchId, job: &Lease) -> Result<Done, JobError> {
        let memories = job.user()?.batch_memories(batch).await?;
        let judge_next = |tx: &mut Tx| {
            tx.enqueue(Contradict::Memories { batch });
        };
        self.embed(memories.iter().map(Passages::from).collect(), job, judge_next).await
    }

    async fn reindex(&self, after: Option<RecordId>, job: &Lease) -> Result<Done, JobError> {
        let ids = job.user()?.embedded_records(after, REINDEX_PAGE).await?;
        let mut records = Passages::load(job.user()?, &ids).await?;
        let last = Passages::truncate(&mut records, REINDEX_PASSAGES).or(ids.last().copied());
        let next_page = |tx: &mut Tx| {
            if let Some(last) = last {
                tx.enqueue(Embed::Reindex { after: Some(last) });
            }
        };
        self.embed(records, job, next_page).await
    }

    /// Stages the records' vectors, and finishes the job with whatever `follow_up` enqueues.
    async fn embed(
        &self,
        records: Vec<Passages>,
        job: &Lease,
        follow_up: impl FnOnce(&mut Tx),
    ) -> Result<Done, JobError> {
        let own = self.embedder.id();
        if let Some(other) = job.user()?.index_model().await?.filter(|model| model != own) {
            let reason = format!("the index takes the vectors of {other}, and this worker's embedder is {own}");
            return Err(JobError::snooze(OTHER_MODEL_PAUSE, reason));
        }
        let (embedder, user) = (self.embedder.clone(), job.user()?.id());
        let vectors = blocking(move || passage::embed(&embedder, user, &records)).await??;
        let (made, read) = (vectors.len(), vectors.iter().map(|new| new.record).collect());

        let mut tx = job.begin_unless_changed(read).await?;
        tx.stage_vectors(own, vectors).await?;
        follow_up(&mut tx);
        job.finish(tx, made).await
    }
}

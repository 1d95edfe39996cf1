//! The worker that turns messages into memories.

pub mod local;

use std::sync::Arc;

use nightjar_core::BatchId;
use nightjar_queue::{
    Done, JobError, Lease, Worker, blocking,
    tasks::{Extract, Graph},
};
use nightjar_store::Counts;

/// Stored with each memory. Raise the version when the rules change what a message gives.
const LOCAL_ENGINE: &str = "local/1";

pub struct Extractor {
    reader: Arc<local::Reader>,
}

impl Extractor {
    pub fn new(reader: local::Reader) -> Self {
        Self { reader: Arc::new(reader) }
    }

    async fn read_messages(&self, batch: BatchId, job: &Lease) -> Result<Done, JobError> {
        let user = job.user()?;
        let window = user.window(&user.batch(batch).await?).await?;
        let reader = self.reader.clone();
        let extraction = blocking(move || reader.read(&window)).await??;

        let mut tx = job.begin().await?;
        let made = tx.insert_claims(batch, LOCAL_ENGINE, extraction.claims).await?;
        if made > 0 {
            tx.enqueue(Graph::Memories { batch });
        }
        if !extraction.unread.is_empty() {
            let mut unread = Counts::default();
            for (_, language) in extraction.unread {
                *unread.0.entry(language.code().to_owned()).or_default() += 1;
            }
            tx.set_unread(batch, unread).await?;
        }
        job.finish(tx, made).await
    }
}

impl Worker for Extractor {
    type Task = Extract;

    async fn run(&self, task: Extract, job: &Lease) -> Result<Done, JobError> {
        match task {
            Extract::Messages { batch } => self.read_messages(batch, job).await,
        }
    }
}

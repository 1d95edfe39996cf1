//! The worker that turns messages into memories.

mod engine;
mod forgetting;
mod llm;
pub mod local;
mod notes;
mod observer;
mod reprocess;
mod saving;

use std::sync::Arc;

use engine::{Engine, EngineOutput};
use forgetting::Requests;
use nightjar_core::{BatchId, JobId};
use nightjar_llm::Llms;
use nightjar_queue::{
    Done, JobError, Lease, Worker,
    tasks::{Extract, Graph},
};

pub struct Extractor {
    reader: Arc<local::Reader>,
    engine: Engine,
    observer: observer::Observer,
}

impl Extractor {
    pub fn new(reader: local::Reader, llms: &Llms) -> Self {
        Self { reader: Arc::new(reader), engine: Engine::chosen(llms), observer: observer::Observer::new(llms) }
    }

    /// With `run`, this is a second reading, whose memories take the place of the first's.
    async fn read_messages(&self, batch: BatchId, run: Option<JobId>, job: &Lease) -> Result<Done, JobError> {
        let user = job.user()?;
        let mut window = user.window(&user.batch(batch).await?).await?;
        let requests = Requests::take(user, batch, &mut window, run.is_none()).await?;
        let EngineOutput { claims, unread } =
            self.engine.read_parts(&self.reader, batch, &requests.parts_of(&window), job).await?;
        let read = window.earlier.iter().chain(&window.turns).map(|turn| turn.id).collect();
        let signs = self.observer.read(window, &claims, job).await?;

        let mut tx = job.begin_unless_changed(read).await?;
        let mut made = 0;
        if let Some(run) = run {
            let counts = saving::replace_claims(&tx, batch, claims).await?;
            tx.note_rereading(run, batch, counts).await?;
            made = counts.kept + counts.added;
        } else {
            for (engine, claims) in claims {
                made += saving::insert_claims(&tx, batch, &engine, claims).await?;
            }
        }
        tx.observe(batch, signs).await?;
        requests.apply_requests(&mut tx).await?;
        if made > 0 || run.is_some() {
            tx.enqueue(Graph::Memories { batch });
        }
        if !unread.0.is_empty() || run.is_some() {
            tx.set_unread(batch, unread).await?;
        }
        job.finish(tx, made).await
    }
}

impl Worker for Extractor {
    type Task = Extract;

    async fn run(&self, task: Extract, job: &Lease) -> Result<Done, JobError> {
        match task {
            Extract::Messages { batch } => self.read_messages(batch, None, job).await,
            Extract::Reread { batch, run } => self.read_messages(batch, Some(run), job).await,
            Extract::Reprocess => reprocess::walk(job).await,
            Extract::Notes { batch } => notes::read(self.reader.clone(), batch, job).await,
        }
    }
}

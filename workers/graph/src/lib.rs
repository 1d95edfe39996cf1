//! The worker that turns memories into entities and triplets.
//!
//! An engine normalises each memory's statements into [`Edge`]s, with no thought of other memories. Then, under the
//! user's lock, a [`Directory`] decides which entity each mention is.

mod directory;
mod edge;
mod lexicon;
pub mod local;
mod naming;
mod predicate;

use nightjar_queue::{
    Done, JobError, Lease, Worker,
    tasks::{Embed, Graph},
};
use nightjar_store::Memory;

pub use directory::Directory;
pub use edge::Edge;

/// What turns statements into edges.
#[derive(Debug, Default)]
enum Engine {
    #[default]
    Local,
}

impl Engine {
    /// The edges of each memory.
    async fn edges(&self, memories: &[Memory]) -> Result<Vec<Vec<Edge>>, JobError> {
        match self {
            Self::Local => Ok(memories.iter().map(local::edges).collect()),
        }
    }
}

#[derive(Debug, Default)]
pub struct GraphBuilder {
    engine: Engine,
}

impl GraphBuilder {
    pub fn new() -> Self {
        Self::default()
    }
}

impl Worker for GraphBuilder {
    type Task = Graph;

    async fn run(&self, Graph::Memories { batch }: Graph, job: &Lease) -> Result<Done, JobError> {
        let user = job.user()?;
        let mut memories = user.batch_memories(batch).await?;
        memories.retain(|memory| !memory.judged);
        let edges = self.engine.edges(&memories).await?;

        let mut tx = job.begin_unless_changed(memories.iter().map(|memory| memory.id).collect()).await?;
        let mut directory = Directory::new(tx.aliases_under(naming::keys(&memories, &edges)).await?);
        for (memory, edges) in memories.iter().zip(&edges) {
            directory.enter(memory, edges);
        }
        let addition = directory.into_addition();
        let made = addition.facts.iter().filter(|fact| !fact.object.is_empty()).count();
        tx.extend_graph(addition).await?;
        tx.enqueue(Embed::Memories { batch });
        job.finish(tx, made).await
    }
}

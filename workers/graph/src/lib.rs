//! The worker that turns memories into entities and triplets.
//!
//! An engine normalises each memory's statements into [`Edge`]s, with no thought of other memories. Then, under the
//! user's lock, a [`Directory`] decides which entity each mention is.

mod directory;
mod edge;
mod lexicon;
mod llm;
pub mod local;
mod naming;
mod predicate;
mod replay;

use nightjar_core::Kind;
use nightjar_llm::Llm;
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
    Llm(Llm),
}

impl Engine {
    /// The edges of each memory.
    async fn edges(&self, memories: &[Memory], job: &Lease) -> Result<Vec<Vec<Edge>>, JobError> {
        match self {
            Self::Local => Ok(memories.iter().map(local::edges).collect()),
            Self::Llm(llm) => Ok(llm::edges(&llm.for_job(job.id()), job.user()?, memories).await?),
        }
    }
}

#[derive(Debug, Default)]
pub struct GraphBuilder {
    engine: Engine,
}

impl GraphBuilder {
    pub fn new(llm: Option<Llm>) -> Self {
        Self { engine: llm.map_or(Engine::Local, Engine::Llm) }
    }
}

impl Worker for GraphBuilder {
    type Task = Graph;

    async fn run(&self, Graph::Memories { batch }: Graph, job: &Lease) -> Result<Done, JobError> {
        let user = job.user()?;
        let mut memories = user.batch_memories(batch).await?;
        memories.retain(|memory| !memory.judged && memory.kind != Kind::Passage);
        let edges = self.engine.edges(&memories, job).await?;
        let replay = user.is_replaying(batch).await?;

        let mut tx = job.begin_unless_changed(memories.iter().map(|memory| memory.id).collect()).await?;
        let mut directory = Directory::new(tx.aliases_under(naming::keys(&memories, &edges)).await?);
        for (memory, edges) in memories.iter().zip(&edges) {
            directory.enter(memory, edges);
        }
        let addition = directory.into_addition();
        let made = addition.facts.iter().filter(|fact| !fact.object.is_empty()).count();
        if replay {
            replay::replace_in_graph(&tx, memories.iter().map(|memory| memory.id).collect(), addition).await?;
        } else {
            tx.extend_graph(addition).await?;
        }
        tx.enqueue(Embed::Memories { batch });
        job.finish(tx, made).await
    }
}

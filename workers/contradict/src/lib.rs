//! The worker that merges repeats and supersedes changed facts.
//!
//! Each memory is filed under a few topics, such as "where Maya lives". A new one is paired with the latest memories on
//! its topics, an engine gives each [`Pair`] a [`Verdict`], and a [`Docket`] turns the verdicts into decisions.

mod case;
mod docket;
mod local;

use std::{collections::HashMap, sync::Arc};

use nightjar_core::MemoryId;
use nightjar_models::Entailer;
use nightjar_queue::{Done, JobError, Lease, Worker, tasks::Contradict};
use nightjar_store::{Memory, NewDecision, UserScope};

pub use case::{Case, Pair, Verdict};
pub use docket::Docket;

/// What gives pairs their verdicts.
enum Engine {
    Local(Arc<Entailer>),
}

impl Engine {
    fn name(&self) -> &str {
        match self {
            Self::Local(_) => local::ENGINE,
        }
    }

    async fn verdict(&self, pair: Pair<'_>) -> Result<Verdict, JobError> {
        match self {
            Self::Local(entailer) => local::verdict(pair, entailer).await,
        }
    }
}

pub struct Judge {
    engine: Engine,
}

impl Judge {
    pub fn new(entailer: Entailer) -> Self {
        Self { engine: Engine::Local(Arc::new(entailer)) }
    }

    /// Judges new memories in the order in which they were said, each against the docket as the one before left it.
    pub async fn hear(&self, docket: &mut Docket, new: Vec<Case>) -> Result<Vec<NewDecision>, JobError> {
        let mut decisions = Vec::new();
        for case in new {
            let mut verdicts = Vec::new();
            for known in docket.rivals(&case) {
                verdicts.push((known.memory.id, self.engine.verdict(Pair { known, new: &case }).await?));
            }
            decisions.extend(docket.enter(case, &verdicts));
        }
        Ok(decisions)
    }
}

impl Worker for Judge {
    type Task = Contradict;

    async fn run(&self, Contradict::Memories { batch }: Contradict, job: &Lease) -> Result<Done, JobError> {
        let user = job.user()?;
        let mut memories = user.batch_memories(batch).await?;
        memories.retain(|memory| !memory.judged);
        let days = memories.iter().map(|memory| memory.day).collect();
        let new = cases(user, memories).await?;
        let filing: Vec<_> = new.iter().map(|case| (case.memory.id, case.topics.clone())).collect();
        let mut docket = docket(user, &new).await?;
        let decisions = self.hear(&mut docket, new).await?;

        let tx = job.begin_unless_changed(docket.memories().collect()).await?;
        let made = decisions.len();
        tx.file_as_judged(filing).await?;
        tx.decide(self.engine.name(), decisions).await?;
        tx.owe_summaries(days).await?;
        job.finish(tx, made).await
    }
}

/// The judged memories that these new ones could repeat or contradict.
async fn docket(user: &UserScope, new: &[Case]) -> Result<Docket, JobError> {
    let mut topics: Vec<_> = new.iter().flat_map(|case| case.topics.iter().copied()).collect();
    topics.sort_unstable();
    topics.dedup();
    let latest = user.latest_on(topics, docket::RIVALS_A_TOPIC).await?;
    let last_said: HashMap<_, _> =
        latest.into_iter().map(|said| (said.memory_id, (said.said_at, said.ordinal, said.part))).collect();
    let mut known = cases(user, user.memories_by_id(last_said.keys().copied().collect()).await?).await?;
    for case in &mut known {
        case.last_said = case.last_said.max(last_said[&case.memory.id]);
    }
    Ok(known.into_iter().collect())
}

async fn cases(user: &UserScope, memories: Vec<Memory>) -> Result<Vec<Case>, JobError> {
    if memories.is_empty() {
        return Ok(Vec::new());
    }
    let mut facts: HashMap<MemoryId, Vec<_>> = HashMap::new();
    for fact in user.facts_of(memories.iter().map(|memory| memory.id).collect()).await? {
        facts.entry(fact.memory_id).or_default().push(fact);
    }
    let case = |memory: Memory| {
        let facts = facts.remove(&memory.id).unwrap_or_default();
        Case::new(memory, facts)
    };
    Ok(memories.into_iter().map(case).collect())
}

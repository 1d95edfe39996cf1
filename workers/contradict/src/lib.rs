//! The worker that merges repeats and supersedes changed facts.
//!
//! A new memory is paired with its `candidates`, the few judged ones that are nearest to it in matter. An engine gives each
//! [`Pair`] a [`Verdict`], and a [`JudgedSet`] turns the verdicts into decisions.

mod candidates;
mod case;
mod consolidation;
mod engine;
mod judged_set;
mod llm;
mod local;
mod repeat;
mod replay;

use std::sync::Arc;

use candidates::CaseLoader;
use engine::Engine;
use nightjar_core::Kind;
use nightjar_llm::Llm;
use nightjar_models::Judge;
use nightjar_queue::{
    Done, JobError, Lease, Tx, Worker,
    tasks::{Contradict, Event},
};
use nightjar_store::{Decision, NewDecision, Outcome};

pub use case::{Case, Pair, Verdict, as_judged};
pub use consolidation::ConsolidationSettings;
pub use judged_set::JudgedSet;

pub struct ContradictWorker {
    judge: Arc<Judge>,
    llm: Option<Llm>,
}

impl ContradictWorker {
    /// If there is an LLM, it gives the verdicts of every job, and the judge only finds the candidates.
    pub fn new(judge: Arc<Judge>, llm: Option<Llm>) -> Self {
        Self { judge, llm }
    }

    /// Judges new memories with the local engine, outside any job.
    pub async fn judge_all(&self, judged_set: &mut JudgedSet, new: Vec<Case>) -> Result<Vec<NewDecision>, JobError> {
        Engine::Local(&self.judge).judge_all(judged_set, new).await
    }
}

impl Worker for ContradictWorker {
    type Task = Contradict;

    async fn run(&self, task: Contradict, job: &Lease) -> Result<Done, JobError> {
        let user = job.user()?;
        let engine = match &self.llm {
            Some(llm) => Engine::Llm(llm.for_job(job.id()), user),
            None => Engine::Local(&self.judge),
        };
        let mut loader = CaseLoader::new(&self.judge, user);
        let batch = match task {
            Contradict::Memories { batch } => batch,
            Contradict::Consolidate { include_new } => {
                return consolidation::run(&engine, loader, include_new, job).await;
            }
        };
        let mut memories = user.batch_memories(batch).await?;
        memories.retain(|memory| !memory.judged && memory.kind != Kind::Passage);
        let days = memories.iter().map(|memory| memory.day).collect();
        let replay = user.is_replaying(batch).await?;
        if replay {
            replay::disregard_stale_decisions(user, &mut memories).await?;
        }
        let new = loader.cases(memories).await?;
        let judged: Vec<_> = new.iter().map(|case| case.memory.id).collect();
        let mut judged_set = loader.judged_set(&new, engine.limits(), replay).await?;
        let mut decisions = engine.judge_all(&mut judged_set, new).await?;

        let mut tx = job.begin_unless_changed(judged_set.memories().collect()).await?;
        let made = decisions.len();
        if replay {
            decisions = replay::end(&tx, batch, judged.clone(), decisions).await?;
        }
        tx.mark_judged(judged).await?;
        tx.keep_matters(Judge::VERSION, loader.into_made()).await?;
        let has_conflict = decisions.iter().any(|decision| decision.outcome == Outcome::Conflict);
        tx.decide(&engine.name(), decisions).await?;
        if has_conflict && !tx.origin().bulk {
            announce_conflicts(&mut tx).await?;
        }
        tx.owe_summaries(days).await?;
        job.finish(tx, made).await
    }
}

async fn announce_conflicts(tx: &mut Tx) -> Result<(), JobError> {
    for Decision { id, memory_id, other_id, .. } in tx.new_conflicts().await? {
        tx.announce(Event::ConflictFound { conflict_id: id, memory_ids: [memory_id, other_id] }).await?;
    }
    Ok(())
}

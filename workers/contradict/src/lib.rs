//! The worker that merges repeats and supersedes changed facts.
//!
//! A new memory is paired with its `rivals`, the few judged ones that are nearest to it in matter. An engine gives each
//! [`Pair`] a [`Verdict`], and a [`Docket`] turns the verdicts into decisions.

mod case;
mod consolidation;
mod docket;
mod llm;
mod local;
mod repeat;
mod rivals;

use std::sync::Arc;

use nightjar_core::Kind;
use nightjar_llm::Llm;
use nightjar_models::Judge;
use nightjar_queue::{
    Done, JobError, Lease, Tx, Worker,
    tasks::{Contradict, Event},
};
use nightjar_store::{Decision, NewDecision, Outcome, UserScope};

pub use case::{Case, Pair, Verdict, as_judged};
pub use consolidation::{ConsolidationSettings, enqueue_consolidations};
pub use docket::Docket;
use docket::Reach;
use rivals::Clerk;

/// What gives pairs their verdicts.
enum Engine<'j> {
    Local(&'j Arc<Judge>),
    Llm(Llm, &'j UserScope),
}

impl Engine<'_> {
    fn name(&self) -> String {
        match self {
            Self::Local(_) => local::ENGINE.to_owned(),
            Self::Llm(llm, _) => llm.engine(llm::VERSION),
        }
    }

    fn reach(&self) -> Reach {
        match self {
            Self::Local(_) => local::REACH,
            Self::Llm(..) => llm::REACH,
        }
    }

    /// Whether the known memory of a pair says all that the new one does, in whatever words.
    async fn adds_nothing(&self, pair: Pair<'_>) -> Result<bool, JobError> {
        match self {
            Self::Local(judge) => local::adds_nothing(pair, judge).await,
            Self::Llm(llm, user) => Ok(consolidation::is_duplicate(llm, user, pair).await?),
        }
    }

    async fn verdicts(&self, pairs: &[Pair<'_>]) -> Result<Vec<Verdict>, JobError> {
        match self {
            Self::Local(judge) => {
                let mut verdicts = Vec::new();
                for &pair in pairs {
                    verdicts.push(local::verdict(pair, judge).await?);
                }
                Ok(verdicts)
            }
            Self::Llm(llm, user) => Ok(llm::verdicts(llm, user, pairs).await?),
        }
    }

    /// Judges new memories in the order in which they were said, each against the docket as the one before left it.
    async fn hear(&self, docket: &mut Docket, new: Vec<Case>) -> Result<Vec<NewDecision>, JobError> {
        let mut decisions = Vec::new();
        for case in new {
            let pairs: Vec<_> =
                docket.rivals(&case, self.reach()).into_iter().map(|known| Pair { known, new: &case }).collect();
            let verdicts = self.verdicts(&pairs).await?;
            let verdicts: Vec<_> = pairs.iter().map(|pair| pair.known.memory.id).zip(verdicts).collect();
            decisions.extend(docket.enter(case, &verdicts));
        }
        Ok(decisions)
    }
}

pub struct ContradictWorker {
    judge: Arc<Judge>,
    llm: Option<Llm>,
}

impl ContradictWorker {
    /// If there is an LLM, it gives the verdicts of every job, and the judge only finds the rivals.
    pub fn new(judge: Arc<Judge>, llm: Option<Llm>) -> Self {
        Self { judge, llm }
    }

    /// Judges new memories with the local engine, outside any job.
    pub async fn hear(&self, docket: &mut Docket, new: Vec<Case>) -> Result<Vec<NewDecision>, JobError> {
        Engine::Local(&self.judge).hear(docket, new).await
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
        let mut clerk = Clerk::new(&self.judge, user);
        let batch = match task {
            Contradict::Memories { batch } => batch,
            Contradict::Consolidate { include_new } => {
                return consolidation::run(&engine, clerk, include_new, job).await;
            }
        };
        let mut memories = user.batch_memories(batch).await?;
        memories.retain(|memory| !memory.judged && memory.kind != Kind::Passage);
        let days = memories.iter().map(|memory| memory.day).collect();
        let replay = user.is_replaying(batch).await?;
        if replay {
            user.disregard_stale_decisions(&mut memories).await?;
        }
        let new = clerk.cases(memories).await?;
        let judged: Vec<_> = new.iter().map(|case| case.memory.id).collect();
        let mut docket = clerk.docket(&new, engine.reach(), replay).await?;
        let mut decisions = engine.hear(&mut docket, new).await?;

        let mut tx = job.begin_unless_changed(docket.memories().collect()).await?;
        let made = decisions.len();
        if replay {
            decisions = tx.end_replay(batch, judged.clone(), decisions).await?;
        }
        tx.mark_judged(judged).await?;
        tx.keep_matters(Judge::VERSION, clerk.into_made()).await?;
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

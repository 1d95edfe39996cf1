//! The worker that merges repeats and supersedes changed facts.
//!
//! Each memory is filed under a few topics, such as "where Maya lives". A new one is paired with the latest memories on
//! its topics, an engine gives each [`Pair`] a [`Verdict`], and a [`Docket`] turns the verdicts into decisions.

mod case;
mod consolidation;
mod docket;
mod llm;
mod local;

use std::{collections::HashMap, sync::Arc};

use nightjar_core::{Kind, MemoryId};
use nightjar_llm::Llm;
use nightjar_models::Entailer;
use nightjar_queue::{
    Done, JobError, Lease, Tx, Worker,
    tasks::{Contradict, Event},
};
use nightjar_store::{Decision, Memory, NewDecision, Outcome, UserScope};

pub use case::{Case, Pair, Verdict};
pub use consolidation::{ConsolidationSettings, enqueue_consolidations};
pub use docket::Docket;

/// What gives pairs their verdicts.
enum Engine<'j> {
    Local(&'j Arc<Entailer>),
    Llm(Llm, &'j UserScope),
}

impl Engine<'_> {
    fn name(&self) -> String {
        match self {
            Self::Local(_) => local::ENGINE.to_owned(),
            Self::Llm(llm, _) => llm.engine(llm::VERSION),
        }
    }

    /// Whether the known memory of a pair says all that the new one does, in whatever words.
    async fn adds_nothing(&self, pair: Pair<'_>) -> Result<bool, JobError> {
        match self {
            Self::Local(entailer) => local::is_entailed(pair, entailer).await,
            Self::Llm(llm, user) => Ok(consolidation::is_duplicate(llm, user, pair).await?),
        }
    }

    async fn verdicts(&self, pairs: &[Pair<'_>]) -> Result<Vec<Verdict>, JobError> {
        match self {
            Self::Local(entailer) => {
                let mut verdicts = Vec::new();
                for &pair in pairs {
                    verdicts.push(local::verdict(pair, entailer).await?);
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
            let pairs: Vec<_> = docket.rivals(&case).into_iter().map(|known| Pair { known, new: &case }).collect();
            let verdicts = self.verdicts(&pairs).await?;
            let verdicts: Vec<_> = pairs.iter().map(|pair| pair.known.memory.id).zip(verdicts).collect();
            decisions.extend(docket.enter(case, &verdicts));
        }
        Ok(decisions)
    }
}

pub struct Judge {
    entailer: Arc<Entailer>,
    llm: Option<Llm>,
}

impl Judge {
    pub fn new(entailer: Entailer) -> Self {
        Self { entailer: Arc::new(entailer), llm: None }
    }

    /// If there is an LLM, it gives the verdicts of every job.
    pub fn with_llm(self, llm: Option<Llm>) -> Self {
        Self { llm, ..self }
    }

    /// Judges new memories with the local engine, outside any job.
    pub async fn hear(&self, docket: &mut Docket, new: Vec<Case>) -> Result<Vec<NewDecision>, JobError> {
        Engine::Local(&self.entailer).hear(docket, new).await
    }
}

impl Worker for Judge {
    type Task = Contradict;

    async fn run(&self, task: Contradict, job: &Lease) -> Result<Done, JobError> {
        let user = job.user()?;
        let engine = match &self.llm {
            Some(llm) => Engine::Llm(llm.for_job(job.id()), user),
            None => Engine::Local(&self.entailer),
        };
        let batch = match task {
            Contradict::Memories { batch } => batch,
            Contradict::Consolidate { include_new } => return consolidation::run(&engine, include_new, job).await,
        };
        let mut memories = user.batch_memories(batch).await?;
        memories.retain(|memory| !memory.judged && memory.kind != Kind::Passage);
        let days = memories.iter().map(|memory| memory.day).collect();
        let replay = user.is_replaying(batch).await?;
        if replay {
            user.disregard_stale_decisions(&mut memories).await?;
        }
        let new = cases(user, memories).await?;
        let filing: Vec<_> = new.iter().map(|case| (case.memory.id, case.topics.clone())).collect();
        let mut docket = docket(user, &new, replay).await?;
        let mut decisions = engine.hear(&mut docket, new).await?;

        let mut tx = job.begin_unless_changed(docket.memories().collect()).await?;
        let made = decisions.len();
        if replay {
            decisions = tx.end_replay(batch, filing.iter().map(|&(memory, _)| memory).collect(), decisions).await?;
        }
        tx.file_as_judged(filing).await?;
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

/// The judged memories that these new ones could repeat or contradict.
async fn docket(user: &UserScope, new: &[Case], replay: bool) -> Result<Docket, JobError> {
    let mut topics: Vec<_> = new.iter().flat_map(|case| case.topics.iter().copied()).collect();
    topics.sort_unstable();
    topics.dedup();
    let latest = user.latest_on(topics, docket::RIVALS_A_TOPIC, replay).await?;
    let last_said: HashMap<_, _> =
        latest.into_iter().map(|said| (said.memory_id, (said.said_at, said.ordinal, said.part))).collect();
    let mut known = user.memories_by_id(last_said.keys().copied().collect()).await?;
    if replay {
        // A repeat that a person holds leads to its survivor, which may be one of the very memories to be judged.
        known.retain(|memory| memory.judged);
        user.disregard_stale_decisions(&mut known).await?;
    }
    let mut known = cases(user, known).await?;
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

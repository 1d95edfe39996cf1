//! Finds the judged memories that new ones could repeat or change: those nearest in matter, and those about the same
//! entities.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use itertools::Itertools;
use nightjar_core::MemoryId;
use nightjar_models::{Judge, Matter, ModelError};
use nightjar_queue::{JobError, blocking};
use nightjar_store::{CandidateFilter, Memory, Occurrence, UserScope};

use crate::{
    Case, JudgedSet,
    case::{BOTH_HOMES, as_judged},
    judged_set::CandidateLimits,
    replay::disregard_stale_decisions,
};

/// Some turn out to be outdated, so this many times the wanted number of candidates are read.
const SPARE: usize = 2;

/// Makes cases of one user's memories, and remembers the matters that it had to work out.
pub(crate) struct CaseLoader<'j> {
    judge: &'j Arc<Judge>,
    user: &'j UserScope,
    matters: HashMap<MemoryId, Matter>,
    made: Vec<MemoryId>,
}

impl<'j> CaseLoader<'j> {
    pub(crate) fn new(judge: &'j Arc<Judge>, user: &'j UserScope) -> Self {
        Self { judge, user, matters: HashMap::new(), made: Vec::new() }
    }

    pub(crate) async fn cases(&mut self, memories: Vec<Memory>) -> Result<Vec<Case>, JobError> {
        if memories.is_empty() {
            return Ok(Vec::new());
        }
        self.make_matters(memories.iter().map(|memory| (memory.id, memory.content.as_str()))).await?;
        let facts = self.user.facts_of(memories.iter().map(|memory| memory.id).collect()).await?;
        let mut facts = facts.into_iter().into_group_map_by(|fact| fact.memory_id);
        let case = |memory: Memory| {
            let (text, id) = (self.text(&memory.content), memory.id);
            Case::new(memory, text, self.matters[&id], facts.remove(&id).unwrap_or_default())
        };
        Ok(memories.into_iter().map(case).collect())
    }

    pub(crate) async fn judged_set(
        &mut self,
        new: &[Case],
        limits: CandidateLimits,
        replay: bool,
    ) -> Result<JudgedSet, JobError> {
        let Some(since) = new.iter().map(|case| case.memory.said_at).min() else { return Ok(JudgedSet::default()) };
        let entities = new.iter().flat_map(Case::objects).unique().collect();
        let filter = CandidateFilter { since, entities, judge_version: Judge::VERSION, replay };
        let occurrences = self.user.judged_occurrences(filter).await?;
        self.matters.extend(occurrences.iter().filter_map(|said| Some((said.id, Matter::from_bytes(&said.matter)?))));
        self.make_matters(occurrences.iter().filter_map(|said| Some((said.id, said.content.as_deref()?)))).await?;

        let sharing = occurrences.iter().filter(|said| said.shares_entity).map(|said| said.survivor);
        let chosen: HashSet<_> =
            new.iter().flat_map(|case| self.nearest(case, &occurrences, limits)).chain(sharing).collect();
        let mut known = self.user.memories_by_id(chosen.into_iter().collect()).await?;
        if replay {
            // A repeat that a person holds leads to its survivor, which may be one of the very memories to be judged.
            known.retain(|memory| memory.judged);
            disregard_stale_decisions(self.user, &mut known).await?;
        }
        let last_said = occurrences.iter().map(|said| (said.survivor, place(said))).into_grouping_map().max();
        let mut known = self.cases(known).await?;
        for case in &mut known {
            case.last_said = case.last_said.max(last_said[&case.memory.id]);
        }
        Ok(known.into_iter().collect())
    }

    /// The matters that are worth keeping for the next job.
    pub(crate) fn into_made(self) -> Vec<(MemoryId, Vec<u8>)> {
        self.made.iter().map(|id| (*id, self.matters[id].to_bytes())).collect()
    }

    fn nearest(
        &self,
        case: &Case,
        occurrences: &[Occurrence],
        limits: CandidateLimits,
    ) -> impl Iterator<Item = MemoryId> {
        let near = occurrences.iter().map(|said| (case.matter.nearness(&self.matters[&said.id]), said));
        let least = limits.nearness - BOTH_HOMES * f32::from(case.homes().next().is_some());
        let near = near.filter(|&(nearness, _)| nearness >= least);
        let near = near.sorted_by(|a, b| b.0.total_cmp(&a.0).then(place(b.1).cmp(&place(a.1))));
        near.map(|(_, said)| said.survivor).unique().take(SPARE * limits.candidates)
    }

    async fn make_matters(&mut self, memories: impl Iterator<Item = (MemoryId, &str)>) -> Result<(), JobError> {
        let lacking = memories.filter(|(id, _)| !self.matters.contains_key(id));
        let texts: Vec<_> = lacking.map(|(id, content)| (id, self.text(content))).collect();
        let judge = self.judge.clone();
        let make = move || -> Result<Vec<_>, ModelError> {
            texts.iter().map(|(id, text)| Ok((*id, judge.matter(text)?))).collect()
        };
        let made = blocking(make).await??;
        self.made.extend(made.iter().map(|&(id, _)| id));
        self.matters.extend(made);
        Ok(())
    }

    fn text(&self, content: &str) -> String {
        as_judged(content, self.user.user().owner_name.as_deref())
    }
}

fn place(occurrence: &Occurrence) -> crate::case::Said {
    (occurrence.said_at, occurrence.ordinal, occurrence.part)
}

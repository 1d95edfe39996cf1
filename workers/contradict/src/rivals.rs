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
use nightjar_store::{Hearing, Memory, Saying, UserScope};

use crate::{
    Case, Docket,
    case::{BOTH_HOMES, as_judged},
    docket::Reach,
};

/// Memories may turn out not to stand, so this many times the rivals that are wanted are read.
const SPARE: usize = 2;

/// Makes cases of one user's memories, and remembers the matters that it had to work out.
pub(crate) struct Clerk<'j> {
    judge: &'j Arc<Judge>,
    user: &'j UserScope,
    matters: HashMap<MemoryId, Matter>,
    made: Vec<MemoryId>,
}

impl<'j> Clerk<'j> {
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

    pub(crate) async fn docket(&mut self, new: &[Case], reach: Reach, replay: bool) -> Result<Docket, JobError> {
        let Some(since) = new.iter().map(|case| case.memory.said_at).min() else { return Ok(Docket::default()) };
        let entities = new.iter().flat_map(Case::objects).unique().collect();
        let hearing = Hearing { since, entities, judge_version: Judge::VERSION, replay };
        let sayings = self.user.judged_sayings(hearing).await?;
        self.matters.extend(sayings.iter().filter_map(|said| Some((said.id, Matter::from_bytes(&said.matter)?))));
        self.make_matters(sayings.iter().filter_map(|said| Some((said.id, said.content.as_deref()?)))).await?;

        let sharing = sayings.iter().filter(|said| said.shares_entity).map(|said| said.survivor);
        let chosen: HashSet<_> =
            new.iter().flat_map(|case| self.nearest(case, &sayings, reach)).chain(sharing).collect();
        let mut known = self.user.memories_by_id(chosen.into_iter().collect()).await?;
        if replay {
            // A repeat that a person holds leads to its survivor, which may be one of the very memories to be judged.
            known.retain(|memory| memory.judged);
            self.user.disregard_stale_decisions(&mut known).await?;
        }
        let last_said = sayings.iter().map(|said| (said.survivor, place(said))).into_grouping_map().max();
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

    fn nearest(&self, case: &Case, sayings: &[Saying], reach: Reach) -> impl Iterator<Item = MemoryId> {
        let near = sayings.iter().map(|said| (case.matter.nearness(&self.matters[&said.id]), said));
        let least = reach.nearness - BOTH_HOMES * f32::from(case.homes().next().is_some());
        let near = near.filter(|&(nearness, _)| nearness >= least);
        let near = near.sorted_by(|a, b| b.0.total_cmp(&a.0).then(place(b.1).cmp(&place(a.1))));
        near.map(|(_, said)| said.survivor).unique().take(SPARE * reach.rivals)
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

fn place(saying: &Saying) -> crate::case::Said {
    (saying.said_at, saying.ordinal, saying.part)
}

//! Turns verdicts into decisions. These rules hold whichever engine gave the verdicts.

use std::collections::HashMap;

use itertools::Itertools;
use nightjar_core::{MemoryId, Status, Timestamp};
use nightjar_store::{NewDecision, Outcome, Reason};

use crate::{Case, Pair, Verdict};

/// Which memories a new one is compared with. It bounds the cost of a long history.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CandidateLimits {
    /// The nearest so many, of those that are at least this near.
    pub(crate) candidates: usize,
    pub(crate) nearness: f32,
}

/// Judged memories.
#[derive(Debug, Default)]
pub struct JudgedSet {
    cases: HashMap<MemoryId, Case>,
}

impl FromIterator<Case> for JudgedSet {
    fn from_iter<Cases: IntoIterator<Item = Case>>(cases: Cases) -> Self {
        Self { cases: cases.into_iter().map(|case| (case.memory.id, case)).collect() }
    }
}

impl JudgedSet {
    pub(crate) fn memories(&self) -> impl Iterator<Item = MemoryId> {
        self.cases.keys().copied()
    }

    /// The memories that a new one could bear on, in the order in which they were last said.
    pub(crate) fn candidates(&self, new: &Case, limits: CandidateLimits) -> Vec<&Case> {
        let stands = |known: &&Case| match known.memory.status {
            // A decision on an archived memory takes effect if it is restored.
            Status::Current | Status::Archived => true,
            Status::Superseded => known.memory.valid_to.is_some_and(|end| new.memory.said_at < end),
            Status::Merged | Status::Deleted => false,
        };
        let known = self.cases.values().filter(stands).filter(|_| new.memory.status == Status::Current);
        let near = known.map(|known| (new.nearness(known), known)).filter(|&(nearness, _)| nearness >= limits.nearness);
        let nearest =
            near.k_largest_by(limits.candidates, |a, b| a.0.total_cmp(&b.0).then(a.1.last_said.cmp(&b.1.last_said)));
        nearest.map(|(_, known)| known).sorted_by_key(|known| (known.last_said, known.memory.id)).collect()
    }

    /// Adds a new memory, given the verdict on each of its [candidates](Self::candidates).
    pub(crate) fn enter(&mut self, new: Case, verdicts: &[(MemoryId, Verdict)]) -> Vec<NewDecision> {
        let decisions = self.decisions(&new, verdicts);
        let last_said = new.last_said;
        self.cases.insert(new.memory.id, new);
        for decision in &decisions {
            if let (Outcome::Merged, Some(survivor)) = (decision.outcome, self.cases.get_mut(&decision.other_id)) {
                survivor.last_said = survivor.last_said.max(last_said);
            }
            let Some(Case { memory, .. }) = self.cases.get_mut(&decision.memory_id) else { continue };
            match decision.outcome {
                Outcome::Merged => memory.status = Status::Merged,
                Outcome::Superseded => {
                    (memory.status, memory.valid_to) = (Status::Superseded, Some(decision.effective_at))
                }
                Outcome::Conflict => {}
            }
        }
        decisions
    }

    fn decisions(&self, new: &Case, verdicts: &[(MemoryId, Verdict)]) -> Vec<NewDecision> {
        let pairs =
            verdicts.iter().filter_map(|(id, verdict)| Some((Pair { known: self.cases.get(id)?, new }, verdict)));
        let mut decisions = Vec::new();
        let mut merge = None;
        for (pair, &verdict) in pairs {
            let (earlier, later) = pair.as_said();
            let decision = |outcome, reason| NewDecision {
                memory_id: earlier.memory.id,
                other_id: later.memory.id,
                outcome,
                reason,
                effective_at: changed_at(earlier, later),
            };
            match guarded(verdict, pair) {
                Verdict::Compatible => continue,
                Verdict::Repeat => {
                    let (memory_id, other_id) = (new.memory.id, pair.known.memory.id);
                    merge.get_or_insert(NewDecision {
                        memory_id,
                        other_id,
                        ..decision(Outcome::Merged, Reason::SaidAgain)
                    });
                }
                Verdict::Supersedes(reason) => decisions.push(decision(Outcome::Superseded, reason)),
                Verdict::Conflict(reason) => {
                    decisions.push(decision(Outcome::Conflict, reason));
                    continue;
                }
            }
            // A memory that arrived late is decided by the next one said after it. Later ones were already judged
            // against that one.
            if pair.arrived_late() {
                break;
            }
        }
        let Some(merge) = merge else { return decisions };
        // A repeat's decisions pass to its survivor, whose conflicts are logged already.
        decisions.retain(|decision| decision.outcome == Outcome::Superseded && decision.other_id == new.memory.id);
        decisions.iter_mut().for_each(|decision| decision.other_id = merge.other_id);
        decisions.push(merge);
        decisions
    }
}

/// Softens a verdict that would lose something that a person or an agent relies on.
fn guarded(verdict: Verdict, pair: Pair) -> Verdict {
    let (earlier, later) = pair.as_said();
    let (earlier, later) = (&earlier.memory, &later.memory);
    match verdict {
        Verdict::Repeat if !pair.new.memory.can_merge_into(&pair.known.memory) => Verdict::Compatible,
        // An agent's private memory must not take away what others see.
        Verdict::Supersedes(_) | Verdict::Conflict(_) if !later.reaches_all_who_see(earlier) => Verdict::Compatible,
        Verdict::Supersedes(_) if earlier.pinned => Verdict::Conflict(Reason::Pinned),
        Verdict::Supersedes(_) if earlier.by_owner && !later.by_owner && !later.by_hand => {
            Verdict::Conflict(Reason::Hearsay)
        }
        verdict => verdict,
    }
}

/// The change came when the later memory says that it did, but not before the earlier was last said.
fn changed_at(earlier: &Case, later: &Case) -> Timestamp {
    let began = if later.memory.said_order() < earlier.last_said { later.last_said.0 } else { later.memory.valid_from };
    began.max(earlier.last_said.0)
}

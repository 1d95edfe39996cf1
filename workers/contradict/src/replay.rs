//! Judging a user's batches again, in their first order, while the old decisions still stand.
//!
//! A replayed batch sees neither the batches that have yet to be replayed nor the stale decisions, so it is judged as
//! on a first ingest. Search goes on seeing both, so no outdated memory comes back in the meantime.

use nightjar_core::{BatchId, MemoryId, Status};
use nightjar_store::{
    Decision, DecisionState, EarlierDecision, Memory, NewDecision, Outcome, Result, UserScope, UserTx,
};

/// Gives these memories the status that they would have with no stale decision.
pub(crate) async fn disregard_stale_decisions(user: &UserScope, memories: &mut [Memory]) -> Result<()> {
    let earlier = user.earlier_decisions(memories.iter().map(|memory| memory.id).collect()).await?;
    let fresh = earlier.iter().filter(|earlier| !earlier.stale).map(|earlier| &earlier.decision);
    let in_force = fresh.filter(|it| it.state == DecisionState::Standing && it.outcome != Outcome::Conflict);
    for memory in memories.iter_mut().filter(|memory| matches!(memory.status, Status::Superseded | Status::Merged)) {
        let own = in_force.clone().filter(|it| it.memory_id == memory.id);
        (memory.status, memory.valid_to) = match own.min_by_key(|it| (it.outcome != Outcome::Merged, it.effective_at)) {
            Some(Decision { outcome: Outcome::Merged, .. }) => (Status::Merged, None),
            Some(decision) => (Status::Superseded, Some(decision.effective_at.max(memory.valid_from))),
            None => (Status::Current, None),
        };
    }
    Ok(())
}

/// Ends a batch's replay, and gives those of the decisions that are new. One that stands already is confirmed, and a
/// pair that a person has ruled on is left as they ruled.
pub(crate) async fn end(
    tx: &UserTx,
    batch: BatchId,
    memories: Vec<MemoryId>,
    mut decisions: Vec<NewDecision>,
) -> Result<Vec<NewDecision>> {
    let earlier = tx.earlier_decisions(decisions.iter().map(|decision| decision.memory_id).collect()).await?;
    let mut confirmed = Vec::new();
    decisions.retain(|new| {
        let existing = earlier.iter().find(|earlier| covers(earlier, new));
        confirmed.extend(existing.map(|earlier| earlier.decision.id));
        existing.is_none()
    });
    tx.end_replay(batch, memories, confirmed).await?;
    Ok(decisions)
}

fn covers(earlier: &EarlierDecision, new: &NewDecision) -> bool {
    let Decision { memory_id, other_id, outcome, reason, effective_at, state, .. } = earlier.decision;
    let is_on_pair = [(memory_id, other_id), (other_id, memory_id)].contains(&(new.memory_id, new.other_id));
    match state {
        DecisionState::Standing if earlier.stale => {
            *new == NewDecision { memory_id, other_id, outcome, reason, effective_at }
        }
        DecisionState::Standing | DecisionState::Undone | DecisionState::Settled => is_on_pair,
        DecisionState::Lapsed => false,
    }
}

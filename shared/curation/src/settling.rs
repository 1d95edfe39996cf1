//! Settling a conflict between two memories, and taking that back.

use nightjar_core::MemoryId;
use nightjar_store::{BY_HAND, Decision, DecisionState, NewDecision, Outcome, Reason, Settlement, StoreError, UserTx};

use crate::Result;

/// With a `winner`, that memory supersedes the other; with none, both stand.
pub async fn settle_conflict(tx: &UserTx, conflict: &Decision, winner: Option<MemoryId>) -> Result<()> {
    tx.require_own_memories(&[conflict.memory_id, conflict.other_id]).await?;
    tx.close_decisions(vec![conflict.id], DecisionState::Settled).await?;
    let Some(winner) = winner else { return Ok(()) };
    let loser = if winner == conflict.memory_id { conflict.other_id } else { conflict.memory_id };
    let decision = NewDecision {
        memory_id: loser,
        other_id: winner,
        outcome: Outcome::Superseded,
        reason: Reason::Settled,
        effective_at: conflict.effective_at,
    };
    Ok(tx.decide(BY_HAND, vec![decision]).await?)
}

/// The conflict comes back as a new decision, so that the log keeps who had settled it, and how.
pub async fn undo_settlement(tx: &UserTx, settlement: Settlement) -> Result<()> {
    let settled = tx.decision(settlement.conflict).await?.ok_or(StoreError::Missing("conflict"))?;
    let Decision { memory_id, other_id, outcome, reason, effective_at, .. } = settled;
    tx.require_own_memories(&[memory_id, other_id]).await?;
    tx.close_decisions(Vec::from_iter(settlement.supersession), DecisionState::Undone).await?;
    Ok(tx.decide(BY_HAND, vec![NewDecision { memory_id, other_id, outcome, reason, effective_at }]).await?)
}

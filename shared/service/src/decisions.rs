//! Decisions between memories: a memory's history, undoing a decision, and settling conflicts.

use std::collections::HashMap;

use itertools::Itertools;
use nightjar_core::{DecisionId, MemoryId, Status};
use nightjar_curation::CurationError;
use nightjar_protocol::{
    ConflictQuery, Decision, DecisionState, History, List, Outcome, Paging, Party, Revision, Settlement,
};
use nightjar_queue::Tx;
use nightjar_store::{self as store, Direction, UserScope};
use strum::EnumMessage;

use crate::{
    access::{Reader, Writer},
    error::{Error, Result},
    memories,
};

impl Reader {
    pub async fn history(&self, id: MemoryId) -> Result<History> {
        let user = self.find().await?.ok_or(CurationError::Missing(id))?;
        let revision = |store::Revision { change, earlier, pruning_id: pruning, changed_at }| Revision {
            change,
            earlier,
            pruning,
            changed_at,
        };
        Ok(History {
            memory: memories::find(&user, id).await?,
            decisions: show(&user, user.decisions_about(vec![id]).await?).await?,
            revisions: user.revisions(id).await?.into_iter().map(revision).collect(),
        })
    }

    pub async fn conflicts(&self, query: ConflictQuery, paging: &Paging) -> Result<List<Decision>> {
        let page = paging.request()?;
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        let page = user.conflicts(query.settled, Direction::new(query.newest_first), page).await?;
        Ok(List::new(show(&user, page.items).await?, page.next))
    }
}

impl Writer {
    /// Undoing a settled conflict, or the supersession that settled one, brings the conflict back.
    pub async fn undo_decision(&self, id: DecisionId) -> Result<Decision> {
        let tx = self.begin().await?;
        let (decision, settlement) = find(&tx, id).await?;
        match (decision.state, settlement) {
            (DecisionState::Standing | DecisionState::Settled, Some(settlement)) if settlement.holds => {
                nightjar_curation::undo_settlement(&tx, settlement).await?;
            }
            (DecisionState::Standing, _) => tx.undo(&decision).await?,
            (DecisionState::Settled, _) => {
                return Err(Error::conflict("that settlement is already undone, or a memory has changed since"));
            }
            (state, _) => return Err(Error::conflict(format_args!("decision {id} is already {state}"))),
        }
        self.commit_decision(tx, id).await
    }

    /// Settling it again in the same way changes nothing.
    pub async fn settle_conflict(&self, id: DecisionId, Settlement { keep }: Settlement) -> Result<Decision> {
        let tx = self.begin().await?;
        let (conflict, earlier) = find(&tx, id).await?;
        if conflict.outcome != Outcome::Conflict {
            return Err(Error::not_found(format_args!("conflict {id}")));
        }
        let both = [conflict.memory_id, conflict.other_id];
        if keep.is_empty() || !keep.iter().all(|memory| both.contains(memory)) {
            return Err(Error::invalid(format_args!("`keep` must have {}, {} or both", both[0], both[1])));
        }
        let winner = keep.into_iter().all_equal_value().ok();
        if earlier.is_some_and(|earlier| earlier.holds && earlier.winner == winner) {
            return show_one(&tx, id).await;
        }
        if conflict.state != DecisionState::Standing {
            return Err(Error::conflict(format_args!("decision {id} is already {}", conflict.state)));
        }
        let memories = tx.memories_by_id(both.to_vec()).await?;
        if let Some(store::Memory { id, status, .. }) = memories.iter().find(|it| it.status != Status::Current) {
            return Err(Error::conflict(format_args!("memory {id} is {status}, so the conflict is over")));
        }
        nightjar_curation::settle_conflict(&tx, &conflict, winner).await?;
        self.commit_decision(tx, id).await
    }

    /// Gives the decision as it then stands.
    async fn commit_decision(&self, tx: Tx, id: DecisionId) -> Result<Decision> {
        tx.sign_decisions(self.caller.grant.key).await?;
        let changed = show_one(&tx, id).await?;
        tx.commit().await?;
        Ok(changed)
    }
}

/// A decision, and the settlement that it is a part of.
async fn find(user: &UserScope, id: DecisionId) -> Result<(store::Decision, Option<store::Settlement>)> {
    Ok((user.decision(id).await?.ok_or_else(|| missing(id))?, user.settlements(vec![id]).await?.pop()))
}

fn missing(id: DecisionId) -> Error {
    Error::not_found(format_args!("decision {id}"))
}

async fn show_one(user: &UserScope, id: DecisionId) -> Result<Decision> {
    show(user, Vec::from_iter(user.decision(id).await?)).await?.pop().ok_or_else(|| missing(id))
}

/// Leaves out a decision about a memory that the viewer cannot see.
async fn show(user: &UserScope, decisions: Vec<store::Decision>) -> Result<Vec<Decision>> {
    let ids = decisions.iter().flat_map(|decision| [decision.memory_id, decision.other_id]).collect();
    let party = |store::Memory { id, content, status, said_at, day: date, .. }| {
        (id, Party { id, content, status, said_at, date })
    };
    let parties: HashMap<_, _> = user.memories_by_id(ids).await?.into_iter().map(party).collect();
    let settlements = user.settlements(decisions.iter().map(|decision| decision.id).collect()).await?;
    let show = |decision: store::Decision| {
        let settlement = settlements.iter().find(|settlement| settlement.conflict == decision.id);
        let both = [decision.memory_id, decision.other_id];
        let is_kept = |id: &MemoryId| settlement.is_some_and(|it| it.winner.is_none_or(|winner| winner == *id));
        Some(Decision {
            id: decision.id,
            outcome: decision.outcome,
            memory: parties.get(&decision.memory_id)?.clone(),
            other: parties.get(&decision.other_id)?.clone(),
            reason: decision.reason,
            explanation: decision.reason.get_message().unwrap_or_default().to_owned(),
            state: decision.state,
            engine: decision.engine,
            decided_at: decision.decided_at,
            closed_at: decision.closed_at,
            decided_by: decision.decided_by,
            closed_by: decision.closed_by,
            kept: both.into_iter().filter(is_kept).collect(),
            can_undo: decision.state == DecisionState::Standing || settlement.is_some_and(|it| it.holds),
        })
    };
    Ok(decisions.into_iter().filter_map(show).collect())
}

//! Decisions between memories: a memory's history, undoing a decision, and settling conflicts.

use std::collections::HashMap;

use nightjar_core::{DecisionId, MemoryId, Status};
use nightjar_curation::CurationError;
use nightjar_protocol::{Decision, DecisionState, History, List, Outcome, Paging, Party, Revision, Settlement};
use nightjar_queue::Tx;
use nightjar_store::{self as store, UserScope};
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

    /// Those that are not settled, oldest first.
    pub async fn conflicts(&self, paging: &Paging) -> Result<List<Decision>> {
        let page = paging.request()?;
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        let page = user.conflicts(page).await?;
        Ok(List::new(show(&user, page.items).await?, page.next))
    }
}

impl Writer {
    pub async fn undo_decision(&self, id: DecisionId) -> Result<Decision> {
        let tx = self.begin().await?;
        tx.undo(&standing(&tx, id).await?).await?;
        commit(tx, id).await
    }

    pub async fn settle_conflict(&self, id: DecisionId, Settlement { keep }: Settlement) -> Result<Decision> {
        let tx = self.begin().await?;
        let conflict = standing(&tx, id).await?;
        if conflict.outcome != Outcome::Conflict {
            return Err(Error::not_found(format_args!("conflict {id}")));
        }
        let both = [conflict.memory_id, conflict.other_id];
        if keep.is_empty() || !keep.iter().all(|memory| both.contains(memory)) {
            return Err(Error::invalid(format_args!("`keep` must have {}, {} or both", both[0], both[1])));
        }
        let memories = tx.memories_by_id(both.to_vec()).await?;
        if let Some(gone) = memories.iter().find(|memory| memory.status != Status::Current) {
            return Err(Error::conflict(format_args!(
                "memory {} is {}, so the conflict is over",
                gone.id, gone.status
            )));
        }
        nightjar_curation::settle_conflict(
            &tx,
            &conflict,
            Some(keep[0]).filter(|winner| keep.iter().all(|kept| kept == winner)),
        )
        .await?;
        commit(tx, id).await
    }
}

async fn standing(user: &UserScope, id: DecisionId) -> Result<store::Decision> {
    match user.decision(id).await? {
        Some(decision) if decision.state == DecisionState::Standing => Ok(decision),
        Some(decision) => Err(Error::conflict(format_args!("decision {id} is already {}", decision.state))),
        None => Err(Error::not_found(format_args!("decision {id}"))),
    }
}

/// Commits a change to a decision, and gives it as it then stands.
async fn commit(tx: Tx, id: DecisionId) -> Result<Decision> {
    let changed = show(&tx, Vec::from_iter(tx.decision(id).await?)).await?.pop();
    let changed = changed.ok_or_else(|| Error::not_found(format_args!("decision {id}")))?;
    tx.commit().await?;
    Ok(changed)
}

/// Leaves out a decision about a memory that the viewer cannot see.
async fn show(user: &UserScope, decisions: Vec<store::Decision>) -> Result<Vec<Decision>> {
    let ids = decisions.iter().flat_map(|decision| [decision.memory_id, decision.other_id]).collect();
    let party = |store::Memory { id, content, status, said_at, .. }| (id, Party { id, content, status, said_at });
    let parties: HashMap<_, _> = user.memories_by_id(ids).await?.into_iter().map(party).collect();
    let show = |decision: store::Decision| {
        let store::Decision { id, outcome, reason, state, engine, decided_at, closed_at, .. } = decision;
        let (memory, other) = (parties.get(&decision.memory_id)?.clone(), parties.get(&decision.other_id)?.clone());
        let explanation = reason.get_message().unwrap_or_default().to_owned();
        Some(Decision { id, outcome, memory, other, reason, explanation, state, engine, decided_at, closed_at })
    };
    Ok(decisions.into_iter().filter_map(show).collect())
}

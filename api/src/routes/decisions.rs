//! Decisions between memories: a memory's history, undoing a decision, and settling conflicts.

use std::collections::HashMap;

use nightjar_core::{DecisionId, MemoryId, PruningId, Status, Timestamp};
use nightjar_store::{DecisionState, Outcome, Reason, Revised, UserScope};
use serde::{Deserialize, Serialize};
use strum::EnumMessage;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    Routes,
    memories::{Memory, MemoryPath},
};
use crate::{
    access::{Reader, UserPath, Writer},
    extract::{Json, Path, Query},
    paging::{List, Paging},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_history))
        .routes(routes!(undo_decision))
        .routes(routes!(list_conflicts))
        .routes(routes!(settle_conflict))
}

/// What was decided about two memories, and why.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Decision {
    id: DecisionId,
    outcome: Outcome,
    /// The repeat, the superseded memory, or the earlier of two in conflict.
    memory: Party,
    /// The survivor, the successor, or the later of two in conflict.
    other: Party,
    reason: Reason,
    /// The reason, as a sentence.
    explanation: &'static str,
    state: DecisionState,
    /// The engine and version that decided, or `hand`.
    engine: String,
    #[schema(value_type = String, format = DateTime)]
    decided_at: Timestamp,
    /// When it stopped standing.
    #[schema(value_type = Option<String>, format = DateTime)]
    closed_at: Option<Timestamp>,
}

/// One of the memories of a decision, as it stands now.
#[derive(Debug, Clone, Serialize, ToSchema)]
struct Party {
    id: MemoryId,
    /// Empty once it has been deleted.
    content: String,
    status: Status,
    #[schema(value_type = String, format = DateTime)]
    said_at: Timestamp,
}

impl Decision {
    pub(crate) async fn show(user: &UserScope, decisions: Vec<nightjar_store::Decision>) -> Result<Vec<Self>> {
        let ids = decisions.iter().flat_map(|decision| [decision.memory_id, decision.other_id]).collect();
        let party =
            |nightjar_store::Memory { id, content, status, said_at, .. }| (id, Party { id, content, status, said_at });
        let parties: HashMap<_, _> = user.memories_by_id(ids).await?.into_iter().map(party).collect();
        let show = |decision: nightjar_store::Decision| {
            Some(Self {
                id: decision.id,
                outcome: decision.outcome,
                memory: parties.get(&decision.memory_id)?.clone(),
                other: parties.get(&decision.other_id)?.clone(),
                reason: decision.reason,
                explanation: decision.reason.get_message().unwrap_or_default(),
                state: decision.state,
                engine: decision.engine,
                decided_at: decision.decided_at,
                closed_at: decision.closed_at,
            })
        };
        Ok(decisions.into_iter().filter_map(show).collect())
    }

    async fn find(user: &UserScope, id: DecisionId) -> Result<Self> {
        let found = Self::show(user, user.decision(id).await?.into_iter().collect()).await?.pop();
        found.ok_or_else(|| Problem::not_found(format_args!("decision {id}")))
    }
}

#[derive(Debug, Serialize, ToSchema)]
struct History {
    memory: Memory,
    /// Oldest first, with those that no longer stand.
    decisions: Vec<Decision>,
    /// Its corrections, and each time that it was archived or restored. Oldest first.
    revisions: Vec<Revision>,
}

#[derive(Debug, Serialize, ToSchema)]
struct Revision {
    change: Revised,
    /// The text before a correction. Null once the message behind it has been deleted.
    earlier: Option<String>,
    /// The pruning that archived it.
    pruning: Option<PruningId>,
    #[schema(value_type = String, format = DateTime)]
    changed_at: Timestamp,
}

impl From<nightjar_store::Revision> for Revision {
    fn from(nightjar_store::Revision { change, earlier, pruning_id, changed_at }: nightjar_store::Revision) -> Self {
        Self { change, earlier, pruning: pruning_id, changed_at }
    }
}

/// Get a memory's history
#[utoipa::path(
    get, path = "/v1/users/{user}/memories/{id}/history", tag = "Contradictions", params(UserPath, MemoryPath),
    responses((status = OK, description = "Every decision that the memory had a part in.", body = History)),
)]
async fn get_history(reader: Reader, Path(MemoryPath { id }): Path<MemoryPath>) -> Result<Json<History>> {
    let user = reader.user.ok_or_else(|| Problem::not_found(format_args!("memory {id}")))?;
    Ok(Json(History {
        memory: Memory::find(Some(&user), id).await?,
        decisions: Decision::show(&user, user.decisions_about(vec![id]).await?).await?,
        revisions: user.revisions(id).await?.into_iter().map(Into::into).collect(),
    }))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct DecisionPath {
    id: DecisionId,
}

async fn standing(user: &UserScope, id: DecisionId) -> Result<nightjar_store::Decision> {
    match user.decision(id).await? {
        Some(decision) if decision.state == DecisionState::Standing => Ok(decision),
        Some(decision) => Err(Problem::conflict(format_args!("decision {id} is already {}", decision.state))),
        None => Err(Problem::not_found(format_args!("decision {id}"))),
    }
}

/// Undo a decision
///
/// A superseded memory becomes current again, a repeat becomes a memory of its own, and a conflict is dropped.
#[utoipa::path(
    post, path = "/v1/users/{user}/decisions/{id}/undo", tag = "Contradictions", params(UserPath, DecisionPath),
    responses((status = OK, description = "The decision, now undone.", body = Decision)),
)]
async fn undo_decision(writer: Writer, Path(DecisionPath { id }): Path<DecisionPath>) -> Result<Json<Decision>> {
    let tx = writer.begin().await?;
    tx.undo(&standing(&tx, id).await?).await?;
    let undone = Decision::find(&tx, id).await?;
    tx.commit().await?;
    Ok(Json(undone))
}

/// List unsettled conflicts
#[utoipa::path(
    get, path = "/v1/users/{user}/conflicts", tag = "Contradictions", params(UserPath, Paging),
    responses((status = OK, description = "Oldest first. Both memories of each are current.", body = List<Decision>)),
)]
async fn list_conflicts(reader: Reader, Query(paging): Query<Paging>) -> Result<Json<List<Decision>>> {
    let page = paging.request()?;
    let Some(user) = reader.user else { return Ok(Json(List::default())) };
    let page = user.conflicts(page).await?;
    let next_cursor = page.next.map(|next| next.to_string());
    Ok(Json(List { items: Decision::show(&user, page.items).await?, next_cursor }))
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Settlement {
    /// The memories that are true: both, or the one that supersedes the other.
    keep: Vec<MemoryId>,
}

/// Settle a conflict
#[utoipa::path(
    post, path = "/v1/users/{user}/conflicts/{id}/settle", tag = "Contradictions", params(UserPath, DecisionPath),
    request_body = Settlement,
    responses((status = OK, description = "The conflict, now settled.", body = Decision)),
)]
async fn settle_conflict(
    writer: Writer,
    Path(DecisionPath { id }): Path<DecisionPath>,
    Json(Settlement { keep }): Json<Settlement>,
) -> Result<Json<Decision>> {
    let tx = writer.begin().await?;
    let conflict = standing(&tx, id).await?;
    if conflict.outcome != Outcome::Conflict {
        return Err(Problem::not_found(format_args!("conflict {id}")));
    }
    let both = [conflict.memory_id, conflict.other_id];
    if keep.is_empty() || !keep.iter().all(|memory| both.contains(memory)) {
        return Err(Problem::invalid(format_args!("`keep` must have {}, {} or both", both[0], both[1])));
    }
    let memories = tx.memories_by_id(both.to_vec()).await?;
    if let Some(gone) = memories.iter().find(|memory| memory.status != Status::Current) {
        return Err(Problem::conflict(format_args!("memory {} is {}, so the conflict is over", gone.id, gone.status)));
    }
    tx.settle(&conflict, Some(keep[0]).filter(|winner| keep.iter().all(|kept| kept == winner))).await?;
    let settled = Decision::find(&tx, id).await?;
    tx.commit().await?;
    Ok(Json(settled))
}

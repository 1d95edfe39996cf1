//! Consolidating and pruning a user's memories.

use std::collections::HashMap;

use nightjar_core::{PruningId, Timestamp};
use nightjar_curation::{PruneRequest, Weakest, weakest};
use nightjar_queue::tasks::Contradict;
use nightjar_store::UserScope;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    Routes,
    jobs::{Accepted, JobAccepted, accepted},
    memories::Memory,
};
use crate::{
    access::{Caller, Reader, UserPath, Writer},
    extract::{Json, Path, Query},
    paging::{List, Paging},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(consolidate)).routes(routes!(prune, list_prunings)).routes(routes!(undo_pruning))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ConsolidateOptions {
    /// Also take the memories that are less than a day old.
    #[serde(default)]
    include_new: bool,
}

/// Consolidate now
///
/// Merges near-duplicates into the memory that says the most, which then cites the sources of all. It also runs on a
/// schedule. Each merge shows in the memory's history, and can be undone.
#[utoipa::path(
    post, path = "/v1/users/{user}/consolidations", tag = "Forgetting", params(UserPath, ConsolidateOptions),
    responses((status = ACCEPTED, description = "The job, whose `made` counts the merges.", body = JobAccepted)),
)]
async fn consolidate(
    writer: Writer,
    Query(ConsolidateOptions { include_new }): Query<ConsolidateOptions>,
) -> Result<Accepted> {
    writer.caller.require_owner()?;
    let mut tx = writer.begin().await?;
    let job = tx.enqueue_once(Contradict::Consolidate { include_new }).await?;
    tx.commit().await?;
    Ok(accepted(job))
}

#[derive(Debug, Default, Serialize, ToSchema)]
struct Pruned {
    /// To undo it with. Null for a dry run, or if nothing was weak enough.
    id: Option<PruningId>,
    dry_run: bool,
    /// What was archived, or would be, as it stood before. Weakest first.
    items: Vec<Memory>,
    /// How many more are as weak, beyond `limit`.
    remaining: usize,
}

impl Pruned {
    async fn preview(user: &UserScope, request: PruneRequest) -> Result<Self> {
        let Weakest { memories, remaining } = weakest(user, request).await?;
        let places: HashMap<_, _> = memories.iter().copied().zip(0_usize..).collect();
        let mut items = Memory::show(user, user.memories_by_id(memories).await?).await?;
        items.sort_by_key(|memory| places.get(&memory.id));
        Ok(Self { id: None, dry_run: request.dry_run, items, remaining })
    }
}

/// Prune weak memories
///
/// Archives the memories whose strength is below a threshold. Their messages stay searchable. A dry run needs only a key
/// that can read.
#[utoipa::path(
    post, path = "/v1/users/{user}/prunings", tag = "Forgetting", params(UserPath), request_body = PruneRequest,
    responses((status = OK, description = "What was archived.", body = Pruned)),
)]
async fn prune(caller: Caller, Reader { user, .. }: Reader, Json(request): Json<PruneRequest>) -> Result<Json<Pruned>> {
    caller.require_owner()?;
    request.check()?;
    let Some(user) = user else { return Ok(Json(Pruned { dry_run: request.dry_run, ..Pruned::default() })) };
    if request.dry_run {
        return Pruned::preview(&user, request).await.map(Json);
    }
    let tx = caller.writer(user.user().name.clone().unwrap_or_default())?.begin().await?;
    let mut pruned = Pruned::preview(&tx, request).await?;
    if !pruned.items.is_empty() {
        pruned.id = Some(tx.prune(request.below, pruned.items.iter().map(|memory| memory.id).collect()).await?);
        tx.commit().await?;
    }
    Ok(Json(pruned))
}

#[derive(Debug, Serialize, ToSchema)]
struct Pruning {
    id: PruningId,
    below: f32,
    /// How many memories it archived.
    archived: i32,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(value_type = Option<String>, format = DateTime)]
    undone_at: Option<Timestamp>,
}

/// List prunings
#[utoipa::path(
    get, path = "/v1/users/{user}/prunings", tag = "Forgetting", params(UserPath, Paging),
    responses((status = OK, description = "Oldest first.", body = List<Pruning>)),
)]
async fn list_prunings(reader: Reader, Query(paging): Query<Paging>) -> Result<Json<List<Pruning>>> {
    let page = paging.request()?;
    let Some(user) = reader.user else { return Ok(Json(List::default())) };
    let show = |nightjar_store::Pruning { id, below, archived, created_at, undone_at }| Pruning {
        id,
        below,
        archived,
        created_at,
        undone_at,
    };
    Ok(Json(List::of(user.prunings(page).await?, show)))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct PruningPath {
    id: PruningId,
}

#[derive(Debug, Serialize, ToSchema)]
struct Restored {
    /// How many memories came back.
    restored: usize,
}

/// Undo a pruning
///
/// A memory that was outdated while it was archived comes back superseded.
#[utoipa::path(
    post, path = "/v1/users/{user}/prunings/{id}/undo", tag = "Forgetting", params(UserPath, PruningPath),
    responses((status = OK, description = "What came back.", body = Restored)),
)]
async fn undo_pruning(writer: Writer, Path(PruningPath { id }): Path<PruningPath>) -> Result<Json<Restored>> {
    let tx = writer.begin().await?;
    let restored = tx.undo_pruning(id).await?.ok_or_else(|| Problem::not_found(format_args!("pruning {id}")))?;
    tx.commit().await?;
    Ok(Json(Restored { restored }))
}

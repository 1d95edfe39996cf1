//! Rebuilding memory with the current engines.

use axum::{extract::State, http::StatusCode};
use nightjar_core::{JobId, Timestamp};
use nightjar_queue::{JobState, Remainder, Reprocessing};
use nightjar_store::KeyRole;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::{Admin, Caller, UserPath, Writer},
    extract::{Json, Path, Query},
    problem::{Problem, Result},
    waiting::Wait,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(reprocess_user))
        .routes(routes!(reprocess_tenant))
        .routes(routes!(get_reprocessing))
        .routes(routes!(cancel_reprocessing))
}

/// All but `processing` are final. `failed` means that a job is dead, and `cancelled` that the run was stopped or that
/// a later one took over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ReprocessingStatus {
    Processing,
    Done,
    Failed,
    Cancelled,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Reprocessing)]
struct Run {
    /// Follow it at `/v1/reprocess/{id}`.
    id: JobId,
    status: ReprocessingStatus,
    /// The users found so far, their messages, and how many of those have been through every stage again.
    users: i64,
    total: i64,
    processed: i64,
    /// Memories that came out the same and kept their ids, that are new, and that were not made again.
    kept: i64,
    added: i64,
    removed: i64,
    /// Why one of its jobs has not finished, if that is known.
    error: Option<String>,
    /// All of its jobs have this.
    trace_id: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

impl From<(Reprocessing, Vec<Remainder>)> for Run {
    fn from((run, left): (Reprocessing, Vec<Remainder>)) -> Self {
        let has = |state| left.iter().any(|jobs| jobs.state == state);
        let status = if left.iter().any(|jobs| !jobs.state.is_final()) {
            ReprocessingStatus::Processing
        } else if has(JobState::Dead) {
            ReprocessingStatus::Failed
        } else if run.cancelled || has(JobState::Cancelled) {
            ReprocessingStatus::Cancelled
        } else {
            ReprocessingStatus::Done
        };
        let Reprocessing { id, users, messages: total, kept, added, removed, trace_id, created_at, .. } = run;
        let processed = (total - left.iter().map(|jobs| jobs.messages).sum::<i64>()).max(0);
        let error = left.into_iter().find_map(|jobs| jobs.error);
        Self { id, status, users, total, processed, kept, added, removed, error, trace_id: trace_id.0, created_at }
    }
}

/// Reprocess a user
///
/// Reads their messages again with the current engines, as a bulk job, while search keeps answering. Unchanged memories
/// keep their ids, and what a person wrote, corrected, deleted or ruled on stays as it is. It needs an admin key, as it
/// may cost many LLM calls.
#[utoipa::path(
    post, path = "/v1/users/{user}/reprocess", tag = "Reprocessing", params(UserPath),
    responses((status = ACCEPTED, description = "The run.", body = Run)),
)]
async fn reprocess_user(State(app): State<App>, writer: Writer) -> Result<(StatusCode, Json<Run>)> {
    writer.caller.require(KeyRole::Admin)?;
    writer.caller.require_owner()?;
    let user = writer.existing().await?;
    let id = app.ledger.start_reprocessing(writer.caller.tenant.id(), Some(user.id())).await?;
    Ok((StatusCode::ACCEPTED, Json(find(&app, &writer.caller, id).await?.into())))
}

/// Reprocess every user
#[utoipa::path(
    post, path = "/v1/reprocess", tag = "Reprocessing",
    responses((status = ACCEPTED, description = "The run, which covers the key's tenant.", body = Run)),
)]
async fn reprocess_tenant(State(app): State<App>, Admin(caller): Admin) -> Result<(StatusCode, Json<Run>)> {
    let id = app.ledger.start_reprocessing(caller.tenant.id(), None).await?;
    Ok((StatusCode::ACCEPTED, Json(find(&app, &caller, id).await?.into())))
}

/// Get a reprocessing's progress
#[utoipa::path(
    get, path = "/v1/reprocess/{id}", tag = "Reprocessing", params(("id" = JobId, Path), Wait),
    responses((status = OK, description = "The run.", body = Run)),
)]
async fn get_reprocessing(
    State(app): State<App>,
    Admin(caller): Admin,
    Path(id): Path<JobId>,
    Query(wait): Query<Wait>,
) -> Result<Json<Run>> {
    let look = || async { find(&app, &caller, id).await.map(Run::from) };
    Ok(Json(wait.until(&app.shutdown, look, |run| run.status != ReprocessingStatus::Processing).await?))
}

/// Cancel a reprocessing
///
/// Each user's current batch goes through. The rest keep the memories that they have.
#[utoipa::path(
    post, path = "/v1/reprocess/{id}/cancel", tag = "Reprocessing", params(("id" = JobId, Path)),
    responses((status = OK, description = "The run.", body = Run)),
)]
async fn cancel_reprocessing(State(app): State<App>, Admin(caller): Admin, Path(id): Path<JobId>) -> Result<Json<Run>> {
    let (run, left) = find(&app, &caller, id).await?;
    if !left.is_empty() {
        app.ledger.cancel_reprocessing(&run).await?;
    }
    Ok(Json(find(&app, &caller, id).await?.into()))
}

async fn find(app: &App, caller: &Caller, id: JobId) -> Result<(Reprocessing, Vec<Remainder>)> {
    let found = app.ledger.reprocessing(caller.tenant.id(), id).await?;
    found.ok_or_else(|| Problem::not_found(format_args!("reprocessing {id}")))
}

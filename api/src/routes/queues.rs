//! Queues, workers and schedules.

use axum::extract::State;
use nightjar_queue::{
    Queue,
    admin::{Overview, ScheduleStatus, Throughput, WorkerStatus},
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::{Admin, Observer},
    extract::{Json, Path, Query},
    paging::{FewPaging, List},
    problem::{Problem, Result},
};

/// A history has this many steps, whatever its span.
const HISTORY_STEPS: i32 = 60;
const MAX_HISTORY_HOURS: i32 = 168;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_queues))
        .routes(routes!(get_throughput))
        .routes(routes!(pause_queue))
        .routes(routes!(resume_queue))
        .routes(routes!(list_workers))
        .routes(routes!(list_schedules))
        .routes(routes!(run_schedule))
}

/// List the queues, and what needs attention
#[utoipa::path(
    get, path = "/v1/queues", tag = "Queues",
    responses((status = OK, description = "The jobs counted are your tenant's.", body = Overview)),
)]
async fn list_queues(State(app): State<App>, Observer(caller): Observer) -> Result<Json<Overview>> {
    Ok(Json(app.ledger.overview(caller.tenant.id()).await?))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Span {
    /// How far back to go. A step is as many minutes as this is hours.
    #[param(minimum = 1, maximum = 168, default = 1)]
    hours: Option<i32>,
}

/// Get throughput, latency and failures over time
#[utoipa::path(
    get, path = "/v1/throughput", tag = "Queues", params(Span, FewPaging),
    responses((status = OK, description = "Oldest first. Idle steps are left out.", body = List<Throughput>)),
)]
async fn get_throughput(
    State(app): State<App>,
    Observer(caller): Observer,
    Query(Span { hours }): Query<Span>,
    Query(paging): Query<FewPaging>,
) -> Result<Json<List<Throughput>>> {
    let hours = hours.unwrap_or(1);
    if !(1..=MAX_HISTORY_HOURS).contains(&hours) {
        return Err(Problem::invalid(format_args!("`hours` is {hours}, and must be from 1 to {MAX_HISTORY_HOURS}")));
    }
    paging.cut(app.ledger.throughput(caller.tenant.id(), hours, HISTORY_STEPS).await?).map(Json)
}

/// Pause a queue
///
/// It starts none of your tenant's jobs until it is resumed. Those that are running finish.
#[utoipa::path(
    post, path = "/v1/queues/{queue}/pause", tag = "Queues", params(("queue" = Queue, Path)),
    responses((status = OK, description = "The queues as they now stand.", body = Overview)),
)]
async fn pause_queue(State(app): State<App>, admin: Admin, Path(queue): Path<Queue>) -> Result<Json<Overview>> {
    set_paused(&app, admin, queue, true).await
}

/// Resume a queue
#[utoipa::path(
    post, path = "/v1/queues/{queue}/resume", tag = "Queues", params(("queue" = Queue, Path)),
    responses((status = OK, description = "The queues as they now stand.", body = Overview)),
)]
async fn resume_queue(State(app): State<App>, admin: Admin, Path(queue): Path<Queue>) -> Result<Json<Overview>> {
    set_paused(&app, admin, queue, false).await
}

async fn set_paused(app: &App, Admin(caller): Admin, queue: Queue, paused: bool) -> Result<Json<Overview>> {
    app.ledger.set_paused(caller.tenant.id(), queue, paused).await?;
    Ok(Json(app.ledger.overview(caller.tenant.id()).await?))
}

/// List the workers
#[utoipa::path(
    get, path = "/v1/workers", tag = "Queues", params(FewPaging),
    responses((status = OK, description = "Those seen in the last hour.", body = List<WorkerStatus>)),
)]
async fn list_workers(
    State(app): State<App>,
    Observer(caller): Observer,
    Query(paging): Query<FewPaging>,
) -> Result<Json<List<WorkerStatus>>> {
    paging.cut(app.ledger.workers(caller.tenant.id()).await?).map(Json)
}

/// List the schedules
#[utoipa::path(
    get, path = "/v1/schedules", tag = "Queues", params(FewPaging),
    responses((status = OK, description = "With their last and next runs.", body = List<ScheduleStatus>)),
)]
async fn list_schedules(
    State(app): State<App>,
    _: Observer,
    Query(paging): Query<FewPaging>,
) -> Result<Json<List<ScheduleStatus>>> {
    paging.cut(app.ledger.schedules().await?).map(Json)
}

/// Run a schedule now
///
/// A schedule serves every tenant, so this needs an admin of the default one.
#[utoipa::path(
    post, path = "/v1/schedules/{name}/run", tag = "Queues", params(("name" = String, Path)),
    responses((status = OK, description = "It runs within a few seconds.", body = List<ScheduleStatus>)),
)]
async fn run_schedule(
    State(app): State<App>,
    Admin(caller): Admin,
    Path(name): Path<String>,
) -> Result<Json<List<ScheduleStatus>>> {
    caller.require_operator()?;
    if !app.ledger.run_schedule(&name).await? {
        return Err(Problem::not_found(format_args!("schedule `{name}`")));
    }
    Ok(Json(app.ledger.schedules().await?.into()))
}

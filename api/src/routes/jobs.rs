//! Finding, following, retrying and cancelling jobs.

use axum::{extract::State, http::StatusCode};
use nightjar_core::{JobId, TranscriptId};
use nightjar_queue::{
    Job,
    admin::{Action, Attempt, Cause, JobFilter},
};
use nightjar_store::Viewer;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::{Admin, Caller, Observer},
    extract::{Json, Path, Query},
    paging::{FewPaging, List, Paging},
    problem::{Problem, Result},
    waiting::Wait,
};

const MAX_NAMED_JOBS: usize = 1_000;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_jobs, change_jobs))
        .routes(routes!(list_causes))
        .routes(routes!(get_job))
        .routes(routes!(change_job))
}

/// The reply to a request whose work is done later.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct JobAccepted {
    /// Follow it at `/v1/jobs/{id}`.
    job: JobId,
}

pub(crate) type Accepted = (StatusCode, Json<JobAccepted>);

pub(crate) fn accepted(job: JobId) -> Accepted {
    (StatusCode::ACCEPTED, Json(JobAccepted { job }))
}

/// List jobs
#[utoipa::path(
    get, path = "/v1/jobs", tag = "Jobs", params(JobFilter, Paging),
    responses((status = OK, description = "Newest first.", body = List<Job>)),
)]
async fn list_jobs(
    State(app): State<App>,
    Observer(caller): Observer,
    Query(filter): Query<JobFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Job>>> {
    Ok(Json(List::of(app.ledger.jobs(caller.tenant.id(), &filter, paging.request()?).await?, |job| job)))
}

/// Group the dead jobs by cause
#[utoipa::path(
    get, path = "/v1/jobs/causes", tag = "Jobs", params(FewPaging),
    responses((status = OK, description = "The 50 commonest causes.", body = List<Cause>)),
)]
async fn list_causes(
    State(app): State<App>,
    Observer(caller): Observer,
    Query(paging): Query<FewPaging>,
) -> Result<Json<List<Cause>>> {
    paging.cut(app.ledger.causes(caller.tenant.id()).await?).map(Json)
}

#[derive(Debug, Serialize, ToSchema)]
struct JobDetails {
    #[serde(flatten)]
    job: Job,
    /// Each attempt, oldest first.
    history: Vec<Attempt>,
    /// The transcript that caused it, if one did.
    transcript: Option<TranscriptId>,
}

impl JobDetails {
    async fn of(app: &App, job: Job) -> Result<Json<Self>> {
        Ok(Json(Self {
            history: app.ledger.attempts(&job).await?,
            transcript: app.ledger.transcript_of(&job).await?,
            job,
        }))
    }
}

async fn find(app: &App, caller: &Caller, id: JobId) -> Result<Job> {
    let missing = || Problem::not_found(format_args!("job {id}"));
    let job = app.ledger.job(caller.tenant.id(), id).await?;
    let job = job.filter(|job| caller.reaches(job.user.as_deref())).ok_or_else(missing)?;
    if *caller.viewer() == Viewer::Owner {
        return Ok(job);
    }
    let user = caller.tenant.user(job.user_id.ok_or_else(missing)?).await?.ok_or_else(missing)?;
    user.has_job(id).await?.then_some(job).ok_or_else(missing)
}

/// Get a job
#[utoipa::path(
    get, path = "/v1/jobs/{id}", tag = "Jobs", params(("id" = JobId, Path), Wait),
    responses((status = OK, description = "The job, with its attempts.", body = JobDetails)),
)]
async fn get_job(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<JobId>,
    Query(wait): Query<Wait>,
) -> Result<Json<JobDetails>> {
    let job = wait.until(&app.shutdown, || find(&app, &caller, id), |job| job.state.is_final()).await?;
    JobDetails::of(&app, job).await
}

/// Retry or cancel a job
#[utoipa::path(
    post, path = "/v1/jobs/{id}/{action}", tag = "Jobs", params(("id" = JobId, Path), ("action" = Action, Path)),
    responses((status = OK, description = "The job as it now stands.", body = JobDetails)),
)]
async fn change_job(
    State(app): State<App>,
    Admin(caller): Admin,
    Path((id, action)): Path<(JobId, Action)>,
) -> Result<Json<JobDetails>> {
    let job = find(&app, &caller, id).await?;
    if app.ledger.act(action, std::slice::from_ref(&job)).await? == 0 {
        return Err(Problem::conflict(format_args!("cannot {action} this {} job while it is {}", job.kind, job.state)));
    }
    JobDetails::of(&app, find(&app, &caller, id).await?).await
}

/// Give either `ids` or `filter`.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct JobsChange {
    action: Action,
    #[schema(max_items = 1000)]
    ids: Option<Vec<JobId>>,
    /// It must have a `status`, so that a slip cannot reach every job.
    #[schema(value_type = Option<JobFilter>)]
    filter: Option<ExactFilter>,
}

/// A misspelt field would widen the filter. It cannot refuse one itself, as it shares a query string with others.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExactFilter {
    #[serde(flatten)]
    known: JobFilter,
}

#[derive(Debug, Serialize, ToSchema)]
struct JobsChanged {
    /// Jobs that the action does not apply to are left alone, and not counted.
    changed: usize,
}

/// Retry or cancel many jobs
#[utoipa::path(
    post, path = "/v1/jobs", tag = "Jobs", request_body = JobsChange,
    responses((status = OK, description = "How many were changed.", body = JobsChanged)),
)]
async fn change_jobs(
    State(app): State<App>,
    Admin(caller): Admin,
    Json(JobsChange { action, ids, filter }): Json<JobsChange>,
) -> Result<Json<JobsChanged>> {
    let (ledger, tenant) = (&app.ledger, caller.tenant.id());
    let changed = match (ids, filter.map(|filter| filter.known)) {
        (Some(ids), None) if ids.len() <= MAX_NAMED_JOBS => {
            ledger.act(action, &ledger.jobs_by_id(tenant, ids).await?).await?
        }
        (None, Some(filter)) if filter.status.is_some() => ledger.act_on_all(action, tenant, &filter).await?,
        _ => {
            return Err(Problem::invalid(format_args!(
                "give up to {MAX_NAMED_JOBS} `ids`, or a `filter` with a `status`"
            )));
        }
    };
    tracing::info!(%action, changed, "changed jobs");
    Ok(Json(JobsChanged { changed }))
}

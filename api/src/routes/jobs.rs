//! Following one job.

use axum::{extract::State, http::StatusCode};
use nightjar_core::{JobId, Timestamp};
use nightjar_queue::{Job, JobState, Queue};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::Caller,
    extract::{Json, Path, Query},
    problem::{Problem, Result},
    waiting::Wait,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_job))
}

/// The reply to a request whose work is done later.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct JobAccepted {
    /// Follow it at `/v1/jobs/{id}`.
    job: JobId,
}

pub(super) type Accepted = (StatusCode, Json<JobAccepted>);

pub(super) fn accepted(job: JobId) -> Accepted {
    (StatusCode::ACCEPTED, Json(JobAccepted { job }))
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Job)]
pub(super) struct JobReply {
    id: JobId,
    /// `done`, `dead` and `cancelled` are final.
    status: JobState,
    queue: Queue,
    kind: String,
    bulk: bool,
    attempts: i32,
    /// Why the last attempt did not finish.
    error: Option<String>,
    /// How many records it made.
    made: Option<i32>,
    trace_id: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(value_type = Option<String>, format = DateTime)]
    started_at: Option<Timestamp>,
    #[schema(value_type = Option<String>, format = DateTime)]
    finished_at: Option<Timestamp>,
}

impl From<Job> for JobReply {
    fn from(job: Job) -> Self {
        let Job {
            id,
            state,
            queue,
            kind,
            bulk,
            attempts,
            error,
            made,
            trace_id,
            created_at,
            started_at,
            finished_at,
            ..
        } = job;
        Self {
            id,
            status: state,
            queue,
            kind,
            bulk,
            attempts,
            error,
            made,
            trace_id,
            created_at,
            started_at,
            finished_at,
        }
    }
}

/// Get a job's status
#[utoipa::path(
    get, path = "/v1/jobs/{id}", tag = "Jobs", params(("id" = JobId, Path), Wait),
    responses((status = OK, description = "The job.", body = JobReply)),
)]
async fn get_job(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<JobId>,
    Query(wait): Query<Wait>,
) -> Result<Json<JobReply>> {
    let own_user = match &caller.key.user_name {
        Some(name) => Some(caller.tenant.find_user(name).await?.map(|user| user.id())),
        None => None,
    };
    // A job with no user is an erasure, which a key that is limited to one user must be able to follow.
    let visible = |job: &Job| job.user_id.is_none() || own_user.is_none_or(|own| own == job.user_id);
    let look = || async {
        let job = app.ledger.job(caller.tenant.id(), id).await?.filter(visible);
        job.ok_or_else(|| Problem::not_found(format_args!("job {id}")))
    };
    Ok(Json(wait.until(&app.shutdown, look, |job| job.state.is_final()).await?.into()))
}

//! Jobs, queues and reprocessing.

use chrono::{DateTime, Utc};
use nightjar_core::{JobId, TranscriptId};
pub use nightjar_queue::{
    Job, JobState, Queue,
    admin::{
        Action, Attempt, Cause, Concern, JobFilter, Overview, QueueStatus, ScheduleStatus, Throughput, Warning,
        WorkerStatus,
    },
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

/// The reply to a request whose work is done later.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct JobAccepted {
    /// Follow it at `/v1/jobs/{id}`.
    pub job: JobId,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct JobDetails {
    #[serde(flatten)]
    pub job: Job,
    /// Each attempt, oldest first.
    pub history: Vec<Attempt>,
    /// The transcript that caused it, if one did.
    pub transcript: Option<TranscriptId>,
}

/// Give either `ids` or `filter`.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JobsChange {
    pub action: Action,
    #[schema(max_items = 1000)]
    pub ids: Option<Vec<JobId>>,
    /// It must have a `status`, so that a slip cannot reach every job.
    #[schema(value_type = Option<JobFilter>)]
    pub filter: Option<ExactFilter>,
}

impl JobsChange {
    /// Of these jobs, or with none of all that match the filter.
    pub fn new(action: Action, ids: Vec<JobId>, filter: JobFilter) -> Self {
        let filter = ids.is_empty().then_some(ExactFilter { known: filter });
        Self { action, ids: filter.is_none().then_some(ids), filter }
    }
}

/// Refuses an unknown field, as a misspelt one would widen the filter. [`JobFilter`] cannot do that itself, as it shares
/// a query string with other options.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExactFilter {
    #[serde(flatten)]
    pub known: JobFilter,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct JobsChanged {
    /// Jobs that the action does not apply to are left alone, and not counted.
    pub changed: usize,
}

#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ThroughputQuery {
    /// How far back to go. A step is as many minutes as this is hours.
    #[param(minimum = 1, maximum = 168, default = 1)]
    pub hours: Option<i32>,
}

/// All but `processing` are final. `failed` means that a job is dead, and `cancelled` that the run was stopped or that
/// a later one took over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReprocessingStatus {
    Processing,
    Done,
    Failed,
    Cancelled,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Reprocessing {
    /// Follow it at `/v1/reprocess/{id}`.
    pub id: JobId,
    pub status: ReprocessingStatus,
    /// The users found so far, their messages, and how many of those have been through every stage again.
    pub users: i64,
    pub total: i64,
    pub processed: i64,
    /// Memories that came out the same and kept their ids, that are new, and that were not made again.
    pub kept: i64,
    pub added: i64,
    pub removed: i64,
    /// Why one of its jobs has not finished, if that is known.
    pub error: Option<String>,
    /// All of its jobs have this.
    pub trace_id: String,
    pub created_at: DateTime<Utc>,
}

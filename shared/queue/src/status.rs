//! Reading the ledger.

use chrono::{DateTime, Utc};
use nightjar_core::{BatchId, JobId, TenantId, UserId, text_enum};
use nightjar_store::{Db, Result, sql};
use sea_orm::FromQueryResult;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Ledger, Queue};

text_enum! {
    pub enum JobState {
        /// An earlier job of the same user has yet to finish.
        Blocked,
        Waiting,
        Running,
        /// An attempt failed, and another will follow.
        Retrying,
        /// Something that it needs is down or busy.
        Snoozed,
        Done,
        /// Every attempt failed. It can be retried.
        Dead,
        Cancelled,
    }
}

impl JobState {
    pub fn is_final(self) -> bool {
        matches!(self, Self::Done | Self::Dead | Self::Cancelled)
    }
}

/// A job as the ledger has it.
#[derive(Debug, Clone, FromQueryResult, Serialize, Deserialize, ToSchema)]
pub struct Job {
    pub id: JobId,
    /// `done`, `dead` and `cancelled` are final.
    #[serde(rename = "status")]
    pub state: JobState,
    pub queue: Queue,
    pub kind: String,
    /// Null for a job of the tenant's, such as an erasure.
    pub user: Option<String>,
    #[serde(skip)]
    pub user_id: Option<UserId>,
    /// Whether it yields to live chat.
    pub bulk: bool,
    pub attempts: i32,
    /// Why the last attempt did not finish.
    pub error: Option<String>,
    /// How many records it made.
    pub made: Option<i32>,
    pub trace_id: String,
    pub created_at: DateTime<Utc>,
    /// When it fell due, or next does.
    pub run_at: DateTime<Utc>,
    pub started_at: Option<DateTime<Utc>>,
    pub finished_at: Option<DateTime<Utc>>,
}

/// The jobs of some batches that are in one queue and one state other than done.
#[derive(Debug, Clone, FromQueryResult)]
pub struct OpenJobs {
    pub queue: Queue,
    pub state: JobState,
    pub count: i64,
    /// The error of one of them, if any has one.
    pub error: Option<String>,
}

impl Ledger {
    pub async fn job(&self, tenant: TenantId, id: JobId) -> Result<Option<Job>> {
        Ok(self.jobs_by_id(tenant, vec![id]).await?.pop())
    }

    pub async fn jobs_by_id(&self, tenant: TenantId, ids: Vec<JobId>) -> Result<Vec<Job>> {
        let jobs = sql!(
            "SELECT *, (SELECT name FROM users WHERE id = user_id) AS user
             FROM jobs WHERE tenant_id = {tenant} AND id = ANY({ids})"
        );
        self.query(jobs).await
    }

    pub async fn undone_jobs_of(&self, batches: Vec<BatchId>) -> Result<Vec<Job>> {
        let jobs = sql!(
            "SELECT *, (SELECT name FROM users WHERE id = user_id) AS user
             FROM jobs WHERE batch_id = ANY({batches}) AND state <> 'done'"
        );
        self.query(jobs).await
    }

    pub async fn open_jobs(&self, batches: Vec<BatchId>) -> Result<Vec<OpenJobs>> {
        let open = sql!(
            "SELECT queue, state, count(*), min(error) AS error FROM jobs
             WHERE batch_id = ANY({batches}) AND state <> 'done' GROUP BY queue, state"
        );
        self.query(open).await
    }
}

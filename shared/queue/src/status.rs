//! Reading the ledger.

use nightjar_core::{BatchId, JobId, TenantId, Timestamp, UserId, text_enum};
use nightjar_store::Result;
use sea_orm::{FromQueryResult, raw_sql};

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
#[derive(Debug, Clone, FromQueryResult)]
pub struct Job {
    pub id: JobId,
    pub user_id: Option<UserId>,
    pub queue: Queue,
    pub kind: String,
    pub state: JobState,
    pub bulk: bool,
    pub attempts: i32,
    pub worker: Option<String>,
    pub error: Option<String>,
    pub made: Option<i32>,
    pub trace_id: String,
    pub created_at: Timestamp,
    pub run_at: Timestamp,
    pub started_at: Option<Timestamp>,
    pub finished_at: Option<Timestamp>,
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
        let job = raw_sql!(Postgres, "SELECT * FROM jobs WHERE tenant_id = {tenant} AND id = {id}");
        Ok(Job::find_by_statement(job).one(self.db()).await?)
    }

    pub async fn open_jobs(&self, batches: Vec<BatchId>) -> Result<Vec<OpenJobs>> {
        let open = raw_sql!(
            Postgres,
            "SELECT queue, state, count(*), min(error) AS error FROM jobs
             WHERE batch_id = ANY({batches}) AND state <> 'done' GROUP BY queue, state"
        );
        Ok(OpenJobs::find_by_statement(open).all(self.db()).await?)
    }
}

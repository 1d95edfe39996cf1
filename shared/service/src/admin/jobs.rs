//! Finding, following, retrying and cancelling jobs.

use std::collections::HashMap;

use nightjar_core::{JobId, TranscriptId};
use nightjar_protocol::{
    Action, Cause, Job, JobDetails, JobFilter, JobState, JobsChange, JobsChanged, List, Paging, Wait,
};
use nightjar_store::Viewer;

use crate::{
    access::{Admin, Caller, TenantReader},
    error::{Error, Result},
};

const MAX_NAMED_JOBS: usize = 1_000;

impl Caller {
    /// Any caller may follow the jobs of the users and the agent that it reaches.
    pub async fn job(&self, id: JobId, wait: Wait) -> Result<JobDetails> {
        let job = self.wait_for(wait, || self.find_job(id), |job| job.state.is_final()).await?;
        let (history, transcript) = (self.ledger().attempts(&job).await?, self.ledger().transcript_of(&job).await?);
        Ok(JobDetails { job, history, transcript })
    }

    async fn find_job(&self, id: JobId) -> Result<Job> {
        let missing = || Error::not_found(format_args!("job {id}"));
        let job = self.ledger().job(self.grant.tenant, id).await?;
        let job = job.filter(|job| self.reaches(job.user.as_deref())).ok_or_else(missing)?;
        if *self.viewer() == Viewer::Owner {
            return Ok(job);
        }
        let user = self.tenant.user(job.user_id.ok_or_else(missing)?).await?.ok_or_else(missing)?;
        nightjar_queue::progress::has_job(&user, id).await?.then_some(job).ok_or_else(missing)
    }
}

impl TenantReader {
    /// Newest first.
    pub async fn jobs(&self, filter: &JobFilter, paging: &Paging) -> Result<List<Job>> {
        Ok(List::of(self.ledger().jobs(self.grant.tenant, filter, paging.request()?).await?, |job| job))
    }

    /// How many jobs of each status match the rest of the filter. The count of those that are done stops at `most_done`.
    pub async fn count_jobs(&self, filter: &JobFilter, most_done: u64) -> Result<HashMap<JobState, i64>> {
        Ok(self.ledger().count_jobs(self.grant.tenant, filter, most_done).await?)
    }

    /// The dead jobs, grouped by their errors.
    pub async fn causes(&self) -> Result<Vec<Cause>> {
        Ok(self.ledger().causes(self.grant.tenant).await?)
    }
}

impl Admin {
    pub async fn change_job(&self, id: JobId, action: Action) -> Result<JobDetails> {
        let job = self.find_job(id).await?;
        if self.ledger().act(action, std::slice::from_ref(&job)).await? == 0 {
            return Err(Error::conflict(format_args!(
                "cannot {action} this {} job while it is {}",
                job.kind, job.state
            )));
        }
        self.job(id, Wait::default()).await
    }

    pub async fn retry_transcript(&self, id: TranscriptId) -> Result<JobsChanged> {
        let (_, transcript) = self.stored_transcript(id).await?;
        let jobs = self.ledger().undone_jobs_of(transcript.batches).await?;
        Ok(JobsChanged { changed: self.ledger().act(Action::Retry, &jobs).await? })
    }

    pub async fn change_jobs(&self, JobsChange { action, ids, filter }: JobsChange) -> Result<JobsChanged> {
        let (ledger, tenant) = (self.ledger(), self.grant.tenant);
        let changed = match (ids, filter.map(|filter| filter.known)) {
            (Some(ids), None) if ids.len() <= MAX_NAMED_JOBS => {
                ledger.act(action, &ledger.jobs_by_id(tenant, ids).await?).await?
            }
            (None, Some(filter)) if filter.status.is_some() => ledger.act_on_all(action, tenant, &filter).await?,
            _ => {
                return Err(Error::invalid(format!(
                    "give up to {MAX_NAMED_JOBS} `ids`, or a `filter` with a `status`"
                )));
            }
        };
        tracing::info!(%action, changed, "changed jobs");
        Ok(JobsChanged { changed })
    }
}

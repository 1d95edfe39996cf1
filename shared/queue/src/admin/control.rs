//! Retrying and cancelling jobs, pausing queues and running schedules.

use std::collections::BTreeMap;

use nightjar_core::{JobId, TenantId, UserId, text_enum};
use nightjar_store::{Db, PageRequest, Result, Sql, sql};

use super::JobFilter;
use crate::{Job, JobState, Ledger, Queue};

const JOBS_AT_ONCE: usize = 2_000;

text_enum! {
    pub enum Action {
        /// Gives a dead or cancelled job its attempts back, and runs a retrying or snoozed one now.
        Retry,
        /// Stops a job that is not done. One that is running commits nothing.
        Cancel,
    }
}

impl Action {
    pub fn applies_to(self, job: &Job) -> bool {
        match self {
            Self::Retry => {
                matches!(job.state, JobState::Dead | JobState::Cancelled | JobState::Retrying | JobState::Snoozed)
            }
            // The caller was already told that the user is erased, so that job must run.
            Self::Cancel => !matches!(job.state, JobState::Done | JobState::Cancelled) && job.kind != "erase",
        }
    }

    /// The states are checked again, as they may have changed since the jobs were read.
    fn statement(self, jobs: Vec<JobId>) -> Sql {
        match self {
            Self::Retry => sql!(
                "UPDATE jobs SET attempts = 0, run_at = now(), finished_at = NULL,
                     state = CASE WHEN finished_at IS NOT NULL AND lane IS NOT NULL THEN 'blocked' ELSE 'waiting' END
                 WHERE id = ANY({jobs}) AND state IN ('dead', 'cancelled', 'retrying', 'snoozed')
                 RETURNING lane, batch_id"
            ),
            Self::Cancel => sql!(
                "UPDATE jobs SET state = 'cancelled', unique_key = NULL, lease_until = NULL, finished_at = now()
                 WHERE id = ANY({jobs}) AND state NOT IN ('done', 'cancelled') RETURNING lane, batch_id"
            ),
        }
    }
}

impl Ledger {
    /// Gives the number of jobs that it changed.
    pub async fn act(&self, action: Action, jobs: &[Job]) -> Result<usize> {
        let mut by_user: BTreeMap<Option<UserId>, Vec<JobId>> = BTreeMap::new();
        for job in jobs.iter().filter(|job| action.applies_to(job)) {
            by_user.entry(job.user_id).or_default().push(job.id);
        }
        let mut changed = 0;
        for (user, jobs) in by_user {
            let update = action.statement(jobs);
            let Some(user) = user else {
                changed += self.affected(update).await? as usize;
                continue;
            };
            let Some(mut tx) = self.begin_background(user).await? else { continue };
            changed += tx.move_jobs(update).await?;
            tx.commit().await?;
        }
        Ok(changed)
    }

    /// The same, for every job that matches.
    pub async fn act_on_all(&self, action: Action, tenant: TenantId, filter: &JobFilter) -> Result<usize> {
        let (mut request, mut changed) = (PageRequest { after: None, limit: JOBS_AT_ONCE }, 0);
        loop {
            let page = self.jobs(tenant, filter, request).await?;
            changed += self.act(action, &page.items).await?;
            let Some(last) = page.next else { return Ok(changed) };
            request.after = Some(last);
        }
    }

    /// A paused queue starts none of this tenant's jobs. Those that are running finish.
    pub async fn set_paused(&self, tenant: TenantId, queue: Queue, paused: bool) -> Result<()> {
        let change = if paused {
            sql!("INSERT INTO paused_queues VALUES ({tenant}, {queue}) ON CONFLICT DO NOTHING")
        } else {
            sql!("DELETE FROM paused_queues WHERE tenant_id = {tenant} AND queue = {queue}")
        };
        self.execute(change).await
    }

    /// Lifts the pause that a restore has put on the webhooks of one tenant, or with `None` of all. Gives how many tenants
    /// that was.
    pub async fn resume_after_restore(&self, tenant: Option<TenantId>) -> Result<u64> {
        let resume = sql!("DELETE FROM paused_queues WHERE by_restore AND (tenant_id = {tenant} OR {tenant} IS NULL)");
        self.affected(resume).await
    }

    /// Makes a schedule due now, and tells whether there is one of this name.
    pub async fn run_schedule(&self, name: &str) -> Result<bool> {
        let hurry = sql!("UPDATE schedules SET next_run_at = least(next_run_at, now()) WHERE name = {name}");
        Ok(self.affected(hurry).await? == 1)
    }
}

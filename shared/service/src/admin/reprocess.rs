//! Rebuilding memory with the current engines.

use nightjar_core::JobId;
use nightjar_protocol::{JobState, Reprocessing, ReprocessingStatus, Wait};
use nightjar_queue::{self as queue, Remainder};

use crate::{
    access::{Admin, Writer},
    error::{Error, Result},
};

impl Writer {
    /// It needs an admin, as it may cost many LLM calls.
    pub async fn reprocess(&self) -> Result<Reprocessing> {
        let admin = self.caller.admin()?;
        admin.require_owner()?;
        let id = admin.ledger().start_reprocessing(admin.grant.tenant, Some(self.existing().await?.id())).await?;
        admin.find_run(id).await.map(show)
    }
}

impl Admin {
    /// Every user of the tenant.
    pub async fn reprocess(&self) -> Result<Reprocessing> {
        self.find_run(self.ledger().start_reprocessing(self.grant.tenant, None).await?).await.map(show)
    }

    pub async fn reprocessing(&self, id: JobId, wait: Wait) -> Result<Reprocessing> {
        let poll = || async { self.find_run(id).await.map(show) };
        self.wait_for(wait, poll, |run| run.status != ReprocessingStatus::Processing).await
    }

    pub async fn cancel_reprocessing(&self, id: JobId) -> Result<Reprocessing> {
        let (run, left) = self.find_run(id).await?;
        if !left.is_empty() {
            self.ledger().cancel_reprocessing(&run).await?;
        }
        self.find_run(id).await.map(show)
    }

    async fn find_run(&self, id: JobId) -> Result<(queue::Reprocessing, Vec<Remainder>)> {
        let found = self.ledger().reprocessing(self.grant.tenant, id).await?;
        found.ok_or_else(|| Error::not_found(format_args!("reprocessing {id}")))
    }
}

fn show((run, left): (queue::Reprocessing, Vec<Remainder>)) -> Reprocessing {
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
    let queue::Reprocessing { id, users, messages: total, kept, added, removed, trace_id, created_at, .. } = run;
    let processed = (total - left.iter().map(|jobs| jobs.messages).sum::<i64>()).max(0);
    let (error, trace_id) = (left.into_iter().find_map(|jobs| jobs.error), trace_id.to_string());
    Reprocessing { id, status, users, total, processed, kept, added, removed, error, trace_id, created_at }
}

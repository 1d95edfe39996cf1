//! The writes that have more to them than a commit, for every route that makes them.

use nightjar_core::JobId;
use nightjar_queue::{Tx, tasks::Embed};
use nightjar_store::UserScope;

use crate::{access::Writer, problem::Result};

impl Writer {
    /// Commits a write that may have changed shared memories, and has their copies follow before the reply.
    pub(crate) async fn commit_edit(&self, tx: Tx) -> Result<UserScope> {
        let user = tx.detached();
        tx.commit().await?;
        if let Err(error) = nightjar_curation::refresh_copies(&self.caller.app.ledger, user.id()).await {
            tracing::warn!(user = %user.id(), %error, "the copies of shared memories are left to their schedule");
        }
        Ok(user)
    }

    /// Hides the user from every read, and gives the job that clears their data.
    pub(crate) async fn erase(&self) -> Result<JobId> {
        self.erase_in(self.begin_for(&self.existing().await?).await?).await
    }

    /// The same, as the end of a write that has looked at what they have.
    pub(crate) async fn erase_in(&self, mut tx: Tx) -> Result<JobId> {
        tx.retire_user().await?;
        let job = tx.enqueue_for_tenant(Embed::Erase);
        tx.commit().await?;
        self.caller.tenant.withdraw_orphaned_copies().await?;
        Ok(job)
    }
}

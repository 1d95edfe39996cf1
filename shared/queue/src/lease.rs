//! What a worker holds while it runs a job.

use std::time::Duration;

use anyhow::anyhow;
use nightjar_core::{JobId, MemoryId, MessageId, UserId};
use nightjar_store::{StoreError, TenantScope, UserScope, Viewer};
use sea_orm::ConnectionTrait;

use crate::{JobError, Ledger, Reprocessing, Tx, claims::Claim};

/// The right to finish one job.
#[derive(Debug)]
pub struct Lease {
    ledger: Ledger,
    claim: Claim,
    user: Option<UserScope>,
}

/// Proof that a job has committed. Only its [`Lease`] makes one, so a worker cannot report success without that.
#[derive(Debug)]
pub struct Done(());

impl Lease {
    pub(crate) async fn open(ledger: Ledger, claim: Claim) -> Result<Self, JobError> {
        let user = match claim.user_id {
            Some(id) => Some(ledger.store().user(id).await?.ok_or(JobError::Cancelled)?),
            None => None,
        };
        Ok(Self { ledger, claim, user })
    }

    pub fn id(&self) -> JobId {
        self.claim.id
    }

    /// Which attempt this is, from 1.
    pub fn attempt(&self) -> usize {
        usize::try_from(self.claim.attempts).unwrap_or_default()
    }

    pub fn tenant(&self) -> TenantScope {
        self.ledger.store().tenant(self.claim.tenant_id, Viewer::Owner)
    }

    /// The job's user, as they stood when it was claimed.
    pub fn user(&self) -> Result<&UserScope, JobError> {
        Ok(self.user.as_ref().ok_or(StoreError::Missing("job's user"))?)
    }

    /// Starts the job's one write. It locks the user, so do the slow work first.
    pub async fn begin(&self) -> Result<Tx, JobError> {
        nightjar_failpoint::reach("computed");
        Ok(self.ledger.join(self.user()?.begin().await?, self.claim.origin()))
    }

    /// Starts the write of a job that has read these memories. If one has changed since, the job starts over.
    pub async fn begin_unless_changed(&self, memories: Vec<MemoryId>) -> Result<Tx, JobError> {
        let tx = self.begin().await?;
        if self.user()?.outdated_in(&tx, memories).await? {
            return Err(JobError::snooze(Duration::ZERO, "a memory changed while the job ran"));
        }
        Ok(tx)
    }

    /// The same for a job that has read these messages, from which words may have been taken since.
    pub async fn begin_unless_cut(&self, messages: Vec<MessageId>) -> Result<Tx, JobError> {
        let (tx, read_at) = (self.begin().await?, self.user()?.seq());
        if tx.seq().0 > read_at.0 + 1 && tx.any_changed_since(read_at, messages, Vec::new()).await? {
            return Err(JobError::snooze(Duration::ZERO, "a message changed while the job ran"));
        }
        Ok(tx)
    }

    /// Starts a write to one user, for a job of the tenant's. `None` if they have been erased.
    pub async fn begin_for(&self, user: UserId) -> Result<Option<Tx>, JobError> {
        let Some(user) = self.tenant().user(user).await? else { return Ok(None) };
        match user.begin().await {
            Err(StoreError::UserErased) => Ok(None),
            write => Ok(Some(self.ledger.join(write?, self.claim.origin()))),
        }
    }

    /// The run that this job walks. `None` if it was one user's, and they have been erased.
    pub async fn reprocessing(&self) -> Result<Option<Reprocessing>, JobError> {
        Ok(self.ledger.reprocessing_row(self.claim.tenant_id, self.id()).await?)
    }

    /// Commits the job's effects, its follow-up jobs and its completion together. `made` counts its records.
    pub async fn finish(&self, mut tx: Tx, made: usize) -> Result<Done, JobError> {
        let done = self.complete(&tx.transaction(), made).await?;
        tx.vacate(&self.claim);
        tx.commit().await?;
        Ok(done)
    }

    /// Completes a job that writes to no user. It has nothing to commit with, so its work must be safe to repeat.
    pub async fn finish_for_tenant(&self, made: usize) -> Result<Done, JobError> {
        self.complete(self.ledger.db(), made).await
    }

    async fn complete(&self, db: &impl ConnectionTrait, made: usize) -> Result<Done, JobError> {
        let held = db.query_one_raw(self.claim.completion(made)).await.map_err(StoreError::from)?;
        held.map(|_| Done(())).ok_or(JobError::LeaseLost)
    }
}

/// Runs inference or other long work on a thread of its own, so that leases are renewed meanwhile.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, JobError> {
    tokio::task::spawn_blocking(work).await.map_err(|_| panicked())
}

/// A panic's own message may quote chat text, so it stays out of the ledger.
pub(crate) fn panicked() -> JobError {
    anyhow!("the worker panicked; its log says where").into()
}

//! What a worker holds while it runs a job.

use std::time::Duration;

use anyhow::anyhow;
use nightjar_core::{JobId, RecordId, UserId};
use nightjar_store::{Db, StoreError, TenantScope, UserScope, Viewer};

use crate::{JobError, Ledger, Reprocessing, TraceId, Tx, leased::LeasedJob};

/// The right to finish one job.
#[derive(Debug)]
pub struct Lease {
    ledger: Ledger,
    leased: LeasedJob,
    user: Option<UserScope>,
}

/// Shows that a job has committed. Only its [`Lease`] makes one, so a worker cannot report success without that.
#[derive(Debug)]
pub struct Done(());

impl Lease {
    pub(crate) async fn open(ledger: Ledger, leased: LeasedJob) -> Result<Self, JobError> {
        let user = match leased.user_id {
            Some(id) => Some(ledger.store().user(id).await?.ok_or(JobError::Cancelled)?),
            None => None,
        };
        Ok(Self { ledger, leased, user })
    }

    pub fn id(&self) -> JobId {
        self.leased.id
    }

    /// Which attempt this is, from 1.
    pub fn attempt(&self) -> usize {
        usize::try_from(self.leased.attempts).unwrap_or_default()
    }

    pub fn trace(&self) -> TraceId {
        self.leased.trace_id.clone()
    }

    pub fn tenant(&self) -> TenantScope {
        self.ledger.store().tenant(self.leased.tenant_id, Viewer::Owner)
    }

    /// The job's user, as they stood when it was leased.
    pub fn user(&self) -> Result<&UserScope, JobError> {
        Ok(self.user.as_ref().ok_or(StoreError::Missing("job's user"))?)
    }

    /// Starts a write of the job's. It locks the user, so do the slow work first.
    pub async fn begin(&self) -> Result<Tx, JobError> {
        nightjar_failpoint::reach("computed");
        Ok(self.ledger.join(self.user()?.begin().await?, self.leased.origin()))
    }

    /// Starts the write of a job that has read these records. If one has changed since, the job starts over.
    pub async fn begin_unless_changed(&self, records: Vec<impl Into<RecordId>>) -> Result<Tx, JobError> {
        let records = records.into_iter().map(Into::into).collect();
        let (tx, read_at) = (self.begin().await?, self.user()?.seq());
        if tx.seq().0 > read_at.0 + 1 && tx.any_changed_since(read_at, records).await? {
            return Err(JobError::snooze(Duration::ZERO, "a message or a memory changed while the job ran"));
        }
        Ok(tx)
    }

    /// Starts a write to one user, for a job of the tenant's. `None` if they have been erased.
    pub async fn begin_for(&self, user: UserId) -> Result<Option<Tx>, JobError> {
        let Some(user) = self.tenant().user(user).await? else { return Ok(None) };
        match user.begin().await {
            Err(StoreError::UserErased) => Ok(None),
            write => Ok(Some(self.ledger.join(write?, self.leased.origin()))),
        }
    }

    /// The run that this job walks. `None` if it was one user's, and they have been erased.
    pub async fn reprocessing(&self) -> Result<Option<Reprocessing>, JobError> {
        Ok(self.ledger.reprocessing_row(self.leased.tenant_id, self.id()).await?)
    }

    /// Commits the job's effects, its follow-up jobs and its completion together. `made` counts its records.
    pub async fn finish(&self, mut tx: Tx, made: usize) -> Result<Done, JobError> {
        let done = self.complete(&*tx, made).await?;
        tx.leave_lane(&self.leased);
        tx.commit().await?;
        Ok(done)
    }

    /// Commits a part of the job's work, which a later attempt builds on. It fails unless the lease still holds.
    pub async fn checkpoint(&self, tx: Tx) -> Result<(), JobError> {
        if !tx.exists(self.leased.hold()).await? {
            return Err(JobError::LeaseLost);
        }
        Ok(tx.commit().await?)
    }

    /// Completes a job that writes to no user. It has nothing to commit with, so its work must be safe to repeat.
    pub async fn finish_for_tenant(&self, made: usize) -> Result<Done, JobError> {
        self.complete(&self.ledger, made).await
    }

    async fn complete(&self, db: &impl Db, made: usize) -> Result<Done, JobError> {
        db.exists(self.leased.completion(made)).await?.then_some(Done(())).ok_or(JobError::LeaseLost)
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

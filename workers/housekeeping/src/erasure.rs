//! The job that deletes what is left of erased users.

use std::time::Duration;

use nightjar_queue::{Done, JobError, Lease};
use nightjar_retraction::withdraw_orphaned_copies;
use tokio::time::sleep;

/// An erasure looks this many times, this far apart, for the index writer to finish, and then snoozes.
const PURGE_LOOKS: (u32, Duration) = (20, Duration::from_millis(100));

/// Deletes the retired users' rows, and waits for the index writer (maybe another process) to delete their vectors.
pub async fn erase(job: &Lease) -> Result<Done, JobError> {
    let (tenant, (looks, pause)) = (job.tenant(), PURGE_LOOKS);
    withdraw_orphaned_copies(&tenant).await?;
    tenant.delete_retired_users().await?;
    for _ in 0..looks {
        if !tenant.awaits_purge().await? {
            return job.finish_for_tenant(0).await;
        }
        sleep(pause).await;
    }
    Err(JobError::snooze(pause, "the index writer has yet to remove the vectors"))
}
